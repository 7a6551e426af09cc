#include "importer/base/files/read_context.hpp"
#include "importer/read/aseprite_json/name_pattern.hpp"
#include "importer/read/aseprite_json/sheet_export.hpp"
#include "importer/read/aseprite_json/sheet_image.hpp"
#include "importer/read/aseprite_json/timeline.hpp"
#include "importer/read/document/readers.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>
#include <utility>

namespace celdye::detail {
namespace sheet {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

struct DefaultName {
    std::string_view title{};
    std::string_view layer{};
    std::string_view tag{};
    std::optional<int> number{};
};

/// Where the ` (` is that the last character closes. A layer's name can hold brackets of its own, even unpaired.
std::size_t findLayerBracket(std::string_view text) {
    if (!text.ends_with(')')) return nowhere;
    int depth = 0;
    for (std::size_t i = text.size() - 1; i > 0; --i) {
        if (text[i] == ')') ++depth;
        if (text[i] == '(' && --depth <= 0 && text[i - 1] == ' ') return i - 1;
    }
    return text.find(" (");
}

DefaultName parseDefaultName(std::string_view text) {
    DefaultName name;
    const std::size_t dot = text.rfind('.');
    if (dot == nowhere) return name;
    text = text.substr(0, dot);
    if (const std::size_t space = text.rfind(' '); space != nowhere) {
        name.number = parseFrameNumber(text.substr(space + 1));
        if (name.number) text = text.substr(0, space);
    }
    const std::size_t afterLayer = text.rfind(") #");
    const bool endsInLayer = text.ends_with(')') && text.find(" (") < text.find(" #");
    const std::size_t hash = afterLayer != nowhere ? afterLayer + 1 : text.find(" #");
    if (hash != nowhere && (afterLayer != nowhere || !endsInLayer)) {
        name.tag = text.substr(hash + 2);
        text = text.substr(0, hash);
    }
    const std::size_t bracket = findLayerBracket(text);
    if (bracket != nowhere) name.layer = text.substr(bracket + 2, text.size() - bracket - 3);
    name.title = text.substr(0, bracket);
    return name;
}

void addLayers(SheetExport& data, const std::vector<DefaultName>& names) {
    // Where only some names have brackets, they are part of a title, as in `hero (1)`.
    if (std::ranges::any_of(names, [](const DefaultName& name) { return name.layer.empty(); })) return;
    std::unordered_set<std::string_view> seen;
    for (const DefaultName& name : names)
        if (seen.insert(name.layer).second) data.layers.push_back({.layer = {.name = std::string{name.layer}}});
    checkLimit(data.layers.size(), maxCount, "layers");
}

/// One tag for each stretch of entries that name it, laid end to end.
std::vector<Tag> tagsIn(const std::vector<DefaultName>& names) {
    std::vector<Tag> tags;
    for (auto first = names.begin(); first != names.end();) {
        const auto last = std::find_if(first, names.end(), [&](const DefaultName& name) {
            return name.tag != first->tag || name.title != first->title;
        });
        const auto [least, most] = std::ranges::minmax_element(first, last, {}, &DefaultName::number);
        // A tag of one frame has no frame number, so the 2 of `#attack 2` then belongs to its name.
        const bool numberIsName = least->number == most->number && least->number > 0;
        const int from = tags.empty() ? 0 : tags.back().to + 1;
        if (!first->tag.empty()) {
            tags.push_back({.name = numberIsName ? concat(first->tag, " ", *least->number) : std::string{first->tag},
                            .from = from,
                            .to = from + (numberIsName ? 0 : most->number.value_or(0))});
            checkLimit(static_cast<std::uint64_t>(tags.back().to) + 1, maxCoordinate, "frames");
        }
        first = last;
    }
    return tags;
}

/// With `--tagname-format`, each listed name has the entries' name for the tag inside it.
void relabelTags(SheetExport& data, const std::vector<Tag>& named) {
    if (named.size() != data.tags.size()) return;
    const auto holds = [](const Tag& listed, const Tag& inName) { return listed.name.find(inName.name) != nowhere; };
    if (!std::ranges::equal(data.tags, named, holds)) return;
    std::ranges::transform(named, data.tagLabels.begin(), &Tag::name);
}

/// Versions that shorten tags by their ignored frames do it once for each layer, which leaves nonsense in a split
/// export.
void mendShiftedTags(SheetExport& data, const std::vector<DefaultName>& names, ReadContext& context) {
    std::unordered_set<std::string_view> layers;
    std::set<std::pair<std::string_view, std::optional<int>>> frames;
    for (const DefaultName& name : names) {
        layers.insert(name.layer);
        frames.emplace(name.tag, name.number);
    }
    if (layers.size() < 2 || layers.size() * frames.size() <= names.size()) return;
    context.warn({.message = "this version of Aseprite writes wrong tag ranges when it splits layers and ignores empty "
                             "cels. Export with a later one, or without --ignore-empty"});

    const std::vector<Tag> named = tagsIn(names);
    if (!std::ranges::equal(data.tagLabels, named, {}, {}, &Tag::name)) return;
    for (std::size_t i = 0; i < named.size(); ++i) {
        data.tags[i].from = named[i].from;
        data.tags[i].to = named[i].to;
    }
}

/// Where `meta` leaves out the layers or tags, adds those that Aseprite's default entry names give away:
/// `TITLE (LAYER) #TAG FRAME.EXTENSION`, in which the middle three are optional.
void completeLists(SheetExport& data, ReadContext& context) {
    std::vector<DefaultName> names;
    names.reserve(data.entries.size());
    for (const Entry& entry : data.entries) names.push_back(parseDefaultName(entry.name));

    if (data.layers.empty()) addLayers(data, names);
    if (data.tags.empty()) {
        data.tags = tagsIn(names);
        for (const Tag& tag : data.tags) data.tagLabels.push_back(tag.name);
    } else {
        relabelTags(data, tagsIn(names));
        if (data.tagsCountEntries) mendShiftedTags(data, names, context);
    }
}

constexpr std::uint64_t maxSliceKeys = std::uint64_t{1} << 22;
constexpr std::uint64_t maxSliceFrames = std::uint64_t{1} << 26;

void mergeUserData(UserData& all, const UserData& more) {
    if (!all.text.empty() && !more.text.empty()) all.text += '\n';
    all.text += more.text;
    if (!all.color) all.color = more.color;
    all.properties.insert(more.properties.begin(), more.properties.end());
}

/// Stands for layers that the export has drawn into one picture, and keeps their cels' user data.
ListedLayer flattenedLayer(const std::vector<const ListedLayer*>& layers, const std::string& title) {
    ListedLayer flat{.layer = {.name = layers.size() == 1 ? layers[0]->layer.name : title}};
    if (layers.size() == 1) flat.layer.userData = layers[0]->layer.userData;
    for (const ListedLayer* layer : layers)
        for (const auto& [frame, note] : layer->notes) mergeUserData(flat.notes[frame].userData, note.userData);
    return flat;
}

class DocumentBuilder {
public:
    DocumentBuilder(const SheetExport& data, const std::filesystem::path& path, ReadContext& context)
        : data_(data),
          context_(context),
          timeline_(buildTimeline(data, context)),
          sheet_(data, path, document_, context) {
        if (isSplit())
            addListedLayers();
        else
            addFlatLayer(toUtf8(path.stem()));
    }

    Document build() && {
        for (const Timeline::Moment& moment : timeline_.moments) addFrame(moment);
        timeFramesLeftOut();
        addSlices();
        document_.clips = clipsOf(std::move(timeline_.tags));
        return std::move(document_);
    }

private:
    [[nodiscard]] bool isSplit() const noexcept { return !timeline_.layersOfRuns.front().empty(); }

    void addListedLayers() {
        for (const ListedLayer& listed : data_.layers) document_.layers.push_back(listed.layer);
    }

    void addFlatLayer(const std::string& title) {
        std::vector<const ListedLayer*> drawn;
        for (const ListedLayer& listed : data_.layers)
            if (!listed.layer.group) drawn.push_back(&listed);
        flat_ = flattenedLayer(drawn, title);
        document_.layers.push_back(flat_.layer);
        if (!sourceFramesRepeat()) return;

        if (timeline_.layersOfRuns.size() == drawn.size()) {
            layerOfEachSprite_ = std::move(drawn);
        } else if (timeline_.layersOfRuns.size() > 1 && !flat_.notes.empty()) {
            flat_.notes.clear();
            context_.warn({.message = "the cels' user data is dropped, since nothing says which of the sheet's sprites "
                                      "it belongs to. Export with --split-layers"});
        }
    }

    [[nodiscard]] bool sourceFramesRepeat() const {
        return std::ranges::adjacent_find(timeline_.moments, std::greater_equal{}, &Timeline::Moment::sourceFrame) !=
               timeline_.moments.end();
    }

    void addFrame(const Timeline::Moment& moment) {
        Frame& frame = document_.frames.emplace_back();
        frame.cels.reserve(moment.shown.size());
        for (const auto& [entry, layer] : moment.shown) {
            frame.duration = std::chrono::milliseconds{entry->milliseconds};
            document_.canvas.width = std::max(document_.canvas.width, entry->canvas.width);
            document_.canvas.height = std::max(document_.canvas.height, entry->canvas.height);
            frame.cels.push_back(makeCel(layer, moment));
            sheet_.cut(*entry, frame.cels.back());
        }
        addCelsLeftOut(frame, moment);
    }

    /// `--ignore-empty` leaves out a cel with no pixels, though it may carry an event.
    void addCelsLeftOut(Frame& frame, const Timeline::Moment& moment) {
        const std::vector<LayerId>& ofRun = timeline_.layersOfRuns[moment.run];
        const auto addIfMissing = [&](LayerId layer) {
            if (std::ranges::count(moment.shown, layer, &Timeline::Shown::layer) == 0)
                frame.cels.push_back(makeCel(layer, moment));
        };
        const auto [first, last] = notedLayers_.equal_range(moment.sourceFrame);
        if (!isSplit() && first != last) return addIfMissing({});
        for (auto noted = first; noted != last; ++noted)
            if (timeline_.layersOfRuns.size() == 1 || std::ranges::binary_search(ofRun, noted->second))
                addIfMissing(noted->second);
    }

    Cel makeCel(LayerId layer, const Timeline::Moment& moment) {
        const ListedLayer& listed = layer                        ? data_.layers[layer.index()]
                                    : layerOfEachSprite_.empty() ? flat_
                                                                 : *layerOfEachSprite_[moment.run];
        static const CelNote plain;
        const auto found = listed.notes.find(moment.sourceFrame);
        const CelNote& note = found == listed.notes.end() ? plain : found->second;

        Cel cel = layer ? styledCel(layer, listed.style, note.opacity, note.zIndex) : styledCel(LayerId{0}, {}, 255, 0);
        // Aseprite has already multiplied opacity into an RGBA sheet, so the listed value must not apply again.
        if (!data_.indexed) cel.opacity = 255;
        if (note.userData != plain.userData) {
            cel.userData = UserDataId{document_.celUserData.size()};
            document_.celUserData.push_back(note.userData);
        }
        return cel;
    }

    void timeFramesLeftOut() {
        const auto& moments = timeline_.moments;
        const auto isLeftOut = [](const Timeline::Moment& moment) { return moment.shown.empty(); };
        const auto first = std::ranges::find_if(moments, isLeftOut);
        if (first == moments.end()) return;

        Time duration = document_.frames[std::ranges::find_if_not(moments, isLeftOut) - moments.begin()].duration;
        for (std::size_t i = 0; i < moments.size(); ++i) {
            if (isLeftOut(moments[i])) document_.frames[i].duration = duration;
            duration = document_.frames[i].duration;
        }
        context_.warn({.message = concat("the export leaves out empty frames, such as frame ", first->sourceFrame + 1,
                                         ", so each takes its neighbour's duration. Export without --ignore-empty"),
                       .frame = static_cast<int>(first - moments.begin())});
    }

    /// A key goes on each frame where the one in force changes, since frames may have been dropped or repeated.
    void addSlices() {
        checkLimit(data_.slices.size() * timeline_.moments.size(), maxSliceFrames, "slices times frames");
        std::uint64_t keys = 0;
        for (const Slice& source : data_.slices) {
            Slice slice{.name = source.name, .userData = source.userData};
            auto inForce = source.keys.begin();
            for (std::size_t i = 0; i < timeline_.moments.size(); ++i) {
                const auto after =
                    std::ranges::upper_bound(source.keys, timeline_.moments[i].sourceFrame, {}, &Slice::Key::frame);
                if (after == std::exchange(inForce, after)) continue;
                slice.keys.push_back(after == source.keys.begin() ? Slice::Key{} : *std::prev(after));
                slice.keys.back().frame = static_cast<int>(i);
            }
            checkLimit(keys += slice.keys.size(), maxSliceKeys, "slice keys");
            document_.slices.push_back(std::move(slice));
        }
    }

    [[nodiscard]] std::multimap<int, LayerId> findNotedLayers() const {
        std::multimap<int, LayerId> noted;
        for (std::size_t i = 0; i < data_.layers.size(); ++i)
            for (const auto& note : data_.layers[i].notes) noted.emplace(note.first, LayerId{i});
        return noted;
    }

    const SheetExport& data_;
    ReadContext& context_;
    Document document_;
    Timeline timeline_;
    SheetImage sheet_;

    std::multimap<int, LayerId> notedLayers_ = findNotedLayers();  ///< By source frame.
    ListedLayer flat_;

    std::vector<const ListedLayer*> layerOfEachSprite_;  ///< Set if each flat sprite has just one layer.
};

}  // namespace
}  // namespace sheet

Document readSheetExport(const Json& json, const std::filesystem::path& path, ReadContext& context) {
    sheet::SheetExport data = sheet::parseSheetExport(json);
    sheet::completeLists(data, context);
    return sheet::DocumentBuilder{data, path, context}.build();
}

}  // namespace celdye::detail
