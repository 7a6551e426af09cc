#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace celdye::detail {

/// What each gap of a pattern stood for. Stars are named by their number, from `*0`.
using Captures = std::map<std::string, std::string, std::less<>>;

/// Text with gaps. Each gap takes as little as it can, from the left.
class Pattern {
public:
    /// A pattern for names, in which `*` stands for anything.
    [[nodiscard]] static Pattern ofName(std::string_view text);
    /// A pattern for paths, in which `{word}` stands for something and letter case is free. Throws for an open brace.
    [[nodiscard]] static Pattern ofPath(std::string_view text);

    [[nodiscard]] const std::vector<std::string>& gaps() const noexcept { return gaps_; }

    /// `known`, and what the other gaps stand for. A word in `known` must stand for the same again.
    [[nodiscard]] std::optional<Captures> match(std::string_view text, Captures known = {}) const;
    [[nodiscard]] bool matches(std::string_view text) const { return match(text).has_value(); }

    /// Throws an `Error` if `captures` lacks one of the gaps.
    [[nodiscard]] std::string fill(const Captures& captures) const;

private:
    Pattern(std::string_view text, bool isPath);
    [[nodiscard]] std::string folded(std::string_view text) const;

    std::vector<std::string> literals_;  ///< One before each gap, and one after the last.
    std::vector<std::string> gaps_;
    bool isPath_;
};

}  // namespace celdye::detail
