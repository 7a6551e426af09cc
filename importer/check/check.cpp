#include <celdye/check.hpp>

#include "importer/check/import_checked.hpp"
#include "importer/check/inspection.hpp"
#include "importer/check/report.hpp"
#include "importer/traced_import.hpp"
#include "runtime/support/read_file.hpp"

namespace celdye {

ImportResult detail::importChecked(const std::filesystem::path& input, const CheckOptions& options) {
    Trace trace;
    ImportResult imported = importTraced(input, options.import, trace);
    Inspection inspection{*imported.asset, trace, toUtf8(input)};
    findGaps(inspection);
    findMissingDirections(inspection);
    findStrayColors(inspection);

    std::vector<Finding> findings;
    // The importer's warnings are alike when they say the same of different files.
    for (const Warning& warning : imported.warnings)
        findings.push_back(
            {warning.message.substr(warning.message.starts_with(warning.file) ? warning.file.size() : 0), warning});
    findings.insert(findings.end(), trace.findings.begin(), trace.findings.end());
    findings.insert(findings.end(), inspection.findings().begin(), inspection.findings().end());

    imported.warnings = options.grouped ? groupFindings(findings) : Warnings{};
    if (!options.grouped)
        for (Finding& finding : findings) imported.warnings.push_back(std::move(finding.warning));
    return imported;
}

Warnings checkArt(const std::filesystem::path& input, const CheckOptions& options) {
    return detail::importChecked(input, options).warnings;
}

}  // namespace celdye
