#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace celdye::studio {

using Command = std::function<void()>;

/// A window that must be answered before anything else is done.
struct Dialog {
    std::string title;
    /// Draws its contents. Once it is answered, this returns what to do next.
    std::function<Command()> draw;
};

struct Answer {
    std::string text;
    Command command;
};

/// Each dialog also has a button that cancels it.
[[nodiscard]] Dialog question(std::string title, std::string text, std::vector<Answer> answers);

/// With an old name to start from, it renames, and otherwise it adds.
[[nodiscard]] Dialog nameDialog(std::string title, std::string text, std::function<void(const std::string&)> use,
                                const std::string& oldName = {});

using UseFile = std::function<void(const std::filesystem::path&)>;

struct FileRequest {
    std::string title;
    std::string verb;  ///< On the button.
    std::string note;
    std::filesystem::path folder;
    std::string name{};
    Command drawOptions{};
    bool takesFolders = false;
};

/// Lets the user walk through folders, or type a path.
[[nodiscard]] Dialog fileDialog(FileRequest request, UseFile use);

}  // namespace celdye::studio
