#include "importer/bake/deduplicate.hpp"

#include "runtime/support/bytes.hpp"
#include "runtime/support/hash.hpp"

#include <unordered_map>

namespace celdye::detail {

void deduplicateImages(Art& art) {
    std::vector<Image> kept;
    std::unordered_multimap<std::uint64_t, ImageId> byHash;
    byHash.reserve(art.images.size());
    const auto keep = [&](Image& image) {
        const std::uint64_t hash = Hasher{}.addBits(image.size).addAll(ByteSpan{image.bytes}).value();
        for (auto [twin, end] = byHash.equal_range(hash); twin != end; ++twin)
            if (kept[twin->second.index()] == image) return twin->second;
        kept.push_back(std::move(image));
        return byHash.emplace(hash, ImageId{kept.size() - 1})->second;
    };

    std::vector<ImageId> newIds(art.images.size());
    for (Frame& frame : art.frames) {
        for (Cel& cel : frame.cels) {
            if (!cel.image) continue;
            ImageId& newId = newIds[cel.image.index()];
            if (!newId) newId = keep(art.images[cel.image.index()]);
            cel.image = newId;
        }
    }
    art.images = std::move(kept);
}

}  // namespace celdye::detail
