#include <celdye/texture_store.hpp>

#include "runtime/scene/store/store_data.hpp"

namespace celdye {

TextureStore::TextureStore(const RendererOptions& options) : data_(std::make_unique<detail::StoreData>(options)) {
    if (options.pageSize < 16 || options.pageSize > 4096) throw Error("a page size must be from 16 to 4096");
}

TextureStore::~TextureStore() = default;

TextureStore::Changes TextureStore::takeChanges() {
    Changes changes;
    data_->images.takeUploads(changes.uploads);
    data_->rows.takeChanges(changes);
    return changes;
}

void TextureStore::setSoftwareRendering(bool software) noexcept { data_->images.setSoftware(software); }

TextureStore::Stats TextureStore::stats() const {
    Stats stats = data_->images.stats();
    stats.paletteRows = data_->rows.count();
    stats.textureBytes += data_->rows.bytes();
    return stats;
}

}  // namespace celdye
