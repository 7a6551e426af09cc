#pragma once

#include <celdye/look.hpp>

#include <SFML/Graphics/Texture.hpp>

#include <memory>
#include <unordered_map>

namespace celdye::studio {

/// Small pictures of looks, each kept for as long as it is drawn every frame.
class Thumbnails {
public:
    /// Pictures show the start of `clip`.
    void beginFrame(ClipId clip);
    /// Into the present ImGui window.
    void draw(const Look& look, Box box);

private:
    struct Thumbnail {
        std::unique_ptr<sf::Texture> texture;  ///< Null if the look draws nothing.
        bool used = true;
    };

    std::unordered_map<Look, Thumbnail> thumbnails_;
    ClipId clip_;
};

}  // namespace celdye::studio
