#include "importer/edit/edit.hpp"

#include "tests/support/catch.hpp"

#include <array>

namespace celdye::studio {
namespace {

std::string edited(std::string text, std::vector<std::string> path, const detail::Json& value) {
    return applyEdits(std::move(text), std::array{JsonEdit{std::move(path), value}});
}

TEST_CASE("replacing a value keeps every other byte") {
    CHECK(edited("\xEF\xBB\xBF{ /* a } */ \"a\" : {\"b\":\"x\" // why\n} }", {"a", "b"}, "y") ==
          "\xEF\xBB\xBF{ /* a } */ \"a\" : {\"b\":\"y\" // why\n} }");
}

TEST_CASE("a new member leaves a trailing comment beside its own line") {
    CHECK(edited("{\n    \"a\": 1 // one\n}\n", {"b"}, 2) == "{\n    \"a\": 1, // one\n    \"b\": 2\n}\n");
    CHECK(edited("{\n  // none yet\n}", {"b"}, 2) == "{\n  // none yet\n  \"b\": 2\n}");
    CHECK(edited(R"({"a": 1 /* one */})", {"b"}, 2) == R"({"a": 1, /* one */ "b": 2})");
}

TEST_CASE("missing objects are made with the file's indentation and line ends") {
    CHECK(edited("{\r\n\t\"a\": 1\r\n}", {"looks", "x", "wear", "hat"}, "cap") ==
          "{\r\n\t\"a\": 1,\r\n\t\"looks\": {\r\n\t\t\"x\": {\r\n\t\t\t\"wear\": {\"hat\": "
          "\"cap\"}\r\n\t\t}\r\n\t}\r\n}");
}

TEST_CASE("any name stays text in an edited file") {
    const std::string name = "\"}, // \\ \n騎士";
    CHECK(detail::parseJson(edited("{}", {name, name}, name))[name][name].string() == name);
}

TEST_CASE("a removed member takes its comma and its line, and leaves the comments") {
    const auto without = [](const char* text, const char* key) {
        return applyEdits(text, std::array{JsonEdit::removal({key})});
    };
    CHECK(without(R"({"a": 1, "b": 2, "c": 3})", "a") == R"({"b": 2, "c": 3})");
    CHECK(without(R"({"a": 1, "b": 2, "c": 3})", "b") == R"({"a": 1, "c": 3})");
    CHECK(without(R"({"a": 1, "b": 2, "c": 3})", "c") == R"({"a": 1, "b": 2})");
    CHECK(without(R"({"a": 1})", "a") == "{}");
    CHECK(without(R"({"a": 1})", "b") == R"({"a": 1})");
    CHECK(without("{\r\n  \"a\": 1 /* x, */, // y,\r\n  \"b\": [2]\r\n}", "b") ==
          "{\r\n  \"a\": 1 /* x, */ // y,\r\n}");
}

TEST_CASE("a renamed member stays where it is") {
    CHECK(applyEdits(R"({"a\"": {"x": 1}, "b": 2})", std::array{JsonEdit::renaming({"a\""}, "c")}) ==
          R"({"c": {"x": 1}, "b": 2})");
}

TEST_CASE("an edit beneath something that is no object is refused") {
    CHECK_THROWS_WITH(edited(R"({"looks": []})", {"looks", "x"}, 1), test::mentions("looks"));
}

}  // namespace
}  // namespace celdye::studio
