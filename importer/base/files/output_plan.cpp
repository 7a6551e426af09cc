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

/// Where a write lands. `missing/../a` is `a`, and renaming onto a link would leave the link's own file as it was.
fs::path landingPlace(const fs::path& file) {
    std::error_code failure;
    fs::path place = file;
    if (std::ranges::count(file, "..") != 0) place = fs::weakly_canonical(fs::absolute(file), failure);
    if (std::error_code absent; fs::is_symlink(place, absent)) place = fs::weakly_canonical(place, failure);
    return failure ? file : place;
}

Error unwritable(const fs::path& file, std::string_view cause) {
    return Error(concat("cannot be written: ", cause), "Check the path, its permissions and the free space.")
        .in(toUtf8(file));
}

void writeThenRename(const fs::path& draft, const fs::path& target, ByteSpan bytes) {
    if (target.has_parent_path()) fs::create_directories(target.parent_path());
    std::ofstream file{draft, std::ios::binary};
    file.write(asText(bytes).data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    if (!file) throw std::system_error(errno, std::generic_category());
    if (fs::exists(target)) fs::permissions(draft, fs::status(target).permissions());
    fs::rename(draft, target);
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
    const fs::path place = landingPlace(file);
    if (!fs::exists(place, absent)) return false;
    for (std::string& input : std::exchange(unstamped_, {})) {
        const Stamp stamp = stampOf(fromUtf8(input));
        protected_.emplace(stamp, std::move(input));
    }
    const auto [first, last] = protected_.equal_range(stampOf(place));
    return std::any_of(first, last,
                       [&](const auto& input) { return fs::equivalent(fromUtf8(input.second), place, absent); });
}

void OutputPlan::check(const fs::path& file, const FileKind& kind) {
    const fs::path place = landingPlace(file);
    std::error_code failure;
    const fs::file_status status = fs::status(place, failure);
    if (failure == std::errc::no_such_file_or_directory && place.has_filename()) return;
    if (!fs::is_regular_file(status)) throw unwritable(file, failure ? failure.message() : "it is not a plain file");
    if (protects(place))
        throw Error("is one of the art's own files, and would be replaced", "Write to another name or folder.")
            .in(toUtf8(file));
    if (force_ || (kind.named && fs::is_empty(place, failure)) || isOfKind(place, kind)) return;
    throw Error(concat("would be replaced, but it is not ", kind.name),
                "Write to another name or folder, or replace it with --force.")
        .in(toUtf8(file));
}

void OutputPlan::add(const fs::path& file, Bytes bytes, const FileKind& kind) {
    check(file, kind);
    std::error_code ignored;
    if (!planned_.insert(foldName(toUtf8(fs::weakly_canonical(fs::absolute(landingPlace(file)), ignored)))).second)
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
    const fs::path place = landingPlace(file);
    const fs::path draft = place.parent_path() / fmt::format(".celdye-{:016x}.tmp", draftNumbers());
    try {
        writeThenRename(draft, place, bytes);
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
    return kind.recognises(readFile(landingPlace(file)));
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
