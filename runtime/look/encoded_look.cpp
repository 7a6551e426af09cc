// A look in a few bytes, which docs/saving.md describes.
#include "runtime/look/look_data.hpp"
#include "runtime/support/crc32.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <bit>

namespace celdye {
namespace detail {
namespace {

constexpr std::uint8_t encodedLookVersion = 1;
constexpr std::size_t sumSize = sizeof(std::uint32_t);

Error damagedLook() { return Error("these bytes are not an encoded look, or are damaged", "Ask for them again."); }

/// Sums up the names that a look's numbers stand for, and the pixels that they show. What goes in is part of the
/// format.
std::uint32_t takeFingerprint(const AssetData& asset) {
    Bytes all;
    const auto number = [&](auto value) { appendNumber<std::uint32_t>(all, static_cast<std::uint32_t>(value)); };
    const auto name = [&](std::string_view text) { number(crc32(asBytes(text))); };
    const auto colors = [&](std::span<const Color> list) {
        number(list.size());
        for (const Color color : list) all.insert(all.end(), {color.r, color.g, color.b, color.a});
    };
    for (const Layer& layer : asset.art.layers) name(layer.path);
    for (const Body& body : asset.dressing.bodies) name(body.name);
    for (const Slot& slot : asset.dressing.slots) {
        name(slot.name);
        for (const Item& item : slot.items) name(item.name);
    }
    for (const Ramp& ramp : asset.dressing.ramps) {
        name(ramp.name);
        for (const Swatch& swatch : ramp.swatches) {
            name(swatch.name);
            colors(swatch.colors);
        }
    }
    for (const Palette& palette : asset.art.palettes) colors(palette.colors);
    for (const Image& image : asset.art.images) number(crc32(image.bytes));
    for (const Frame& frame : asset.art.frames) {
        for (const Cel& cel : frame.cels) {
            number(cel.layer.index());
            number(cel.image.index());
            number(cel.offset.x);
            number(cel.offset.y);
        }
    }
    return crc32(all);
}

std::uint32_t fingerprintOf(const AssetData& asset) {
    std::call_once(asset.fingerprintTaken, [&] { asset.fingerprint = takeFingerprint(asset); });
    return asset.fingerprint;
}

/// Writes each choice in just the bits that its number of options needs, lowest first.
class ChoiceWriter {
public:
    explicit ChoiceWriter(Bytes& bytes) noexcept : bytes_(bytes) {}

    void choice(std::size_t value, std::size_t options) {
        for (std::size_t bit = 1; bit < options; bit <<= 1, ++written_) {
            if (written_ % 8 == 0) bytes_.push_back(0);
            if ((value & bit) != 0) bytes_.back() |= static_cast<std::uint8_t>(1U << written_ % 8);
        }
    }
    void flag(bool value) { choice(value ? 1 : 0, 2); }
    void color(Color color) {
        for (const std::uint8_t channel : {color.r, color.g, color.b, color.a}) choice(channel, 256);
    }
    /// A 1 before each entry, and then a 0.
    template <typename List, typename Write>
    void list(const List& entries, Write write) {
        for (const auto& entry : entries) {
            flag(true);
            write(entry);
        }
        flag(false);
    }

private:
    Bytes& bytes_;
    std::size_t written_ = 0;
};

class ChoiceReader {
public:
    explicit ChoiceReader(ByteSpan bytes) noexcept : bytes_(bytes) {}

    std::size_t choice(std::size_t options) {
        std::size_t value = 0;
        for (std::size_t bit = 1; bit < options; bit <<= 1, ++read_) {
            if (read_ / 8 >= bytes_.size()) throw damagedLook();
            if ((bytes_[read_ / 8] >> read_ % 8 & 1) != 0) value |= bit;
        }
        if (value >= options) throw damagedLook();
        return value;
    }
    bool flag() { return choice(2) != 0; }
    Color color() {
        const auto channel = [this] { return static_cast<std::uint8_t>(choice(256)); };
        return {channel(), channel(), channel(), channel()};
    }
    [[nodiscard]] bool atEnd() const noexcept { return (read_ + 7) / 8 == bytes_.size(); }

private:
    ByteSpan bytes_;
    std::size_t read_ = 0;
};

/// A slot's or a ramp's first two options come before its items or swatches.
constexpr std::size_t asDrawn = 0;
constexpr std::size_t emptyOrCustom = 1;
constexpr std::size_t firstNamed = 2;

void writeDye(ChoiceWriter& out, const Ramp& ramp, const Dye* dye) {
    const std::size_t option = dye == nullptr ? asDrawn
                               : dye->swatch  ? firstNamed + dye->swatch.index()
                                              : emptyOrCustom;
    out.choice(option, firstNamed + ramp.swatches.size());
    if (option == emptyOrCustom)
        for (const Color color : dye->custom) out.color(color);
}

void readDye(ChoiceReader& in, const Asset& asset, Dye dye, LookChoices& choices) {
    const Ramp& ramp = asset.ramp(dye.ramp);
    const std::size_t option = in.choice(firstNamed + ramp.swatches.size());
    if (option >= firstNamed) dye.swatch = {option - firstNamed, dye.ramp};
    while (option == emptyOrCustom && dye.custom.size() < ramp.colors.size()) dye.custom.push_back(in.color());
    if (option != asDrawn) choices.setDye(std::move(dye));
}

void writeChoices(ChoiceWriter out, const Asset& asset, const LookChoices& choices) {
    out.choice(choices.outfit.body.index(), asset.bodies().size());
    for (std::size_t i = 0; i < asset.slots().size(); ++i) {
        const std::optional<ItemId>& item = choices.outfit.worn[i];
        out.choice(!item   ? asDrawn
                   : *item ? firstNamed + item->index()
                           : emptyOrCustom,
                   firstNamed + asset.slots()[i].items.size());
    }
    for (std::size_t i = 0; i < asset.ramps().size(); ++i)
        writeDye(out, asset.ramps()[i], choices.dyeFor({}, RampId{i}));

    const auto layer = [&](LayerId id) { out.choice(id.index(), asset.layers().size()); };
    const auto everywhere = std::ranges::find(choices.dyes, SlotId{}, &Dye::slot);
    out.list(std::span{choices.dyes.begin(), everywhere}, [&](const Dye& dye) {
        out.choice(dye.slot.index(), asset.slots().size());
        out.choice(dye.ramp.index(), asset.ramps().size());
        writeDye(out, asset.ramp(dye.ramp), &dye);
    });
    out.list(choices.palette, [&](Color color) { out.color(color); });
    out.list(choices.outfit.eyes, [&](const auto& eye) {
        layer(eye.first);
        out.flag(eye.second);
    });
    out.list(choices.outfit.swaps, [&](const auto& swap) {
        layer(swap.first);
        layer(swap.second);
    });
    out.list(choices.outfit.only, layer);
}

LookChoices readChoices(ChoiceReader in, const Asset& asset) {
    LookChoices choices;
    if (!asset.bodies().empty()) choices.outfit.body = BodyId{in.choice(asset.bodies().size())};
    for (std::size_t i = 0; i < asset.slots().size(); ++i) {
        const std::size_t option = in.choice(firstNamed + asset.slots()[i].items.size());
        std::optional<ItemId>& item = choices.outfit.worn.emplace_back();
        if (option != asDrawn) item = option == emptyOrCustom ? ItemId{} : ItemId{option - firstNamed, SlotId{i}};
    }
    for (std::size_t i = 0; i < asset.ramps().size(); ++i) readDye(in, asset, {{}, RampId{i}}, choices);

    const auto layer = [&] { return LayerId{in.choice(asset.layers().size())}; };
    while (in.flag())
        readDye(in, asset, {SlotId{in.choice(asset.slots().size())}, RampId{in.choice(asset.ramps().size())}}, choices);
    while (in.flag()) choices.palette.push_back(in.color());
    while (in.flag()) choices.outfit.eyes.insert({layer(), in.flag()});
    while (in.flag()) {
        const LayerId swapped = layer();
        if (const LayerId source = layer(); source != swapped) choices.outfit.swaps.emplace(swapped, source);
    }
    while (in.flag()) choices.outfit.only.push_back(layer());
    if (!in.atEnd() || !std::ranges::is_sorted(choices.outfit.only)) throw damagedLook();
    return choices;
}

}  // namespace
}  // namespace detail

std::vector<std::uint8_t> Look::encode() const {
    detail::Bytes bytes{detail::encodedLookVersion};
    detail::appendNumber<std::uint32_t>(bytes, detail::fingerprintOf(asset()->data()));
    detail::writeChoices(detail::ChoiceWriter{bytes}, *asset(), data_->choices);
    detail::appendNumber<std::uint32_t>(bytes, detail::crc32(bytes));
    return bytes;
}

Look Look::decode(AssetPtr asset, std::span<const std::uint8_t> bytes) {
    using detail::sumSize;
    if (!asset) throw Error("a look needs an asset, and was given a null pointer");
    if (bytes.size() <= 1 + 2 * sumSize) throw detail::damagedLook();
    const detail::ByteSpan body = bytes.first(bytes.size() - sumSize);
    if (detail::ByteReader{bytes.last(sumSize)}.read<std::uint32_t>() != detail::crc32(body))
        throw detail::damagedLook();

    detail::ByteReader in{body};
    if (const int version = in.read<std::uint8_t>(); version != detail::encodedLookVersion)
        throw Error(detail::concat("this encoded look has version ", version, ", and this celdye reads version ",
                                   int{detail::encodedLookVersion}),
                    "Update celdye.");
    if (in.read<std::uint32_t>() != detail::fingerprintOf(asset->data()))
        throw Error("this look was encoded for other art",
                    "Give both sides the same pack, or send the text of Look::save, which holds names.");
    detail::LookChoices choices = detail::readChoices(detail::ChoiceReader{in.take(in.remaining())}, *asset);
    return {std::move(asset), std::move(choices)};
}

}  // namespace celdye
