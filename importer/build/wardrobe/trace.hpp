#pragma once

#include <celdye/error.hpp>
#include <celdye/id.hpp>
#include <celdye/import.hpp>
#include <celdye/import_look.hpp>

#include "importer/base/files/read_context.hpp"
#include "importer/base/text/json.hpp"
#include "importer/build/wardrobe/wardrobe.hpp"
#include "runtime/combine/merge.hpp"

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace celdye::detail {

/// A warning that only `check` reports. Those of one topic are alike, and read as one.
struct Finding {
    std::string topic;
    Warning warning;
};

/// Where the pieces of an asset came from.
struct Trace {
    struct File {
        std::string name;
        std::vector<LayerId> layers{};  ///< Sorted.
    };

    std::vector<File> files{};
    std::vector<std::vector<SourceFrame>> frames{};  ///< For each frame of the timeline. Empty if there is no wardrobe.
    std::vector<Finding> findings{};
    bool orderedPalette = false;  ///< Whether a wardrobe's main palette has the order that the artist gave it.
};

/// Reports rules that do not fit the art. One from an included file is passed over, and left for `check` to report.
class Complaints {
public:
    Complaints(ReadContext& context, std::vector<Finding>& findings) noexcept
        : context_(context), findings_(findings) {}

    void warn(const Word& rule, const Error& problem) {
        Warning warning{rule.locate(problem).what(), rule.file};
        if (rule.included)
            findings_.push_back({warning.message, warning});
        else
            context_.warn(std::move(warning));
    }

    /// Returns only for a rule from an included file.
    void refuse(const Word& rule, const Error& problem) {
        if (!rule.included) throw rule.locate(problem);
        warn(rule, problem);
    }

private:
    ReadContext& context_;
    std::vector<Finding>& findings_;
};

/// `importWithReport`, which also says where the asset's pieces came from. With a request, it is `importLook`.
[[nodiscard]] ImportResult importTraced(const std::filesystem::path& input, const ImportOptions& options, Trace& trace,
                                        const LookRequest& request = {});

/// Reads a wardrobe's sources, merges them and bakes the result. Errors and warnings name their own files.
[[nodiscard]] AssetPtr importWardrobe(const Json& json, const std::filesystem::path& path, ReadContext& context,
                                      Trace& trace, const LookRequest& request = {});

}  // namespace celdye::detail
