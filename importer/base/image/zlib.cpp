#include "importer/base/image/zlib.hpp"

#include "runtime/support/text.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <memory>
#include <new>

namespace celdye::detail {
namespace {

/// One below the usual: on sprite sheets it takes 7% less time, for 5% more bytes.
constexpr int compressionLevel = 5;

Error damagedStream() {
    return Error("the compressed data is damaged", "The file is cut short or damaged. Save or copy it again.");
}

libdeflate_decompressor* threadInflater() {
    // Setting one up costs more than inflating a small cel.
    thread_local const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater{
        libdeflate_alloc_decompressor(), &libdeflate_free_decompressor};
    if (!inflater) throw std::bad_alloc{};
    return inflater.get();
}

/// With no `written`, a stream that leaves part of `out` unfilled fails.
libdeflate_result runInflate(ByteSpan stream, std::span<std::uint8_t> out, std::size_t* written) {
    return libdeflate_zlib_decompress(threadInflater(), stream.data(), stream.size(), out.data(), out.size(), written);
}

}  // namespace

void checkInflatedSize(ByteSpan stream, std::uint64_t size) {
    if (size > stream.size() * bestDeflateRatio) throw damagedStream();
}

void inflateInto(ByteSpan stream, std::span<std::uint8_t> out) {
    if (runInflate(stream, out, nullptr) != LIBDEFLATE_SUCCESS) throw damagedStream();
}

Bytes inflateExactly(ByteSpan stream, std::uint64_t size) {
    checkInflatedSize(stream, size);
    Bytes bytes(static_cast<std::size_t>(size));
    inflateInto(stream, bytes);
    return bytes;
}

Bytes gunzipExactly(ByteSpan file, std::uint64_t size) {
    checkInflatedSize(file, size);
    Bytes bytes(static_cast<std::size_t>(size));
    if (libdeflate_gzip_decompress(threadInflater(), file.data(), file.size(), bytes.data(), bytes.size(), nullptr) !=
        LIBDEFLATE_SUCCESS)
        throw damagedStream();
    return bytes;
}

Bytes inflateAtMost(ByteSpan stream, std::uint64_t maxSize) {
    for (std::uint64_t room = stream.size() * 4 + 1024;; room *= 4) {
        Bytes bytes(static_cast<std::size_t>(std::min(room, maxSize)));
        std::size_t written = 0;
        const libdeflate_result result = runInflate(stream, bytes, &written);
        if (result == LIBDEFLATE_SUCCESS) {
            bytes.resize(written);
            return bytes;
        }
        if (result != LIBDEFLATE_INSUFFICIENT_SPACE) throw damagedStream();
        if (room >= maxSize) throw Error(concat("the compressed data is past the limit of ", maxSize, " bytes"));
    }
}

Bytes deflate(ByteSpan bytes) {
    // Its tables are large enough that the allocator would take them from the system anew each time.
    thread_local const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> deflater{
        libdeflate_alloc_compressor(compressionLevel), &libdeflate_free_compressor};
    if (!deflater) throw std::bad_alloc{};
    // Pixel art fills a few hundredths of the room. The rest is not cleared, so the system never has to supply it.
    const std::size_t most = libdeflate_zlib_compress_bound(deflater.get(), bytes.size());
    const std::unique_ptr<std::uint8_t[]> room{new std::uint8_t[most]};  // NOLINT(*-avoid-c-arrays)
    return {room.get(),
            room.get() + libdeflate_zlib_compress(deflater.get(), bytes.data(), bytes.size(), room.get(), most)};
}

}  // namespace celdye::detail
