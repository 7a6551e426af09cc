#include "runtime/combine/graft.hpp"

#include "runtime/combine/merge.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <optional>

namespace celdye::detail {
namespace {

/// Lets the host's dyes reach art that was drawn in its colours by someone who did not name its ramps.
void adoptHostRamps(Palette& palette, const Graft& graft) {
    const std::vector<Palette::RampEntry> own = palette.rampEntries;
    const auto isSameRgb = [](Color a, Color b) { return a.r == b.r && a.g == b.g && a.b == b.b; };
    for (const Palette& known : graft.host.art.palettes) {
        for (const Palette::RampEntry& entry : known.rampEntries) {
            if (std::ranges::count(own, entry.ramp, &Palette::RampEntry::ramp) > 0) continue;
            for (std::size_t i = 0; i < palette.colors.size(); ++i) {
                // In a copy of the host's own palette, two entries of one colour can still be told apart.
                const bool matches = palette.colors == known.colors
                                         ? i == entry.entry
                                         : !palette.main && isSameRgb(palette.colors[i], known.colors[entry.entry]);
                const auto index = static_cast<std::uint8_t>(i);
                if (matches && std::ranges::count(palette.rampEntries, index, &Palette::RampEntry::entry) == 0)
                    palette.rampEntries.push_back({entry.ramp, entry.step, index});
            }
        }
    }
}

std::vector<std::int32_t> homeOrdersOf(const Art& art) {
    std::vector<std::optional<std::int32_t>> seen(art.layers.size());
    for (const Frame& frame : art.frames)
        for (const Cel& cel : frame.cels)
            if (std::optional<std::int32_t>& home = seen[cel.layer.index()]; !home)
                home = static_cast<std::int32_t>(std::int64_t{cel.order} - cel.zIndex);
    // A layer with no cel takes the order of the one beneath, and comes after it because ties go by layer.
    std::vector<std::int32_t> homes;
    homes.reserve(seen.size());
    for (const std::optional<std::int32_t>& home : seen)
        homes.push_back(home.value_or(homes.empty() ? -1 : homes.back()));
    return homes;
}

void centreOn(Art& art, Rect canvas) {
    const Point shift{canvas.x - art.canvas.x + (canvas.width - art.canvas.width) / 2,
                      canvas.y - art.canvas.y + (canvas.height - art.canvas.height) / 2};
    const auto move = [shift](auto& place) {
        place.x += shift.x;
        place.y += shift.y;
    };
    move(art.canvas);
    for (Clip& clip : art.clips) move(clip.canvas);
    for (Frame& frame : art.frames) std::ranges::for_each(frame.cels, move, &Cel::offset);
    for (Slice& slice : art.slices) std::ranges::for_each(slice.keys, move, &Slice::Key::bounds);
}

/// A drawn cel's order is the position of the layer that it is drawn beside, and the host numbers those its own way.
void adoptHostOrders(Graft& graft) {
    const std::vector<std::int32_t> homeOrders = homeOrdersOf(graft.art);
    for (Frame& frame : graft.donated.frames) {
        for (Cel& cel : frame.cels) {
            const std::int32_t lift = liftOf(cel.order);
            const LayerId beside =
                graft.layers[std::clamp(cel.order - lift, 0, static_cast<int>(graft.layers.size()) - 1)];
            cel.order = homeOrders[(beside ? beside : cel.layer).index()];
            if (lift != 0) cel.order = std::clamp(cel.order - liftOf(cel.order), -ordersPerZ, ordersPerZ) + lift;
        }
    }
}

}  // namespace

Graft::Graft(const AssetData& hostAsset, const AssetData& donorAsset)
    : host(hostAsset), donor(donorAsset), art(host.art), dressing(host.dressing), donated(donor.art) {
    if (donor.flat) centreOn(donated, art.canvas);
    for (Clip& clip : donated.clips) clip.pivot = art.pivot;
}

void Graft::reportClash(std::string_view kind, std::string_view name) {
    std::string message = concat("an add-on also has the ", kind, " ", quote(name), "; the earlier one is kept");
    if (reported_.insert(message).second) clashes.push_back({std::move(message)});
}

void graftContents(Graft& graft) {
    for (Credit credit : graft.donor.dressing.credits) {
        std::erase_if(credit.layers, [&](const std::string& path) {
            return !mapped(graft.donor.layersByPath.find(path), graft.layers);
        });
        if (!credit.layers.empty() && std::ranges::count(graft.host.dressing.credits, credit) == 0)
            graft.dressing.credits.push_back(std::move(credit));
    }
    moveContents(graft.art, graft.donated, graft.layers);
    if (graft.donor.flat) adoptHostOrders(graft);
    for (Palette& palette : std::span{graft.art.palettes}.subspan(graft.host.art.palettes.size())) {
        palette.main = palette.colors == graft.art.palettes.front().colors;
        palette.slot = mapped(palette.slot, graft.slots);
        for (Palette::RampEntry& entry : palette.rampEntries) entry.ramp = mapped(entry.ramp, graft.ramps);
        std::erase_if(palette.rampEntries, [](const Palette::RampEntry& entry) { return !entry.ramp; });
        adoptHostRamps(palette, graft);
    }
}

}  // namespace celdye::detail
