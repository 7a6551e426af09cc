#include "importer/read/swf/container.hpp"
#include "importer/base/image/zlib.hpp"
#include "importer/base/text/unicode.hpp"
#include "runtime/support/limits.hpp"

#include <lzma.h>

#include <algorithm>
#include <memory>

namespace celdye::detail::swf {
namespace {

constexpr std::uint32_t signatureSize = 8;
constexpr std::uint32_t maxBodySize = 1 << 28;

Bytes unpackLzma(ByteReader reader, std::uint32_t size) {
    reader.take(4);  // The compressed size.
    const unsigned properties = reader.read<std::uint8_t>();
    lzma_options_lzma options{};
    options.lc = properties % 9;
    options.lp = properties / 9 % 5;
    options.pb = properties / 45;
    options.dict_size = std::max(std::min(reader.read<std::uint32_t>(), size), std::uint32_t{LZMA_DICT_SIZE_MIN});
    const std::array<lzma_filter, 2> filters{{{LZMA_FILTER_LZMA1, &options}, {LZMA_VLI_UNKNOWN, nullptr}}};

    lzma_stream stream{};
    const std::unique_ptr<lzma_stream, decltype(&lzma_end)> cleanup{&stream, &lzma_end};
    lzma_ret status = lzma_raw_decoder(&stream, filters.data());
    const ByteSpan packed = reader.take(reader.remaining());
    stream.next_in = packed.data();
    stream.avail_in = packed.size();

    // The output grows as it is decoded, since the size is only what the file claims.
    Bytes body;
    while (status == LZMA_OK && stream.total_out < size) {
        const auto done = static_cast<std::size_t>(stream.total_out);
        body.resize(std::min<std::size_t>(size, 2 * done + 0x10000));
        stream.next_out = body.data() + done;
        stream.avail_out = body.size() - done;
        status = lzma_code(&stream, LZMA_RUN);
    }
    if (stream.total_out < size && status != LZMA_STREAM_END) throw damaged("the LZMA data cannot be decompressed");
    body.resize(static_cast<std::size_t>(stream.total_out));
    return body;
}

}  // namespace

std::uint32_t BitReader::bits(unsigned count) {
    for (; bitsLeft_ < count; bitsLeft_ += 8) buffer_ = buffer_ << 8 | bytes_.read<std::uint8_t>();
    bitsLeft_ -= count;
    return static_cast<std::uint32_t>(buffer_ >> bitsLeft_ & ((std::uint64_t{1} << count) - 1));
}

std::int32_t BitReader::signedBits(unsigned count) {
    return count == 0 ? 0 : static_cast<std::int32_t>(bits(count) << (32 - count)) >> (32 - count);
}

ByteSpan BitReader::take(std::uint64_t count) {
    align();
    return bytes_.take(count);
}

std::string_view BitReader::string() {
    const std::string_view ahead = asText(ByteReader{bytes_}.take(remaining()));
    const std::string_view text = ahead.substr(0, ahead.find('\0'));
    take(text.size() + 1);
    if (!isUtf8(text)) throw Error("a name or label is not UTF-8", "Publish the file for Flash Player 6 or later.");
    return text;
}

Color BitReader::color(bool withAlpha) { return {u8(), u8(), u8(), withAlpha ? u8() : std::uint8_t{255}}; }

Box BitReader::rect() {
    align();
    const unsigned size = bits(5);
    std::array<float, 4> sides{};
    for (float& side : sides) side = static_cast<float>(signedBits(size)) / twipsPerPixel;
    const auto [left, right, top, bottom] = sides;
    return {left, top, right - left, bottom - top};
}

Matrix BitReader::matrix() {
    align();
    const auto readPair = [this](float& first, float& second, float one) {
        const unsigned size = bits(5);
        first = static_cast<float>(signedBits(size)) / one;
        second = static_cast<float>(signedBits(size)) / one;
    };
    Matrix result;
    if (flag()) readPair(result.a, result.d, 0x10000);
    if (flag()) readPair(result.b, result.c, 0x10000);
    readPair(result.tx, result.ty, twipsPerPixel);
    return result;
}

ColorTransform BitReader::colorTransform(bool withAlpha) {
    align();
    const bool adds = flag();
    const bool multiplies = flag();
    const unsigned size = bits(4);
    const auto readTerms = [&](std::array<float, 4>& terms, float one) {
        for (float& term : std::span{terms}.first(withAlpha ? 4 : 3)) term = static_cast<float>(signedBits(size)) / one;
    };
    ColorTransform result;
    if (multiplies) readTerms(result.multiply, 0x100);
    if (adds) readTerms(result.add, 1);
    return result;
}

Error damaged(std::string_view problem) {
    return Error{problem, "The file is cut short or damaged. Publish it again."};
}

Bytes unpackBody(ByteSpan file) {
    ByteReader reader{file};
    const std::uint8_t compression = reader.take(4).front();
    const std::uint32_t size = std::max(reader.read<std::uint32_t>(), signatureSize) - signatureSize;
    checkLimit(size, maxBodySize, "bytes of uncompressed SWF");
    if (compression == 'Z') return unpackLzma(reader, size);
    if (compression == 'C') return inflateAtMost(reader.take(reader.remaining()), maxBodySize);
    const ByteSpan body = reader.take(size);
    return {body.begin(), body.end()};
}

std::optional<Tag> nextTag(BitReader& tags) {
    if (tags.remaining() == 0) return std::nullopt;
    constexpr unsigned longForm = 0x3f;
    const unsigned header = tags.u16();
    const auto code = static_cast<TagCode>(header >> 6);
    if (code == TagCode::End) return std::nullopt;
    const std::uint32_t size = (header & longForm) == longForm ? tags.read<std::uint32_t>() : header & longForm;
    return Tag{code, BitReader{tags.take(size)}};
}

}  // namespace celdye::detail::swf
