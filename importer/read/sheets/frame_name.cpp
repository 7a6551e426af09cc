#include "importer/read/sheets/frame_name.hpp"

#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>

namespace celdye::detail {
namespace {

std::string_view withoutImageExtension(std::string_view name) {
    constexpr auto extensions =
        std::to_array<std::string_view>({".png", ".gif", ".jpg", ".jpeg", ".bmp", ".tga", ".webp", ".psd", ".svg"});
    const std::size_t dot = std::min(name.rfind('.'), name.size());
    return std::ranges::count(extensions, lowerCase(name.substr(dot))) != 0 ? name.substr(0, dot) : name;
}

}  // namespace

FrameNumber::FrameNumber(std::string_view digits) noexcept : digits_(digits) {
    while (digits_.size() > 1 && digits_.front() == '0') digits_.remove_prefix(1);
}

FrameName splitFrameName(std::string_view name, std::size_t mostDigits) {
    constexpr std::string_view decimal = "0123456789";
    name = withoutImageExtension(name);
    const std::size_t opening = name.substr(0, name.size() - 1).find_last_not_of(decimal);
    const bool bracketed =
        name.ends_with(')') && opening != std::string_view::npos && name[opening] == '(' && opening + 2 < name.size();

    const std::size_t end = name.size() - (bracketed ? 1 : 0);
    const std::size_t start = end - std::min(mostDigits, end - (name.substr(0, end).find_last_not_of(decimal) + 1));
    const std::size_t stemEnd = name.substr(0, bracketed ? opening : start).find_last_not_of(" _-./\\") + 1;
    return {name.substr(0, stemEnd), name.substr(stemEnd, start - stemEnd), name.substr(start, end - start),
            name.substr(end)};
}

}  // namespace celdye::detail
