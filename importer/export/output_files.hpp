#pragma once

#include <celdye/export.hpp>

#include "importer/export/sheet_json.hpp"
#include "runtime/support/bytes.hpp"

#include <filesystem>
#include <utility>
#include <vector>

namespace celdye::detail {

/// Files that are written only once all of them have been made.
class OutputFiles {
public:
    void add(const std::filesystem::path& path, ByteSpan bytes) {
        files_.emplace_back(path, Bytes{bytes.begin(), bytes.end()});
    }
    /// Throws `Error` unless the name ends in `.json`.
    void addJson(const std::filesystem::path& path, std::string_view text);
    /// Adds the JSON, and the picture beside it.
    void addSheet(const std::filesystem::path& json, const Asset& asset, const Reel& reel, const SheetPicture& sheet,
                  SheetLists lists);

    void write(const ExportOptions& options) const;

private:
    std::vector<std::pair<std::filesystem::path, Bytes>> files_;
};

}  // namespace celdye::detail
