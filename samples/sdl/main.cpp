// A crowd in an SDL2 window, through celdye::gl and with no SFML. `--frames N` closes it after N frames.
#include <celdye/gl.hpp>
#include <celdye/import.hpp>

#include <SDL.h>
#include <SDL_opengl.h>

#include <chrono>
#include <cstdio>
#include <exception>
#include <string>
#include <vector>

namespace {

bool isClosed() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
        if (event.type == SDL_QUIT || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE)) return true;
    return false;
}

void play(SDL_Window* window, long frames) {
    celdye::gl::Renderer renderer{SDL_GL_GetProcAddress};
    celdye::Scene scene{renderer.store()};
    scene.setSortByY(true);

    const celdye::Look hero{celdye::importAsset(SAMPLES_DIR "/hero/wardrobe.json")};
    std::vector<celdye::Character> crowd;
    for (std::uint64_t seed = 0; seed < 160; ++seed) crowd.emplace_back(hero.rolled(seed)).play("walk_down");

    for (Uint64 last = SDL_GetTicks64(); !isClosed() && frames-- != 0; SDL_GL_SwapWindow(window)) {
        const std::chrono::milliseconds step{SDL_GetTicks64() - last};
        last += step.count();
        scene.clear();
        for (std::size_t i = 0; i < crowd.size(); ++i) {
            const std::size_t line = i / 16;
            crowd[i].update(step);
            scene.add(crowd[i], {static_cast<float>(20 + i % 16 * 40), static_cast<float>(44 + line * 34)});
        }

        int width = 0;
        int height = 0;
        SDL_GL_GetDrawableSize(window, &width, &height);
        glViewport(0, 0, width, height);
        glClearColor(0.29F, 0.48F, 0.28F, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        renderer.draw(scene, {0, 0, 640, 360});
    }
}

}  // namespace

int main(int argc, char** argv) try {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_Window* window = SDL_CreateWindow("celdye on SDL2", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720,
                                          SDL_WINDOW_OPENGL);
    SDL_GLContext context = window != nullptr ? SDL_GL_CreateContext(window) : nullptr;
    if (context == nullptr) throw celdye::Error(SDL_GetError());
    SDL_GL_SetSwapInterval(1);
    play(window, argc == 3 ? std::stol(argv[2]) : -1);
    SDL_GL_DeleteContext(context);
    SDL_Quit();
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
}
