#include "tests/docs/docs_reader.hpp"

#include <celdye/import.hpp>

#include "tests/support/catch.hpp"

#include <cstdlib>

namespace celdye::test {

namespace fs = std::filesystem;

DocsReader::DocsReader() : cameFrom_(fs::current_path()) {
    for (const char* folder : {"hero", "folk", "cutout", "village"})
        fs::copy(heroFile("..") / folder, scratch_ / folder, fs::copy_options::recursive);
    fs::current_path(scratch_.path());
}

DocsReader::~DocsReader() {
    std::error_code ignored;
    fs::current_path(cameFrom_, ignored);
}

void DocsReader::type(std::string_view commands) {
    CAPTURE(commands);
    scratch_.write("typed.sh", "PATH='" CELDYE_COMMAND_DIR "':$PATH\n" + std::string{commands});
    CHECK(std::system("sh -e typed.sh") == 0);
}

void DocsReader::paste(void (*code)(AssetPtr&, Sprite&, sf::RenderWindow&, Batch&)) {
    if (!window_.isOpen()) window_.create(sf::VideoMode::getDesktopMode(), "celdye docs");
    AssetPtr hero = importAsset("hero/wardrobe.json");
    Sprite knight{hero};
    Batch batch;
    CHECK_NOTHROW(code(hero, knight, window_, batch));
}

}  // namespace celdye::test
