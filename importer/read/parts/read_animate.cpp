#include "importer/base/files/read_context.hpp"
#include "importer/base/image/cuts.hpp"
#include "importer/read/document/readers.hpp"
#include "importer/read/movie/movie.hpp"
#include "importer/read/parts/animate_fields.hpp"
#include "importer/read/parts/sprite_sheet.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <string>

namespace celdye::detail {
namespace animate {
namespace {

using Sprites = std::map<std::string, timeline::DrawingId, std::less<>>;

Rect placeOnSheet(const Json& sprite) {
    const auto field = [&sprite](std::string_view key) { return sprite[key].integer(0, maxCoordinate); };
    return {field("x"), field("y"), field("w"), field("h")};
}

Picture cutListedSprite(const Picture& sheet, const Json& sprite, ReadContext& context) {
    const Rect area = placeOnSheet(sprite);
    return naming(concat("sprite ", quote(sprite["name"].string())), [&] {
        return timeline::cutSprite(sheet, area, flagOf(sprite, {"rotated", "rotated"}), context);
    });
}

Sprites readSpritemap(const Json& json, const std::filesystem::path& file, timeline::Movie& movie,
                      ReadContext& context) {
    const Picture sheet = timeline::loadSheet(file, json["meta"]["image"].string(), context);
    std::vector<Rect> areas;
    for (const Json& entry : json["ATLAS"]["SPRITES"].array()) areas.push_back(placeOnSheet(entry["SPRITE"]));
    context.expectPixels(bytesOfCuts(areas, sheet.size()));

    Sprites sprites;
    for (const Json& entry : json["ATLAS"]["SPRITES"].array()) {
        const Json& sprite = entry["SPRITE"];
        sprites.emplace(sprite["name"].string(), movie.drawings.size());
        movie.drawings.push_back(timeline::spriteDrawing(cutListedSprite(sheet, sprite, context)));
    }
    return sprites;
}

/// Adds every sprite of the spritemaps in `folder` to the movie's drawings.
Sprites readSpritemaps(const std::filesystem::path& folder, timeline::Movie& movie, ReadContext& context) {
    Sprites sprites;
    const auto readIfThere = [&](const std::string& name) {
        const auto file = context.find(folder, name);
        if (!file) return false;
        const Bytes bytes = context.read(*file);
        sprites.merge(inFile(*file, context, [&](ReadContext& own) {
            return readSpritemap(parseJson(asText(bytes)), *file, movie, own);
        }));
        return true;
    };
    // Animate 2018 writes one spritemap, and later versions number theirs from 1.
    int count = 0;
    while (readIfThere(concat("spritemap", count + 1, ".json"))) ++count;
    if (count == 0 && !readIfThere("spritemap.json"))
        throw Error("there is no spritemap1.json or spritemap.json beside it", "Keep the exported folder together.");
    return sprites;
}

using timeline::Instance;
using timeline::Playback;
using timeline::Symbol;
using timeline::SymbolId;
using timeline::Track;

constexpr Key nameKey{"name", "N"};
constexpr Key symbolNameKey{"SYMBOL_name", "SN"};

Playback playbackOf(const Json& instance) {
    if (!spells(textOf(instance, {"symbolType", "ST"}), {"graphic", "G"})) return Playback::MovieClip;
    const std::string_view loop = textOf(instance, {"loop", "LP"});
    if (spells(loop, {"playonce", "PO"})) return Playback::Once;
    if (spells(loop, {"singleframe", "SF"})) return Playback::SingleFrame;
    if (spells(loop, {"loopreverse", "LPR"})) return Playback::LoopBackwards;
    if (spells(loop, {"playoncereverse", "POR"})) return Playback::OnceBackwards;
    return Playback::Loop;
}

/// Shows `instance` from `first` until `end`. If the keyframe before showed the same symbol, that plays on.
void addSpan(Track& track, Instance instance, int first, int end) {
    instance.born = first;
    if (!track.keys.empty() && track.keys.back().frame == first) {
        track.keys.pop_back();
        const Instance& before = *track.keys.back().instance;
        if (before.symbol == instance.symbol && before.name == instance.name) instance.born = before.born;
    }
    track.keys.push_back({first, std::move(instance)});
    track.keys.push_back({end});
}

/// Reads the symbols of one `Animation.json` into a movie.
class SymbolReader {
public:
    SymbolReader(timeline::Movie& movie, Sprites sprites) : movie_(&movie), sprites_(std::move(sprites)) {}

    void readAll(const std::vector<const Json*>& definitions) {
        for (const Json* definition : definitions) symbols_.emplace(textOf(*definition, symbolNameKey), add({}));
        for (std::size_t i = 0; i < definitions.size(); ++i) {
            Symbol symbol = readSymbol(*definitions[i]);
            movie_->symbols[i] = std::move(symbol);
        }
    }

    /// What the file holds and an asset cannot.
    [[nodiscard]] const std::set<std::string>& skipped() const noexcept { return skipped_; }

private:
    SymbolId add(Symbol symbol) {
        movie_->symbols.push_back(std::move(symbol));
        return SymbolId{movie_->symbols.size() - 1};
    }

    Symbol readSymbol(const Json& definition) {
        Symbol symbol{.name = std::string{textOf(definition, symbolNameKey)}};
        const std::span<const Json> layers = listOf(require(definition, {"TIMELINE", "TL"}), {"LAYERS", "L"});
        std::size_t unmasked = 0;
        for (std::size_t i = layers.size(); i-- > 0;) {  // The top layer comes first.
            const Json& layer = layers[i];
            std::vector<Track> tracks = readLayer(layer, symbol);
            if (spells(textOf(layer, {"Layer_type", "LT"}), {"Clipper", "Clp"})) {
                addMask(layer, std::move(tracks), unmasked, symbol);
            } else {
                for (Track& track : tracks) {
                    // The depth below each track is left free for a mask.
                    track.depth = 2 * static_cast<int>(symbol.tracks.size()) + 1;
                    symbol.tracks.push_back(std::move(track));
                }
            }
            if (textOf(layer, {"Clipped_by", "Clpb"}).empty()) unmasked = symbol.tracks.size();
        }
        for (Track& track : symbol.tracks)
            if (track.keys.back().frame == symbol.frameCount) track.keys.pop_back();
        std::ranges::stable_sort(symbol.labels, {}, &timeline::Label::frame);
        return symbol;
    }

    /// Makes the layer one part, and puts that beneath the tracks from `firstMasked` up, where a SWF keeps its masks.
    void addMask(const Json& layer, std::vector<Track> tracks, std::size_t firstMasked, Symbol& symbol) {
        if (tracks.empty() || firstMasked == symbol.tracks.size()) return;
        Track mask{symbol.tracks[firstMasked].depth - 1, nameOf(layer), tracks.front().keys};
        const SymbolId content = add({symbol.name, false, symbol.frameCount, std::move(tracks)});
        for (auto& [frame, instance] : mask.keys) {
            if (!instance) continue;
            instance = Instance{.symbol = content,
                                .masksUpTo = symbol.tracks.back().depth,
                                .playback = Playback::Loop,
                                .firstFrame = frame};
        }
        symbol.tracks.insert(symbol.tracks.begin() + static_cast<std::ptrdiff_t>(firstMasked), std::move(mask));
    }

    static std::string nameOf(const Json& layer) {
        const std::string_view name = trim(textOf(layer, {"Layer_name", "LN"}));
        return std::string{name.empty() ? "layer" : name};
    }

    /// A track for each element that the layer's keyframes stack. Adds its labels and its length to `symbol`.
    std::vector<Track> readLayer(const Json& layer, Symbol& symbol) {
        std::vector<Track> tracks;
        int end = 0;
        for (const Json& keyframe : listOf(layer, {"Frames", "FR"})) {
            const int first = countOr(keyframe, {"index", "I"}, end);
            if (first < end) throw keyframe.error("a keyframe starts before the last one has ended");
            end = first + std::max(countOr(keyframe, {"duration", "DU"}, 1), 1);
            checkLimit(end, maxCount, "frames");
            if (const auto label = textOf(keyframe, nameKey); !label.empty()) symbol.labels.push_back({first, label});
            if (find(keyframe, {"color", "C"}) != nullptr || find(keyframe, {"filters", "F"}) != nullptr)
                skipped_.insert("an effect on a whole layer");

            const std::span<const Json> elements = listOf(keyframe, {"elements", "E"});
            checkLimit(elements.size(), maxCount, "parts in one frame");
            for (std::size_t i = 0; i < elements.size(); ++i) {
                if (i == tracks.size()) tracks.push_back({static_cast<int>(i), nameOf(layer)});
                addSpan(tracks[i], readElement(elements[i]), first, end);
            }
        }
        symbol.frameCount = std::max(symbol.frameCount, end);
        return tracks;
    }

    Instance readElement(const Json& element) {
        if (const Json* sprite = find(element, {"ATLAS_SPRITE_instance", "ASI"})) return readSprite(*sprite);
        const Json& json = require(element, {"SYMBOL_Instance", "SI"});
        Instance instance{.symbol = symbolOf(json),
                          .name = textOf(json, {"Instance_Name", "IN"}),
                          .placement = {matrixOf(json)},
                          .playback = playbackOf(json),
                          .firstFrame = countOr(json, {"firstFrame", "FF"}, 0)};
        if (instance.name == "InstName") instance.name = {};  // What Animate 2018 calls every graphic symbol.
        readEffects(json, instance, skipped_);
        return instance;
    }

    [[nodiscard]] Instance readSprite(const Json& json) const {
        const std::string& name = require(json, nameKey).string();
        const auto found = sprites_.find(name);
        if (found == sprites_.end())
            throw json.error(concat("no spritemap has the sprite ", quote(name)),
                             "The files are probably from different exports. Export the texture atlas again.");
        return {.drawing = found->second, .placement = {matrixOf(json)}};
    }

    SymbolId symbolOf(const Json& instance) {
        const std::string& name = require(instance, symbolNameKey).string();
        // Animate 2018 leaves a symbol that is one sprite out of the dictionary, and repeats it in each instance.
        if (const Json* bitmap = find(instance, {"bitmap", "BM"}))
            return add({name, false, 1, {{0, "image", {{0, readSprite(*bitmap)}}}}});
        const auto found = symbols_.find(name);
        if (found == symbols_.end()) throw instance.error(concat("the dictionary has no symbol ", quote(name)));
        return found->second;
    }

    timeline::Movie* movie_;
    Sprites sprites_;
    std::map<std::string_view, SymbolId> symbols_;
    std::set<std::string> skipped_;
};

}  // namespace
}  // namespace animate

bool isAnimateAtlas(const Json& json) {
    return json.find("ANIMATION") != nullptr || json.find("AN") != nullptr || json.find("ATLAS") != nullptr;
}

Document readAnimateAtlas(const Json& json, const std::filesystem::path& path, ReadContext& context) {
    using namespace animate;
    if (json.find("ATLAS") != nullptr) throw Error("this is only a spritemap", "Give the Animation.json beside it.");

    timeline::Movie movie;
    if (const Json* metadata = find(json, {"metadata", "MD"}))
        movie.frameRate = numberOr(*metadata, {"framerate", "FRT"}, static_cast<float>(movie.frameRate));

    std::vector<const Json*> definitions;
    if (const Json* dictionary = find(json, {"SYMBOL_DICTIONARY", "SD"}))
        for (const Json& symbol : listOf(*dictionary, {"Symbols", "S"})) definitions.push_back(&symbol);
    movie.root = SymbolId{definitions.size()};
    definitions.push_back(&require(json, {"ANIMATION", "AN"}));

    SymbolReader reader{movie, readSpritemaps(path.parent_path(), movie, context)};
    reader.readAll(definitions);
    for (const std::string& what : reader.skipped())
        context.warn({concat(what, " is skipped. Convert what it applies to into a bitmap.")});
    return timeline::unroll(movie, context);
}

}  // namespace celdye::detail
