#include <celdye/gl.hpp>

#include "runtime/gl/device/functions.hpp"

#include <array>

#if __has_include(<dlfcn.h>) && !defined(__EMSCRIPTEN__)
#include <dlfcn.h>
#define CELDYE_OPENS_EGL
#endif

namespace celdye::gl {
namespace {

using Handle = void*;

/// EGL is opened and not linked, so that a game which never asks for it need not have it. It stays open, as drivers
/// expect.
Loader openEgl() {
#ifdef CELDYE_OPENS_EGL
    static void* const library = dlopen("libEGL.so.1", RTLD_NOW);
    if (library != nullptr) return reinterpret_cast<void* (*)(const char*)>(dlsym(library, "eglGetProcAddress"));
#endif
    throw Error("drawing with no display needs EGL, which is not installed",
                "Install libegl1 and a driver such as libgl1-mesa-dri, or draw on the CPU.");
}

struct Egl {
    template <typename... Arguments>
    using Call = detail::GlFunction<unsigned, Arguments...>;

    const Loader& load;
    Call<int, Handle*, int*> queryDevices{load, "eglQueryDevicesEXT"};
    detail::GlFunction<Handle, unsigned, Handle, const int*> getPlatformDisplay{load, "eglGetPlatformDisplayEXT"};
    Call<Handle, int*, int*> initialize{load, "eglInitialize"};
    Call<unsigned> bindApi{load, "eglBindAPI"};
    detail::GlFunction<Handle, Handle, Handle, Handle, const int*> createContext{load, "eglCreateContext"};
    Call<Handle, Handle, Handle, Handle> makeCurrent{load, "eglMakeCurrent"};
    Call<Handle, Handle> destroyContext{load, "eglDestroyContext"};
};

constexpr unsigned platformDevice = 0x313F;
constexpr unsigned esApi = 0x30A0;
constexpr unsigned desktopApi = 0x30A2;
constexpr int majorVersion = 0x3098;
constexpr int minorVersion = 0x30FB;
constexpr int noMore = 0x3038;

}  // namespace

HeadlessContext::HeadlessContext(Api api) : load_(openEgl()) {
    const Egl egl{load_};
    std::array<Handle, 16> devices{};
    int count = 0;
    if (egl.queryDevices && egl.getPlatformDisplay) egl.queryDevices(devices.size(), devices.data(), &count);
    // A context of 3.2 or later is a core one unless it asks not to be.
    const std::array wanted{majorVersion, 3, minorVersion, api == Api::Core ? 3 : 0, noMore};
    for (Handle device : std::span{devices}.first(count)) {
        display_ = egl.getPlatformDisplay(platformDevice, device, nullptr);
        if (egl.initialize(display_, nullptr, nullptr) == 0 || egl.bindApi(api == Api::Core ? desktopApi : esApi) == 0)
            continue;
        context_ = egl.createContext(display_, nullptr, nullptr, wanted.data());
        if (context_ != nullptr && egl.makeCurrent(display_, nullptr, nullptr, context_) != 0) return;
        if (context_ != nullptr) egl.destroyContext(display_, context_);
    }
    throw Error(
        std::string{"EGL has no device that can draw with "} + (api == Api::Core ? "OpenGL 3.3" : "OpenGL ES 3"),
        "Let go of any window's context on this thread, install a driver such as libgl1-mesa-dri, or draw on the CPU.");
}

// The display is the whole process's, and is left open for any other context on it.
HeadlessContext::~HeadlessContext() {
    const Egl egl{load_};
    egl.makeCurrent(display_, nullptr, nullptr, nullptr);
    egl.destroyContext(display_, context_);
}

}  // namespace celdye::gl
