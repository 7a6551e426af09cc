#pragma once

#include "runtime/support/bytes.hpp"

#include <memory>
#include <optional>
#include <string>

struct zip;

namespace celdye::detail {

/// A zip archive in memory, whose bytes must outlive it. Throws `Error` where it is damaged.
class ZipArchive {
public:
    explicit ZipArchive(ByteSpan bytes);
    explicit ZipArchive(Bytes&&) = delete;

    /// Nothing if it has no such file. One that claims over `maxBytes` is refused unread.
    [[nodiscard]] std::optional<Bytes> read(const std::string& name, std::uint64_t maxBytes) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> archive_;
    std::uint64_t size_;
};

}  // namespace celdye::detail
