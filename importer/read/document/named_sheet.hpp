#pragma once

#include "importer/base/files/read_context.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace celdye::detail {

inline constexpr std::string_view exportBothAgain =
    "The sheet is probably older or newer than the JSON. Export both again.";

/// The image file that a JSON's frames lie on.
struct NamedSheet {
    std::string name;  ///< For messages.
    Bytes bytes;
    std::filesystem::path path{};  ///< Empty if it is inside the JSON.
};

/// `listed` is a path or a `data:` URI. Failing the path, it takes that name beside the JSON, or the JSON's namesake.
[[nodiscard]] NamedSheet readNamedSheet(std::string_view listed, const std::filesystem::path& jsonPath,
                                        ReadContext& context);

}  // namespace celdye::detail
