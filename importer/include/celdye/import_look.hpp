#pragma once

#include <celdye/import.hpp>
#include <celdye/look.hpp>

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace celdye {

/// What is going to be drawn.
struct LookRequest {
    /// Makes the look from names alone, since the asset that it is given may lack pixels. It is called at most once.
    /// With none, everything is imported.
    std::function<Look(const AssetPtr&)> choose{};
    std::vector<std::string> clips{};  ///< None means all.
};

/// `importWithReport`, for a tool that draws one look of a large wardrobe: only the plain sheets that the request needs
/// are decoded, and only they count towards the limit on pixels.
///
/// In those clips, `request.choose(result.asset)` draws exactly as it would from the whole. The asset has every name,
/// but its other items may be blank, its other clips blank or short, and its main palette another.
[[nodiscard]] ImportResult importLook(const std::filesystem::path& input, const LookRequest& request,
                                      const ImportOptions& options = {});

}  // namespace celdye
