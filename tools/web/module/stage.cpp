// The part of drawing that celdye.h leaves to a program: a context, and a clear framebuffer.
#include "runtime/c/boundary.hpp"

#include <GLES3/gl3.h>
#include <emscripten/html5_webgl.h>

// NOLINTBEGIN(readability-identifier-naming): they are named as in celdye.h.
extern "C" celdye_status celdye_page_open_canvas(const char* selector, celdye_gl** renderer) {
    const celdye_status status = celdye::c::guarded([&] {
        EmscriptenWebGLContextAttributes attributes;
        emscripten_webgl_init_context_attributes(&attributes);
        attributes.majorVersion = 2;
        attributes.antialias = attributes.depth = false;
        const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context(selector, &attributes);
        if (context == 0) throw celdye::Error("this browser has no WebGL 2");
        emscripten_webgl_make_context_current(context);
    });
    return status == CELDYE_OK ? celdye_gl_create(emscripten_webgl_get_proc_address, renderer) : status;
}

extern "C" void celdye_page_clear_canvas(int width, int height) {
    glViewport(0, 0, width, height);
    glClear(GL_COLOR_BUFFER_BIT);
}
// NOLINTEND(readability-identifier-naming)
