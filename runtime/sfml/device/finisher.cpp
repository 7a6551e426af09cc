#include "runtime/sfml/device/finisher.hpp"

#include <celdye/error.hpp>
#include <celdye/sfml/convert.hpp>

#include "celdye_sfml_shaders.hpp"
#include "runtime/sfml/device/compat.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <SFML/Graphics/Vertex.hpp>

#include <algorithm>

namespace celdye::detail {
namespace {

/// Enough for a game that draws on a few targets by turns.
constexpr std::size_t mostSheets = 4;

/// Draws over what the view shows of `area`, and `margin` pixels around it.
void cover(sf::RenderTarget& target, Box area, float margin, sf::RenderStates states) {
    const sf::View& view = target.getView();
    const Rect viewport = toRect(target.getViewport(view));
    if (viewport.empty()) return;
    const Vec2 grown{2 * margin / static_cast<float>(viewport.width), 2 * margin / static_cast<float>(viewport.height)};
    const Box seen = fromSfml(view.getTransform()).applyToBox(area);
    const Box box =
        intersection(Box{seen.x - grown.x, seen.y - grown.y, seen.width + 2 * grown.x, seen.height + 2 * grown.y},
                     Box{-2, -2, 4, 4});
    if (box.empty()) return;

    std::array<sf::Vertex, 4> corners;
    for (std::size_t i = 0; i < corners.size(); ++i)
        corners[i].position = {i % 2 == 0 ? box.x : box.right(), i < 2 ? box.y : box.bottom()};
    states.transform = view.getInverseTransform();
    target.draw(corners.data(), corners.size(), sf::PrimitiveType::TriangleStrip, states);
}

bool laysOver(const sf::BlendMode& mode) { return mode == sf::BlendAlpha || mode == premultipliedBlending(); }

}  // namespace

bool Finisher::isNeeded(const sf::RenderTarget& target, const sf::BlendMode& mode) {
    return !laysOver(mode) || isSrgb(target);
}

sf::RenderTarget& Finisher::begin(const sf::RenderTarget& target, Box area) {
    const sf::Vector2u size = target.getSize();
    auto sheet = std::ranges::find(sheets_, size, [](const auto& known) { return known->getSize(); });
    if (sheet == sheets_.end()) {
        GlPtr<sf::RenderTexture> made = makeGl<sf::RenderTexture>();
        if (!resize(*made, {static_cast<int>(size.x), static_cast<int>(size.y)}))
            throw Error(concat("the GPU refused a render texture of ", size.x, "x", size.y),
                        "A blend mode or an sRGB target needs one.");
        if (sheets_.size() == mostSheets) sheets_.pop_back();
        sheet = sheets_.insert(sheets_.end(), std::move(made));
    }
    std::rotate(sheets_.begin(), sheet, sheet + 1);

    area_ = area;
    sheets_.front()->resetGLStates();  // SFML 2.5 does not set them again for another target's context.
    sheets_.front()->setView(target.getView());
    cover(*sheets_.front(), area, 4,
          sf::RenderStates{sf::BlendMode{sf::BlendMode::Factor::Zero, sf::BlendMode::Factor::Zero}});
    return *sheets_.front();
}

void Finisher::finish(sf::RenderTarget& target, const sf::BlendMode& mode) {
    sf::RenderTexture& sheet = *sheets_.front();
    sheet.display();
    const bool srgb = isSrgb(target);
    GlPtr<sf::Shader>& shader = shaders_[srgb ? 1 : 0];
    if (!shader) shader = compileShader({}, withPrelude(finishFrag, srgb ? srgbGlsl : ""));
    shader->setUniform("picture", sheet.getTexture());
    shader->setUniform("pictureSize", sf::Glsl::Vec2{sheet.getSize()});

    sf::RenderStates states{laysOver(mode) ? sf::BlendAlpha : mode};
    states.shader = shader.get();
    cover(target, area_, 2, states);
}

}  // namespace celdye::detail
