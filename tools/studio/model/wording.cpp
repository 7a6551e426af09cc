#include "tools/studio/model/wording.hpp"

#include "importer/edit/edit.hpp"

#include <charconv>

namespace celdye::studio {

std::string problemFirst(const Warning& warning, const std::filesystem::path& folder) {
    const std::string_view line = detail::split(warning.message, '\n').front();
    if (warning.file.empty() || !line.starts_with(warning.file + ": ")) return std::string{line};
    const std::filesystem::path file = detail::fromUtf8(warning.file).lexically_proximate(folder);
    return detail::concat(line.substr(warning.file.size() + 2), " (", detail::toUtf8(file), ")");
}

std::filesystem::path firstFileIn(std::string_view uriList) {
    for (const std::string_view line : detail::split(uriList, '\n')) {
        std::string_view uri = detail::trim(line);
        if (!uri.starts_with("file:/")) continue;
        uri.remove_prefix(std::min(uri.starts_with("file://") ? uri.find('/', 7) : 5, uri.size()));  // And any host.
        std::string path;
        for (std::size_t i = 0; i < uri.size(); ++i) {
            unsigned char byte = 0;
            const char* const digits = uri.data() + i + 1;
            const bool escaped =
                uri[i] == '%' && i + 2 < uri.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
            path += escaped ? static_cast<char>(byte) : uri[i];
            if (escaped) i += 2;
        }
        return detail::fromUtf8(path);
    }
    return {};
}

}  // namespace celdye::studio
