#include "importer/base/image/gif.hpp"

#include "importer/base/image/image_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/image_files.hpp"
#include "tests/support/pictures.hpp"

#include <cstdlib>

namespace celdye::test {
namespace {

using namespace detail;
using namespace paint;
using namespace std::chrono_literals;

constexpr std::uint64_t gifBudget = 1 << 20;

}  // namespace

TEST_CASE("a GIF shows each frame alone, with alpha on or off") {
    const std::vector<TimedPicture> frames{{pictureOfRow({red, {0, 255, 0, 200}}), 100ms},
                                           {pictureOfRow({{9, 9, 9, 20}, black}), 50ms}};
    const Gif gif = readGif(gifOf(frames, true), gifBudget);
    GifPlayer player{gif, gifBudget};
    CHECK(shownPixels(player.next()) == Colors{red, green});
    CHECK(shownPixels(player.next()) == Colors{transparent, black});
    CHECK_THAT(std::string{asText(gifOf(frames, true))}, mentions("NETSCAPE2.0"));
    CHECK(readGif(gifOf(frames, false), gifBudget).extensions.empty());
}

TEST_CASE("a GIF's delays add up to the clip's length") {
    const std::vector<TimedPicture> frames(30, {pictureOfRow({red}), 33'333us});
    int total = 0;
    for (const Gif::Patch& patch : readGif(gifOf(frames, true), gifBudget).patches) total += patch.centiseconds;
    CHECK(total == 100);
}

TEST_CASE("a fast GIF keeps its length and its last frame, with no delay that browsers would stretch") {
    const Time step = GENERATE(as<Time>{}, 16'667us, 1ms, 19ms);
    for (std::size_t count = 20; count < 27; ++count) {
        std::vector<TimedPicture> frames(count, {pictureOfRow({red}), step});
        frames.back().picture = pictureOfRow({blue});
        Warnings losses;
        const Gif gif = readGif(encodeGif(frames, false, losses), gifBudget);
        Time total{};
        for (const Gif::Patch& patch : gif.patches) {
            CHECK(patch.centiseconds >= 2);
            total += patch.centiseconds * 10ms;
        }
        CHECK(std::chrono::abs(total - step * static_cast<int>(count)) <= 5ms);
        CHECK(gif.patches.back().palette[1] == blue);
        CHECK_THAT(losses.at(0).message, mentions("50 frames a second"));
    }
}

TEST_CASE("a faded character shows in a GIF, which says that it is solid") {
    Warnings losses;
    const std::vector<TimedPicture> frames{{pictureOfRow({{255, 0, 0, 102}, {0, 0, 0, 30}}), 100ms}};
    CHECK(shownPixels(toPicture(decodeImage(encodeGif(frames, true, losses), gifBudget).image)) ==
          Colors{red, transparent});
    CHECK_THAT(losses.at(0).message, mentions("translucent"));
}

TEST_CASE("a GIF frame is exact up to 255 colours, and near past that") {
    const int count = GENERATE(255, 1024);
    Colors colors;
    for (int i = 0; i < count; ++i)
        colors.push_back({static_cast<std::uint8_t>(i % 32 * 8), static_cast<std::uint8_t>(i / 32 * 8), 7});
    const std::vector<TimedPicture> frames{{pictureOfRow(colors), 10ms}};
    const Colors shown = shownPixels(toPicture(decodeImage(gifOf(frames, false), gifBudget).image));
    int worst = 0;
    for (std::size_t i = 0; i < colors.size(); ++i)
        worst = std::max({worst, std::abs(shown[i].r - colors[i].r), std::abs(shown[i].g - colors[i].g)});
    // 255 groups are one short of squares of 2x2 steps, so one is four steps of 8 long.
    CHECK(worst <= (count == 255 ? 0 : 12));
}

TEST_CASE("a GIF's patches are kept, cleared or taken back as they ask") {
    const Gif gif{.size = {3, 1},
                  .palette = {red, green, blue},
                  .patches = {{.area = {0, 0, 3, 1}, .indices = {0, 0, 0}},
                              {.area = {1, 0, 1, 1}, .indices = {1}, .disposal = Gif::Disposal::Restore},
                              {.area = {2, 0, 2, 1}, .indices = {2, 2}, .disposal = Gif::Disposal::Clear},
                              {.area = {0, 0, 1, 1}, .indices = {1}}}};
    const Gif read = readGif(writeGif(gif), gifBudget);
    GifPlayer player{read, gifBudget};
    CHECK(shownPixels(player.next()) == Colors{red, red, red});
    CHECK(shownPixels(player.next()) == Colors{red, green, red});
    CHECK(shownPixels(player.next()) == Colors{red, red, blue});
    CHECK(shownPixels(player.next()) == Colors{green, red, transparent});
}

TEST_CASE("a GIF that is cut short or past the limit is refused") {
    const std::vector<TimedPicture> frames(2, {pictureOfRow({red, green}), 20ms});
    const Bytes bytes = gifOf(frames, true);
    // A file with no trailer is whole, so a cut straight after a frame cannot be told from one.
    const std::size_t afterFirstFrame = gifOf({frames.data(), 1}, true).size() - 1;
    for (std::size_t length = 0; length < bytes.size() - 1; ++length)
        if (length != afterFirstFrame) CHECK_THROWS_AS(readGif(ByteSpan{bytes}.first(length), gifBudget), Error);
    CHECK(readGif(ByteSpan{bytes}.first(bytes.size() - 1), gifBudget).patches.size() == 2);
    CHECK_THROWS_WITH(readGif(bytes, 7), mentions("limit"));
}

}  // namespace celdye::test
