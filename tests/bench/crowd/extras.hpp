// The crowd of heroes. It keeps to the API of version 1.0, so that the released commit can be timed on it too.
#pragma once

#include <celdye/import.hpp>
#include <celdye/sfml.hpp>

#include <random>
#include <span>
#include <vector>

namespace celdye::bench {

inline constexpr Size screenSize{1280, 720};
inline constexpr Time frameTime{16'667};

struct Extra {
    Character character;
    sf::Vector2f position;
};

/// Whether a crowd wears the hat that masks the hair.
enum class Wizards : std::uint8_t { None, Some, All };

[[nodiscard]] inline const AssetPtr& heroAsset() {
    static const AssetPtr hero = importAsset(CELDYE_SOURCE_DIR "/samples/hero/wardrobe.json");
    return hero;
}

/// Every item rolled, and colours that no other seed has.
[[nodiscard]] inline Look distinctLook(std::uint64_t seed, Wizards wizards) {
    Look look = Look{heroAsset()}.rolled(seed);
    if (wizards == Wizards::All) look = look.wearing("hat", "wizard");
    if (wizards == Wizards::None && look.shows("hat/wizard")) look = look.wearing("hat", "none");
    std::vector<Color> eyes = look.colors("eyes");
    eyes[0] = {static_cast<std::uint8_t>(seed), static_cast<std::uint8_t>(seed >> 8),
               static_cast<std::uint8_t>(seed >> 16)};
    return look.dyed("eyes", eyes);
}

/// Characters all over the screen, each at its own moment of its own clip.
template <typename LookFor>
[[nodiscard]] std::vector<Extra> makeCrowd(std::size_t count, LookFor lookFor) {
    std::minstd_rand random{1};
    std::vector<Extra> crowd;
    crowd.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        Character character{lookFor(i)};
        character.play(ClipId{random() % character.asset()->clips().size()}, {.wrap = Wrap::Loop});
        character.seek(Time{random() % 1'000'000});
        crowd.push_back(
            {std::move(character),
             {static_cast<float>(random() % screenSize.width), static_cast<float>(random() % screenSize.height)}});
    }
    return crowd;
}

[[nodiscard]] inline std::vector<Extra> makeCrowd(std::size_t count, Wizards wizards) {
    return makeCrowd(count, [wizards](std::uint64_t seed) { return distinctLook(seed, wizards); });
}

inline void updateAndAdd(std::span<Extra> crowd, Batch& batch, const DrawOptions& options = {}, Time step = frameTime) {
    for (Extra& extra : crowd) {
        extra.character.update(step);
        batch.add(extra.character, extra.position, options);
    }
}

inline void refill(std::span<Extra> crowd, Batch& batch, const DrawOptions& options = {}, Time step = frameTime) {
    batch.clear();
    updateAndAdd(crowd, batch, options, step);
}

/// Plays for long enough that the cache holds all that it is going to.
inline void warmUp(std::span<Extra> crowd, Batch& batch, const DrawOptions& options = {}, int frames = 600) {
    for (int i = 0; i < frames; ++i) refill(crowd, batch, options);
}

}  // namespace celdye::bench
