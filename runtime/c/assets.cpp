#include <celdye/menus.hpp>
#include <celdye/pack.hpp>
#include <celdye/pieces.hpp>

#include "runtime/c/boundary.hpp"
#include "runtime/support/read_file.hpp"

#include <functional>
#include <memory>

using namespace celdye;
using namespace celdye::c;

namespace {

void handOverAsset(const AssetPtr& asset, celdye_asset** out) {
    celdye_asset*& result = given(out);
    auto handle = std::make_unique<celdye_asset>(celdye_asset{asset, asset->looks()});
    for (const Clip& clip : asset->clips()) handle->moves.emplace_back(moveOf(*asset, clip.name).move);
    result = handle.release();
}

std::span<const std::uint8_t> spanOf(const void* bytes, std::size_t size) {
    return {&given(static_cast<const std::uint8_t*>(bytes)), size};
}

template <typename Things, typename NameOf>
const char* nameAt(const Things& things, std::size_t index, NameOf nameOf) noexcept {
    return index < things.size() ? std::invoke(nameOf, things[index]).c_str() : nullptr;
}

}  // namespace

celdye_status celdye_asset_load(const void* bytes, size_t size, celdye_asset** asset) {
    return guarded([&] { handOverAsset(loadPack(spanOf(bytes, size)), asset); });
}

celdye_status celdye_asset_load_file(const char* path, celdye_asset** asset) {
    return guarded([&] { handOverAsset(loadPack(detail::fromUtf8(text(path))), asset); });
}

celdye_status celdye_asset_add_pieces(const celdye_asset* asset, const celdye_bytes* pieces, size_t count,
                                      celdye_asset** fuller) {
    return guarded([&] {
        std::vector<std::span<const std::uint8_t>> spans;
        spans.reserve(count);
        for (const celdye_bytes& piece : std::span{&given(pieces), count})
            spans.push_back(spanOf(piece.data, piece.size));
        handOverAsset(addPieces(*given(asset).asset, spans), fuller);
    });
}

void celdye_asset_destroy(celdye_asset* asset) { delete asset; }

const char* celdye_asset_name(const celdye_asset* asset, celdye_list list, size_t owner, size_t index) {
    if (asset == nullptr) return nullptr;
    const Asset& art = *asset->asset;
    switch (list) {
        case CELDYE_BODIES: return nameAt(art.bodies(), index, &Body::name);
        case CELDYE_SLOTS: return nameAt(art.slots(), index, &Slot::name);
        case CELDYE_ITEMS:
            return owner < art.slots().size() ? nameAt(art.slots()[owner].items, index, &Item::name) : nullptr;
        case CELDYE_RAMPS: return nameAt(art.ramps(), index, &Ramp::name);
        case CELDYE_SWATCHES:
            return owner < art.ramps().size() ? nameAt(art.ramps()[owner].swatches, index, &Swatch::name) : nullptr;
        case CELDYE_CLIPS: return nameAt(art.clips(), index, &Clip::name);
        case CELDYE_LOOKS: return nameAt(asset->looks, index, std::identity{});
        case CELDYE_LAYERS: return nameAt(art.layers(), index, &Layer::path);
    }
    return nullptr;
}

celdye_status celdye_asset_colors(const celdye_asset* asset, const char* ramp, const char* swatch,
                                  celdye_bytes* colors) {
    return guarded([&] {
        const Asset& art = *given(asset).asset;
        const Ramp& found = art.ramp(text(ramp));
        handOver(bytesOf(swatch == nullptr ? found.colors : found.swatches[art.swatchId(ramp, swatch).index()].colors),
                 colors);
    });
}

celdye_status celdye_asset_clip(const celdye_asset* asset, const char* name, celdye_clip* clip) {
    return guarded([&] {
        const Asset& art = *given(asset).asset;
        const ClipId id = art.clipId(text(name));
        const std::optional<Direction> direction = moveOf(art, id).direction;
        given(clip) = {asset->moves.at(id.index()).c_str(), direction ? static_cast<std::int32_t>(*direction) : -1,
                       static_cast<std::int32_t>(art.clip(id).frames.size()), art.clip(id).repeat};
    });
}
