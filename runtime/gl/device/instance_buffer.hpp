#pragma once

#include "runtime/gl/device/functions.hpp"

namespace celdye::detail {

/// One scene's instances at a time, on the GPU.
class InstanceBuffer {
public:
    /// The functions must outlive it.
    explicit InstanceBuffer(const Gl& gl);
    InstanceBuffer(const InstanceBuffer&) = delete;
    InstanceBuffer& operator=(const InstanceBuffer&) = delete;
    ~InstanceBuffer();

    /// Sends nothing if it has them already.
    void fill(Scene& scene);
    /// `program` must be current. It leaves the vertex attributes disabled, and no buffer bound.
    void draw(Gl::Name program, const Run& run) const;

private:
    const Gl& gl_;
    Gl::Name corners_ = 0;
    Gl::Name instances_ = 0;
    std::ptrdiff_t capacity_ = 0;
    std::uint64_t revision_ = 0;
};

}  // namespace celdye::detail
