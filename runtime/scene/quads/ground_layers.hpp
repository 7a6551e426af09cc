#pragma once

#include <celdye/asset.hpp>
#include <celdye/detail/inline_vector.hpp>
#include <celdye/error.hpp>

#include <cstdint>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace celdye::detail {

/// The paths of a scene's ground layers. Not every asset has them, and those that do may be out of view, so a path is
/// taken for a mistake only while no asset has had it and one has had all but the same.
class GroundLayers {
public:
    void setPaths(std::vector<std::string> paths);
    [[nodiscard]] bool empty() const noexcept { return paths_.empty(); }

    /// The asset's own. Any thread may call it.
    [[nodiscard]] InlineVector<LayerId, 4> findIn(const Asset& asset) const;
    /// Throws `Error` for a path that looks misspelt.
    void checkSpelling() const;

private:
    struct Sighting {
        bool found = false;
        std::optional<Error> nearMiss;
        std::set<std::uint64_t> assetsWithout;  ///< Until it is found, the serials of those that have been searched.
    };

    std::vector<std::string> paths_;
    mutable std::mutex mutex_;
    mutable std::vector<Sighting> sightings_;  ///< By path.
};

}  // namespace celdye::detail
