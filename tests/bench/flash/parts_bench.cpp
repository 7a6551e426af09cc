// Moving parts against sheets of whole frames, on Tiny Speck's public-domain Glitch characters. Those are not part of
// the project: CELDYE_GLITCH_DIR names a folder that holds them, at any depth.
#include <celdye/import.hpp>
#include <celdye/render.hpp>
#include <celdye/sfml.hpp>

#include "importer/base/image/cuts.hpp"
#include "importer/base/image/image_file.hpp"
#include "runtime/asset/make_asset.hpp"
#include "runtime/sfml/offscreen.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/rects.hpp"
#include "tests/bench/bench.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>

namespace celdye::bench {
namespace {

std::map<std::string, std::filesystem::path> findGlitchCharacters() {
    constexpr std::array<std::string_view, 4> names{"npc_bureaucrat", "purple_apparition", "rainbow_100coinstoday",
                                                    "rook_fly_forward"};
    const char* given = std::getenv("CELDYE_GLITCH_DIR");
    const std::filesystem::path folder = given != nullptr ? given : CELDYE_SOURCE_DIR "/../shared/conformance/public";
    std::map<std::string, std::filesystem::path> found;
    if (!is_directory(folder)) return found;
    for (const std::filesystem::path& file : std::filesystem::recursive_directory_iterator{folder}) {
        const std::string name = detail::toUtf8(file.stem().stem());
        if (file.extension() == ".swf" && std::ranges::count(names, name) > 0) found.emplace(name, file);
    }
    return found;
}

/// Neither side counts the gaps between images on a texture.
void comparePartsWithSheets(const std::string& name, const AssetPtr& asset, Report& report) {
    double parts = 0;
    for (const detail::Image& image : detail::artOf(*asset).images) parts += static_cast<double>(image.bytes.size());

    double untrimmed = 0;
    double trimmed = 0;
    Character character{asset};
    character.play(asset->timeline());
    for (int frame = 0; frame < asset->frameCount(); ++frame) {
        const detail::Image image = detail::toImage(render(character));
        const Rect drawn = detail::drawnBounds(image, {0, 0, image.size.width, image.size.height});
        untrimmed += static_cast<double>(image.bytes.size());
        trimmed += 4.0 * drawn.width * drawn.height;
        character.update(asset->frameDuration(frame));
    }
    Report::note(fmt::format("{}: {} frames in {:.0f} KiB of parts", name, asset->frameCount(), parts / 1024));
    report.atLeast(name + ": texture memory of untrimmed frames over parts", untrimmed / parts, 20);
    report.atLeast(name + ": texture memory of trimmed frames over parts", trimmed / parts, 10);
}

void drawCrowdOfParts(const std::string& name, const AssetPtr& asset, Report& report) {
    constexpr int count = 200;
    detail::Offscreen offscreen;
    Batch batch{std::make_shared<Renderer>()};
    Character character{asset};
    character.play(asset->timeline());
    for (int i = 0; i < count; ++i) {
        character.update(asset->duration(asset->timeline()) / count);
        const Vec2 place = detail::toVec2({i % 20 * 64, i / 20 * 72});
        batch.add(character, sf::Transform{}.translate({place.x, place.y}).scale({0.25F, 0.25F}));
    }
    offscreen.begin({1280, 720}).draw(batch);
    require(batch.stats().quads >= count, "the crowd of parts was drawn");
    report.atMost(name + ": draw calls for 200", static_cast<double>(batch.stats().drawCalls), 1);
}

void benchParts(Report& report) {
    const auto characters = findGlitchCharacters();
    if (characters.empty()) Report::note("skipped: set CELDYE_GLITCH_DIR to a folder with the Glitch characters' SWFs");
    for (const auto& [name, file] : characters) {
        const AssetPtr asset = importAsset(file);
        comparePartsWithSheets(name, asset, report);
        if (hasDisplay()) drawCrowdOfParts(name, asset, report);
    }
}

const Benchmark partsBenchmark{"parts", benchParts};

}  // namespace
}  // namespace celdye::bench
