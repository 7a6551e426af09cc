#include "importer/read/document/named_sheet.hpp"

#include "importer/base/text/base64.hpp"

namespace celdye::detail {
namespace {

Bytes decodeDataUri(std::string_view uri) {
    constexpr std::string_view marker = ";base64,";
    const std::size_t start = uri.find(marker);
    if (start != std::string_view::npos)
        if (std::optional<Bytes> bytes = decodeBase64(uri.substr(start + marker.size()))) return std::move(*bytes);
    throw Error("the sheet inside it is not base64", "Export it again.");
}

std::filesystem::path findSheet(std::string_view listed, const std::filesystem::path& jsonPath, ReadContext& context) {
    const std::filesystem::path folder = jsonPath.parent_path();
    const std::string_view fileName = listed.substr(listed.find_last_of("/\\") + 1);
    for (const std::string_view name : {listed, fileName})
        if (const auto found = name.empty() ? std::nullopt : context.find(folder, name)) return *found;

    const std::string ownName = toUtf8(jsonPath.filename().replace_extension(".png"));
    const std::string problem =
        listed.empty() ? "the export does not name its sheet" : concat("the sheet ", quote(listed), " is missing");
    const std::optional<std::filesystem::path> found = context.find(folder, ownName);
    if (!found)
        throw Error(problem, concat("Put it beside the JSON as ", quote(fileName.empty() ? ownName : fileName),
                                    ", or export both again."));
    context.warn({.message = concat(problem, ", so ", ownName, " is used")});
    return *found;
}

}  // namespace

NamedSheet readNamedSheet(std::string_view listed, const std::filesystem::path& jsonPath, ReadContext& context) {
    if (listed.starts_with("data:")) return {"the sheet inside it", decodeDataUri(listed)};
    const std::filesystem::path path = findSheet(listed, jsonPath, context);
    return {toUtf8(path.filename()), context.read(path), path};
}

}  // namespace celdye::detail
