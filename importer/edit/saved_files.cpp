#include "importer/edit/edit.hpp"

#include "importer/base/files/output_plan.hpp"
#include "importer/palette/formats/formats.hpp"
#include "importer/read/source_file.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <functional>

namespace celdye::studio {
namespace {

namespace fs = std::filesystem;
using detail::Json;

/// Null unless the file is JSON with this key. A folder can hold many large exports, and those are not parsed.
Json jsonWithKey(const fs::path& file, std::string_view key) try {
    const detail::Bytes bytes = detail::readFile(file);
    const std::string_view text = detail::asText(bytes);
    return text.find(detail::quote(key)) == std::string_view::npos ? Json{} : detail::parseJson(text);
} catch (const Error&) {
    return {};
}

fs::path fileNamedBy(const Json* name, const fs::path& holder) {
    if (name == nullptr || !name->isString()) return {};
    std::string path = name->string();
    std::ranges::replace(path, '\\', '/');
    return holder.parent_path() / detail::fromUtf8(path);
}

fs::path soleSourceOf(const fs::path& wardrobe) {
    const Json json = jsonWithKey(wardrobe, "sources");
    const Json* sources = json.find("sources");
    if (sources == nullptr || !sources->isArray() || sources->array().size() != 1) return {};
    return fileNamedBy(&sources->array().front(), wardrobe);
}

bool isSameFile(const fs::path& a, const fs::path& b) {
    std::error_code absent;
    return fs::equivalent(a, b, absent);
}

fs::path newestJsonBeside(const fs::path& file, const std::function<bool(const fs::path&)>& wanted) {
    fs::path newest;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator{fs::absolute(file).parent_path(), ignored}) {
        const fs::path path = file.parent_path() / entry.path().filename();
        if (detail::lowerCase(detail::toUtf8(path.extension())) != ".json" || !entry.is_regular_file(ignored)) continue;
        if (wanted(path) && (newest.empty() || entry.last_write_time(ignored) > fs::last_write_time(newest, ignored)))
            newest = path;
    }
    return newest;
}

bool listsSources(detail::ByteSpan bytes) {
    const detail::Json json = detail::parseJson(detail::asText(bytes));
    return json.find("sources") != nullptr || json.find("include") != nullptr;
}

}  // namespace

bool isWardrobe(const fs::path& file) {
    detail::Bytes bytes = detail::readFile(file);
    return detail::naming(detail::toUtf8(file), [&] {
               return detail::SourceFile{file, std::move(bytes)}.kind();
           }) == detail::SourceFile::Kind::Wardrobe;
}

void saveWardrobe(std::string_view text, const fs::path& file, const OutputOptions& options,
                  std::span<const BundledFile> art) {
    detail::OutputPlan plan{options};
    plan.add(file, detail::toBytes(text), {"a wardrobe", listsSources});
    // Nobody is asked about these files, so nothing forces them.
    detail::OutputPlan beside{OutputOptions{}};
    for (const BundledFile& bundled : art) {
        const fs::path path = file.parent_path() / bundled.name;
        const auto isSame = [&](detail::ByteSpan old) { return std::ranges::equal(old, bundled.bytes); };
        const detail::FileKind kind{"the hero's art", isSame, false};
        if (fs::exists(path) && !detail::isOfKind(path, kind))
            throw Error("is in the way of the hero's art", "Save into another folder.").in(detail::toUtf8(path));
        beside.add(path, {bundled.bytes.begin(), bundled.bytes.end()}, kind);
    }
    beside.write();
    plan.write();
}

void savePaletteFor(const fs::path& art, const PaletteFile& palette, const fs::path& file,
                    const OutputOptions& options) {
    std::string text{detail::asText(encodePalette(palette, PaletteFormat::Json))};
    if (!art.empty()) text = applyEdits(text, std::array{JsonEdit{{"art"}, pathFrom(file, art)}});
    detail::writeOutput(file, detail::toBytes(text), detail::paletteKind(file, PaletteFormat::Json), options);
}

fs::path findSavedWardrobe(const fs::path& art) {
    return newestJsonBeside(art, [&](const fs::path& file) { return isSameFile(soleSourceOf(file), art); });
}

fs::path findSavedPalette(const fs::path& input) {
    const fs::path source = soleSourceOf(input);
    return newestJsonBeside(input, [&](const fs::path& file) {
        const Json json = jsonWithKey(file, "replaces");
        const fs::path art = fileNamedBy(json.find("art"), file);
        return isSameFile(art, input) || isSameFile(art, source);
    });
}

std::string pathFrom(const fs::path& holder, const fs::path& file) {
    return detail::toUtf8(fs::proximate(file, fs::absolute(holder).parent_path()));
}

}  // namespace celdye::studio
