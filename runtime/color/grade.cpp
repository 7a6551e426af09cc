#include <celdye/grade.hpp>

#include "runtime/color/color_cube.hpp"
#include "runtime/color/oklab.hpp"
#include "runtime/support/hash.hpp"
#include "runtime/support/shared_cache.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <variant>

namespace celdye {
namespace detail {

/// Each kind takes and gives an opaque colour.
struct GradeData {
    struct Overlay {
        Color color;
        std::uint8_t opacity;
        BlendMode mode;

        Color operator()(Color below) const noexcept { return blend(below, color, mode, opacity); }
        void addTo(Hasher& hasher) const noexcept { hasher.addBits(color).add(opacity); }
        friend bool operator==(const Overlay&, const Overlay&) = default;
    };

    struct Table {
        std::vector<Color> from{};
        std::vector<Color> to{};
        std::vector<Oklab> places{};
        std::vector<Oklab> moves{};

        Color operator()(Color color) const noexcept {
            if (const auto listed = std::ranges::find(from, color); listed != from.end())
                return to[listed - from.begin()];
            // Shepard's interpolation. The fourth power lets the nearest colours decide.
            const Oklab place = toOklab(color);
            Oklab move;
            float total = 0;
            for (std::size_t i = 0; i < places.size(); ++i) {
                const float squared = squaredDistance(place, places[i]) + 1e-8F;
                move = move + moves[i] * (1 / (squared * squared));
                total += 1 / (squared * squared);
            }
            return fromOklab(place + move * (1 / total));
        }
        void addTo(Hasher& hasher) const noexcept { hasher.addAll<Color>(from).addAll<Color>(to); }
        friend bool operator==(const Table&, const Table&) = default;
    };

    struct Gradient {
        std::vector<Oklab> stops{};

        Color operator()(Color color) const noexcept {
            const float place = std::clamp(toOklab(color).lightness, 0.F, 1.F) * static_cast<float>(stops.size() - 1);
            const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
            return fromOklab(stops[below] + (stops[below + 1] - stops[below]) * (place - static_cast<float>(below)));
        }
        void addTo(Hasher& hasher) const noexcept { hasher.addAll<Oklab>(stops); }
        friend bool operator==(const Gradient&, const Gradient&) = default;
    };

    struct Cube : ColorCube {
        void addTo(Hasher& hasher) const noexcept { hasher.addAll<Rgb>(entries); }
    };

    struct Sequence {
        Grade first;
        Grade second;

        Color operator()(Color color) const noexcept { return second(first(color)); }
        void addTo(Hasher& hasher) const noexcept { hasher.add(first.hash()).add(second.hash()); }
        friend bool operator==(const Sequence&, const Sequence&) = default;
    };

    struct Faded {
        Grade whole;
        std::uint8_t amount;

        Color operator()(Color color) const noexcept { return blend(color, whole(color), BlendMode::Normal, amount); }
        void addTo(Hasher& hasher) const noexcept { hasher.add(whole.hash()).add(amount); }
        friend bool operator==(const Faded&, const Faded&) = default;
    };

    std::variant<Overlay, Table, Gradient, Cube, Sequence, Faded> kind;
    std::uint64_t hash = 0;
};

namespace {

std::uint8_t shareAsByte(float share) {
    return static_cast<std::uint8_t>(std::lround(std::fmin(std::fmax(share, 0.F), 1.F) * 255));
}

/// `std::visit`, but for its exception.
template <typename... Kinds>
Color applyKind(const std::variant<Kinds...>& kind, Color color) noexcept {
    const auto apply = [&color](const auto* held) { color = held != nullptr ? (*held)(color) : color; };
    (apply(std::get_if<Kinds>(&kind)), ...);
    return color;
}

constexpr Color asOpaque(Color color) { return {color.r, color.g, color.b}; }

}  // namespace
}  // namespace detail

using detail::GradeData;

Grade::Grade(GradeData data) {
    // It is never destroyed, so that grades can be made while the program's own statics are.
    static auto* const pool = new detail::SharedCache<GradeData>;
    detail::Hasher hasher;
    std::visit([&](const auto& kind) { kind.addTo(hasher); }, data.kind);
    data.hash = hasher.value();
    data_ = pool->get(
        data.hash, [&](const GradeData& known) { return known.kind == data.kind; }, [&] { return std::move(data); });
}

Grade Grade::overlay(AnyColor color, float strength, BlendMode mode) {
    if (mode == BlendMode::Alpha || mode == BlendMode::Erase)
        throw Error(detail::concat("the blend mode ", detail::quote(blendModeName(mode)),
                                   " changes only alpha, which an overlay keeps"));
    const std::uint8_t opacity = detail::shareAsByte(strength);
    return opacity == 0 ? Grade{} : Grade{{GradeData::Overlay{color, opacity, mode}}};
}

Grade Grade::table(std::span<const Color> from, std::span<const Color> to) {
    if (from.size() != to.size()) throw Error(detail::concat("cannot map ", from.size(), " colours to ", to.size()));
    GradeData::Table table;
    for (std::size_t i = 0; i < from.size(); ++i) {
        if (from[i].a == 0 || to[i].a == 0) continue;
        table.from.push_back(detail::asOpaque(from[i]));
        table.to.push_back(detail::asOpaque(to[i]));
        table.places.push_back(detail::toOklab(from[i]));
        table.moves.push_back(detail::toOklab(to[i]) - table.places.back());
    }
    return table.from == table.to ? Grade{} : Grade{{std::move(table)}};
}

Grade Grade::gradient(std::span<const Color> colors) {
    if (colors.size() < 2) throw Error("a gradient needs two colours or more", "List them from dark to light.");
    GradeData::Gradient gradient;
    for (const Color color : colors) gradient.stops.push_back(detail::toOklab(color));
    return Grade{{std::move(gradient)}};
}

Grade Grade::cube(std::string_view text) { return Grade{{GradeData::Cube{detail::parseCube(text)}}}; }

Grade Grade::then(const Grade& next) const {
    if (!data_ || !next) return data_ ? *this : next;
    return Grade{{GradeData::Sequence{*this, next}}};
}

Grade Grade::faded(float amount) const {
    const std::uint8_t byte = detail::shareAsByte(amount);
    if (!data_ || byte == 0) return {};
    return byte == 255 ? *this : Grade{{GradeData::Faded{*this, byte}}};
}

Color Grade::operator()(Color color) const noexcept {
    if (!data_ || color.a == 0) return color;
    const Color graded = detail::applyKind(data_->kind, detail::asOpaque(color));
    return {graded.r, graded.g, graded.b, color.a};
}

std::size_t Grade::hash() const noexcept { return data_ ? static_cast<std::size_t>(data_->hash) : 0; }

}  // namespace celdye
