#include "tools/cli/input.hpp"

#include <celdye/lpc.hpp>
#include <celdye/palette_file.hpp>
#include <celdye/palette_table.hpp>

#include "tools/cli/arguments.hpp"
#include "tools/cli/terminal.hpp"

namespace celdye::cli {

void Input::addTo(CLI::App& command) {
    command
        .add_option("INPUT", path_,
                    "A sprite, an export or atlas, an image, a Tiled map, a wardrobe, a Flash file or a pack")
        ->required();
    addOptionsTo(command);
}

void Input::addOptionsTo(CLI::App& command) {
    addSize(command, "--grid", grid_, "Sheets: the size of a cell, such as 64x64");
    command.add_option("--rows", options_.sheets.rows, "Sheets: a clip for each row, such as up,left,down,right")
        ->type_name("NAMES")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->transform([](const std::string& name) { return CLI::detail::trim_copy(name); });
    command
        .add_option("--layout", options_.sheets.layout, "Sheets: lpc, rpg-maker, mana-seed, or a .json file like those")
        ->type_name("NAME|FILE");
    command.add_option("--key", key_, "Sheets: a colour that stands for transparent, such as #ff00ff")
        ->type_name("COLOR")
        ->check(parsesWith(parseColor));
    command.add_option("--symbol", options_.symbol, "Flash: import this symbol in place of the stage")
        ->type_name("NAME");
    command.add_option("--resolution", options_.resolution, "Flash: texels for each pixel, such as 0.5 or 2")
        ->transform(decimalWithin(0.0625, 16.0));
    command.add_option("--max-megabytes", maxMegabytes_, "The most decoded pixels to accept, in MiB")
        ->transform(decimalWithin(1, 1 << 20))
        ->capture_default_str();
}

ImportOptions Input::options() const {
    ImportOptions options = options_;
    options.maxPixelBytes = maxMegabytes_ << 20;
    if (!grid_.empty()) options.sheets.grid = {grid_[0], grid_[1]};
    if (!key_.empty()) options.sheets.key = parseColor(key_);
    return options;
}

ImportResult Input::load(const LookRequest& request) const {
    ImportResult imported = [&] {
        ProgressBar bar{"importing"};
        ImportOptions watched = options();
        watched.progress = bar.progress();
        return importLook(path(), request, watched);
    }();
    printWarnings(imported.warnings);
    return imported;
}

void addSelection(CLI::App& command, Selection& keep) {
    addRepeatable(command, "--keep-item", keep.items, "SLOT/ITEM", "Keeps only these items; * matches anything");
    addRepeatable(command, "--keep-swatch", keep.swatches, "RAMP/SWATCH", "Keeps only these swatches");
    addRepeatable(command, "--keep-body", keep.bodies, "NAME", "Keeps only these bodies");
    addRepeatable(command, "--keep-clip", keep.clips, "NAME", "Keeps only these clips or moves");
    addRepeatable(command, "--license", keep.licenses, "NAME", "Keeps only items under one of these licences");
}

void LookFlags::addTo(CLI::App& command) {
    CLI::Option* look = addName(command, "--look", name_, "One of the wardrobe's looks");
    command.add_option("--character", character_, "A link or a saved JSON from the Universal LPC generator")
        ->type_name("LINK|FILE")
        ->excludes(look);
    addName(command, "--body", body_, "One of the wardrobe's bodies");
    addRepeatable(command, "--wear", wear_, "SLOT=ITEM", "An ITEM of none empties the slot");
    addRepeatable(command, "--dye", dyes_, "[SLOT.]RAMP=SWATCH", "SWATCH may also be one #rrggbb to shade around");
    command.add_option("--palette", palette_, "Replaces the palette, entry for entry")->type_name("FILE");
    addGrades(command, grades_);
    addRepeatable(command, "--layer", layers_, "PATH", "Only these layers, hidden ones too");
}

Look LookFlags::lookOf(const AssetPtr& asset) {
    Warnings warnings;
    Look look = lookOf(asset, warnings);
    printWarnings(warnings);
    return look;
}

LookRequest LookFlags::request() {
    const auto isFile = [](const std::string& grade) { return !grade.starts_with('#'); };
    if (!palette_.empty() || std::ranges::any_of(grades_, isFile)) return {};
    return {[this](const AssetPtr& asset) {
        Warnings repeated;
        return lookOf(asset, repeated);
    }};
}

bool LookFlags::dresses() const {
    return name_ || !character_.empty() || !body_.empty() || !wear_.empty() || !layers_.empty();
}

Look LookFlags::startingLook(const AssetPtr& asset, Warnings& warnings) {
    if (character_.empty()) return Look{asset, name_.value_or("default")};
    const std::filesystem::path file = std::u8string{character_.begin(), character_.end()};
    std::error_code tooLong;
    if (character_.find('=') != std::string::npos && !std::filesystem::exists(file, tooLong))
        return parseLpcCharacter(asset, character_, warnings);
    filesRead_.push_back(file);
    return loadLpcCharacter(asset, file, warnings);
}

Look LookFlags::lookOf(const AssetPtr& asset, Warnings& warnings) {
    Look look = startingLook(asset, warnings);
    if (!body_.empty()) look = look.withBody(body_);
    if (!palette_.empty()) look = applyPalette(look, loadPalette(palette_, filesRead_));
    for (const std::string& wear : wear_) {
        const auto [slot, item] = splitAssignment(wear, "--wear");
        look = look.wearing(slot, item);
    }
    for (const std::string& dye : dyes_) {
        const auto [target, swatch] = splitAssignment(dye, "--dye");
        look = swatch.starts_with('#') ? look.dyed(target, parseColor(swatch)) : look.dyed(target, swatch);
    }
    TableOptions table;
    if (!asset->palette().empty())
        table.art = [&] { return std::vector<Color>{asset->palette().begin(), asset->palette().end()}; };
    for (const std::string& grade : grades_) look = look.graded(look.grade().then(loadGrade(grade, table, filesRead_)));
    std::vector<LayerId> only;
    only.reserve(layers_.size());
    for (const std::string& layer : layers_) only.push_back(asset->layerId(layer));
    return only.empty() ? look : look.showingOnly(only);
}

std::vector<std::filesystem::path> LookFlags::filesReadWith(const ImportResult& imported) const {
    std::vector<std::filesystem::path> files = imported.files;
    files.insert(files.end(), filesRead_.begin(), filesRead_.end());
    return files;
}

void LookFlags::keepChoices(const Asset& asset, RollOptions& roll) const {
    roll.keepBody = !body_.empty();
    for (const std::string& wear : wear_) roll.keepSlots.push_back(asset.slotId(splitAssignment(wear, "--wear").first));
    for (const std::string& dye : dyes_) {
        const std::string target = splitAssignment(dye, "--dye").first;
        roll.keepRamps.push_back(asset.rampId(asset.findRamp(target) ? target : target.substr(target.rfind('.') + 1)));
    }
}

}  // namespace celdye::cli
