// A piece has the number, the count of bytes and the bytes of each of its images, and then a checksum of all that.
#include <celdye/pieces.hpp>

#include <celdye/pack.hpp>

#include "runtime/asset/make_asset.hpp"
#include "runtime/look/look_data.hpp"
#include "runtime/support/bytes.hpp"
#include "runtime/support/crc32.hpp"

#include <algorithm>
#include <optional>
#include <set>

namespace celdye {
namespace detail {
namespace {

/// itch.io takes a site of up to 1,000 files.
constexpr std::size_t mostPieces = 800;

struct PieceMap {
    std::size_t count = 0;
    /// For each layer. The outline keeps what is in no slot, and the masks and markers.
    std::vector<std::optional<std::size_t>> ofLayer{};
};

PieceMap mapPieces(const AssetData& asset) {
    std::vector<std::size_t> firstItems;
    firstItems.reserve(asset.dressing.slots.size());
    std::size_t items = 0;
    for (const Slot& slot : asset.dressing.slots) firstItems.push_back(std::exchange(items, items + slot.items.size()));

    PieceMap map{std::min(items, mostPieces)};
    map.ofLayer.resize(asset.art.layers.size());
    for (std::size_t i = 0; i < map.ofLayer.size();) {
        const LayerFacts& facts = asset.layerFacts[i];
        const bool isArt = asset.art.layers[i].role == Layer::Role::Art;
        if (isArt && facts.slot)
            map.ofLayer[i] = (firstItems[facts.slot.index()] + facts.item.index()) * map.count / items;
        i = isArt ? i + 1 : facts.end;
    }
    return map;
}

Bytes encodePiece(const Art& art, const std::set<ImageId>& images) {
    Bytes piece;
    for (const ImageId id : images) {
        const Bytes& pixels = art.images[id.index()].bytes;
        appendNumber<std::uint32_t>(piece, id.index());
        appendNumber<std::uint64_t>(piece, pixels.size());
        appendBytes(piece, pixels);
    }
    appendNumber<std::uint32_t>(piece, crc32(piece));
    return piece;
}

void fillImages(Art& art, ByteSpan piece) {
    ByteReader whole{piece};
    const ByteSpan body = whole.take(piece.size() - std::min(piece.size(), sizeof(std::uint32_t)));
    if (whole.read<std::uint32_t>() != crc32(body)) throw Error("a piece of the pack is damaged", "Fetch it again.");
    for (ByteReader reader{body}; reader.remaining() > 0;) {
        const auto image = reader.read<std::uint32_t>();
        const ByteSpan pixels = reader.take(reader.read<std::uint64_t>());
        if (image >= art.images.size() || pixels.size() != art.images[image].bytes.size())
            throw Error("a piece is of another pack", "Use the outline that was made with it.");
        std::ranges::copy(pixels, art.images[image].bytes.begin());
    }
}

}  // namespace
}  // namespace detail

SplitPack splitPack(const Asset& asset) {
    using namespace detail;
    const PieceMap map = mapPieces(asset.data());
    Art art = artOf(asset);
    std::vector<std::set<ImageId>> images(map.count);
    std::vector<bool> inOutline(art.images.size());
    for (const Frame& frame : art.frames) {
        for (const Cel& cel : frame.cels) {
            if (!cel.image) continue;
            if (const std::optional<std::size_t> piece = map.ofLayer[cel.layer.index()])
                images[*piece].insert(cel.image);
            else
                inOutline[cel.image.index()] = true;
        }
    }

    SplitPack split;
    for (const std::set<ImageId>& own : images) split.pieces.push_back(encodePiece(art, own));
    for (std::size_t i = 0; i < art.images.size(); ++i)
        if (!inOutline[i]) std::ranges::fill(art.images[i].bytes, 0);
    split.outline = makePack(*makeAsset(std::move(art), dressingOf(asset)));
    return split;
}

std::vector<std::size_t> piecesOf(const Look& look) {
    using namespace detail;
    const AssetData& asset = look.asset()->data();
    const Outfit& outfit = *look.data().outfit;
    const PieceMap map = mapPieces(asset);
    std::set<std::size_t> pieces;
    const auto need = [&](std::size_t layer) {
        if (map.ofLayer[layer]) pieces.insert(*map.ofLayer[layer]);
    };
    for (int frame = 0; frame < look.asset()->frameCount(); ++frame)
        for (const std::size_t cel : outfit.table().celsOf(frame)) need(asset.frame(frame).cels[cel].layer.index());
    for (const auto& [layer, source] : outfit.choices.swaps)
        for (std::size_t i = source.index(); i < asset.facts(source).end; ++i) need(i);
    return {pieces.begin(), pieces.end()};
}

AssetPtr addPieces(const Asset& asset, std::span<const std::span<const std::uint8_t>> pieces) {
    using namespace detail;
    Art art = artOf(asset);
    for (const ByteSpan piece : pieces) fillImages(art, piece);
    return makeAsset(std::move(art), dressingOf(asset));
}

}  // namespace celdye
