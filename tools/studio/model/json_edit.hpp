#pragma once

#include "importer/base/text/json.hpp"

#include <span>
#include <string>
#include <vector>

namespace celdye::studio {

/// Gives one member of a JSON file a value.
struct JsonEdit {
    JsonEdit(std::vector<std::string> keys, const detail::Json& json);

    std::vector<std::string> path;  ///< The keys from the top down. Missing objects on the way are made.
    std::string value;              ///< As JSON text.

    friend bool operator==(const JsonEdit&, const JsonEdit&) = default;
};

/// Every byte outside the edited values stays, comments included. New members follow the file's indentation and line
/// ends. Throws `Error` if the text is not JSON, or a key on a path names something other than an object.
[[nodiscard]] std::string applyEdits(std::string text, std::span<const JsonEdit> edits);

}  // namespace celdye::studio
