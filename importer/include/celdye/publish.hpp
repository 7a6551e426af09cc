#pragma once

#include <celdye/asset.hpp>
#include <celdye/output.hpp>

#include <filesystem>
#include <string>

namespace celdye {

/// What goes into a site beside the art.
struct PublishOptions {
    std::filesystem::path page{};  ///< The folder of the built page, which is installed as `share/celdye/page`.
    std::string title = "Character creator";  ///< The page's heading.
    OutputOptions replacing{};                ///< Which files it may replace.
};

/// Writes a character creator for the asset, as a static site. Art that an earlier call wrote there, and that the site
/// no longer has, is removed. Throws `Error` if it fails.
void publishSite(const Asset& asset, const std::filesystem::path& folder, const PublishOptions& options);

}  // namespace celdye
