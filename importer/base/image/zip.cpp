#include "importer/base/image/zip.hpp"

#include "importer/base/image/image_file.hpp"
#include "importer/base/image/zlib.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <zip.h>

#include <new>

namespace celdye::detail {

ZipArchive::ZipArchive(ByteSpan bytes) : archive_(nullptr, &zip_discard), size_(bytes.size()) {
    zip_source_t* const source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    if (source == nullptr) throw std::bad_alloc{};
    archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (archive_) return;
    zip_source_free(source);
    throw damagedImage("zip", "its list of files cannot be read");
}

std::optional<Bytes> ZipArchive::read(const std::string& name, std::uint64_t maxBytes) const {
    zip_stat_t entry;
    if (zip_stat(archive_.get(), name.c_str(), 0, &entry) != 0) return std::nullopt;
    checkLimit(entry.size, maxBytes, concat("bytes in ", quote(name)));
    const auto damaged = [&] { return damagedImage("zip", quote(name) + " cannot be unpacked"); };
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file{zip_fopen_index(archive_.get(), entry.index, 0),
                                                                  &zip_fclose};
    if (!file || entry.size / bestDeflateRatio > size_) throw damaged();

    // Only a read past the end has the checksum compared.
    Bytes bytes(entry.size + 1);
    if (zip_fread(file.get(), bytes.data(), entry.size) != static_cast<zip_int64_t>(entry.size) ||
        zip_fread(file.get(), &bytes.back(), 1) != 0)
        throw damaged();
    bytes.pop_back();
    return bytes;
}

}  // namespace celdye::detail
