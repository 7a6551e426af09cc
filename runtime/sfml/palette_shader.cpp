#include <celdye/sfml/palette_shader.hpp>

#include <celdye/sfml/convert.hpp>

#include "celdye_sfml_shaders.hpp"
#include "runtime/scene/store/row_texture.hpp"
#include "runtime/sfml/device/compat.hpp"
#include "runtime/sfml/device/gl.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye {

namespace {

constexpr int paletteLength = 256;

// As shaders/palette_rows.vert has them for CELDYE_WIDE.
constexpr int wideRowsOnLine = 512;
constexpr int wideCell = 32768;
constexpr int wideCellStart = -8192;

/// One side of a texture rectangle, moved from whichever cell it is in to `cell`.
int moveToCell(int start, int length, int cell) {
    const int own = (start - wideCellStart) % wideCell + wideCellStart;
    if (std::min(own, own + length) < wideCellStart || std::max(own, own + length) >= wideCellStart + wideCell)
        throw Error(detail::concat("the Rows technique needs a texture rectangle between ", wideCellStart, " and ",
                                   wideCellStart + wideCell - 1),
                    "Use the Texture technique for this sprite.");
    return own + cell * wideCell;
}

}  // namespace

sf::Image indexImage(const Picture& picture, std::span<const Color> palette) {
    detail::checkLimit(palette.size(), paletteLength, "colours in a palette");
    Picture indices = picture;
    for (Color& pixel : indices.pixels()) {
        const auto sameRgb = [pixel](Color entry) {
            return entry.a != 0 && Color{entry.r, entry.g, entry.b, pixel.a} == pixel;
        };
        const auto entry = pixel.a == 0 ? palette.begin() : std::ranges::find_if(palette, sameRgb);
        if (pixel.a != 0 && entry == palette.end())
            throw Error("the picture has the colour " + toHex(pixel) + ", which the palette lacks");
        pixel = {static_cast<std::uint8_t>(entry - palette.begin()), 0, 0, pixel.a};
    }
    return detail::makeImage(indices.size(), reinterpret_cast<const std::uint8_t*>(indices.pixels().data()));
}

struct PaletteShader::Data {
    Technique technique = Technique::Texture;
    std::size_t count = 0;
    detail::GlPtr<sf::Shader> shader;
    std::vector<detail::GlPtr<sf::Texture>> textures;
    std::vector<std::vector<sf::Glsl::Vec4>> uniforms;
    detail::RowTexture rows;

    void add(std::vector<Color> palette) {
        if (technique == Technique::Texture) {
            palette.resize(paletteLength, transparent);
            textures.push_back(detail::makeTexture({paletteLength, 1}));
            detail::writeTexture(*textures.back(), palette, {0, 0, paletteLength, 1});
        } else if (technique == Technique::Uniforms) {
            uniforms.emplace_back();
            for (const Color color : palette) uniforms.back().emplace_back(toSfml(color));
        } else {
            rows.write(static_cast<std::uint32_t>(count), palette, detail::ownIndices(palette.size()));
        }
        ++count;
    }

    void bindRows() {
        std::vector<Upload> uploads;
        rows.takeUploads(uploads);
        if (!uploads.empty()) {
            textures.push_back(detail::makeTexture(uploads.front().size));
            detail::update(*textures.front(), uploads.front().pixels.data(), uploads.front().area);
        }
        const sf::Vector2f size{textures.front()->getSize()};
        const int rowsOnLine = detail::RowTexture::width / rows.rowLength();
        shader->setUniform("celdyePage", sf::Shader::CurrentTexture);
        shader->setUniform("celdyeRows", *textures.front());
        shader->setUniform("celdyeLayout",
                           sf::Glsl::Vec4{static_cast<float>(rowsOnLine), static_cast<float>(rows.rowLength()),
                                          1 / size.x, 1 / size.y});
    }

    void compile(bool srgb) {
        const std::string_view prelude = srgb ? detail::srgbGlsl : "";
        if (technique == Technique::Rows) {
            shader = detail::compileShader(detail::withPrelude(detail::paletteRowsVert, "#define CELDYE_WIDE"),
                                           detail::withPrelude(detail::paletteRowsFrag, prelude));
            bindRows();
        } else {
            const std::string_view source =
                technique == Technique::Texture ? detail::paletteTextureFrag : detail::paletteUniformsFrag;
            shader = detail::compileShader({}, detail::withPrelude(source, prelude));
            shader->setUniform("indices", sf::Shader::CurrentTexture);
        }
    }
};

PaletteShader::PaletteShader(Technique technique, std::span<const std::vector<Color>> palettes)
    : data_(std::make_unique<Data>()) {
    if (palettes.empty()) throw Error("a palette shader needs a palette");
    detail::checkLimit(palettes.size(), detail::RowTexture::mostRows, "palettes");
    data_->technique = technique;
    // A uniform keeps its value until it is set again, so a short palette must cover all that a long one has set.
    const std::size_t longest = std::ranges::max_element(palettes, {}, std::ranges::size)->size();
    detail::checkLimit(longest, paletteLength, "colours in a palette");
    for (std::vector<Color> palette : palettes) {
        palette.resize(longest, transparent);
        data_->add(std::move(palette));
    }
    data_->compile(false);
}

void PaletteShader::setSrgb(bool srgb) { data_->compile(srgb); }

PaletteShader::PaletteShader(PaletteShader&& other) noexcept = default;
PaletteShader& PaletteShader::operator=(PaletteShader&& other) noexcept = default;
PaletteShader::~PaletteShader() = default;

sf::RenderStates PaletteShader::select(sf::Sprite& sprite, std::size_t palette) {
    if (palette >= data_->count) throw Error(detail::concat("no palette ", palette, ": there are ", data_->count));
    if (data_->technique == Technique::Texture) {
        data_->shader->setUniform("palette", *data_->textures[palette]);
    } else if (data_->technique == Technique::Uniforms) {
        data_->shader->setUniformArray("palette", data_->uniforms[palette].data(), data_->uniforms[palette].size());
    } else {
        const Rect rect = detail::toRect(sprite.getTextureRect());
        const auto row = static_cast<int>(palette);
        sprite.setTextureRect({{moveToCell(rect.x, rect.width, row % wideRowsOnLine),
                                moveToCell(rect.y, rect.height, row / wideRowsOnLine)},
                               {rect.width, rect.height}});
    }
    sf::RenderStates states{detail::premultipliedBlending()};
    states.shader = data_->shader.get();
    return states;
}

}  // namespace celdye
