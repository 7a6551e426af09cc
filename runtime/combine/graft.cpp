#include "runtime/combine/graft.hpp"

#include "runtime/support/text.hpp"

#include <algorithm>
#include <optional>

namespace celdye::detail {
namespace {

template <typename Thing>
std::size_t appendAll(std::vector<Thing>& things, const std::vector<Thing>& more) {
    things.insert(things.end(), more.begin(), more.end());
    return things.size() - more.size();
}

template <typename Thing>
Id<Thing> shifted(Id<Thing> id, std::size_t by) {
    return id ? Id<Thing>{id.index() + by} : id;
}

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

}  // namespace

Graft::Graft(const AssetData& hostAsset, const AssetData& donorAsset)
    : host(hostAsset), donor(donorAsset), art(host.art), dressing(host.dressing) {
    const Rect to = host.art.canvas;
    const Rect from = donor.art.canvas;
    if (donor.flat)
        shift = {to.x - from.x + (to.width - from.width) / 2, to.y - from.y + (to.height - from.height) / 2};
}

void Graft::reportClash(std::string_view kind, std::string_view name) {
    std::string message = concat("an add-on also has the ", kind, " ", quote(name), "; the earlier one is kept");
    if (std::ranges::count(clashes, message, &Warning::message) == 0) clashes.push_back({std::move(message)});
}

CelCarrier::CelCarrier(Graft& graft)
    : graft_(graft),
      firstImage_(appendAll(graft.art.images, graft.donor.art.images)),
      firstPalette_(appendAll(graft.art.palettes, graft.donor.art.palettes)),
      firstPlacement_(appendAll(graft.art.placements, graft.donor.art.placements)),
      firstUserData_(appendAll(graft.art.celUserData, graft.donor.art.celUserData)),
      homeOrders_(homeOrdersOf(graft.art)) {
    for (Palette& palette : std::span{graft.art.palettes}.subspan(firstPalette_)) {
        palette.main = palette.colors == graft.art.palettes.front().colors;
        palette.slot = mapped(palette.slot, graft.slots);
        for (Palette::RampEntry& entry : palette.rampEntries) entry.ramp = mapped(entry.ramp, graft.ramps);
        std::erase_if(palette.rampEntries, [](const Palette::RampEntry& entry) { return !entry.ramp; });
        adoptHostRamps(palette, graft);
    }
}

Cel CelCarrier::carry(const Cel& cel) const {
    Cel carried = cel;
    carried.layer = mapped(cel.layer, graft_.layers);
    carried.mask = mapped(cel.mask, graft_.layers);
    carried.image = shifted(cel.image, firstImage_);
    carried.palette = shifted(cel.palette, firstPalette_);
    carried.placement = shifted(cel.placement, firstPlacement_);
    carried.userData = shifted(cel.userData, firstUserData_);
    carried.offset = {cel.offset.x + graft_.shift.x, cel.offset.y + graft_.shift.y};
    if (graft_.donor.flat) {
        // A drawn cel's order is the position of the layer that it is drawn beside.
        const int beside = std::clamp(cel.order, 0, static_cast<int>(graft_.layers.size()) - 1);
        const LayerId neighbour = graft_.layers[static_cast<std::size_t>(beside)];
        carried.order = homeOrders_[(neighbour ? neighbour : carried.layer).index()];
    }
    return carried;
}

void CelCarrier::carryEvents(const Frame& from, Frame& frame) const {
    for (const FrameEvent& event : from.events) {
        const FrameEvent carried{event.name, mapped(event.layer, graft_.layers)};
        if ((carried.layer || !event.layer) && std::ranges::count(frame.events, carried) == 0)
            frame.events.push_back(carried);
    }
}

Clip CelCarrier::carry(const Clip& clip) const {
    Clip carried = clip;
    carried.frames.clear();
    carried.canvas.x += graft_.shift.x;
    carried.canvas.y += graft_.shift.y;
    carried.pivot = graft_.art.pivot;
    return carried;
}

}  // namespace celdye::detail
