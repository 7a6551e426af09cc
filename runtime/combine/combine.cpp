#include <celdye/combine.hpp>

#include "runtime/asset/make_asset.hpp"
#include "runtime/combine/graft.hpp"

#include <algorithm>

namespace celdye {
namespace detail {
namespace {

/// Brings the donor's frames into the result's timeline.
class TimelineJoiner {
public:
    explicit TimelineJoiner(Graft& graft)
        : graft_(graft),
          carrier_(graft),
          places_(graft.donor.art.frames.size(), -1),
          joined_(graft.art.frames.size()) {}

    void run() {
        const std::vector<Clip>& clips = graft_.donor.art.clips;
        for (std::size_t i = 0; i < clips.size(); ++i)
            if (const ClipId known = idNamed(graft_.host.art.clips, clips[i].name)) joinClip(known, ClipId{i});
        for (const Clip& clip : clips)
            if (!idNamed(graft_.host.art.clips, clip.name)) appendClip(clip);
        for (const Slice& slice : graft_.donor.art.slices) addSliceKeys(slice);
    }

private:
    /// Frame for frame if the counts are equal, and else by time, as in a wardrobe.
    void joinClip(ClipId hostClip, ClipId donorClip) {
        const ClipFacts& into = graft_.host.facts(hostClip);
        const ClipFacts& from = graft_.donor.facts(donorClip);
        if (into.clip->mirrored != from.clip->mirrored) return;
        for (std::size_t step = 0; step < into.clip->frames.size(); ++step) {
            const auto byTime =
                std::ranges::upper_bound(from.starts, into.starts[step] % from.starts.back()) - from.starts.begin() - 1;
            const int source =
                from.clip->frames[from.starts.size() == into.starts.size() ? step : static_cast<std::size_t>(byTime)];
            const int target = into.clip->frames[step];
            if (!joined_[target]) joinFrame(graft_.art.frames[target], graft_.donor.frame(source));
            joined_[target] = true;
            if (places_[source] < 0) places_[source] = target;
        }
    }

    void joinFrame(Frame& frame, const Frame& donated) {
        std::vector<Cel> added;
        for (const Cel& own : donated.cels) {
            Cel cel = carrier_.carry(own);
            if (findCel(frame, cel.layer) == nullptr) {
                if (own.zIndex == 0) followSibling(cel, frame);
                added.push_back(cel);
            } else if (cel.image) {
                graft_.reportClash("layer", graft_.donor.layer(own.layer).path);
            }
        }
        frame.cels.insert(frame.cels.end(), added.begin(), added.end());
        carrier_.carryEvents(donated, frame);
    }

    /// A new sword goes behind the body when the old ones do.
    void followSibling(Cel& cel, const Frame& frame) const {
        const LayerId parent = graft_.art.layers[cel.layer.index()].parent;
        for (const Cel& other : frame.cels) {
            if (!parent || graft_.art.layers[other.layer.index()].parent != parent) continue;
            cel.order = other.order;
            cel.zIndex = other.zIndex;
        }
    }

    void appendClip(const Clip& donated) {
        Clip clip = carrier_.carry(donated);
        for (const int source : donated.frames) {
            if (places_[source] < 0) {
                places_[source] = static_cast<int>(graft_.art.frames.size());
                appended_.push_back(source);
                graft_.art.frames.push_back({graft_.donor.frame(source).duration});
                joinFrame(graft_.art.frames.back(), graft_.donor.frame(source));
            }
            clip.frames.push_back(places_[source]);
        }
        graft_.art.clips.push_back(std::move(clip));
    }

    void addSliceKeys(const Slice& donated) {
        std::vector<Slice>& slices = graft_.art.slices;
        if (!idNamed(slices, donated.name)) slices.push_back({.name = donated.name, .userData = donated.userData});
        Slice& slice = slices[idNamed(slices, donated.name).index()];
        for (const int source : appended_) {
            const auto after = std::ranges::upper_bound(donated.keys, source, {}, &Slice::Key::frame);
            Slice::Key key = after == donated.keys.begin() ? Slice::Key{} : *std::prev(after);
            key.frame = places_[source];
            key.bounds.x += graft_.shift.x;
            key.bounds.y += graft_.shift.y;
            slice.keys.insert(std::ranges::upper_bound(slice.keys, key.frame, {}, &Slice::Key::frame), key);
        }
    }

    Graft& graft_;
    CelCarrier carrier_;
    std::vector<int> places_;  ///< Of each of the donor's frames in the result, or -1.
    std::vector<bool> joined_;
    std::vector<int> appended_;
};

}  // namespace
}  // namespace detail

AssetPtr combine(const AssetPtr& base, std::span<const AssetPtr> addOns, Warnings& warnings) {
    if (!base || std::ranges::count(addOns, AssetPtr{}) > 0) throw Error("combine was given a null asset");
    AssetPtr result = base;
    for (const AssetPtr& addOn : addOns) {
        detail::Graft graft{result->data(), addOn->data()};
        detail::graftLayers(graft);
        detail::graftDressing(graft);
        detail::TimelineJoiner{graft}.run();
        warnings.insert(warnings.end(), graft.clashes.begin(), graft.clashes.end());
        result = detail::makeAsset(std::move(graft.art), std::move(graft.dressing));
    }
    return result;
}

}  // namespace celdye
