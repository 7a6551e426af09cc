#include <celdye/gl.hpp>

#include "runtime/c/boundary.hpp"

#include <memory>

using namespace celdye;
using namespace celdye::c;

// NOLINTBEGIN(readability-identifier-naming): celdye.h names them.
struct celdye_gl {
    gl::Renderer renderer;
};

struct celdye_scene {
    Scene scene;
};
// NOLINTEND(readability-identifier-naming)

celdye_status celdye_gl_create(celdye_gl_loader loader, celdye_gl** renderer) {
    return guarded([&] {
        celdye_gl*& result = given(renderer);
        result = new celdye_gl{gl::Renderer{&given(loader)}};
    });
}

void celdye_gl_destroy(celdye_gl* renderer) { delete renderer; }

celdye_status celdye_gl_draw(celdye_gl* renderer, celdye_scene* scene, const celdye_box* view) {
    return guarded([&] {
        const auto [x, y, width, height] = given(view);
        given(renderer).renderer.draw(given(scene).scene, {x, y, width, height});
    });
}

celdye_status celdye_scene_create(const celdye_gl* renderer, bool sorted, celdye_scene** scene) {
    return guarded([&] {
        celdye_scene*& result = given(scene);
        result = new celdye_scene{Scene{given(renderer).renderer.store()}};
        result->scene.setSortByY(sorted);
    });
}

void celdye_scene_destroy(celdye_scene* scene) { delete scene; }

celdye_status celdye_scene_clear(celdye_scene* scene) {
    return guarded([&] { given(scene).scene.clear(); });
}

celdye_status celdye_scene_add(celdye_scene* scene, const celdye_character* character, float x, float y,
                               const celdye_style* style) {
    return guarded([&] {
        DrawOptions options;
        Matrix transform = Matrix::translation({x, y});
        if (style != nullptr) {
            options = {.tint = style->tint, .outline = style->outline, .silhouette = style->silhouette};
            transform = transform * Matrix::scaling({style->scale, style->scale});
        }
        given(scene).scene.add(given(character).character, transform, options);
    });
}
