#include "importer/build/init/lpc_sheets.hpp"

#include "importer/base/files/parallel.hpp"
#include "importer/base/image/color_tally.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/base/text/unicode.hpp"
#include "runtime/support/limits.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace celdye::detail::lpc {
namespace {

constexpr int usualCell = 64;
constexpr auto rowNames = std::to_array<std::string_view>({"up", "left", "down", "right"});

/// One file of each item, and the clips that are played from it.
struct Animation {
    struct Move {
        std::string_view name{};
        std::string_view columns{};  ///< A hexadecimal digit for each frame.
    };

    std::string_view file;
    std::array<Move, 2> moves;
    bool loops = false;
    int rows = 4;
};

constexpr auto animations = std::to_array<Animation>({
    {"spellcast", {{{"spellcast", "0123456"}}}},
    {"thrust", {{{"thrust", "01234567"}, {"watering", "0144445"}}}},
    {"walk", {{{"walk", "12345678"}, {"stand", "0"}}}, true},
    {"slash", {{{"slash", "012345"}}}},
    {"shoot", {{{"shoot", "0123456789abc"}}}},
    {"hurt", {{{"hurt", "012345"}}}, false, 1},
    {"climb", {{{"climb", "012345"}}}, true, 1},
    {"idle", {{{"idle", "001"}}}, true},
    {"jump", {{{"jump", "012341"}}}},
    {"sit", {{{"sit", "000001111122222"}}}, true},
    {"emote", {{{"emote", "000001111122222"}}}, true},
    {"run", {{{"run", "01234567"}}}, true},
    {"combat_idle", {{{"combat", "001"}}}, true},
    {"backslash", {{{"1h_slash", "0123456"}, {"1h_backslash", "012345789abc"}}}},
    {"halfslash", {{{"1h_halfslash", "012345"}}}},
});

constexpr int columnOf(char digit) noexcept { return digit <= '9' ? digit - '0' : digit - 'a' + 10; }

/// The files that a plane may have. A custom animation counts only if it is a usual one in larger cells.
std::vector<SheetForm> formsOf(const Definition& item, const Plane& plane) {
    std::vector<SheetForm> forms;
    for (std::size_t i = 0; i < animations.size(); ++i) {
        const auto listed = [&](Animation::Move move) { return std::ranges::count(item.animations, move.name) != 0; };
        if (plane.customAnimation.empty() && std::ranges::any_of(animations[i].moves, listed))
            forms.push_back({usualCell, i});
        if (plane.customAnimation == concat(animations[i].file, "_128")) forms.push_back({2 * usualCell, i});
        if (plane.customAnimation == concat(animations[i].file, "_oversize")) forms.push_back({3 * usualCell, i});
    }
    return forms;
}

using Folders = std::vector<std::pair<std::string, Condition>>;

/// Each folder that one with `${SLOT}` in it can be.
Folders expandFolder(const std::string& folder, const Definition& item) {
    Folders folders{{folder, {}}};
    for (const auto& [slot, words] : item.folderWords) {
        const std::string gap = concat("${", slot, "}");
        if (folder.find(gap) == std::string::npos) continue;
        std::map<std::string, std::set<std::string>> wearers;
        for (const auto& [worn, word] : words) wearers[word].insert(worn);
        checkLimit(folders.size() * wearers.size(), maxCount, "folders for one plane");
        for (const auto& [path, when] : std::exchange(folders, {})) {
            for (const auto& [word, worn] : wearers) {
                auto& [filled, narrowed] = folders.emplace_back(path, when);
                for (auto at = filled.find(gap); at != std::string::npos; at = filled.find(gap, at + word.size()))
                    filled.replace(at, gap.size(), word);
                narrowed[plainName(slot)] = worn;
            }
        }
    }
    return folders;
}

std::string sheetPath(const Definition& item, const std::string& folder, SheetForm form, std::string variant) {
    const std::string_view animation = animations[form.animation].file;
    if (form.cell == usualCell && !item.dyes.empty()) return concat(folder, animation, ".png");
    if (variant.empty()) variant = split(toUtf8(item.file.stem()), '_').back();
    std::ranges::replace(variant, ' ', '_');
    return form.cell == usualCell ? concat(folder, animation, "/", variant, ".png") : concat(folder, variant, ".png");
}

/// Whether a wardrobe would take it for one file, inside the checkout.
bool isPlainPath(std::string_view path) {
    return !path.starts_with('/') && path.find_first_of(R"({*:\)") == std::string_view::npos &&
           std::ranges::count(split(path, '/'), "..") == 0;
}

void leaveOut(const std::filesystem::path& file, std::string_view what, ReadContext& context) {
    const std::string shown = printable(toUtf8(file));
    context.warn({concat(shown, ": left out: ", what), shown});
}

void addSheetsOfPlane(std::vector<Sheet>& sheets, const Sheet& start, const std::string& variant,
                      const std::filesystem::path& root, ReadContext& context) {
    const Definition& item = *start.definition;
    const Plane& plane = item.planes[start.plane];
    const std::vector<SheetForm> forms = formsOf(item, plane);
    for (const auto& [pattern, bodies] : plane.folders) {
        for (const auto& [folder, when] : expandFolder(pattern, item)) {
            const std::size_t before = sheets.size();
            for (const SheetForm form : forms) {
                const std::string path = sheetPath(item, folder, form, variant);
                if (isPlainPath(path) && context.isFile(root / fromUtf8(path)))
                    sheets.push_back({&item, start.item, start.plane, bodies, when, path, form});
            }
            if (sheets.size() == before && !forms.empty())
                leaveOut(item.file, concat(quote(start.item), " has no sheet in ", quote(folder)), context);
        }
    }
}

std::vector<Sheet> listSheets(const std::filesystem::path& root, const Definitions& definitions, ReadContext& context) {
    std::vector<Sheet> sheets;
    std::map<std::pair<std::string, std::string>, std::size_t> uses;
    for (const Definition& item : definitions.items) {
        for (const std::string& variant : item.variants.empty() ? std::vector<std::string>(1) : item.variants) {
            const std::string name = variant.empty() ? item.name : concat(item.name, " (", plainName(variant), ")");
            Sheet start{&item, numberedName(name, ++uses[{item.slot, name}])};
            for (; start.plane < item.planes.size(); ++start.plane)
                addSheetsOfPlane(sheets, start, variant, root, context);
        }
        std::set<std::string> unplayable;
        for (const Plane& plane : item.planes)
            if (!plane.customAnimation.empty() && formsOf(item, plane).empty())
                unplayable.insert(plane.customAnimation);
        for (const std::string& name : unplayable)
            leaveOut(item.file, concat("the animation ", quote(name), ", which rearranges the body's frames"), context);
    }
    return sheets;
}

int countColumns(Size size, SheetForm form) {
    const Animation& animation = animations[form.animation];
    int needed = 0;
    for (const Animation::Move move : animation.moves)
        for (const char digit : move.columns) needed = std::max(needed, columnOf(digit) + 1);
    if (size.width % form.cell != 0 || size.height % form.cell != 0 || size.width < needed * form.cell ||
        size.height < animation.rows * form.cell)
        throw Error(concat("it is ", size.width, "x", size.height, ", and ", quote(animation.file), " needs ", needed,
                           " by ", animation.rows, " cells of ", form.cell));
    return size.width / form.cell;
}

std::optional<std::size_t> nearStep(Color color, std::span<const Color> steps) {
    const auto same = [&](Color step) { return rgbKey(step) == rgbKey(color); };
    const auto near = std::ranges::find_if(steps, [&](Color step) {
        return std::max({std::abs(step.r - color.r), std::abs(step.g - color.g), std::abs(step.b - color.b)}) <= 1;
    });
    if (color.a == 0 || near == steps.end() || std::ranges::any_of(steps, same)) return std::nullopt;
    return static_cast<std::size_t>(near - steps.begin());
}

void inspectSheet(Sheet& sheet, ByteSpan bytes, const Definitions& definitions, std::uint64_t maxBytes) {
    sheet.form.columns = countColumns(imageSize(bytes), sheet.form);
    if (sheet.definition->dyes.empty()) return;
    const DecodedImage decoded = decodeImage(bytes, maxBytes);
    ColorTally tally;
    for (const Color color : decoded.palette) tally.add(color);
    if (decoded.image.format == PixelFormat::Direct)
        forEachRun(decoded.image.bytes, [&](Color color, std::size_t, std::size_t) { tally.add(color); });
    for (const Definition::Dye& dye : sheet.definition->dyes)
        for (const Color color : tally.colors())
            if (const auto step = nearStep(color, definitions.ramps.at(dye.ramp).colors))
                sheet.nearColors[dye.ramp][rgbKey(color)] = *step;
}

}  // namespace

std::string SheetForm::name() const { return concat(animations[animation].file, "-", cell, "x", columns); }

Json::Object SheetForm::grid() const {
    const Animation& played = animations[animation];
    Json::Object clips;
    for (const Animation::Move move : played.moves) {
        for (int row = 0; row < played.rows && !move.name.empty(); ++row) {
            Json::Array cells;
            for (const char digit : move.columns) cells.emplace_back(row * columns + columnOf(digit));
            Json::Member& clip = clips.emplace_back(Json::Member{std::string{move.name}, cells});
            if (played.rows > 1) clip.key += concat("_", rowNames[row]);
            if (!played.loops) clip.value = Json::Object{{"cells", cells}, {"repeat", 1}};
        }
    }
    return {{"grid", Json::Array{cell, cell}}, {"clips", clips}};
}

std::vector<Sheet> findSheets(const std::filesystem::path& spritesheets, const Definitions& definitions,
                              ReadContext& context) {
    std::vector<Sheet> sheets = listSheets(spritesheets, definitions, context);
    std::vector<std::string> faults(sheets.size());
    const ImportOptions& options = context.options();
    const auto inspect = [&](std::size_t i) {
        try {
            inspectSheet(sheets[i], context.read(spritesheets / fromUtf8(sheets[i].path)), definitions,
                         options.maxPixelBytes);
        } catch (const Error& error) {
            faults[i] = split(error.what(), '\n')[0];
        }
    };
    parallelFor(sheets.size(), inspect, options.threads, options.progress);

    std::vector<Sheet> sound;
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        if (faults[i].empty())
            sound.push_back(std::move(sheets[i]));
        else
            leaveOut(spritesheets / fromUtf8(sheets[i].path), faults[i], context);
    }
    return sound;
}

}  // namespace celdye::detail::lpc
