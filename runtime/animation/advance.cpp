// Moves time on. A step is cut at every moment at which anything happens to any track, so one long step and many
// short ones pass through the same states and report the same events.
#include "runtime/animation/cycle.hpp"
#include "runtime/animation/fixed_point.hpp"
#include "runtime/animation/mix.hpp"
#include "runtime/animation/tracks.hpp"
#include "runtime/look/look_data.hpp"
#include "runtime/look/rivals.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace celdye {
namespace detail {
namespace {

using Stage = Track::Stage;
using EventList = InlineVector<Event, 16>;

constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();
constexpr Time longestStep = std::chrono::years{100};
constexpr int mostReportedCycles = 16;

void moveTrack(Track& track, std::int64_t step) {
    if (track.paused || !isPlaying(track)) return;
    track.age = std::min(track.age + step, never / 4);
    if (track.stage == Stage::Running) travel(track.position, track.fraction, track.speed, step);
}

std::int64_t fadeTimeLeft(const Track& track) {
    return track.leaving ? track.fadeStart + track.fadeLength - track.age : never;
}

std::int64_t stageTimeLeft(const Track& track) {
    switch (track.stage) {
        case Stage::HoldingBefore: return track.holdBefore - track.age;
        case Stage::Running: return track.speed == 0 ? never : timeToReach(track, track.edge);
        case Stage::HoldingAfter: return track.endedAt + track.holdAfter - track.age;
        default: return never;
    }
}

/// Takes the step if nothing happens to the track in it, as in most.
bool glide(Track& track, std::int64_t step) {
    if (track.stage != Stage::Running || track.paused || track.askedAgain) return false;
    std::int64_t position = track.position;
    std::uint16_t fraction = track.fraction;
    travel(position, fraction, track.speed, step);
    if (runsForward(track) ? position >= track.edge : position <= track.edge) return false;
    track.position = position;
    track.fraction = fraction;
    track.age += step;
    return true;
}

/// Once an update has gone by without the game asking for a spent clip, asking for it plays it again.
void forgetUnasked(Track& track) {
    if (track.stage == Stage::Spent && !track.askedAgain) track.stage = Stage::Free;
    track.askedAgain = false;
}

/// The first moment of a step by which `scaled` of the character's own time has gone by.
Time unscaled(Time scaled, std::int64_t scale, std::int64_t fraction) {
    if (scaled == Time{}) return {};
    const std::int64_t before = scaled.count() - 1;
    return Time{before / scale * fixedOne + ((before % scale + 1) * fixedOne - fraction + scale - 1) / scale};
}

class Stepper {
public:
    Stepper(Animator& animator, const Outfit* outfit, EventList& events)
        : animator_(animator), asset_(animator.asset()->data()), outfit_(outfit), events_(events) {
        for (std::size_t i = 0; i < Tracks::count(animator); ++i) laps_.push_back({});
    }

    void run(std::int64_t step) {
        left_ = step;
        for (;;) {
            const Due due = nextDue();
            const std::int64_t wait = std::min(due.wait, left_);
            Tracks::forEach(animator_, [wait](Track& track) { moveTrack(track, wait); });
            left_ -= wait;
            now_ += Time{wait};
            if (wait < due.wait) break;
            handle(Tracks::at(animator_, due.track), laps_[due.track]);
        }
        if (step > 0) Tracks::forEach(animator_, forgetUnasked);
        Tracks::compact(animator_);
    }

private:
    struct Due {
        std::int64_t wait = never;
        std::size_t track = 0;
    };

    struct Laps {
        int reported = 0;
        std::int64_t skipping = 0;
    };

    /// Of things due at one moment, endings come first, so that a layer that is let go can report at once.
    [[nodiscard]] Due nextDue() const {
        Due due;
        for (std::size_t i = 0; i < laps_.size(); ++i) {
            const Track& track = Tracks::at(animator_, i);
            if (track.paused || !isPlaying(track)) continue;
            const std::int64_t wait = std::max<std::int64_t>(std::min(stageTimeLeft(track), fadeTimeLeft(track)), 0);
            const bool overtakes =
                wait == due.wait && wait <= left_ && isEnding(track) && !isEnding(Tracks::at(animator_, due.track));
            if (wait < due.wait || overtakes) due = {wait, i};
        }
        return due;
    }

    /// Whether the next thing to happen to a track ends it or its last cycle.
    [[nodiscard]] bool isEnding(const Track& track) const {
        if (track.stage == Stage::HoldingAfter || fadeTimeLeft(track) <= stageTimeLeft(track)) return true;
        return track.stage == Stage::Running && endsAtEdge(track, Cycle{asset_, track});
    }

    [[nodiscard]] bool endsAtEdge(const Track& track, const Cycle& cycle) const {
        if (cycle.endless()) return cycle.phase(track.edge) == 0 && queuedAfter(track) != nullptr;
        return track.edge == (runsForward(track) ? cycle.lastPosition() : 0);
    }

    [[nodiscard]] Track* queuedAfter(const Track& track) const {
        for (std::size_t i = 1; i < laps_.size() && !track.leaving; ++i) {
            Track& other = Tracks::at(animator_, i);
            if (other.stage == Stage::Queued && other.channel == track.channel) return &other;
        }
        return nullptr;
    }

    void handle(Track& track, Laps& laps) {
        if (fadeTimeLeft(track) <= 0) {
            track.stage = Stage::Free;
        } else if (track.stage == Stage::HoldingBefore) {
            begin(track);
        } else if (track.stage == Stage::Running) {
            crossEdge(track, laps);
        } else {
            finish(track);
            laps = {};
        }
    }

    void begin(Track& track) {
        track.stage = Stage::Running;
        const Showing showing = enter(track, Cycle{asset_, track}, track.position);
        if (!track.silentStart) reportFrame(track, showing, track.position);
    }

    void crossEdge(Track& track, Laps& laps) {
        const Cycle cycle{asset_, track};
        const bool forward = runsForward(track);
        const std::int64_t progress = cycle.phase((forward ? track.edge : -track.edge) - 1) + 1;
        if (track.cue != nullptr && progress == cueProgress(track, cycle) && laps.skipping == 0)
            report(track, {.kind = Event::Kind::Cue, .name = *track.cue});

        if (endsAtEdge(track, cycle)) {
            track.stage = Stage::HoldingAfter;
            track.position = track.edge;
            track.fraction = 0;
            track.endedAt = track.age;
            return;
        }
        if (progress == cycle.period() && loop(track, cycle, laps)) return;
        const std::int64_t edge = track.edge;
        reportFrame(track, enter(track, cycle, edge), edge);
    }

    /// Reports a new cycle. Returns whether the track now skips whole cycles in silence.
    bool loop(Track& track, const Cycle& cycle, Laps& laps) {
        const bool forward = runsForward(track);
        report(track, {.kind = Event::Kind::Loop, .count = std::max<std::int64_t>(std::exchange(laps.skipping, 0), 1)});
        if (cycle.endless()) {
            const std::int64_t home = forward ? 0 : cycle.period();
            track.position += home - track.edge;
            track.edge = home;
        }
        if (++laps.reported < mostReportedCycles) return false;

        std::int64_t end = track.position;
        std::uint16_t fraction = track.fraction;
        travel(end, fraction, track.speed, std::min(left_, fadeTimeLeft(track) - 1));
        if (!cycle.endless()) end = std::clamp<std::int64_t>(end, 1, cycle.lastPosition() - 1);
        laps.skipping = std::max<std::int64_t>((forward ? end - track.edge : track.edge - end - 1) / cycle.period(), 0);
        track.edge += laps.skipping * (forward ? cycle.period() : -cycle.period());
        return laps.skipping > 0;
    }

    void finish(Track& track) {
        report(track, {.kind = Event::Kind::End});
        track.stage = track.holdLastFrame ? Stage::Finished : track.askedAgain ? Stage::Spent : Stage::Free;
        if (Track* next = queuedAfter(track)) {
            track = *next;
            next->stage = Stage::Free;
            track.stage = Stage::HoldingBefore;
            Tracks::markLatest(animator_, track);
        }
    }

    void report(const Track& track, Event event) {
        event.channel = *track.channel;
        event.clip = track.clip;
        event.time = now_;
        event.frame = track.frame;
        if (!track.muted) events_.push_back(event);
    }

    /// Reports a frame's events if `position` is where the track comes onto it. A name on several layers counts once.
    void reportFrame(const Track& track, const Showing& showing, std::int64_t position) {
        const std::vector<FrameEvent>& events = asset_.frame(showing.frame).events;
        if (events.empty() || position != (runsForward(track) ? showing.begin : showing.end)) return;
        const std::size_t first = events_.size();
        for (const FrameEvent& event : events) {
            if (event.layer && givesWay(asset_, *outfit_, event.layer, showing.frame)) continue;
            const auto repeats = [&](const Event& earlier) { return earlier.name == event.name; };
            if (isHeard(event, track) && std::none_of(events_.begin() + first, events_.end(), repeats))
                report(track, {.name = event.name, .layer = event.layer});
        }
    }

    /// A fade never costs an event to a clip that is wanted. One that is leaving is heard while it is seen.
    [[nodiscard]] bool isHeard(const FrameEvent& event, const Track& track) const {
        if (event.layer && isUnworn(asset_, *outfit_, event.layer)) return false;
        const auto isShownIn = [&](const Mix& mix) {
            return event.layer ? mix.shows(track, event.layer) : mix.showsAny(track);
        };
        return Tracks::solo(animator_) != nullptr || isShownIn(Mix{animator_}) ||
               (!track.leaving && isShownIn(Mix{animator_, &track}));
    }

    Animator& animator_;
    const AssetData& asset_;
    const Outfit* outfit_;
    EventList& events_;
    InlineVector<Laps, 8> laps_;
    std::int64_t left_ = 0;
    Time now_{};
};

}  // namespace
}  // namespace detail

Events Animator::advance(Time step, const Look& look) {
    Events events;
    std::int64_t micros = std::clamp(step, Time{}, detail::longestStep).count();
    if (timeScale_ == detail::fixedOne && others_.empty() && detail::glide(main_, micros)) return events;

    const std::uint16_t fraction = timeFraction_;
    if (timeScale_ != detail::fixedOne) {
        std::int64_t scaled = 0;
        detail::travel(scaled, timeFraction_, timeScale_, micros);
        micros = std::min<std::int64_t>(scaled, detail::longestStep.count());
    }
    detail::Stepper{*this, look.data().outfit.get(), events.events_}.run(micros);
    if (timeScale_ != detail::fixedOne)
        for (Event& event : events.events_) event.time = detail::unscaled(event.time, timeScale_, fraction);
    if (!events.empty()) events.asset_ = asset_;
    return events;
}

}  // namespace celdye
