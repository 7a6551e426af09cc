#include <celdye/pack.hpp>

#include "importer/io/depfile.hpp"
#include "importer/io/write_file.hpp"
#include "runtime/support/read_file.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/input.hpp"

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
        refuseToOverwrite(pack, result);
        if (!depfile.empty()) {
            refuseToOverwrite(detail::fromUtf8(depfile), result);
            detail::writeFile(detail::fromUtf8(depfile), detail::asBytes(detail::makeDepfile(pack, result.files)));
        }
        detail::writeFile(pack, makePack(*result.asset));
    }

    static void refuseToOverwrite(const std::filesystem::path& target, const ImportResult& result) {
        std::error_code missing;
        for (const std::filesystem::path& source : result.files)
            if (std::filesystem::equivalent(source, target, missing))
                throw Error("this is one of the files being imported", "Give the output a name of its own.")
                    .in(detail::toUtf8(target));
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
