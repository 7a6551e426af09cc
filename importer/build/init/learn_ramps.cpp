#include "importer/build/init/learn_ramps.hpp"

#include "importer/base/image/color_tally.hpp"
#include "importer/base/text/unicode.hpp"
#include "runtime/color/oklab.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace celdye::detail {
namespace {

constexpr std::size_t mostLearnedSteps = 256;

/// What some items' colours are in each swatch. Those that stay as they are count too, so that no merge changes them.
class SwatchTable {
public:
    /// Returns false if no ramp can do this as well as all before.
    bool add(const std::string& swatch, ColorChange change) {
        if (change.from != change.to) {
            changed_.try_emplace(rgbKey(change.from), withAlpha(change.from, 255));
            changesTranslucent_ = changesTranslucent_ || change.from.a != 255;
        }
        Changes& changes = swatches_[swatch];
        for (auto [twin, end] = changes.equal_range(rgbKey(change.from)); twin != end; ++twin) {
            if (twin->second.from == change.from) return twin->second.to == change.to;
            partsByAlpha_ = partsByAlpha_ || disagree(twin->second, change);
        }
        changes.emplace(rgbKey(change.from), change);
        return !(changesTranslucent_ && partsByAlpha_);
    }

    [[nodiscard]] bool agreesWith(const SwatchTable& other) const {
        if (changed_.size() + other.changed_.size() > mostLearnedSteps) return false;
        if (changesTranslucent_ || other.changesTranslucent_)
            return !partsByAlpha_ && !other.partsByAlpha_ && !anyShared(other, disagree);
        return !anyShared(other, [](ColorChange a, ColorChange b) { return a.from == b.from && disagree(a, b); });
    }

    [[nodiscard]] bool sharesAChangeWith(const SwatchTable& other) const {
        return anyShared(other, [](ColorChange a, ColorChange b) { return a.from != a.to && !disagree(a, b); });
    }

    /// Whether the ramp must leave translucent pixels alone.
    [[nodiscard]] bool partsByAlpha() const noexcept { return partsByAlpha_; }

    void merge(const SwatchTable& other) {
        for (const auto& [swatch, changes] : other.swatches_)
            for (const auto& [key, change] : changes) add(swatch, change);
    }

    /// From dark to light.
    [[nodiscard]] Ramp toRamp() const {
        Ramp ramp;
        for (const auto& [key, color] : changed_) ramp.colors.push_back(color);
        std::ranges::stable_sort(ramp.colors, {}, [](Color color) { return toOklab(color).lightness; });
        for (const auto& [name, changes] : swatches_) {
            Swatch& swatch = ramp.swatches.emplace_back(Swatch{composeName(name), ramp.colors});
            for (Color& color : swatch.colors)
                for (auto [change, end] = changes.equal_range(rgbKey(color)); change != end; ++change)
                    if (change->second.from != change->second.to) color = withAlpha(change->second.to, 255);
        }
        return ramp;
    }

private:
    using Changes = std::multimap<std::uint32_t, ColorChange>;  ///< By RGB, which can be opaque and translucent.

    static bool disagree(ColorChange a, ColorChange b) noexcept { return rgbKey(a.to) != rgbKey(b.to); }

    template <typename Test>
    [[nodiscard]] bool anyShared(const SwatchTable& other, Test test) const {
        for (const auto& [swatch, theirs] : other.swatches_) {
            const auto mine = swatches_.find(swatch);
            if (mine == swatches_.end()) continue;
            for (const auto& [key, change] : theirs)
                for (auto [own, end] = mine->second.equal_range(key); own != end; ++own)
                    if (test(own->second, change)) return true;
        }
        return false;
    }

    std::map<std::string, Changes> swatches_;
    std::map<std::uint32_t, Color> changed_;
    bool changesTranslucent_ = false;
    bool partsByAlpha_ = false;
};

struct ItemTable {
    SwatchTable table{};
    std::vector<std::string> layers{};
    std::vector<std::string> names{};  ///< For the ramp, the best first.
    bool skin = false;                 ///< It never shares with clothes, or one dye would colour both.
};

void keepAsOwnArt(std::span<ArtFile> files, std::size_t number, Layout& layout) {
    ArtFile& file = files[number];
    const ArtFile::Variant variant = *std::exchange(file.variant, std::nullopt);
    Place place = *layout.places[variant.drawing];
    (place.item.empty() ? place.slot : place.item) += ' ' + composeName(variant.swatch);
    place.itemName = place.clipName = std::nullopt;
    if (!place.clip.empty() && !file.names.back().ends_with(variant.swatch)) {
        // One that its drawing lacks has a clip of its own.
        if (foldName(place.clip) != foldName(file.names.back())) place.clip = composeName(file.names.back());
        if (place.clip == file.names.back()) place.clipName = file.names.size() - 1;
    }
    layout.places[number] = std::move(place);
}

/// One for each item, in the order that they are drawn.
std::vector<ItemTable> tabulateItems(std::span<ArtFile> files, Layout& layout) {
    // Those that hold their own drawing come first, so that they are never the ones to disagree.
    std::map<std::tuple<bool, std::string, std::vector<std::string>, std::string>, std::vector<std::size_t>> variants;
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (!files[i].isUsed() || !files[i].variant) continue;
        const Place& place = *layout.places[files[i].variant->drawing];
        variants[{files[i].variant->drawing != i, place.mainLayer(), place.bodies, files[i].variant->swatch}].push_back(
            i);
    }

    std::map<std::pair<std::size_t, std::string>, ItemTable> items;
    for (const auto& [key, members] : variants) {
        SwatchTable own;
        const bool exact = std::ranges::all_of(members, [&](std::size_t file) {
            const ArtFile::Variant& variant = *files[file].variant;
            return variant.changes &&
                   std::ranges::all_of(*variant.changes, [&](ColorChange it) { return own.add(variant.swatch, it); });
        });
        const std::size_t drawing = files[members[0]].variant->drawing;
        const Place& place = *layout.places[drawing];
        ItemTable& item = items[{depthOfSlot(place.slot), place.mainLayer()}];
        if (!exact || !item.table.agreesWith(own)) {
            for (const std::size_t file : members) keepAsOwnArt(files, file, layout);
            continue;
        }
        item.table.merge(own);
        item.layers = {place.mainLayer()};
        item.skin = isSkinSlot(place.slot);
        item.names = {files[drawing].names.size() > 2 ? composeName(files[drawing].names[0]) : place.slot, place.slot,
                      place.item.empty() ? place.slot : place.item};
    }
    std::vector<ItemTable> tables;
    for (auto& [key, item] : items)
        if (!item.table.toRamp().colors.empty()) tables.push_back(std::move(item));
    return tables;
}

}  // namespace

std::size_t learnRamps(std::vector<LearnedRamp>& ramps, std::span<ArtFile> files, Layout& layout) {
    std::vector<ItemTable> shared;
    for (ItemTable& item : tabulateItems(files, layout)) {
        const auto fit = std::ranges::find_if(shared, [&](const ItemTable& it) {
            return it.skin == item.skin && it.table.sharesAChangeWith(item.table) && it.table.agreesWith(item.table);
        });
        if (fit == shared.end()) {
            shared.push_back(std::move(item));
            continue;
        }
        fit->table.merge(item.table);
        fit->layers.push_back(item.layers[0]);
    }
    std::ranges::stable_sort(shared, std::greater{}, [](const ItemTable& it) { return it.layers.size(); });

    const std::size_t before = ramps.size();
    std::set<std::string> taken;
    for (const LearnedRamp& known : ramps) taken.insert(known.ramp.name);
    for (const ItemTable& table : shared) {
        const auto free = std::ranges::find_if(table.names, [&](const std::string& it) { return !taken.contains(it); });
        std::string name = free != table.names.end() ? *free : table.names.back();
        for (int number = 2; !taken.insert(name).second; ++number) name = concat(table.names.back(), " ", number);
        ramps.push_back({table.table.toRamp(), table.layers, table.table.partsByAlpha()});
        ramps.back().ramp.name = name;
    }
    return before;
}

}  // namespace celdye::detail
