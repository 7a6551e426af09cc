// A batch tool with no window: a portrait of each of a wardrobe's looks.
#include <celdye/import.hpp>
#include <celdye/picture_file.hpp>
#include <celdye/render.hpp>

#include <cmath>
#include <cstdio>

int main(int argc, char** argv) try {
    if (argc != 3) throw celdye::Error("usage: sample_portraits WARDROBE FOLDER");
    const celdye::ImportResult imported = celdye::importWithReport(argv[1]);
    for (const celdye::Warning& warning : imported.warnings)
        std::fprintf(stderr, "warning: %s\n", warning.message.c_str());

    for (const std::string& name : imported.asset->looks()) {
        const celdye::Character sitter{celdye::Look{imported.asset, name}};
        const celdye::Rect bust{-16, static_cast<int>(std::floor(sitter.bounds().y)) - 2, 32, 32};
        // Only the last part of the name is used, so that no look can steer its file out of the folder.
        const std::filesystem::path file = argv[2] / std::filesystem::path{name + ".png"}.filename();
        celdye::savePng(celdye::render(sitter, {.area = bust, .scale = 4, .background = {40, 44, 60}}), file);
        std::puts(file.string().c_str());
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
}
