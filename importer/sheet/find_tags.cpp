#include "importer/sheet/find_tags.hpp"

#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace celdye::detail::sheet {

TagFinder::TagFinder(const SheetExport& data) {
    for (std::size_t i = 0; i < data.tags.size(); ++i) {
        if (!data.tags[i].fits(maxCount) || data.tagLabels[i].empty()) continue;
        Namesakes& namesakes = byName_[data.tagLabels[i]];
        namesakes.unused.emplace_back(i);
        namesakes.longest = std::max(namesakes.longest, data.tags[i].length());
    }
}

std::vector<TagId> TagFinder::tagsOf(Run& run) {
    for (auto first = run.labels.begin(); run.defaultNumbering && first != run.labels.end();) {
        const auto last = std::find_if(first, run.labels.end(), [&](const Label& it) { return it.tag != first->tag; });
        if (byName_.contains(first->tag)) findOneFrameTags({first, last});
        first = last;
    }

    std::vector<TagId> tags;
    std::unordered_map<std::string_view, TagId> current;
    std::set<std::tuple<TagId, std::optional<std::string_view>, std::optional<int>>> seen;
    for (const Label& label : run.labels) {
        TagId& tag = current[label.tag];
        const auto namesakes = byName_.find(label.tag);
        if (namesakes != byName_.end() && !namesakes->second.unused.empty()) {
            if (!tag || (label.number && seen.contains({tag, label.layer, label.number}))) {
                tag = namesakes->second.unused.front();
                namesakes->second.unused.pop_front();
            }
            seen.emplace(tag, label.layer, label.number);
        }
        tags.push_back(tag);
    }
    return tags;
}

/// `#attack 2` is both the third frame of `attack` and the only frame of `attack 2`. It is the second from the point
/// where the entries stop going up through the layers and frames of `attack`.
void TagFinder::findOneFrameTags(std::span<Label> ofOneTag) const {
    std::size_t doubtful = ofOneTag.size();
    while (doubtful > 0 && !oneFrameTagFor(ofOneTag[doubtful - 1]).empty()) --doubtful;
    if (doubtful == ofOneTag.size()) return;

    const int length = byName_.at(ofOneTag.front().tag).longest;
    std::set<std::optional<std::string_view>> layers;
    bool ended = doubtful == 0;
    for (std::size_t i = 0; i < ofOneTag.size(); ++i) {
        Label& label = ofOneTag[i];
        const bool goesUp = layers.insert(label.layer).second ||
                            (label.layer == ofOneTag[i - 1].layer && label.number > ofOneTag[i - 1].number);
        ended = ended || (i >= doubtful && (!goesUp || label.number >= length));
        if (ended) label = {label.layer, label.group, oneFrameTagFor(label), 0};
    }
}

std::string_view TagFinder::oneFrameTagFor(const Label& label) const {
    const auto found = byName_.find(concat(label.tag, " ", *label.number));
    return found != byName_.end() && found->second.longest == 1 ? found->first : "";
}

}  // namespace celdye::detail::sheet
