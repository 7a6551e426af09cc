#include "importer/base/image/cuts.hpp"
#include "importer/read/document/named_sheet.hpp"
#include "importer/read/document/readers.hpp"
#include "importer/read/sheets/frame_name.hpp"
#include "importer/read/sheets/grid.hpp"
#include "importer/read/sheets/plain_image.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <set>
#include <unordered_map>

namespace celdye::detail {
namespace {

/// One frame of an atlas.
struct AtlasSprite {
    std::string_view name;
    Rect area;  ///< What it covers on its sheet.
    bool rotated = false;
    Point trim{};   ///< Of its pixels, from the corner of the untrimmed frame.
    Size size{};    ///< Untrimmed.
    Point pivot{};  ///< From that corner too.
    bool hasPivot = false;
    Time duration = defaultFrameDuration;
    Cel cel{};

    [[nodiscard]] Rect aboutPivot() const noexcept { return {-pivot.x, -pivot.y, size.width, size.height}; }
};

/// A clip, as places in the list of sprites.
struct AtlasClip {
    std::string_view name;
    std::vector<std::size_t> sprites{};
};

std::string_view metaText(const Json& json, std::string_view key) {
    const Json* meta = json.find("meta");
    const Json* text = meta != nullptr ? meta->find(key) : nullptr;
    return text != nullptr && text->isString() ? std::string_view{text->string()} : std::string_view{};
}

std::string_view listedName(const Json& frame) {
    const Json* name = frame.find("filename");
    return name != nullptr && !name->isNull() ? std::string_view{name->string()} : std::string_view{};
}

Point atlasPoint(const Json& json) {
    return {json["x"].integer(-maxCoordinate, maxCoordinate), json["y"].integer(-maxCoordinate, maxCoordinate)};
}

Size atlasSize(const Json& json) { return {json["w"].integer(0, maxCoordinate), json["h"].integer(0, maxCoordinate)}; }

/// A pivot is a fraction of the untrimmed frame.
int pivotPixels(const Json& fraction, int side) {
    const double pixels = std::round(fraction.number() * side);
    if (std::abs(pixels) > maxCanvasSide) throw fraction.error("a pivot must be a fraction of the frame, such as 0.5");
    return static_cast<int>(pixels);
}

AtlasSprite parseAtlasSprite(std::string_view name, const Json& json) {
    const Point corner = atlasPoint(json["frame"]);
    const Size upright = atlasSize(json["frame"]);  // Even where it lies turned clockwise.
    AtlasSprite sprite{name, {corner.x, corner.y, upright.width, upright.height}};
    if (const Json* rotated = json.find("rotated")) sprite.rotated = rotated->boolean();
    if (sprite.rotated) std::swap(sprite.area.width, sprite.area.height);
    if (const Json* trim = json.find("spriteSourceSize")) sprite.trim = atlasPoint(*trim);
    const Json* untrimmed = json.find("sourceSize");
    sprite.size = untrimmed != nullptr ? atlasSize(*untrimmed) : upright;
    checkCanvas(sprite.size);

    const Json* pivot = json.find("pivot");
    if (pivot == nullptr) pivot = json.find("anchor");
    sprite.hasPivot = pivot != nullptr;
    sprite.pivot = sprite.hasPivot ? Point{pivotPixels((*pivot)["x"], sprite.size.width),
                                           pivotPixels((*pivot)["y"], sprite.size.height)}
                                   : Point{sprite.size.width / 2, sprite.size.height};
    if (const Json* duration = json.find("duration"))
        sprite.duration = std::chrono::milliseconds{duration->integer(0, UINT16_MAX)};
    return sprite;
}

Cel cutAtlasSprite(const PlainImage& sheet, const AtlasSprite& sprite, Document& document) {
    Cel cel = sheet.cut(sprite.area, document);
    if (!cel.image || !sprite.rotated) return cel;
    Image& image = document.images.back();
    cel.offset = {cel.offset.y, sprite.area.width - cel.offset.x - image.size.width};
    image = turnImageLeft(image);
    return cel;
}

/// Gathers the sprites of an atlas's sheets, and the animations that it lists.
class AtlasReader {
public:
    AtlasReader(const std::filesystem::path& path, ReadContext& context)
        : path_(path), context_(context), document_(oneLayerDocument(toUtf8(path.stem()))) {}

    Document read(const Json& json) && {
        addFile(json);
        addRelatedFiles(json);
        if (sprites_.empty()) throw json.error("the atlas has no frames", "Pack it again.");

        std::vector<AtlasClip> clips = listedClips();
        const bool fromAnimate = metaText(json, "app").starts_with("Adobe");
        addClipsByName(clips, fromAnimate ? animateDigits : std::string_view::npos);
        layOut(clips);
        return std::move(document_);
    }

private:
    void addFile(const Json& json) {
        if (const Json* textures = json.find("textures"))
            for (const Json& texture : textures->array()) addSheet(texture["image"].string(), texture);
        else
            addSheet(metaText(json, "image"), json);
        if (const Json* animations = json.find("animations"))
            for (const Json::Member& animation : animations->object()) animations_.push_back(&animation);
    }

    /// Pixi's form has a JSON for each sheet, and its animations name the frames of any.
    void addRelatedFiles(const Json& json) {
        const Json* meta = json.find("meta");
        const Json* related = meta != nullptr ? meta->find("related_multi_packs") : nullptr;
        if (related == nullptr) return;
        std::set seen{path_.lexically_normal()};
        for (const Json& name : related->array()) {
            const auto file = context_.find(path_.parent_path(), name.string());
            if (!file) throw name.error(quote(name.string()) + " is missing", "Keep the atlas's files together.");
            if (!seen.insert(file->lexically_normal()).second) continue;
            const Bytes bytes = context_.read(*file);
            naming(toUtf8(file->filename()), [&] { addFile(related_.emplace_back(parseJson(asText(bytes)))); });
        }
    }

    void addSheet(std::string_view image, const Json& json) {
        const std::size_t first = sprites_.size();
        const Json& frames = json["frames"];
        checkLimit(first + (frames.isObject() ? frames.object().size() : frames.array().size()), maxCount, "frames");
        if (frames.isObject()) {
            for (const Json::Member& member : frames.object())
                sprites_.push_back(parseAtlasSprite(member.key, member.value));
        } else {
            for (const Json& frame : frames.array()) sprites_.push_back(parseAtlasSprite(listedName(frame), frame));
        }
        const Json* meta = json.find("meta");
        cutSprites(std::span{sprites_}.subspan(first), readNamedSheet(image, path_, context_),
                   (meta != nullptr ? *meta : json).find("size"));
    }

    void cutSprites(std::span<AtlasSprite> sprites, const NamedSheet& file, const Json* statedSize) {
        PlainImage sheet = naming(file.name, [&] { return PlainImage{file.bytes, {}, document_, context_}; });
        sheet.readMaps(file.path, context_);
        const Size size = sheet.size();
        if (statedSize != nullptr && atlasSize(*statedSize) != size)
            context_.warn(
                {fmt::format("{} is {}x{}, but the JSON was made for {}x{}. {}", file.name, size.width, size.height,
                             atlasSize(*statedSize).width, atlasSize(*statedSize).height, exportBothAgain)});
        std::vector<Rect> areas;
        for (const AtlasSprite& sprite : sprites) {
            const Rect area = sprite.area;
            if (area.x < 0 || area.y < 0 || area.right() > size.width || area.bottom() > size.height)
                throw Error(fmt::format("frame {} lies outside {} ({}x{})", quote(sprite.name), file.name, size.width,
                                        size.height),
                            exportBothAgain);
            areas.push_back(area);
        }
        // The sheet is reserved already, and only areas that overlap can come to more.
        const std::uint64_t cutBytes = bytesOfCuts(distinctAreas(std::move(areas)), size);
        context_.reservePixels(cutBytes - std::min(cutBytes, imagePixelBytes(file.bytes)));

        std::map<std::tuple<int, int, int, int, bool>, Cel> cuts;  // Frames that are alike share an area.
        for (AtlasSprite& sprite : sprites) {
            const Rect area = sprite.area;
            const auto [cut, isNew] = cuts.try_emplace({area.x, area.y, area.width, area.height, sprite.rotated});
            if (isNew) cut->second = cutAtlasSprite(sheet, sprite, document_);
            sprite.cel = cut->second;
        }
    }

    [[nodiscard]] std::vector<AtlasClip> listedClips() const {
        if (animations_.empty()) return {};
        std::unordered_map<std::string_view, std::size_t> byName;
        for (std::size_t i = 0; i < sprites_.size(); ++i) byName.try_emplace(sprites_[i].name, i);
        std::vector<AtlasClip> clips;
        std::set<std::string_view> seen;  // Each file of a set may repeat the list.
        for (const Json::Member* animation : animations_) {
            if (animation->value.array().empty() || !seen.insert(animation->key).second) continue;
            AtlasClip& clip = clips.emplace_back(AtlasClip{animation->key});
            for (const Json& name : animation->value.array()) {
                const auto sprite = byName.find(name.string());
                if (sprite == byName.end())
                    throw name.error(concat("clip ", quote(clip.name), ": there is no frame ", quote(name.string())));
                clip.sprites.push_back(sprite->second);
            }
        }
        return clips;
    }

    /// Sprites that no listed clip plays make a clip of each name, in the order of their numbers.
    void addClipsByName(std::vector<AtlasClip>& clips, std::size_t mostDigits) const {
        const std::size_t listed = clips.size();
        std::vector<bool> played(sprites_.size());
        std::unordered_map<std::string_view, std::size_t> places;
        for (std::size_t i = 0; i < listed; ++i) {
            places[clips[i].name] = i;
            for (const std::size_t sprite : clips[i].sprites) played[sprite] = true;
        }
        std::vector<FrameNumber> numbers(sprites_.size());
        for (std::size_t sprite = 0; sprite < sprites_.size(); ++sprite) {
            if (played[sprite]) continue;
            const FrameName name = splitFrameName(sprites_[sprite].name, mostDigits);
            numbers[sprite] = name.number();
            const auto [place, isNew] = places.try_emplace(name.clip(), clips.size());
            if (isNew) clips.push_back({name.clip()});
            if (place->second >= listed) clips[place->second].sprites.push_back(sprite);
        }

        const auto numberOf = [&](std::size_t sprite) { return numbers[sprite]; };
        const auto clash = [&](std::size_t a, std::size_t b) {
            return numbers[a] == numbers[b] && !sprites_[a].name.empty();
        };
        for (AtlasClip& clip : std::span{clips}.subspan(listed)) {
            std::ranges::stable_sort(clip.sprites, {}, numberOf);
            const auto twin = std::ranges::adjacent_find(clip.sprites, clash);
            if (twin == clip.sprites.end()) continue;
            const std::string_view number = numbers[*twin].digits();
            throw Error(concat(quote(sprites_[twin[0]].name), " and ", quote(sprites_[twin[1]].name),
                               " are both frame ", number.empty() ? "0" : number, " of clip ", quote(clip.name)),
                        "Rename one, and pack the atlas again.");
        }
    }

    /// Puts every sprite's pivot on one point, of a canvas that just holds them all.
    void layOut(std::span<const AtlasClip> clips) {
        Rect all;
        for (const AtlasSprite& sprite : sprites_) all = unite(all, sprite.aboutPivot());
        checkCanvas({all.width, all.height});
        document_.canvas = {0, 0, all.width, all.height};
        if (std::ranges::any_of(sprites_, &AtlasSprite::hasPivot)) document_.statedPivot = {-all.x, -all.y};

        for (const AtlasClip& listed : clips) {
            checkLimit(document_.frames.size() + listed.sprites.size(), maxCount, "frames");
            Clip& clip = document_.clips.emplace_back(Clip{.name = std::string{listed.name}});
            for (const std::size_t index : listed.sprites) {
                const AtlasSprite& sprite = sprites_[index];
                const Point corner{-sprite.pivot.x - all.x, -sprite.pivot.y - all.y};
                clip.canvas = unite(clip.canvas, Rect{corner.x, corner.y, sprite.size.width, sprite.size.height});
                clip.frames.push_back(static_cast<int>(document_.frames.size()));
                Frame& frame = document_.frames.emplace_back(Frame{.duration = sprite.duration});
                if (!sprite.cel.image) continue;
                Cel& cel = frame.cels.emplace_back(sprite.cel);
                cel.offset = {cel.offset.x + sprite.trim.x + corner.x, cel.offset.y + sprite.trim.y + corner.y};
            }
        }
    }

    const std::filesystem::path& path_;
    ReadContext& context_;
    Document document_;
    std::deque<Json> related_;
    std::vector<AtlasSprite> sprites_;
    std::vector<const Json::Member*> animations_;
};

}  // namespace

bool isPackedAtlas(const Json& json) {
    if (json.find("textures") != nullptr) return true;
    const Json* frames = json.find("frames");
    const std::string app = lowerCase(metaText(json, "app"));
    if (frames == nullptr || app.find("aseprite") != std::string::npos || app.find("libresprite") != std::string::npos)
        return false;
    // Other editors, and scripts, write Aseprite's form under another name or none.
    if (const Json* meta = json.find("meta"))
        for (const std::string_view key : {"frameTags", "layers", "slices"})
            if (const Json* list = meta->find(key); list != nullptr && list->isArray() && !list->array().empty())
                return false;
    if (!app.empty() || json.find("animations") != nullptr) return true;
    const auto isAseprites = [](const Json& frame, std::string_view name) {
        return frame.find("duration") != nullptr || name.ends_with(".aseprite") || name.ends_with(".ase");
    };
    if (frames->isObject())
        return std::ranges::none_of(frames->object(), [&](const auto& it) { return isAseprites(it.value, it.key); });
    return std::ranges::none_of(frames->array(), [&](const Json& it) { return isAseprites(it, listedName(it)); });
}

Document readPackedAtlas(const Json& json, const std::filesystem::path& path, ReadContext& context) {
    return AtlasReader{path, context}.read(json);
}

}  // namespace celdye::detail
