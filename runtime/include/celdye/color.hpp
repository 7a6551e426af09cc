#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace celdye {

/// An sRGB colour with straight (not premultiplied) alpha.
struct Color {
    std::uint8_t r = 0;    ///< Red.
    std::uint8_t g = 0;    ///< Green.
    std::uint8_t b = 0;    ///< Blue.
    std::uint8_t a = 255;  ///< From 0, which is transparent, to 255.

    friend bool operator==(Color, Color) = default;
};

/// A `Color` that can also be given as an `sf::Color`, or as any other with the bytes `r`, `g`, `b` and `a`.
struct AnyColor : Color {
    constexpr AnyColor() noexcept = default;
    /// Both are implicit, so that a call can pass `{r, g, b}` or an SFML colour.
    constexpr AnyColor(std::uint8_t red, std::uint8_t green, std::uint8_t blue, std::uint8_t alpha = 255) noexcept
        : Color{red, green, blue, alpha} {}
    template <typename Other>
        requires std::same_as<decltype(Other::r), std::uint8_t> && requires(Other it) {
            Color{it.r, it.g, it.b, it.a};
        }
    constexpr AnyColor(const Other& other) noexcept : Color{other.r, other.g, other.b, other.a} {}
};

inline constexpr Color transparent{0, 0, 0, 0};    ///< Draws nothing.
inline constexpr Color white{255, 255, 255, 255};  ///< As a tint, changes nothing.

/// How a colour combines with what lies beneath. The first 19 are Aseprite's, in its order; the rest are Flash's.
enum class BlendMode : std::uint8_t {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide,
    AddLight,       ///< Unlike `Addition`, it weighs the colour by its alpha before the sum is clamped.
    SubtractLight,  ///< The same, for `Subtract`.
    Invert,
    Alpha,
    Erase,
};

/// Reads `#rgb`, `#rrggbb` or `#rrggbbaa` in either letter case; the `#` is optional. Throws `Error` otherwise.
[[nodiscard]] Color parseColor(std::string_view text);

/// `#rrggbbaa`, in lower case.
[[nodiscard]] std::string toHex(Color color);

/// `#rrggbb`, or `#rrggbbaa` if it is not opaque.
[[nodiscard]] std::string toShortHex(Color color);

/// The name that Aseprite's JSON uses, such as `color_dodge`.
[[nodiscard]] std::string_view blendModeName(BlendMode mode) noexcept;

/// Also takes the editor's spelling, such as `Color Dodge` and `Hue`. Throws `Error` for an unknown name.
[[nodiscard]] BlendMode parseBlendMode(std::string_view name);

/// `source` over `backdrop`, exactly as Aseprite's editor shows it.
[[nodiscard]] Color blend(Color backdrop, Color source, BlendMode mode = BlendMode::Normal,
                          std::uint8_t opacity = 255) noexcept;

/// Entry for entry, `amount` (0 to 1) of the way from `from` to `to`. Entries that `to` lacks stay as they are.
[[nodiscard]] std::vector<Color> mixPalettes(std::span<const Color> from, std::span<const Color> to, float amount);

/// `palette` with the `count` entries from `first` rotated `steps` places up: running water, flickering fire.
[[nodiscard]] std::vector<Color> cyclePalette(std::span<const Color> palette, std::size_t first, std::size_t count,
                                              int steps);

/// `ramp` moved so that its middle entry becomes `picked`, with shadows and highlights as an artist would shift them.
/// A colour so near black or white that it leaves them no room becomes a darker or a lighter entry instead.
[[nodiscard]] std::vector<Color> shadeRamp(std::span<const Color> ramp, Color picked);

}  // namespace celdye
