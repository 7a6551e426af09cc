// A site is the page's files, the art under `art/`, and a `site.json` that lists both.
#include <celdye/publish.hpp>

#include <celdye/pieces.hpp>

#include "importer/base/files/folders.hpp"
#include "importer/base/files/output_plan.hpp"
#include "importer/base/image/zlib.hpp"
#include "importer/base/text/json.hpp"
#include "importer/base/text/unicode.hpp"
#include "runtime/support/crc32.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <fmt/format.h>

#include <set>

namespace celdye {
namespace detail {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view publishCall = "publish";

std::string checksumOf(ByteSpan bytes) { return fmt::format("{:08x}", crc32(bytes)); }

/// Files of art are named after their contents, so that no cache can serve an old one.
FileKind siteArtNamed(const fs::path& file) {
    const auto isUnchanged = [name = toUtf8(file.filename())](ByteSpan bytes) {
        return name.ends_with(concat("-", checksumOf(bytes), ".bin"));
    };
    return {sealedBy(publishCall).name, isUnchanged, false};
}

/// Returns their checksums, by which the next call knows them.
Json::Object planPage(OutputPlan& plan, const fs::path& page, const fs::path& folder) {
    if (std::error_code absent; !fs::is_regular_file(page / "celdye.wasm", absent))
        throw Error("the built page is not there", "A release has it. In a checkout, `./dev web` builds it.")
            .in(toUtf8(page));
    const fs::path listFile = folder / "site.json";
    const Json older =
        isOfKind(listFile, sealedBy(publishCall)) ? parseJson(asText(readFile(listFile)))["page"] : Json{};

    Json::Object checksums;
    for (const std::string& name : filesUnder(page, [](const fs::path&) { return true; })) {
        Bytes bytes = readFile(page / fromUtf8(name));
        checksums.push_back({name, checksumOf(bytes)});
        const Json* before = older.find(name);
        const auto isOurs = [&](ByteSpan old) {
            return checksumOf(old) == checksums.back().value.string() ||
                   (before != nullptr && checksumOf(old) == before->string());
        };
        plan.add(folder / fromUtf8(name), std::move(bytes), {sealedBy(publishCall).name, isOurs, false});
    }
    return checksums;
}

}  // namespace
}  // namespace detail

void publishSite(const Asset& asset, const std::filesystem::path& folder, const PublishOptions& options) {
    using namespace detail;
    OutputPlan plan{options.replacing};
    Json::Object page = planPage(plan, options.page, folder);

    std::set<fs::path> art;
    const auto planArt = [&](const std::string& stem, ByteSpan bytes) {
        Bytes stream = deflate(bytes);
        const std::string name = concat(stem, "-", checksumOf(stream), ".bin");
        plan.add(folder / "art" / name, std::move(stream), siteArtNamed(name));
        art.emplace(name);
        return Json{"art/" + name};
    };
    const SplitPack split = splitPack(asset);
    Json outline = planArt("outline", split.outline);
    Json::Array pieces;
    for (const Bytes& piece : split.pieces) pieces.push_back(planArt(std::to_string(pieces.size()), piece));
    for (const fs::path& name : listFolder(folder / "art"))
        if (!art.contains(name)) plan.removeIfOfKind(folder / "art" / name, siteArtNamed(name));

    const Json site = Json::Object{{"comment", blankSeal(publishCall)},
                                   {"title", printable(options.title)},
                                   {"outline", std::move(outline)},
                                   {"pieces", std::move(pieces)},
                                   {"page", std::move(page)}};
    plan.add(folder / "site.json", sealText(writeJson(site), publishCall), sealedBy(publishCall));
    plan.write();
}

}  // namespace celdye
