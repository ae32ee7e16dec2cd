"""The window on macOS."""

import ctypes
import signal
from collections.abc import Callable
from functools import cache
from typing import Any

import pyglet

from goo.app.systems import SystemWindow

# The key left of 1 has one code on European keyboards and another elsewhere. On those, the other is beside Shift.
ISO_CONSOLE_KEY, ANSI_CONSOLE_KEY = 0x0A, 0x32
KEY_DOWN = 10
SHIFT_OR_OPTION_OR_COMMAND = 1 << 17 | 1 << 19 | 1 << 20
TERMINATE_CANCEL, TERMINATE_NOW = 0, 1


class MacWindow(SystemWindow):
    # On Apple silicon this is the period of the timer that turns pyglet's clock, which None would leave spinning.
    # It is shorter than a frame, since a frame that falls due just after a turn waits for the next.
    loop_interval = 1 / 240

    @staticmethod
    def density(screen: Any) -> float:
        return 1.0  # windows are sized in points

    def set_fullscreen(self, fullscreen: bool = True) -> None:
        """pyglet keeps the window's size in pixels, and would restore it as points."""
        if fullscreen:
            self._points = [round(side / self._nswindow.backingScaleFactor()) for side in self.get_size()]
            super().set_fullscreen(True)
        else:
            super().set_fullscreen(False, width=self._points[0], height=self._points[1])

    def ask_before_quitting(self, may_quit: Callable[[], bool]) -> None:
        """Cmd+Q, the Dock's Quit and logging out all send `terminate:`, which asks the application's delegate."""
        from pyglet.app import cocoa

        signalled = False

        def applicationShouldTerminate_(delegate: Any, sender: Any) -> int:  # the name gives the selector
            return TERMINATE_NOW if may_quit() or signalled else TERMINATE_CANCEL

        def on_signal(*_: object) -> None:
            """Ctrl-C and `kill` come this way too. They do not wait for an answer."""
            nonlocal signalled
            signalled = True
            _application().terminate_(None)

        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, on_signal)
        delegate_class: Any = cocoa._AppDelegate_Implementation._AppDelegate
        delegate_class.method(b"Q@")(applicationShouldTerminate_)
        _application().setDelegate_(_application().delegate())  # Cocoa caches the selectors when this is set

    def dispatch_event(self, event: str, *arguments: Any) -> Any:
        if event == "on_mouse_scroll":  # pyglet turns the wheel's sign round here, and nowhere else
            x, y, across, notches = arguments
            arguments = x, y, across, -notches
        elif event in ("on_text", "on_key_press") and _is_console_key(_application().currentEvent()):
            if event == "on_text":
                return None
            self._forget_dead_key()
            event, arguments = "on_console_key", ()
        return super().dispatch_event(event, *arguments)

    def _forget_dead_key(self) -> None:
        view = self._nsview._textview
        if view.hasMarkedText():
            view.inputContext().discardMarkedText()
            view.setString_(view.empty_string)


def _application() -> Any:
    loop: Any = pyglet.app.platform_event_loop
    return loop.NSApp


def _is_console_key(event: Any) -> bool:
    if event is None or event.type() != KEY_DOWN or event.modifierFlags() & SHIFT_OR_OPTION_OR_COMMAND:
        return False
    return event.keyCode() == (ISO_CONSOLE_KEY if _keyboard_is_iso() else ANSI_CONSOLE_KEY)


def _keyboard_is_iso() -> bool:
    """Of the keyboard that was last typed on."""
    return _carbon().KBGetLayoutType(_carbon().LMGetKbdType() & 0xFF) == int.from_bytes(b"ISO ")


@cache
def _carbon() -> Any:
    return ctypes.CDLL("/System/Library/Frameworks/Carbon.framework/Carbon")
