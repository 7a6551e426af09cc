#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace celdye {

/// A position in one of an `Asset`'s lists. It belongs to that asset alone; a default-made one stands for nothing.
template <typename Thing>
class Id {
public:
    constexpr Id() noexcept = default;
    constexpr explicit Id(std::size_t index) noexcept : index_(static_cast<std::uint32_t>(index)) {}

    [[nodiscard]] constexpr std::uint32_t index() const noexcept { return index_; }
    constexpr explicit operator bool() const noexcept { return index_ != UINT32_MAX; }
    friend auto operator<=>(Id, Id) = default;

private:
    std::uint32_t index_ = UINT32_MAX;
};

/// A parameter that takes a name or an id. Like `std::string_view`, it does not own the name.
template <typename Thing>
class Ref {
public:
    constexpr Ref() noexcept = default;
    constexpr Ref(Id<Thing> id) noexcept : id_(id) {}
    constexpr Ref(std::string_view name) noexcept : name_(name) {}
    constexpr Ref(const char* name) noexcept : name_(name) {}
    Ref(const std::string& name) noexcept : name_(name) {}

    [[nodiscard]] constexpr Id<Thing> id() const noexcept { return id_; }
    [[nodiscard]] constexpr std::string_view name() const noexcept { return name_; }
    /// Whether a name or an id was given.
    constexpr explicit operator bool() const noexcept { return id_ || !name_.empty(); }

private:
    std::string_view name_;
    Id<Thing> id_;
};

struct Clip;
struct Item;
struct Layer;
struct Ramp;
struct Slice;
struct Slot;
struct Swatch;

using ClipId = Id<Clip>;
using ItemId = Id<Item>;  ///< Within its slot.
using LayerId = Id<Layer>;
using RampId = Id<Ramp>;
using SliceId = Id<Slice>;
using SlotId = Id<Slot>;
using SwatchId = Id<Swatch>;  ///< Within its ramp.

}  // namespace celdye
