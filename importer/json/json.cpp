#include "importer/json/json.hpp"

#include "runtime/support/text.hpp"

#include <cmath>

namespace celdye::detail {

Json::Json(double value) : value_(value) {}
Json::Json(std::string value) : value_(std::move(value)) {}
Json::Json(std::string_view value) : Json(std::string{value}) {}
Json::Json(const char* value) : Json(std::string{value}) {}
Json::Json(Array elements) : value_(std::move(elements)) {}
Json::Json(Object members) : value_(std::move(members)) {}

template <typename Type>
const Type& Json::as(std::string_view expected) const {
    if (const Type* value = std::get_if<Type>(&value_)) return *value;
    throw error(concat(subject(), " must be ", expected));
}

bool Json::boolean() const { return as<bool>("true or false"); }
double Json::number() const { return isInteger() ? static_cast<double>(integer()) : as<double>("a number"); }
std::int64_t Json::integer() const { return as<std::int64_t>("a whole number"); }
const std::string& Json::string() const { return as<std::string>("text in double quotes"); }
const Json::Array& Json::array() const { return as<Array>("a list: [...]"); }
const Json::Object& Json::object() const { return as<Object>("an object: {...}"); }

int Json::integer(int least, int most) const {
    const double value = isNumber() ? number() : NAN;
    if (value >= least && value <= most && static_cast<int>(value) == value) return static_cast<int>(value);
    throw error(concat(subject(), " must be a whole number from ", least, " to ", most));
}

const Json* Json::find(std::string_view key) const noexcept {
    if (const auto* members = std::get_if<Object>(&value_))
        for (const Member& member : *members)
            if (member.key == key) return &member.value;
    return nullptr;
}

const Json& Json::operator[](std::string_view key) const {
    if (const Json* value = find(key)) return *value;
    throw error(concat(subject(), isObject() ? " has no " : " must be an object with ", quote(key)));
}

Error Json::error(std::string_view problem, std::string_view remedy) const {
    const Error plain{problem, remedy};
    return line_ == 0 ? plain : plain.in(concat("line ", line_));
}

std::string Json::subject() const {
    if (key_.empty()) return "the value";
    return concat(element_ ? "an entry of " : "", quote(key_));
}

}  // namespace celdye::detail
