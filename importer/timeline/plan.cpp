#include "importer/timeline/plan.hpp"

#include "importer/timeline/scene.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <numeric>

namespace celdye::detail::timeline {
namespace {

/// What lies below a symbol.
struct Descent {
    enum class State : std::uint8_t { Unseen, Open, Done };

    State state = State::Unseen;
    int longest = 1;       ///< The frames of the longest movie clip within it.
    SymbolId longestIn{};  ///< The child that is or holds that one.
};

void descend(const Movie& movie, SymbolId id, int nesting, std::vector<Descent>& descents) {
    const Symbol& symbol = movie.symbols[id.index()];
    Descent& descent = descents[id.index()];
    if (descent.state == Descent::State::Done) return;
    if (descent.state == Descent::State::Open)
        throw Error(concat("the timeline of ", quote(symbol.name), " contains itself"),
                    "The file is damaged. Export it again.");
    checkLimit(nesting, maxNesting, "levels of nested timelines");

    descent.state = Descent::State::Open;
    for (const Track& track : symbol.tracks) {
        for (const auto& [frame, instance] : track.keys) {
            if (!instance || !instance->symbol) continue;
            const std::size_t child = instance->symbol.index();
            descend(movie, instance->symbol, nesting + 1, descents);
            const int own = instance->playback == Playback::MovieClip ? movie.symbols[child].frameCount : 1;
            if (const int length = std::max(own, descents[child].longest); length > descent.longest)
                descent = {Descent::State::Open, length, instance->symbol};
        }
    }
    descent.state = Descent::State::Done;
}

/// Each label starts a clip that runs to the next labelled frame.
std::vector<Clip> clipsOf(const Symbol& symbol) {
    std::vector<Label> starts;
    for (const Label& label : symbol.labels)
        if (label.frame < symbol.frameCount && !eventOf(label) && !trim(label.name).empty()) starts.push_back(label);
    if (!starts.empty() && starts.front().frame > 0) starts.insert(starts.begin(), {0, "default"});
    checkLimit(starts.size(), maxCount, "clips");

    std::vector<Clip> clips;
    std::uint64_t framesInAll = 0;
    for (const Label& label : starts) {
        const auto next = std::ranges::upper_bound(starts, label.frame, {}, &Label::frame);
        const int length = (next == starts.end() ? symbol.frameCount : next->frame) - label.frame;
        checkLimit(framesInAll += length, 16 * maxCount, "frames over all clips");
        Clip& clip =
            clips.emplace_back(Clip{.name = std::string{trim(label.name)}, .frames = std::vector<int>(length)});
        std::iota(clip.frames.begin(), clip.frames.end(), label.frame);
    }
    return clips;
}

}  // namespace

TimelinePlan planTimeline(const Movie& movie, SymbolId root) {
    std::vector<Descent> descents(movie.symbols.size());
    descend(movie, root, 0, descents);

    const auto framesOf = [&movie](SymbolId id) { return movie.symbols[id.index()].frameCount; };
    const int frameCount = framesOf(root) > 1 ? framesOf(root) : descents[root.index()].longest;
    checkLimit(frameCount, maxCount, "frames");

    SymbolId leader = root;
    while (framesOf(leader) == 1 && descents[leader.index()].longestIn) leader = descents[leader.index()].longestIn;
    return {frameCount, clipsOf(movie.symbols[leader.index()])};
}

}  // namespace celdye::detail::timeline
