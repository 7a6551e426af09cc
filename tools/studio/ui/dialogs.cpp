#include "tools/studio/ui/dialogs.hpp"

#include <celdye/file_watcher.hpp>

#include "importer/edit/edit.hpp"
#include "tools/studio/ui/widgets.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace celdye::studio {
namespace {

namespace fs = std::filesystem;

/// The row of buttons. `entered` stands for a click on the first.
Command drawAnswers(std::span<const Answer> answers, bool entered = false) {
    ImGui::Spacing();
    Command command = entered ? answers.front().command : nullptr;
    for (const Answer& answer : answers) {
        bool primary = &answer == &answers.front();
        ImGui::BeginDisabled(!answer.command);
        if (toggle(answer.text.c_str(), primary, {})) command = answer.command;
        ImGui::EndDisabled();
        ImGui::SameLine();
    }
    if (button("Cancel", "Esc")) command = [] {};
    return command;
}

/// Returns whether Enter was pressed.
bool focusedField(std::string& text, const char* hint, bool takeFocus) {
    if (takeFocus || ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    return textField("##name", text, hint, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
}

bool isFolder(const fs::path& path) {
    std::error_code unreachable;
    return fs::is_directory(path, unreachable);
}

class FileBrowser {
public:
    FileBrowser(FileRequest request, UseFile use) : request_(std::move(request)), use_(std::move(use)) {
        enter(fs::absolute(request_.folder / "."));
    }

    Command operator()() {
        if (button("Up", "The folder that holds this one")) enter(request_.folder / "..");
        ImGui::SameLine();
        paragraph(detail::toUtf8(request_.folder), theme::text);
        bool entered = drawEntries();
        entered = focusedField(request_.name, "File name or path", std::exchange(refocus_, false)) || entered;
        paragraph(request_.note);
        if (request_.drawOptions) request_.drawOptions();

        const fs::path chosen = request_.folder / detail::fromUtf8(detail::trim(request_.name));
        const bool folder = isFolder(chosen);
        if (entered && folder) {
            request_.name.clear();
            enter(chosen);
        }
        const Answer accept{request_.verb,
                            folder && !request_.takesFolders ? Command{} : [use = use_, chosen] { use(chosen); }};
        return drawAnswers({&accept, 1}, entered && !folder);
    }

private:
    struct Entry {
        std::string name;
        bool folder;
    };

    void enter(const fs::path& folder) {
        request_.folder = folder.lexically_normal();
        refocus_ = true;
        entries_.clear();
        for (const fs::path& name : FileWatcher{}.list(request_.folder))
            if (const std::string text = detail::toUtf8(name); !text.starts_with('.'))
                entries_.push_back({text, isFolder(request_.folder / name)});
        std::ranges::sort(entries_, {}, [](const Entry& it) {
            return std::tuple{!it.folder, detail::lowerCase(it.name)};
        });
    }

    /// Returns whether a file was double-clicked.
    bool drawEntries() {
        bool opened = false;
        std::string subfolder;
        ImGui::BeginChild("entries", {0, std::min(px(280), ImGui::GetIO().DisplaySize.y / 2)}, true);
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            const IdScope id{i};
            const auto& [name, folder] = entries_[i];
            if (listRow(folder ? name + "/" : name, name == request_.name, {}, folder ? theme::accent : theme::text))
                (folder ? subfolder : request_.name) = name;
            opened = opened ||
                     (!folder && name == request_.name && ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0));
        }
        ImGui::EndChild();
        if (!subfolder.empty() && request_.takesFolders) request_.name.clear();
        if (!subfolder.empty()) enter(request_.folder / detail::fromUtf8(subfolder));
        return opened;
    }

    FileRequest request_;
    UseFile use_;
    std::vector<Entry> entries_;
    bool refocus_ = false;
};

}  // namespace

Dialog question(std::string title, std::string text, std::vector<Answer> answers) {
    return {std::move(title), [text = std::move(text), answers = std::move(answers)] {
                paragraph(text, theme::text);
                return drawAnswers(answers);
            }};
}

Dialog nameDialog(std::string title, std::string text, std::function<void(const std::string&)> use,
                  const std::string& oldName) {
    return {std::move(title), [text = std::move(text), use = std::move(use), oldName, typed = oldName]() mutable {
                paragraph(text);
                const bool entered = focusedField(typed, "Name", false);
                const std::string name = composeName(detail::trim(typed));
                const Answer accept{oldName.empty() ? "Add" : "Rename",
                                    name.empty() || name == oldName ? Command{} : [use, name] { use(name); }};
                return drawAnswers({&accept, 1}, entered);
            }};
}

Dialog fileDialog(FileRequest request, UseFile use) {
    std::string title = request.title;
    return {std::move(title), FileBrowser{std::move(request), std::move(use)}};
}

}  // namespace celdye::studio
