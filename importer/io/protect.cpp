#include "importer/io/protect.hpp"

#include <celdye/error.hpp>

#include "runtime/support/read_file.hpp"

#include <set>
#include <system_error>

namespace celdye::detail {

void protectSources(std::span<const std::filesystem::path> sources, std::span<const std::filesystem::path> targets) {
    std::error_code absent;
    std::set<std::filesystem::path> kept;
    for (const std::filesystem::path& source : sources) kept.insert(canonical(source, absent));
    kept.erase(std::filesystem::path{});
    for (const std::filesystem::path& target : targets)
        if (kept.contains(canonical(target, absent)))
            throw Error("is one of the art's own files, and would be replaced", "Write to another name or folder.")
                .in(toUtf8(target));
}

}  // namespace celdye::detail
