// The text of a saved character, which docs/saving.md describes.
#include <celdye/character.hpp>

#include "runtime/animation/cycle.hpp"
#include "runtime/animation/facing.hpp"
#include "runtime/animation/fixed_point.hpp"
#include "runtime/animation/layer_mask.hpp"
#include "runtime/animation/tracks.hpp"
#include "runtime/animation/weight.hpp"
#include "runtime/support/crc32.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <iomanip>
#include <limits>
#include <sstream>

namespace celdye {
namespace detail {
namespace {

constexpr std::string_view characterHeading = "celdye character ";
constexpr int savedCharacterVersion = 1;
constexpr std::string_view checkKeyword = "\ncheck ";
constexpr std::size_t mostSavedTracks = 1024;
constexpr std::int64_t aYear = Time{std::chrono::years{1}}.count();
/// 36,000 years, which is well short of the age at which a track's clock stops.
constexpr std::int64_t oldestTrack = std::numeric_limits<std::int64_t>::max() / 8;
constexpr std::int64_t fastest = std::int64_t{256} * fixedOne;

Error damagedSave(std::string_view detail) {
    return Error(concat("this saved character is damaged: ", detail), "Load an earlier save, or ask for it again.");
}

/// Passes each of a track's numbers through `field(name, value, least, most)`, so that one list both writes and reads.
template <typename Field>
void passNumbers(Track& track, Field field) {
    const auto pass = [&]<typename T>(std::string_view name, T& value, auto least, auto most) {
        value = static_cast<T>(field(name, static_cast<std::int64_t>(value), static_cast<std::int64_t>(least),
                                     static_cast<std::int64_t>(most)));
    };
    const auto flag = [&](std::string_view name, bool value) { return field(name, value ? 1 : 0, 0, 1) != 0; };

    pass("stage", track.stage, Track::Stage::Spent, Track::Stage::Finished);
    pass("position", track.position, -oldestTrack, oldestTrack);
    pass("fraction", track.fraction, 0, UINT16_MAX);
    pass("age", track.age, 0, oldestTrack);
    if (hasEnded(track)) pass("endedAt", track.endedAt, -oldestTrack, track.age);
    pass("order", track.order, 0, UINT16_MAX);
    pass("priority", track.priority, INT16_MIN, INT16_MAX);
    pass("weight", track.weight, 0, fixedOne);
    pass("weightFrom", track.weightFrom, 0, fixedOne);
    pass("fadeStart", track.fadeStart, 0, track.age);
    pass("fadeLength", track.fadeLength, 0, aYear);
    pass("mode", track.mode, 0, MixMode::Offset);
    pass("speed", track.speed, -fastest, fastest);
    pass("wrap", track.wrap, 0, Wrap::PingPong);
    pass("start", track.start, 0, aYear);
    pass("stop", track.stop, -1, aYear);
    pass("beginAt", track.beginAt, -1, aYear);
    pass("holdBefore", track.holdBefore, 0, aYear);
    pass("holdAfter", track.holdAfter, 0, aYear);
    pass("fadeIn", track.fadeIn, 0, aYear);
    pass("fadeOut", track.fadeOut, 0, aYear);
    pass("cueBefore", track.cueBefore, 0, aYear);
    track.fadeOthers = flag("fadeOthers", track.fadeOthers);
    track.holdLastFrame = flag("holdLastFrame", track.holdLastFrame);
    track.interpolate = flag("interpolate", track.interpolate);
    track.paused = flag("paused", track.paused);
    track.turns = flag("turns", track.turns);
    track.leaving = flag("leaving", track.leaving);
    track.muted = flag("muted", track.muted);
    track.placeholder = flag("placeholder", track.placeholder);
    track.silentStart = flag("silentStart", track.silentStart);
    track.askedAgain = flag("askedAgain", track.askedAgain);
}

/// A tweak's numbers are saved as their bits, which no library or locale can round.
template <typename AnyTweak>
auto floatsOf(AnyTweak& tweak) {
    return std::array{&tweak.offset.x, &tweak.offset.y, &tweak.angle,   &tweak.scale.x,
                      &tweak.scale.y,  &tweak.origin.x, &tweak.origin.y};
}

std::string inQuotes(std::string_view name) { return (std::ostringstream{} << std::quoted(name)).str(); }

std::string trackStatement(const Asset& asset, Track track) {
    std::string text = concat("track ", inQuotes(*track.channel), " ", inQuotes(asset.clip(track.clip).name));
    if (track.cue != nullptr) text += " cue " + inQuotes(*track.cue);
    if (track.mask != nullptr)
        for (const LayerId layer : track.mask->named) text += " layer " + inQuotes(asset.layer(layer).path);
    passNumbers(track, [&](std::string_view name, std::int64_t value, std::int64_t, std::int64_t) {
        if (value != 0) text += concat(" ", name, " ", value);
        return value;
    });
    return text + '\n';
}

/// Line ends may change on the way, so the sum leaves out carriage returns.
std::string checkOf(std::string_view text) {
    std::string bare{text};
    std::erase(bare, '\r');
    return std::to_string(crc32(asBytes(bare)));
}

/// What follows the heading, once the text has proved whole.
std::string_view checkedStatements(std::string_view text) {
    if (constexpr std::string_view mark = "\xEF\xBB\xBF"; text.starts_with(mark)) text.remove_prefix(mark.size());
    text = trim(text);
    int version = 0;
    if (text.starts_with(characterHeading))
        std::from_chars(text.data() + characterHeading.size(), text.data() + text.size(), version);
    if (version < 1)
        throw Error("this text is not a saved character",
                    "It must start with \"celdye character\", as Character::save writes it.");
    if (version > savedCharacterVersion)
        throw Error(concat("this saved character has version ", version, ", and this celdye reads up to ",
                           savedCharacterVersion),
                    "Update celdye.");
    const std::size_t end = text.rfind(checkKeyword);
    if (end == std::string_view::npos) throw damagedSave("it is cut short");
    if (text.substr(end + checkKeyword.size()) != checkOf(text.substr(0, end)))
        throw damagedSave("its checksum is wrong");
    return text.substr(0, end).substr(text.find('\n'));
}

}  // namespace

/// Takes words off the front of a text.
class SavedWords {
public:
    explicit SavedWords(std::string_view text) noexcept : rest_(text) {}

    [[nodiscard]] std::string_view rest() const noexcept { return rest_; }

    /// Takes the next word if it is this one.
    bool take(std::string_view keyword) {
        SavedWords after = *this;
        if (after.word() != keyword) return false;
        *this = after;
        return true;
    }

    std::string name() {
        rest_ = trim(rest_);
        std::string name;
        for (std::size_t i = 1; i < rest_.size() && rest_.front() == '"'; ++i) {
            if (rest_[i] == '"') {
                rest_.remove_prefix(i + 1);
                return name;
            }
            if (rest_[i] == '\\' && i + 1 < rest_.size()) ++i;
            name += rest_[i];
        }
        throw damagedSave("a name is missing");
    }

    std::int64_t number(std::string_view what, std::int64_t least, std::int64_t most) {
        const std::string_view digits = word();
        std::int64_t value = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
        if (error != std::errc{} || end != digits.data() + digits.size() || value < least || value > most)
            throw damagedSave(concat(what, " is out of range"));
        return value;
    }

private:
    std::string_view word() {
        rest_ = trim(rest_);
        const std::string_view first = rest_.substr(0, rest_.find_first_of(" \t\r\n"));
        rest_.remove_prefix(first.size());
        return first;
    }

    std::string_view rest_;
};

class SavedCharacter {
public:
    static std::string write(const Character& character) {
        const Asset& asset = *character.asset();
        const Facing facing = character.facing_;
        std::string text = concat(characterHeading, savedCharacterVersion, "\n");
        text += concat("facing ", int{facing.heading}, " ", facing.left ? 1 : 0, " ", facing.up ? 1 : 0, "\n");
        text += concat("timeScale ", character.timeScale_, " ", character.timeFraction_, "\n");
        if (character.flashLeft_ > 0)
            text += concat("flash ", inQuotes(toHex(character.flashColor_)), " ", character.flashLeft_, "\n");
        for (const auto& [layer, tweak] : character.tweaks_) {
            text += layer ? "tweak " + inQuotes(asset.layer(layer).path) : "tweak body";
            for (const float* number : floatsOf(tweak)) text += concat(" ", std::bit_cast<std::uint32_t>(*number));
            text += concat(" ", inQuotes(toHex(tweak.tint)), "\n");
        }
        checkLimit(Tracks::count(character), mostSavedTracks, "playing and queued clips in a saved character");
        Tracks::forEach(static_cast<const Animator&>(character), [&](const Track& track) {
            if (track.stage != Track::Stage::Free) text += trackStatement(asset, track);
        });
        text += trim(character.look().save());
        return concat(text, checkKeyword, checkOf(text), "\n");
    }

    /// Makes `character` the saved one, on `asset`, or throws and leaves it as it was.
    static Warnings read(Character& character, const AssetPtr& asset, std::string_view text) {
        SavedCharacter saved{asset, checkedStatements(text)};
        saved.readAll();
        saved.character_.setLook(saved.character_.look().graded(character.look().grade()));
        character = std::move(saved.character_);
        return std::move(saved.warnings_);
    }

private:
    SavedCharacter(const AssetPtr& asset, std::string_view statements)
        : character_(asset), asset_(*asset), words_(statements), placeholder_(character_.main_) {
        character_.main_.stage = Track::Stage::Free;
    }

    void readAll() {
        if (!words_.take("facing")) throw damagedSave("its facing is missing");
        Facing& facing = character_.facing_;
        facing.heading = static_cast<std::uint8_t>(words_.number("the facing", 0, headingCount - 1));
        facing.left = words_.number("the facing", 0, 1) != 0;
        facing.up = words_.number("the facing", 0, 1) != 0;

        if (!words_.take("timeScale")) throw damagedSave("its time scale is missing");
        character_.timeScale_ = static_cast<std::int32_t>(words_.number("the time scale", 0, fastest));
        character_.timeFraction_ = static_cast<std::uint16_t>(words_.number("the time scale", 0, UINT16_MAX));

        if (words_.take("flash")) {
            const Color color = parseColor(words_.name());
            character_.flash(color, Time{words_.number("the flash", 1, INT32_MAX)});
        }
        while (words_.take("tweak")) readTweak();
        for (std::size_t count = 1; words_.take("track"); ++count) {
            checkLimit(count, mostSavedTracks, "playing and queued clips in a saved character");
            readTrack();
        }
        character_.setLook(Look::restore(character_.asset(), words_.rest(), warnings_));
    }

    LayerId readLayer() {
        const std::string path = words_.name();
        const LayerId layer = asset_.findLayer(path);
        if (!layer) warnings_.push_back({.message = "the layer " + quote(path) + " is gone", .layer = path});
        return layer;
    }

    void readTweak() {
        const bool wholeBody = words_.take("body");
        const LayerId layer = wholeBody ? LayerId{} : readLayer();
        Tweak tweak;
        for (float* number : floatsOf(tweak))
            *number = std::bit_cast<float>(static_cast<std::uint32_t>(words_.number("a tweak", 0, UINT32_MAX)));
        tweak.tint = parseColor(words_.name());
        if (wholeBody) character_.tweak(tweak);
        if (layer) character_.tweak(layer, tweak);
    }

    void readTrack() {
        const std::string channel = words_.name();
        const std::string clip = words_.name();
        const std::string cue = words_.take("cue") ? words_.name() : "";
        LayerList layers;
        bool masked = false;
        for (; words_.take("layer"); masked = true)
            if (const LayerId layer = readLayer()) layers.push_back(layer);
        Track track;
        passNumbers(track, [this](std::string_view name, std::int64_t, std::int64_t least, std::int64_t most) {
            if (words_.take(name)) return words_.number(name, least, most);
            if (least > 0) throw damagedSave(concat(name, " is missing"));
            return std::int64_t{0};
        });
        if ((track.leaving && !isPlaying(track)) ||
            (holdsChannel(track) && Tracks::lastOn(character_, channel) != nullptr))
            throw damagedSave("the channel " + quote(channel) + " makes no sense");

        track.clip = asset_.findClip(clip);
        if (!track.clip && clip.empty()) track.clip = asset_.timeline();
        if (!track.clip && !track.placeholder)
            warnings_.push_back({.message = "the clip " + quote(clip) + " is gone", .clip = clip});
        const bool onMain = holdsChannel(track) && channel == mainChannel;
        if (!track.clip || (masked && layers.empty())) {
            if (onMain) fallBackOnMain();
            return;
        }
        track.channel = &intern(channel);
        track.cue = cue.empty() ? nullptr : &intern(cue);
        track.mask = layerMaskFor(asset_, layers);
        track.plain = isPlain(track);
        settle(track, Cycle{asset_.data(), track});
        (onMain ? character_.main_ : character_.others_.emplace_back()) = track;
    }

    void fallBackOnMain() {
        Track& track = character_.main_ = placeholder_;
        if (const ClipFamily* family = asset_.data().families.of(track.clip))
            track.clip = clipFacing(*family, character_.facing_);
        settle(track, Cycle{asset_.data(), track});
    }

    Character character_;
    const Asset& asset_;
    SavedWords words_;
    Track placeholder_;
    Warnings warnings_;
};

}  // namespace detail

std::string Character::save() const { return detail::SavedCharacter::write(*this); }

Warnings Character::restore(std::string_view text) { return detail::SavedCharacter::read(*this, asset(), text); }

Warnings Character::rebind(const AssetPtr& asset) { return detail::SavedCharacter::read(*this, asset, save()); }

}  // namespace celdye
