#include "importer/flash/format/shape.hpp"

#include <cmath>

namespace celdye::detail::swf {
namespace {

void advance(float& value, float end, float amount) { value = std::lerp(value, end, amount); }

void advance(Vec2& point, Vec2 end, float amount) {
    advance(point.x, end.x, amount);
    advance(point.y, end.y, amount);
}

void advance(Color& color, Color end, float amount) {
    for (const auto channel : {&Color::r, &Color::g, &Color::b, &Color::a}) {
        const float mixed = std::lerp(static_cast<float>(color.*channel), static_cast<float>(end.*channel), amount);
        color.*channel = static_cast<std::uint8_t>(std::lround(mixed));
    }
}

void advance(Fill& fill, const Fill& end, float amount) {
    advance(fill.color, end.color, amount);
    advance(fill.focus, end.focus, amount);
    for (const auto term : {&Matrix::a, &Matrix::b, &Matrix::c, &Matrix::d, &Matrix::tx, &Matrix::ty})
        advance(fill.matrix.*term, end.matrix.*term, amount);
    for (std::size_t i = 0; i < fill.stops.size(); ++i) {
        advance(fill.stops[i].ratio, end.stops[i].ratio, amount);
        advance(fill.stops[i].color, end.stops[i].color, amount);
    }
}

}  // namespace

Shape shapeAt(const Morph& morph, float amount) {
    Shape shape{{morph.start}};
    ShapeLayer& layer = shape.layers.front();
    const ShapeLayer& end = morph.end;
    for (std::size_t i = 0; i < layer.fills.size(); ++i) advance(layer.fills[i], end.fills[i], amount);
    for (std::size_t i = 0; i < layer.strokes.size(); ++i) {
        advance(layer.strokes[i].width, end.strokes[i].width, amount);
        advance(layer.strokes[i].fill, end.strokes[i].fill, amount);
    }
    for (std::size_t i = 0; i < layer.edges.size(); ++i) {
        Edge& edge = layer.edges[i];
        for (const auto point : {&Edge::from, &Edge::control, &Edge::to})
            advance(edge.*point, end.edges[i].*point, amount);
        edge.straight = edge.straight && end.edges[i].straight;
    }
    return shape;
}

}  // namespace celdye::detail::swf
