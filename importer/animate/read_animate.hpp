#pragma once

#include "importer/document/document.hpp"
#include "importer/io/read_context.hpp"
#include "importer/json/json.hpp"

namespace celdye::detail {

/// Whether it is from Animate's texture atlas: its `Animation.json`, or a spritemap given by mistake.
[[nodiscard]] bool isAnimateAtlas(const Json& json);

[[nodiscard]] Document readAnimateAtlas(const Json& json, const std::filesystem::path& path, ReadContext& context);

}  // namespace celdye::detail
