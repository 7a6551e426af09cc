// A whole character set, from its folders to a crowd. `CELDYE_SET` names a real one in place of the generated one.
#include <celdye/import_look.hpp>
#include <celdye/init.hpp>
#include <celdye/pack.hpp>
#include <celdye/picture_file.hpp>
#include <celdye/render.hpp>

#include "importer/base/files/folders.hpp"
#include "importer/base/files/parallel.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/build/wardrobe/trace.hpp"
#include "runtime/support/hash.hpp"
#include "runtime/support/read_file.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/sets.hpp"
#include "tests/support/scratch.hpp"

#ifdef CELDYE_WITH_SFML
#include "tests/bench/crowd/stage.hpp"
#endif

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace celdye::bench {
namespace {

using Path = std::filesystem::path;

// The proportions are those of ElizaWy/LPC: 43 files to a drawing, and one cell in five distinct, of some 300 pixels.
constexpr auto setSlots = std::to_array<std::string_view>({"Body", "Legs", "Torso", "Hair"});
constexpr auto setClips = std::to_array<std::string_view>({"Idle", "Walk", "Run", "Jump"});
constexpr std::size_t setItemsPerSlot = 30;
constexpr std::size_t setColorways = 43;
constexpr std::size_t setPoses = 7;
constexpr int setCell = 64;

Picture setSheet(std::size_t drawing, std::size_t slot, std::size_t colorway) {
    const std::uint64_t tint = detail::scramble(slot * setColorways + colorway + 1);
    Picture picture{{8 * setCell, 4 * setCell}};
    for (int cell = 0; cell < 32; ++cell) {
        const std::uint64_t pose = drawing * setPoses + cell % setPoses;
        const Point center{cell % 8 * setCell + setCell / 2 + cell % 3, cell / 8 * setCell + setCell / 2 + cell % 2};
        for (int y = -9; y <= 9; ++y) {
            for (int x = -8; x <= 8; ++x) {
                if (x * x + y * y > 9 * 9) continue;
                const std::uint64_t shade = detail::scramble((pose * 32 + (y + 9)) * 32 + (x + 8) / 2) % 6 * 20;
                const auto channel = [&](int at) { return static_cast<std::uint8_t>((tint >> at) % 128 + shade); };
                picture.at(center.x + x, center.y + y) = {channel(0), channel(8), channel(16)};
            }
        }
    }
    return picture;
}

/// `SLOT/ITEM/CLIP.png`, and its recolours as `SLOT/ITEM/COLOUR/CLIP.png`.
Path generateSet(const Path& folder, std::size_t itemsPerSlot) {
    detail::parallelFor(setSlots.size() * itemsPerSlot * setClips.size(), [&](std::size_t drawing) {
        const std::size_t item = drawing / setClips.size();
        const std::size_t slot = item % setSlots.size();
        for (std::size_t colorway = 0; colorway < setColorways; ++colorway)
            savePng(setSheet(drawing, slot, colorway),
                    folder / fmt::format("{}/Style {}/{}{}.png", setSlots[slot], item / setSlots.size(),
                                         colorway == 0 ? "" : fmt::format("Shade {}/", colorway),
                                         setClips[drawing % setClips.size()]));
    });
    return folder;
}

/// A real set has the odd empty file.
std::vector<Path> pngsUnder(const Path& folder) {
    std::vector<Path> files =
        detail::expandFolders(std::array{folder}, [](const Path& file) { return detail::extensionOf(file) == ".png"; });
    std::erase_if(files, [](const Path& file) { return std::filesystem::file_size(file) == 0; });
    return files;
}

void decodeFiles(std::span<const Path> files, unsigned threads) {
    const auto decode = [&](std::size_t i) {
        const detail::Bytes bytes = detail::readFile(files[i]);
        require(detail::decodeImage(bytes, ImportOptions{}.maxPixelBytes).image.size.width > 0, "a sheet decodes");
    };
    detail::parallelFor(files.size(), decode, threads);
}

void startSet(const Path& set, const Path& wardrobe) { (void)writeStartingWardrobe(std::array{set}, wardrobe); }

/// The default look, with the first item in any of the first slots that it leaves empty.
Look dressedLook(const AssetPtr& asset) {
    Look look{asset};
    for (const Slot& slot : asset->slots().first(std::min(asset->slots().size(), setSlots.size())))
        if (!look.worn(slot.name)) look = look.wearing(slot.name, slot.items[0].name);
    return look;
}

Picture firstFrameOf(const AssetPtr& asset) { return render(Character{dressedLook(asset)}); }

void reportPeak(Report& report, const std::vector<std::string>& arguments, double target) {
    if (const double megabytes = peakMegabytes(arguments); megabytes > 0)
        report.atMost("the same: peak memory of the command in MB", megabytes, target);
}

void benchInit(Report& report, const Path& set, const Path& wardrobe) {
    const std::vector<Path> files = pngsUnder(set);
    const std::vector<double> seconds =
        medianSeconds(3, {[&] { decodeFiles(files, 0); }, [&] { startSet(set, wardrobe); }});
    Report::note(fmt::format("{} files: decoded in {:.1f} s, init in {:.1f} s", files.size(), seconds[0], seconds[1]));
    report.atMost("set: init over only decoding every file", seconds[1] / seconds[0], 1.5);
    reportPeak(report, {"init", detail::toUtf8(set), "-o", detail::toUtf8(wardrobe)}, 500);
}

void benchOneLook(Report& report, const Path& wardrobe) {
    const std::string clip = importAsset(wardrobe)->clips()[0].name;
    std::array<Picture, 3> pictures;
    const auto drawing = [&](Picture& picture, const LookRequest& request) {
        return [&, request] {
            Character character{dressedLook(importLook(wardrobe, request).asset)};
            character.play(clip);
            picture = render(character);
        };
    };
    const std::vector<double> seconds = medianSeconds(
        5,
        {drawing(pictures[0], {}), drawing(pictures[1], {dressedLook, {clip}}), drawing(pictures[2], {dressedLook})});
    require(pictures[0] == pictures[1] && pictures[0] == pictures[2] && pictures[0] != Picture{pictures[0].size()},
            "each draws the look");
    Report::note(fmt::format("everything {:.0f} ms, one clip of a look {:.0f} ms, all its clips {:.0f} ms",
                             seconds[0] * 1e3, seconds[1] * 1e3, seconds[2] * 1e3));
    report.atLeast("set: rendering a clip of one look, times faster than importing everything", seconds[0] / seconds[1],
                   10);
    report.atLeast("the same with all its clips, as for info", seconds[0] / seconds[2], 10);
}

AssetPtr benchSetPack(Report& report, const Path& set, const Path& wardrobe, test::Scratch& scratch) {
    detail::Trace trace;
    const Look look = dressedLook(detail::importTraced(wardrobe, {}, trace).asset);
    const Path pack = scratch.write("set.celdye", makePack(*look.asset()));
    double pngBytes = 0;
    for (const Path& file : pngsUnder(set)) pngBytes += static_cast<double>(std::filesystem::file_size(file));
    const auto packBytes = static_cast<double>(std::filesystem::file_size(pack));
    Report::note(fmt::format("PNGs of {:.1f} MB, a pack of {:.2f} MB", pngBytes / 1e6, packBytes / 1e6));
    report.atLeast("set: its pack, times smaller than its PNGs", pngBytes / packBytes, 40);

    std::vector<Path> worn;
    for (const detail::Trace::File& file : trace.files)
        if (!file.layers.empty() && look.shows(file.layers.back())) worn.push_back(detail::fromUtf8(file.name));
    require(firstFrameOf(loadPack(pack)) == render(Character{look}), "the pack draws the look");
    const std::vector<double> seconds =
        medianSeconds(15, {[&] { decodeFiles(worn, 1); }, [&] { (void)firstFrameOf(loadPack(pack)); }});
    Report::note(fmt::format("the look's {} PNGs {:.1f} ms, the pack {:.1f} ms", worn.size(), seconds[0] * 1e3,
                             seconds[1] * 1e3));
    report.atMost("set: loading the pack and drawing a look over decoding its PNGs", seconds[1] / seconds[0], 5);
    reportPeak(report, {"render", detail::toUtf8(pack), "--frame", "0", "-o", detail::toUtf8(scratch / "a.png")}, 100);
    return loadPack(pack);
}

void benchSetCrowd([[maybe_unused]] Report& report, [[maybe_unused]] const AssetPtr& asset) {
#ifdef CELDYE_WITH_SFML
    std::vector<Extra> crowd;
    for (std::uint32_t i = 0; i < 2'000; ++i) {
        const sf::Vector2f position{sf::Vector2u{40 + i % 50 * 24, 80 + i / 50 * 16}};
        crowd.push_back({Character{Look{asset}.rolled(i)}, position});
        crowd.back().character.play(ClipId{i % asset->clips().size()});
    }
    Stage stage;
    Batch batch;
    stage.frame(crowd, batch);
    require(batch.stats().quads >= crowd.size(), "the crowd is drawn");
    report.atMost("set: 2,000 rolled characters: draw calls", static_cast<double>(batch.stats().drawCalls), 1);
#endif
}

void benchTenTimes(Report& report, const Path& whole, const test::Scratch& scratch) {
    const Path tenth = generateSet(scratch / "tenth", setItemsPerSlot / 10);
    const auto startAndImport = [wardrobe = scratch / "scale.json"](const Path& set) {
        startSet(set, wardrobe);
        (void)importAsset(wardrobe);
    };
    const std::vector<double> seconds =
        medianSeconds(3, {[&] { startAndImport(whole); }, [&] { startAndImport(tenth); }});
    report.atMost("generated set: init and import for each file, over that at a tenth", seconds[0] / seconds[1] / 10,
                  1.3);
}

void benchSet(Report& report) {
    test::Scratch scratch;
    const Path set = characterSet(scratch / "whole");
    const Path wardrobe = scratch / "wardrobe.json";
    benchInit(report, set, wardrobe);
    benchOneLook(report, wardrobe);
    benchSetCrowd(report, benchSetPack(report, set, wardrobe, scratch));
    if (set == scratch / "whole") benchTenTimes(report, set, scratch);
}

const Benchmark setsBenchmark{"sets", benchSet};

}  // namespace

Path characterSet(const Path& folder) {
    const char* real = std::getenv("CELDYE_SET");
    return real != nullptr ? Path{real} : generateSet(folder, setItemsPerSlot);
}

}  // namespace celdye::bench
