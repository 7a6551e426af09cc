#pragma once

#include "runtime/sfml/batch/batch_part.hpp"
#include "runtime/sfml/device/gl.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/VertexBuffer.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace celdye::detail {

class RendererData;

/// A batch's parts, and their quads sorted by key in one vertex buffer.
class BatchData {
public:
    /// The renderer must outlive it.
    explicit BatchData(RendererData& renderer);

    void setPartCount(std::size_t count);
    void clear(std::optional<Box> view) noexcept;
    void add(const Character& character, const Matrix& transform, const DrawOptions& options);

    /// Draws the keys from `from` up to `to`, which is included only if it is `Batch::lastKey`.
    void draw(sf::RenderTarget& target, const sf::RenderStates& states, float from, float to);

    [[nodiscard]] Batch::Stats stats() const noexcept;

    BatchSettings settings;
    std::optional<Shading> shading;

private:
    struct SourceRun {
        QuadRun run;
        const QuadList* list = nullptr;
        std::uint32_t firstInList = 0;

        [[nodiscard]] std::span<const Quad> quads() const noexcept {
            return list->quads().subspan(firstInList, run.count);
        }
    };

    void drawRuns(sf::RenderTarget& target, const sf::Transform& transform, std::span<const SourceRun> runs);
    [[nodiscard]] static Box boundsOf(std::span<const SourceRun> runs) noexcept;
    void upload();
    void listRuns();
    void sortRuns();
    void send(std::span<const Quad> quads, std::size_t at);

    RendererData& renderer_;
    std::vector<std::unique_ptr<BatchPart>> parts_;
    std::vector<SourceRun> runs_;  ///< Once uploaded, in drawing order, with `first` counted in the buffer.
    std::vector<SourceRun> spareRuns_;
    std::vector<Quad> staging_;
    GlPtr<sf::VertexBuffer> buffer_;
    std::size_t uploadedQuads_ = 0;
    std::size_t drawCalls_ = 0;
};

}  // namespace celdye::detail
