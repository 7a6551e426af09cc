#include <celdye/import.hpp>
#include <celdye/pack.hpp>

#include "importer/bake/bake.hpp"
#include "importer/formats/formats.hpp"
#include "importer/io/in_file.hpp"

namespace celdye {

ImportResult importWithReport(const std::filesystem::path& input, const ImportOptions& options) {
    using namespace detail;
    ReadContext context{options};
    ImportResult result;
    Bytes bytes = context.read(input);
    result.asset = inFile(input, context, [&](ReadContext& own) {
        const SourceFile file{input, std::move(bytes)};
        if (file.kind() == SourceFile::Kind::Pack) return loadPack(file.bytes());
        Document document = file.read(own);
        result.symbols = std::move(document.symbols);
        return bake(std::move(document), own);
    });
    result.warnings = context.warnings();
    result.files = context.filesRead();
    return result;
}

AssetPtr importAsset(const std::filesystem::path& input, const ImportOptions& options) {
    return importWithReport(input, options).asset;
}

}  // namespace celdye
