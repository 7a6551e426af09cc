#pragma once

#include "runtime/scene/store/image_store.hpp"
#include "runtime/scene/store/palette_rows.hpp"

namespace celdye::detail {

/// What a `TextureStore` is made of.
struct StoreData {
    explicit StoreData(const RendererOptions& options) : images(options) {}

    ImageStore images;
    PaletteRows rows;
};

}  // namespace celdye::detail
