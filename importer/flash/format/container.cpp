#include "importer/flash/format/container.hpp"

#include "importer/io/zlib.hpp"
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
