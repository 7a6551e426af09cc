#include <celdye/export.hpp>

#include "importer/export/output_files.hpp"
#include "runtime/asset/asset_data.hpp"
#include "runtime/support/hash.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

namespace celdye {
namespace detail {
namespace {

/// Bakes looks of one asset, each flattened into one layer.
class FlatBaker {
public:
    explicit FlatBaker(const AssetPtr& asset)
        : reel_(reelOfAsset(*asset)), canvas_(sharedCanvas(asset)), slices_(slicesJson(asset, reel_.shots, canvas_)) {}

    [[nodiscard]] SheetPicture draw(const Look& look) const { return drawSheet(look, reel_.shots, canvas_); }

    void add(OutputFiles& files, const std::filesystem::path& json, const Look& look, const SheetPicture& sheet) const {
        std::vector<CelNotes> cels(reel_.shots.size());
        for (std::size_t i = 0; i < cels.size(); ++i)
            for (const FrameEvent& event : look.asset()->frameEvents(reel_.shots[i].frame))
                if (!event.layer || reportsEvents(look, event.layer)) cels[i].events.emplace_back(event.name);
        // The file's own name could hold brackets or a #, which in a frame's name stand for a layer and a tag.
        files.addSheet(json, *look.asset(), reel_, sheet,
                       {.title = "sprite", .layers = {layerJson("look", BlendMode::Normal, cels)}, .slices = slices_});
    }

private:
    /// As in play, only an item that is off silences its events.
    static bool reportsEvents(const Look& look, LayerId layer) {
        const LayerFacts& facts = look.asset()->data().facts(layer);
        return !facts.slot || std::ranges::any_of(look.asset()->slot(facts.slot).items[facts.item.index()].layers,
                                                  [&](LayerId plane) { return look.shows(plane); });
    }

    Reel reel_;
    Rect canvas_;
    Json::Array slices_;
};

std::filesystem::path numberedFile(const std::filesystem::path& json, std::size_t number, std::size_t count) {
    const std::string name =
        fmt::format("{}_{:0{}}{}", toUtf8(json.stem()), number, std::to_string(count).size(), toUtf8(json.extension()));
    return json.parent_path() / fromUtf8(name);
}

}  // namespace
}  // namespace detail

void exportSheet(const Look& look, const std::filesystem::path& json, const ExportOptions& options) {
    const detail::FlatBaker baker{look.asset()};
    detail::OutputFiles files;
    baker.add(files, json, look, baker.draw(look));
    files.write(options);
}

std::vector<ExportedLook> exportRandomSheets(const Look& base, const RandomLooks& looks,
                                             const std::filesystem::path& json, const ExportOptions& options) {
    using namespace detail;
    checkLimit(looks.count, maxCount, "looks");
    const FlatBaker baker{base.asset()};
    OutputFiles files;
    std::vector<ExportedLook> exported;
    std::unordered_set<std::size_t> triedLooks;
    std::unordered_set<std::uint64_t> drawnSheets;
    std::uint64_t seed = scramble(looks.seed);
    for (std::size_t misses = 0; exported.size() < looks.count; ++misses) {
        // With n looks found, one more turns up about every n rolls, so this many in vain means that there is none.
        if (misses > 200 + 20 * exported.size())
            throw Error(concat("the art has only ", exported.size(), " different looks, not ", looks.count),
                        "Ask for fewer, or add items or swatches.");
        const Look look = base.rolled(seed++, looks.roll);
        if (!triedLooks.insert(look.hash()).second) continue;
        const SheetPicture sheet = baker.draw(look);
        if (!drawnSheets.insert(Hasher{}.addAll(sheet.picture.pixels()).addAll<Rect>(sheet.cells).value()).second)
            continue;
        exported.push_back({numberedFile(json, exported.size() + 1, looks.count), look});
        baker.add(files, exported.back().json, look, sheet);
        misses = 0;
    }
    files.write(options);
    return exported;
}

}  // namespace celdye
