#pragma once

#include <celdye/init.hpp>

#include "importer/base/files/read_context.hpp"
#include "importer/base/text/json.hpp"
#include "importer/build/init/learn_ramps.hpp"

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace celdye::detail {

/// The keys of a wardrobe that follow from its files.
struct FoundSources {
    Json::Array sources;  ///< With paths from the working folder.
    Json::Object sheets;
    std::string sheetsComment;  ///< Where those came from, if they were not given.
    std::vector<std::string> bodies;
    std::vector<LearnedRamp> ramps;
    Json::Array credits;
    std::vector<InitFile> files;
};

/// A file is one source. Each image in a folder is left out, or becomes a swatch, or is read through as few patterns as
/// will match only what they should.
[[nodiscard]] FoundSources findSources(std::span<const std::filesystem::path> paths, ReadContext& context);

/// The same source, for a wardrobe in `folder`.
[[nodiscard]] Json sourceFrom(const std::filesystem::path& folder, const Json& source);

/// A wardrobe's `credits`, from the files of that name that lie nearest above each item.
[[nodiscard]] Json::Array readCredits(const Survey& survey, const Layout& layout, ReadContext& context);

}  // namespace celdye::detail
