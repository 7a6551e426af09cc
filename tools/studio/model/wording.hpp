// Text that comes from elsewhere, put into the form that the studio needs.
#pragma once

#include <celdye/error.hpp>

#include <filesystem>
#include <string>
#include <string_view>

namespace celdye::studio {

/// The warning's first line, with its file last and named from `folder`, so that a narrow list shows the problem.
[[nodiscard]] std::string problemFirst(const Warning& warning, const std::filesystem::path& folder);

/// The first file in a `text/uri-list`. Empty if there is none.
[[nodiscard]] std::filesystem::path firstFileIn(std::string_view uriList);

}  // namespace celdye::studio
