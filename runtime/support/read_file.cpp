#include "runtime/support/read_file.hpp"

#include <fstream>
#include <system_error>

namespace celdye::detail {

Bytes readFile(const std::filesystem::path& path) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(path, failure);
    if (failure) throw Error("cannot be read: " + failure.message(), "Check the path.").in(toUtf8(path));

    Bytes bytes(static_cast<std::size_t>(size));
    std::ifstream file{path, std::ios::binary};
    if (!file.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size)))
        throw Error("cannot be read", "Check its permissions, and that nothing is writing to it.").in(toUtf8(path));
    return bytes;
}

std::string toUtf8(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path fromUtf8(std::string_view text) { return std::u8string{text.begin(), text.end()}; }

}  // namespace celdye::detail
