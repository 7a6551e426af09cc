#pragma once

#include <celdye/picture.hpp>

#include "runtime/asset/art.hpp"
#include "runtime/sfml/device/gl.hpp"
#include "runtime/sfml/store/shelf_packer.hpp"

#include <cstdint>
#include <vector>

namespace celdye::detail {

/// An image on a page, or one piece of an image that is larger than a page.
struct Tile {
    Box source;  ///< The texels to draw. A smooth image's reach one past its edges, which fade out there.
    Vec2 at;     ///< Where `source` starts on the page.
    std::uint32_t page = 0;
    bool direct = false;
    Rect taken;  ///< With its gutter.
};

using Tiles = std::vector<Tile>;

/// The pages that images are drawn from. Only `upload` touches OpenGL.
class Atlas {
public:
    explicit Atlas(int pageSize) noexcept : pageSize_(pageSize) {}

    [[nodiscard]] Tiles add(const Image& image);
    void remove(const Tiles& tiles);

    /// Brings the textures up to date.
    void upload();

    [[nodiscard]] const sf::Texture& texture(std::uint32_t page) const noexcept { return *pages_[page].texture; }
    [[nodiscard]] std::size_t pageCount() const noexcept;
    [[nodiscard]] std::size_t usedBytes() const noexcept { return usedBytes_; }
    [[nodiscard]] std::size_t textureBytes() const noexcept;

private:
    struct Page {
        ShelfPacker packer;
        bool smooth = false;
        GlPtr<sf::Texture> texture{};
    };

    struct Upload {
        std::uint32_t page = 0;
        Rect area;
        Picture pixels;
    };

    [[nodiscard]] Tile takeSpace(Size size, bool smooth);
    [[nodiscard]] Tile addPiece(const Image& image, Rect piece);

    int pageSize_;
    std::vector<Page> pages_;
    std::vector<Upload> uploads_;
    std::size_t usedBytes_ = 0;
};

[[nodiscard]] std::size_t bytesOf(const Tiles& tiles) noexcept;

}  // namespace celdye::detail
