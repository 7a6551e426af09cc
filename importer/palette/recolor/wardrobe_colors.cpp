#include "importer/palette/recolor/wardrobe_colors.hpp"

#include "importer/base/text/json_keys.hpp"
#include "importer/palette/formats/art_palette.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <set>

namespace celdye::detail {
namespace {

using NewColorOf = std::function<Color(Color)>;

/// The nearest colour that is not taken.
Color nudged(Color color, const std::set<std::uint32_t>& taken) {
    for (int reach = 1;; ++reach) {
        const int side = 2 * reach + 1;
        std::vector<Color> free;
        for (int place = 0; place < side * side * side; ++place) {
            const auto moved = [&](std::uint8_t channel, int digit) {
                return static_cast<std::uint8_t>(std::clamp(channel + digit % side - reach, 0, 255));
            };
            const Color other{moved(color.r, place / side / side), moved(color.g, place / side), moved(color.b, place)};
            if (!taken.contains(rgbKey(other))) free.push_back(other);
        }
        if (const std::optional<std::size_t> nearest = nearestWithin(free, color, reach)) return free[*nearest];
    }
}

Json::Array changedColors(std::span<const Color> colors, const NewColorOf& change) {
    Json::Array list;
    for (const Color color : colors) list.emplace_back(toShortHex(change(color)));
    return list;
}

/// Collects new text for some of a JSON file's values.
class TextEdits {
public:
    void replace(const Json& value, const Json& by) {
        edits_.emplace(value.range().begin, std::pair{value.range(), oneLineJson(by)});
    }

    void changeColors(const Json* list, const NewColorOf& change) {
        for (const Json& element : elementsOf(list))
            if (const Color color = change(colorOf(element)); color != colorOf(element))
                replace(element, toShortHex(color));
    }

    [[nodiscard]] std::string applyTo(std::string_view text) const {
        std::string edited;
        std::size_t done = 0;
        for (const auto& [begin, edit] : edits_) {
            edited += concat(text.substr(done, begin - done), edit.second);
            done = edit.first.end;
        }
        return edited += text.substr(done);
    }

private:
    std::map<std::size_t, std::pair<Json::Range, std::string>> edits_;
};

/// A table's file may serve others, so a ramp that has one gets its new swatches written out.
Json withTableWrittenOut(const Json& rule, const Ramp& ramp, const NewColorOf& drawn, const NewColorOf& dyed) {
    Json::Object members = rule.object();
    std::erase_if(members, [](const Json::Member& it) {
        return it.key == "table" || it.key == "by" || it.key == "base" || it.key == "colors" || it.key == "swatches";
    });
    if (rule.find("indices") == nullptr) members.push_back({"colors", changedColors(ramp.colors, drawn)});
    Json::Object swatches;
    for (const Swatch& swatch : ramp.swatches) swatches.push_back({swatch.name, changedColors(swatch.colors, dyed)});
    members.push_back({"swatches", std::move(swatches)});
    return members;
}

}  // namespace

WardrobeColors::WardrobeColors(const Asset& asset, std::vector<Color> keys)
    : ramps_(asset.ramps().begin(), asset.ramps().end()), keys_(std::move(keys)) {
    ColorTally tally;
    for (std::size_t ramp = 0; ramp < ramps_.size(); ++ramp) {
        for (const Color color : ramps_[ramp].colors) tally.add(withAlpha(color, 255));
        rampOf_.resize(tally.colors().size(), ramp);
    }
    tallyDrawnColors(tally, asset);
    colors_ = tally.colors();
    for (std::size_t i = 0; i < asset.palette().size(); ++i)
        if (asset.palette()[i].a != 0) indices_.try_emplace(rgbKey(asset.palette()[i]), i);
}

Color WardrobeColors::drawnAs(Color color, const ColorMap& map) const {
    const auto index = indices_.find(rgbKey(color));
    Matches unused;
    const Color result = map.apply({color, index != indices_.end() ? index->second : SIZE_MAX, false}, unused);
    return result.a == 0 ? color : withAlpha(result, color.a);
}

/// A dye changes one ramp. Night changes most colours, whichever ramp they are in.
bool WardrobeColors::changesWholePalette(const ColorMap& map) const {
    if (map.recoloring().grade || map.recoloring().nearest) return true;
    std::size_t changed = 0;
    std::set<std::size_t> materials;
    for (std::size_t i = 0; i < colors_.size(); ++i) {
        if (drawnAs(colors_[i], map) == colors_[i]) continue;
        ++changed;
        materials.insert(i < rampOf_.size() ? rampOf_[i] : ramps_.size());
    }
    return 2 * changed > colors_.size() && materials.size() > 1;
}

void WardrobeColors::protect(ColorMap& map, Warnings& warnings) const {
    std::set<std::uint32_t> taken;
    for (const Color key : keys_) {
        map.pin(key, key);
        taken.insert(rgbKey(key));
    }
    if (!changesWholePalette(map)) return;

    std::size_t moved = 0;
    for (std::size_t i = 0; i < colors_.size(); ++i) {
        Color result = drawnAs(colors_[i], map);
        if (taken.contains(rgbKey(result)) && std::ranges::count(keys_, colors_[i]) == 0) {
            result = nudged(result, taken);
            map.pin(colors_[i], result);
            ++moved;
        }
        if (i < rampOf_.size()) taken.insert(rgbKey(result));
    }
    if (moved > 0)
        warnings.push_back({concat("the change would make ", moved, moved == 1 ? " colour" : " colours",
                                   " the same as a ramp's, so each is set slightly off")});
}

NewColorOf WardrobeColors::swatchChange(const ColorMap& map) const {
    const Recoloring& recoloring = map.recoloring();
    if (recoloring.nearest)
        return [&](Color color) {
            return color.a == 0 ? color : map.snapped(color, map.nearestSnap(recoloring.grade(color)));
        };
    if (recoloring.grade || !changesWholePalette(map)) return recoloring.grade;
    std::vector<Color> results(colors_.size());
    std::ranges::transform(colors_, results.begin(), [&](Color color) { return drawnAs(color, map); });
    return Grade::table(colors_, results);
}

std::string WardrobeColors::rewrite(std::string_view text, const ColorMap& map) const {
    const Json json = parseJson(text);
    const NewColorOf drawn = [&](Color color) { return drawnAs(color, map); };
    const NewColorOf dyed = swatchChange(map);
    TextEdits edits;
    for (const Json::Member& rule : membersOf(json.find("ramps"))) {
        const auto ramp = std::ranges::find(ramps_, composeName(rule.key), &Ramp::name);
        if (rule.value.find("table") != nullptr && ramp != ramps_.end()) {
            const Json changed = withTableWrittenOut(rule.value, *ramp, drawn, dyed);
            const bool differs =
                oneLineJson(changed) != oneLineJson(withTableWrittenOut(rule.value, *ramp, Grade{}, Grade{}));
            if (differs) edits.replace(rule.value, changed);
            continue;
        }
        edits.changeColors(rule.value.find("colors"), drawn);
        for (const Json::Member& swatch : membersOf(rule.value.find("swatches")))
            edits.changeColors(&swatch.value, dyed);
    }
    return edits.applyTo(text);
}

}  // namespace celdye::detail
