#pragma once

#include "importer/xml/xml.hpp"

namespace celdye::detail::parts {

inline constexpr int partFileVersion = 1;

/// Throws `Error` for another version, or for an element or attribute that a part file does not have.
void checkSchema(const XmlElement& parts);

}  // namespace celdye::detail::parts
