#pragma once

#include "importer/document/document.hpp"
#include "importer/io/read_context.hpp"

namespace celdye::detail {

[[nodiscard]] inline bool isSwf(ByteSpan bytes) noexcept {
    const std::string_view signature = asText(bytes).substr(0, 3);
    return signature == "FWS" || signature == "CWS" || signature == "ZWS";
}

/// In a build without Cairo and liblzma, this throws an `Error` that says how to get them.
[[nodiscard]] Document readSwf(ByteSpan bytes, const std::filesystem::path& path, ReadContext& context);

}  // namespace celdye::detail
