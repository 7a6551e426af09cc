#include "runtime/gl/device/scene_shader.hpp"

#include "celdye_gl_shaders.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace celdye::detail {
namespace {

/// One for each bit of a variant, from the lowest.
constexpr std::array variantDefines{"CELDYE_INDEXED", "CELDYE_DIRECT", "CELDYE_FLAT", "CELDYE_RAMPS"};
constexpr ShaderVariant carriedBit = 1U << variantDefines.size();
/// The bits above that say how many lights there is room for. A loop of a fixed length is unrolled.
constexpr unsigned lampsShift = variantDefines.size() + 1;
/// Each takes two of llvmpipe's 32 varyings.
constexpr unsigned mostCarried = 8;

}  // namespace

ShaderVariant variantFor(const Run& run, const SceneLight* light, bool slowUniforms) noexcept {
    using enum Instance::Source;
    const ShaderVariant sources =
        (run.has(Indexed) ? 1U : 0U) | (run.has(Direct) ? 2U : 0U) | (run.has(Flat) || run.has(Outline) ? 4U : 0U);
    if (light == nullptr) return sources;
    const auto lamps = static_cast<unsigned>(std::bit_ceil(std::max<std::size_t>(light->count, 4)));
    return sources | (light->mode == Lighting::Mode::Ramp ? 8U : 0U) | (slowUniforms ? carriedBit : 0U) |
           lamps << lampsShift;
}

ShaderVariant fullVariant(std::optional<Lighting::Mode> light) noexcept {
    const SceneLight most{light.value_or(Lighting::Mode::Smooth), maxLights};
    return variantFor({.sources = ~0U}, light ? &most : nullptr, false);
}

ShaderText sceneShader(std::string_view head, ShaderVariant variant, std::optional<std::string_view> shade) {
    std::string defines = concat(head, shade ? "#define CELDYE_SHADE\n" : "");
    for (std::size_t bit = 0; bit < variantDefines.size(); ++bit)
        if ((variant >> bit & 1) != 0) defines += concat("#define ", variantDefines[bit], "\n");
    const unsigned lamps = variant >> lampsShift;
    if (lamps > 0) defines += concat("#define CELDYE_LAMPS ", lamps, "\n");
    if ((variant & carriedBit) != 0)
        defines += concat("#define CELDYE_CARRIED ", 1 + 2 * std::min(lamps, mostCarried), "\n");
    // In GLSL 1.20 the line after `#line 0` is line 1. Our own code is numbered as a second source.
    const std::string own = shade ? concat("#line 0\n", *shade, "\n#line 1 1\n") : "";
    return {concat(defines, scenePreludeGlsl, sceneVert),
            concat(defines, "#define CELDYE_FRAGMENT\n", scenePreludeGlsl, own, lamps > 0 ? lightGlsl : "", sceneFrag)};
}

}  // namespace celdye::detail
