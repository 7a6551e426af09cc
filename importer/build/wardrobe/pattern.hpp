#pragma once

#include "importer/base/files/read_context.hpp"

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace celdye::detail {

/// What each gap of a pattern stood for. Stars are named by their number, from `*0`.
using Captures = std::map<std::string, std::string, std::less<>>;

/// The word that stands for the number of a frame, and so matches only digits.
inline constexpr std::string_view frameWord = "frame";

/// Text with gaps. Each gap takes as little as it can, from the left.
class Pattern {
public:
    /// A pattern for names, in which `*` stands for anything.
    [[nodiscard]] static Pattern ofName(std::string_view text);
    /// A pattern for paths, in which `{word}` stands for something and letter case is free. Throws for an open brace.
    /// `numberWord`, which must outlive the pattern, stands only for digits.
    [[nodiscard]] static Pattern ofPath(std::string_view text, std::string_view numberWord = {});

    [[nodiscard]] const std::vector<std::string>& gaps() const noexcept { return gaps_; }

    /// `known`, and what the other gaps stand for. A word in `known` must stand for the same again.
    [[nodiscard]] std::optional<Captures> match(std::string_view given, Captures known = {}) const;
    [[nodiscard]] bool matches(std::string_view text) const { return match(text).has_value(); }

    /// Throws an `Error` if `captures` lacks one of the gaps.
    [[nodiscard]] std::string fill(const Captures& captures) const;

private:
    Pattern(std::string_view text, bool isPath, std::string_view numberWord);
    [[nodiscard]] std::string folded(std::string_view text) const;
    [[nodiscard]] std::size_t endOfGap(std::string_view subject, std::size_t gap, std::size_t start,
                                       std::size_t shortest) const;

    std::vector<std::string> literals_;  ///< One before each gap, and one after the last.
    std::vector<std::string> gaps_;
    std::string_view numberWord_;
    bool isPath_;
};

/// The names of numbered things. A pattern is tried only on those that begin as it does, so that a rule for each thing
/// costs no more than their number.
class NameMatcher {
public:
    void add(std::string name, std::size_t thing) { things_.emplace(std::move(name), thing); }

    /// The things that `Pattern::ofName(pattern)` matches a name of, each once, in rising order.
    [[nodiscard]] std::vector<std::size_t> match(std::string_view pattern) const;

private:
    std::multimap<std::string, std::size_t, std::less<>> things_;
};

struct FoundFile {
    std::filesystem::path path;
    Captures captures{};
};

/// The files under `folder` that match, sorted. A gap stays within one name, and never matches a hidden file.
/// A word in `known` stands only for that.
[[nodiscard]] std::vector<FoundFile> findFiles(const std::filesystem::path& folder, std::string_view pattern,
                                               ReadContext& context, Captures known = {},
                                               std::string_view numberWord = frameWord);

}  // namespace celdye::detail
