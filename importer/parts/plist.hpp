// A part file as a property list. Each element is a dictionary of its attributes, and its children of one kind are an
// array under the plural of their name.
#pragma once

#include "importer/xml/xml.hpp"

namespace celdye::detail::parts {

/// From a `<plist>` to the `<parts>` that it stands for.
[[nodiscard]] XmlElement fromPlist(const XmlElement& plist);

[[nodiscard]] std::string writePlist(const XmlElement& parts);

}  // namespace celdye::detail::parts
