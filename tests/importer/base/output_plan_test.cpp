#include "importer/base/files/output_plan.hpp"

#include "importer/base/image/image_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace celdye::test {
namespace {

using namespace detail;

FileKind noteKind(bool named = true) {
    return {"a note", [](ByteSpan bytes) { return asText(bytes).starts_with("note"); }, named};
}

}  // namespace

TEST_CASE("writing a file makes its folders and leaves nothing else behind") {
    const Scratch scratch;
    writeOutput(scratch / "a/b/out.txt", toBytes("note 1"), noteKind(), {});
    writeOutput(scratch / "a/b/out.txt", toBytes("note 2"), noteKind(), {});
    CHECK(scratch.readText("a/b/out.txt") == "note 2");
    CHECK(std::distance(std::filesystem::directory_iterator{scratch / "a/b"}, {}) == 1);
}

TEST_CASE("a write that fails names the file and removes its draft") {
    Scratch scratch;
    scratch.write("taken/inside.txt", "kept");
    CHECK_THROWS_WITH(OutputPlan::writeChecked(scratch / "taken", asBytes("x")), mentions("taken: cannot be written"));
    CHECK(std::distance(std::filesystem::directory_iterator{scratch.path()}, {}) == 1);
}

TEST_CASE("an input is never replaced, by any path or link") {
    Scratch scratch;
    const std::filesystem::path input = scratch.write("art/in.txt", "note");
    std::filesystem::create_symlink(input, scratch / "soft");
    std::filesystem::create_hard_link(input, scratch / "hard");
    std::filesystem::create_directory_symlink(scratch / "art", scratch / "door");
    for (const char* name : {"art/in.txt", "missing/../art/in.txt", "soft", "missing/../soft", "hard", "door/in.txt"})
        CHECK_THROWS_WITH(writeOutput(scratch / name, toBytes("note 2"), noteKind(), {{input}, true}),
                          mentions(name) && mentions("own files"));
    CHECK(scratch.readText("art/in.txt") == "note");
}

TEST_CASE("a file that is replaced through a link keeps the link and its own permissions") {
    using std::filesystem::perms;
    Scratch scratch;
    const std::filesystem::path file = scratch.write("game/out.txt", "note 1");
    permissions(file, perms::owner_all);
    create_symlink(file, scratch / "link");
    writeOutput(scratch / "link", toBytes("note 2"), noteKind(), {});
    CHECK(scratch.readText("game/out.txt") == "note 2");
    CHECK(is_symlink(scratch / "link"));
    CHECK(status(file).permissions() == perms::owner_all);
}

TEST_CASE("a name is vacant only if nothing is there or in the way") {
    Scratch scratch;
    create_symlink(scratch.write("folder/file", "mine"), scratch / "link");
    create_symlink(scratch / "loop", scratch / "loop");
    for (const char* name : {"new", "folder/new", "missing/new", "missing/../new"}) {
        CAPTURE(name);
        CHECK(OutputPlan::isVacant(scratch / name));
    }
    for (const char* name : {"folder", "folder/file", "folder/file/below", "missing/../link", "missing/", "loop"}) {
        CAPTURE(name);
        CHECK_FALSE(OutputPlan::isVacant(scratch / name));
    }
    CHECK_THROWS_WITH(OutputPlan::writeChecked(scratch / "loop", asBytes("x")), mentions("loop: cannot be written"));
}

TEST_CASE("an empty file is replaced only if the user named it") {
    Scratch scratch;
    const std::filesystem::path file = scratch.write("empty", "");
    CHECK_THROWS_WITH(writeOutput(file, toBytes("note"), noteKind(false), {}), mentions("it is not a note"));
    writeOutput(file, toBytes("note"), noteKind(), {});
    CHECK(scratch.readText("empty") == "note");
}

TEST_CASE("a plan refuses what is in the way before it writes its first file") {
    Scratch scratch;
    scratch.write("folder/file", "mine");
    OutputPlan plan{{}};
    plan.add(scratch / "first", toBytes("note"), noteKind());
    for (const char* name : {"folder", "folder/file", "folder/file/below", "missing/../FIRST"})
        CHECK_THROWS_WITH(plan.add(scratch / name, toBytes("note"), noteKind()), mentions(name));
    CHECK_FALSE(exists(scratch / "first"));
}

TEST_CASE("a seal tells one call's files until they are edited") {
    const Bytes png = sealPng(encodePng(Picture{{2, 2}, white}), "export");
    const Bytes text = sealText("{\n// " + blankSeal("export") + "\n}", "export");
    CHECK(toPicture(decodeImage(png, 1024).image) == Picture{{2, 2}, white});
    for (Bytes bytes : {png, text}) {
        CHECK(sealedBy("export").recognises(bytes));
        CHECK_FALSE(sealedBy("init").recognises(bytes));
        bytes.back() ^= 1;
        CHECK_FALSE(sealedBy("export").recognises(bytes));
    }
    Bytes windows = text;
    windows.insert(windows.begin() + 1, '\r');
    CHECK(sealedBy("export").recognises(windows));
}

}  // namespace celdye::test
