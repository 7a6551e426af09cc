#include "importer/read/aseprite_json/timeline.hpp"

#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace celdye::detail::sheet {
namespace {

/// A stretch of the timeline in which no source frame comes twice: one sprite, or what is left of it after a tag that
/// overlaps an earlier one.
struct Section {
    int start = 0;
    std::vector<int> sourceFrames{};  ///< Rising.
    Size canvas{};

    [[nodiscard]] int length() const noexcept { return static_cast<int>(sourceFrames.size()); }
    [[nodiscard]] int indexOf(int frame) const {
        return static_cast<int>(std::ranges::lower_bound(sourceFrames, frame) - sourceFrames.begin());
    }
    [[nodiscard]] bool holds(const Tag& tag) const {
        return tag.fits(maxCount) && indexOf(tag.to + 1) - indexOf(tag.from) == tag.length();
    }
};

using SectionId = Id<Section>;

/// How many of the places come before the tag that first shows a frame of an earlier one.
std::size_t sectionSize(std::span<const Place> places) {
    std::map<int, TagId> owners;
    std::size_t tagBegin = 0;
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (places[i].tag != places[tagBegin].tag) tagBegin = i;
        if (owners.try_emplace(places[i].frame, places[i].tag).first->second != places[i].tag) return tagBegin;
    }
    return places.size();
}

std::vector<int> sourceFramesOf(std::span<const Place> places, const std::vector<Tag>& tags) {
    const bool byTag = std::ranges::any_of(places, [](const Place& place) { return static_cast<bool>(place.tag); });
    std::map<int, int> ranges;
    for (const Place& place : places) {
        const Tag* tag = place.tag ? &tags[place.tag.index()] : nullptr;
        int& last = ranges[tag ? tag->from : byTag ? place.frame : 0];
        last = std::max(last, tag ? tag->to : place.frame);
    }
    std::vector<int> frames;
    for (const auto& [first, last] : ranges)
        for (int frame = frames.empty() ? first : std::max(first, frames.back() + 1); frame <= last; ++frame)
            frames.push_back(frame);
    return frames;
}

/// The tags of one sprite, as a range of the list.
struct TagGroup {
    std::size_t begin = 0;
    std::size_t end = 0;
    int frames = 0;
};

/// Aseprite lists a sprite's tags by their first frame, and the longer first. A tag that starts with the one before
/// it is so either inside it or the next sprite's; `eager` takes it for the next sprite's.
std::vector<TagGroup> groupTags(const std::vector<Tag>& tags, bool eager) {
    std::vector<TagGroup> groups;
    for (std::size_t i = 0; i < tags.size(); ++i) {
        const bool together = i > 0 && tags[i].from == tags[i - 1].from;
        if (i == 0 || tags[i].from < tags[i - 1].from || (together && (eager || tags[i].to >= tags[i - 1].to)))
            groups.push_back({.begin = i});
        groups.back().end = i + 1;
        groups.back().frames = std::max(groups.back().frames, tags[i].to + 1);
    }
    return groups;
}

class TimelineBuilder {
public:
    TimelineBuilder(const SheetExport& data, ReadContext& context)
        : data_(data), context_(context), homes_(data.tags.size()) {}

    void addRun(std::span<const Entry> entries, std::span<const Place> places) {
        std::vector<LayerId> layers;
        for (const Place& place : places)
            if (place.layer && (layers.empty() || layers.back() != place.layer)) layers.push_back(place.layer);
        std::ranges::sort(layers);
        layers.erase(std::unique(layers.begin(), layers.end()), layers.end());

        while (!places.empty()) {
            const std::size_t size = sectionSize(places);
            addSection(entries.first(size), places.first(size));
            entries = entries.subspan(size);
            places = places.subspan(size);
        }
        timeline_.layersOfRuns.push_back(std::move(layers));
    }

    Timeline finish() && {
        if (std::ranges::any_of(homes_, [](SectionId home) { return static_cast<bool>(home); }))
            houseWithNeighbours();
        else
            houseByRanges();
        for (std::size_t i = 0; i < homes_.size(); ++i) addTag(data_.tags[i], homes_[i]);
        return std::move(timeline_);
    }

private:
    void addSection(std::span<const Entry> entries, std::span<const Place> places) {
        std::vector<Timeline::Moment>& moments = timeline_.moments;
        Section section{static_cast<int>(moments.size()), sourceFramesOf(places, data_.tags), entries.front().canvas};
        checkLimit(moments.size() + section.sourceFrames.size(), maxCount, "frames");
        for (const int frame : section.sourceFrames) moments.push_back({frame, timeline_.layersOfRuns.size()});
        for (std::size_t i = 0; i < places.size(); ++i) {
            moments[section.start + section.indexOf(places[i].frame)].shown.push_back({&entries[i], places[i].layer});
            if (places[i].tag && !homes_[places[i].tag.index()])
                homes_[places[i].tag.index()] = SectionId{sections_.size()};
        }
        sections_.push_back(std::move(section));
    }

    /// A tag that no entry names lies inside or around one that is listed next to it, or was not exported.
    void houseWithNeighbours() {
        const auto share = [&](std::size_t tag, SectionId& near) {
            if (homes_[tag])
                near = homes_[tag];
            else if (near && sections_[near.index()].holds(data_.tags[tag]))
                homes_[tag] = near;
        };
        SectionId near;
        for (std::size_t i = 0; i < homes_.size(); ++i) share(i, near);
        for (std::size_t i = homes_.size(); i-- > 0;) share(i, near);
    }

    void houseByRanges() {
        std::vector<TagGroup> groups = groupTags(data_.tags, true);
        if (groups.size() > sections_.size()) groups = groupTags(data_.tags, false);
        if (sections_.size() > 1 && !groups.empty() && houseGroups(groups)) return;

        // The names then differ for some other reason, and the tags count through the whole sheet.
        if (sections_.size() > 1) {
            Section whole{.sourceFrames = std::vector<int>(timeline_.moments.size())};
            for (int frame = 0; frame < whole.length(); ++frame)
                timeline_.moments[frame].sourceFrame = whole.sourceFrames[frame] = frame;
            if (!groups.empty()) sections_ = {std::move(whole)};
        }
        std::ranges::fill(homes_, SectionId{0});
    }

    /// Gives each group to a sprite, in order. Where some sprites have no tags, one whose length the tags fill goes
    /// first.
    bool houseGroups(const std::vector<TagGroup>& groups) {
        if (groups.size() > sections_.size()) return false;
        if (groups.size() == 1 && std::cmp_equal(groups[0].frames, timeline_.moments.size())) return false;
        auto next = sections_.begin();
        auto last = sections_.end() - static_cast<std::ptrdiff_t>(groups.size() - 1);
        for (const TagGroup& group : groups) {
            const auto fits = [&](const Section& section) { return section.length() >= group.frames; };
            auto home = std::ranges::find(next, last, group.frames, &Section::length);
            if (home == last) home = last - next == 1 ? next : std::find_if(next, last, fits);
            if (home == last) return false;
            if (std::count_if(next, last, fits) > 1) warnOfGuess(data_.tags[group.begin]);
            for (std::size_t i = group.begin; i < group.end; ++i)
                homes_[i] = SectionId{static_cast<std::size_t>(home - sections_.begin())};
            next = home + 1;
            if (last != sections_.end()) ++last;
        }
        return true;
    }

    void warnOfGuess(const Tag& tag) {
        context_.warn({.message = concat("tag ", quote(tag.name),
                                         " fits several of the sheet's sprites, and went to the "
                                         "likeliest. Export with --split-tags to be sure"),
                       .clip = tag.name});
    }

    void addTag(Tag tag, SectionId home) {
        if (!home || !sections_[home.index()].holds(tag)) {
            context_.warn({.message = concat("tag ", quote(tag.name), " (", tag.from, " to ", tag.to,
                                             ") does not fit the exported frames and is dropped. If they are a range "
                                             "of the sprite's, other tags are off too: export all frames, empty ones "
                                             "included"),
                           .clip = tag.name});
            return;
        }
        const Section& section = sections_[home.index()];
        tag.to = section.start + section.indexOf(tag.to);
        tag.from = section.start + section.indexOf(tag.from);
        tag.canvas = {0, 0, section.canvas.width, section.canvas.height};
        timeline_.tags.push_back(std::move(tag));
    }

    const SheetExport& data_;
    ReadContext& context_;
    Timeline timeline_;
    std::vector<Section> sections_;
    std::vector<SectionId> homes_;  ///< Of each listed tag.
};

}  // namespace

Timeline buildTimeline(const SheetExport& data, ReadContext& context) {
    TimelineBuilder builder{data, context};
    if (data.inOrder) {
        std::vector<Place> places(data.entries.size(), {.layer = data.soleLayer});
        for (std::size_t i = 0; i < places.size(); ++i) places[i].frame = static_cast<int>(i);
        builder.addRun(data.entries, places);
        return std::move(builder).finish();
    }
    std::vector<Run> runs = labelEntries(data);
    const std::vector<std::vector<Place>> places = placeEntries(data, runs);
    if (runs.size() > 1 && places[0][0].layer)
        context.warn(
            {.message =
                 concat("the names ", quote(runs[0].entries.back().name), " and ", quote(runs[1].entries.front().name),
                        " differ in more than layer, tag and frame, so they are read as different sprites")});
    for (std::size_t i = 0; i < runs.size(); ++i) builder.addRun(runs[i].entries, places[i]);
    return std::move(builder).finish();
}

}  // namespace celdye::detail::sheet
