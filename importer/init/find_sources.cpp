#include "importer/init/find_sources.hpp"

#include "importer/wardrobe/find_files.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

namespace celdye::detail {
namespace {

namespace fs = std::filesystem;

/// Adds the first kind of file that `place` has. A `.png` comes last, since it may be an export's sheet.
void addPattern(Json::Array& sources, const fs::path& place, const std::string& layer, ReadContext& context) {
    for (const std::string_view extension : {".aseprite", ".ase", ".json", ".png"}) {
        const std::string files = toUtf8((place / concat("{clip}", extension)).lexically_normal());
        if (findFiles({}, files, context).empty()) continue;
        sources.emplace_back(Json::Object{{"layer", layer}, {"files", files}});
        return;
    }
}

}  // namespace

Json::Array sourcesFor(const fs::path& input, ReadContext& context) {
    if (!fs::is_directory(input)) return {toUtf8(input)};

    Json::Array sources;
    for (const fs::path& name : context.list(input)) {
        if (toUtf8(name).starts_with('.')) continue;
        addPattern(sources, input / name, toUtf8(name), context);
        addPattern(sources, input / name / "{item}", toUtf8(name) + "/{item}", context);
    }
    if (sources.empty()) addPattern(sources, input, toUtf8(fs::canonical(input).filename()), context);
    if (sources.empty())
        throw Error("has no art as CLIP, LAYER/CLIP or SLOT/ITEM/CLIP", "Name the files themselves.").in(toUtf8(input));
    return sources;
}

Json sourceFrom(const fs::path& folder, const Json& source) {
    const auto moved = [&](const Json& path) {
        return toUtf8(fs::proximate(fs::absolute(fromUtf8(path.string())), folder));
    };
    if (source.isString()) return moved(source);
    return Json::Object{{"layer", source["layer"]}, {"files", moved(source["files"])}};
}

}  // namespace celdye::detail
