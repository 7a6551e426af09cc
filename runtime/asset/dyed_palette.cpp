#include "runtime/asset/dyed_palette.hpp"

#include "runtime/support/hash.hpp"
#include "runtime/support/shared_cache.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace celdye::detail {
namespace {

/// It is never destroyed, so that looks can be made while the program's own statics are.
template <typename T>
SharedCache<T>& poolOf() {
    static auto* const pool = new SharedCache<T>;
    return *pool;
}

std::shared_ptr<const std::vector<std::uint8_t>> internAlphas(std::span<const Color> colors) {
    using Alphas = std::vector<std::uint8_t>;
    Alphas alphas(colors.size());
    std::ranges::transform(colors, alphas.begin(), &Color::a);
    return poolOf<Alphas>().get(
        Hasher{}.addAll<std::uint8_t>(alphas).value(), [&](const Alphas& known) { return known == alphas; },
        [&] { return std::move(alphas); });
}

std::shared_ptr<const InternedColors> internColors(std::vector<Color> colors, const Grade& grade = {}) {
    return poolOf<InternedColors>().get(
        Hasher{}.addAll<Color>(colors).add(grade.hash()).value(),
        [&](const InternedColors& known) { return known.colors == colors && known.grade == grade; },
        [&] {
            auto alphas = internAlphas(colors);
            return InternedColors{std::move(colors), std::move(alphas), grade};
        });
}

}  // namespace

DyedPalette::DyedPalette(std::vector<Color> entries)
    : interned(internColors(std::move(entries))), colors(interned->colors) {}

DyedPalette::DyedPalette(const Grade& ofDirectCels) : interned(internColors({}, ofDirectCels)) {}

std::vector<Color> gradeAll(std::vector<Color> colors, const Grade& grade) {
    if (grade) std::ranges::transform(colors, colors.begin(), std::cref(grade));
    return colors;
}

}  // namespace celdye::detail
