#include <celdye/picture_file.hpp>

#include <celdye/import.hpp>

#include "importer/base/files/output_plan.hpp"
#include "importer/base/image/gif.hpp"
#include "importer/base/image/image_file.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

namespace celdye {

Picture loadPicture(const std::filesystem::path& file) {
    const detail::Bytes bytes = detail::readFile(file);
    return detail::naming(detail::toUtf8(file), [&] {
        const detail::DecodedImage decoded = detail::decodeImage(bytes, ImportOptions{}.maxPixelBytes);
        return detail::toPicture(decoded.image, decoded.palette);
    });
}

void savePng(const Picture& picture, const std::filesystem::path& file, const OutputOptions& options) {
    detail::writeOutput(file, detail::encodePng(picture), {"a PNG", detail::isPng}, options);
}

Warnings saveGif(std::span<const Picture> frames, AnyTime frameTime, const std::filesystem::path& file,
                 const OutputOptions& options) {
    std::vector<detail::TimedPicture> timed;
    for (const Picture& frame : frames) timed.push_back({frame, frameTime.get()});
    Warnings warnings;
    detail::writeOutput(file, detail::encodeGif(timed, true, warnings), {"a GIF", detail::isGif}, options);
    return warnings;
}

}  // namespace celdye
