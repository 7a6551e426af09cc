#include "tools/studio/ui/window.hpp"

#include "tools/studio/ui/fonts.hpp"
#include "tools/studio/ui/imgui_compat.hpp"
#include "tools/studio/ui/sfml_compat.hpp"
#include "tools/studio/ui/theme.hpp"

#include <SFML/Window/Clipboard.hpp>

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <string_view>
#include <utility>

namespace celdye::studio {
namespace {

/// The keys that text fields need.
constexpr auto editingKeys = std::to_array<std::pair<Key, ImGuiKey>>({
    {Key::Tab, ImGuiKey_Tab},
    {Key::Left, ImGuiKey_LeftArrow},
    {Key::Right, ImGuiKey_RightArrow},
    {Key::Up, ImGuiKey_UpArrow},
    {Key::Down, ImGuiKey_DownArrow},
    {Key::Home, ImGuiKey_Home},
    {Key::End, ImGuiKey_End},
    {Key::Delete, ImGuiKey_Delete},
    {Key::Backspace, ImGuiKey_Backspace},
    {Key::Enter, ImGuiKey_Enter},
    {Key::Escape, ImGuiKey_Escape},
    {Key::A, ImGuiKey_A},
    {Key::C, ImGuiKey_C},
    {Key::V, ImGuiKey_V},
    {Key::X, ImGuiKey_X},
    {Key::Y, ImGuiKey_Y},
    {Key::Z, ImGuiKey_Z},
});

sf::String fromUtf8Text(std::string_view text) { return sf::String::fromUtf8(text.begin(), text.end()); }

const char* clipboardText() {
    static std::string text;
    const auto utf8 = sf::Clipboard::getString().toUtf8();
    return text.assign(utf8.begin(), utf8.end()).c_str();
}

/// SFML does not tell a screen's density, so its height has to do.
float scaleForDesktop() { return std::max(1.F, std::floor(static_cast<float>(desktopSize().y) / 270) / 4); }

void sendKeyEvent(const InputEvent& event) {
    // The event of a modifier key itself may give the state from before it.
    const Key key = event.chord.key;
    const bool isCtrl = key == Key::LControl || key == Key::RControl || key == Key::LSystem || key == Key::RSystem;
    const bool isShift = key == Key::LShift || key == Key::RShift;
    sendModifiers(isCtrl ? event.down : event.chord.ctrl, isShift ? event.down : event.chord.shift);
    for (const auto& [ours, theirs] : editingKeys)
        if (ours == key) sendKey(theirs, event.down);
}

void releaseKeys() {
    sendModifiers(false, false);
    for (const auto& key : editingKeys) sendKey(key.second, false);
}

void sendEvent(const InputEvent& event) {
    using enum InputEvent::Kind;
    if (event.kind == Move || event.kind == Button)
        sendMousePosition({static_cast<float>(event.position.x), static_cast<float>(event.position.y)});
    if (event.kind == Leave && !ImGui::IsAnyMouseDown()) sendMousePosition({-FLT_MAX, -FLT_MAX});
    if (event.kind == Button && event.button < ImGuiMouseButton_COUNT) sendMouseButton(event.button, event.down);
    if (event.kind == Wheel) sendWheel(event.wheel);
    if (event.kind == Keyboard) sendKeyEvent(event);
    if (event.kind == Text && event.letter >= ' ' && event.letter != 127)
        ImGui::GetIO().AddInputCharacter(event.letter);
    if (event.kind == LostFocus) releaseKeys();
}

}  // namespace

Window::Window(std::optional<float> scale) {
    const float chosen = scale.value_or(scaleForDesktop());
    const sf::Vector2u wanted{sf::Vector2f{1280, 800} * chosen};
    const sf::Vector2u desktop = desktopSize();
    window_.create(videoMode({std::min(wanted.x, desktop.x), std::min(wanted.y, desktop.y * 9 / 10)}), "celdye");
    // SFML 2.5 centres a window by the desktop's width both ways, which can leave its foot off the screen.
    window_.setPosition(sf::Vector2i{(desktop - window_.getSize()) / 2U});
    drop_ = receiveDrops(handleOf(window_));

    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigMacOSXBehaviors = false;
    setClipboardHandlers([](auto*) { return clipboardText(); },
                         [](auto*, const char* text) { sf::Clipboard::setString(fromUtf8Text(text)); });
    ImGui_ImplOpenGL2_Init();
    setScale(chosen);
}

Window::~Window() {
    ImGui_ImplOpenGL2_Shutdown();
    ImGui::DestroyContext();
}

void Window::setScale(float scale) {
    if (std::exchange(scale_, scale) != scale || fontsLackLetters()) applyTheme(scale);
}

void Window::setTitle(const std::string& title) {
    if (std::exchange(title_, title) != title) window_.setTitle(fromUtf8Text(title));
}

Window::News Window::poll() {
    News news{.dropped = drop_ ? drop_->poll() : std::filesystem::path{}};
    news.any = !news.dropped.empty();
    while (const std::optional<InputEvent> event = waiting_ ? std::exchange(waiting_, {}) : nextEvent(window_)) {
        // Some widgets take a click only if the pointer was on them a frame before.
        if (event->kind == InputEvent::Kind::Button && news.any) {
            waiting_ = event;
            break;
        }
        sendEvent(*event);
        news.any = true;
        news.close = news.close || event->kind == InputEvent::Kind::Close;
        if (event->kind == InputEvent::Kind::Keyboard && event->down) news.pressed = event->chord;
        if (event->kind == InputEvent::Kind::Keyboard || event->kind == InputEvent::Kind::Button) break;
    }
    return news;
}

void Window::beginFrame(std::chrono::duration<float> sinceLast) {
    const sf::Vector2f size{window_.getSize()};
    window_.resetGLStates();
    window_.clear({theme::panel.r, theme::panel.g, theme::panel.b});
    ImGui::GetIO().DisplaySize = {size.x, size.y};
    // A long frame must not count as a key held down, which would repeat it.
    ImGui::GetIO().DeltaTime = std::clamp(sinceLast.count(), 1e-4F, 0.05F);
    ImGui_ImplOpenGL2_NewFrame();
    ImGui::NewFrame();
}

void Window::endFrame() {
    ImGui::Render();
    // ImGui's back end expects no shader, vertex buffer or texture matrix.
    window_.resetGLStates();
    ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
    window_.display();
}

}  // namespace celdye::studio
