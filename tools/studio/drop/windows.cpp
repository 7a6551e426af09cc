#include "tools/studio/drop/file_drop.hpp"

#include <windows.h>

#include <string>
#include <utility>

namespace celdye::studio {
namespace {

/// Stands in front of SFML's window procedure, and takes `WM_DROPFILES` from it.
class WindowsDrop final : public FileDrop {
public:
    explicit WindowsDrop(HWND window) : window_(window) {
        SetPropW(window, property, this);
        next_ = replaceProcedure(&procedure);
        DragAcceptFiles(window, TRUE);
    }
    ~WindowsDrop() override {
        replaceProcedure(next_);
        RemovePropW(window_, property);
    }

    std::filesystem::path poll() override { return std::exchange(dropped_, {}); }

private:
    static constexpr const wchar_t* property = L"celdye drop";

    static LRESULT CALLBACK procedure(HWND window, UINT message, WPARAM first, LPARAM second) {
        WindowsDrop& self = *static_cast<WindowsDrop*>(GetPropW(window, property));
        if (message != WM_DROPFILES) return CallWindowProcW(self.next_, window, message, first, second);
        const auto drop = reinterpret_cast<HDROP>(first);
        std::wstring path(DragQueryFileW(drop, 0, nullptr, 0), L'\0');
        DragQueryFileW(drop, 0, path.data(), static_cast<UINT>(path.size() + 1));
        DragFinish(drop);
        self.dropped_ = path;
        return 0;
    }

    WNDPROC replaceProcedure(WNDPROC with) const {
        return reinterpret_cast<WNDPROC>(SetWindowLongPtrW(window_, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(with)));
    }

    HWND window_;
    WNDPROC next_ = nullptr;
    std::filesystem::path dropped_;
};

}  // namespace

std::unique_ptr<FileDrop> receiveDrops(sf::WindowHandle window) { return std::make_unique<WindowsDrop>(window); }

}  // namespace celdye::studio
