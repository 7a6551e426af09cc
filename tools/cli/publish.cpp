#include <celdye/publish.hpp>

#include "tools/cli/arguments.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/input.hpp"

#include <memory>

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#include <array>
#endif

namespace celdye::cli {
namespace {

std::filesystem::path ownProgram() {
#if defined(_WIN32)
    std::wstring path(32'768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
#elif defined(__APPLE__)
    std::array<char, 4096> path{};
    auto size = static_cast<std::uint32_t>(path.size());
    return _NSGetExecutablePath(path.data(), &size) == 0 ? path.data() : "";
#else
    return "/proc/self/exe";
#endif
}

/// A build folder is laid out as an installation is, and the zip for Windows is flat.
std::filesystem::path installedPage() {
    const std::filesystem::path folder = weakly_canonical(ownProgram()).parent_path();
    return is_directory(folder / "page") ? folder / "page" : folder.parent_path() / "share" / "celdye" / "page";
}

}  // namespace

void addPublish(CLI::App& app) {
    struct Flags {
        Input input;
        std::filesystem::path output;
        PublishOptions options;
        Selection keep;
    };
    const auto flags = std::make_shared<Flags>();
    CLI::App& command = *app.add_subcommand("publish", "Write a character creator for the art, as a static web site");
    flags->input.addTo(command);
    command.add_option("-o,--output", flags->output, "The folder to write")->required();
    command.add_option("--title", flags->options.title, "The page's heading")->capture_default_str();
    command.add_option("--page", flags->options.page, "A built page to use in place of the installed one")
        ->type_name("FOLDER");
    addForce(command, flags->options.replacing.force);
    addSelection(command, flags->keep);
    command.callback([flags] {
        if (flags->options.page.empty()) flags->options.page = installedPage();
        const ImportResult imported = flags->input.load();
        flags->options.replacing.protectedFiles = imported.files;
        publishSite(*keepOnly(imported.asset, flags->keep), flags->output, flags->options);
    });
}

}  // namespace celdye::cli
