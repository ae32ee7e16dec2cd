"""The window on Windows."""

import ctypes
from ctypes import wintypes
from typing import Any

from goo.app.systems import Area, SystemWindow

CONSOLE_KEY = 0x29  # its scan code
WM_KEYDOWN, WM_CHAR, WM_DEADCHAR = 0x100, 0x102, 0x103
VK_SHIFT, VK_ALT, VK_SPACE = 0x10, 0x12, 0x20
SPACE_KEY = 0x39
REPEAT = 1 << 30
SPI_GETWORKAREA = 0x30


def _user32() -> Any:
    return ctypes.windll.user32  # type: ignore[attr-defined]


class WindowsWindow(SystemWindow):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._high_surrogate = ""
        for message in (WM_KEYDOWN, WM_CHAR, WM_DEADCHAR):
            self._event_handlers[message] = self._catching_console_key(self._event_handlers.get(message))

    @staticmethod
    def free_area(screen: Any) -> Area:
        """The main screen, less the taskbar."""
        area = wintypes.RECT()
        _user32().SystemParametersInfoW(SPI_GETWORKAREA, 0, ctypes.byref(area), 0)
        return area.left, area.top, area.right - area.left, area.bottom - area.top

    def place(self, left: int, top: int) -> None:
        """Windows puts each new window lower than the last, even if its foot is then under the taskbar."""
        self.set_location(left, top)

    def dispatch_event(self, event: str, *arguments: Any) -> Any:
        """An emoji or a rare kanji is typed in two halves, as UTF-16."""
        if event == "on_text":
            if "\ud800" <= arguments[0] < "\udc00":
                self._high_surrogate = arguments[0]
                return None
            halves, self._high_surrogate = self._high_surrogate + arguments[0], ""
            arguments = (halves.encode("utf-16", "surrogatepass").decode("utf-16", "ignore"),)
        return super().dispatch_event(event, *arguments)

    def _catching_console_key(self, handler: Any) -> Any:
        def handle(message: int, code: int, details: int) -> Any:
            if (details >> 16) & 0xFF != CONSOLE_KEY or _is_down(VK_SHIFT) or _is_down(VK_ALT):
                return handler and handler(message, code, details)
            if message == WM_DEADCHAR:
                _forget_dead_key()
            elif message == WM_KEYDOWN and not details & REPEAT:
                self.dispatch_event("on_console_key")
            return 0

        return handle


def _is_down(key: int) -> bool:
    return bool(_user32().GetKeyState(key) & 0x8000)


def _forget_dead_key() -> None:
    """Windows keeps the accent for the next key that it translates, so have it translate a space."""
    typed = ctypes.create_unicode_buffer(4)
    _user32().ToUnicode(VK_SPACE, SPACE_KEY, (ctypes.c_ubyte * 256)(), typed, len(typed), 0)
