#pragma once

#include <celdye/asset.hpp>
#include <celdye/error.hpp>
#include <celdye/grade.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace celdye {

namespace detail {
struct LookData;
struct LookChoices;
}  // namespace detail

/// What a dye colours: a ramp everywhere (`"cloth"`), or in one slot (`"hat.cloth"` or `{"hat", "cloth"}`).
struct DyeTarget {
    /// All are implicit, and none copies the name.
    DyeTarget(const char* name) noexcept : ramp(name) {}
    DyeTarget(std::string_view name) noexcept : ramp(name) {}
    DyeTarget(const std::string& name) noexcept : ramp(name) {}
    DyeTarget(RampId id) noexcept : ramp(id) {}
    DyeTarget(Ref<Slot> inSlot, Ref<Ramp> ofRamp) noexcept : slot(inSlot), ramp(ofRamp) {}

    Ref<Slot> slot;  ///< Nothing for everywhere.
    Ref<Ramp> ramp;  ///< With no slot, its name may be `SLOT.RAMP`.
};

/// Narrows what `Look::rolled` picks from.
struct RollOptions {
    /// How likely one item of a slot (or `none`) is, or one swatch of a ramp. Those not listed have 1, and 0 is never.
    struct Weight {
        std::string of;    ///< The slot or the ramp.
        std::string name;  ///< The item or the swatch.
        float weight = 1;  ///< 2 is twice as likely as 1.
    };
    /// The only swatches that a ramp may have.
    struct Swatches {
        std::string ramp;                ///< The ramp's name.
        std::vector<std::string> names;  ///< Its swatches'.
    };

    /// If any are given, only items with one of these tags are picked. A slot that has no such item stays as it is.
    std::vector<std::string> tags{};
    std::vector<SlotId> keepSlots{};      ///< These keep their items.
    std::vector<RampId> keepRamps{};      ///< These keep their dyes.
    std::vector<Weight> itemWeights{};    ///< Makes items rarer or commoner.
    std::vector<Weight> swatchWeights{};  ///< The same for swatches.
    std::vector<Swatches> swatches{};     ///< A ramp that is not listed may have any.
    bool keepBody = false;                ///< Whether the body stays.
    /// The look must be complete in these. `*` matches anything, and a move such as `walk` is all its directions.
    std::vector<std::string> clips{};
    /// If any are given, only items whose every credit offers one of these are picked. `*` matches anything.
    std::vector<std::string> licenses{};
};

/// The items that a character wears and its colours: an immutable value that is cheap to copy and compare.
/// A look that was moved from, or a character that holds one, can only be assigned to or destroyed.
class Look {
public:
    /// What a look wears and how it is dyed.
    struct Choices {
        /// An item that is on.
        struct Wear {
            SlotId slot;  ///< Where it is worn.
            ItemId item;  ///< One of that slot's.
        };
        /// A ramp that is dyed.
        struct Dye {
            SlotId slot;                ///< Nothing if the ramp is dyed everywhere.
            RampId ramp;                ///< What is dyed.
            SwatchId swatch;            ///< Nothing for custom colours.
            std::vector<Color> colors;  ///< Those that it is dyed in.
        };

        std::vector<Wear> worn;  ///< Empty slots are left out.
        std::vector<Dye> dyes;   ///< Ramps that are as drawn are left out.
    };

    /// One of the wardrobe's looks. Every asset has `default`.
    explicit Look(AssetPtr asset, std::string_view name = "default");

    /// Reads what `save` wrote. What the art no longer has stays as in the default look, with a warning for each.
    [[nodiscard]] static Look restore(AssetPtr asset, std::string_view text, Warnings& warnings);
    /// Text that holds names and custom colours, so that it outlives changes to the art.
    [[nodiscard]] std::string save() const;

    /// Reads what `encode` wrote. Throws `Error` if the bytes are damaged, or were made for other art.
    [[nodiscard]] static Look decode(AssetPtr asset, std::span<const std::uint8_t> bytes);
    /// A few bytes to send to a peer that has the same art. They hold positions, and a fingerprint of the asset.
    [[nodiscard]] std::vector<std::uint8_t> encode() const;

    /// The same outfit and dyes on another body. An item with no art for it stays on, and draws its fall-back or
    /// nothing.
    [[nodiscard]] Look withBody(Ref<Body> body) const;

    /// With `item` in place of whatever was in the slot. The name `none` empties it, as does an id of nothing.
    [[nodiscard]] Look wearing(Ref<Slot> slot, Ref<Item> item) const;
    /// The same, with whatever hides or masks the slot taken off: to try a hairstyle on under a helmet.
    [[nodiscard]] Look previewing(Ref<Slot> slot, Ref<Item> item) const;

    /// A dye in one slot wins over a dye of the whole ramp, whichever came first.
    [[nodiscard]] Look dyed(DyeTarget target, Ref<Swatch> swatch) const;
    /// Takes one colour for each of the ramp's. Opaque ones keep the art's own alpha, and transparent ones erase.
    [[nodiscard]] Look dyed(DyeTarget target, std::span<const Color> colors) const;
    /// Shades the ramp around one colour, as `shadeRamp` does.
    [[nodiscard]] Look dyed(DyeTarget target, AnyColor picked) const;
    [[nodiscard]] Look undyed(DyeTarget target) const;

    /// With the main palette replaced entry for entry, and earlier dyes gone but for those in one slot. Entries past
    /// `colors` stay as drawn, opaque ones keep the art's own alpha, and files with other palettes follow by colour.
    [[nodiscard]] Look withPalette(std::span<const Color> colors) const;
    /// With each colour of the main palette and of every dye passed through `change`, which cannot alter its alpha.
    [[nodiscard]] Look recolored(const std::function<Color(Color)>& change) const;

    /// With `grade` over all its colours, in place of any earlier one. It stays through every later change of dye or
    /// dress. It is the light that a character stands in and no part of who that is, so `save` and `encode` leave it
    /// out.
    [[nodiscard]] Look graded(Grade grade) const;
    [[nodiscard]] const Grade& grade() const noexcept;

    /// With a layer's eye opened or closed, whatever is worn.
    [[nodiscard]] Look showing(Ref<Layer> layer, bool visible) const;
    /// With only these layers and all their children, hidden ones too. An empty list ends that.
    [[nodiscard]] Look showingOnly(std::span<const LayerId> layers) const;

    /// With the image of `source`, which may be hidden, drawn in place of `layer`'s and moving as that does.
    /// Swapping a layer for itself ends that.
    [[nodiscard]] Look swapping(Ref<Layer> layer, Ref<Layer> source) const;

    /// With a body, an item for each slot and a swatch for each ramp picked by `seed`, the same on every machine. Its
    /// items fit the body and each other. Only slots that the default look leaves empty, or that have nothing for the
    /// body, may come up empty. Throws `Error` if it finds no look that has the clips and licences asked for.
    [[nodiscard]] Look rolled(std::uint64_t seed, const RollOptions& options = {}) const;

    /// The asset that it is a look of.
    [[nodiscard]] const AssetPtr& asset() const noexcept;
    /// What it wears and how it is dyed, for a menu to show.
    [[nodiscard]] Choices choices() const;
    /// The ramps that a dye would change a pixel of, on any frame. It draws the look to find out, so keep the answer.
    [[nodiscard]] std::vector<RampId> shownRamps() const;
    /// Nothing if the asset has no bodies.
    [[nodiscard]] BodyId body() const noexcept;
    /// Whether the body and every item that shows have art in a clip, or in each direction of a move such as `walk`.
    [[nodiscard]] bool canPlay(Ref<Clip> clip) const;
    [[nodiscard]] std::vector<ClipId> playableClips() const;
    /// Whether the item has art for this look, and would break no `requires` or `excludes` rule that holds now.
    [[nodiscard]] bool canWear(Ref<Slot> slot, Ref<Item> item) const;
    /// A sentence for each `requires` or `excludes` rule that the look breaks. `wearing` does not enforce them.
    [[nodiscard]] std::vector<std::string> conflicts() const;
    /// The asset's credits for the art that the look draws, each with only the layers that it does.
    [[nodiscard]] std::vector<Credit> credits() const;
    /// The topmost item in the slot, or nothing if it is empty.
    [[nodiscard]] ItemId worn(Ref<Slot> slot) const;
    /// The swatch that colours the target, or nothing if it is as drawn or has custom colours.
    [[nodiscard]] SwatchId swatch(DyeTarget target) const;
    /// The colours that the target has now, from a dye or else from the palette, before the grade.
    [[nodiscard]] std::vector<Color> colors(DyeTarget target) const;
    /// The main palette with this look's colours before the grade, leaving out dyes that are limited to a slot.
    [[nodiscard]] std::vector<Color> palette() const;
    /// Whether the layer is drawn, after slots, `hides` and its parents have had their say.
    [[nodiscard]] bool shows(Ref<Layer> layer) const;

    /// Equal looks have equal hashes. A hash is for finding a look in memory, so do not store it.
    [[nodiscard]] std::size_t hash() const noexcept;
    [[nodiscard]] bool operator==(const Look& other) const noexcept;

    /// For the library's own use.
    [[nodiscard]] const detail::LookData& data() const noexcept { return *data_; }

private:
    Look(AssetPtr asset, detail::LookChoices choices);

    std::shared_ptr<const detail::LookData> data_;
};

}  // namespace celdye

/// Lets a look be the key of an unordered container.
template <>
struct std::hash<celdye::Look> {
    std::size_t operator()(const celdye::Look& look) const noexcept { return look.hash(); }
};
