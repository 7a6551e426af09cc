#include "tests/importer/read/aseprite_json/exporter.hpp"

#include "importer/base/image/image_file.hpp"
#include "importer/base/text/json.hpp"
#include "tests/support/memory_files.hpp"

#include <algorithm>

namespace celdye::test {
namespace {

using detail::Json;

constexpr int allLayers = -1;

std::string fillIn(std::string format, std::initializer_list<std::pair<std::string_view, std::string>> fields) {
    for (const auto& [field, value] : fields)
        if (const std::size_t at = format.find(field); at != std::string::npos) format.replace(at, field.size(), value);
    return format;
}

const Doll::Tag* innerTag(const Doll& doll, int frame) {
    const Doll::Tag* inner = nullptr;
    for (const Doll::Tag& tag : doll.tags)
        if (tag.from <= frame && frame <= tag.to) inner = &tag;
    return inner;
}

bool isEmpty(const Doll& doll, int layer, int frame) {
    const auto lacksIt = [&](const Doll::Layer& it) { return std::ranges::count(it.emptyFrames, frame) > 0; };
    return layer == allLayers ? std::ranges::all_of(doll.layers, lacksIt) : lacksIt(doll.layers[layer]);
}

class Exporter {
public:
    explicit Exporter(const ExportFlags& flags) : flags_(flags) {}

    void add(const Doll& doll) {
        addLists(doll);
        if ((!flags_.splitTags && flags_.onlyTag.empty()) || doll.tags.empty()) return addLayers(doll, nullptr);
        for (const Doll::Tag& tag : doll.tags)
            if (flags_.splitTags || tag.name == flags_.onlyTag) addLayers(doll, &tag);
    }

    [[nodiscard]] ImportResult import() const {
        Json::Object meta{{"image", "sheet.png"}, {"version", flags_.version}};
        if (flags_.lists) meta.insert(meta.end(), {{"layers", layers_}, {"frameTags", tags_}});
        Picture sheet{{static_cast<int>(pixels_.size()), 1}};
        std::ranges::copy(pixels_, sheet.pixels().begin());

        MemoryFiles files;
        files.add("sheet.json", detail::asBytes(writeJson(Json::Object{{"frames", frames_}, {"meta", meta}})));
        files.add("sheet.png", detail::encodePng(sheet));
        return files.import("sheet.json");
    }

private:
    void addLists(const Doll& doll) {
        for (const Doll::Tag& tag : doll.tags)
            tags_.emplace_back(Json::Object{{"name", tag.name}, {"from", tag.from}, {"to", tag.to}});
        std::string group;
        for (const Doll::Layer& layer : doll.layers) {
            if (!layer.group.empty() && layer.group != group) layers_.emplace_back(Json::Object{{"name", layer.group}});
            group = layer.group;
            Json::Object listed{{"name", layer.name}, {"opacity", 255}};
            if (!group.empty()) listed.push_back({"group", group});
            layers_.emplace_back(listed);
        }
    }

    void addLayers(const Doll& doll, const Doll::Tag* tag) {
        if (!flags_.splitLayers) return addFrames(doll, tag, allLayers);
        for (int layer = 0; layer < std::ssize(doll.layers); ++layer) addFrames(doll, tag, layer);
    }

    [[nodiscard]] std::string formatFor(bool hasTag, bool hasFrames) const {
        if (!flags_.format.empty()) return flags_.format;
        return std::string{"{title}"} + (flags_.splitLayers ? " ({layer})" : "") + (hasTag ? " #{tag}" : "") +
               (hasFrames ? " {frame}" : "") + ".aseprite";
    }

    void addFrames(const Doll& doll, const Doll::Tag* tag, int layer) {
        const Doll::Tag range = tag ? *tag : Doll::Tag{"", 0, doll.frames - 1};
        const Doll::Layer named = layer == allLayers ? Doll::Layer{""} : doll.layers[layer];
        for (int frame = range.from; frame <= range.to; ++frame) {
            const bool empty = isEmpty(doll, layer, frame);
            if (empty && flags_.ignoreEmpty) continue;
            const Doll::Tag* inner = tag ? tag : innerTag(doll, frame);
            const std::string name = fillIn(formatFor(tag != nullptr, range.to > range.from),
                                            {{"{title}", doll.title},
                                             {"{layer}", named.name},
                                             {"{group}", named.group},
                                             {"{tag}", inner ? inner->name : ""},
                                             {"{frame}", std::to_string(frame - range.from)},
                                             {"{frame1}", std::to_string(frame - range.from + 1)},
                                             {"{duration}", std::to_string(Doll::millisecondsOf(frame))},
                                             {"{tagframe}", std::to_string(frame - (inner ? inner->from : 0))}});
            addEntry(name, doll, frame);
            pixels_.push_back(empty ? transparent : doll.colorOf(std::max(layer, 0), frame));
        }
    }

    void addEntry(const std::string& name, const Doll& doll, int frame) {
        frames_.push_back(
            {name, Json::Object{{"frame", Json::Object{{"x", pixels_.size()}, {"y", 0}, {"w", 1}, {"h", 1}}},
                                {"sourceSize", Json::Object{{"w", doll.canvas.width}, {"h", doll.canvas.height}}},
                                {"duration", Doll::millisecondsOf(frame)}}});
    }

    const ExportFlags& flags_;
    Json::Object frames_;
    Json::Array layers_;
    Json::Array tags_;
    std::vector<Color> pixels_;
};

}  // namespace

Color Doll::colorOf(int layer, int frame) const {
    return {static_cast<std::uint8_t>(layer), static_cast<std::uint8_t>(frame), static_cast<std::uint8_t>(mark)};
}

ImportResult exportAndImport(const std::vector<Doll>& dolls, const ExportFlags& flags) {
    Exporter exporter{flags};
    for (const Doll& doll : dolls) exporter.add(doll);
    return exporter.import();
}

}  // namespace celdye::test
