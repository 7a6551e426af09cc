#include <celdye/import.hpp>
#include <celdye/import_look.hpp>
#include <celdye/pack.hpp>

#include "importer/base/files/read_context.hpp"
#include "importer/build/bake/bake.hpp"
#include "importer/build/wardrobe/trace.hpp"
#include "importer/read/source_file.hpp"

#include <new>

namespace celdye {

ImportResult detail::importTraced(const std::filesystem::path& input, const ImportOptions& options, Trace& trace,
                                  const LookRequest& request) try {
    const bool resolutionInRange = options.resolution >= 1.F / 16 && options.resolution <= 16;
    if (!resolutionInRange) throw Error("the resolution is outside the limit of 1/16 to 16", "Use 0.5, 1 or 2.");
    ReadContext context{options};
    Bytes bytes = context.read(input);
    const SourceFile file = naming(toUtf8(input), [&] { return SourceFile{input, std::move(bytes)}; });

    ImportResult result;
    if (file.kind() == SourceFile::Kind::Wardrobe) {
        result.asset = importWardrobe(file.json(), input, context, trace, request);
    } else {
        trace.files.push_back({toUtf8(input)});
        const Grid grid = withSheetOptions({}, context);
        result.asset = inFile(input, context, [&](ReadContext& own) {
            const bool keyed = file.kind() == SourceFile::Kind::Image || file.kind() == SourceFile::Kind::Animation;
            const bool asksForCuts = grid.cell || grid.count || !grid.rows.empty() || grid.clips;
            if ((asksForCuts && file.kind() != SourceFile::Kind::Image) || (grid.key && !keyed))
                own.warn({"it is not a plain sheet, so the options for cutting one do not apply"});
            if (file.kind() == SourceFile::Kind::Pack) return loadPack(file.bytes());
            Document document = file.read(own, grid);
            result.symbols = std::move(document.symbols);
            return bake(std::move(document), own);
        });
    }
    result.warnings = context.warnings();
    result.files = context.filesRead();
    result.folders = context.foldersSearched();
    return result;
} catch (const std::bad_alloc&) {
    throw Error("there is not enough memory to import it", "Split the art into several assets.").in(toUtf8(input));
}

ImportResult importWithReport(const std::filesystem::path& input, const ImportOptions& options) {
    detail::Trace unused;
    return detail::importTraced(input, options, unused);
}

ImportResult importLook(const std::filesystem::path& input, const LookRequest& request, const ImportOptions& options) {
    detail::Trace unused;
    return detail::importTraced(input, options, unused, request);
}

AssetPtr importAsset(const std::filesystem::path& input, const ImportOptions& options) {
    return importWithReport(input, options).asset;
}

}  // namespace celdye
