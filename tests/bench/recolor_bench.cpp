// The command against ImageMagick, as processes on one core each, so that both pay for starting and for the disk.
#include <celdye/palette_file.hpp>
#include <celdye/picture_file.hpp>

#include "importer/base/files/folders.hpp"
#include "importer/base/image/color_tally.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/palette/formats/art_palette.hpp"
#include "importer/palette/formats/formats.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/scratch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <random>

namespace celdye::bench {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t rampLength = 6;
constexpr int targetCount = 16;

/// Shaded blobs on a grid, about as full and as regular as a character's sheet.
Picture generatedSheet(std::mt19937& random) {
    Picture sheet{{512, 256}};
    for (int cell = 0; cell < 32; ++cell) {
        const int radius = 8 + static_cast<int>(random() % 8);
        for (int y = -radius; y <= radius; ++y) {
            for (int x = -radius; x <= radius; ++x) {
                if (x * x + y * y > radius * radius) continue;
                const auto shade = static_cast<std::uint8_t>((x + y + 32 + (random() % 4 == 0 ? 8 : 0)) / 8 * 20);
                sheet.at(cell % 8 * 64 + 32 + x, cell / 8 * 64 + 32 + y) = {shade, 60, 40};
            }
        }
    }
    return sheet;
}

/// A folder with `sheets/`, `from.hex` and `to/`, in which both sides run.
class RecolorBench {
public:
    RecolorBench() {
        gatherSheets();
        const std::vector<Color> ramp = commonestColors();
        savePalette({ramp}, folder_ / "from.hex");
        for (int target = 0; target < targetCount; ++target) {
            // ImageMagick swaps one colour after another, so no target may be in the ramp.
            std::vector<Color> to = ramp;
            std::string& swaps = magickSwaps_.emplace_back();
            for (std::size_t i = 0; i < ramp.size(); ++i) {
                to[i] = {static_cast<std::uint8_t>(40 * i + 1), static_cast<std::uint8_t>(15 * target), 251};
                swaps += fmt::format(" -fill '{}' -opaque '{}'", toShortHex(to[i]), toShortHex(ramp[i]));
            }
            savePalette({to}, folder_ / fmt::format("to/{}.hex", target));
        }
    }

    /// Replacing files would time the disk, which may flush each one. So does deleting them, so they are moved.
    void emptyOutputs() {
        for (const char* const side : {"ours", "theirs"})
            if (fs::exists(folder_ / side)) fs::rename(folder_ / side, folder_ / fmt::format("old{}", ++setAside_));
        for (int target = 0; target < targetCount; ++target)
            fs::create_directories(folder_ / fmt::format("theirs/{}", target));
    }

    [[nodiscard]] bool tryShell(std::string_view line) const {
        return std::system(fmt::format("cd '{}' && ({}) >log 2>&1", folder_.path().string(), line).c_str()) == 0;
    }
    void shell(std::string_view line) const { require(tryShell(line), fmt::format("`{:.200}` succeeds", line)); }

    [[nodiscard]] static std::string ours(std::string_view input, std::string_view to, std::string_view output) {
        return fmt::format("'{}' recolor {} --from from.hex --to {} -o {} --threads 1", CELDYE_COMMAND, input, to,
                           output);
    }

    /// One process for all the sheets.
    void magickOnce() const {
        shell(
            fmt::format("mogrify -limit thread 1 -path theirs/0 -channel RGB {} -strip sheets/*.png", magickSwaps_[0]));
    }

    /// Each sheet is decoded once, and cloned for each palette.
    void magickAll() const {
        std::string clones;
        for (std::size_t target = 0; target < magickSwaps_.size(); ++target)
            clones += fmt::format(R"( \( +clone {} -write theirs/{}/$f +delete \))", magickSwaps_[target], target);
        shell(
            fmt::format("for f in $(ls sheets); do convert -limit thread 1 sheets/$f -strip -channel RGB {} null: || "
                        "exit 1; done",
                        clones));
    }

    /// All the sheets to 16 of their own colours.
    void reducePalette() const {
        savePalette(extractPalette(std::vector{folder_ / "sheets"}, 16), folder_ / "sixteen.png");
    }
    [[nodiscard]] static std::string ourDither(std::string_view method) {
        return fmt::format("'{}' recolor sheets --nearest sixteen.png --dither {} -o ours/0 --threads 1",
                           CELDYE_COMMAND, method);
    }
    void magickDither() const {
        shell("mogrify -limit thread 1 -path theirs/0 -dither FloydSteinberg -remap sixteen.png -strip sheets/*.png");
    }

    /// Our bytes over theirs, once the pixels are known to be equal.
    [[nodiscard]] double compareOutputs() const {
        double ourBytes = 0;
        double theirBytes = 0;
        for (const std::string& name : detail::filesUnder(folder_ / "theirs", detail::isArtFile)) {
            const fs::path mine = folder_ / "ours" / name;
            const fs::path theirs = folder_ / "theirs" / name;
            require(samePixels(loadPicture(mine), loadPicture(theirs)), "both sides draw the same " + name);
            ourBytes += static_cast<double>(fs::file_size(mine));
            theirBytes += static_cast<double>(fs::file_size(theirs));
        }
        return ourBytes / theirBytes;
    }

    /// Our bytes over those of the same pixels as `savePng` compresses them, once they are known to be ImageMagick's.
    [[nodiscard]] double sizeOverDeflate() const {
        static_cast<void>(compareOutputs());
        double ourBytes = 0;
        double deflated = 0;
        for (const std::string& name : detail::filesUnder(folder_ / "ours/0", detail::isArtFile)) {
            ourBytes += static_cast<double>(fs::file_size(folder_ / "ours/0" / name));
            deflated += static_cast<double>(detail::encodePng(loadPicture(folder_ / "ours/0" / name)).size());
        }
        return ourBytes / deflated;
    }

    /// In kilobytes, or 0 where the system does not tell. The last reading before the process ends is its peak.
    [[nodiscard]] double peakMemory(int copies) {
        const std::string input = fmt::format("copies{}", copies);
        fs::create_directories(folder_ / input);
        for (int copy = 0; copy < copies; ++copy) fs::copy(folder_ / "sheets", folder_ / input / std::to_string(copy));
        shell(ours(input, "to", input + "-out") +
              " & while now=$(grep VmHWM /proc/$!/status); do echo $now | tr -dc 0-9 >peak; done; wait $!");
        return fs::exists(folder_ / "peak") ? std::stod(folder_.readText("peak")) : 0;
    }

    [[nodiscard]] const std::string& description() const { return description_; }

private:
    static bool samePixels(const Picture& a, const Picture& b) {
        return a.size() == b.size() &&
               std::ranges::equal(a.pixels(), b.pixels(), [](Color x, Color y) { return x == y || x.a + y.a == 0; });
    }

    void gatherSheets() {
        const fs::path lpc = fs::path{CELDYE_SOURCE_DIR} / "../shared/conformance/public/ElizaWy+LPC";
        const auto name = [this](std::size_t number) { return folder_ / fmt::format("sheets/{}.png", number); };
        fs::create_directories(folder_ / "sheets");
        std::size_t count = 0;
        if (fs::is_directory(lpc)) {
            for (const std::string& sheet : detail::filesUnder(lpc, detail::isArtFile))
                fs::copy_file(lpc / sheet, name(count++));
        } else {
            for (std::mt19937 random{1}; count < 64; ++count) savePng(generatedSheet(random), name(count));
        }
        description_ = fmt::format("{} {} sheets", count, fs::is_directory(lpc) ? "LPC" : "generated");
    }

    [[nodiscard]] std::vector<Color> commonestColors() const {
        detail::ColorTally tally;
        for (const std::string& name : detail::filesUnder(folder_ / "sheets", detail::isArtFile))
            detail::tallyDrawnColors(tally, loadPicture(folder_ / "sheets" / name));
        std::vector<Color> colors = tally.colors();
        std::ranges::stable_sort(colors, std::greater{},
                                 [&](Color color) { return tally.counts()[tally.add(color, 0)]; });
        colors.resize(rampLength);
        return colors;
    }

    test::Scratch folder_;
    std::vector<std::string> magickSwaps_;
    std::string description_;
    int setAside_ = 0;
};

void raceImageMagick(RecolorBench& bench, Report& report) {
    const auto race = [&](int rounds, const std::string& ours, void (RecolorBench::*theirs)() const) {
        const std::vector<double> seconds = medianSeconds(
            rounds, {[&] { bench.emptyOutputs(); }, [&] { bench.shell(ours); }, [&] { (bench.*theirs)(); }});
        Report::note(
            fmt::format("{}: {:.0f} ms against {:.0f} ms", bench.description(), seconds[1] * 1e3, seconds[2] * 1e3));
        return seconds[2] / seconds[1];
    };
    const std::string one = RecolorBench::ours("sheets", "to/0.hex", "ours/0");
    const std::string all = RecolorBench::ours("sheets", "to", "ours");
    report.atLeast("recolor with 1 palette, RGBA kept: times faster than ImageMagick",
                   race(15, one, &RecolorBench::magickOnce), 6);
    report.atLeast("recolor with 16 palettes, RGBA kept: times faster than ImageMagick",
                   race(3, all, &RecolorBench::magickAll), 15);
    report.atMost("recolor, RGBA kept: size of the files over libdeflate's", bench.sizeOverDeflate(), 1.25);
    report.atLeast("recolor with 1 palette, --indexed: times faster than ImageMagick",
                   race(15, one + " --indexed", &RecolorBench::magickOnce), 5);
    report.atLeast("recolor with 16 palettes, --indexed: times faster than ImageMagick",
                   race(5, all + " --indexed", &RecolorBench::magickAll), 60);
    report.atMost("recolor --indexed: size of the files over ImageMagick's", bench.compareOutputs(), 1.1);
    bench.reducePalette();
    for (const char* const method : {"floyd-steinberg", "bayer4"})
        report.atLeast(fmt::format("dithering with {}: times faster than ImageMagick's Floyd-Steinberg", method),
                       race(3, RecolorBench::ourDither(method), &RecolorBench::magickDither), 3);
}

void benchRecolor(Report& report) {
    RecolorBench bench;
    if (bench.tryShell("mogrify -version"))
        raceImageMagick(bench, report);
    else
        Report::note("ImageMagick is not installed, so there is nothing to compare the speed with");

    // Two copies at the least, so that the largest sheet has been through before the last reading is taken.
    const double few = bench.peakMemory(2);
    const double many = bench.peakMemory(32);
    if (few == 0) return Report::note("this system does not tell a process's peak memory");
    report.atMost("recolor: peak memory for 16 times the files", many / few, 1.1);
    Report::note(fmt::format("{:.0f} kB against {:.0f} kB", many, few));
}

const Benchmark recolorBenchmark{"recolor", benchRecolor};

}  // namespace
}  // namespace celdye::bench
