#include "importer/preview/film.hpp"

#include <celdye/import.hpp>
#include <celdye/picture_file.hpp>

#include "importer/image/gif.hpp"
#include "importer/io/output_plan.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace celdye::detail {
namespace {

Picture stripOf(const Film& film) {
    const Size cell = film.frames.front().picture.size();
    Picture strip{{cell.width * static_cast<int>(film.frames.size()), cell.height}};
    for (std::size_t i = 0; i < film.frames.size(); ++i)
        strip.paste(film.frames[i].picture, {cell.width * static_cast<int>(i), 0});
    return strip;
}

Film shootFrames(Character character, const Camera& camera, std::span<const Time> durations) {
    Film film{{}, character.asset()->clip(character.clip()).repeat == 0};
    for (const Time duration : durations) {
        film.frames.push_back({camera(character), duration});
        if (film.frames.front().picture.pixels().size_bytes() * durations.size() > ImportOptions{}.maxPixelBytes)
            throw Error(fmt::format("{} frames of this size are past the limit of 1 GiB of pixels", durations.size()),
                        "Pick one clip or frame, or a smaller scale.");
        character.update(duration);
    }
    return film;
}

}  // namespace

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

Film shootFilm(Character character, const Camera& camera, std::optional<int> only) {
    const std::vector<Beat> beats = beatsOf(*character.asset(), character.clip());
    if (only) {
        if (*only < 0 || std::cmp_greater_equal(*only, beats.size()))
            throw Error(fmt::format("no frame {}: there are frames 0 to {}", *only, beats.size() - 1));
        return shootStill(std::move(character), camera, beats[*only].start);
    }

    std::vector<Time> durations(beats.size());
    std::ranges::transform(beats, durations.begin(), &Beat::duration);
    return shootFrames(std::move(character), camera, durations);
}

Film shootEveryChange(Character character, const Camera& camera) {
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
    return shootFrames(std::move(character), camera, durations);
}

Film shootStill(Character character, const Camera& camera, Time time) {
    character.update(time);
    return {{{camera(character), character.asset()->frameDuration(character.frame())}}, false};
}

Warnings saveFilm(const Film& film, const std::filesystem::path& file, const OutputOptions& options) {
    const std::string extension = lowerCase(toUtf8(file.extension()));
    Warnings warnings;
    if (extension == ".gif")
        writeOutput(file, encodeGif(film.frames, film.loops, warnings), {"a GIF", isGif}, options);
    else if (extension == ".png")
        savePng(stripOf(film), file, options);
    else
        throw Error("is not a kind of picture that celdye writes", "End the name in .png or .gif.").in(toUtf8(file));
    return warnings;
}

}  // namespace celdye::detail
