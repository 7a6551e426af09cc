#include <celdye/sfml/renderer.hpp>

#include <chrono>
#include <cstdlib>
#include <thread>

#ifndef _WIN32
#include <dlfcn.h>
#endif

namespace celdye {

bool hasDisplay() {
#if defined(_WIN32) || defined(__APPLE__) || defined(__ANDROID__)
    return true;
#else
    // DISPLAY can name a server that is gone, so only connecting tells. A server with no window manager restarts
    // whenever its last client leaves, and refuses others meanwhile: so this tries again, and then stays connected.
    // The connection is kept where a game's leak checker can see it.
    static void* volatile connection = nullptr;
    static const bool connected = [] {
        const auto openDisplay = reinterpret_cast<void* (*)(const char*)>(dlsym(RTLD_DEFAULT, "XOpenDisplay"));
        if (openDisplay == nullptr) return true;  // An SFML built without X11 draws straight to the screen.
        for (int tries = std::getenv("DISPLAY") != nullptr ? 10 : 0; tries > 0; --tries) {
            connection = openDisplay(nullptr);
            if (connection != nullptr) return true;
            std::this_thread::sleep_for(std::chrono::milliseconds{100});
        }
        return false;
    }();
    return connected;
#endif
}

}  // namespace celdye
