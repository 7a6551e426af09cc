#pragma once

#include "runtime/sfml/batch/batch_data.hpp"
#include "runtime/sfml/device/finisher.hpp"
#include "runtime/sfml/store/image_store.hpp"
#include "runtime/sfml/store/palette_rows.hpp"

#include <array>

namespace celdye::detail {

class RendererData {
public:
    explicit RendererData(const RendererOptions& options) : images(options), spriteBatch(*this) {}

    /// The rows shader for indexed images alone, or for direct ones too. Each is compiled when it is first needed.
    [[nodiscard]] sf::Shader& shader(bool direct);

    ImageStore images;
    PaletteRows rows;
    Finisher finisher;
    BatchData spriteBatch;  ///< Every `Sprite` draws through this one, so that none has GPU state of its own.

private:
    std::array<GlPtr<sf::Shader>, 2> shaders_;
};

}  // namespace celdye::detail
