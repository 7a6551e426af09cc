#include "importer/read/document/readers.hpp"

namespace celdye::detail {

Document readSwf(ByteSpan /*bytes*/, const std::filesystem::path& /*path*/, ReadContext& /*context*/) {
    throw Error("this build of celdye cannot read SWF files",
                "Install Cairo and liblzma (on Debian, libcairo2-dev and liblzma-dev), then configure with "
                "-DCELDYE_FLASH=ON and build again.");
}

}  // namespace celdye::detail
