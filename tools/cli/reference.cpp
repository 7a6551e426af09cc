#include "tools/cli/reference.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <string_view>

namespace celdye::cli {
namespace {

std::vector<const CLI::App*> subcommandsOf(const CLI::App& command) {
    return command.get_subcommands([](const CLI::App* each) { return !each->get_name().empty(); });
}

std::vector<const CLI::Option*> listedOptionsOf(const CLI::App& command) {
    return command.get_options([](const CLI::Option* option) { return !option->get_group().empty(); });
}

std::vector<std::string> flagsOf(const CLI::Option& option) {
    std::vector<std::string> flags;
    for (const std::string& name : option.get_snames()) flags.push_back("-" + name);
    for (const std::string& name : option.get_lnames()) flags.push_back("--" + name);
    return flags;
}

void printCompletions(const CLI::App& app, std::span<const std::string> words, std::string_view start) {
    const auto offer = [&](std::string_view word, std::string_view help) {
        if (word.starts_with(start)) fmt::print("{}\t{}\n", word, help.substr(0, help.find('\n')));
    };
    const CLI::App* command = &app;
    for (const std::string& word : words)
        for (const CLI::App* subcommand : subcommandsOf(*command))
            if (subcommand->check_name(word)) command = subcommand;

    const bool afterFlag = !words.empty() && words.back().starts_with('-');
    const CLI::Option* const flag = afterFlag ? command->get_option_no_throw(words.back()) : nullptr;
    if (flag != nullptr && flag->get_items_expected_min() > 0) return;
    if (start.starts_with('-')) {
        for (const CLI::Option* option : listedOptionsOf(*command))
            for (const std::string& name : flagsOf(*option)) offer(name, option->get_description());
    } else {
        for (const CLI::App* each : subcommandsOf(*command)) offer(each->get_name(), each->get_description());
    }
}

std::string toRoff(std::string_view text) {
    std::string roff = "\\&";
    for (const char letter : text) {
        switch (letter) {
            case '\\': roff += "\\e"; break;
            case '-': roff += "\\-"; break;
            case '\'': roff += "\\(aq"; break;
            case '`': roff += "\\(ga"; break;
            case '\n': roff += "\n\\&"; break;
            default: roff += letter;
        }
    }
    return roff;
}

/// What stands for an option's value, with a space before it.
std::string valueOf(const CLI::Option& option) {
    if (option.get_positional() || option.get_items_expected_max() == 0) return {};
    const std::string type = option.get_type_name();
    return " " + type.substr(0, type.find(':'));
}

void printManSections(const CLI::App& parent, const std::string& parentCall) {
    for (const CLI::App* command : subcommandsOf(parent)) {
        const std::string call = parentCall + " " + command->get_name();
        fmt::print(".SS {}\n{}\n", toRoff(call), toRoff(command->get_description()));
        for (const CLI::Option* option : listedOptionsOf(*command)) {
            if (option == command->get_help_ptr()) continue;
            const std::string name =
                option->get_positional() ? option->get_name() : fmt::format("{}", fmt::join(flagsOf(*option), ", "));
            fmt::print(".TP\n\\fB{}\\fI{}\\fR{}\n{}\n", toRoff(name), toRoff(valueOf(*option)),
                       option->get_required() ? " (required)" : "", toRoff(option->get_description()));
        }
        printManSections(*command, call);
    }
}

void printManPage(const CLI::App& app) {
    fmt::print(".TH CELDYE 1 \"\" \"celdye " CELDYE_VERSION "\"\n.SH NAME\nceldye \\- {}\n", app.get_description());
    fmt::print(".SH SYNOPSIS\n.B celdye\n.I COMMAND\n.RI [ ARGUMENTS ]\n.SH COMMANDS\n");
    printManSections(app, app.get_name());
    fmt::print(".SH EXIT STATUS\n0 for success, 1 for bad input, and 2 for a wrong call.\n");
}

}  // namespace

bool printReference(const CLI::App& app, const std::vector<std::string>& arguments) {
    constexpr std::string_view complete = "--complete=";
    if (arguments.size() == 1 && arguments.front() == "--man")
        printManPage(app);
    else if (!arguments.empty() && arguments.front().starts_with(complete))
        printCompletions(app, std::span{arguments}.subspan(1), arguments.front().substr(complete.size()));
    else
        return false;
    return true;
}

}  // namespace celdye::cli
