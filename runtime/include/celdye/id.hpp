#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace celdye {

struct Body;
struct Clip;
struct Item;
struct Layer;
struct Ramp;
struct Slice;
struct Slot;
struct Swatch;
struct Tileset;

namespace detail {

/// Items and swatches are counted within a slot or a ramp, and an id of one remembers which.
template <typename Thing>
struct IdOwner {};
template <>
struct IdOwner<Item> {
    using Owner = Slot;
    std::uint32_t ownerIndex = UINT32_MAX;
};
template <>
struct IdOwner<Swatch> {
    using Owner = Ramp;
    std::uint32_t ownerIndex = UINT32_MAX;
};

}  // namespace detail

/// A position in one of an `Asset`'s lists. It belongs to that asset alone; a default-made one stands for nothing.
/// Ids compare by position.
template <typename Thing>
class Id : private detail::IdOwner<Thing> {
public:
    constexpr Id() noexcept = default;
    /// The position is checked only when an asset is given the id.
    constexpr explicit Id(std::size_t index) noexcept : index_(static_cast<std::uint32_t>(index)) {}
    /// An item of one slot or a swatch of one ramp, which any other refuses. The library gives out only such ids.
    template <std::same_as<Thing> Same = Thing>
    constexpr Id(std::size_t index, Id<typename detail::IdOwner<Same>::Owner> owner) noexcept : Id(index) {
        this->ownerIndex = owner.index();
    }

    /// The position, from 0.
    [[nodiscard]] constexpr std::uint32_t index() const noexcept { return index_; }
    /// An item's slot or a swatch's ramp; nothing if the id was made from a position alone.
    template <std::same_as<Thing> Same = Thing>
    [[nodiscard]] constexpr Id<typename detail::IdOwner<Same>::Owner> owner() const noexcept {
        return Id<typename detail::IdOwner<Same>::Owner>{this->ownerIndex};
    }

    constexpr explicit operator bool() const noexcept { return index_ != UINT32_MAX; }
    friend constexpr bool operator==(Id a, Id b) noexcept { return a.index_ == b.index_; }
    friend constexpr std::strong_ordering operator<=>(Id a, Id b) noexcept { return a.index_ <=> b.index_; }

private:
    std::uint32_t index_ = UINT32_MAX;
};

/// A parameter that takes a name or an id. Like `std::string_view`, it does not own the name.
template <typename Thing>
class Ref {
public:
    constexpr Ref() noexcept = default;
    /// All are implicit, so that a call can pass whichever it has.
    constexpr Ref(Id<Thing> id) noexcept : id_(id) {}
    constexpr Ref(std::string_view name) noexcept : name_(name) {}
    constexpr Ref(const char* name) noexcept : name_(name) {}
    Ref(const std::string& name) noexcept : name_(name) {}

    /// The one that was given. The other is empty.
    [[nodiscard]] constexpr Id<Thing> id() const noexcept { return id_; }
    [[nodiscard]] constexpr std::string_view name() const noexcept { return name_; }
    /// Whether a name or an id was given.
    constexpr explicit operator bool() const noexcept { return id_ || !name_.empty(); }

private:
    std::string_view name_;
    Id<Thing> id_;
};

using BodyId = Id<Body>;        ///< In `Asset::bodies`.
using ClipId = Id<Clip>;        ///< In `Asset::clips`.
using ItemId = Id<Item>;        ///< Within its slot.
using LayerId = Id<Layer>;      ///< In `Asset::layers`.
using RampId = Id<Ramp>;        ///< In `Asset::ramps`.
using SliceId = Id<Slice>;      ///< In `Asset::slices`.
using SlotId = Id<Slot>;        ///< In `Asset::slots`.
using SwatchId = Id<Swatch>;    ///< Within its ramp.
using TilesetId = Id<Tileset>;  ///< In `Asset::tilesets`.

}  // namespace celdye
