#pragma once

#include "importer/wardrobe/trace.hpp"
#include "runtime/asset/art.hpp"
#include "runtime/asset/dressing.hpp"

#include <optional>
#include <string>
#include <vector>

namespace celdye::detail {

/// An imported asset under inspection, and the findings so far.
class Inspection {
public:
    /// What a finding is about. Any of it may be missing.
    struct Place {
        LayerId layer{};
        const Clip* clip = nullptr;
        std::optional<int> frame{};
    };

    Inspection(const Asset& asset, const Trace& trace, std::string input);

    [[nodiscard]] const Art& art() const noexcept { return art_; }
    [[nodiscard]] const Dressing& dressing() const noexcept { return dressing_; }

    /// Whether any file that has the layer is part of the frame.
    [[nodiscard]] bool isSupplied(LayerId layer, int frame) const;
    /// `frame 3`, as Aseprite numbers it in the layer's own file.
    [[nodiscard]] std::string frameName(LayerId layer, int frame) const;

    /// Puts the place's file in front of `problem`.
    void report(std::string topic, const Place& place, const std::string& problem);
    [[nodiscard]] const std::vector<Finding>& findings() const noexcept { return findings_; }

private:
    [[nodiscard]] const SourceFrame* supplier(LayerId layer, int frame) const;
    [[nodiscard]] const std::string& fileOf(const Place& place) const;

    const Art& art_;
    const Dressing& dressing_;
    const Trace& trace_;
    std::string input_;
    std::vector<const Trace::File*> firstFiles_;  ///< For each layer.
    std::vector<Finding> findings_;
};

/// Items and layers that lack a clip, and items that lack some of a clip's frames.
void findGaps(Inspection& inspection);

/// Moves that lack a direction which others have, or the opposite of one of their own.
void findMissingDirections(Inspection& inspection);

/// Colours that nearly belong to a ramp, and ramps that colour nothing.
void findStrayColors(Inspection& inspection);

}  // namespace celdye::detail
