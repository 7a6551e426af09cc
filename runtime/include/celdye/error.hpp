#pragma once

#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace celdye {

/// Thrown for bad data and unknown names. `what()` says where and what, and on a second line what to do.
class Error : public std::runtime_error {
public:
    /// The remedy, if there is one, becomes the second line.
    explicit Error(std::string_view problem, std::string_view remedy = {});

    /// The same error with a place, such as a file name, in front.
    [[nodiscard]] Error in(std::string_view place) const;
};

/// `no clip "wlak". Did you mean "walk"?`, or a list of the choices if none is near.
[[nodiscard]] Error unknownName(std::string_view kind, std::string_view name, std::span<const std::string_view> known);

/// Something wrong that did not stop the work. `message` is complete; the other fields let a tool jump to the place.
struct Warning {
    std::string message;         ///< For a person to read.
    std::string file{};          ///< Empty if it is about no one file.
    std::string layer{};         ///< A path, or empty.
    std::string clip{};          ///< A name, or empty.
    std::optional<int> frame{};  ///< On the asset's timeline, from 0. The message counts from 1, as Aseprite does.
};

/// In the order that they arose. The library returns these, and never prints them.
using Warnings = std::vector<Warning>;

}  // namespace celdye
