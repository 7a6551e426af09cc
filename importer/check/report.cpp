#include "importer/check/report.hpp"

#include "importer/json/json.hpp"
#include "runtime/support/text.hpp"

#include <map>
#include <set>

namespace celdye::detail {
namespace {

constexpr std::size_t mostNamesListed = 8;

using Alike = std::vector<const Warning*>;

/// `; clips "a", "b" and 3 more`, or nothing if the warnings do not differ in this field.
std::string listDifferences(const Alike& warnings, std::string_view label, std::string Warning::*field) {
    std::set<std::string_view> seen;
    std::string list;
    for (const Warning* warning : warnings)
        if (!(warning->*field).empty() && seen.insert(warning->*field).second && seen.size() <= mostNamesListed)
            list += concat(list.empty() ? "" : ", ", quote(warning->*field));
    if (seen.size() < 2) return "";
    if (seen.size() > mostNamesListed) list += concat(" and ", seen.size() - mostNamesListed, " more");
    return concat("; ", label, " ", list);
}

Warning summarise(const Alike& warnings) {
    Warning first = *warnings[0];
    if (warnings.size() == 1) return first;
    std::string places =
        listDifferences(warnings, "layers", &Warning::layer) + listDifferences(warnings, "clips", &Warning::clip);
    if (places.empty()) places = listDifferences(warnings, "files", &Warning::file);
    first.message += concat("\n  ", warnings.size(), " alike", places);
    return first;
}

}  // namespace

Warnings groupFindings(std::span<const Finding> findings) {
    std::vector<Alike> groups;
    std::map<std::string_view, std::size_t> byTopic;
    for (const Finding& finding : findings) {
        const auto [group, isNew] = byTopic.try_emplace(finding.topic, groups.size());
        if (isNew) groups.emplace_back();
        groups[group->second].push_back(&finding.warning);
    }
    Warnings warnings;
    for (const Alike& group : groups) warnings.push_back(summarise(group));
    return warnings;
}

std::string warningsAsJson(const Warnings& warnings) {
    Json::Array list;
    for (const Warning& warning : warnings) {
        Json::Object fields{{"message", warning.message}, {"file", warning.file}};
        if (!warning.layer.empty()) fields.push_back({"layer", warning.layer});
        if (!warning.clip.empty()) fields.push_back({"clip", warning.clip});
        if (warning.frame) fields.push_back({"frame", *warning.frame});
        list.emplace_back(std::move(fields));
    }
    return writeJson(Json::Object{{"warnings", std::move(list)}});
}

}  // namespace celdye::detail
