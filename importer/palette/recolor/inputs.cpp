#include "importer/palette/recolor/inputs.hpp"

#include "importer/base/files/folders.hpp"
#include "importer/base/files/output_plan.hpp"
#include "importer/build/wardrobe/wardrobe.hpp"
#include "importer/palette/formats/formats.hpp"
#include "importer/read/source_file.hpp"
#include "runtime/support/limits.hpp"

#include <algorithm>
#include <unordered_map>

namespace celdye::detail {
namespace {

namespace fs = std::filesystem;

/// With links followed, and no slash at the end.
fs::path realPath(const fs::path& path) {
    std::error_code failure;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, failure), failure);
    if (failure) return path;
    return real.has_filename() ? real : real.parent_path();
}

/// With links left as they are, since files name one another through those.
fs::path plainPath(const fs::path& path) { return fs::absolute(path).lexically_normal(); }

bool isInside(const fs::path& path, const fs::path& folder) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

/// The folder that all results go into.
fs::path folderOfResults(fs::path output) {
    while (isNamePattern(output)) output = output.parent_path();
    return realPath(output.empty() ? "." : output);
}

bool isWardrobeText(ByteSpan bytes) {
    const Json json = parseJson(asText(bytes));
    return json.find("sources") != nullptr;
}

bool describesArt(const fs::path& file) { return extensionOf(file) == ".json" || extensionOf(file) == ".xml"; }

}  // namespace

bool isNamePattern(const fs::path& output) {
    const std::string text = toUtf8(output);
    return text.find("{name}") != std::string::npos || text.find("{palette}") != std::string::npos;
}

bool isFolder(const fs::path& path) {
    std::error_code ignored;
    return !isPiped(path) && fs::is_directory(path, ignored);
}

RecolorInputs::RecolorInputs(std::span<const fs::path> inputs, const RecolorOptions& options, bool opensWardrobes)
    : options_(options) {
    // A wardrobe finds its files by their names, and cannot tell the changed part of a ramp from the rest.
    opensWardrobes = opensWardrobes && options.only.isEverywhere() && !isNamePattern(options.output);
    for (const fs::path& input : inputs) {
        if (isFolder(input)) {
            addFolder(input, inputs.size() > 1, opensWardrobes);
        } else if (!describesArt(input)) {
            files.push_back({toUtf8(input), toUtf8(input.filename())});
        } else if (opensWardrobes) {
            addWhole(input);
        } else {
            throw Error("a wardrobe or an export cannot be dithered, renamed, changed in part or made into indices",
                        "Give its pictures or sprites themselves.")
                .in(toUtf8(input));
        }
    }
    dropRepeats();
    isOneFile = files.size() == 1 && !isFolder(inputs.front());
}

Bytes RecolorInputs::read(const File& file) const {
    if (file.source != "-") return readFile(fromUtf8(file.source));
    if (options_.piped.empty()) throw Error("standard input is empty");
    return {options_.piped.begin(), options_.piped.end()};
}

RecolorSource RecolorInputs::open(const File& file, ByteSpan bytes, PngOutput output) const {
    // A TGA is the one format with no signature, so piped bytes that have none are tried as one.
    const std::string extension = file.source == "-" ? ".tga" : extensionOf(fromUtf8(file.source));
    return naming(file.source, [&] { return openSource(bytes, extension, output, options_.only); });
}

void RecolorInputs::addFolder(const fs::path& folder, bool keepName, bool opensWardrobes) {
    Members members;
    std::vector<fs::path> names = opensWardrobes ? listFolder(folder) : std::vector<fs::path>{};
    std::ranges::sort(names);
    for (const fs::path& name : names) {
        if (extensionOf(name) != ".json" || !isOfKind(folder / name, {"a wardrobe", isWardrobeText})) continue;
        try {
            findMembers(folder / name, members);
        } catch (const Error& error) {
            warnings.push_back({concat("a wardrobe is left out: ", error.what()), toUtf8(folder / name)});
        }
    }

    // An output folder inside the input holds the last run's results, which are not to be recoloured again.
    const fs::path real = realPath(folder);
    const fs::path results = options_.output.empty() ? real : folderOfResults(options_.output);
    const bool holdsResults = results != real && isInside(results, real);
    const auto wanted = [&](const fs::path& file) {
        if (holdsResults && isInside(real / file.lexically_relative(folder), results)) return false;
        if (isArtFile(file) || (!members.empty() && members.contains(plainPath(file)))) return true;
        skipped.push_back(file);
        return false;
    };
    for (const std::string& name : filesUnder(folder, wanted)) {
        const fs::path source = folder / fromUtf8(name);
        const auto member = members.empty() ? Members::node_type{} : members.extract(plainPath(source));
        addMember(source, keepName ? toUtf8(real.filename() / fromUtf8(name)) : name,
                  member ? member.mapped() : Member{});
    }
    std::ranges::sort(skipped);
    if (!members.empty())
        warnings.push_back({concat(toUtf8(folder), ": its wardrobe also reads ", toUtf8(members.begin()->first),
                                   ", which is outside it. Name the wardrobe itself to take that along"),
                            toUtf8(folder)});
}

void RecolorInputs::addWhole(const fs::path& description) {
    Members members;
    findMembers(description, members);
    fs::path root = members.begin()->first.parent_path();
    for (const auto& [path, member] : members)
        while (!isInside(path, root) && root.has_relative_path()) root = root.parent_path();
    const fs::path here = plainPath(description).parent_path();
    for (const auto& [path, member] : members)
        addMember((description.parent_path() / path.lexically_relative(here)).lexically_normal(),
                  toUtf8(path.lexically_relative(root)), member);
}

void RecolorInputs::addMember(const fs::path& source, std::string name, Member member) {
    const std::string extension = extensionOf(source);
    if (member.role == Role::Copy && !member.isTable && !describesArt(source) && extension != ".plist")
        warnings.push_back(
            {toUtf8(source) + ": a file of this kind cannot be recoloured, so it keeps its colours", toUtf8(source)});
    files.push_back({toUtf8(source), std::move(name), member.role, member.wardrobe});
}

void RecolorInputs::findMembers(const fs::path& description, Members& members) {
    checkLimit(wardrobes.size() + 1, maxCount, "wardrobes");
    const ImportResult imported = importWithReport(description, {.threads = options_.threads});
    for (const fs::path& file : imported.files) {
        members.try_emplace(plainPath(file), Member{isArtFile(file) ? Role::Art : Role::Copy});
        carried.push_back(file);
    }
    const SourceFile file{description, readFile(description)};
    if (file.kind() != SourceFile::Kind::Wardrobe) return;

    ReadContext context;
    const Wardrobe wardrobe = parseWardrobe(file.json(), description, context);
    for (const fs::path& rules : wardrobe.files)
        members[plainPath(rules)] = {Role::Rules, static_cast<std::uint16_t>(wardrobes.size())};
    for (const fs::path& table : wardrobe.tableFiles) members[plainPath(table)] = {.role = Role::Copy, .isTable = true};
    ColorTally keys;
    for (const Wardrobe::Source& source : wardrobe.sources)
        if (source.grid.key) keys.add(withAlpha(*source.grid.key, 255));
    wardrobes.emplace_back(*imported.asset, keys.colors());
}

void RecolorInputs::dropRepeats() {
    std::unordered_map<std::string, std::size_t> numbers;
    std::vector<File> kept;
    for (File& file : files) {
        const std::size_t first =
            numbers.try_emplace(toUtf8(realPath(fromUtf8(file.source))), kept.size()).first->second;
        // A link to another file is an output of its own, except in place, where it would be recoloured twice.
        if (first == kept.size() || (!options_.output.empty() && kept[first].name != file.name))
            kept.push_back(std::move(file));
    }
    files = std::move(kept);
}

}  // namespace celdye::detail
