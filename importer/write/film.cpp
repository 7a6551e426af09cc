#include <celdye/film.hpp>

#include <celdye/picture_file.hpp>
#include <celdye/render.hpp>

#include "importer/base/files/folders.hpp"
#include "importer/base/image/animation.hpp"
#include "importer/base/image/gif.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/base/image/lettering.hpp"
#include "importer/write/sheet.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace celdye {
namespace detail {
namespace {

using Camera = decltype(FilmOptions::camera);

/// One entry of a contact sheet.
struct Variation {
    std::string name;
    Look look;
};

std::vector<Variation> variationsOf(const Look& base, std::string_view subject) {
    const Asset& asset = *base.asset();
    std::vector<Variation> looks;
    if (std::ranges::count(asset.slots(), subject, &Slot::name) != 0) {
        for (const Item& item : asset.slot(subject).items)
            looks.push_back({item.name, base.wearing(subject, item.name)});
        return looks;
    }

    if (constexpr std::string_view prefix = "ramp:"; subject.starts_with(prefix)) subject.remove_prefix(prefix.size());
    auto ramp = std::ranges::find(asset.ramps(), subject, &Ramp::name);
    if (ramp == asset.ramps().end()) ramp = std::ranges::find(asset.ramps(), split(subject, '.').back(), &Ramp::name);
    if (ramp == asset.ramps().end()) {
        std::vector<std::string_view> names;
        for (const Slot& slot : asset.slots()) names.emplace_back(slot.name);
        for (const Ramp& known : asset.ramps()) names.emplace_back(known.name);
        throw unknownName("slot or ramp", subject, names);
    }
    if (ramp->swatches.empty())
        throw Error(concat("the ramp ", quote(ramp->name), " has no swatches"), "Add some to the wardrobe.");
    for (const Swatch& swatch : ramp->swatches) looks.push_back({swatch.name, base.dyed(subject, swatch.name)});
    return looks;
}

/// Each variation's name on a dark plate. The plates are of one size, at least `least`.
std::vector<Picture> drawLabels(std::span<const Variation> variations, Size least) {
    constexpr int padding = 2;
    constexpr Color plateColor{32, 32, 40};
    std::vector<Picture> labels;
    Size size = least;
    for (const Variation& variation : variations) {
        const Picture& letters = labels.emplace_back(drawLettering(variation.name));
        size = {std::max(size.width, letters.width() + 2 * padding), std::max(size.height, letters.height() + padding)};
    }
    for (Picture& label : labels) {
        std::ranges::replace(label.pixels(), transparent, plateColor);
        Picture plate{size, plateColor};
        plate.paste(label, {(size.width - label.width()) / 2, (size.height - label.height() + 1) / 2});
        label = std::move(plate);
    }
    return labels;
}

/// Draws the character in each variation, over its label, in a grid that is about square.
Camera contactCamera(Camera camera, std::vector<Variation> variations) {
    return [camera = std::move(camera), variations = std::move(variations)](Character character) {
        std::vector<Picture> cells;
        std::vector<Picture> labels;
        for (const Variation& variation : variations) {
            character.setLook(variation.look);
            const Picture shot = camera(character);
            if (labels.empty()) labels = drawLabels(variations, {shot.width(), 0});
            const Picture& label = labels[cells.size()];
            Picture& cell = cells.emplace_back(Size{label.width(), shot.height() + label.height()});
            cell.paste(shot, {(cell.width() - shot.width()) / 2, 0});
            cell.paste(label, {0, shot.height()});
        }
        return layOutGrid(cells, squareColumns(cells.size()));
    };
}

/// The time between the moments at which any channel changes. It runs until each has played through, and then to the
/// end of an endless main clip's cycle.
std::vector<Time> stepsOfEveryChange(const Character& character) {
    const Asset& asset = *character.asset();
    const auto lengthOf = [&](ClipId clip) { return asset.duration(clip) * std::max(asset.clip(clip).repeat, 1); };
    Time length{};
    for (const std::string_view channel : character.channels())
        length = std::max(length, lengthOf(character.clip(channel)));
    if (const Time cycle = lengthOf(character.clip()); asset.clip(character.clip()).repeat == 0)
        length = (length + cycle - Time{1}) / cycle * cycle;

    std::set<Time> changes{length};
    for (const std::string_view channel : character.channels()) {
        const ClipId clip = character.clip(channel);
        const std::vector<Beat> beats = beatsOf(asset, clip);
        const Time until = asset.clip(clip).repeat == 0 ? length : lengthOf(clip);
        for (Time start{}; start < until; start += lengthOf(clip)) {
            for (const Beat& beat : beats) changes.insert(std::min(start + beat.start + beat.duration, length));
            checkLimit(changes.size(), maxCount, "frames");
        }
    }
    std::vector<Time> durations(changes.size());
    std::adjacent_difference(changes.begin(), changes.end(), durations.begin());
    return durations;
}

std::vector<TimedPicture> shootFrames(Character character, const Camera& camera, std::span<const Time> steps) {
    std::vector<TimedPicture> frames;
    for (const Time step : steps) {
        frames.push_back({camera(character), step});
        if (frames.front().picture.pixels().size_bytes() * steps.size() > ImportOptions{}.maxPixelBytes)
            throw Error(concat(steps.size(), " frames of this size are past the limit of 1 GiB of pixels"),
                        "Pick one clip or frame, or a smaller scale.");
        character.update(step);
    }
    return frames;
}

std::vector<TimedPicture> shoot(Character character, const Camera& camera, const FilmOptions& options, bool animated) {
    const std::vector<Beat> beats = beatsOf(*character.asset(), character.clip());
    if (options.frame && (*options.frame < 0 || std::cmp_greater_equal(*options.frame, beats.size())))
        throw Error(concat("no frame ", *options.frame, ": there are frames 0 to ", beats.size() - 1));

    std::vector<Time> steps;
    if (options.frame || options.time) {
        character.update(options.time ? *options.time : beats[*options.frame].start);
        steps = {character.asset()->frameDuration(character.frame())};
    } else if (animated && character.channels().size() > 1) {
        steps = stepsOfEveryChange(character);
    } else {
        std::ranges::transform(beats, std::back_inserter(steps), &Beat::duration);
    }
    return shootFrames(std::move(character), camera, steps);
}

Picture stripOf(std::span<const TimedPicture> frames) {
    const Size cell = frames.front().picture.size();
    Picture strip{{cell.width * static_cast<int>(frames.size()), cell.height}};
    for (std::size_t i = 0; i < frames.size(); ++i)
        strip.paste(frames[i].picture, {cell.width * static_cast<int>(i), 0});
    return strip;
}

/// A row for each variation: its label, and then its frames.
Picture contactRows(Character character, const Camera& camera, std::span<const Variation> variations,
                    const FilmOptions& options) {
    std::vector<Picture> rows;
    std::vector<Picture> labels;
    for (const Variation& variation : variations) {
        character.setLook(variation.look);
        const Picture strip = stripOf(shoot(character, camera, options, false));
        checkLimit(strip.pixels().size_bytes() * variations.size(), ImportOptions{}.maxPixelBytes, "bytes of pixels");
        if (labels.empty()) labels = drawLabels(variations, {0, strip.height()});
        const Picture& label = labels[rows.size()];
        Picture& row = rows.emplace_back(Size{label.width() + strip.width(), label.height()});
        row.paste(label, {0, 0});
        row.paste(strip, {label.width(), 0});
    }
    return layOutGrid(rows, 1);
}

}  // namespace
}  // namespace detail

std::vector<Beat> beatsOf(const Asset& asset, ClipId clip) {
    std::vector<Beat> beats;
    Time start{};
    for (int cycle = 0; cycle < std::max(asset.clip(clip).repeat, 1); ++cycle) {
        for (const int frame : asset.clip(clip).frames) {
            beats.push_back({frame, start, asset.frameDuration(frame)});
            start += beats.back().duration;
        }
    }
    return beats;
}

Warnings saveFilm(const Character& character, const std::filesystem::path& file, const FilmOptions& options) {
    using namespace detail;
    const std::string format = extensionOf(file);
    const bool animated = format == ".gif" || format == ".apng" || format == ".webp";
    if (!animated && format != ".png")
        throw Error("is not a kind of picture that celdye writes", "End the name in .png, .gif, .apng or .webp.")
            .in(toUtf8(file));

    const bool still = options.frame || options.time;
    Camera camera = options.camera ? options.camera : [](const Character& it) { return render(it); };
    if (options.contactSheet) {
        std::vector<Variation> variations = variationsOf(character.look(), *options.contactSheet);
        if (!still && !animated) {
            savePng(contactRows(character, camera, variations, options), file, options.replacing);
            return {};
        }
        camera = contactCamera(camera, std::move(variations));
    }
    const std::vector<TimedPicture> frames = shoot(character, camera, options, animated);
    const auto isOddSized = [&](const TimedPicture& it) { return it.picture.size() != frames[0].picture.size(); };
    if (animated && std::ranges::any_of(frames, isOddSized))
        throw Error("the frames of a film must all be of one size");

    Warnings warnings;
    const bool loops = !still && character.asset()->clip(character.clip()).repeat == 0;
    if (format == ".gif")
        writeOutput(file, encodeGif(frames, loops, warnings), {"a GIF", isGif}, options.replacing);
    else if (format == ".apng")
        writeOutput(file, encodeApng(frames, loops), {"a PNG", isPng}, options.replacing);
    else if (format == ".webp")
        writeOutput(file, encodeWebp(frames, loops), {"a WebP", isWebp}, options.replacing);
    else
        savePng(stripOf(frames), file, options.replacing);
    return warnings;
}

}  // namespace celdye
