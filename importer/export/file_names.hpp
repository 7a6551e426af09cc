#pragma once

#include <set>
#include <string>
#include <string_view>

namespace celdye::detail {

/// Turns names from the art into names for one folder's files: valid on every system, different whatever the letter
/// case, and unable to lead out of the folder.
class FileNames {
public:
    [[nodiscard]] std::string take(std::string_view name);

private:
    std::set<std::string> taken_;
};

}  // namespace celdye::detail
