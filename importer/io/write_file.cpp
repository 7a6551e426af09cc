#include "importer/io/write_file.hpp"

#include "runtime/support/read_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

namespace celdye::detail {
namespace {

namespace fs = std::filesystem;

void writeThenRename(const fs::path& draft, const fs::path& target, ByteSpan bytes) {
    if (target.has_parent_path()) fs::create_directories(target.parent_path());
    std::ofstream file{draft, std::ios::binary};
    file.write(asText(bytes).data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    if (!file) throw std::system_error(errno, std::generic_category());
    if (fs::exists(target)) fs::permissions(draft, fs::status(target).permissions());
    fs::rename(draft, target);
}

}  // namespace

void writeFile(const fs::path& path, ByteSpan bytes) {
    thread_local std::mt19937_64 draftNumbers{std::random_device{}()};
    fs::path draft;
    try {
        // Renaming onto a link would replace the link and leave its file as it was.
        const fs::path target = fs::is_symlink(path) ? fs::weakly_canonical(path) : path;
        if (fs::is_other(target)) throw std::system_error(std::make_error_code(std::errc::not_supported));
        draft = target.parent_path() / fmt::format(".celdye-{:016x}.tmp", draftNumbers());
        writeThenRename(draft, target, bytes);
    } catch (const std::system_error& failure) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw Error("cannot be written: " + failure.code().message(),
                    "Check the path, its permissions and the free space.")
            .in(toUtf8(path));
    }
}

}  // namespace celdye::detail
