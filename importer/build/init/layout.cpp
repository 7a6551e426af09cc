#include "importer/build/init/layout.hpp"

#include "importer/base/text/unicode.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace celdye::detail {
namespace {

constexpr std::string_view nameTrimmings = " _-.,()0123456789";

struct SlotWords {
    std::string_view words;
    bool basic;
};

/// Bottom first. The empty one is the place of names that are not known.
constexpr auto usualSlots = std::to_array<SlotWords>({
    {"shadow ground", true},
    {"body base skin", true},
    {"head face", true},
    {"eyes eye ears nose overlay", false},
    {"eyebrows brows", false},
    {"socks", false},
    {"legs pants bottom bottoms skirt", true},
    {"feet shoes boots", true},
    {"torso top tops shirt clothes clothing outfit dress", true},
    {"arms hands gloves belt armor armour cape wings", false},
    {"", false},
    {"beard mustache moustache", false},
    {"hair", true},
    {"accessories hat hats helm helmet headwear", false},
    {"props held weapon weapons shield tool tools", false},
    {"paint", false},
    {"pattern patterns emblem", false},
    {"trim", false},
});

/// Kinds of item that are worn together with the others in their folder, and not in place of them.
constexpr std::string_view wornBesideWords = "eyebrows brows facial beard mustache moustache socks eyewear glasses";

bool hasWord(std::string_view list, std::string_view word) { return std::ranges::count(split(list, ' '), word) != 0; }

std::string trimmedName(std::string_view name) {
    const std::size_t first = std::min(name.find_first_not_of(nameTrimmings), name.size());
    return std::string{name.substr(first, name.find_last_not_of(nameTrimmings) + 1 - first)};
}

/// `Wings` for `Wings 01 - Feathered`.
std::string kindOfItem(std::string_view item) {
    const std::size_t end = std::min(item.find(" - "), item.find_first_of("0123456789"));
    return end == std::string_view::npos ? "" : trimmedName(item.substr(0, end));
}

bool isWornBeside(std::string_view kind) {
    return std::ranges::any_of(wordsOf(kind), [](const std::string& word) { return hasWord(wornBesideWords, word); });
}

/// Whether it has a kind, a number and a title, as `Shield 01 - Round` does.
bool isNamedAsItem(std::string_view name) {
    const std::size_t title = name.find(" - ");
    return title != std::string_view::npos && name.find_first_of("0123456789") < title && !kindOfItem(name).empty();
}

using Chain = std::vector<std::string>;

/// A drawing's names, less those that have been given a meaning.
struct Reading {
    std::size_t file;
    Chain chain{};
    std::vector<std::size_t> positions{};  ///< Of those among the file's names.
    Place place{};

    void drop(std::size_t step) {
        chain.erase(chain.begin() + static_cast<std::ptrdiff_t>(step));
        positions.erase(positions.begin() + static_cast<std::ptrdiff_t>(step));
    }
    [[nodiscard]] Chain folder() const { return {chain.begin(), chain.end() - 1}; }
};

Reading startReading(const ArtFile& file, std::size_t number) {
    Reading reading{number};
    for (std::size_t i = 0; i < file.names.size(); ++i) {
        const std::string name = file.nameWithoutColor(i);
        if (const int z = i + 1 < file.names.size() ? planeOfFolder(name) : 0) {
            reading.place = {.plane = trimmedName(name), .z = z};
        } else if (!name.empty()) {
            reading.chain.push_back(composeName(name));
            reading.positions.push_back(i);
        }
    }
    return reading;
}

/// A folder's files are clips if there is no other folder, or if another has a file of the same name, or if one is
/// named as a move. Spellings that differ in letter case are one clip.
void takeClips(std::span<Reading> all, std::span<const ArtFile> files) {
    const std::span readings{all.begin(), std::stable_partition(all.begin(), all.end(),
                                                                [](const Reading& it) { return !it.chain.empty(); })};
    std::map<std::string, std::set<Chain>> foldersWith;
    std::map<std::string, std::map<std::string, std::size_t>> spellings;
    std::set<Chain> folders;
    for (const Reading& reading : readings) {
        foldersWith[foldName(reading.chain.back())].insert(reading.folder());
        ++spellings[foldName(reading.chain.back())][reading.chain.back()];
        folders.insert(reading.folder());
    }
    std::set<Chain> ofClips;
    for (const Reading& reading : readings)
        if (folders.size() == 1 || reading.chain.size() > 2 || namesMove(reading.chain.back()) ||
            foldersWith[foldName(reading.chain.back())].size() > 1)
            ofClips.insert(reading.folder());
    for (Reading& reading : readings) {
        if (!ofClips.contains(reading.folder()) && files[reading.file].numbering.empty()) continue;
        const auto& uses = spellings[foldName(reading.chain.back())];
        reading.place.clip = std::ranges::max_element(uses, {}, [](const auto& it) { return it.second; })->first;
        if (reading.place.clip == reading.chain.back()) reading.place.clipName = reading.positions.back();
        reading.drop(reading.chain.size() - 1);
    }
}

/// A body's folder is named as one, or has most of the same slots and items as a folder beside it.
std::vector<std::string> findBodies(std::span<const Reading> readings) {
    constexpr std::string_view bodyWords =
        "male female masculine feminine man woman men women boy girl adult teen child children";
    std::map<Chain, std::map<std::string, std::set<Chain>>> inside;
    for (const Reading& reading : readings)
        for (auto step = reading.chain.begin(); reading.chain.end() - step > 2; ++step)
            inside[{reading.chain.begin(), step}][*step].emplace(step + 1, reading.chain.end());
    std::set<std::string> twins;
    for (const auto& [parent, folders] : inside) {
        std::map<Chain, std::size_t> holders;
        for (const auto& [name, items] : folders)
            for (const Chain& item : items) ++holders[item];
        for (const auto& [name, items] : folders)
            if (2 * std::ranges::count_if(items, [&](const Chain& item) { return holders[item] > 1; }) >
                std::ssize(items))
                twins.insert(name);
    }

    std::vector<std::string> bodies;
    for (const Reading& reading : readings) {
        for (const std::string& name : reading.chain) {
            const std::vector<std::string> words = wordsOf(name);
            const bool isBody = twins.contains(name) || (!words.empty() && hasWord(bodyWords, words[0]));
            if (isBody && std::ranges::count(bodies, name) == 0) bodies.push_back(name);
        }
    }
    return bodies.size() > 1 ? bodies : std::vector<std::string>{};
}

/// A body with a whole tree of its own at the top, as a child has, does not wear what the others share.
void takeBodies(std::span<Reading> readings, std::vector<std::string>& bodies) {
    std::set<std::string> apart;
    for (Reading& reading : readings) {
        const auto folder = std::ranges::find_first_of(reading.chain, bodies);
        if (folder != reading.chain.end()) {
            reading.place.bodies = {*folder};
            if (folder == reading.chain.begin()) apart.insert(*folder);
            reading.drop(folder - reading.chain.begin());
            continue;
        }
        for (const std::string& body : bodies) {
            const std::size_t at = reading.chain.empty() ? std::string::npos : reading.chain.back().find(body);
            if (at == std::string::npos || at == 0 ||
                nameTrimmings.find(reading.chain.back()[at - 1]) == std::string::npos)
                continue;
            reading.place.bodies = {body};
            reading.chain.back() = trimmedName(reading.chain.back().erase(at, body.size()));
            if (reading.chain.back().empty()) reading.drop(reading.chain.size() - 1);
        }
    }
    const auto own =
        std::ranges::stable_partition(bodies, [&](const std::string& body) { return !apart.contains(body); });
    if (own.empty() || own.size() == bodies.size()) return;
    for (Reading& reading : readings)
        if (reading.place.bodies.empty()) reading.place.bodies.assign(bodies.begin(), own.begin());
}

/// A file at the top that is no clip, such as `hero.aseprite`.
bool keepsOwnLayers(const Reading& reading, const ArtFile& file) {
    return file.names.size() == 1 && reading.chain.size() == 1 && reading.place.clip.empty() && !file.variant;
}

/// Two folders can each have a slot and an item of the same names. The later is then named after its group too.
void makeItemUnique(Place& place, const Chain& chain, std::map<std::string, Chain>& owners) {
    for (auto group = chain.rbegin() + 2;
         owners.try_emplace(place.mainLayer(), chain).first->second != chain && group != chain.rend(); ++group)
        place.item = concat(*group, " ", place.item);
}

/// What lies in an item's folder is its parts, which are worn together, so each has a slot: `Shield 01 - Round/Trim` is
/// `Shield Trim/Shield 01 - Round`, and `Shield 01 - Round/Patterns/Cross` is `Shield Patterns/Cross`.
void placeAsPart(Reading& reading) {
    Chain& chain = reading.chain;
    if (chain.size() > 2 && isNamedAsItem(chain.end()[-2])) {
        chain.back() = concat(kindOfItem(chain.end()[-2]), " ", chain.back());
        std::swap(chain.end()[-2], chain.back());
        std::swap(reading.positions.end()[-2], reading.positions.back());
    } else if (chain.size() > 3 && isNamedAsItem(chain.end()[-3])) {
        chain.end()[-2] = concat(kindOfItem(chain.end()[-3]), " ", chain.end()[-2]);
    }
}

/// Where some items are named after their slot, as `Body 01` is, those of another kind, such as `Wings 01`, go beside
/// them and not in their place. So do the kinds that always are, such as `Eyebrows 01` among hair.
bool needsOwnSlot(const std::string& kind, const std::string& slot, const std::set<std::string>& ofOneKind) {
    return !kind.empty() && (ofOneKind.contains(slot) || (isWornBeside(kind) && !isWornBeside(slot)));
}

void takeItems(std::span<Reading> readings, std::span<const ArtFile> files, const std::string& top) {
    std::set<std::string> slots;
    std::set<std::string> ofOneKind;
    for (const Reading& reading : readings) {
        if (reading.chain.size() < 2) continue;
        const std::string& slot = *slots.insert(reading.chain.end()[-2]).first;
        if (reading.chain.back() == slot || kindOfItem(reading.chain.back()) == slot) ofOneKind.insert(slot);
    }
    std::map<std::string, Chain> owners;
    for (Reading& reading : readings) {
        const Chain& chain = reading.chain;
        Place& place = reading.place;
        if (keepsOwnLayers(reading, files[reading.file])) continue;
        place.slot = chain.empty() ? top : chain.end()[chain.size() > 1 ? -2 : -1];
        if (chain.size() < 2) {
            if (slots.contains(place.slot)) place.item = place.slot;
            continue;
        }
        place.item = chain.back();
        const std::string kind = kindOfItem(place.item);
        if (needsOwnSlot(kind, place.slot, ofOneKind)) place.slot = kind;
        makeItemUnique(place, chain, owners);
        if (place.item == files[reading.file].nameWithoutColor(reading.positions.back()))
            place.itemName = reading.positions.back();
    }
}

}  // namespace

std::string Place::layer() const {
    return concat(slot, plane.empty() ? "" : ":", plane, item.empty() ? "" : "/", item);
}

Layout layOut(const Survey& survey) {
    const std::vector<ArtFile>& files = survey.files;
    if (files[0].names.empty()) return {{Place{}}, {}};
    const std::string name = composeName(printable(toUtf8(canonical(survey.input).filename())));
    std::vector<Reading> readings;
    for (std::size_t i = 0; i < files.size(); ++i)
        if (survey.isDrawing(i)) readings.push_back(startReading(files[i], i));
    takeClips(readings, files);
    Layout layout{std::vector<std::optional<Place>>(files.size()), findBodies(readings)};
    takeBodies(readings, layout.bodies);
    std::ranges::for_each(readings, placeAsPart);
    takeItems(readings, files, name);
    for (Reading& reading : readings) layout.places[reading.file] = std::move(reading.place);
    return layout;
}

int planeOfFolder(std::string_view name) {
    const std::string word = lowerCase(name.substr(std::min(name.find_first_not_of(nameSeparators), name.size())));
    const bool marked = word.size() < name.size();  // Unmarked, `back` and `front` are directions.
    if (word == "behind" || word == "bg" || word == "background" || (marked && word == "back")) return -1;
    return word == "fg" || word == "foreground" || (marked && word == "front") ? 1 : 0;
}

bool namesMove(std::string_view name) {
    constexpr auto moves =
        std::to_array<std::string_view>({"idle", "stand", "walk", "run", "jump", "fall", "climb", "attack", "slash",
                                         "shoot", "cast", "hurt", "hit", "die", "death"});
    return std::ranges::count(moves, lowerCase(name.substr(0, name.find_first_of(nameSeparators)))) != 0;
}

std::size_t depthOfSlot(std::string_view name) {
    // The last word that is known says the most: `Head Accessories` are accessories, though not those on their own.
    const std::vector<std::string> words = wordsOf(name);
    for (auto word = words.rbegin(); word != words.rend(); ++word)
        for (std::size_t depth = 0; depth < usualSlots.size(); ++depth)
            if (hasWord(usualSlots[depth].words, *word) && (*word != "accessories" || words.size() > 1)) return depth;
    return std::ranges::find(usualSlots, "", &SlotWords::words) - usualSlots.begin();
}

bool isSkinSlot(std::string_view name) {
    return depthOfSlot(name) >= depthOfSlot("body") && depthOfSlot(name) <= depthOfSlot("nose");
}

bool isBasicSlot(std::string_view name) {
    return usualSlots[depthOfSlot(name)].basic && trimmedName(name) == name && !isWornBeside(name);
}

std::vector<std::string> wordsOf(std::string_view name) {
    std::string text = foldName(name);
    std::ranges::replace_if(
        text, [](char letter) { return nameTrimmings.find(letter) != std::string_view::npos || letter == '/'; }, ' ');
    std::vector<std::string> words;
    for (const std::string_view word : split(text, ' '))
        if (!word.empty()) words.emplace_back(word);
    return words;
}

}  // namespace celdye::detail
