#pragma once

#include <celdye/sfml.hpp>

#include "tests/support/scratch.hpp"

#include <filesystem>
#include <string_view>

namespace celdye::test {

/// Someone who tries a page's examples in order, in a folder that holds the samples' art.
class DocsReader {
public:
    DocsReader();
    DocsReader(const DocsReader&) = delete;
    DocsReader& operator=(const DocsReader&) = delete;
    ~DocsReader();

    /// Every command must succeed.
    void type(std::string_view commands);
    /// The code must not throw.
    void paste(void (*code)(AssetPtr& hero, Sprite& knight, sf::RenderWindow& window, Batch& batch));

private:
    Scratch scratch_;
    std::filesystem::path cameFrom_;
    sf::RenderWindow window_;
};

}  // namespace celdye::test
