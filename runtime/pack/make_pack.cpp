#include <celdye/pack.hpp>

#include "runtime/asset/make_asset.hpp"
#include "runtime/pack/fields.hpp"
#include "runtime/pack/header.hpp"
#include "runtime/support/crc32.hpp"
#include "runtime/support/limits.hpp"

namespace celdye {
namespace detail {
namespace {

class PackWriter {
public:
    template <typename Value>
    void write(const Value& value) {
        if constexpr (std::is_enum_v<Value> || std::same_as<Value, bool>)
            write(static_cast<std::uint8_t>(value));
        else if constexpr (std::is_arithmetic_v<Value>)
            appendNumber<Value>(bytes_, value);
        else
            std::apply([this](const auto&... fields) { (this->write(fields), ...); },
                       std::tuple_cat(fieldsOf(value), version2FieldsOf(value), version3FieldsOf(value)));
    }

    void write(Time time) { write(std::int64_t{time.count()}); }
    void write(const std::string& text) { writeBytes(asBytes(text)); }
    void write(const Bytes& bytes) { writeBytes(bytes); }

    void write(const UserData::Value& value) {
        write(static_cast<std::uint8_t>(value.index()));
        std::visit([this](const auto& held) { this->write(held); }, value);
    }

    void write(const decltype(UserData::properties)& properties) {
        writeCount(properties.size());
        for (const auto& [name, value] : properties) {
            write(name);
            write(value);
        }
    }

    template <typename Thing>
    void write(const Id<Thing>& id) {
        write(id.index());
    }

    template <typename Value>
    void write(const std::optional<Value>& value) {
        write(value.has_value());
        if (value) write(*value);
    }

    template <typename Value, std::size_t Count>
    void write(const std::array<Value, Count>& values) {
        for (const Value& value : values) write(value);
    }

    template <typename Value>
    void write(const std::vector<Value>& values) {
        writeCount(values.size());
        for (const Value& value : values) write(value);
    }

    [[nodiscard]] const Bytes& bytes() const noexcept { return bytes_; }

private:
    void writeCount(std::size_t count) {
        checkLimit(count, UINT32_MAX, "entries in one list of a pack");
        write(static_cast<std::uint32_t>(count));
    }

    void writeBytes(ByteSpan bytes) {
        writeCount(bytes.size());
        appendBytes(bytes_, bytes);
    }

    Bytes bytes_;
};

}  // namespace
}  // namespace detail

std::vector<std::uint8_t> makePack(const Asset& asset) {
    using namespace detail;
    PackWriter body;
    body.write(artOf(asset));
    body.write(dressingOf(asset));

    Bytes pack(packSignature.begin(), packSignature.end());
    appendNumber<std::uint32_t>(pack, packVersion);
    appendNumber<std::uint32_t>(pack, crc32(body.bytes()));
    appendNumber<std::uint64_t>(pack, body.bytes().size());
    appendBytes(pack, body.bytes());
    return pack;
}

}  // namespace celdye
