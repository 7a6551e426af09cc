#include "importer/sheet/read_sheet_export.hpp"

#include "importer/sheet/default_names.hpp"
#include "importer/sheet/sheet_image.hpp"
#include "importer/sheet/timeline.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <utility>

namespace celdye::detail {
namespace sheet {
namespace {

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
