// Two thread-safe caches of immutable values that hold their own keys. The hash only narrows the search: `isWanted`
// decides, and `make` is called if it accepts none.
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
    template <typename IsWanted, typename Make>
    [[nodiscard]] std::shared_ptr<const T> get(std::uint64_t hash, IsWanted isWanted, Make make) {
        const std::scoped_lock lock{mutex_};
        if (values_.size() >= sweepAt_) {
            std::erase_if(values_, [](const auto& entry) { return entry.second.expired(); });
            sweepAt_ = 2 * values_.size() + firstSweep;
        }
        std::weak_ptr<const T>* vacant = nullptr;
        for (auto [known, end] = values_.equal_range(hash); known != end; ++known) {
            std::shared_ptr<const T> value = known->second.lock();
            if (!value)
                vacant = &known->second;
            else if (isWanted(*value))
                return value;
        }
        auto value = std::make_shared<const T>(make());
        if (vacant != nullptr)
            *vacant = value;
        else
            values_.emplace(hash, value);
        return value;
    }

private:
    static constexpr std::size_t firstSweep = 64;

    std::mutex mutex_;
    std::unordered_multimap<std::uint64_t, std::weak_ptr<const T>> values_;
    std::size_t sweepAt_ = firstSweep;
};

/// Keeps each value, at one address, for as long as the cache lives.
template <typename T>
class LastingCache {
public:
    template <typename IsWanted, typename Make>
    [[nodiscard]] const T& get(std::uint64_t hash, IsWanted isWanted, Make make) {
        const std::scoped_lock lock{mutex_};
        for (auto [known, end] = values_.equal_range(hash); known != end; ++known)
            if (isWanted(*known->second)) return *known->second;
        return *values_.emplace(hash, std::make_shared<const T>(make()))->second;
    }

private:
    std::mutex mutex_;
    std::unordered_multimap<std::uint64_t, std::shared_ptr<const T>> values_;
};

}  // namespace celdye::detail
