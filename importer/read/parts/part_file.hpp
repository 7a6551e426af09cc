#pragma once

#include <celdye/geometry.hpp>

#include "importer/base/text/xml.hpp"

namespace celdye::detail::parts {

inline constexpr int partFileVersion = 1;

/// Throws `Error` for another version, or for an element or attribute that a part file does not have.
void checkSchema(const XmlElement& parts);

// A part file as a property list. Each element is a dictionary of its attributes, and its children of one kind are an
// array under the plural of their name.

/// From a `<plist>` to the `<parts>` that it stands for.
[[nodiscard]] XmlElement fromPlist(const XmlElement& plist);

[[nodiscard]] std::string writePlist(const XmlElement& parts);

/// A matrix as a part file spells it. Angles are degrees clockwise.
struct Transform {
    Vec2 position{};
    float rotation = 0;
    Vec2 scale{1, 1};
    float skew = 0;  ///< How much further the y axis turns than the x axis.
};

[[nodiscard]] Matrix toMatrix(const Transform& transform) noexcept;

/// A mirror image gets a negative `scale.y`, so that the skew stays within a quarter turn.
[[nodiscard]] Transform toTransform(const Matrix& matrix) noexcept;

}  // namespace celdye::detail::parts
