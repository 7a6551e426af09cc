#include "importer/check/inspection.hpp"

#include "runtime/asset/make_asset.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye::detail {

Inspection::Inspection(const Asset& asset, const Trace& trace, std::string input)
    : art_(artOf(asset)),
      dressing_(dressingOf(asset)),
      trace_(trace),
      input_(std::move(input)),
      firstFiles_(art_.layers.size()) {
    for (const Trace::File& file : trace.files)
        for (const LayerId layer : file.layers)
            if (firstFiles_[layer.index()] == nullptr) firstFiles_[layer.index()] = &file;
}

const SourceFrame* Inspection::supplier(LayerId layer, int frame) const {
    if (trace_.frames.empty()) return nullptr;
    for (const SourceFrame& part : trace_.frames[frame])
        if (std::ranges::binary_search(trace_.files[part.source].layers, layer)) return &part;
    return nullptr;
}

bool Inspection::isSupplied(LayerId layer, int frame) const {
    return trace_.frames.empty() || supplier(layer, frame) != nullptr;
}

std::string Inspection::frameName(LayerId layer, int frame) const {
    const SourceFrame* part = supplier(layer, frame);
    return concat("frame ", (part != nullptr ? part->frame : frame) + 1);
}

const std::string& Inspection::fileOf(const Place& place) const {
    if (!place.layer || trace_.frames.empty()) return input_;
    if (const SourceFrame* part = place.frame ? supplier(place.layer, *place.frame) : nullptr)
        return trace_.files[part->source].name;
    return firstFiles_[place.layer.index()]->name;
}

void Inspection::report(std::string topic, const Place& place, const std::string& problem) {
    const std::string& file = fileOf(place);
    findings_.push_back({std::move(topic),
                         {concat(file, ": ", problem), file, place.layer ? art_.layers[place.layer.index()].path : "",
                          place.clip != nullptr ? place.clip->name : "", place.frame}});
}

}  // namespace celdye::detail
