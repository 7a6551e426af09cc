#pragma once

#include <celdye/error.hpp>

#include "runtime/support/bytes.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace celdye::detail {

/// An XML element that knows its line. Each accessor throws an `Error` with that line for a value of the wrong kind.
struct XmlElement {
    struct Attribute {
        std::string name;
        std::string value;
    };

    std::string name{};
    std::vector<Attribute> attributes{};
    std::vector<XmlElement> children{};
    std::string text{};
    int line = 0;  ///< From 1; 0 for an element that was not parsed.

    /// Null if there is no such attribute.
    [[nodiscard]] const std::string* find(std::string_view attribute) const noexcept;
    [[nodiscard]] const std::string& operator[](std::string_view attribute) const;

    /// These throw for a missing attribute unless they have a fallback. Numbers go as far as `maxCoordinate`.
    [[nodiscard]] double number(std::string_view attribute, std::optional<double> fallback = {}) const;
    [[nodiscard]] int integer(std::string_view attribute, std::optional<int> fallback = {}) const;
    [[nodiscard]] bool flag(std::string_view attribute, bool fallback) const;

    /// An error with this element's line in front.
    [[nodiscard]] Error error(std::string_view problem, std::string_view remedy = {}) const;
};

/// The name of the first element, or nothing if the bytes do not start as XML does.
[[nodiscard]] std::string_view xmlRootName(ByteSpan bytes) noexcept;

/// Whether it is XML in an encoding that `parseXml` refuses by name.
[[nodiscard]] bool isUtf16Xml(ByteSpan bytes) noexcept;

/// Takes UTF-8. Throws an `Error` with the line for anything that is not XML, and past 64 levels of nesting.
[[nodiscard]] XmlElement parseXml(ByteSpan bytes);

/// Indented, after a declaration and the `doctype`, if there is one.
[[nodiscard]] std::string writeXml(const XmlElement& root, const std::string& doctype = {});

}  // namespace celdye::detail
