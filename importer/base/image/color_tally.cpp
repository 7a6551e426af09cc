#include "importer/base/image/color_tally.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <numeric>

namespace celdye::detail {
namespace {

// Splits the group of colours with the most error at its mean, along its widest channel, until there are enough.

constexpr std::array rgbChannels{&Color::r, &Color::g, &Color::b};

struct Cluster {
    std::span<std::size_t> members;
    std::array<double, 3> mean{};
    std::size_t widest = 0;
    double error = 0;  ///< Along the widest channel.
};

Cluster measureCluster(const ColorTally& tally, std::span<std::size_t> members) {
    Cluster cluster{members};
    for (std::size_t channel = 0; channel < rgbChannels.size(); ++channel) {
        double pixels = 0;
        double sum = 0;
        double squares = 0;
        for (const std::size_t member : members) {
            const auto count = static_cast<double>(tally.counts()[member]);
            const double value = tally.colors()[member].*rgbChannels[channel];
            pixels += count;
            sum += count * value;
            squares += count * value * value;
        }
        cluster.mean[channel] = sum / pixels;
        const double error = squares - sum * cluster.mean[channel];
        if (error <= cluster.error) continue;
        cluster.error = error;
        cluster.widest = channel;
    }
    return cluster;
}

std::vector<Cluster> splitClusters(const ColorTally& tally, std::span<std::size_t> all, std::size_t count) {
    std::vector clusters{measureCluster(tally, all)};
    while (clusters.size() < count) {
        Cluster& worst = *std::ranges::max_element(clusters, {}, &Cluster::error);
        const std::span<std::size_t> members = worst.members;
        const auto middle = std::partition(members.begin(), members.end(), [&](std::size_t member) {
            return tally.colors()[member].*rgbChannels[worst.widest] <= worst.mean[worst.widest];
        });
        if (middle == members.begin() || middle == members.end()) break;
        worst = measureCluster(tally, {members.begin(), middle});
        clusters.push_back(measureCluster(tally, {middle, members.end()}));
    }
    return clusters;
}

}  // namespace

std::size_t ColorTally::add(Color color, std::uint64_t count) {
    const auto key = std::bit_cast<std::uint32_t>(color);
    std::size_t& number = recent_[key * 0x9e3779b1U >> 24];
    if (number >= colors_.size() || std::bit_cast<std::uint32_t>(colors_[number]) != key) {
        number = numbers_.try_emplace(key, colors_.size()).first->second;
        if (number == colors_.size()) {
            colors_.push_back(color);
            counts_.push_back(0);
        }
    }
    counts_[number] += count;
    return number;
}

std::size_t runLength(ByteSpan rgba) noexcept {
    std::size_t end = sizeof(Color);
    const auto repeats = [&](std::size_t bytes) {
        return rgba.size() - end >= bytes && std::memcmp(&rgba[end], &rgba[end - sizeof(Color)], bytes) == 0;
    };
    // Most of a sheet is empty, so it pays to cross long runs in strides.
    constexpr std::size_t stride = 8 * sizeof(Color);
    while (repeats(stride)) end += stride;
    while (repeats(sizeof(Color))) end += sizeof(Color);
    return end / sizeof(Color);
}

Quantized quantize(const ColorTally& tally, std::size_t most) {
    std::vector<std::size_t> numbers(tally.colors().size());
    std::iota(numbers.begin(), numbers.end(), std::size_t{0});
    if (numbers.size() <= most) return {tally.colors(), numbers};

    Quantized result{{}, numbers};
    for (const Cluster& cluster : splitClusters(tally, numbers, most)) {
        for (const std::size_t member : cluster.members) result.entryOf[member] = result.palette.size();
        const auto mean = [&](std::size_t i) { return static_cast<std::uint8_t>(std::lround(cluster.mean[i])); };
        result.palette.push_back({mean(0), mean(1), mean(2)});
    }
    return result;
}

}  // namespace celdye::detail
