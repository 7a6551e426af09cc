#pragma once

#include <celdye/error.hpp>

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace celdye::detail {

/// A JSON value that keeps what `nlohmann::json` drops: the order of keys, repeated keys, and each value's line.
///
/// Each accessor throws an `Error` with the line and the key if the value is missing or of another type.
class Json {
public:
    struct Member;
    using Array = std::vector<Json>;
    using Object = std::vector<Member>;

    Json() = default;
    Json(std::same_as<bool> auto value);
    Json(std::integral auto value);
    Json(double value);
    Json(std::string value);
    Json(const char* value);
    Json(Array elements);
    Json(Object members);

    [[nodiscard]] bool isNull() const noexcept;
    [[nodiscard]] bool isBool() const noexcept;
    [[nodiscard]] bool isNumber() const noexcept;
    [[nodiscard]] bool isString() const noexcept;
    [[nodiscard]] bool isArray() const noexcept;
    [[nodiscard]] bool isObject() const noexcept;

    [[nodiscard]] bool boolean() const;
    [[nodiscard]] double number() const;
    /// A whole number from `least` to `most`.
    [[nodiscard]] int integer(int least, int most) const;
    [[nodiscard]] const std::string& string() const;
    [[nodiscard]] const Array& array() const;
    [[nodiscard]] const Object& object() const;

    /// Null if this is no object or has no such key.
    [[nodiscard]] const Json* find(std::string_view key) const noexcept;
    [[nodiscard]] const Json& operator[](std::string_view key) const;

    /// From 1; 0 for a value that was not parsed.
    [[nodiscard]] int line() const noexcept;
};

struct Json::Member {
    std::string key;
    Json value;
};

/// Takes UTF-8 with or without a BOM, comments, and raw line breaks and tabs in strings, as Aseprite writes them.
/// Throws an `Error` with the line for anything else, and past 64 levels of nesting.
[[nodiscard]] Json parseJson(std::string_view text);

/// Indented, with short lists and objects on one line, and a line break at the end.
[[nodiscard]] std::string writeJson(const Json& json);

}  // namespace celdye::detail
