#pragma once

#include "tools/studio/model/player.hpp"
#include "tools/studio/model/selection.hpp"
#include "tools/studio/model/session.hpp"
#include "tools/studio/ui/dialogs.hpp"
#include "tools/studio/ui/theme.hpp"

#include <cstdint>
#include <deque>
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
    Grade grade{};  ///< Over all on the stage. It is a way of looking, so it is not saved or exported.
    bool onionSkin = false;
    bool pivot = false;
    bool slices = false;
    bool markers = false;
    bool light = false;
    bool rampLight = false;
    bool crowd = false;
    int crowdSize = 200;

    void zoomBy(int steps) noexcept;
    [[nodiscard]] float magnification() const noexcept;
};

/// How a PNG or a GIF is drawn.
struct Exporting {
    int scale = 1;
    Color background = transparent;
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
    Exporting exporting;
    bool highlight = false;
    bool bodyLocked = false;
    std::set<std::string> lockedSlots;
    std::set<std::string> lockedRamps;
};

enum class Editor : std::uint8_t { Creator, Palette, Sheets };

/// What the menus and panels share.
class Desk {
public:
    /// Runs a command once the frame is drawn, so that no panel sees the asset change under it. During an import it
    /// waits for that, so it must hold names and not ids.
    void later(Command command) { commands_.push_back(std::move(command)); }
    /// Shows what they throw as the notice. Returns whether there were any.
    bool runCommands();

    /// Imports it, and then drops the commands that were meant for the project before.
    void open(Source source);

    void say(std::string text, Color color = theme::good);
    [[nodiscard]] const std::string& notice() const noexcept { return notice_; }
    [[nodiscard]] Color noticeColor() const noexcept { return noticeColor_; }

    std::unique_ptr<Project> project;  ///< Null until something is opened.
    std::shared_ptr<Worker> worker = std::make_shared<Worker>();
    ImportOptions importOptions;
    std::optional<Dialog> dialog;
    std::optional<Editor> editorToShow;
    float scale = 1;
    bool wantsFrames = false;  ///< Though there is no input.
    bool quitting = false;

private:
    std::deque<Command> commands_;
    std::string notice_;
    Color noticeColor_;
};

}  // namespace celdye::studio
