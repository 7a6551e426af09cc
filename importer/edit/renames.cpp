// Renaming and deleting looks, ramps and swatches, with all that names them.
#include "importer/edit/edit.hpp"

#include "importer/base/text/json_keys.hpp"

#include <iterator>
#include <utility>

namespace celdye::studio {
namespace {

using detail::Json;
using detail::membersOf;
using KeyPath = std::vector<std::string>;

const Json* jsonAt(const Json& root, const KeyPath& path) {
    const Json* json = &root;
    for (const std::string& key : path) json = json != nullptr ? json->find(key) : nullptr;
    return json;
}

bool isName(const Json& json, const std::string& name) { return json.isString() && composeName(json.string()) == name; }

/// An entry of a look's `dye`.
struct WrittenDye {
    KeyPath path;
    std::string slotAndDot;
    const Json* swatch;
};

std::vector<WrittenDye> dyesOfRamp(const Json& root, const Asset& asset, const std::string& ramp) {
    std::vector<WrittenDye> dyes;
    for (const Json::Member& look : membersOf(root.find("looks"))) {
        for (const Json::Member& dye : membersOf(look.value.find("dye"))) {
            const std::string target = composeName(dye.key);
            if (target == ramp || (target.ends_with('.' + ramp) && !asset.findRamp(target)))
                dyes.push_back(
                    {{"looks", look.key, "dye", dye.key}, target.substr(0, target.size() - ramp.size()), &dye.value});
        }
    }
    return dyes;
}

/// What an included file defines is deleted by a `null`.
JsonEdit deletionOf(const KeyPath& path, bool isOwn) {
    return isOwn ? JsonEdit::removal(path) : JsonEdit{path, Json{}};
}

bool definesRamp(const Json& root, const std::string& ramp) {
    const auto has = [&](const char* key) { return jsonAt(root, {"ramps", ramp, key}) != nullptr; };
    return has("colors") || has("indices") || has("table");
}

void requireOwn(bool isOwn, const std::string& name) {
    if (!isOwn) throw Error(detail::quote(name) + " comes from another file", "Rename it in the file that defines it.");
}

/// Renames what the wardrobe has at `path`, and adds its old name to those that it had before.
std::vector<JsonEdit> renamingWithAlias(const Json& root, KeyPath path, const std::string& name) {
    std::vector<JsonEdit> edits{JsonEdit::renaming(path, name)};
    const std::string old = std::exchange(path.back(), name);
    Json::Array formerly;
    for (const Json& alias : detail::elementsOf(jsonAt(root, {path.front(), old, "formerly"})))
        if (!isName(alias, name)) formerly.emplace_back(alias.string());
    formerly.emplace_back(old);
    path.emplace_back("formerly");
    edits.emplace_back(path, std::move(formerly));
    return edits;
}

}  // namespace

std::vector<JsonEdit> editsToRenameLook(std::string_view wardrobe, const std::string& look, const NewName& name) {
    if (look == "default") throw Error("every wardrobe has the look \"default\"", "Change it, or add another.");
    const KeyPath path{"looks", look};
    const Json root = detail::parseJson(wardrobe);
    const bool isOwn = jsonAt(root, path) != nullptr;
    if (!name) return {deletionOf(path, isOwn)};
    requireOwn(isOwn, look);
    return renamingWithAlias(root, path, *name);
}

std::vector<JsonEdit> editsToRenameRamp(std::string_view wardrobe, const Asset& asset, const std::string& ramp,
                                        const NewName& name) {
    const Json root = detail::parseJson(wardrobe);
    if (name) requireOwn(definesRamp(root, ramp), ramp);
    std::vector<JsonEdit> edits;
    for (const WrittenDye& dye : dyesOfRamp(root, asset, ramp))
        edits.push_back(name ? JsonEdit::renaming(dye.path, dye.slotAndDot + *name) : JsonEdit::removal(dye.path));
    for (const Json::Member& other : membersOf(root.find("ramps"))) {
        const KeyPath path{"ramps", other.key, "follows"};
        if (const Json* leader = jsonAt(root, path); leader != nullptr && isName(*leader, ramp))
            edits.push_back(name ? JsonEdit{path, *name} : JsonEdit::removal(path));
    }
    if (name)
        std::ranges::move(renamingWithAlias(root, {"ramps", ramp}, *name), std::back_inserter(edits));
    else
        edits.push_back(deletionOf({"ramps", ramp}, definesRamp(root, ramp)));
    return edits;
}

std::vector<JsonEdit> editsToRenameSwatch(std::string_view wardrobe, const Asset& asset, const std::string& ramp,
                                          const std::string& swatchName, const NewName& name) {
    const Json root = detail::parseJson(wardrobe);
    const Swatch& swatch = asset.ramp(ramp).swatches[asset.swatchId(ramp, swatchName).index()];
    std::vector<std::string> names = swatch.aliases;
    names.push_back(swatch.name);
    const auto namesIt = [&](const Json& json) {
        return std::ranges::any_of(names, [&](const std::string& it) { return isName(json, it); });
    };

    std::vector<JsonEdit> edits;
    for (const WrittenDye& dye : dyesOfRamp(root, asset, ramp))
        if (namesIt(*dye.swatch)) edits.push_back(name ? JsonEdit{dye.path, *name} : JsonEdit::removal(dye.path));
    for (const std::string& alias : names) {
        const KeyPath path{"ramps", ramp, "aliases", alias};
        edits.push_back(name && alias != *name ? JsonEdit{path, *name} : JsonEdit::removal(path));
    }

    const KeyPath path{"ramps", ramp, "swatches", swatch.name};
    const bool isOwn = jsonAt(root, path) != nullptr;
    edits.push_back(name && isOwn ? JsonEdit::renaming(path, *name) : deletionOf(path, isOwn));
    if (name && !isOwn) edits.push_back(editForSwatch(asset.ramp(ramp), *name, swatch.colors));
    return edits;
}

}  // namespace celdye::studio
