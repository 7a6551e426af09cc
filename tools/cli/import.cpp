#include <celdye/pack.hpp>

#include "importer/io/depfile.hpp"
#include "importer/io/protect.hpp"
#include "importer/io/write_file.hpp"
#include "runtime/support/read_file.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/input.hpp"

#include <algorithm>
#include <iterator>
#include <memory>

namespace celdye::cli {
namespace {

struct ImportCall {
    Input input;
    std::string output;
    std::string depfile;

    void run() const {
        const ImportResult result = input.load();
        const std::filesystem::path pack = detail::fromUtf8(output);
        detail::protectSources(result.files, pack);
        if (!depfile.empty()) {
            detail::protectSources(result.files, detail::fromUtf8(depfile));
            detail::writeFile(detail::fromUtf8(depfile),
                              detail::asBytes(detail::makeDepfile(pack, dependencies(result))));
        }
        detail::writeFile(pack, makePack(*result.asset));
    }

    /// A folder changes when a file is added to it. One that we write into would always be newer than the pack.
    [[nodiscard]] std::vector<std::filesystem::path> dependencies(const ImportResult& result) const {
        std::vector<std::filesystem::path> paths = result.files;
        std::ranges::copy_if(result.folders, std::back_inserter(paths), [this](const std::filesystem::path& folder) {
            return is_directory(folder) && !holds(folder, output) && !holds(folder, depfile);
        });
        return paths;
    }

    static bool holds(const std::filesystem::path& folder, const std::string& file) {
        std::error_code missing;
        return equivalent(folder, absolute(detail::fromUtf8(file)).parent_path(), missing);
    }
};

}  // namespace

void addImport(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("import", "Bake a pack, which a game loads quickly and with no importer");
    const auto call = std::make_shared<ImportCall>();
    call->input.addTo(command);
    command.add_option("-o,--output", call->output, "The pack to write, such as hero.celdye")->required();
    command.add_option("--depfile", call->depfile, "Also write a Makefile rule that lists every file read");
    command.callback([call] { call->run(); });
}

}  // namespace celdye::cli
