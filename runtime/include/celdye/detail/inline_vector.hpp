#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <memory>
#include <type_traits>
#include <vector>

namespace celdye::detail {

/// A list that needs the heap only past `Capacity` values, which keeps `play` and `update` from allocating.
template <typename T, std::size_t Capacity>
class InlineVector {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    InlineVector() noexcept {}  // NOLINT(modernize-use-equals-default): `{}` would then zero the storage.
    InlineVector(std::initializer_list<T> values) {
        for (const T& value : values) push_back(value);
    }

    void push_back(const T& value) {  // NOLINT(readability-identifier-naming): as the standard containers spell it.
        if (size_ < Capacity) {
            std::construct_at(storage_.values + size_, value);
        } else {
            if (size_ == Capacity) spilled_.assign(storage_.values, storage_.values + Capacity);
            spilled_.push_back(value);
        }
        ++size_;
    }

    [[nodiscard]] const T* begin() const noexcept { return spilled_.empty() ? storage_.values : spilled_.data(); }
    [[nodiscard]] const T* end() const noexcept { return begin() + size(); }
    [[nodiscard]] T* begin() noexcept { return spilled_.empty() ? storage_.values : spilled_.data(); }
    [[nodiscard]] T* end() noexcept { return begin() + size(); }
    [[nodiscard]] const T& operator[](std::size_t index) const noexcept { return begin()[index]; }
    [[nodiscard]] T& operator[](std::size_t index) noexcept { return begin()[index]; }
    [[nodiscard]] std::size_t size() const noexcept {
        return spilled_.empty() ? std::min(size_, Capacity) : spilled_.size();
    }
    [[nodiscard]] bool empty() const noexcept { return size_ == 0; }

private:
    union Storage {
        Storage() noexcept {}  // NOLINT(modernize-use-equals-default): leaves the values unmade.
        T values[Capacity];    // NOLINT(modernize-avoid-c-arrays)
    };

    std::size_t size_ = 0;
    std::vector<T> spilled_;
    Storage storage_;
};

}  // namespace celdye::detail
