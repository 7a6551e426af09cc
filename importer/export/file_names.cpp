#include "importer/export/file_names.hpp"

#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

constexpr std::size_t longestFileName = 120;

bool isWindowsDevice(std::string_view name) {
    const std::string stem = lowerCase(name.substr(0, name.find('.')));
    const bool numbered = stem.size() == 4 && stem[3] >= '0' && stem[3] <= '9';
    return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" ||
           (numbered && (stem.starts_with("com") || stem.starts_with("lpt")));
}

std::string portableName(std::string_view name) {
    std::size_t length = std::min(name.size(), longestFileName);
    while (length > 0 && length < name.size() && (name[length] & 0xc0) == 0x80) --length;  // Not inside a letter.
    std::string safe{name.substr(0, length)};
    for (char& letter : safe)
        if (static_cast<unsigned char>(letter) < ' ' ||
            std::string_view{R"(<>:"/\|?*)"}.find(letter) != std::string::npos)
            letter = '_';
    if (safe.empty() || safe.front() == '.' || isWindowsDevice(safe)) safe.insert(0, "_");
    if (safe.back() == '.' || safe.back() == ' ') safe += '_';
    return safe;
}

}  // namespace

std::string FileNames::take(std::string_view name) {
    const std::string wanted = portableName(name);
    std::string free = wanted;
    for (int number = 2; !taken_.insert(lowerCase(free)).second; ++number) free = concat(wanted, "_", number);
    return free;
}

}  // namespace celdye::detail
