#include "runtime/gl/device/instance_buffer.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace celdye::detail {
namespace {

struct Attribute {
    const char* name;
    int count;
    Gl::Enum type;
    std::size_t offset;
};

constexpr std::array attributes{
    Attribute{"celdyeOrigin", 2, Gl::Float, offsetof(Instance, corner)},
    Attribute{"celdyeSides", 4, Gl::Float, offsetof(Instance, across)},
    Attribute{"celdyeTexels", 4, Gl::UnsignedShort, offsetof(Instance, x)},
    Attribute{"celdyeTint", 4, Gl::UnsignedByte, offsetof(Instance, tint)},
    Attribute{"celdyeRowAndSource", 2, Gl::UnsignedInt, offsetof(Instance, row)},
};

}  // namespace

InstanceBuffer::InstanceBuffer(const Gl& gl) : gl_(gl) {
    constexpr std::array<Vec2, 4> corners{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};
    gl.genBuffers(1, &corners_);
    gl.genBuffers(1, &instances_);
    gl.bindBuffer(Gl::ArrayBuffer, corners_);
    gl.bufferData(Gl::ArrayBuffer, sizeof corners, corners.data(), Gl::StaticDraw);
    gl.bindBuffer(Gl::ArrayBuffer, 0);
}

InstanceBuffer::~InstanceBuffer() {
    gl_.deleteBuffers(1, &corners_);
    gl_.deleteBuffers(1, &instances_);
}

void InstanceBuffer::fill(Scene& scene) {
    if (std::exchange(revision_, scene.revision()) == scene.revision()) return;
    const auto bytes = static_cast<std::ptrdiff_t>(scene.instances().size_bytes());
    // Making the buffer anew lets the GPU finish the last frame from the old one, and keeping its size lets the driver
    // reuse the memory.
    if (bytes > capacity_ || bytes < capacity_ / 4) capacity_ = bytes + bytes / 4;
    gl_.bindBuffer(Gl::ArrayBuffer, instances_);
    gl_.bufferData(Gl::ArrayBuffer, capacity_, nullptr, Gl::StreamDraw);
    gl_.bufferSubData(Gl::ArrayBuffer, 0, bytes, scene.instances().data());
    gl_.bindBuffer(Gl::ArrayBuffer, 0);
}

void InstanceBuffer::draw(Gl::Name program, const Run& run) const {
    gl_.bindBuffer(Gl::ArrayBuffer, corners_);
    gl_.enableVertexAttribArray(0);
    gl_.vertexAttribPointer(0, 2, Gl::Float, false, 0, 0);

    gl_.bindBuffer(Gl::ArrayBuffer, instances_);
    std::array<int, attributes.size()> locations{};
    for (std::size_t i = 0; i < attributes.size(); ++i) {
        const Attribute& attribute = attributes[i];
        locations[i] = gl_.getAttribLocation(program, attribute.name);
        if (locations[i] < 0) continue;  // A shading that ignores the colour leaves some unused.
        gl_.enableVertexAttribArray(locations[i]);
        gl_.vertexAttribDivisor(locations[i], 1);
        gl_.vertexAttribPointer(locations[i], attribute.count, attribute.type, attribute.type == Gl::UnsignedByte,
                                sizeof(Instance), run.first * sizeof(Instance) + attribute.offset);
    }
    gl_.drawArraysInstanced(Gl::TriangleStrip, 0, 4, static_cast<int>(run.count));

    for (const int location : locations) {
        if (location < 0) continue;
        gl_.vertexAttribDivisor(location, 0);
        gl_.disableVertexAttribArray(location);
    }
    gl_.disableVertexAttribArray(0);
    gl_.bindBuffer(Gl::ArrayBuffer, 0);
}

}  // namespace celdye::detail
