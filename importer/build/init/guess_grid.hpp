#pragma once

#include <celdye/picture.hpp>

#include "importer/base/text/json.hpp"

#include <span>
#include <string>

namespace celdye::detail {

struct SheetSample {
    std::string name;  ///< Of its file, without the folder.
    Picture picture;
};

/// The keys of a wardrobe's `sheets` that most of these images seem to need: a `layout`, or a `grid` with any `margin`
/// and `spacing`, and a `key`. There are none for images that look like one frame each.
[[nodiscard]] Json::Object guessSheets(std::span<const SheetSample> samples);

}  // namespace celdye::detail
