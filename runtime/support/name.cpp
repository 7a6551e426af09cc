#include <celdye/name.hpp>

#include <array>
#include <mutex>
#include <set>

namespace celdye::detail {

const std::string& intern(std::string_view name) {
    // Games name the same few things on every frame, from any thread, and must not queue for the lock to do it.
    thread_local std::array<const std::string*, 64> recent{};
    const std::size_t ends = name.empty() ? 0 : std::size_t{3} * name.front() + std::size_t{5} * name.back();
    const std::string*& known = recent[(ends + name.size()) % recent.size()];
    if (known != nullptr && *known == name) return *known;

    struct Names {
        std::mutex mutex;
        std::set<std::string, std::less<>> all;
    };
    static Names& names = *new Names;  // Never destroyed, since a static character may outlive any static of ours.
    const std::scoped_lock lock{names.mutex};
    const auto found = names.all.find(name);
    known = found != names.all.end() ? &*found : &*names.all.emplace(name).first;
    return *known;
}

}  // namespace celdye::detail
