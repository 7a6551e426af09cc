#include "tools/studio/drop/file_drop.hpp"

namespace celdye::studio {

std::unique_ptr<FileDrop> receiveDrops(sf::WindowHandle /*window*/) { return nullptr; }

}  // namespace celdye::studio
