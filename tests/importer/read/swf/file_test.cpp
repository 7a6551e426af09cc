#include "importer/base/image/zlib.hpp"
#include "tests/importer/read/swf/swf_builder.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/pictures.hpp"

#include <lzma.h>

namespace celdye::test::swf {
namespace {

Bytes smallMovie() {
    return file(join({rectangle(1, {2, 2, 9, 9}, paint::red), sprite(2, {place({.id = 1}), label("a"), showFrames(2)}),
                      place({.id = 1, .clipDepth = 2}),
                      place({.depth = 2, .id = 2, .matrix = at(3, 3), .name = "part"}), showFrames()}));
}

Bytes packLzma(const Bytes& body) {
    lzma_options_lzma options{};
    lzma_lzma_preset(&options, 0);
    const std::array<lzma_filter, 2> filters{{{LZMA_FILTER_LZMA1, &options}, {LZMA_VLI_UNKNOWN, nullptr}}};
    Bytes properties(5);
    Bytes packed(2 * body.size());
    std::size_t size = 0;
    REQUIRE(lzma_properties_encode(filters.data(), properties.data()) == LZMA_OK);
    REQUIRE(lzma_raw_buffer_encode(filters.data(), nullptr, body.data(), body.size(), packed.data(), &size,
                                   packed.size()) == LZMA_OK);
    packed.resize(size);
    return Writer{}.u32(size).bytes(properties).bytes(packed);
}

Bytes compressed(const Bytes& plain, std::uint8_t kind) {
    if (kind == 'F') return plain;
    const Bytes body{plain.begin() + 8, plain.end()};
    return join({{kind}, {plain.begin() + 1, plain.begin() + 8}, kind == 'C' ? detail::deflate(body) : packLzma(body)});
}

}  // namespace

TEST_CASE("plain, zlib and LZMA files give the same picture, and are refused when cut short") {
    Bytes movie = compressed(smallMovie(), GENERATE('F', 'C', 'Z'));
    CHECK(timelineFrame(importSwf(movie).asset).at(6, 6) == paint::red);
    movie.resize(movie.size() - 20);
    CHECK_THROWS_WITH(importSwf(movie), mentions("damaged"));
}

TEST_CASE("scripts, sound, video and editable text are skipped with one warning each") {
    const Bytes skipped = join({tag(12), tag(82), tag(14), tag(19), tag(60), tag(37)});
    const Warnings warnings = importSwf(file(join({skipped, skipped, showFrames()}))).warnings;
    REQUIRE(warnings.size() == 4);
    CHECK_THAT(warnings[0].message, mentions("scripts") && mentions("label"));
    CHECK_THAT(warnings[1].message, mentions("sound") && mentions("event:NAME"));
    CHECK_THAT(warnings[2].message, mentions("video") && mentions("bitmaps"));
    CHECK_THAT(warnings[3].message, mentions("editable text") && mentions("static"));
}

TEST_CASE("a timeline that contains itself is refused") {
    CHECK_THROWS_WITH(assetOf({sprite(1, {place({.id = 2}), showFrames()}), sprite(2, {place({.id = 1}), showFrames()}),
                               place({.id = 1}), showFrames()}),
                      mentions("contains itself"));
}

TEST_CASE("timelines that multiply or nest too deeply are refused, with the limit") {
    CHECK(importSwf(tower(63, 1)).asset->layers().size() == 64);
    CHECK_THROWS_WITH(importSwf(tower(65, 1)), mentions("nested timelines") && mentions("64"));
    CHECK_THROWS_WITH(importSwf(tower(30, 10)), mentions("parts in one frame"));
    CHECK_THROWS_WITH(importSwf(tower(4, 10, 60'000)), mentions("over all frames"));
}

TEST_CASE("a SWF past the limits on frames, canvas, resolution or pixels is refused") {
    CHECK_THROWS_WITH(importSwf(smallMovie(), {.resolution = 0}), mentions("resolution"));
    CHECK_THROWS_WITH(assetOf({showFrames(65'536)}), mentions("65535"));
    CHECK_THROWS_WITH(importSwf(file(showFrames(), {20'000, 20})), mentions("16384"));
    CHECK_THROWS_WITH(importSwf(smallMovie(), {.maxPixelBytes = 100}), mentions("limit"));
    CHECK_THROWS_WITH(assetOf({tag(36, Writer{}.u16(1).u8(5).u16(60'000).u16(60'000))}), mentions("16384"));
}

TEST_CASE("names and labels that are not UTF-8, or would flood memory, are refused") {
    CHECK_THROWS_WITH(assetOf({label("caf\xe9"), showFrames()}), mentions("UTF-8"));
    const std::string longName(2000, 'x');
    CHECK_THROWS_WITH(assetOf({place({.id = 1, .name = longName}), showFrames()}), mentions("1024"));
    CHECK_THROWS_WITH(
        assetOf({sprite(1, {label("event:" + longName), showFrames(2)}), place({.id = 1}), showFrames(20'000)}),
        mentions("bytes of labels"));
}

}  // namespace celdye::test::swf
