#pragma once

#include <celdye/picture.hpp>

#include "runtime/support/bytes.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace celdye::detail {

/// A GIF as it is stored: patches of indices, each drawn over what the one before left.
struct Gif {
    /// A loop count, a comment or an application's own data.
    struct Extension {
        int code = 0;
        std::vector<Bytes> blocks{};
    };

    /// What becomes of a patch once it has been shown, by the format's own numbers.
    enum class Disposal : std::uint8_t { Unspecified, Keep, Clear, Restore };

    struct Patch {
        Rect area{};
        Bytes indices{};
        std::vector<Color> palette{};  ///< If it is empty, the GIF's own applies. Alpha is drawn, but not stored.
        std::optional<std::uint8_t> transparentIndex{};
        Disposal disposal = Disposal::Unspecified;
        int centiseconds = 0;
    };

    Size size{};
    std::vector<Color> palette{};
    int backgroundIndex = 0;
    std::vector<Extension> extensions{};
    std::vector<Patch> patches{};  ///< At least one.

    [[nodiscard]] const std::vector<Color>& paletteOf(const Patch& patch) const noexcept {
        return patch.palette.empty() ? palette : patch.palette;
    }
};

/// A GIF's pixel is either opaque or not there.
inline constexpr std::uint8_t leastGifAlpha = 128;

[[nodiscard]] bool isGif(ByteSpan bytes) noexcept;
[[nodiscard]] Size gifSize(ByteSpan bytes);

/// Throws `Error` if it is damaged, or if one whole frame or all the patches need over `maxBytes`.
[[nodiscard]] Gif readGif(ByteSpan bytes, std::uint64_t maxBytes);
[[nodiscard]] Bytes writeGif(const Gif& gif);

/// A whole frame, which does not depend on the one before. Past 255 colours, they are reduced.
[[nodiscard]] Gif::Patch toGifPatch(const Picture& picture, int centiseconds, std::uint8_t leastAlpha = leastGifAlpha);

/// Draws a GIF's frames in turn, as a browser does.
class GifPlayer {
public:
    /// `next` throws once the frames that it has drawn pass `maxBytes`.
    GifPlayer(const Gif& gif, std::uint64_t maxBytes) : gif_(gif), canvas_(gif.size), maxBytes_(maxBytes) {}
    GifPlayer(Gif&&, std::uint64_t) = delete;

    /// Call once for each patch.
    [[nodiscard]] Picture next();

private:
    const Gif& gif_;
    Picture canvas_;
    std::uint64_t maxBytes_;
    std::size_t played_ = 0;
};

}  // namespace celdye::detail
