#include "importer/build/wardrobe/wardrobe.hpp"
#include "importer/base/image/color_tally.hpp"
#include "importer/base/text/json_keys.hpp"
#include "importer/base/text/unicode.hpp"
#include "importer/palette/formats/read_table.hpp"
#include "runtime/combine/merge.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace celdye::detail {
namespace {

namespace fs = std::filesystem;

constexpr int mostRampSteps = 256;

std::optional<Point> positionOf(const Json& json, std::string_view key) {
    if (json.find(key) == nullptr) return std::nullopt;
    return pairOf(json, key, -maxCanvasSide, maxCanvasSide);
}

std::optional<Point> anchorPointOf(const Json& json) {
    if (json.isNull()) return std::nullopt;
    if (!json.isArray() || json.array().size() != 2)
        throw json.error("an anchor needs a point or null for each frame, as in [[24, 12], [24, 13], null]");
    return Point{json.array()[0].integer(-maxCanvasSide, maxCanvasSide),
                 json.array()[1].integer(-maxCanvasSide, maxCanvasSide)};
}

std::vector<Color> colorsOf(const Json& json) {
    std::vector<Color> colors;
    for (const Json& element : json.array()) colors.push_back(colorOf(element));
    return colors;
}

using RulePlaces = std::map<std::string, std::size_t>;

/// Where the files so far have put each named rule.
struct NamedRules {
    RulePlaces ramps;
    RulePlaces looks;
    std::map<std::string, RulePlaces> swatches;  ///< By ramp.
};

/// The rule of this name, which is new unless an included file has begun it.
template <typename Rule>
Rule& ruleNamed(std::vector<Rule>& rules, RulePlaces& places, const Word& name) {
    const auto [place, isNew] = places.try_emplace(name.text, rules.size());
    Rule& rule = isNew ? rules.emplace_back() : rules[place->second];
    rule.name = name;
    return rule;
}

/// A `null` takes out what an included file has under that name.
template <typename Rule>
void dropRule(std::vector<Rule>& rules, RulePlaces& places, const Word& name) {
    const auto dropped = places.extract(name.text);
    if (!dropped) return;
    rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(dropped.mapped()));
    for (auto& [other, place] : places) place -= place > dropped.mapped() ? 1 : 0;
}

template <typename Thing>
void append(std::vector<Thing>& things, const std::vector<Thing>& more) {
    things.insert(things.end(), more.begin(), more.end());
}

/// Adds what one file says to the wardrobe.
class RuleParser {
public:
    RuleParser(Wardrobe& wardrobe, NamedRules& named, const fs::path& path, ReadContext& context)
        : wardrobe_(wardrobe),
          named_(named),
          context_(context),
          file_(toUtf8(path)),
          folder_(path.parent_path()),
          included_(path != wardrobe.files[0]) {}

    void parse(const Json& json, Grid& sheets) {
        if (const Json* defaults = json.find("sheets")) {
            allowKeys(*defaults, {}, gridKeys);
            applyGridKeys(sheets, *defaults, folder_, context_);
        }
        sheets = withSheetOptions(std::move(sheets), context_);
        for (const Json& source : elementsOf(json.find("sources"))) addSource(source, sheets);
        if (const Json* ignore = json.find("ignore")) {
            allowKeys(*ignore, {"layers", "clips"});
            append(wardrobe_.ignoredLayers, words(ignore->find("layers"), "ignore"));
            append(wardrobe_.ignoredClips, words(ignore->find("clips"), "ignore"));
        }
        append(wardrobe_.slots, lists(json, "slots"));
        append(wardrobe_.markers, words(json.find("markers"), "markers"));
        if (const std::optional<Point> pivot = positionOf(json, "pivot")) wardrobe_.pivot = pivot;
        // These go in front, since the first match applies and a file overrides those that it includes.
        append(wardrobe_.orders, std::exchange(wardrobe_.orders, lists(json, "order")));
        append(wardrobe_.mirrors, std::exchange(wardrobe_.mirrors, pairs(json, "mirror")));
        for (const auto& item : membersOf(json.find("items"))) addItem(item);
        for (const auto& ramp : membersOf(json.find("ramps"))) addRamp(ramp);
        for (const auto& look : membersOf(json.find("looks"))) addLook(look);
        for (const Json& credit : elementsOf(json.find("credits"))) addCredit(credit);
        append(wardrobe_.clipFallbacks, std::exchange(wardrobe_.clipFallbacks, pairs(json, "fallbacks")));
        append(wardrobe_.anchors, std::exchange(wardrobe_.anchors, anchors(json)));
        const std::vector<Body> includedBodies = std::exchange(wardrobe_.bodies, {});
        for (const Word& body : words(json.find("bodies"), "bodies")) wardrobe_.addBodies({{Body{body.text}}});
        wardrobe_.addBodies(includedBodies);
    }

private:
    [[nodiscard]] Word word(const Json& json, const char* key) const {
        return {composeName(json.string()), file_, json.line(), key, included_};
    }

    [[nodiscard]] Word keyWord(const Json::Member& member, const char* key) const {
        return {composeName(member.key), file_, member.value.line(), key, included_};
    }

    [[nodiscard]] std::optional<Word> optionalWord(const Json& parent, const char* key) const {
        const Json* json = parent.find(key);
        return json == nullptr ? std::nullopt : std::optional{word(*json, key)};
    }

    [[nodiscard]] std::vector<Word> words(const Json* list, const char* key) const {
        std::vector<Word> all;
        for (const Json& element : elementsOf(list)) all.push_back(word(element, key));
        return all;
    }

    [[nodiscard]] std::vector<Wardrobe::Pair> pairs(const Json& parent, const char* key) const {
        std::vector<Wardrobe::Pair> all;
        for (const auto& member : membersOf(parent.find(key)))
            all.push_back({keyWord(member, key), word(member.value, key)});
        return all;
    }

    [[nodiscard]] std::vector<Wardrobe::List> lists(const Json& parent, const char* key) const {
        std::vector<Wardrobe::List> all;
        for (const auto& member : membersOf(parent.find(key)))
            all.push_back({keyWord(member, key), words(&member.value, key)});
        return all;
    }

    [[nodiscard]] std::vector<Wardrobe::AnchorRule> anchors(const Json& parent) const {
        std::vector<Wardrobe::AnchorRule> all;
        for (const auto& anchor : membersOf(parent.find("anchors"))) {
            for (const auto& clips : membersOf(&anchor.value)) {
                all.push_back({keyWord(anchor, "anchors"), keyWord(clips, "anchors")});
                for (const Json& point : clips.value.array()) all.back().points.push_back(anchorPointOf(point));
            }
        }
        return all;
    }

    void addCredit(const Json& json) {
        allowKeys(json, {"items", "authors", "licenses", "urls", "notes"});
        const auto texts = [&](std::string_view key) {
            std::vector<std::string> all;
            for (const Json& element : elementsOf(json.find(key))) all.emplace_back(trim(element.string()));
            return all;
        };
        const Json* notes = json.find("notes");
        wardrobe_.credits.push_back(
            {words(json.find("items"), "credits"),
             {{}, texts("authors"), texts("licenses"), texts("urls"), notes != nullptr ? notes->string() : ""}});
    }

    void addSource(const Json& json, const Grid& sheets) {
        Wardrobe::Source source{.folder = folder_, .literal = json.isString(), .grid = sheets};
        if (source.literal) {
            source.files = word(json, "sources");
        } else {
            allowKeys(json, {"files", "layer", "clip", "offset", "body", "when", "z", "stamp"}, gridKeys);
            source.files = word(json["files"], "files");
            if (const Json* layer = json.find("layer")) source.layer = word(*layer, "layer");
            if (const Json* clip = json.find("clip")) source.clip = composeName(clip->string());
            source.offset = positionOf(json, "offset");
            source.bodies = words(json.find("body"), "body");
            source.when = lists(json, "when");
            if (const Json* z = json.find("z")) source.z = z->integer(-maxZ, maxZ);
            source.stamp = optionalWord(json, "stamp");
            if (source.stamp) source.grid = {.key = sheets.key};
            applyGridKeys(source.grid, json, folder_, context_);
        }
        // A file resolver knows a path only as it was typed.
        source.files.text = (source.literal ? json : json["files"]).string();
        wardrobe_.sources.push_back(std::move(source));
    }

    void addItem(const Json::Member& member) {
        const Json& json = member.value;
        allowKeys(json, {"hides", "masks", "tags", "requires", "excludes", "fallback", "aliases"});
        wardrobe_.items.push_back({keyWord(member, "items"), words(json.find("hides"), "hides"), pairs(json, "masks"),
                                   words(json.find("tags"), "tags"), words(json.find("requires"), "requires"),
                                   words(json.find("excludes"), "excludes"), optionalWord(json, "fallback"),
                                   words(json.find("aliases"), "aliases")});
    }

    void addRamp(const Json::Member& member) {
        const Json& json = member.value;
        if (json.isNull()) {
            named_.swatches.erase(member.key);
            return dropRule(wardrobe_.ramps, named_.ramps, keyWord(member, "ramps"));
        }
        allowKeys(json, {"indices", "colors", "layers", "swatches", "aliases", "follows", "opaque", "table", "by",
                         "base", "tolerance", "formerly"});
        Wardrobe::RampRule& ramp = ruleNamed(wardrobe_.ramps, named_.ramps, keyWord(member, "ramps"));
        const Json* indices = json.find("indices");
        const Json* colors = json.find("colors");
        if (indices != nullptr || colors != nullptr) {
            ramp.colors = colors != nullptr ? colorsOf(*colors) : std::vector<Color>{};
            ramp.indices.clear();
            for (const Json& index : elementsOf(indices))
                ramp.indices.push_back(static_cast<std::uint8_t>(index.integer(0, UINT8_MAX)));
        }
        if (const Json* tolerance = json.find("tolerance")) ramp.tolerance = tolerance->integer(0, UINT8_MAX);
        if (json.find("table") != nullptr) addTable(ramp, member);
        const auto has = [&](const char* key) { return json.find(key) != nullptr; };
        const bool onlyAdds =
            indices == nullptr && colors == nullptr && !has("table") &&
            std::ranges::any_of(std::array{"tolerance", "swatches", "aliases", "follows", "formerly"}, has);
        if (!onlyAdds &&
            (ramp.indices.empty() == ramp.colors.empty() || ramp.indices.size() + ramp.colors.size() > mostRampSteps))
            throw json.error(concat("the ramp ", quote(member.key),
                                    R"( needs either "indices" or "colors", from 1 to )", mostRampSteps, " of them"));
        if (const Json* layers = json.find("layers")) ramp.layers = words(layers, "layers");
        if (const std::optional<Word> follows = optionalWord(json, "follows")) ramp.follows = follows;
        append(ramp.aliases, pairs(json, "aliases"));
        append(ramp.formerNames, words(json.find("formerly"), "formerly"));
        if (const Json* opaque = json.find("opaque")) ramp.opaque = opaque->boolean();
        for (const auto& swatch : membersOf(json.find("swatches")))
            addSwatch(ramp, named_.swatches[member.key], swatch);
    }

    void addSwatch(Wardrobe::RampRule& ramp, RulePlaces& places, const Json::Member& member) const {
        const Word name = keyWord(member, "swatches");
        if (member.value.isNull()) return dropRule(ramp.swatches, places, name);
        ruleNamed(ramp.swatches, places, name).colors = colorsOf(member.value);
    }

    /// What a row of a table makes of the ramp's colours. Those that the table lacks stay as they are.
    static std::vector<Color> byColor(const Wardrobe::RampRule& ramp, const Ramp& table, const Swatch& row) {
        std::vector<Color> colors = ramp.colors;
        for (Color& color : colors)
            if (const auto step = nearestWithin(table.colors, color, ramp.tolerance); step && *step < row.colors.size())
                color = row.colors[*step];
        return colors;
    }

    /// The table's own row for the art gives the ramp's colours if it has none, and else finds each of their places.
    void addTable(Wardrobe::RampRule& ramp, const Json::Member& member) {
        const Json& name = member.value["table"];
        TableOptions options{.tolerance = ramp.tolerance};
        if (const Json* by = member.value.find("by")) {
            if (by->string() != "rows" && by->string() != "columns") throw by->error(R"("by" is "rows" or "columns")");
            options.by = by->string() == "rows" ? TableAxis::Rows : TableAxis::Columns;
        }
        if (const Json* base = member.value.find("base"))
            options.base = base->isNumber() ? concat(base->integer(0, maxCount)) : base->string();
        if (!ramp.colors.empty()) options.art = [&] { return ramp.colors; };

        const fs::path file =
            context_.find(folder_, name.string()).value_or(folder_ / pathFromAnySystem(name.string()));
        const Ramp table = naming(concat("line ", name.line()), [&] {
            return readTable(file, options, context_, {R"("by": "rows" or "by": "columns")", R"("base")"});
        });
        for (const fs::path& read : context_.filesRead())
            if (read == file || read.parent_path() == (file / "").parent_path()) wardrobe_.tableFiles.push_back(read);

        const bool goesByColor = !ramp.colors.empty() && ramp.colors != table.colors;
        if (ramp.colors.empty() && ramp.indices.empty()) ramp.colors = table.colors;
        for (const Swatch& row : table.swatches) {
            std::vector<Color> colors = goesByColor ? byColor(ramp, table, row) : row.colors;
            const Word swatch{row.name, file_, name.line(), "table", included_};
            ruleNamed(ramp.swatches, named_.swatches[member.key], swatch).colors = std::move(colors);
        }
    }

    void addLook(const Json::Member& member) {
        if (member.value.isNull()) return dropRule(wardrobe_.looks, named_.looks, keyWord(member, "looks"));
        allowKeys(member.value, {"wear", "dye", "body", "formerly"});
        Wardrobe::LookRule& look = ruleNamed(wardrobe_.looks, named_.looks, keyWord(member, "looks"));
        if (const std::optional<Word> body = optionalWord(member.value, "body")) look.body = body;
        append(look.formerNames, words(member.value.find("formerly"), "formerly"));
        append(look.wear, pairs(member.value, "wear"));
        append(look.dyes, pairs(member.value, "dye"));
    }

    Wardrobe& wardrobe_;
    NamedRules& named_;
    ReadContext& context_;
    std::string file_;
    fs::path folder_;
    bool included_;
};

/// Walks a wardrobe's includes, each file once, and parses those before the file that names them.
class IncludeWalker {
public:
    IncludeWalker(Wardrobe& wardrobe, ReadContext& context) : wardrobe_(wardrobe), context_(context) {}

    void walk(const Json& json, const fs::path& path) {
        wardrobe_.files.push_back(path);
        open_.push_back(path.lexically_normal());
        seen_.insert(open_.back());
        naming(toUtf8(path), [&] {
            allowKeys(json, {"sources", "sheets", "include", "slots", "ignore", "order", "items", "markers", "pivot",
                             "ramps", "mirror", "looks", "comment", "bodies", "fallbacks", "anchors", "credits"});
            for (const Json& name : elementsOf(json.find("include"))) include(name, path.parent_path());
            RuleParser{wardrobe_, named_, path, context_}.parse(json, sheets_);
        });
        open_.pop_back();
    }

private:
    void include(const Json& name, const fs::path& folder) {
        const std::optional<fs::path> path = context_.find(folder, name.string());
        if (!path)
            throw name.error(concat(R"("include": there is no file )", quote(name.string())),
                             "Paths start from the folder of the wardrobe that gives them.");
        if (std::ranges::count(open_, path->lexically_normal()) != 0)
            throw name.error(concat(quote(name.string()), " includes itself"), "Break the circle of includes.");
        if (seen_.contains(path->lexically_normal())) return;
        checkLimit(open_.size(), maxNesting, "nested includes");

        const Bytes bytes = context_.read(*path);
        walk(naming(toUtf8(*path), [&] { return parseJson(asText(bytes)); }), *path);
    }

    Wardrobe& wardrobe_;
    ReadContext& context_;
    NamedRules named_;
    Grid sheets_;
    std::vector<fs::path> open_;
    std::set<fs::path> seen_;
};

}  // namespace

Error Word::locate(const Error& error) const {
    return error.in(line == 0 ? file : concat(file, ": line ", line, ": ", quote(key)));
}

void Wardrobe::addBodies(std::span<const Body> more) {
    constexpr std::size_t mostBodies = 256;
    for (const Body& body : more) {
        if (std::ranges::count(bodies, body) == 0) bodies.push_back(body);
        checkLimit(bodies.size(), mostBodies, "bodies");
    }
}

Wardrobe parseWardrobe(const Json& json, const fs::path& path, ReadContext& context) {
    Wardrobe wardrobe;
    IncludeWalker{wardrobe, context}.walk(json, path);
    if (wardrobe.sources.empty())
        throw Error("the wardrobe has no sources", R"(List the art in it, as in "sources": ["hero.json"].)")
            .in(toUtf8(path));
    return wardrobe;
}

}  // namespace celdye::detail
