// Tells from the names in a folder what each drawing is: whose body, which slot and item, and which clip.
#pragma once

#include "importer/build/init/survey.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace celdye::detail {

inline constexpr std::string_view nameSeparators = " _-.";

/// Where a file goes in the wardrobe.
struct Place {
    std::string slot{};  ///< Or the layer, if there is no item. Empty if the file keeps its own layers.
    std::string item{};
    std::string plane{};
    int z = 0;
    std::vector<std::string> bodies{};  ///< None stands for all.
    std::string clip{};                 ///< Empty if the file keeps its own clips.
    /// Which of the file's names start with the item and the clip, so that a gap can stand for them.
    std::optional<std::size_t> itemName{};
    std::optional<std::size_t> clipName{};

    [[nodiscard]] std::string layer() const;
    /// The layer that covers all the item's planes.
    [[nodiscard]] std::string mainLayer() const { return item.empty() ? slot : slot + '/' + item; }
};

struct Layout {
    std::vector<std::optional<Place>> places;  ///< For each file, if it is used and is no recolour of another.
    std::vector<std::string> bodies;
};

/// Files are read as `CLIP`, `LAYER/CLIP`, `SLOT/ITEM` or `SLOT/ITEM/CLIP`, once the folders of planes, colours and
/// bodies are set aside. Those above the slot only group.
[[nodiscard]] Layout layOut(const Survey& survey);

/// Whether a folder of this name holds another plane of the item that it is in: -1 for behind, 1 for in front.
[[nodiscard]] int planeOfFolder(std::string_view name);

/// Whether a name starts with a usual move, such as `walk`.
[[nodiscard]] bool namesMove(std::string_view name);

/// A guess, from a slot's name, at how far in front it is drawn.
[[nodiscard]] std::size_t depthOfSlot(std::string_view name);

/// Whether a slot of this name is part of the character itself, such as its head.
[[nodiscard]] bool isSkinSlot(std::string_view name);

/// Whether a plain character wears something in a slot of this name.
[[nodiscard]] bool isBasicSlot(std::string_view name);

/// Its words in lower case, without numbers.
[[nodiscard]] std::vector<std::string> wordsOf(std::string_view name);

}  // namespace celdye::detail
