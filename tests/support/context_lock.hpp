#pragma once

#include <SFML/Window/GlResource.hpp>

namespace celdye::test {

/// SFML 2 allocates its context lock anew in every call to a shader, texture or buffer. While this holds that lock,
/// such calls allocate nothing, so what is counted is ours. A context must stay active for as long as it lives.
class ContextLock : sf::GlResource {
    TransientContextLock lock_;
};

}  // namespace celdye::test
