// Splits the group of colours with the most error at its mean, along its widest channel, until there are more than
// enough, and joins again those that it costs least to. Lloyd's algorithm then moves each colour to its nearest group,
// and each group to its colours' mean, while that still gains.
#include "importer/base/image/quantize.hpp"

#include "importer/base/image/nearest.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>
#include <utility>

namespace celdye::detail {
namespace {

struct Cluster {
    std::span<std::size_t> members;
    std::array<double, 3> mean{};
    double pixels = 0;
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
        cluster.pixels = pixels;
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

/// Joins the two that add least to the error, as Ward does. Only their means and pixels still hold afterwards.
void joinNearest(std::vector<Cluster>& clusters) {
    const auto cost = [](const Cluster& one, const Cluster& other) {
        double squared = 0;
        for (std::size_t i = 0; i < 3; ++i) squared += (one.mean[i] - other.mean[i]) * (one.mean[i] - other.mean[i]);
        return squared * one.pixels * other.pixels / (one.pixels + other.pixels);
    };
    std::tuple<double, std::size_t, std::size_t> best{cost(clusters[0], clusters[1]), 0, 1};
    for (std::size_t i = 0; i < clusters.size(); ++i)
        for (std::size_t j = i + 1; j < clusters.size(); ++j)
            if (const double added = cost(clusters[i], clusters[j]); added < std::get<0>(best)) best = {added, i, j};

    Cluster& kept = clusters[std::get<1>(best)];
    Cluster& gone = clusters[std::get<2>(best)];
    kept.pixels += gone.pixels;
    for (std::size_t i = 0; i < 3; ++i) kept.mean[i] = std::lerp(kept.mean[i], gone.mean[i], gone.pixels / kept.pixels);
    gone = clusters.back();
    clusters.pop_back();
}

using Mean = std::array<double, 3>;

/// One round of Lloyd's algorithm. Returns the squared error that it started from.
double moveToMeans(const ColorTally& tally, std::span<Mean> means, std::span<std::size_t> entryOf) {
    std::vector<ColorPoint> points;
    for (const Mean& mean : means)
        points.push_back(
            rgbPoint(static_cast<float>(mean[0]), static_cast<float>(mean[1]), static_cast<float>(mean[2])));
    const NearestPoints nearest{points};
    std::vector<Mean> sums(means.size());
    std::vector<double> pixels(means.size());
    double error = 0;
    for (std::size_t i = 0; i < entryOf.size(); ++i) {
        const Color color = tally.colors()[i];
        const auto count = static_cast<double>(tally.counts()[i]);
        const std::size_t entry = entryOf[i] = nearest.to(rgbPoint(color));
        error += count * squaredGap(rgbPoint(color), points[entry]);
        pixels[entry] += count;
        for (std::size_t channel = 0; channel < 3; ++channel)
            sums[entry][channel] += count * (color.*rgbChannels[channel]);
    }
    for (std::size_t entry = 0; entry < means.size(); ++entry)
        for (std::size_t channel = 0; channel < 3 && pixels[entry] > 0; ++channel)
            means[entry][channel] = sums[entry][channel] / pixels[entry];
    return error;
}

}  // namespace

Quantized quantize(const ColorTally& tally, std::size_t most) {
    std::vector<std::size_t> numbers(tally.colors().size());
    std::iota(numbers.begin(), numbers.end(), std::size_t{0});
    if (numbers.size() <= most) return {tally.colors(), numbers};

    Quantized result{{}, numbers};
    std::vector<Mean> means;
    const std::size_t spare = most <= 256 ? 64 : 0;  // Joining takes the square of their number.
    std::vector<Cluster> clusters = splitClusters(tally, numbers, most + spare);
    while (clusters.size() > most) joinNearest(clusters);
    means.reserve(clusters.size());
    for (const Cluster& cluster : clusters) means.push_back(cluster.mean);
    constexpr int mostRounds = 40;
    double error = moveToMeans(tally, means, result.entryOf);
    for (int round = 1; round < mostRounds; ++round) {
        const double before = std::exchange(error, moveToMeans(tally, means, result.entryOf));
        if (error > 0.999 * before) break;
    }
    const auto byte = [](double value) { return static_cast<std::uint8_t>(std::lround(value)); };
    for (const Mean& mean : means) result.palette.push_back({byte(mean[0]), byte(mean[1]), byte(mean[2])});
    return result;
}

}  // namespace celdye::detail
