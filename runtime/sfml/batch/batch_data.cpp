#include "runtime/sfml/batch/batch_data.hpp"

#include <celdye/sfml/convert.hpp>

#include "runtime/sfml/batch/renderer_data.hpp"
#include "runtime/sfml/device/compat.hpp"
#include "runtime/support/text.hpp"

#include <SFML/Graphics/Vertex.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <numeric>

namespace celdye::detail {
namespace {

static_assert(sizeof(Vertex) == sizeof(sf::Vertex) && offsetof(Vertex, color) == offsetof(sf::Vertex, color) &&
              offsetof(Vertex, texel) == offsetof(sf::Vertex, texCoords));

constexpr std::size_t verticesInQuad = std::tuple_size_v<Quad>;

/// A whole number that sorts as the float does.
std::uint32_t sortableBits(float key) {
    const auto bits = std::bit_cast<std::uint32_t>(key + 0.F);
    return (bits >> 31) != 0 ? ~bits : bits | 1U << 31;
}

/// A 64th of a pixel up and to the left, in clip space. Smooth art needs none.
sf::Glsl::Vec2 nudgeFor(const sf::RenderTarget& target, const sf::Texture& page) {
    const Rect viewport = toRect(target.getViewport(target.getView()));
    if (page.isSmooth() || viewport.empty()) return {0, 0};
    return {-1.F / 32 / static_cast<float>(viewport.width), 1.F / 32 / static_cast<float>(viewport.height)};
}

}  // namespace

BatchData::BatchData(RendererData& renderer) : renderer_(renderer) { setPartCount(1); }

void BatchData::setPartCount(std::size_t count) {
    clear(settings.view);
    parts_.resize(std::max<std::size_t>(count, 1));
    for (std::unique_ptr<BatchPart>& part : parts_)
        if (!part) part = std::make_unique<BatchPart>(renderer_.images, renderer_.rows, settings);
}

void BatchData::clear(std::optional<Box> view) noexcept {
    for (const std::unique_ptr<BatchPart>& part : parts_) part->clear();
    settings.view = view;
    uploadedQuads_ = 0;
    drawCalls_ = 0;
}

void BatchData::add(const Character& character, const Matrix& transform, const DrawOptions& options) {
    if (options.part >= parts_.size())
        throw Error(concat("no part ", options.part, ": the batch has ", parts_.size()), "Call setPartCount first.");
    parts_[options.part]->add(character, transform, options);
}

Batch::Stats BatchData::stats() const noexcept {
    Batch::Stats stats{.drawCalls = drawCalls_};
    for (const std::unique_ptr<BatchPart>& part : parts_) stats.quads += part->quads().quads().size();
    return stats;
}

void BatchData::listRuns() {
    runs_.clear();
    for (const std::unique_ptr<BatchPart>& part : parts_)
        for (const QuadRun& run : part->quads().runs()) runs_.push_back({run, &part->quads(), run.first});
}

/// A radix sort: it is stable and, unlike `std::stable_sort`, allocates nothing once warm.
void BatchData::sortRuns() {
    spareRuns_.resize(runs_.size());
    for (int shift = 0; shift < 32; shift += 8) {
        const auto digit = [shift](const SourceRun& source) { return sortableBits(source.run.key) >> shift & 0xff; };
        std::array<std::size_t, 256> places{};
        for (const SourceRun& source : runs_) ++places[digit(source)];
        if (places[digit(runs_.front())] == runs_.size()) continue;
        std::exclusive_scan(places.begin(), places.end(), places.begin(), std::size_t{0});
        for (const SourceRun& source : runs_) spareRuns_[places[digit(source)]++] = source;
        runs_.swap(spareRuns_);
    }
}

void BatchData::send(std::span<const Quad> quads, std::size_t at) {
    if (!quads.empty() && !buffer_->update(reinterpret_cast<const sf::Vertex*>(quads.data()),
                                           quads.size() * verticesInQuad, static_cast<unsigned>(at * verticesInQuad)))
        throw Error("the GPU refused the batch's vertices");
}

void BatchData::upload() {
    const std::size_t total = stats().quads;
    if (total == uploadedQuads_) return;
    listRuns();
    if (!std::ranges::is_sorted(runs_, {}, [](const SourceRun& source) { return source.run.key; })) sortRuns();

    // Making the buffer anew lets the GPU finish the last frame from the old one, and keeping its size lets the driver
    // reuse the memory. It is never quite full, or SFML would make it anew a second time.
    if (!buffer_) buffer_ = makeGl<sf::VertexBuffer>();
    buffer_->setPrimitiveType(sf::PrimitiveType::Triangles);
    if (!buffer_->create(std::max(buffer_->getVertexCount(), total * verticesInQuad + 1)))
        throw Error("the GPU refused a vertex buffer");

    // Short runs are gathered, in pieces that stay in the processor's cache, and long ones go as they are.
    constexpr std::size_t pieceLength = 1024;
    std::uint32_t at = 0;
    staging_.clear();
    for (SourceRun& source : runs_) {
        const std::span<const Quad> quads = source.quads();
        if (staging_.size() + quads.size() > pieceLength) {
            send(staging_, at - staging_.size());
            staging_.clear();
        }
        if (quads.size() > pieceLength)
            send(quads, at);
        else
            staging_.insert(staging_.end(), quads.begin(), quads.end());
        source.run.first = at;
        at += source.run.count;
    }
    send(staging_, at - staging_.size());
    uploadedQuads_ = total;
}

Box BatchData::boundsOf(std::span<const SourceRun> runs) noexcept {
    Vec2 least = runs.front().quads().front().front().position;
    Vec2 most = least;
    for (const SourceRun& source : runs) {
        for (const Quad& quad : source.quads()) {
            for (const Vertex& vertex : quad) {
                least = {std::min(least.x, vertex.position.x), std::min(least.y, vertex.position.y)};
                most = {std::max(most.x, vertex.position.x), std::max(most.y, vertex.position.y)};
            }
        }
    }
    return {least.x, least.y, most.x - least.x, most.y - least.y};
}

void BatchData::draw(sf::RenderTarget& target, const sf::RenderStates& states, float from, float to) {
    settings.groundLayers.checkSpelling();
    if (!target.setActive(true)) return;
    renderer_.images.upload();
    if (stats().quads == 0) return;
    upload();

    const auto keyOf = [](const SourceRun& source) { return source.run.key; };
    const auto first = std::ranges::lower_bound(runs_, from, {}, keyOf);
    const auto last = to == Batch::lastKey ? runs_.end() : std::ranges::lower_bound(runs_, to, {}, keyOf);
    if (first >= last || target.getSize().x == 0 || target.getSize().y == 0) return;
    const std::span<const SourceRun> runs{first, last};
    if (!Finisher::isNeeded(target, states.blendMode)) return drawRuns(target, states.transform, runs);

    const Box area = fromSfml(states.transform).applyToBox(boundsOf(runs));
    drawRuns(renderer_.finisher.begin(target, area), states.transform, runs);
    renderer_.finisher.finish(target, states.blendMode);
    drawCalls_ += 2;
}

void BatchData::drawRuns(sf::RenderTarget& target, const sf::Transform& transform, std::span<const SourceRun> runs) {
    const bool direct = std::ranges::any_of(parts_, [](const auto& part) { return part->quads().hasDirect(); });
    sf::Shader& shader = shading ? shading->shader() : renderer_.shader(direct);
    renderer_.rows.bindTo(shader);
    sf::RenderStates states{premultipliedBlending()};
    states.transform = transform;
    states.shader = &shader;

    for (auto next = runs.begin(); next != runs.end();) {
        const QuadRun first = next->run;
        next = std::find_if(next, runs.end(), [&](const SourceRun& source) { return source.run.page != first.page; });
        const QuadRun& final = std::prev(next)->run;
        states.texture = &renderer_.images.texture(first.page);
        shader.setUniform("celdyeNudge", nudgeFor(target, *states.texture));
        target.draw(*buffer_, first.first * verticesInQuad, (final.first + final.count - first.first) * verticesInQuad,
                    states);
        ++drawCalls_;
    }
}

}  // namespace celdye::detail
