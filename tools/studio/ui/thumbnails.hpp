#pragma once

#include <celdye/look.hpp>

#include <SFML/Graphics/Texture.hpp>

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>

namespace celdye::studio {

/// Small pictures of items. Each frame makes only a few, and until its turn an item keeps its older picture.
class Thumbnails {
public:
    /// Pictures are in the look's colours, and show the start of `clip`.
    void beginFrame(const Look& look, ClipId clip);
    /// Into the present ImGui window. Call it only for what is in view.
    void draw(SlotId slot, ItemId item, Box box);
    /// Whether any that this frame drew is still to be made.
    [[nodiscard]] bool behind() const noexcept { return behind_; }

private:
    struct Thumbnail {
        std::unique_ptr<sf::Texture> texture;  ///< Null if the item draws nothing.
        bool fresh = false;
        bool used = true;
    };

    std::map<std::pair<std::string, std::string>, Thumbnail> thumbnails_;  ///< By name, to outlive a reload.
    std::optional<Look> look_;
    ClipId clip_;
    std::chrono::steady_clock::duration spent_{};
    bool behind_ = false;
};

}  // namespace celdye::studio
