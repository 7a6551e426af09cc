#include "runtime/color/color_cube.hpp"

#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <locale>
#include <sstream>

namespace celdye::detail {
namespace {

constexpr std::size_t longestCubeSide = 256;
constexpr std::size_t longestCurve = 65'536;

class CubeReader {
public:
    CubeReader() { words_.imbue(std::locale::classic()); }

    void read(std::string_view line) {
        line = trim(line.substr(0, line.find('#')));
        if (line.empty()) return;
        words_.clear();
        words_.str(lowerCase(line));
        if (words_.peek() >= 'a') return readKeyword();
        if (cube_.side == 0) throw Error("a colour comes before LUT_3D_SIZE or LUT_1D_SIZE", "Give a .cube file.");
        if (cube_.entries.size() == entriesNeeded())
            throw Error(concat("there are over ", entriesNeeded(), " colours"));
        cube_.entries.push_back(numbers<3>());
    }

    ColorCube finish() && {
        if (cube_.side == 0) throw Error("it has no LUT_3D_SIZE or LUT_1D_SIZE", "Give a .cube file.");
        if (cube_.entries.size() != entriesNeeded())
            throw Error(concat("it has ", cube_.entries.size(), " of its ", entriesNeeded(), " colours"),
                        "The file is cut short. Save or copy it again.");
        for (std::size_t channel = 0; channel < 3; ++channel)
            if (cube_.least[channel] >= cube_.most[channel]) throw Error("its DOMAIN_MIN is not below its DOMAIN_MAX");
        return std::move(cube_);
    }

private:
    [[nodiscard]] std::size_t entriesNeeded() const {
        return cube_.solid ? cube_.side * cube_.side * cube_.side : cube_.side;
    }

    template <std::size_t Count>
    std::array<float, Count> numbers() {
        constexpr float largest = 1e9F;
        std::array<float, Count> values{};
        const bool read =
            std::ranges::all_of(values, [this](float& value) { return words_ >> value && std::abs(value) < largest; });
        if (std::string rest; !read || words_ >> rest)
            throw Error(concat("it needs ", Count, Count == 1 ? " number" : " numbers, with spaces between them"));
        return values;
    }

    void readKeyword() {
        std::string keyword;
        words_ >> keyword;
        if (keyword == "lut_3d_size" || keyword == "lut_1d_size") {
            readSize(keyword == "lut_3d_size");
        } else if (keyword == "domain_min" || keyword == "domain_max") {
            (keyword == "domain_min" ? cube_.least : cube_.most) = numbers<3>();
        } else if (keyword == "lut_3d_input_range" || keyword == "lut_1d_input_range") {
            const std::array<float, 2> range = numbers<2>();
            cube_.least.fill(range[0]);
            cube_.most.fill(range[1]);
        } else if (keyword != "title") {
            throw Error("this is no keyword of a .cube file that celdye reads",
                        "Export it again as a plain 3D LUT, in full range.");
        }
    }

    void readSize(bool solid) {
        if (cube_.side != 0) throw Error("it has a second table", "Export it again as one 3D LUT, with no shaper.");
        const float side = numbers<1>()[0];
        if (side < 2 || side != std::floor(side)) throw Error("the size must be a whole number, 2 or more");
        cube_.solid = solid;
        cube_.side = static_cast<std::size_t>(side);
        checkLimit(cube_.side, solid ? longestCubeSide : longestCurve, "entries along a side");
    }

    ColorCube cube_;
    std::istringstream words_;
};

}  // namespace

Color ColorCube::operator()(Color color) const noexcept {
    const std::array input{color.r, color.g, color.b};
    const std::array<std::size_t, 3> strides{1, side, side * side};
    std::array<std::size_t, 3> below{};
    Rgb part{};
    for (std::size_t i = 0; i < 3; ++i) {
        const float unit = std::clamp((static_cast<float>(input[i]) / 255 - least[i]) / (most[i] - least[i]), 0.F, 1.F);
        const float place = unit * static_cast<float>(side - 1);
        below[i] = std::min(static_cast<std::size_t>(place), side - 2);
        part[i] = place - static_cast<float>(below[i]);
    }

    Rgb result{};
    if (solid) {
        // The tetrahedron's edges lead from one corner of the cell to the opposite, along the largest part first.
        std::array<std::size_t, 3> axes{0, 1, 2};
        std::ranges::sort(axes, {}, [&](std::size_t axis) { return std::pair{-part[axis], axis}; });
        std::size_t corner = below[0] + below[1] * strides[1] + below[2] * strides[2];
        result = entries[corner];
        for (const std::size_t axis : axes) {
            for (std::size_t i = 0; i < 3; ++i)
                result[i] += part[axis] * (entries[corner + strides[axis]][i] - entries[corner][i]);
            corner += strides[axis];
        }
    } else {
        for (std::size_t i = 0; i < 3; ++i)
            result[i] = std::lerp(entries[below[i]][i], entries[below[i] + 1][i], part[i]);
    }
    const auto byte = [](float unit) {
        return static_cast<std::uint8_t>(std::lround(std::clamp(unit, 0.F, 1.F) * 255));
    };
    return {byte(result[0]), byte(result[1]), byte(result[2]), color.a};
}

ColorCube parseCube(std::string_view text) {
    CubeReader reader;
    forEachLine(text, [&](std::string_view line) { reader.read(line); });
    return std::move(reader).finish();
}

}  // namespace celdye::detail
