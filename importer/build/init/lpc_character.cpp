#include <celdye/lpc.hpp>

#include "importer/base/text/json.hpp"
#include "importer/base/text/unicode.hpp"
#include "importer/build/init/lpc_definitions.hpp"

#include <algorithm>
#include <charconv>

namespace celdye {
namespace detail::lpc {
namespace {

/// Such as `head=Human_Male_light`: a slot with an item and perhaps its swatch, or a part with a label and a swatch.
struct Selection {
    std::string key;
    std::string value;
};

std::string percentDecoded(std::string_view text) {
    std::string decoded;
    for (; !text.empty(); text.remove_prefix(1)) {
        std::uint8_t byte = 0;
        const bool escaped = text.size() >= 3 && text[0] == '%' &&
                             std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3;
        decoded += escaped ? static_cast<char>(byte) : text[0];
        if (escaped) text.remove_prefix(2);
    }
    return decoded;
}

std::vector<Selection> selectionsOfLink(std::string_view link) {
    if (const std::size_t hash = link.find('#'); hash != std::string_view::npos) link.remove_prefix(hash + 1);
    if (link.starts_with('?')) link.remove_prefix(1);
    std::vector<Selection> selections;
    for (const std::string_view pair : split(link, '&'))
        if (const std::vector<std::string_view> sides = split(pair, '='); sides.size() > 1 && !sides[1].empty())
            selections.push_back({percentDecoded(sides[0]), percentDecoded(sides[1])});
    if (selections.empty())
        throw Error("this is not a character of the LPC generator",
                    "Give its link, such as #sex=male&body=Body_Color_light, or the JSON that it exports.");
    return selections;
}

std::vector<Selection> selectionsOfJson(const Json& json) {
    if (json.find("selections") == nullptr && json.find("url") != nullptr)
        return selectionsOfLink(json["url"].string());
    std::vector<Selection> selections{{"sex", json["bodyType"].string()}};
    for (const Json::Member& chosen : json["selections"].object()) {
        std::string value = chosen.value["name"].string();
        for (const char* key : {"recolor", "variant"}) {
            const Json* suffix = chosen.value.find(key);
            if (suffix == nullptr || suffix->isNull() || suffix->string().empty()) continue;
            value = concat(value.substr(0, value.rfind(" (")), "_", suffix->string());
            break;
        }
        selections.push_back({chosen.key, value});
    }
    return selections;
}

std::vector<Selection> selectionsOf(std::string_view text) {
    if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
    text = trim(text);
    return text.starts_with('{') ? selectionsOfJson(parseJson(text)) : selectionsOfLink(text);
}

/// Dyes the worn item's part of this key. Returns false if it has no such part, or that no such swatch.
bool dyePart(Look& look, const Slot& slot, const Item& item, std::string_view key, std::string_view swatchName) {
    const std::string start = dyeTagStart(key);
    for (const std::string& tag : item.tags) {
        const RampId ramp = tag.starts_with(start) ? look.asset()->findRamp(tag.substr(start.size())) : RampId{};
        if (!ramp) continue;
        for (const Swatch& swatch : look.asset()->ramp(ramp).swatches) {
            if (linkName(swatch.name) != swatchName) continue;
            look = look.dyed({slot.name, ramp}, swatch.name);
            return true;
        }
    }
    return false;
}

/// Each way to read `NAME_SWATCH`, both of which may have underscores, with the shortest name first.
std::vector<std::pair<std::string, std::string>> readingsOf(std::string_view value) {
    const std::string text = linkName(value);
    std::vector<std::pair<std::string, std::string>> readings;
    for (auto gap = text.find('_'); gap != std::string::npos; gap = text.find('_', gap + 1)) {
        const std::string rest = text.substr(gap + 1);
        readings.emplace_back(text.substr(0, gap), split(rest, '|').back());
    }
    readings.emplace_back(text, "");
    return readings;
}

bool wearSelection(Look& look, const Selection& selection) {
    const SlotId id = look.asset()->findSlot(selection.key);
    if (!id) return false;
    const Slot& slot = look.asset()->slot(id);
    for (const auto& [name, swatch] : readingsOf(selection.value)) {
        for (const Item& item : slot.items) {
            // A name with no variant stands for the first.
            const bool firstVariant = swatch.empty() && linkName(item.name.substr(0, item.name.rfind(" ("))) == name;
            if (linkName(item.name) != name && !firstVariant) continue;
            if (!swatch.empty() && !dyePart(look, slot, item, slot.name, swatch)) continue;
            look = look.wearing(id, item.name);
            return true;
        }
    }
    return false;
}

bool dyeSelection(Look& look, const Selection& selection) {
    const std::vector<Look::Choices::Wear> worn = look.choices().worn;
    for (const auto& reading : readingsOf(selection.value)) {
        bool dyed = false;
        for (const Look::Choices::Wear& wear : worn) {
            const Slot& slot = look.asset()->slot(wear.slot);
            if (slot.name != selection.key)
                dyed = dyePart(look, slot, slot.items[wear.item.index()], selection.key, reading.second) || dyed;
        }
        if (dyed) return true;
    }
    return false;
}

}  // namespace
}  // namespace detail::lpc

Look parseLpcCharacter(const AssetPtr& asset, std::string_view text, Warnings& warnings) {
    using namespace detail;
    Look look{asset};
    for (const Slot& slot : asset->slots()) look = look.wearing(slot.name, ItemId{});

    std::vector<lpc::Selection> parts;
    for (const lpc::Selection& selection : lpc::selectionsOf(text)) {
        if (selection.key == "sex" || selection.key == "bodyType")
            look = look.withBody(selection.value);
        else if (selection.value != "none" && !lpc::wearSelection(look, selection))
            parts.push_back(selection);
    }
    for (const lpc::Selection& part : parts)
        if (!lpc::dyeSelection(look, part))
            warnings.push_back({concat("the character's ", quote(printable(concat(part.key, "=", part.value))),
                                       " is left off: the art has no such item or colour")});
    return look;
}

Look loadLpcCharacter(const AssetPtr& asset, const std::filesystem::path& file, Warnings& warnings) {
    using namespace detail;
    const Bytes bytes = readFile(file);
    return naming(toUtf8(file), [&] { return parseLpcCharacter(asset, asText(bytes), warnings); });
}

}  // namespace celdye
