#include "runtime/asset/clip_families.hpp"

#include "runtime/support/text.hpp"

#include <algorithm>
#include <optional>
#include <string>

namespace celdye::detail {
namespace {

constexpr std::string_view wordSeparators = "_- ./";
constexpr std::size_t longestDirection = std::string_view{"front_right"}.size();

/// In the order of `Direction`.
constexpr std::array<std::array<std::string_view, 5>, directionCount> directionWords{{
    {"right", "east", "e"},
    {"downright", "rightdown", "frontright", "southeast", "se"},
    {"down", "front", "south", "s"},
    {"downleft", "leftdown", "frontleft", "southwest", "sw"},
    {"left", "west", "w"},
    {"upleft", "leftup", "backleft", "northwest", "nw"},
    {"up", "back", "north", "n"},
    {"upright", "rightup", "backright", "northeast", "ne"},
}};

/// One way to take a clip's name apart.
struct NameReading {
    std::string_view family;
    std::size_t direction = 0;
};

bool separatesWords(char letter) { return wordSeparators.find(letter) != std::string_view::npos; }

std::optional<std::size_t> directionNamed(std::string_view words) {
    if (words.size() > longestDirection) return std::nullopt;
    std::string word = lowerCase(words);
    std::erase_if(word, separatesWords);
    for (std::size_t i = 0; i < directionCount && !word.empty(); ++i)
        if (std::ranges::count(directionWords[i], word) > 0) return i;
    return std::nullopt;
}

/// `get_up_left` is `get` towards the top left or `get_up` towards the left. Directions at the end come first.
std::vector<NameReading> readingsOf(std::string_view name) {
    const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    std::vector<NameReading> readings;
    for (std::size_t end = 1; end < name.size(); ++end) {
        const bool parts = separatesWords(name[end]) || (isCapital(name[end]) && !isCapital(name[end - 1]));
        if (!parts || separatesWords(name[end - 1])) continue;
        const std::size_t next = name.find_first_not_of(wordSeparators, end);
        if (next == std::string_view::npos) break;
        if (const auto direction = directionNamed(name.substr(next)))
            readings.insert(readings.begin(), {name.substr(0, end), *direction});
        if (const auto direction = directionNamed(name.substr(0, end)))
            readings.push_back({name.substr(next), *direction});
    }
    return readings;
}

}  // namespace

ClipFamilies::ClipFamilies(std::span<const Clip> clips) : ofClip_(clips.size()) {
    for (std::size_t i = 0; i < clips.size(); ++i) {
        for (const auto& [name, direction] : readingsOf(clips[i].name)) {
            ClipFamily& family = byName_[name];
            family.name = name;
            if (!family.directions[direction]) family.clips[direction] = ClipId{i};
            family.directions.set(direction);
        }
    }
    std::erase_if(byName_, [](const auto& entry) { return entry.second.directions.count() < 2; });

    // Of the readings of a name, the one with the most directions is what the artist meant.
    for (std::size_t i = 0; i < clips.size(); ++i) {
        for (const auto& [name, direction] : readingsOf(clips[i].name)) {
            const ClipFamily* family = named(name);
            if (family == nullptr || family->clips[direction] != ClipId{i}) continue;
            if (ofClip_[i] == nullptr || family->directions.count() > ofClip_[i]->directions.count())
                ofClip_[i] = family;
        }
        if (ofClip_[i] != nullptr) directions_ |= ofClip_[i]->directions;
    }
}

const ClipFamily* ClipFamilies::named(std::string_view name) const noexcept {
    const auto found = byName_.find(name);
    return found == byName_.end() ? nullptr : &found->second;
}

}  // namespace celdye::detail
