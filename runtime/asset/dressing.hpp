#pragma once

#include <celdye/asset.hpp>

#include <string>
#include <vector>

namespace celdye::detail {

/// A look that the wardrobe names. It applies on top of `default`, and that on top of the layers' own visibility.
struct NamedLook {
    struct Wear {
        SlotId slot{};
        ItemId item{};  ///< Nothing empties the slot.

        friend bool operator==(const Wear&, const Wear&) = default;
    };
    struct Dye {
        SlotId slot{};  ///< Nothing dyes the ramp everywhere.
        RampId ramp{};
        SwatchId swatch{};

        friend bool operator==(const Dye&, const Dye&) = default;
    };

    std::string name{};
    std::vector<Wear> wear{};
    std::vector<Dye> dyes{};
    BodyId body{};  ///< Nothing leaves it as it is.
    std::vector<std::string> aliases{};

    friend bool operator==(const NamedLook&, const NamedLook&) = default;
};

/// How the art can be dressed and dyed.
struct Dressing {
    std::vector<Slot> slots{};
    std::vector<Ramp> ramps{};       ///< A swatch shorter than its ramp leaves the last steps as drawn.
    std::vector<NamedLook> looks{};  ///< `default` need not be among them.
    std::vector<Body> bodies{};
    std::vector<Credit> credits{};

    friend bool operator==(const Dressing&, const Dressing&) = default;
};

}  // namespace celdye::detail
