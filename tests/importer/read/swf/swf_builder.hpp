// Writes SWF files from the specification, with no code in common with the reader. Lengths are pixels.
#pragma once

#include <celdye/import.hpp>
#include <celdye/picture.hpp>

#include "runtime/support/bytes.hpp"

#include <array>
#include <initializer_list>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace celdye::test::swf {

using detail::Bytes;

/// Each method but `bits` starts on a whole byte.
class Writer {
public:
    Writer& bits(unsigned count, std::int64_t value);
    Writer& u8(unsigned value);
    Writer& u16(unsigned value);
    Writer& u32(std::size_t value);
    Writer& fixed(float value);
    Writer& bytes(const Bytes& more);
    Writer& string(const std::string& text);
    Writer& color(Color color);
    Writer& rect(Size size);
    Writer& matrix(const Matrix& matrix);

    operator Bytes() const { return bytes_; }

private:
    Bytes bytes_;
    unsigned spareBits_ = 0;
};

[[nodiscard]] Bytes join(std::initializer_list<Bytes> pieces);
[[nodiscard]] Bytes tag(unsigned code, const Bytes& body = {});

/// A run of straight edges. Styles count from 1.
struct Path {
    std::vector<Vec2> points;
    int rightFill = 1;
    int leftFill = 0;
    int stroke = 0;
};

[[nodiscard]] Path outline(Box box);
[[nodiscard]] Bytes records(const std::vector<Path>& paths);
[[nodiscard]] Bytes solid(Color color);
[[nodiscard]] Bytes shape(unsigned id, const std::vector<Bytes>& fills, const std::vector<Path>& paths,
                          const std::vector<Bytes>& strokes = {});
[[nodiscard]] Bytes rectangle(unsigned id, Box box, Color color);

struct Place {
    unsigned depth = 1;
    unsigned id = 0;  ///< 0 changes what is there.
    std::optional<Matrix> matrix{};
    std::optional<std::array<int, 8>> color{};  ///< Four multipliers out of 256, then four offsets.
    std::optional<unsigned> ratio{};
    std::string name{};
    unsigned clipDepth = 0;
    Bytes filter{};
    unsigned blend = 0;
};

[[nodiscard]] Bytes place(const Place& place);
[[nodiscard]] Bytes removeAt(unsigned depth);
[[nodiscard]] Bytes label(const std::string& name);
[[nodiscard]] Bytes showFrames(int count = 1);
[[nodiscard]] Bytes sprite(unsigned id, std::initializer_list<Bytes> tags);

/// An uncompressed file at 20 frames a second.
[[nodiscard]] Bytes file(const Bytes& tags, Size stage = {20, 20});

/// One grey 8x8 block whose coefficients are all zero, as tables and a picture.
[[nodiscard]] std::pair<Bytes, Bytes> greyJpeg();

/// Sprites 2 to `levels + 1`, each of which holds `copies` of the one before, with the last on the stage.
[[nodiscard]] Bytes tower(unsigned levels, unsigned copies, int frames = 1);

[[nodiscard]] ImportResult importSwf(const Bytes& file, const ImportOptions& options = {});
/// A file of these tags.
[[nodiscard]] AssetPtr assetOf(std::initializer_list<Bytes> tags);

[[nodiscard]] constexpr Matrix at(float x, float y) { return Matrix::translation({x, y}); }

}  // namespace celdye::test::swf
