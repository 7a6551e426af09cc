#include "importer/base/image/lettering.hpp"

#include "runtime/support/bytes.hpp"

#include <stb_easy_font.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

namespace celdye::detail {
namespace {

std::string asciiLabel(std::string_view text) {
    constexpr std::size_t longestLabel = 40;
    utf8proc_uint8_t* stripped = nullptr;
    const utf8proc_ssize_t length =
        utf8proc_map(asBytes(text).data(), std::ssize(text), &stripped,
                     static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{stripped, &std::free};

    std::string label;
    for (const std::uint8_t byte : length < 0 ? asBytes(text) : ByteSpan{stripped, static_cast<std::size_t>(length)})
        if (byte < 0x80 || byte >= 0xc0) label += byte >= ' ' && byte <= '~' ? static_cast<char>(byte) : '?';
    return label.size() <= longestLabel ? label : label.substr(0, longestLabel - 3) + "...";
}

}  // namespace

Picture drawLettering(std::string_view text) {
    constexpr int lineHeight = 10;
    constexpr std::size_t mostStrokesInALetter = 32;
    struct Corner {
        float x, y, z, color;
    };
    std::string label = asciiLabel(text);
    std::vector<std::array<Corner, 4>> strokes(label.size() * mostStrokesInALetter);
    strokes.resize(stb_easy_font_print(0, 0, label.data(), nullptr, strokes.data(),
                                       static_cast<int>(std::span{strokes}.size_bytes())));

    Picture picture{{stb_easy_font_width(label.data()), lineHeight}};
    for (const auto& [from, second, to, fourth] : strokes)
        picture.paste(Picture{{static_cast<int>(to.x - from.x), static_cast<int>(to.y - from.y)}, white},
                      {static_cast<int>(from.x), static_cast<int>(from.y)});
    return picture;
}

}  // namespace celdye::detail
