#include "runtime/support/limits.hpp"

#include "runtime/support/text.hpp"

#include <celdye/error.hpp>

namespace celdye::detail {

void checkLimit(std::uint64_t count, std::uint64_t limit, std::string_view what) {
    if (count > limit)
        throw Error(concat(count, " ", what, " is past the limit of ", limit), "Split the art into smaller files.");
}

void checkCanvas(Size size) {
    if (size.width >= 1 && size.height >= 1 && size.width <= maxCanvasSide && size.height <= maxCanvasSide) return;
    throw Error(concat("a canvas of ", size.width, "x", size.height, " is outside the limit of 1 to ", maxCanvasSide,
                       " pixels a side"));
}

}  // namespace celdye::detail
