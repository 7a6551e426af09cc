#include "importer/bake/names.hpp"

#include "importer/io/unicode.hpp"
#include "runtime/support/text.hpp"

#include <unordered_map>

namespace celdye::detail {
namespace {

class UniqueNames {
public:
    /// The name itself if it is free, or else with the next free number.
    std::string take(const std::string& name) {
        std::size_t& uses = uses_[name];
        if (++uses == 1) return name;
        while (!uses_.emplace(numberedName(name, uses), 1).second) ++uses;
        return numberedName(name, uses);
    }

private:
    std::unordered_map<std::string, std::size_t> uses_;
};

std::string renamingMessage(std::string_view things, std::string_view name, std::string_view newName) {
    return concat("two ", things, " are called ", quote(name), ", so the later one is now ", quote(newName));
}

}  // namespace

void composeNames(Art& art) {
    for (Layer& layer : art.layers) layer.name = composed(layer.name);
    for (Clip& clip : art.clips) clip.name = composed(clip.name);
    for (Slice& slice : art.slices) slice.name = composed(slice.name);
}

void numberRepeatedNames(Art& art, ReadContext& context) {
    UniqueNames clipNames;
    for (Clip& clip : art.clips) {
        std::string name = clipNames.take(clip.name);
        if (name != clip.name) context.warn({.message = renamingMessage("tags", clip.name, name), .clip = name});
        clip.name = std::move(name);
    }

    UniqueNames paths;
    for (Layer& layer : art.layers) {
        const std::string parents = layer.parent ? art.layers[layer.parent.index()].path + '/' : "";
        const std::string wanted = parents + layer.name;
        layer.path = paths.take(wanted);
        if (layer.path == wanted) continue;
        context.warn({.message = renamingMessage("layers", wanted, layer.path), .layer = layer.path});
        layer.name = layer.path.substr(parents.size());
    }
}

}  // namespace celdye::detail
