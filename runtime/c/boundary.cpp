#include "runtime/c/boundary.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <new>

namespace celdye::c {
namespace {

/// Of a fixed size, so that running out of memory can be reported too.
thread_local std::array<char, 1024> lastError{};

celdye_status keep(celdye_status status, std::string_view message) noexcept {
    std::size_t length = std::min(message.size(), lastError.size() - 1);
    const auto isMidLetter = [&] { return length < message.size() && (message[length] & 0xc0) == 0x80; };
    while (length > 0 && isMidLetter()) --length;
    lastError[message.copy(lastError.data(), length)] = '\0';
    return status;
}

template <typename Element>
Element* ownedCopy(std::span<const std::byte> bytes) {
    void* memory = std::calloc(bytes.size() + 1, 1);
    if (memory == nullptr) throw std::bad_alloc{};
    std::ranges::copy(bytes, static_cast<std::byte*>(memory));
    return static_cast<Element*>(memory);
}

}  // namespace

celdye_status keepFailure() noexcept {
    try {
        throw;
    } catch (const std::bad_alloc&) {
        return keep(CELDYE_NO_MEMORY, "there is not enough memory");
    } catch (const std::invalid_argument& error) {
        return keep(CELDYE_BAD_ARGUMENT, error.what());
    } catch (const std::exception& error) {
        return keep(CELDYE_BAD_DATA, error.what());
    }
}

std::span<const char* const> namesIn(const char* const* list) noexcept {
    std::size_t count = 0;
    while (list != nullptr && list[count] != nullptr) ++count;
    return {list, count};
}

void handOver(std::span<const std::byte> bytes, celdye_bytes* out) {
    celdye_bytes& result = given(out);
    result = {ownedCopy<std::uint8_t>(bytes), bytes.size()};
}

void handOver(std::span<const std::uint32_t> indices, celdye_indices* out) {
    celdye_indices& result = given(out);
    result = {ownedCopy<std::uint32_t>(std::as_bytes(indices)), indices.size()};
}

void handOver(const Picture& picture, celdye_picture* out) {
    celdye_picture& result = given(out);
    result = {ownedCopy<std::uint8_t>(std::as_bytes(picture.pixels())), picture.width(), picture.height()};
}

}  // namespace celdye::c

const char* celdye_last_error() { return celdye::c::lastError.data(); }

void celdye_free(void* memory) { std::free(memory); }
