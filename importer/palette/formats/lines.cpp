#include "importer/palette/formats/lines.hpp"

#include "importer/base/text/unicode.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <charconv>

namespace celdye::detail {
namespace {

Error notUtf8() { return Error("the text is not UTF-8", "Save the file with the encoding UTF-8."); }

}  // namespace

std::string_view textBody(std::string_view text) noexcept { return trim(withoutBom(text)); }

std::string_view checkedUtf8(std::string_view text) {
    if (!isUtf8(text)) throw notUtf8();
    return text;
}

std::string_view takeWord(std::string_view& line) noexcept {
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    line = trim(line.substr(word.size()));
    return word;
}

std::optional<std::size_t> parseWhole(std::string_view text) noexcept {
    std::size_t value = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (failure != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

// A path is the standard library's only converter between the two that is not deprecated.
std::u16string toUtf16(std::string_view text) {
    try {
        return fromUtf8(text).u16string();
    } catch (const std::runtime_error&) {
        throw notUtf8();
    }
}

std::string fromUtf16(std::u16string_view text) {
    try {
        const std::u8string converted = std::filesystem::path{text}.u8string();
        return {converted.begin(), converted.end()};
    } catch (const std::runtime_error&) {
        throw Error("a name is not valid UTF-16", "The file is damaged. Save it again.");
    }
}

}  // namespace celdye::detail
