#pragma once

#include "importer/document/document.hpp"
#include "importer/io/read_context.hpp"

namespace celdye::detail {

/// Whether it is a part file of either form, or a near miss that `readPartFile` can explain.
[[nodiscard]] bool isPartFile(ByteSpan bytes);

[[nodiscard]] Document readPartFile(ByteSpan bytes, const std::filesystem::path& path, ReadContext& context);

}  // namespace celdye::detail
