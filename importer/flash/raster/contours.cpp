#include "importer/flash/raster/contours.hpp"

#include <map>
#include <utility>

namespace celdye::detail::swf {
namespace {

std::vector<Contour> linkEdges(const std::vector<Edge>& edges) {
    std::multimap<std::pair<float, float>, const Edge*> byStart;
    for (const Edge& edge : edges) byStart.emplace(std::pair{edge.from.x, edge.from.y}, &edge);

    std::vector<Contour> contours;
    const auto follow = [&](Vec2 point) {
        Contour contour;
        for (;;) {
            const auto next = byStart.lower_bound({point.x, point.y});
            if (next == byStart.end() || next->second->from != point) break;
            point = contour.emplace_back(*next->second).to;
            byStart.erase(next);
        }
        if (!contour.empty()) contours.push_back(std::move(contour));
    };
    // In the file's order, so that an outline which was left open is followed from its start.
    for (const Edge& edge : edges) follow(edge.from);
    return contours;
}

}  // namespace

std::vector<std::vector<Contour>> fillContours(const ShapeLayer& layer) {
    std::vector<std::vector<Edge>> borders(layer.fills.size());
    const auto add = [&borders](std::size_t fill, const Edge& edge) {
        if (fill >= 1 && fill <= borders.size()) borders[fill - 1].push_back(edge);
    };
    for (Edge edge : layer.edges) {
        if (edge.leftFill == edge.rightFill) continue;
        add(edge.rightFill, edge);
        std::swap(edge.from, edge.to);
        add(edge.leftFill, edge);
    }
    std::vector<std::vector<Contour>> contours;
    contours.reserve(borders.size());
    for (const std::vector<Edge>& edges : borders) contours.push_back(linkEdges(edges));
    return contours;
}

std::vector<std::vector<Contour>> strokeContours(const ShapeLayer& layer) {
    std::vector<std::vector<Contour>> contours(layer.strokes.size());
    for (const Edge& edge : layer.edges) {
        if (edge.stroke == 0 || edge.stroke > contours.size()) continue;
        std::vector<Contour>& lines = contours[edge.stroke - 1];
        if (lines.empty() || lines.back().back().to != edge.from) lines.emplace_back();
        lines.back().push_back(edge);
    }
    return contours;
}

}  // namespace celdye::detail::swf
