#include <celdye/export.hpp>
#include <celdye/render.hpp>

#include "importer/base/image/image_file.hpp"
#include "importer/base/text/json.hpp"
#include "importer/read/aseprite/chunks.hpp"
#include "importer/write/sheet.hpp"
#include "importer/write/sprite.hpp"
#include "runtime/support/hash.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace celdye {
namespace detail {
namespace {

namespace fs = std::filesystem;

Sheet flatSheet(const Look& look, const Reel& reel) {
    Character character{look};
    return drawSheet(reel, [&](const Shot& shot) {
        goTo(character, shot);
        return render(character, {.area = reel.canvas});
    });
}

SheetLayer flatLayer(const Look& look, const Reel& reel) {
    SheetLayer layer{.path = {"look"}};
    for (const Shot& shot : reel.shots) {
        UserData& data = layer.cels.emplace_back().userData;
        for (const FrameEvent& event : look.asset()->frameEvents(shot.frame))
            if (reportsEvent(look, event)) addEventLine(data, event.name);
    }
    return layer;
}

bool isSheetJson(ByteSpan bytes) {
    const Json json = parseJson(asText(bytes));
    return json.find("frames") != nullptr && json.find("meta") != nullptr;
}

fs::path numberedFile(const fs::path& file, std::size_t number, std::size_t count) {
    const std::string name =
        fmt::format("{}_{:0{}}{}", toUtf8(file.stem()), number, std::to_string(count).size(), toUtf8(file.extension()));
    return file.parent_path() / fromUtf8(name);
}

}  // namespace
}  // namespace detail

bool isSpriteName(const std::filesystem::path& file) {
    const std::string extension = detail::lowerCase(detail::toUtf8(file.extension()));
    return extension == ".aseprite" || extension == ".ase";
}

void exportSheet(const Look& look, const std::filesystem::path& json, const ExportOptions& options) {
    using namespace detail;
    const Reel reel = reelOfAsset(look.asset(), TagKinds::Portable);
    const Sheet sheet = flatSheet(look, reel);
    OutputPlan plan{options};
    planSheet(plan, json, {"a sheet's JSON", isSheetJson}, reel, sheet, flatLayer(look, reel),
              encodePng(sheet.picture));
    plan.write();
}

BakedSheet bakeSheet(const Look& look, std::string_view imageName) {
    using namespace detail;
    const Reel reel = reelOfAsset(look.asset(), TagKinds::Portable);
    Sheet sheet = flatSheet(look, reel);
    std::string json = sheetJson(reel, sheet, flatLayer(look, reel), imageName);
    return {std::move(sheet.picture), std::move(json)};
}

Warnings exportSprite(const Look& look, const std::filesystem::path& file, const ExportOptions& options) {
    using namespace detail;
    Warnings warnings;
    writeOutput(file, encodeAseprite(spriteOf(look, warnings)), {"an Aseprite sprite", aseprite::hasMagicNumber},
                options);
    return warnings;
}

std::vector<ExportedLook> exportRandomSheets(const Look& base, const RandomLooks& looks,
                                             const std::filesystem::path& json, const ExportOptions& options) {
    using namespace detail;
    checkLimit(looks.count, maxCount, "looks");
    const Reel reel = reelOfAsset(base.asset(), TagKinds::Portable);
    OutputPlan plan{options};
    std::vector<ExportedLook> exported;
    std::unordered_set<Look> tried;
    std::unordered_multimap<std::uint64_t, Look> byPixels;  // Drawing a likely twin again saves keeping every sheet.
    std::uint64_t seed = scramble(looks.seed);
    for (std::size_t misses = 0; exported.size() < looks.count; ++misses) {
        // With n looks found, one more turns up about every n rolls, so this many in vain means that there is none.
        if (misses > 200 + 20 * exported.size())
            throw Error(concat("the art has only ", exported.size(), " different looks, not ", looks.count),
                        "Ask for fewer, or add items or swatches.");
        const Look look = base.rolled(seed++, looks.roll);
        if (!tried.insert(look).second) continue;
        const Sheet sheet = flatSheet(look, reel);
        const std::uint64_t hash = Hasher{}.addAll(sheet.picture.pixels()).value();
        const auto [first, last] = byPixels.equal_range(hash);
        if (std::any_of(first, last, [&](const auto& it) { return flatSheet(it.second, reel) == sheet; })) continue;
        byPixels.emplace(hash, look);

        const std::filesystem::path file = numberedFile(json, exported.size() + 1, looks.count);
        Warnings warnings;
        if (isSpriteName(file)) {
            const Bytes sprite = encodeAseprite(spriteOf(look, warnings), blankSeal(exportCall));
            plan.add(file, sealText(asText(sprite), exportCall), sealedBy(exportCall));
        } else {
            planSheet(plan, file, sealedBy(exportCall), reel, sheet, flatLayer(look, reel), encodePng(sheet.picture));
        }
        exported.push_back({file, look, std::move(warnings)});
        misses = 0;
    }
    plan.write();
    return exported;
}

}  // namespace celdye
