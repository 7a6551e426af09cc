#include "tests/support/scratch.hpp"

#include "runtime/support/read_file.hpp"

#include <fstream>
#include <random>

namespace celdye::test {

namespace fs = std::filesystem;

fs::path heroFile(std::string_view name) { return detail::fromUtf8(CELDYE_SOURCE_DIR) / "samples" / "hero" / name; }

Scratch::Scratch() {
    do {
        path_ = fs::temp_directory_path() / ("celdye-test-" + std::to_string(std::random_device{}()));
    } while (!fs::create_directory(path_));
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path Scratch::operator/(std::string_view name) const { return path_ / detail::fromUtf8(name); }

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the folder that this stands for.
fs::path Scratch::write(std::string_view name, std::string_view text) {
    fs::path file = *this / name;
    fs::create_directories(file.parent_path());
    std::ofstream{file, std::ios::binary} << text;
    return file;
}

fs::path Scratch::write(std::string_view name, detail::ByteSpan bytes) { return write(name, detail::asText(bytes)); }

std::string Scratch::readText(std::string_view name) const {
    return std::string{detail::asText(detail::readFile(*this / name))};
}

}  // namespace celdye::test
