#pragma once

#include "importer/read/movie/scene.hpp"
#include "runtime/support/hash.hpp"

#include <span>
#include <unordered_map>
#include <vector>

namespace celdye::detail::timeline {

/// Draws at import what a game cannot draw in time: filters, and the masks and blend modes of large moving parts.
/// Equal poses share one image.
class Flattener {
public:
    /// The images that it makes are added to `rasters`.
    Flattener(std::vector<Raster>& rasters, bool animated, ReadContext& context) noexcept
        : rasters_(&rasters), context_(&context), animated_(animated) {}

    /// Replaces those parts of a scene with images.
    void bake(Node& root);

private:
    void bakeWithin(Node& node, const Matrix& outer);
    void bakeFilters(Node& node, const Matrix& world);
    void bakeBlends(Node& group, const Matrix& world);
    [[nodiscard]] std::span<const Node> reachOfLargeBlends(const Node& group, const Matrix& world) const;
    [[nodiscard]] bool isLarge(const Node& node, const Matrix& outer) const;
    [[nodiscard]] bool hasLargeBlend(const Node& node, const Matrix& outer) const;

    /// One image in place of siblings that `world` puts on the stage.
    [[nodiscard]] Node flatten(std::span<const Node> nodes, const Matrix& world, std::span<const Filter> filters);
    [[nodiscard]] Matrix texelSpace(const Matrix& world, std::span<const Filter> filters) const;
    void warnOfNames(std::span<const Node> nodes);

    std::vector<Raster>* rasters_;
    ReadContext* context_;
    bool animated_;
    bool warnedOfNames_ = false;
    bool warnedOfBackground_ = false;
    std::unordered_map<ExactKey, std::size_t, ExactKey::Hash> byPose_;
};

}  // namespace celdye::detail::timeline
