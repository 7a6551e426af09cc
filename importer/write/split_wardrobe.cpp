#include "importer/write/split_wardrobe.hpp"

#include "importer/base/text/json.hpp"
#include "importer/build/bake/slots.hpp"
#include "importer/write/sheet.hpp"
#include "runtime/asset/make_asset.hpp"
#include "runtime/look/look_data.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

bool showsItem(const Look& look, const Item& item) {
    return std::ranges::any_of(item.layers, [&](LayerId layer) { return look.shows(layer); });
}

/// `wear` names one item, but a group can have several visible layers.
bool showsSeveral(const Look& look, const Slot& slot) {
    return std::ranges::count_if(slot.items, [&](const Item& item) { return showsItem(look, item); }) > 1;
}

Json::Object wearJson(const Look& look) {
    Json::Object wear;
    for (const Slot& slot : look.asset()->slots()) {
        const ItemId item = look.worn(slot.name);
        if (!showsSeveral(look, slot)) wear.push_back({slot.name, item ? slot.items[item.index()].name : "none"});
    }
    return wear;
}

/// Exports record no visibility, so layers that are hidden and cannot be put on are ignored.
Json::Array hiddenLayers(const Look& look) {
    const std::span<const Layer> layers = look.asset()->layers();
    std::vector<bool> wanted(layers.size());
    for (const Slot& slot : look.asset()->slots())
        if (!showsSeveral(look, slot))
            for (const Item& item : slot.items)
                for (const LayerId layer : item.layers) wanted[layer.index()] = true;

    Json::Array hidden;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const Layer& layer = layers[i];
        if (layer.parent && wanted[layer.parent.index()] && layer.visible) wanted[i] = true;
        if (layer.condition && look.shows(layer.parent)) wanted[i] = true;
        if (!layer.group && layer.role == Layer::Role::Art && !wanted[i] && !look.shows(LayerId{i}))
            hidden.emplace_back(layer.path);
    }
    return hidden;
}

/// The items that are not children of a top-level group of their slot's name.
Json::Object slotsJson(const Asset& asset) {
    Json::Object slots;
    for (const Slot& slot : asset.slots()) {
        Json::Array ungrouped;
        for (const Item& item : slot.items) {
            for (const LayerId id : item.layers) {
                const Layer& layer = asset.layer(id);
                if (!layer.parent || withoutPlane(asset.layer(layer.parent).path) != slot.name)
                    ungrouped.emplace_back(layer.path);
            }
        }
        if (!ungrouped.empty()) slots.push_back({slot.name, std::move(ungrouped)});
    }
    return slots;
}

template <typename Container>
void addUnlessEmpty(Json::Object& owner, std::string key, Container value) {
    if (!value.empty()) owner.push_back({std::move(key), std::move(value)});
}

Json::Array textsJson(std::span<const std::string> texts) { return {texts.begin(), texts.end()}; }

Json::Array creditsJson(const Asset& asset) {
    Json::Array credits;
    for (const Credit& credit : asset.credits())
        credits.emplace_back(Json::Object{{"items", textsJson(credit.layers)},
                                          {"authors", textsJson(credit.authors)},
                                          {"licenses", textsJson(credit.licenses)},
                                          {"urls", textsJson(credit.urls)},
                                          {"notes", credit.notes}});
    return credits;
}

Json::Object itemJson(const Asset& asset, const Item& item) {
    Json::Array hides;
    for (const SlotId slot : item.hides) hides.emplace_back(asset.slot(slot).name);
    Json::Object masks;
    for (const Item::Mask& mask : item.masks)
        masks.push_back({asset.slot(mask.slot).name, asset.layer(mask.layer).path});

    Json::Object rules;
    addUnlessEmpty(rules, "hides", std::move(hides));
    addUnlessEmpty(rules, "masks", std::move(masks));
    addUnlessEmpty(rules, "tags", textsJson(item.tags));
    addUnlessEmpty(rules, "requires", textsJson(item.required));
    addUnlessEmpty(rules, "excludes", textsJson(item.excluded));
    addUnlessEmpty(rules, "fallback", item.fallback);
    addUnlessEmpty(rules, "aliases", textsJson(item.aliases));
    return rules;
}

std::vector<Color> dyedColors(const Look& look, PaletteId id) {
    const Palette& palette = artOf(*look.asset()).palettes[id.index()];
    return gradeAll(dyePalette(palette, palette.slot, look.data().inEffect(), look.asset()->data()), look.grade());
}

/// Returns whether each pixel of the indexed image is either opaque or clear.
bool markUsedEntries(const Image& image, std::bitset<256>& used) {
    bool solid = true;
    for (std::size_t i = 0; i < image.bytes.size(); i += 2) {
        if (image.bytes[i + 1] == 0) continue;
        used[image.bytes[i]] = true;
        solid = solid && image.bytes[i + 1] == 255;
    }
    return solid;
}

/// Gives the layer an indexed sheet if it draws from the main palette alone, and that has room for a clear entry.
void chooseSheetPalette(LayerColors& layer, const Look& look) {
    if (layer.usedEntries.size() != 1) return;
    const auto& [id, used] = *layer.usedEntries.begin();
    const Palette& drawn = artOf(*look.asset()).palettes[id.index()];
    std::vector<Color> colors = dyedColors(look, id);
    std::size_t clear = 0;
    while (clear < colors.size() && (drawn.colors[clear].a != 0 || colors[clear].a != 0)) ++clear;
    if (!drawn.main || clear == used.size()) return;
    if (clear == colors.size()) colors.push_back(transparent);
    layer.sheetPalette = std::move(colors);
    layer.clearEntry = static_cast<std::uint8_t>(clear);
}

Json::Array colorsJson(std::span<const Color> colors) {
    Json::Array json;
    for (const Color color : colors) json.emplace_back(toHex(color));
    return json;
}

/// One ramp as it lies on the sheets.
class SplitRamp {
public:
    SplitRamp(const Look& look, RampId id, std::span<const LayerColors> layers)
        : look_(look),
          art_(artOf(*look.asset())),
          id_(id),
          layers_(layers),
          steps_(gradeAll(look.colors(id), look.grade())) {
        if (!look.asset()->palette().empty()) {
            const std::vector<Color> palette = dyedColors(look, PaletteId{0});
            for (const Palette::RampEntry& entry : entriesIn(PaletteId{0})) steps_[entry.step] = palette[entry.entry];
        }
        // A step that the look erases has no pixels left, and must not match those that are black.
        for (std::size_t step = 0; step < steps_.size(); ++step)
            if (steps_[step].a == 0) steps_[step] = look.asset()->ramp(id).colors[step];

        const auto holdsRamp = [&](const auto& use) { return !entriesIn(use.first).empty(); };
        for (std::size_t i = 0; i < layers.size(); ++i) {
            if (std::ranges::any_of(layers[i].usedEntries, holdsRamp))
                reached_.push_back(i);
            else if (!layers[i].usedEntries.empty())
                limited_ = true;
        }
        if (std::ranges::all_of(reached_, [&](std::size_t i) { return layers[i].sheetPalette.empty(); })) return;
        for (const Palette::RampEntry& entry : entriesIn(PaletteId{0}))
            indices_.emplace_back(entry.step == indices_.size() ? Json{entry.entry} : Json{});
        if (indices_.size() != steps_.size() || std::ranges::any_of(indices_, &Json::isNull)) indices_.clear();
    }

    [[nodiscard]] Json::Object json() const {
        Json::Array paths;
        if (limited_)
            for (const std::size_t layer : reached_) paths.emplace_back(art_.layers[layer].path);
        Json::Object swatches;
        Json::Object aliases;
        for (const Swatch& swatch : look_.asset()->ramp(id_).swatches) {
            swatches.push_back({swatch.name, colorsJson(gradeAll(swatch.colors, look_.grade()))});
            for (const std::string& alias : swatch.aliases) aliases.push_back({alias, swatch.name});
        }

        Json::Object json;
        json.push_back(indices_.empty() ? Json::Member{"colors", colorsJson(steps_)}
                                        : Json::Member{"indices", indices_});
        addUnlessEmpty(json, "layers", std::move(paths));
        addUnlessEmpty(json, "swatches", std::move(swatches));
        addUnlessEmpty(json, "aliases", std::move(aliases));
        addUnlessEmpty(json, "follows", look_.asset()->ramp(id_).follows);
        addUnlessEmpty(json, "formerly", textsJson(look_.asset()->ramp(id_).aliases));
        return json;
    }

    /// A layer on which the ramp goes by colour, and finds other pixels that way than it has in the art.
    [[nodiscard]] const Layer* firstMisdyedLayer() const {
        for (const std::size_t layer : reached_) {
            if (!indices_.empty() && !layers_[layer].sheetPalette.empty()) continue;
            for (const auto& [palette, used] : layers_[layer].usedEntries)
                if (!colorsTellSteps(palette, used)) return &art_.layers[layer];
        }
        return nullptr;
    }

private:
    [[nodiscard]] std::vector<Palette::RampEntry> entriesIn(PaletteId palette) const {
        std::vector<Palette::RampEntry> entries = art_.palettes[palette.index()].rampEntries;
        std::erase_if(entries, [this](const Palette::RampEntry& entry) { return entry.ramp != id_; });
        return entries;
    }

    [[nodiscard]] bool colorsTellSteps(PaletteId palette, const std::bitset<256>& used) const {
        const std::vector<Color> colors = dyedColors(look_, palette);
        std::vector<std::size_t> ownSteps(used.size(), steps_.size());
        for (const Palette::RampEntry& entry : entriesIn(palette)) ownSteps[entry.entry] = entry.step;
        for (std::size_t entry = 0; entry < colors.size(); ++entry) {
            const Color color = colors[entry];
            std::size_t matched = steps_.size();
            for (std::size_t step = 0; step < steps_.size(); ++step)
                if (Color{color.r, color.g, color.b, steps_[step].a} == steps_[step]) matched = step;
            if (used[entry] && color.a != 0 && matched != ownSteps[entry]) return false;
        }
        return true;
    }

    const Look& look_;
    const Art& art_;
    RampId id_;
    std::span<const LayerColors> layers_;
    std::vector<Color> steps_;
    std::vector<std::size_t> reached_;
    bool limited_ = false;
    Json::Array indices_;  ///< Empty if the ramp goes by colour.
};

/// The sheets have these colours already, but naming the swatches keeps one slot's dye when the rest is dyed again.
/// A ramp with custom colours anywhere, or with translucent ones that would fade its pixels twice, is left as baked.
Json::Object dyesJson(const Look& look) {
    const Asset& asset = *look.asset();
    const std::vector<Dye>& dyes = look.data().choices.dyes;
    std::vector<bool> asBaked(asset.ramps().size());
    const auto isTranslucent = [](Color color) { return color.a != 255; };
    for (const Dye& dye : dyes)
        if (!dye.swatch || std::ranges::any_of(colorsOf(dye, dressingOf(asset)), isTranslucent))
            asBaked[dye.ramp.index()] = true;

    Json::Object json;
    for (const Dye& dye : dyes) {
        if (asBaked[dye.ramp.index()]) continue;
        const Ramp& ramp = asset.ramp(dye.ramp);
        json.push_back({dye.slot ? concat(asset.slot(dye.slot).name, ".", ramp.name) : ramp.name,
                        ramp.swatches[dye.swatch.index()].name});
    }
    return json;
}

}  // namespace

std::vector<LayerColors> surveyColors(const Look& look) {
    const AssetData& asset = look.asset()->data();
    std::vector<LayerColors> layers(asset.art.layers.size());
    if (asset.dressing.ramps.empty()) return layers;

    std::vector<bool> needsRgba(layers.size(), !asset.flat || !look.data().choices.outfit.swaps.empty());
    for (const Frame& frame : asset.art.frames) {
        for (const Cel& cel : frame.cels) {
            if (!cel.image) continue;
            const Image& image = asset.image(cel.image);
            const bool solid =
                cel.palette && markUsedEntries(image, layers[cel.layer.index()].usedEntries[cel.palette]);
            if (!solid || cel.opacity != 255 || image.texelSize != Vec2{1, 1}) needsRgba[cel.layer.index()] = true;
        }
    }
    for (std::size_t i = 0; i < layers.size(); ++i)
        if (!needsRgba[i]) chooseSheetPalette(layers[i], look);
    return layers;
}

Json splitSource(const std::string& file, const Layer& layer) {
    if (layer.condition.value_or(Condition{}) == Condition{}) return file;
    const auto [bodies, wearing] = layer.condition.value_or(Condition{});
    Json::Object when;
    for (const auto& [slot, items] : wearing) when.push_back({slot, textsJson(items)});
    Json::Object source{{"files", file}};
    addUnlessEmpty(source, "body", textsJson(bodies));
    addUnlessEmpty(source, "when", std::move(when));
    return source;
}

std::string splitWardrobe(const Look& look, std::span<const Json> sources, std::span<const LayerColors> layers,
                          Warnings& warnings) {
    const Asset& asset = *look.asset();
    Json::Object ignore;
    addUnlessEmpty(ignore, "layers", hiddenLayers(look));
    Json::Array markers;
    for (const Layer& layer : asset.layers())
        if (!layer.group && layer.role == Layer::Role::Marker) markers.emplace_back(layer.path);
    Json::Object items;
    for (const Slot& slot : asset.slots())
        for (const Item& item : slot.items)
            addUnlessEmpty(items, concat(slot.name, "/", item.name), itemJson(asset, item));

    Json::Object ramps;
    for (std::size_t i = 0; i < asset.ramps().size(); ++i) {
        const std::string& name = asset.ramps()[i].name;
        const SplitRamp ramp{look, RampId{i}, layers};
        ramps.push_back({name, ramp.json()});
        if (const Layer* layer = ramp.firstMisdyedLayer())
            warnings.push_back({.message = concat("in this look, colour alone does not tell the ramp ", quote(name),
                                                  " on the layer ", quote(layer->path), ", so its sheets dye wrongly"),
                                .layer = layer->path});
    }
    Json::Object choices{{"wear", wearJson(look)}};
    addUnlessEmpty(choices, "dye", dyesJson(look));
    Json::Array bodies;
    for (const Body& body : asset.bodies()) bodies.emplace_back(body.name);
    if (look.body()) choices.push_back({"body", bodies[look.body().index()]});

    Json::Object wardrobe{{"comment", blankSeal(exportCall)}, {"looks", Json::Object{{"default", std::move(choices)}}}};
    addUnlessEmpty(wardrobe, "bodies", std::move(bodies));
    addUnlessEmpty(wardrobe, "credits", creditsJson(asset));
    addUnlessEmpty(wardrobe, "ramps", std::move(ramps));
    addUnlessEmpty(wardrobe, "slots", slotsJson(asset));
    addUnlessEmpty(wardrobe, "items", std::move(items));
    addUnlessEmpty(wardrobe, "markers", std::move(markers));
    addUnlessEmpty(wardrobe, "ignore", std::move(ignore));
    wardrobe.push_back({"sources", Json::Array(sources.begin(), sources.end())});
    return writeJson(wardrobe);
}

}  // namespace celdye::detail
