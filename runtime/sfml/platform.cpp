// All that asks the operating system what standard C++ cannot. It needs no SFML, so that a command built without
// SFML can use it too.
#include "runtime/sfml/platform.hpp"

#include "runtime/sfml/include/celdye/sfml/renderer.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <dlfcn.h>
#include <unistd.h>
#endif

namespace celdye {

bool detail::isTerminal(std::FILE* stream) noexcept {
#ifdef _WIN32
    return _isatty(_fileno(stream)) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

bool hasDisplay() {
#if defined(_WIN32) || defined(__APPLE__) || defined(__ANDROID__)
    return true;
#else
    // DISPLAY can name a server that is gone, so only connecting tells. The connection stays open, since a server
    // resets when its last client leaves and would then refuse SFML's.
    static const bool connected = [] {
        void* const openDisplay = dlsym(RTLD_DEFAULT, "XOpenDisplay");
        static void* const display =
            openDisplay != nullptr ? reinterpret_cast<void* (*)(const char*)>(openDisplay)(nullptr) : nullptr;
        // An SFML built without X11 draws straight to the screen.
        return openDisplay == nullptr || display != nullptr;
    }();
    return connected;
#endif
}

}  // namespace celdye
