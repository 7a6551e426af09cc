// Tiled saves the same map as XML or as JSON. The reader knows the XML, and JSON is put into that form first.
#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/base/text/json.hpp"
#include "importer/base/text/xml.hpp"

#include <filesystem>
#include <string_view>

namespace celdye::detail::tiled {

/// A map, tileset or template. Each element keeps the line of its JSON.
[[nodiscard]] XmlElement asXml(const Json& json);

/// Finds a file that another one names. Throws an `Error` with the line of `from` if it is missing.
[[nodiscard]] std::filesystem::path findLinked(const XmlElement& from, std::string_view attribute,
                                               const std::filesystem::path& folder, ReadContext& context);

/// Reads a file of either form, whose root must be `kind`.
[[nodiscard]] XmlElement readLinked(const std::filesystem::path& file, std::string_view kind, ReadContext& context);

/// The first child of that name, or null.
[[nodiscard]] const XmlElement* childOf(const XmlElement& element, std::string_view name) noexcept;

}  // namespace celdye::detail::tiled
