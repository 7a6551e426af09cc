#include "importer/base/files/output_plan.hpp"

#include "importer/base/image/png.hpp"
#include "importer/base/text/unicode.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <fmt/format.h>
#include <libdeflate.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

namespace celdye::detail {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t sealDigits = 8;

/// Where a write lands, and what is there now.
struct Landing {
    fs::path place;
    fs::file_status status{};
    std::error_code failure{};  ///< Why there is no status.

    [[nodiscard]] bool isVacant() const {
        return failure == std::errc::no_such_file_or_directory && place.has_filename();
    }
};

/// `missing/../a` is `a`, and renaming onto a link would leave the link's own file as it was. A plain name costs one
/// question to the system, since a recolouring asks for thousands.
Landing landingOf(const fs::path& file) {
    const auto resolved = [&](const fs::path& path) {
        std::error_code failure;
        const fs::path place = fs::weakly_canonical(path, failure);
        return failure ? file : place;
    };
    static const fs::path up = "..";
    Landing landing{std::ranges::count(file, up) != 0 ? resolved(fs::absolute(file)) : file};
    landing.status = fs::symlink_status(landing.place, landing.failure);
    if (fs::is_symlink(landing.status)) {
        landing.place = resolved(landing.place);
        landing.status = fs::status(landing.place, landing.failure);
    }
    return landing;
}

Error unwritable(const fs::path& file, std::string_view cause) {
    return Error(concat("cannot be written: ", cause), "Check the path, its permissions and the free space.")
        .in(toUtf8(file));
}

void writeThenRename(const fs::path& draft, const Landing& target, ByteSpan bytes) {
    if (!fs::status_known(target.status)) throw std::system_error(target.failure);
    std::ofstream file{draft, std::ios::binary};
    if (!file && draft.has_parent_path()) {
        fs::create_directories(draft.parent_path());
        file.open(draft, std::ios::binary);
    }
    file.write(asText(bytes).data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    if (!file) throw std::system_error(errno, std::generic_category());
    if (fs::exists(target.status)) fs::permissions(draft, target.status.permissions());
    fs::rename(draft, target.place);
}

std::string sealLabel(std::string_view call) { return concat("celdye ", call, ", seal "); }

/// Of all but the seal's digits and carriage returns.
std::string sealChecksum(std::string_view before, std::string_view after) {
    std::uint32_t crc = 0;
    for (const std::string_view side : {before, after})
        for (const std::string_view piece : split(side, '\r')) crc = libdeflate_crc32(crc, piece.data(), piece.size());
    return fmt::format("{:08x}", crc);
}

bool hasSeal(ByteSpan bytes, std::string_view call) {
    const std::string_view text = asText(bytes);
    const std::size_t label = text.find(sealLabel(call));
    if (label == std::string_view::npos) return false;
    const std::size_t digits = label + sealLabel(call).size();
    if (!isPng(bytes))
        return text.substr(digits, sealDigits) ==
               sealChecksum(text.substr(0, digits), text.substr(std::min(digits + sealDigits, text.size())));
    const std::size_t nextChunk = std::min(digits + sealDigits + sizeof(std::uint32_t), text.size());
    return text.substr(digits, sealDigits) == sealChecksum(text.substr(0, endOfPngHeader), text.substr(nextChunk));
}

}  // namespace

OutputPlan::OutputPlan(const OutputOptions& options) : force_(options.force) {
    for (const fs::path& file : options.protectedFiles) protect(file);
}

void OutputPlan::protect(const fs::path& file) { unstamped_.push_back(toUtf8(file)); }

bool OutputPlan::protects(const fs::path& file) {
    // Only the system knows every name of a file. Its size and time narrow down which to ask about.
    std::error_code absent;
    const auto stampOf = [&](const fs::path& path) {
        return Stamp{fs::file_size(path, absent), fs::last_write_time(path, absent)};
    };
    const Landing landing = landingOf(file);
    if (!fs::exists(landing.status)) return false;
    for (std::string& input : std::exchange(unstamped_, {})) {
        const Stamp stamp = stampOf(fromUtf8(input));
        protected_.emplace(stamp, std::move(input));
    }
    const auto [first, last] = protected_.equal_range(stampOf(landing.place));
    return std::any_of(
        first, last, [&](const auto& input) { return fs::equivalent(fromUtf8(input.second), landing.place, absent); });
}

bool OutputPlan::isVacant(const fs::path& file) { return landingOf(file).isVacant(); }

void OutputPlan::check(const fs::path& file, const FileKind& kind) {
    const Landing landing = landingOf(file);
    if (landing.isVacant()) return;
    const auto& [place, status, failure] = landing;
    if (!fs::is_regular_file(status)) throw unwritable(file, failure ? failure.message() : "it is not a plain file");
    if (protects(place))
        throw Error("is one of the art's own files, and would be replaced", "Write to another name or folder.")
            .in(toUtf8(file));
    std::error_code unreadable;
    if (force_ || (kind.named && fs::is_empty(place, unreadable)) || isOfKind(place, kind)) return;
    throw Error(concat("would be replaced, but it is not ", kind.name),
                "Write to another name or folder, or replace it with --force.")
        .in(toUtf8(file));
}

void OutputPlan::add(const fs::path& file, Bytes bytes, const FileKind& kind) {
    check(file, kind);
    std::error_code ignored;
    if (!planned_.insert(foldName(toUtf8(fs::weakly_canonical(fs::absolute(landingOf(file).place), ignored)))).second)
        throw Error("would be written twice", "Give each output a name of its own.").in(toUtf8(file));
    files_.emplace_back(file, std::move(bytes));
}

void OutputPlan::removeIfOfKind(const fs::path& file, const FileKind& kind) {
    if (isOfKind(file, kind) && !protects(file)) removals_.push_back(file);
}

void OutputPlan::write() const {
    for (const auto& [file, bytes] : files_) writeChecked(file, bytes);
    std::error_code failure;
    for (const fs::path& file : removals_)
        if (!fs::remove(file, failure) && failure) throw unwritable(file, failure.message());
}

void OutputPlan::writeChecked(const fs::path& file, ByteSpan bytes) {
    thread_local std::mt19937_64 draftNumbers{std::random_device{}()};
    const Landing landing = landingOf(file);
    fs::path draft = landing.place;
    draft.replace_filename(fmt::format(".celdye-{:016x}.tmp", draftNumbers()));
    try {
        writeThenRename(draft, landing, bytes);
    } catch (const std::system_error& failure) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw unwritable(file, failure.code().message());
    }
}

void writeOutput(const fs::path& file, Bytes bytes, const FileKind& kind, const OutputOptions& options) {
    OutputPlan plan{options};
    plan.add(file, std::move(bytes), kind);
    plan.write();
}

bool isOfKind(const fs::path& file, const FileKind& kind) try {
    return kind.recognises(readFile(landingOf(file).place));
} catch (const Error&) {
    return false;
}

std::string blankSeal(std::string_view call) { return sealLabel(call) + std::string(sealDigits, '0'); }

Bytes sealText(std::string_view text, std::string_view call) {
    const std::size_t digits = text.find(blankSeal(call)) + sealLabel(call).size();
    const std::string_view before = text.substr(0, digits);
    const std::string_view after = text.substr(digits + sealDigits);
    return toBytes(concat(before, sealChecksum(before, after), after));
}

Bytes sealPng(Bytes png, std::string_view call) {
    const std::string checksum =
        sealChecksum(asText(png).substr(0, endOfPngHeader), asText(png).substr(endOfPngHeader));
    Bytes chunk;
    appendPngChunk(chunk, "tEXt", asBytes(concat("Software", std::string(1, '\0'), sealLabel(call), checksum)));
    insertPngChunks(png, chunk);
    return png;
}

FileKind sealedBy(std::string_view call, bool named) {
    return {concat("as `celdye ", call, "` left it"),
            [own = std::string{call}](ByteSpan bytes) { return hasSeal(bytes, own); }, named};
}

}  // namespace celdye::detail
