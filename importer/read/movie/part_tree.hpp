#pragma once

#include "runtime/asset/art.hpp"

#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace celdye::detail::timeline {

/// Gathers layers in whatever order the frames show them, and then puts them in the order that an asset needs.
class PartTree {
public:
    struct Part {
        LayerId parent{};
        std::string_view name{};
        bool group = false;
        Layer::Role role = Layer::Role::Art;
    };

    /// The layer for a part, made if it is new. Within a frame each call gives another layer, so that parts of one
    /// name stay apart. Siblings are stacked by the `depth` that they first came with.
    [[nodiscard]] LayerId claim(const Part& part, int depth, int frame);

    /// Gives the art its layers, and renumbers its cels to match. Each frame's cels must be in drawing order, and get
    /// an `order` that is their layer's position wherever the parts have not changed places.
    void finish(Art& art) const;

private:
    struct Entry {
        Layer layer;
        int depth = 0;
        std::vector<LayerId> children{};
    };
    struct Namesakes {
        std::vector<LayerId> layers{};
        int frame = -1;
        std::size_t claimed = 0;
    };

    void append(std::vector<LayerId> siblings, LayerId parent, std::vector<LayerId>& renumbered, Art& art) const;

    std::vector<Entry> entries_;
    std::vector<LayerId> topLevel_;
    std::map<std::tuple<LayerId, std::string, bool, Layer::Role>, Namesakes, std::less<>> byName_;
};

}  // namespace celdye::detail::timeline
