#pragma once

#include <filesystem>

namespace celdye::bench {

/// The real character set that `CELDYE_SET` names, or else one that is generated in `folder`.
[[nodiscard]] std::filesystem::path characterSet(const std::filesystem::path& folder);

}  // namespace celdye::bench
