#include <celdye/credits.hpp>

#include "tools/cli/arguments.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/input.hpp"
#include "tools/cli/terminal.hpp"

#include <fmt/format.h>

#include <memory>
#include <optional>
#include <set>

namespace celdye::cli {
namespace {

struct CreditsFlags {
    Input input;
    LookFlags look;
    std::filesystem::path output;
    bool force = false;
};

/// A list that leaves someone out must not look complete.
Warnings warnOfUncredited(const Asset& asset, const std::optional<Look>& look) {
    std::set<std::string_view> credited;
    for (const Credit& credit : asset.credits()) credited.insert(credit.layers.begin(), credit.layers.end());
    std::vector<std::string_view> others;
    for (const Layer& layer : asset.layers())
        if (!layer.group && layer.role == Layer::Role::Art && !credited.contains(layer.path) &&
            (!look || look->shows(layer.path)))
            others.emplace_back(layer.path);
    if (others.empty()) return {};
    const std::string more = others.size() > 1 ? fmt::format(" and {} more", others.size() - 1) : "";
    return {{.message = fmt::format("no credit covers the layer \"{}\"{}", others[0], more)}};
}

void runCredits(CreditsFlags& flags) {
    const ImportResult imported = flags.input.load();
    const Asset& asset = *imported.asset;
    const std::optional<Look> look =
        flags.look.dresses() ? std::optional{flags.look.lookOf(imported.asset)} : std::nullopt;
    const std::vector<Credit> credits =
        look ? look->credits() : std::vector(asset.credits().begin(), asset.credits().end());
    printWarnings(warnOfUncredited(asset, look));
    if (flags.output.empty())
        fmt::print("{}", describeCredits(asset, credits));
    else
        saveCredits(asset, credits, flags.output, {flags.look.filesReadWith(imported), flags.force});
}

}  // namespace

void addCredits(CLI::App& app) {
    const auto flags = std::make_shared<CreditsFlags>();
    CLI::App& command = *app.add_subcommand("credits", "List the authors and licences of all the art, or of one look");
    flags->input.addTo(command);
    command.add_option("-o,--output", flags->output, "A .txt, .md or .csv file, in place of standard output")
        ->type_name("FILE");
    addForce(command, flags->force);
    flags->look.addTo(command);
    command.callback([flags] { runCredits(*flags); });
}

}  // namespace celdye::cli
