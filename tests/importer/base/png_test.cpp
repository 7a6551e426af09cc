#include "importer/base/image/png.hpp"

#include "importer/base/image/zlib.hpp"
#include "importer/palette/recolor/source.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/image_files.hpp"
#include "tests/support/pictures.hpp"

#include <bit>
#include <random>

namespace celdye::test {
namespace {

using namespace detail;
using namespace paint;

constexpr std::uint64_t ampleBytes = 1 << 30;

struct RawPng {
    Size size{};
    std::uint8_t depth = 8;
    std::uint8_t colorType = 0;
    Bytes rows{};  ///< Each with its filter byte.
    Bytes palette{};
    Bytes transparency{};
    bool interlaced = false;

    [[nodiscard]] Bytes bytes() const {
        Bytes header;
        appendNumber<int, std::endian::big>(header, size.width);
        appendNumber<int, std::endian::big>(header, size.height);
        header.insert(header.end(), {depth, colorType, 0, 0, static_cast<std::uint8_t>(interlaced)});
        Bytes png{pngSignature.begin(), pngSignature.end()};
        appendPngChunk(png, "IHDR", header);
        if (!palette.empty()) appendPngChunk(png, "PLTE", palette);
        if (!transparency.empty()) appendPngChunk(png, "tRNS", transparency);
        appendPngChunk(png, "IDAT", deflate(rows));
        appendPngChunk(png, "IEND", {});
        return png;
    }
};

Colors streamedPixels(ByteSpan file) {
    Image image{.size = imageSize(file)};
    streamPng(file, ampleBytes, [&](ByteSpan rows) { appendBytes(image.bytes, rows); });
    REQUIRE(image.bytes.size() == sizeof(Color) * image.size.width * image.size.height);
    return shownPixels(toPicture(image));
}

/// The same whether it is decoded whole or streamed.
Colors decodedPixels(const Bytes& file) {
    const DecodedImage decoded = decodeImage(file, ampleBytes);
    Colors pixels = shownPixels(toPicture(decoded.image, decoded.palette));
    if (isPng(file)) CHECK(streamedPixels(file) == pixels);
    return pixels;
}

}  // namespace

TEST_CASE("a tRNS that is longer than the palette keeps its transparency") {
    Bytes png = indexedPng({2, 1}, Bytes{0, 1}, std::vector{white, white});
    Bytes alphas;
    appendPngChunk(alphas, "tRNS", Bytes{0, 128, 7, 7});
    png.insert(png.begin() + endOfPngHeader + pngChunkFraming + 6, alphas.begin(), alphas.end());
    CHECK(decodeImage(png, ampleBytes).palette == std::vector<Color>{{255, 255, 255, 0}, {255, 255, 255, 128}});
}

TEST_CASE("a PNG of any colour type and depth gives its colours and its transparency") {
    const Color grey{85, 85, 85};
    CHECK(decodedPixels(RawPng{{2, 1}, 1, 0, {0, 0x40}}.bytes()) == Colors{black, white});
    CHECK(decodedPixels(RawPng{{2, 1}, 2, 0, {0, 0x60}, {}, {0, 2}}.bytes()) == Colors{grey, transparent});
    CHECK(decodedPixels(RawPng{{1, 1}, 16, 4, {0, 85, 85, 128, 128}}.bytes()) == Colors{{85, 85, 85, 128}});
    CHECK(decodedPixels(RawPng{{2, 1}, 8, 2, {0, 255, 0, 0, 0, 0, 255}, {}, {0, 0, 0, 0, 0, 255}}.bytes()) ==
          Colors{red, transparent});
}

TEST_CASE("an interlaced PNG with packed indices gives them in order") {
    const RawPng png{{2, 2}, 2, 3, {0, 0x00, 0, 0x40, 0, 0x90}, {255, 0, 0, 0, 255, 0, 0, 0, 255}, {7}, true};
    CHECK(decodedPixels(png.bytes()) == Colors{{255, 0, 0, 7}, green, blue, green});
}

TEST_CASE("an indexed PNG keeps its indices and its palette, even where entries are equal") {
    const std::size_t entries = GENERATE(3, 16, 17, 256);
    Colors palette(entries, red);
    palette[1].a = 9;
    const auto last = static_cast<std::uint8_t>(entries - 1);
    const DecodedImage decoded = decodeImage(indexedPng({3, 2}, Bytes{0, 1, last, last, 0, 2}, palette), ampleBytes);
    CHECK(decoded.palette == palette);
    CHECK(decoded.image.bytes == Bytes{0, 255, 1, 255, last, 255, last, 255, 0, 255, 2, 255});
}

TEST_CASE("a sheet can be longer than a canvas while its pixels fit the limit") {
    const Picture sheet{{20'000, 2}, {1, 2, 3, 4}};
    const Bytes png = encodePng(sheet);
    CHECK(imageSize(png) == sheet.size());
    CHECK(toPicture(decodeImage(png, 160'000).image) == sheet);
    CHECK_THROWS_WITH(decodeImage(png, 159'999), mentions("limit"));
}

TEST_CASE("a PNG that is cut short, has a changed byte or claims too much is refused") {
    Bytes png = encodePng(pictureOfRow({red, green, blue}));
    constexpr std::size_t checksumAndEnd = 16;
    for (std::size_t length = 0; length < png.size() - checksumAndEnd; ++length) {
        CHECK_THROWS_AS(decodeImage(ByteSpan{png}.first(length), ampleBytes), Error);
        CHECK_THROWS_AS(streamedPixels(ByteSpan{png}.first(length)), Error);
    }
    png[png.size() - checksumAndEnd - 1] ^= 1;
    CHECK_THROWS_WITH(decodeImage(png, ampleBytes), mentions("damaged"));
    CHECK_THROWS_WITH(streamedPixels(png), mentions("damaged"));
    CHECK_THROWS_WITH(decodeImage(RawPng{{16'000, 16'000}, 8, 6, {0}}.bytes(), ampleBytes), mentions("too short"));
}

TEST_CASE("a JPEG with an overlong Huffman table is refused, wherever the table is") {
    Bytes jpeg = GENERATE(Bytes{0xff, 0xd8}, Bytes{0xff, 0xd8, 0xff, 0xe1, 0, 4, 0xff, 0xd9, 0xff, 0, 0xff});
    jpeg.insert(jpeg.end(), {0xff, 0xc4, 0, 19, 0});
    jpeg.resize(jpeg.size() + 16, 200);
    CHECK_THROWS_WITH(imageSize(jpeg), mentions("over 256 codes"));
}

TEST_CASE("a BMP is read the right way up, whichever way it is stored") {
    const int height = GENERATE(2, -2);
    Bytes bmp{'B', 'M'};
    for (const int field : {62, 0, 54, 40, 1, height, 24 << 16 | 1, 0, 0, 0, 0, 0, 0}) appendNumber<int>(bmp, field);
    bmp.insert(bmp.end(), {255, 0, 0, 0, 0, 0, 255, 0});
    CHECK(imageSize(bmp) == Size{1, 2});
    CHECK(decodedPixels(bmp) == (height > 0 ? Colors{red, blue} : Colors{blue, red}));
}

TEST_CASE("pixels that are compressed once inflate to the right RGBA in any palette") {
    std::mt19937 random{3};
    const Size size = GENERATE(Size{1, 1}, Size{1, 70}, Size{67, 9}, Size{300, 40}, Size{8200, 2});
    const std::size_t colors = GENERATE(1, 5, RgbaPngWriter::mostColors);
    const auto pixels = static_cast<std::size_t>(size.width) * size.height;
    Bytes indices;
    while (indices.size() < pixels) {
        // Runs of every length, and repeats from near and far.
        const std::size_t back = 1 + random() % (indices.size() + 1);
        const bool repeats = random() % 3 == 0 && back <= indices.size();
        const auto index = static_cast<std::uint8_t>(random() % colors);
        for (std::size_t left = 1 + random() % (random() % 8 == 0 ? 200 : 3); left > 0; --left)
            indices.push_back(repeats ? std::uint8_t{indices[indices.size() - back]} : index);
    }
    indices.resize(pixels);

    Runs runs{size};
    for (const std::uint8_t index : indices) runs.append(index);
    const RgbaPngWriter writer{size, runs.all()};
    for (int round = 0; round < 2; ++round) {
        Colors palette(colors);
        for (Color& color : palette) color = std::bit_cast<Color>(static_cast<std::uint32_t>(random()));
        Bytes rows;
        for (std::size_t i = 0; i < pixels; ++i) {
            if (i % size.width == 0) rows.push_back(0);
            appendBytes(rows, rgbaBytes({&palette[indices[i]], 1}));
        }
        // Inflating checks Adler's sum too, which the PNG decoder skips.
        const Bytes png = writer.write(palette);
        CHECK((inflateExactly(splitPng(png).back().checkedData(), rows.size()) == rows));
        CHECK(readPngHeader(png).size == size);
    }
}

TEST_CASE("runs that cross rows are written as their indices, at every depth") {
    std::mt19937 random{4};
    const Size size = GENERATE(Size{1, 1}, Size{1, 70}, Size{67, 9}, Size{300, 4});
    const int depth = GENERATE(1, 2, 4, 8);
    const Colors palette(std::size_t{1} << depth, red);
    Runs runs{size};
    Bytes expected;
    std::uint8_t index = 0;
    for (int pixel = 0; pixel < size.width * size.height; ++pixel) {
        if (random() % 20 == 0) index = static_cast<std::uint8_t>(random() % palette.size());
        runs.append(index);
        expected.insert(expected.end(), {index, 255});
    }
    const Bytes png = IndexedPngWriter{size, runs.all(), depth}.write(palette);
    CHECK(readPngHeader(png).type.depth == depth);
    CHECK(decodeImage(png, ampleBytes).image.bytes == expected);
}

TEST_CASE("a palette that is longer than the depth can name is cut short") {
    const Bytes plain = IndexedPngWriter{{2, 1}, Bytes{1, 0}, 4}.write(Colors{{1, 2, 3}, {4, 5, 6}});
    Bytes entries{1, 2, 3, 4, 5, 6};
    entries.resize(768);
    Bytes png{plain.begin(), plain.begin() + endOfPngHeader};
    appendPngChunk(png, "PLTE", entries);
    appendBytes(png, splitPng(plain).back().whole);
    appendPngChunk(png, "IEND", {});
    const DecodedImage decoded = decodeImage(png, 1 << 20);
    CHECK(shownPixels(toPicture(decoded.image, decoded.palette)) == Colors{{4, 5, 6}, {1, 2, 3}});
}

}  // namespace celdye::test
