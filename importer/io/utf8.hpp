#pragma once

#include "runtime/support/read_file.hpp"

#include <algorithm>
#include <stdexcept>
#include <string_view>

namespace celdye::detail {

[[nodiscard]] inline bool isUtf8(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte > 0 && byte < 0x80; })) return true;
    try {
        // A path is the standard library's only decoder that is not deprecated.
        return fromUtf8(text).u16string().find(u'\0') == std::u16string::npos;
    } catch (const std::runtime_error&) {
        return false;
    }
}

}  // namespace celdye::detail
