#pragma once

#include <celdye/asset.hpp>
#include <celdye/detail/inline_vector.hpp>

#include <cstdint>
#include <string_view>

namespace celdye {

/// Something that happened during an `update`.
struct Event {
    /// What happened.
    enum class Kind : std::uint8_t {
        Frame,  ///< A frame with an event on it began to show.
        Cue,    ///< The cue that `play` was given came due.
        Loop,   ///< A clip began another cycle.
        End,    ///< A counted clip finished.
    };

    Kind kind = Kind::Frame;     ///< Only `Frame` and `Cue` have a name.
    std::string_view name{};     ///< Empty for loops and ends. It lives as long as the asset.
    std::string_view channel{};  ///< The one that plays the clip.
    ClipId clip{};               ///< The one that it happened in.
    LayerId layer{};             ///< Where the artist put a frame event.
    Time time{};                 ///< How far into the step it happened.
    std::int64_t count = 1;      ///< Past 16 cycles in one step, one loop event stands for all that were skipped.
    int frame = 0;               ///< The timeline number of the frame that its clip was showing. See `Character::at`.
};

/// The events of one `update`, in order. It owns them, so the character may be changed or destroyed while they are
/// read.
class Events {
public:
    Events() noexcept {}  // NOLINT(modernize-use-equals-default): `{}` would then zero the storage.

    /// For a range-based `for`, as those of a container.
    [[nodiscard]] const Event* begin() const noexcept { return events_.begin(); }
    [[nodiscard]] const Event* end() const noexcept { return events_.end(); }
    [[nodiscard]] std::size_t size() const noexcept { return events_.size(); }
    [[nodiscard]] bool empty() const noexcept { return events_.empty(); }

private:
    friend class Animator;

    AssetPtr asset_;
    detail::InlineVector<Event, 16> events_;
};

}  // namespace celdye
