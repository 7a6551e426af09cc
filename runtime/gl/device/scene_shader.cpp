#include "runtime/gl/device/scene_shader.hpp"

#include "celdye_gl_shaders.hpp"
#include "runtime/support/text.hpp"

#include <array>

namespace celdye::detail {
namespace {

/// One for each bit of a variant, from the lowest.
constexpr std::array variantDefines{"CELDYE_INDEXED", "CELDYE_DIRECT", "CELDYE_FLAT"};

}  // namespace

ShaderVariant variantFor(const Run& run) noexcept {
    using enum Instance::Source;
    return (run.has(Indexed) ? 1U : 0U) | (run.has(Direct) ? 2U : 0U) | (run.has(Flat) || run.has(Outline) ? 4U : 0U);
}

ShaderVariant fullVariant() noexcept { return variantFor({.sources = ~0U}); }

ShaderText sceneShader(std::string_view head, ShaderVariant variant, std::optional<std::string_view> shade) {
    std::string defines{head};
    for (std::size_t bit = 0; bit < variantDefines.size(); ++bit)
        if ((variant >> bit & 1) != 0) defines += concat("#define ", variantDefines[bit], "\n");
    // In GLSL 1.20 the line after `#line 0` is line 1. Our own code is numbered as a second source.
    const std::string own = shade ? concat("#define CELDYE_SHADE\n#line 0\n", *shade, "\n#line 1 1\n") : "";
    return {concat(defines, scenePreludeGlsl, sceneVert),
            concat(defines, "#define CELDYE_FRAGMENT\n", scenePreludeGlsl, own, sceneFrag)};
}

}  // namespace celdye::detail
