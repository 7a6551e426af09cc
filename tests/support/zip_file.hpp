#pragma once

#include "runtime/support/bytes.hpp"
#include "runtime/support/crc32.hpp"

#include <map>
#include <string>

namespace celdye::test {

/// A zip whose files are stored as they are.
[[nodiscard]] inline detail::Bytes zipOf(const std::map<std::string, detail::Bytes>& files) {
    using namespace detail;
    const auto add = []<typename Number>(Bytes& to, Number /*type*/, std::initializer_list<std::size_t> fields) {
        for (const std::size_t field : fields) appendNumber<Number>(to, static_cast<Number>(field));
    };
    constexpr std::uint16_t shorts{};
    constexpr std::uint32_t longs{};
    Bytes zip;
    Bytes directory;
    for (const auto& [name, content] : files) {
        Bytes facts;
        add(facts, shorts, {10, 0, 0, 0, 33});
        add(facts, longs, {crc32(content), content.size(), content.size()});
        add(facts, shorts, {name.size(), 0});

        add(directory, shorts, {0x4b50, 0x0201, 10});
        appendBytes(directory, facts);
        add(directory, shorts, {0, 0, 0});
        add(directory, longs, {0, zip.size()});
        appendBytes(directory, asBytes(name));

        add(zip, shorts, {0x4b50, 0x0403});
        for (const ByteSpan part : {ByteSpan{facts}, asBytes(name), ByteSpan{content}}) appendBytes(zip, part);
    }
    const std::size_t start = zip.size();
    appendBytes(zip, directory);
    add(zip, shorts, {0x4b50, 0x0605, 0, 0, files.size(), files.size()});
    add(zip, longs, {directory.size(), start});
    add(zip, shorts, {0});
    return zip;
}

}  // namespace celdye::test
