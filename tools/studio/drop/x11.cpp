#include "tools/studio/drop/file_drop.hpp"
#include "tools/studio/model/wording.hpp"

#include <X11/Xatom.h>
#include <X11/Xlib.h>

#include <array>
#include <utility>

namespace celdye::studio {
namespace {

/// The target's half of XDND 5. SFML would swallow its messages, so they go to a proxy on a connection of our own.
class X11Drop final : public FileDrop {
public:
    explicit X11Drop(::Window target) : target_(target) {
        if (!display_) return;
        proxy_ = XCreateSimpleWindow(display_.get(), XDefaultRootWindow(display_.get()), 0, 0, 1, 1, 0, 0, 0);
        constexpr unsigned long version = 5;
        for (const ::Window window : {proxy_, target_}) {
            setProperty(window, "XdndAware", XA_ATOM, version);
            setProperty(window, "XdndProxy", XA_WINDOW, proxy_);
        }
        XFlush(display_.get());
    }

    std::filesystem::path poll() override {
        while (display_ && XPending(display_.get()) > 0) {
            XEvent event{};
            XNextEvent(display_.get(), &event);
            if (event.type == ClientMessage) answer(event.xclient);
            if (event.type == SelectionNotify) return finish(event.xselection.property);
        }
        return {};
    }

private:
    [[nodiscard]] Atom atom(const char* name) const { return XInternAtom(display_.get(), name, False); }
    [[nodiscard]] long copyAction() const { return static_cast<long>(atom("XdndActionCopy")); }

    void setProperty(::Window window, const char* name, Atom type, unsigned long value) const {
        XChangeProperty(display_.get(), window, atom(name), type, 32, PropModeReplace,
                        reinterpret_cast<const unsigned char*>(&value), 1);
    }

    void send(const char* type, std::array<long, 4> words) const {
        XEvent event{};
        event.xclient.type = ClientMessage;
        event.xclient.window = source_;
        event.xclient.message_type = atom(type);
        event.xclient.format = 32;
        event.xclient.data.l[0] = static_cast<long>(target_);
        for (std::size_t i = 0; i < words.size(); ++i) event.xclient.data.l[i + 1] = words[i];
        // Xlib would end the process if the source has gone.
        const XErrorHandler handler = XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
        XSendEvent(display_.get(), source_, False, NoEventMask, &event);
        XSync(display_.get(), False);
        XSetErrorHandler(handler);
    }

    void answer(const XClientMessageEvent& message) {
        source_ = static_cast<::Window>(message.data.l[0]);
        if (message.message_type == atom("XdndPosition")) send("XdndStatus", {1, 0, 0, copyAction()});
        if (message.message_type == atom("XdndDrop"))
            XConvertSelection(display_.get(), atom("XdndSelection"), atom("text/uri-list"), atom("XdndSelection"),
                              proxy_, static_cast<::Time>(message.data.l[2]));
    }

    /// There is no property if what was dropped is not files.
    std::filesystem::path finish(Atom property) {
        constexpr long mostWords = 1 << 14;
        Atom type = None;
        int bits = 0;
        unsigned long size = 0;
        unsigned long rest = 0;
        unsigned char* bytes = nullptr;
        if (property != None)
            XGetWindowProperty(display_.get(), proxy_, property, 0, mostWords, True, AnyPropertyType, &type, &bits,
                               &size, &rest, &bytes);
        const std::unique_ptr<unsigned char, decltype(&XFree)> owner{bytes, &XFree};
        const bool taken = bits == 8;
        send("XdndFinished", {taken ? 1 : 0, taken ? copyAction() : 0, 0, 0});
        return taken ? firstFileIn(std::string(bytes, bytes + size)) : std::filesystem::path{};
    }

    std::unique_ptr<Display, decltype(&XCloseDisplay)> display_{XOpenDisplay(nullptr), &XCloseDisplay};
    ::Window target_;
    ::Window proxy_ = None;
    ::Window source_ = None;
};

}  // namespace

std::unique_ptr<FileDrop> receiveDrops(sf::WindowHandle window) { return std::make_unique<X11Drop>(window); }

}  // namespace celdye::studio
