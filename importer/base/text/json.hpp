#pragma once

#include <celdye/error.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace celdye::detail {

/// A JSON value that keeps what `nlohmann::json` drops: the order of keys, repeated keys, and each value's place.
///
/// Each accessor throws an `Error` with the line and the key if the value is missing or of another type.
class Json {
public:
    struct Member;
    using Array = std::vector<Json>;
    using Object = std::vector<Member>;

    /// Byte offsets into the parsed text, BOM included. Quotes and brackets lie inside.
    struct Range {
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    Json() = default;
    template <std::integral Whole>
    Json(Whole value) : value_(static_cast<std::conditional_t<std::same_as<Whole, bool>, bool, std::int64_t>>(value)) {}
    Json(double value);
    Json(std::string value);
    Json(std::string_view value);
    Json(const char* value);
    Json(Array elements);
    Json(Object members);

    [[nodiscard]] bool isNull() const noexcept { return holds<std::monostate>(); }
    [[nodiscard]] bool isBool() const noexcept { return holds<bool>(); }
    [[nodiscard]] bool isNumber() const noexcept { return isInteger() || holds<double>(); }
    /// Whether it is a number written with no fraction or exponent.
    [[nodiscard]] bool isInteger() const noexcept { return holds<std::int64_t>(); }
    [[nodiscard]] bool isString() const noexcept { return holds<std::string>(); }
    [[nodiscard]] bool isArray() const noexcept { return holds<Array>(); }
    [[nodiscard]] bool isObject() const noexcept { return holds<Object>(); }

    [[nodiscard]] bool boolean() const;
    [[nodiscard]] double number() const;
    /// A whole number from `least` to `most`, which may be written as `3.0`.
    [[nodiscard]] int integer(int least, int most) const;
    /// The exact value of a number that `isInteger`.
    [[nodiscard]] std::int64_t integer() const;
    [[nodiscard]] const std::string& string() const;
    [[nodiscard]] const Array& array() const;
    [[nodiscard]] const Object& object() const;

    /// The first member with that key. Null if this is no object or has none.
    [[nodiscard]] const Json* find(std::string_view key) const noexcept;
    [[nodiscard]] const Json& operator[](std::string_view key) const;

    /// From 1; 0 for a value that was not parsed.
    [[nodiscard]] int line() const noexcept { return line_; }
    [[nodiscard]] Range range() const noexcept { return range_; }

    /// An error with this value's line in front.
    [[nodiscard]] Error error(std::string_view problem, std::string_view remedy = {}) const;

private:
    friend class JsonBuilder;

    template <typename Type>
    [[nodiscard]] bool holds() const noexcept {
        return std::holds_alternative<Type>(value_);
    }
    template <typename Type>
    [[nodiscard]] const Type& as(std::string_view expected) const;
    [[nodiscard]] std::string subject() const;

    std::variant<std::monostate, bool, std::int64_t, double, std::string, Array, Object> value_;
    std::string key_;  ///< For messages. An element of a list has the list's.
    Range range_;
    int line_ = 0;
    bool element_ = false;
};

struct Json::Member {
    std::string key;
    Json value;
    std::size_t keyBegin = 0;  ///< The byte offset of the key's opening quote in the parsed text.
};

/// Takes UTF-8 with or without a BOM, comments, and raw line breaks and tabs in strings, as Aseprite writes them.
/// Throws an `Error` with the line for anything else, and past 64 levels of nesting.
[[nodiscard]] Json parseJson(std::string_view text);

/// Indented, with short lists and objects on one line, and a line break at the end.
[[nodiscard]] std::string writeJson(const Json& json);

[[nodiscard]] std::string oneLineJson(const Json& json);

}  // namespace celdye::detail
