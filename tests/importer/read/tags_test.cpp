#include "importer/read/document/tags.hpp"

#include "tests/support/catch.hpp"

namespace celdye::test {
namespace {

using TagDirection = detail::Tag::Direction;

std::vector<int> playedFrames(int to, TagDirection direction, int repeat) {
    const Clip clip = detail::clipsOf({{.from = 1, .to = to, .direction = direction, .repeat = repeat}}).front();
    CHECK((clip.repeat == 0) == (repeat == 0));
    std::vector<int> frames;
    for (int cycle = 0; cycle < std::max(clip.repeat, 1); ++cycle)
        frames.insert(frames.end(), clip.frames.begin(), clip.frames.end());
    return frames;
}

}  // namespace

TEST_CASE("tags play in all four directions, and a ping-pong shows its turning frame once") {
    CHECK(playedFrames(3, TagDirection::Forward, 2) == std::vector{1, 2, 3, 1, 2, 3});
    CHECK(playedFrames(3, TagDirection::Reverse, 0) == std::vector{3, 2, 1});
    CHECK(playedFrames(3, TagDirection::PingPong, 0) == std::vector{1, 2, 3, 2});
    CHECK(playedFrames(3, TagDirection::PingPong, 3) == std::vector{1, 2, 3, 2, 1, 2, 3});
    CHECK(playedFrames(3, TagDirection::PingPongReverse, 2) == std::vector{3, 2, 1, 2, 3});
    CHECK(playedFrames(1, TagDirection::PingPong, 3) == std::vector{1, 1, 1});
}

TEST_CASE("a huge repeat count is refused with the limit") {
    CHECK_THROWS_WITH(playedFrames(60'000, TagDirection::PingPong, 65'535), mentions("limit of 65535"));
    CHECK_THROWS_WITH(detail::clipsOf(std::vector<detail::Tag>(300, {.to = 65'000})), mentions("in all tags"));
}

}  // namespace celdye::test
