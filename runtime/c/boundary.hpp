// What the handles hold, and how values and errors cross between C and C++.
#pragma once

#include <celdye/celdye.h>

#include <celdye/character.hpp>
#include <celdye/picture.hpp>

#include <cstddef>
#include <exception>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// NOLINTBEGIN(readability-identifier-naming): celdye.h names them.
struct celdye_asset {
    celdye::AssetPtr asset;
    // C needs a zero after each of these names.
    std::vector<std::string> looks{};
    std::vector<std::string> moves{};  ///< For each clip.
};

struct celdye_look {
    celdye::Look look;
};

struct celdye_character {
    struct Happening {
        celdye_event_kind kind;
        std::string name;
        std::string channel;
        std::string clip;
        double seconds;
    };

    celdye::Character character;
    std::vector<Happening> events{};
    std::size_t eventsRead = 0;
};
// NOLINTEND(readability-identifier-naming)

namespace celdye::c {

/// Keeps the message of the exception that is being handled, and returns its status.
[[nodiscard]] celdye_status keepFailure() noexcept;

/// The body of every function that can fail.
template <typename Work>
[[nodiscard]] celdye_status guarded(Work work) noexcept {
    try {
        work();
        return CELDYE_OK;
    } catch (...) {
        return keepFailure();
    }
}

/// What an argument points to, which must not be null.
template <typename Thing>
[[nodiscard]] Thing& given(Thing* pointer) {
    if (pointer == nullptr) throw std::invalid_argument("an argument that is needed is NULL");
    return *pointer;
}

[[nodiscard]] inline std::string_view text(const char* name) { return &given(name); }
[[nodiscard]] inline std::string_view textOrNone(const char* name) noexcept { return name != nullptr ? name : ""; }
/// Those before the null that ends the list.
[[nodiscard]] std::span<const char* const> namesIn(const char* const* list) noexcept;

/// These copy into memory that the caller of the C function frees.
void handOver(std::span<const std::byte> bytes, celdye_bytes* out);
void handOver(std::span<const std::uint32_t> indices, celdye_indices* out);
void handOver(const Picture& picture, celdye_picture* out);

template <typename Range>
[[nodiscard]] std::span<const std::byte> bytesOf(const Range& range) noexcept {
    return std::as_bytes(std::span{range});
}

}  // namespace celdye::c
