#pragma once

#include "runtime/asset/art.hpp"

#include <optional>
#include <string>
#include <vector>

namespace celdye::detail {

/// A clip of one file.
struct Take {
    const Art& art;
    const Clip& clip;
};

/// How one file's take of a clip keeps in step with the take that sets its timing.
struct Following {
    std::vector<int> frames{};  ///< The follower's frame for each step of the leader's clip.
    bool byTime = false;
    std::optional<std::size_t> firstMismatch{};  ///< The first step at which the two frames differ in length.
};

/// Frame for frame if the two have as many frames, whichever way each plays them, and else by time.
[[nodiscard]] Following follow(Take leader, Take follower);

/// The frames that a clip plays, each once, in timeline order.
[[nodiscard]] std::vector<int> distinctFrames(const Clip& clip);

}  // namespace celdye::detail
