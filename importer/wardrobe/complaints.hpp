#pragma once

#include "importer/io/read_context.hpp"
#include "importer/wardrobe/trace.hpp"
#include "importer/wardrobe/wardrobe.hpp"

#include <vector>

namespace celdye::detail {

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

}  // namespace celdye::detail
