#pragma once

#include <celdye/look.hpp>

#include "importer/json/json.hpp"

#include <string>

namespace celdye::detail {

/// The wardrobe that puts the sheets of a look's layers, `sources`, together again.
[[nodiscard]] std::string splitWardrobe(const Look& look, Json::Array sources);

}  // namespace celdye::detail
