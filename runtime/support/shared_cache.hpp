// Two thread-safe caches of immutable values, keyed by a 64-bit hash of all that a value depends on.
#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <unordered_map>

namespace celdye::detail {

/// Shares a value for as long as anyone holds it.
template <typename T>
class SharedCache {
public:
    template <typename Make>
    [[nodiscard]] std::shared_ptr<const T> get(std::uint64_t key, Make make) {
        const std::scoped_lock lock{mutex_};
        if (values_.size() >= sweepAt_) {
            std::erase_if(values_, [](const auto& entry) { return entry.second.expired(); });
            sweepAt_ = 2 * values_.size() + firstSweep;
        }
        std::weak_ptr<const T>& known = values_[key];
        std::shared_ptr<const T> value = known.lock();
        if (!value) known = value = std::make_shared<const T>(make());
        return value;
    }

private:
    static constexpr std::size_t firstSweep = 64;

    std::mutex mutex_;
    std::unordered_map<std::uint64_t, std::weak_ptr<const T>> values_;
    std::size_t sweepAt_ = firstSweep;
};

/// Keeps each value, at one address, for as long as the cache lives.
template <typename T>
class LastingCache {
public:
    template <typename Make>
    [[nodiscard]] const T& get(std::uint64_t key, Make make) {
        const std::scoped_lock lock{mutex_};
        std::shared_ptr<const T>& value = values_[key];
        if (!value) value = std::make_shared<const T>(make());
        return *value;
    }

private:
    std::mutex mutex_;
    std::unordered_map<std::uint64_t, std::shared_ptr<const T>> values_;
};

}  // namespace celdye::detail
