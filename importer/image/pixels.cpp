#include "importer/image/pixels.hpp"

#include "runtime/support/text.hpp"

namespace celdye::detail {

void checkImageBytes(Size size, PixelFormat format, std::uint64_t maxBytes) {
    const std::uint64_t pixels = static_cast<std::uint64_t>(size.width) * static_cast<std::uint64_t>(size.height);
    if (pixels <= maxBytes / bytesPerPixel(format)) return;
    throw Error(concat("an image of ", size.width, "x", size.height, " is past the limit of ", maxBytes >> 20,
                       " MiB of decoded pixels"),
                "Split it into smaller files, or raise the limit.");
}

Error damagedImage(std::string_view format, std::string_view cause) {
    return Error(concat("the ", format, " is cut short or damaged (", cause, ")"), "Save or copy it again.");
}

}  // namespace celdye::detail
