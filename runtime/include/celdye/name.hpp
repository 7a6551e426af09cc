// Names that options can keep, whatever becomes of the strings that they were made from.
#pragma once

#include <celdye/id.hpp>

#include <concepts>
#include <string>
#include <string_view>

namespace celdye {

namespace detail {
/// The one copy of `name` that lives as long as the process. Only its first use allocates.
[[nodiscard]] const std::string& intern(std::string_view name);
}  // namespace detail

/// A `std::string_view` that never dangles, because each distinct name is kept for the life of the process.
class Name : public std::string_view {
public:
    constexpr Name() noexcept = default;
    /// Copies the text, the first time that it is seen.
    template <std::convertible_to<std::string_view> Text>
    Name(const Text& text) : std::string_view(detail::intern(text)) {}
};

/// A `Ref` whose name is a `Name`.
template <typename Thing>
class KeptRef : public Ref<Thing> {
public:
    constexpr KeptRef() noexcept = default;
    /// Takes whatever a `Ref` does.
    template <std::convertible_to<Ref<Thing>> NameOrId>
    KeptRef(const NameOrId& given) : Ref<Thing>(kept(given)) {}

private:
    static Ref<Thing> kept(Ref<Thing> ref) { return ref.name().empty() ? ref : detail::intern(ref.name()); }
};

}  // namespace celdye
