#pragma once

#include <celdye/render.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"
#include "tools/studio/model/session.hpp"

namespace celdye::studio {

/// A session on a copy of the sample hero.
struct HeroCopy {
    test::Scratch folder;
    std::filesystem::path wardrobe = copyHero();
    std::string original = folder.readText("wardrobe.json");
    Session session{Source::onDisk(wardrobe)};

    [[nodiscard]] std::filesystem::path copyHero() const {
        for (const char* name : {"wardrobe.json", "hero.json", "hero.png", "hero.aseprite"})
            std::filesystem::copy_file(test::heroFile(name), folder / name);
        return folder / "wardrobe.json";
    }

    [[nodiscard]] Picture shown() const { return render(Character{session.shownLook()}); }
    [[nodiscard]] Picture savedLook(std::string_view name) const {
        return render(Character{Look{importAsset(wardrobe), name}});
    }
    void wear(const char* slot, const char* item) { session.setLook(session.look().wearing(slot, item)); }
    void paint(std::size_t entry, Color color) {
        session.setPalette(setEntries(session.palette(), {&entry, 1}, color));
    }
};

[[nodiscard]] inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

inline constexpr Color lime{1, 255, 2};
inline constexpr std::size_t clothEntry = 23;
inline constexpr std::size_t trimEntry = 39;  ///< The default look dyes it.

}  // namespace celdye::studio
