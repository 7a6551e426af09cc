#include "importer/base/text/json.hpp"

#include "tests/support/catch.hpp"

namespace celdye::test {

using detail::Json;
using detail::parseJson;

TEST_CASE("JSON keeps the order of keys, and repeated keys") {
    const Json json = parseJson(R"({"b": 1, "a": 2, "b": 3})");
    REQUIRE(json.object().size() == 3);
    CHECK(json.object()[1].key == "a");
    CHECK(json.object()[2].value.integer() == 3);
}

TEST_CASE("each JSON value knows its line and its bytes, past a BOM, comments and raw line breaks") {
    const std::string text =
        "\xEF\xBB\xBF{ // a \" and a [\r\n"
        "\"épée\": \"one\r\ntwo\tthree\", /* two\nlines */ \"n\":-1.5e2,\n"
        "\"list\": [7,true , null]}";
    const Json json = parseJson(text);
    const auto textOf = [&](const Json& value) {
        return text.substr(value.range().begin, value.range().end - value.range().begin);
    };
    CHECK(json["épée"].string() == "one\ntwo\tthree");
    CHECK(json["épée"].line() == 2);
    CHECK(json["n"].line() == 4);
    CHECK(json["list"].line() == 5);
    CHECK(textOf(json["n"]) == "-1.5e2");
    CHECK(textOf(json["list"]) == "[7,true , null]");
    CHECK(textOf(json["list"].array()[0]) == "7");
    CHECK(textOf(json) == text.substr(3));
    CHECK(text.substr(json.object()[1].keyBegin, 3) == "\"n\"");
}

TEST_CASE("a JSON list or object may end in a comma") {
    const Json json = parseJson("{\"a\": [1,], \"b\": [\",]\", /* , */ ], \"c\": {\"d\": true, // last\n},}");
    CHECK(detail::writeJson(json) == detail::writeJson(parseJson(R"({"a": [1], "b": [",]"], "c": {"d": true}})")));
    CHECK_THROWS_AS(parseJson("[1,,2]"), Error);
    CHECK_THROWS_AS(parseJson(R"({"a":,})"), Error);
    CHECK_THROWS_AS(parseJson("[1],"), Error);
}

TEST_CASE("a JSON value of the wrong kind is reported with its line and key") {
    const Json json = parseJson("{\n\"grid\": [1,\n\"2\"], \"size\": 2.5}");
    CHECK_THROWS_WITH(json["grid"].string(), mentions("line 2: \"grid\" must be text"));
    CHECK_THROWS_WITH(json["grid"].array()[1].number(), mentions("line 3: an entry of \"grid\""));
    CHECK_THROWS_WITH(json["size"].integer(0, 9), mentions("whole number from 0 to 9"));
    CHECK_THROWS_WITH(json["rows"], mentions("has no \"rows\""));
}

TEST_CASE("broken JSON is refused with its line and its cause") {
    using namespace std::string_literals;
    CHECK_THROWS_WITH(parseJson("{\n\"a\": 1\n\"b\": 2}"), mentions("line 3"));
    CHECK_THROWS_WITH(parseJson("{\"a\": [1"), mentions("cut short"));
    CHECK_THROWS_WITH(parseJson(R"(["C:\Users"])"), mentions("backslash"));
    CHECK_THROWS_WITH(parseJson("[\"\xE9p\xE9\"]"), mentions("Save the file as UTF-8"));
    CHECK_THROWS_WITH(parseJson("\xFF\xFE{\0}\0"s), mentions("UTF-16"));
    CHECK_THROWS_AS(parseJson(""), Error);
    CHECK_THROWS_AS(parseJson("1 /*"), Error);
    CHECK_NOTHROW(parseJson(std::string(64, '[') + std::string(64, ']')));
    CHECK_THROWS_WITH(parseJson(std::string(65, '[') + std::string(65, ']')), mentions("limit of 64"));
}

TEST_CASE("written JSON reads back, with short lists on one line") {
    const std::string awkward = "a \"b\" \\ \n \x01 é";
    const std::string text = detail::writeJson(
        Json::Object{{"name", awkward}, {"size", Json::Array{20, 0.5, false}}, {"long", Json::Array(60, Json{1})}});
    CHECK_THAT(text, mentions("\n  \"size\": [20, 0.5, false],\n"));
    CHECK(parseJson(text)["name"].string() == awkward);
    CHECK(parseJson(text)["long"].array().size() == 60);
}

}  // namespace celdye::test
