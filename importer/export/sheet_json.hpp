#pragma once

#include "importer/export/sheet_picture.hpp"
#include "importer/json/json.hpp"

#include <functional>
#include <span>
#include <string>

// The pieces of Aseprite's JSON-array.
namespace celdye::detail {

struct SheetLists {
    std::string image{};  ///< The sheet's file name.
    std::string title{};  ///< What each frame's name starts with.
    Json::Array layers{};
    Json::Array slices{};
};

[[nodiscard]] std::string sheetJson(const Asset& asset, const Reel& reel, const SheetPicture& sheet, SheetLists lists);

/// What a layer's entry says of one of its cels.
struct CelNotes {
    std::vector<std::string_view> events{};
    int zIndex = 0;
};

/// An entry of `meta.layers` for a layer with pixels. `cels` has an element for each shot.
[[nodiscard]] Json::Object layerJson(std::string_view name, BlendMode blend, std::span<const CelNotes> cels);

/// The asset's slices on these shots. One called `pivot` comes first if they would not give the pivot back.
[[nodiscard]] Json::Array slicesJson(const AssetPtr& asset, std::span<const Shot> shots, Rect canvas);

}  // namespace celdye::detail
