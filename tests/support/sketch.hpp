#pragma once

#include <celdye/character.hpp>
#include <celdye/picture.hpp>

#include "runtime/asset/art.hpp"
#include "runtime/asset/dressing.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace celdye::test {

/// The colour that a letter stands for in a sketch: `r`, `g`, `b`, `y`, `w`, `k`, and `s` for a translucent shadow.
[[nodiscard]] Color ink(char letter);

/// A picture as rows of those letters, with `.` for nothing, `?` for any other colour and `/` between rows.
[[nodiscard]] std::string letters(const Picture& picture);
/// The same for a character as the CPU draws it.
[[nodiscard]] std::string letters(const Character& character);

/// Builds a tiny asset from letters. Its pivot is the top left corner, and each frame lasts 100 ms.
class Sketch {
public:
    Sketch(Size size, int frames);

    /// Adds a layer, and any groups on its path, on top. Layers are also added when first named.
    LayerId layer(std::string_view path);
    /// Draws rows such as `"r./.g"` on a frame. With no rows, the cel has no image.
    detail::Cel& cel(std::string_view path, int frame, std::string_view rows = {}, Point at = {});
    detail::Cel& placed(std::string_view path, int frame, std::string_view rows, const Matrix& matrix);
    Clip& clip(std::string name, std::vector<int> frames, int repeat = 0);
    void event(int frame, std::string name, std::string_view path);
    /// Makes a slot of the group of that name and its `:back` plane.
    Slot& slot(const std::string& name);
    /// Makes a ramp of one letter's colour, with a swatch for each of `swatches`' letters, named by it.
    void ramp(std::string name, char letter, std::string_view swatches);

    [[nodiscard]] AssetPtr asset() const;

    detail::Art art;
    detail::Dressing dressing;
};

/// Two frames of a body, with the slots `hair` (with a back plane) and `hat` (`hood` hides hair, and `cap` masks it),
/// the ramp `cloth` on green, and the look `guard`.
[[nodiscard]] Sketch dollSketch();

/// Legs, arms, a `grip` on the arms and a `heel` on the legs, facing right, up and (mirrored) left. `walk` is red and
/// then green, with a `step` on its first frame. `attack` has a `hit` on the one blue frame that has a `hitbox`, and a
/// `stamp` on the legs: from 100 to 150 ms of 300 towards the side, and from 130 to 220 ms of 290 upwards.
[[nodiscard]] AssetPtr duelist();

}  // namespace celdye::test
