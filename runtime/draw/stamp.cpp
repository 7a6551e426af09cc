#include "runtime/draw/stamp.hpp"

#include "runtime/color/blend.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#if defined(__SSE2__) || defined(_M_X64)
#define CELDYE_SSE2
#include <emmintrin.h>
#elif (defined(__AARCH64EL__) && defined(__ARM_NEON)) || defined(_M_ARM64)
#define CELDYE_NEON
#include <arm_neon.h>
#endif

namespace celdye::detail {
namespace {

bool isWholeCoordinate(float value) {
    return std::abs(value) <= maxCoordinate && static_cast<float>(static_cast<int>(value)) == value;
}

/// `Step` is the bytes from one texel to the next that is drawn: 2, or -2 in a mirrored image.
template <int Step>
void stampEach(const std::uint8_t* texels, const Stamper::Table& table, Color* pixels, int from, int to) {
    for (int x = from; x < to; ++x) {
        auto color = std::bit_cast<Color>(table[texels[x * Step]]);
        color.a = multiplyAlpha(color.a, texels[x * Step + 1]);
        pixels[x] = over(pixels[x], color);
    }
}

/// Stamps four texels, unless one is translucent and over something. The rest either replace a pixel or leave it, in no
/// order that a processor can guess, so they are told apart with no branch.
template <int Step>
inline bool stampFour([[maybe_unused]] const std::uint8_t* texels, [[maybe_unused]] const Stamper::Table& table,
                      [[maybe_unused]] Color* pixels) {
#ifdef CELDYE_SSE2
    const __m128i zero = _mm_setzero_si128();
    const auto entry = [&](int x) { return table[texels[x * Step]]; };
    const __m128i entries = _mm_setr_epi32(entry(0), entry(1), entry(2), entry(3));
    __m128i pairs = _mm_loadl_epi64(reinterpret_cast<const __m128i*>(texels + std::min(0, 3 * Step)));
    if constexpr (Step < 0) pairs = _mm_shufflelo_epi16(pairs, _MM_SHUFFLE(0, 1, 2, 3));
    const __m128i own = _mm_unpacklo_epi16(_mm_srli_epi16(pairs, 8), zero);
    const __m128i product = _mm_add_epi32(_mm_mullo_epi16(_mm_srli_epi32(entries, 24), own), _mm_set1_epi32(128));
    const __m128i alpha = _mm_mulhi_epu16(product, _mm_set1_epi32(257));  // As `multiplyAlpha` rounds.

    auto* const place = reinterpret_cast<__m128i*>(pixels);
    const __m128i below = _mm_loadu_si128(place);
    const __m128i leaves = _mm_cmpeq_epi32(alpha, zero);
    const __m128i replaces =
        _mm_or_si128(_mm_cmpeq_epi32(alpha, _mm_set1_epi32(255)), _mm_cmpeq_epi32(_mm_srli_epi32(below, 24), zero));
    if (_mm_movemask_epi8(_mm_or_si128(leaves, replaces)) != 0xffff) return false;

    const __m128i colors = _mm_or_si128(_mm_and_si128(entries, _mm_set1_epi32(0xffffff)), _mm_slli_epi32(alpha, 24));
    _mm_storeu_si128(place, _mm_or_si128(_mm_and_si128(leaves, below), _mm_andnot_si128(leaves, colors)));
    return true;
#elif defined(CELDYE_NEON)
    const auto entry = [&](int x) { return table[texels[x * Step]]; };
    const std::array<std::int32_t, 4> looked{entry(0), entry(1), entry(2), entry(3)};
    const uint32x4_t entries = vreinterpretq_u32_s32(vld1q_s32(looked.data()));
    uint16x4_t pairs = vreinterpret_u16_u8(vld1_u8(texels + std::min(0, 3 * Step)));
    if constexpr (Step < 0) pairs = vrev64_u16(pairs);
    const uint32x4_t product = vmulq_u32(vshrq_n_u32(entries, 24), vmovl_u16(vshr_n_u16(pairs, 8)));
    const uint32x4_t alpha = vrshrq_n_u32(vrsraq_n_u32(product, product, 8), 8);  // As `multiplyAlpha` rounds.

    auto* const place = reinterpret_cast<std::uint8_t*>(pixels);
    const uint32x4_t below = vreinterpretq_u32_u8(vld1q_u8(place));
    const uint32x4_t leaves = vceqzq_u32(alpha);
    const uint32x4_t replaces = vorrq_u32(vceqq_u32(alpha, vdupq_n_u32(255)), vceqzq_u32(vshrq_n_u32(below, 24)));
    if (vminvq_u32(vorrq_u32(leaves, replaces)) == 0) return false;

    vst1q_u8(place, vreinterpretq_u8_u32(vbslq_u32(leaves, below, vsliq_n_u32(entries, alpha, 24))));
    return true;
#else
    return false;
#endif
}

/// Covers `area` of the target, whose top left pixel shows the texel `first`.
template <int Step>
void stampArea(const Image& image, Point first, const Stamper::Table& table, Rect area, Picture& target) {
    const auto eachRow = [&](auto stampRow) {
        for (int y = 0; y < area.height; ++y)
            stampRow(image.row(first.y + y) + 2 * first.x, &target.at(area.x, area.y + y));
    };
    const int inFours = area.width / 4 * 4;
    eachRow([&](const std::uint8_t* texels, Color* pixels) {
        for (int x = 0; x < inFours; x += 4)
            if (!stampFour<Step>(texels + x * Step, table, pixels + x))
                stampEach<Step>(texels, table, pixels, x, x + 4);
    });
    if (inFours == area.width) return;

    // The last four overlap those before, which does no harm: replacing a pixel twice is replacing it once. They have
    // a pass of their own, since reading half of what was only just written stalls the processor.
    eachRow([&, last = area.width - 4](const std::uint8_t* texels, Color* pixels) {
        if (last < 0 || !stampFour<Step>(texels + last * Step, table, pixels + last))
            stampEach<Step>(texels, table, pixels, inFours, area.width);
    });
}

}  // namespace

bool Stamper::stamp(const DrawItem& quad, const Matrix& toPixels, Picture& target) noexcept {
    const Image& image = *quad.image;
    const Matrix m = toPixels * quad.matrix;
    const bool aligned =
        std::abs(m.a) == 1 && m.b == 0 && m.c == 0 && m.d == 1 && isWholeCoordinate(m.tx) && isWholeCoordinate(m.ty);
    if (!aligned || image.format != PixelFormat::Indexed || quad.blend != BlendMode::Normal || quad.opacity != 255 ||
        quad.color != ColorTransform{})
        return false;

    if (palette_ != quad.palette) {
        palette_ = quad.palette;
        table_ = {};
        std::ranges::transform(palette_->colors, table_.begin(), [](Color color) { return std::bit_cast<int>(color); });
    }
    const bool mirrored = m.a < 0;
    const Point origin{static_cast<int>(m.tx), static_cast<int>(m.ty)};
    const Rect texels = quad.texels();
    const Rect whole{mirrored ? origin.x - texels.right() : origin.x + texels.x, origin.y + texels.y, texels.width,
                     texels.height};
    const Rect area = intersection(whole, Rect{0, 0, target.width(), target.height()});
    if (mirrored)
        stampArea<-2>(image, {origin.x - 1 - area.x, area.y - origin.y}, table_, area, target);
    else
        stampArea<2>(image, {area.x - origin.x, area.y - origin.y}, table_, area, target);
    return true;
}

}  // namespace celdye::detail
