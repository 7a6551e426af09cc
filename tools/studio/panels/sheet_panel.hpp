#pragma once

#include "tools/studio/desk.hpp"

#include <SFML/Graphics/Texture.hpp>

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace celdye::studio {

/// What `init` guesses, to correct: how sheets are cut, their clips, and the order of layers.
class SheetPanel {
public:
    void draw(Desk& desk);
    /// The chosen sheet under the grid that is being edited. A click on a cell adds it to the clip.
    void drawSheet();
    /// Whether there is one to draw.
    [[nodiscard]] bool hasSheet() const noexcept { return texture_ != nullptr; }

private:
    void follow(Desk& desk);
    void load(Desk& desk, const std::filesystem::path& file);
    void drawSheetChoice(Desk& desk);
    void drawGrid(Desk& desk);
    void drawClips(Desk& desk);
    void drawOrder(Desk& desk) const;
    void drawCells(Box picture, float zoom);

    std::weak_ptr<const Asset> asset_;  ///< What `written_` was read for.
    SheetKeys written_;
    GridKeys grid_;  ///< These three are not in the wardrobe yet.
    std::string rows_;
    CellClip clip_;
    Size cellOfAsset_;

    std::vector<std::filesystem::path> sheets_;
    std::filesystem::path sheet_;
    std::unique_ptr<sf::Texture> texture_;
};

}  // namespace celdye::studio
