#include "importer/io/depfile.hpp"

#include "runtime/support/read_file.hpp"

namespace celdye::detail {
namespace {

std::string depfileWord(const std::filesystem::path& path) {
    std::string word;
    for (const char letter : toUtf8(std::filesystem::absolute(path).lexically_normal())) {
        if (letter == '\n' || letter == '\r')
            throw Error("a depfile cannot hold a name with a line break", "Rename the file.").in(toUtf8(path));
        if (letter == ' ' || letter == '\t' || letter == '#') word += '\\';
        if (letter == '$') word += '$';
        word += letter;
    }
    return word;
}

}  // namespace

std::string makeDepfile(const std::filesystem::path& target, std::span<const std::filesystem::path> sources) {
    std::string rule = depfileWord(target) + ':';
    for (const std::filesystem::path& source : sources) rule += " \\\n  " + depfileWord(source);
    return rule + '\n';
}

}  // namespace celdye::detail
