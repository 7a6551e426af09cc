#include <celdye/palette_table.hpp>
#include <celdye/picture_file.hpp>
#include <celdye/recolor.hpp>

#include "importer/base/files/folders.hpp"
#include "importer/base/image/color_tally.hpp"
#include "importer/palette/formats/formats.hpp"
#include "runtime/color/oklab.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace celdye {
namespace detail {
namespace {

namespace fs = std::filesystem;

bool isDirectory(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

/// A lone folder holds a folder for each copy, or else a picture for each.
std::vector<fs::path> listCopies(std::span<const fs::path> given) {
    if (given.size() != 1 || !isDirectory(given.front())) return {given.begin(), given.end()};
    std::set<fs::path> folders;
    std::vector<fs::path> pictures;
    for (const std::string& name : filesUnder(given.front(), isPictureFile)) {
        if (const std::size_t slash = name.find('/'); slash != std::string::npos)
            folders.insert(given.front() / fromUtf8(name.substr(0, slash)));
        else
            pictures.push_back(given.front() / fromUtf8(name));
    }
    return folders.size() > 1 ? std::vector<fs::path>{folders.begin(), folders.end()} : pictures;
}

/// Each is named by the last part of its path in which they all differ: `blue` for `blue/walk.png`.
std::vector<std::string> nameCopies(std::vector<fs::path> paths) {
    for (fs::path& path : paths) {
        const bool isFile = !isDirectory(path);
        path = fs::absolute(path).lexically_normal();
        if (!path.has_filename()) path = path.parent_path();
        if (isFile) path.replace_extension();
    }
    while (paths.front().has_filename()) {
        std::vector<std::string> names;
        for (fs::path& path : paths) {
            names.push_back(composeName(toUtf8(path.filename())));
            path = path.parent_path();
        }
        if (std::set(names.begin(), names.end()).size() == names.size()) return names;
    }
    throw Error("the copies have no names that tell them apart",
                "Give each once, in a file or folder of its own name.");
}

using Changes = std::map<std::uint32_t, Color>;  ///< By `rgbKey`.

void learnPair(Changes& changes, const fs::path& before, const fs::path& after, Warnings& warnings) {
    const Picture first = loadPicture(before);
    const Picture second = loadPicture(after);
    if (std::ranges::all_of(first.pixels(), [](Color pixel) { return pixel.a == 0; })) return;
    const std::string name = toUtf8(after);
    Warnings own;
    const Recoloring learned = naming(name, [&] { return learnRecoloring(first, second, own); });
    for (std::size_t i = 0; i < learned.from.size(); ++i)
        if (const Color known = changes.try_emplace(rgbKey(learned.from[i]), learned.to[i]).first->second;
            known != learned.to[i])
            own.push_back({concat(toShortHex(learned.from[i]), " becomes ", toShortHex(learned.to[i]),
                                  " here, but the table has ", toShortHex(known), " from an earlier file")});
    for (const Warning& warning : own) warnings.push_back({concat(name, ": ", warning.message), name});
}

Changes learnCopy(const fs::path& first, const fs::path& copy, Warnings& warnings, std::vector<fs::path>& filesRead) {
    Changes changes;
    const auto learn = [&](const fs::path& before, const fs::path& after) {
        filesRead.insert(filesRead.end(), {before, after});
        learnPair(changes, before, after, warnings);
    };
    if (!isDirectory(first)) {
        learn(first, copy);
        return changes;
    }
    std::error_code absent;
    for (const std::string& name : filesUnder(first, isPictureFile))
        if (fs::exists(copy / fromUtf8(name), absent)) learn(first / fromUtf8(name), copy / fromUtf8(name));
    if (changes.empty()) throw Error("it has no picture of the same name as one in " + toUtf8(first)).in(toUtf8(copy));
    return changes;
}

}  // namespace
}  // namespace detail

Ramp learnPaletteTable(std::span<const std::filesystem::path> copies, Warnings& warnings,
                       std::vector<std::filesystem::path>& filesRead) {
    using namespace detail;
    const std::vector<fs::path> paths = listCopies(copies);
    if (paths.size() < 2) throw Error("a table is learned from two copies or more", "Give the art first.");
    const std::vector<std::string> names = nameCopies(paths);

    std::vector<Changes> changes(1);
    ColorTally changed;
    for (const fs::path& copy : std::span{paths}.subspan(1))
        for (const auto& [key, color] : changes.emplace_back(learnCopy(paths.front(), copy, warnings, filesRead)))
            if (color != colorOfKey(key)) changed.add(colorOfKey(key));
    if (changed.colors().empty()) throw Error("there is nothing to learn: the copies have the same colours");

    Ramp table{names.front(), changed.colors()};
    std::ranges::stable_sort(table.colors, {}, [](Color color) { return toOklab(color).lightness; });
    for (std::size_t copy = 0; copy < paths.size(); ++copy)
        for (Color& color : table.swatches.emplace_back(Swatch{names[copy], table.colors}).colors)
            if (const auto change = changes[copy].find(rgbKey(color)); change != changes[copy].end())
                color = change->second;
    return table;
}

}  // namespace celdye
