#include "tools/cli/camera.hpp"

#ifdef CELDYE_WITH_SFML
#include "runtime/sfml/offscreen.hpp"
#endif

#include <memory>

namespace celdye::cli {

detail::Camera makeCamera(const RenderOptions& options, bool gpu) {
    if (!gpu) return [options](const Character& character) { return render(character, options); };
#ifdef CELDYE_WITH_SFML
    return [options, offscreen = std::make_shared<detail::Offscreen>()](const Character& character) {
        return offscreen->render(character, options);
    };
#else
    throw Error("this celdye was built without SFML, which --gpu needs",
                "Install SFML and build with -DCELDYE_SFML=ON.");
#endif
}

}  // namespace celdye::cli
