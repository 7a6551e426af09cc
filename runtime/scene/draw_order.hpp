#pragma once

#include "runtime/scene/quads/quad_list.hpp"

#include <span>
#include <vector>

namespace celdye::detail {

/// The instances of several lists in one, sorted by key. It allocates nothing once it is warm.
class DrawOrder {
public:
    /// The lists must stay as they are until the next call. Equal keys keep their order, list by list.
    void arrange(std::span<const QuadList* const> lists);

    [[nodiscard]] std::span<const Instance> instances() const noexcept { return instances_; }
    /// As `Scene::runs`.
    [[nodiscard]] std::span<const Run> runs(float from, float to);

private:
    struct SourceRun : KeyedRun {
        const Instance* source = nullptr;
    };

    void sort();

    std::span<const Instance> instances_;
    std::vector<Instance> gathered_;  ///< Unused where one list is in order already.
    std::vector<SourceRun> sorted_;
    std::vector<SourceRun> spare_;
    std::vector<Run> joined_;
};

}  // namespace celdye::detail
