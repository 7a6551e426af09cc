#pragma once

#include <celdye/error.hpp>

#include <concepts>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace celdye::detail {

/// Joins strings and whole numbers.
template <typename... Parts>
[[nodiscard]] std::string concat(const Parts&... parts) {
    std::string text;
    const auto append = [&text]<typename Part>(const Part& part) {
        if constexpr (std::integral<Part>)
            text += std::to_string(part);
        else
            text += part;
    };
    (append(parts), ...);
    return text;
}

/// A name in double quotes, for a message.
[[nodiscard]] std::string quote(std::string_view name);

/// `NAME #2` for the second thing called `NAME`; the first keeps its name.
[[nodiscard]] std::string numberedName(std::string_view name, std::size_t number);

/// Folds ASCII letters only, so that UTF-8 passes through.
[[nodiscard]] std::string lowerCase(std::string_view text);

[[nodiscard]] std::string_view trim(std::string_view text) noexcept;

/// Empty pieces are kept.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

/// Without a byte order mark.
[[nodiscard]] std::string_view withoutBom(std::string_view text) noexcept;

/// Calls `read` with each line that is not blank, trimmed, and puts the line's number in front of any `Error`.
/// Lines can end as on any system.
void forEachLine(std::string_view text, const std::function<void(std::string_view)>& read);

/// Whether `typed` is `known` but for letter case, and for one wrong letter, two swapped or the groups left off its
/// front.
[[nodiscard]] bool isOneSlipFrom(std::string_view typed, std::string_view known);

/// Calls `work`, and puts `place`, such as a file's name, in front of any `Error` that it throws.
template <typename Work>
auto naming(std::string_view place, Work work) {
    try {
        return work();
    } catch (const Error& error) {
        throw error.in(place);
    }
}

using celdye::unknownName;

/// For a list of things whose name `nameOf` gives.
template <typename Things, typename NameOf>
[[nodiscard]] Error unknownName(std::string_view kind, std::string_view name, const Things& things, NameOf nameOf) {
    std::vector<std::string_view> known;
    known.reserve(std::size(things));
    for (const auto& thing : things) known.emplace_back(std::invoke(nameOf, thing));
    return unknownName(kind, name, known);
}

}  // namespace celdye::detail
