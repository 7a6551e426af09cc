#pragma once

#include "tools/studio/model/player.hpp"
#include "tools/studio/model/selection.hpp"
#include "tools/studio/model/session.hpp"
#include "tools/studio/ui/dialogs.hpp"
#include "tools/studio/ui/theme.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace celdye::studio {

/// What the stage shows around the character, and from where.
struct View {
    /// From 1 up it enlarges that many times; 0 is a half, -1 a third and so on.
    int zoom = 1;
    Vec2 center{};
    bool fitted = true;                 ///< The two above follow the clip's canvas until they are set.
    std::optional<Color> background{};  ///< Nothing is a chequer.
    bool onionSkin = false;
    bool pivot = false;
    bool slices = false;
    bool markers = false;
    bool crowd = false;
    int crowdSize = 200;

    void zoomBy(int steps) noexcept;
    [[nodiscard]] float magnification() const noexcept;
};

/// All that belongs to the open input.
struct Project {
    explicit Project(Source source) : session(std::move(source)), player(session.shownLook()) {}

    /// The selected palette entries, in the order shown.
    [[nodiscard]] std::vector<std::size_t> selected() const { return selection.in(session.palette()); }

    Session session;
    Player player;
    View view;
    Selection selection;
    bool highlight = false;
    std::set<std::string> lockedSlots;
    std::set<std::string> lockedRamps;
};

enum class Editor : std::uint8_t { Creator, Palette };

/// What the menus and panels share.
class Desk {
public:
    /// Runs a command once the frame is drawn, so that no panel sees the asset change under it.
    void later(Command command) { commands_.push_back(std::move(command)); }
    /// Shows what they throw as the notice. Returns whether there were any.
    bool runCommands();

    void say(std::string text, Color color = theme::good);
    [[nodiscard]] const std::string& notice() const noexcept { return notice_; }
    [[nodiscard]] Color noticeColor() const noexcept { return noticeColor_; }

    std::unique_ptr<Project> project;  ///< Null until something is opened.
    ImportOptions importOptions;
    std::optional<Dialog> dialog;
    std::optional<Editor> editorToShow;
    float scale = 1;
    bool quitting = false;

private:
    std::vector<Command> commands_;
    std::string notice_;
    Color noticeColor_;
};

}  // namespace celdye::studio
