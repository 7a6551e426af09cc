#pragma once

#include "runtime/support/bytes.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace celdye::test {

/// A file of the sample hero, such as `wardrobe.json`.
[[nodiscard]] std::filesystem::path heroFile(std::string_view name);

/// An empty folder that is deleted afterwards.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] const std::filesystem::path& path() const noexcept { return path_; }
    [[nodiscard]] std::filesystem::path operator/(std::string_view name) const;

    /// Makes any missing folders, and returns the file's path.
    std::filesystem::path write(std::string_view name, std::string_view text);
    std::filesystem::path write(std::string_view name, detail::ByteSpan bytes);
    [[nodiscard]] std::string readText(std::string_view name) const;

private:
    std::filesystem::path path_;
};

}  // namespace celdye::test
