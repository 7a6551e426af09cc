#include "tools/studio/ui/fonts.hpp"

#include "tools/studio/ui/imgui_compat.hpp"
#include "tools/studio/ui/sfml_compat.hpp"

#include <SFML/System/Utf.hpp>

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>
#include <vector>

namespace celdye::studio {
namespace {

constexpr std::array latinFonts{
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
    "/usr/share/fonts/TTF/DejaVuSans.ttf",
    "/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf",
    "/usr/share/fonts/noto/NotoSans-Regular.ttf",
    "/System/Library/Fonts/Supplemental/Arial.ttf",
    "C:/Windows/Fonts/segoeui.ttf",
};

/// Not each has all three scripts, so all that are there are used.
constexpr std::array eastAsianFonts{
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
    "C:/Windows/Fonts/msyh.ttc",
    "C:/Windows/Fonts/YuGothR.ttc",
    "C:/Windows/Fonts/malgun.ttf",
};

/// Latin, Greek, Cyrillic and punctuation.
constexpr std::array<ImWchar, 7> usualLetters{0x20, 0x24f, 0x370, 0x52f, 0x2010, 0x2027, 0};
constexpr char32_t firstEastAsian = 0x2e80;

struct Letters {
    std::set<ImWchar> noted;
    std::vector<ImWchar> ranges{0};  ///< Of those that were loaded. ImGui keeps a pointer to them.
};

Letters& eastAsianLetters() {
    static Letters letters;
    return letters;
}

bool addFont(const char* file, float pixels, const ImWchar* ranges, bool merge) {
    ImFontConfig config;
    config.MergeMode = merge;
    std::error_code unreachable;
    return std::filesystem::is_regular_file(file, unreachable) &&
           ImGui::GetIO().Fonts->AddFontFromFileTTF(file, pixels, &config, ranges) != nullptr;
}

void addSystemFonts(float pixels, const std::vector<ImWchar>& eastAsian) {
    const auto addLatin = [&](const char* file) { return addFont(file, pixels, usualLetters.data(), false); };
    if (std::ranges::none_of(latinFonts, addLatin)) {
        ImFontConfig builtIn;
        builtIn.SizePixels = pixels;
        ImGui::GetIO().Fonts->AddFontDefault(&builtIn);
    }
    if (!imguiLoadsLettersItself && eastAsian.size() == 1) return;
    for (const char* file : eastAsianFonts)
        addFont(file, pixels, imguiLoadsLettersItself ? nullptr : eastAsian.data(), true);
}

}  // namespace

void loadFonts(float pixels) {
    auto& [noted, ranges] = eastAsianLetters();
    ranges.clear();
    for (const ImWchar letter : noted) ranges.insert(ranges.end(), 2, letter);
    ranges.push_back(0);
    replaceFont(pixels, [pixels] { addSystemFonts(pixels, eastAsianLetters().ranges); });
}

void noteLetters(std::string_view text) {
    for (auto next = text.begin(); next != text.end();) {
        SfmlLetter letter = 0;
        next = sf::Utf8::decode(next, text.end(), letter);
        if (letter >= firstEastAsian && letter <= 0xffff) eastAsianLetters().noted.insert(static_cast<ImWchar>(letter));
    }
}

bool fontsLackLetters() { return 2 * eastAsianLetters().noted.size() + 1 != eastAsianLetters().ranges.size(); }

}  // namespace celdye::studio
