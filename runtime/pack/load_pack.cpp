#include <celdye/pack.hpp>

#include "runtime/asset/make_asset.hpp"
#include "runtime/pack/fields.hpp"
#include "runtime/pack/header.hpp"
#include "runtime/support/crc32.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye {
namespace detail {
namespace {

Error damagedPack(std::string_view how) {
    return Error(concat("the pack is damaged: ", how), "Copy it again, or bake it again with `celdye import`.");
}

/// Checks only what decoding needs. `makeAsset` checks what the values mean.
class PackReader {
public:
    PackReader(ByteSpan body, std::uint32_t version) noexcept : reader_(body), version_(version) {}

    template <typename Value>
    void read(Value& value) {
        if constexpr (std::is_enum_v<Value>)
            value = Value{reader_.read<std::uint8_t>()};
        else if constexpr (std::is_arithmetic_v<Value>)
            value = reader_.read<Value>();
        else
            readFields(value);
    }

    void read(bool& flag) {
        const auto byte = reader_.read<std::uint8_t>();
        if (byte > 1) throw damagedPack("a flag is neither on nor off");
        flag = byte == 1;
    }

    void read(Time& time) { time = Time{next<std::int64_t>()}; }
    void read(std::string& text) { text = asText(reader_.take(readCount())); }

    void read(Bytes& bytes) {
        const ByteSpan stored = reader_.take(readCount());
        bytes.assign(stored.begin(), stored.end());
    }

    void read(UserData::Value& value) {
        switch (next<std::uint8_t>()) {
            case 0: return read(value.emplace<0>());
            case 1: return read(value.emplace<1>());
            case 2: return read(value.emplace<2>());
            case 3: return read(value.emplace<3>());
            default: throw damagedPack("a property has an unknown type");
        }
    }

    void read(decltype(UserData::properties)& properties) {
        for (std::size_t count = readCount(); count > 0; --count) read(properties[next<std::string>()]);
    }

    template <typename Thing>
    void read(Id<Thing>& id) {
        id = Id<Thing>{next<std::uint32_t>()};
    }

    template <typename Value>
    void read(std::optional<Value>& value) {
        if (next<bool>()) value = next<Value>();
    }

    template <typename Value, std::size_t Count>
    void read(std::array<Value, Count>& values) {
        for (Value& value : values) read(value);
    }

    template <typename Value>
    void read(std::vector<Value>& values) {
        std::size_t count = readCount();
        values.reserve(std::min(count, reader_.remaining() / sizeof(Value)));
        for (; count > 0; --count) read(values.emplace_back());
    }

    template <typename Value>
    Value next() {
        Value value{};
        read(value);
        return value;
    }

    [[nodiscard]] bool ended() const noexcept { return reader_.remaining() == 0; }

private:
    template <typename Struct>
    void readFields(Struct& value) {
        const auto readEach = [&](auto&... fields) { (this->read(fields), ...); };
        std::apply(readEach, fieldsOf(value));
        if (version_ >= 2) std::apply(readEach, version2FieldsOf(value));
        if (version_ >= 3) std::apply(readEach, version3FieldsOf(value));
    }

    std::size_t readCount() { return reader_.read<std::uint32_t>(); }

    ByteReader reader_;
    std::uint32_t version_;
};

PackReader openBody(ByteSpan pack) {
    if (!isPack(pack)) throw Error("this is not a celdye pack", "Bake one with `celdye import`, or use importAsset.");
    ByteReader reader{pack.subspan(packSignature.size())};
    const auto version = reader.read<std::uint32_t>();
    if (version > packVersion)
        throw Error(concat("the pack is of version ", version, ", and this celdye reads up to version ", packVersion),
                    "Update celdye, or bake the pack again with this version.");
    if (version == 0) throw damagedPack("it has no version");

    const auto checksum = reader.read<std::uint32_t>();
    const auto size = reader.read<std::uint64_t>();
    if (size != reader.remaining()) throw damagedPack(size > reader.remaining() ? "it is cut short" : "it is too long");
    const ByteSpan body = reader.take(size);
    if (crc32(body) != checksum) throw damagedPack("its checksum does not match");
    return {body, version};
}

}  // namespace
}  // namespace detail

AssetPtr loadPack(std::span<const std::uint8_t> bytes) {
    using namespace detail;
    PackReader reader = openBody(bytes);
    auto art = reader.next<Art>();
    auto dressing = reader.next<Dressing>();
    if (!reader.ended()) throw damagedPack("there are bytes left over");
    return makeAsset(std::move(art), std::move(dressing));
}

AssetPtr loadPack(const std::filesystem::path& file) {
    const detail::Bytes bytes = detail::readFile(file);
    try {
        return loadPack(bytes);
    } catch (const Error& error) {
        throw error.in(detail::toUtf8(file));
    }
}

}  // namespace celdye
