#include <celdye/check.hpp>
#include <celdye/look.hpp>

#include "importer/base/image/color_tally.hpp"
#include "importer/build/bake/slots.hpp"
#include "importer/build/wardrobe/trace.hpp"
#include "runtime/asset/art.hpp"
#include "runtime/asset/asset_data.hpp"
#include "runtime/asset/dressing.hpp"
#include "runtime/asset/make_asset.hpp"
#include "runtime/combine/merge.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdlib>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace celdye {
namespace detail {
namespace {

/// An imported asset under inspection, and the findings so far.
class Inspection {
public:
    /// What a finding is about. Any of it may be missing.
    struct Place {
        LayerId layer{};
        const Clip* clip = nullptr;
        std::optional<int> frame{};
    };

    Inspection(const Asset& asset, const Trace& trace, std::string input);

    [[nodiscard]] const Art& art() const noexcept { return art_; }
    [[nodiscard]] const Dressing& dressing() const noexcept { return dressing_; }

    [[nodiscard]] const std::string& input() const noexcept { return input_; }

    /// Whether any file that has the layer is part of the frame.
    [[nodiscard]] bool isSupplied(LayerId layer, int frame) const;
    /// `frame 3`, as Aseprite numbers it in the layer's own file.
    [[nodiscard]] std::string frameName(LayerId layer, int frame) const;

    /// Puts the place's file in front of `problem`.
    void report(std::string topic, const Place& place, const std::string& problem);
    [[nodiscard]] const std::vector<Finding>& findings() const noexcept { return findings_; }

private:
    [[nodiscard]] const SourceFrame* supplier(LayerId layer, int frame) const;
    [[nodiscard]] const std::string& fileOf(const Place& place) const;

    const Art& art_;
    const Dressing& dressing_;
    const Trace& trace_;
    std::string input_;
    std::vector<const Trace::File*> firstFiles_;  ///< For each layer.
    std::vector<Finding> findings_;
};

Inspection::Inspection(const Asset& asset, const Trace& trace, std::string input)
    : art_(artOf(asset)),
      dressing_(dressingOf(asset)),
      trace_(trace),
      input_(std::move(input)),
      firstFiles_(art_.layers.size()) {
    for (const Trace::File& file : trace.files)
        for (const LayerId layer : file.layers)
            if (firstFiles_[layer.index()] == nullptr) firstFiles_[layer.index()] = &file;
}

const SourceFrame* Inspection::supplier(LayerId layer, int frame) const {
    if (trace_.frames.empty()) return nullptr;
    for (const SourceFrame& part : trace_.frames[frame])
        if (std::ranges::binary_search(trace_.files[part.source].layers, layer)) return &part;
    return nullptr;
}

bool Inspection::isSupplied(LayerId layer, int frame) const {
    return trace_.frames.empty() || supplier(layer, frame) != nullptr;
}

std::string Inspection::frameName(LayerId layer, int frame) const {
    const SourceFrame* part = supplier(layer, frame);
    return concat("frame ", (part != nullptr ? part->frame : frame) + 1);
}

const std::string& Inspection::fileOf(const Place& place) const {
    if (!place.layer || trace_.frames.empty()) return input_;
    if (const SourceFrame* part = place.frame ? supplier(place.layer, *place.frame) : nullptr)
        return trace_.files[part->source].name;
    return firstFiles_[place.layer.index()]->name;
}

void Inspection::report(std::string topic, const Place& place, const std::string& problem) {
    const std::string& file = fileOf(place);
    findings_.push_back({std::move(topic),
                         {concat(file, ": ", problem), file, place.layer ? art_.layers[place.layer.index()].path : "",
                          place.clip != nullptr ? place.clip->name : "", place.frame}});
}

/// For each layer, the frames on which it has pixels.
std::vector<std::vector<int>> framesDrawn(const Art& art) {
    std::vector<std::vector<int>> drawn(art.layers.size());
    for (std::size_t frame = 0; frame < art.frames.size(); ++frame)
        for (const Cel& cel : art.frames[frame].cels)
            if (cel.image) drawn[cel.layer.index()].push_back(static_cast<int>(frame));
    return drawn;
}

bool isFor(const AssetData& asset, LayerId layer, BodyId body) {
    return !asset.layer(layer).condition || asset.rules.variants.at(layer).fits({body});
}

/// Bodies may differ in their clips. One that has art of its own lacks those that none of that art has.
std::vector<const Clip*> clipsOfBody(const AssetData& asset, BodyId body) {
    std::vector<LayerId> own;
    for (const auto& [layer, variant] : asset.rules.variants)
        if (!variant.bodies.empty() && variant.fits({body})) own.push_back(layer);
    std::vector<const Clip*> clips;
    for (std::size_t i = 0; i < asset.art.clips.size(); ++i) {
        const auto has = [&](LayerId layer) { return asset.clipFacts[i].layers.contains(layer); };
        if (!asset.art.clips[i].mirrored && (own.empty() || std::ranges::any_of(own, has)))
            clips.push_back(&asset.art.clips[i]);
    }
    return clips;
}

/// Whatever lacks the same clips is alike.
void reportMissingClips(Inspection& inspection, LayerId layer, const std::string& subject,
                        const std::vector<const Clip*>& clips) {
    std::string topic = "missing from";
    for (const Clip* clip : clips) topic += quote(clip->name);
    for (const Clip* clip : clips)
        inspection.report(topic, {layer, clip, clip->frames[0]},
                          concat(subject, " is missing from clip ", quote(clip->name)));
}

void checkItem(Inspection& inspection, LayerId layer, const std::string& subject, std::span<const Clip* const> clips,
               const std::vector<bool>& drawn) {
    if (std::ranges::count(drawn, true) == 0) return inspection.report("empty items", {layer}, subject + " is empty");

    std::vector<const Clip*> missing;
    for (const Clip* each : clips) {
        const Clip& clip = *each;
        if (std::ranges::none_of(clip.frames, [&](int frame) { return drawn[frame]; })) {
            missing.push_back(&clip);
            continue;
        }
        std::vector<int> gaps = distinctFrames(clip);
        std::erase_if(gaps, [&](int frame) { return drawn[frame]; });
        if (gaps.empty()) continue;
        std::string frames = inspection.frameName(layer, gaps[0]);
        if (gaps.size() > 1) frames += concat(" and ", gaps.size() - 1, " more");
        inspection.report("missing frames", {layer, &clip, gaps[0]},
                          concat(subject, " is missing from ", frames, " of clip ", quote(clip.name)));
    }
    reportMissingClips(inspection, layer, subject, missing);
}

/// A layer that is no item may well be empty in a clip, as an effect is. It is a gap if none of its files has the clip.
void checkFixedLayer(Inspection& inspection, const AssetData& asset, LayerId layer) {
    std::vector<const Clip*> missing;
    for (const ClipFacts& facts : std::span{asset.clipFacts}.first(asset.art.clips.size()))
        if (!facts.clip->mirrored && !facts.layers.contains(layer) &&
            !inspection.isSupplied(layer, facts.clip->frames[0]))
            missing.push_back(facts.clip);
    reportMissingClips(inspection, layer, "layer " + quote(inspection.art().layers[layer.index()].path), missing);
}

/// An item is checked with its fall-backs, on each body that it has art for, or once if it is the same on all.
void checkItemOnBodies(Inspection& inspection, const AssetData& asset, Worn worn,
                       std::span<const std::vector<int>> framesOfLayers,
                       std::span<const std::vector<const Clip*>> clipsOfBodies) {
    std::vector<LayerId> layers;
    for (const Item* item : withFallbacks(asset, worn))
        std::ranges::copy(artLayersOf(asset, *item), std::back_inserter(layers));
    const bool varies = clipsOfBodies.size() > 1 &&
                        std::ranges::any_of(layers, [&](LayerId it) { return asset.layer(it).condition.has_value(); });
    const LayerId plane = itemOf(asset, worn).layers[0];
    for (std::size_t body = 0; body < (varies ? clipsOfBodies.size() : 1); ++body) {
        if (!hasArt(asset, {BodyId{body}}, worn)) continue;
        std::vector<bool> drawn(asset.art.frames.size());
        for (const LayerId layer : layers)
            if (isFor(asset, layer, BodyId{body}))
                for (const int frame : framesOfLayers[layer.index()]) drawn[frame] = true;
        const std::string subject = concat("item ", quote(asset.layer(plane).path),
                                           varies ? " for " + quote(asset.dressing.bodies[body].name) : "");
        const auto own = std::ranges::find_if(layers, [&](LayerId layer) { return isFor(asset, layer, BodyId{body}); });
        checkItem(inspection, varies ? *own : plane, subject, clipsOfBodies[body], drawn);
    }
}

/// Items and layers that lack a clip, and items that lack some of a clip's frames.
void findGaps(Inspection& inspection, const AssetData& asset) {
    const Art& art = asset.art;
    const std::vector<std::vector<int>> drawn = framesDrawn(art);
    std::vector<std::vector<const Clip*>> clips{clipsOfBody(asset, BodyId{0})};
    while (clips.size() < asset.dressing.bodies.size()) clips.push_back(clipsOfBody(asset, BodyId{clips.size()}));
    for (std::size_t slot = 0; slot < asset.dressing.slots.size(); ++slot)
        for (std::size_t item = 0; item < asset.dressing.slots[slot].items.size(); ++item)
            if (const Worn worn{SlotId{slot}, ItemId{item}}; !itemOf(asset, worn).layers.empty())
                checkItemOnBodies(inspection, asset, worn, drawn, clips);

    const std::vector<SlotId> slots = slotsOfLayers(art.layers, inspection.dressing().slots);
    for (std::size_t i = 0; i < art.layers.size(); ++i)
        if (!slots[i] && !art.layers[i].group && !art.layers[i].condition && art.layers[i].role == Layer::Role::Art)
            checkFixedLayer(inspection, asset, LayerId{i});
}

/// Named looks that break a rule, or wear what their body has no art for.
void findMisfits(Inspection& inspection, const AssetPtr& asset) {
    if (asset->data().rules.items.empty() && asset->data().rules.variants.empty()) return;
    for (const std::string& name : asset->looks()) {
        const Look look{asset, name};
        const std::string start = concat("in the look ", quote(name), ", ");
        for (const std::string& conflict : look.conflicts()) inspection.report(conflict, {}, start + conflict);
        for (const auto& [slot, item] : look.choices().worn)
            if (!hasArt(asset->data(), {look.body() ? look.body() : BodyId{0}}, {slot, item}))
                inspection.report(
                    "misfit in " + name, {},
                    concat(start, quote(itemOf(asset->data(), {slot, item}).name), " has no art for the body"));
    }
}

/// In pairs of opposites.
constexpr std::array<std::string_view, 18> directions{"up",    "down",  "left", "right", "front", "back",
                                                      "north", "south", "east", "west",  "n",     "s",
                                                      "e",     "w",     "ne",   "sw",    "nw",    "se"};
using Directions = std::bitset<directions.size()>;

/// Moves that lack a direction which others have, or the opposite of one of their own.
void findMissingDirections(Inspection& inspection) {
    std::map<std::string, Directions> moves;  // By the start of their clips' names, such as `walk_`.
    for (const Clip& clip : inspection.art().clips) {
        const std::size_t suffix = clip.name.find_last_of("_- ./") + 1;
        const auto direction = std::ranges::find(directions, lowerCase(clip.name.substr(suffix)));
        if (direction != directions.end()) moves[clip.name.substr(0, suffix)].set(direction - directions.begin());
    }

    // A lone `pick_up` does not make a character that faces four ways.
    Directions expected;
    for (const auto& [move, drawn] : moves)
        if (drawn.count() > 1) expected |= drawn;
    for (std::size_t i = 0; i < directions.size(); ++i)
        if (expected[i]) expected.set(i ^ 1U);

    for (const auto& [move, drawn] : moves) {
        for (std::size_t i = 0; i < directions.size(); ++i) {
            if (!expected[i] || drawn[i] || (drawn & expected).none()) continue;
            const Clip missing{concat(move, directions[i])};
            const bool sideways = directions[i] == "left" || directions[i] == "right";
            inspection.report(concat("direction ", directions[i]), {.clip = &missing},
                              concat("a direction is missing: there is no clip ", quote(missing.name),
                                     sideways && drawn[i ^ 1U] ? R"(. A "mirror" rule can make it)" : ""));
        }
    }
}

/// In any one channel. Nobody means a difference this small: it comes from a colour profile or a slip of the picker.
constexpr int farthestStray = 3;

using UsedEntries = std::bitset<256>;

/// A palette entry that no ramp has, and the step that it is taken for.
struct Stray {
    std::size_t entry;
    RampId ramp;
    Color meant;
};

std::vector<Stray> straysOf(const Palette& palette, const Dressing& dressing) {
    UsedEntries inRamp;
    std::set<RampId> ramps;
    for (const Palette::RampEntry& entry : palette.rampEntries) {
        inRamp.set(entry.entry);
        ramps.insert(entry.ramp);
    }
    std::vector<Stray> strays;
    for (std::size_t entry = 0; entry < palette.colors.size(); ++entry) {
        for (const RampId ramp : ramps) {
            const auto distance = [&](Color step) { return channelDistance(step, palette.colors[entry]); };
            const Color nearest = std::ranges::min(dressing.ramps[ramp.index()].colors, {}, distance);
            // An equal colour at another index is how an artist keeps a detail out of a dye.
            if (!inRamp[entry] && distance(nearest) > 0 && distance(nearest) <= farthestStray)
                strays.push_back({entry, ramp, nearest});
        }
    }
    return strays;
}

UsedEntries entriesUsedBy(const Image& image) noexcept {
    UsedEntries used;
    if (image.format == PixelFormat::Indexed)
        for (std::size_t i = 0; i < image.bytes.size(); i += 2)
            if (image.bytes[i + 1] != 0) used.set(image.bytes[i]);
    return used;
}

/// A stray colour on a cel.
struct Sighting {
    Stray stray;
    const Cel* cel;
    int frame;
};

std::string callThatMends(const Inspection& inspection, std::span<const Sighting> sightings) {
    std::map<std::string, std::string> swaps;
    for (const auto& [stray, cel, frame] : sightings)
        swaps.try_emplace(
            toShortHex(withAlpha(inspection.art().palettes[cel->palette.index()].colors[stray.entry], 255)),
            toShortHex(withAlpha(stray.meant, 255)));
    std::string list;
    for (const auto& [from, to] : swaps) list += concat(list.empty() ? "" : ",", from, "=", to);
    std::string input;
    for (const char letter : inspection.input()) input += letter == '\'' ? R"('\'')" : std::string(1, letter);
    return concat("\n  To mend every stray colour: celdye recolor '", input, "' --map '", list, "' --in-place");
}

void reportStray(Inspection& inspection, const Stray& stray, const Cel& cel, int frame, std::string_view remedy) {
    const Art& art = inspection.art();
    const auto clip =
        std::ranges::find_if(art.clips, [&](const Clip& it) { return std::ranges::count(it.frames, frame); });
    const std::string color = toShortHex(art.palettes[cel.palette.index()].colors[stray.entry]);
    inspection.report(
        "stray " + color, {cel.layer, clip == art.clips.end() ? nullptr : &*clip, frame},
        concat("layer ", quote(art.layers[cel.layer.index()].path), " has the stray colour ", color, " on ",
               inspection.frameName(cel.layer, frame), clip == art.clips.end() ? "" : " of clip " + quote(clip->name),
               ", which no dye reaches. It is nearly ", toShortHex(stray.meant), " of the ramp ",
               quote(inspection.dressing().ramps[stray.ramp.index()].name), remedy));
}

void reportIdleRamps(Inspection& inspection, const std::vector<UsedEntries>& usedOfPalettes) {
    const std::vector<Ramp>& ramps = inspection.dressing().ramps;
    std::vector<bool> used(ramps.size());
    for (std::size_t palette = 0; palette < usedOfPalettes.size(); ++palette)
        for (const Palette::RampEntry& entry : inspection.art().palettes[palette].rampEntries)
            if (usedOfPalettes[palette][entry.entry]) used[entry.ramp.index()] = true;
    for (std::size_t ramp = 0; ramp < ramps.size(); ++ramp)
        if (!used[ramp])
            inspection.report(
                "ramp " + ramps[ramp].name, {},
                concat("the ramp ", quote(ramps[ramp].name), " matches no pixel, so dyeing it does nothing"));
}

/// Colours that nearly belong to a ramp, and ramps that colour nothing.
void findStrayColors(Inspection& inspection) {
    const Art& art = inspection.art();
    if (inspection.dressing().ramps.empty()) return;
    std::vector<std::vector<Stray>> strays(art.palettes.size());
    std::ranges::transform(art.palettes, strays.begin(),
                           [&](const Palette& it) { return straysOf(it, inspection.dressing()); });
    std::vector<UsedEntries> usedOfImages(art.images.size());
    std::ranges::transform(art.images, usedOfImages.begin(), entriesUsedBy);

    std::vector<UsedEntries> usedOfPalettes(art.palettes.size());
    std::vector<Sighting> sightings;
    for (std::size_t frame = 0; frame < art.frames.size(); ++frame) {
        for (const Cel& cel : art.frames[frame].cels) {
            if (!cel.image || !cel.palette || art.layers[cel.layer.index()].role != Layer::Role::Art) continue;
            const UsedEntries& used = usedOfImages[cel.image.index()];
            usedOfPalettes[cel.palette.index()] |= used;
            for (const Stray& stray : strays[cel.palette.index()])
                if (used[stray.entry]) sightings.push_back({stray, &cel, static_cast<int>(frame)});
        }
    }
    for (std::string remedy = callThatMends(inspection, sightings); const auto& [stray, cel, frame] : sightings)
        reportStray(inspection, stray, *cel, frame, std::exchange(remedy, {}));
    reportIdleRamps(inspection, usedOfPalettes);
}

constexpr std::size_t mostNamesListed = 8;

using Alike = std::vector<const Warning*>;

/// `; clips "a", "b" and 3 more`, or nothing if the warnings do not differ in this field.
std::string listDifferences(const Alike& warnings, std::string_view label, std::string Warning::*field) {
    std::set<std::string_view> seen;
    std::string list;
    for (const Warning* warning : warnings)
        if (!(warning->*field).empty() && seen.insert(warning->*field).second && seen.size() <= mostNamesListed)
            list += concat(list.empty() ? "" : ", ", quote(warning->*field));
    if (seen.size() < 2) return "";
    if (seen.size() > mostNamesListed) list += concat(" and ", seen.size() - mostNamesListed, " more");
    return concat("; ", label, " ", list);
}

Warning summarise(const Alike& warnings) {
    Warning first = *warnings[0];
    if (warnings.size() == 1) return first;
    std::string places =
        listDifferences(warnings, "layers", &Warning::layer) + listDifferences(warnings, "clips", &Warning::clip);
    if (places.empty()) places = listDifferences(warnings, "files", &Warning::file);
    first.message += concat("\n  ", warnings.size(), " alike", places);
    return first;
}

/// One warning for each topic: its first, with a line that says where the others are.
Warnings groupFindings(std::span<const Finding> findings) {
    std::vector<Alike> groups;
    std::map<std::string_view, std::size_t> byTopic;
    for (const Finding& finding : findings) {
        const auto [group, isNew] = byTopic.try_emplace(finding.topic, groups.size());
        if (isNew) groups.emplace_back();
        groups[group->second].push_back(&finding.warning);
    }
    Warnings warnings;
    for (const Alike& group : groups) warnings.push_back(summarise(group));
    return warnings;
}

}  // namespace
}  // namespace detail

ImportResult importChecked(const std::filesystem::path& input, const CheckOptions& options) {
    using namespace detail;
    Trace trace;
    ImportResult imported = importTraced(input, options.import, trace);
    Inspection inspection{*imported.asset, trace, toUtf8(input)};
    findGaps(inspection, imported.asset->data());
    findMisfits(inspection, imported.asset);
    findMissingDirections(inspection);
    findStrayColors(inspection);

    std::vector<Finding> findings;
    // The importer's warnings are alike when they say the same of different files.
    for (const Warning& warning : imported.warnings)
        findings.push_back(
            {warning.message.substr(warning.message.starts_with(warning.file) ? warning.file.size() : 0), warning});
    findings.insert(findings.end(), trace.findings.begin(), trace.findings.end());
    findings.insert(findings.end(), inspection.findings().begin(), inspection.findings().end());

    imported.warnings = options.grouped ? groupFindings(findings) : Warnings{};
    if (!options.grouped)
        for (Finding& finding : findings) imported.warnings.push_back(std::move(finding.warning));
    return imported;
}

Warnings checkArt(const std::filesystem::path& input, const CheckOptions& options) {
    return importChecked(input, options).warnings;
}

}  // namespace celdye
