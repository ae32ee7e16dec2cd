"""From pyglet's key symbols to chords, on any layout."""

import sys
from collections.abc import Callable
from typing import Any

import pyglet

_X11_CONSOLE_KEY = 49
_X11_PRESS, _X11_RELEASE, _X11_SHIFT = 2, 3, 1
_WINDOWS_CONSOLE_KEY = 0x29
_WINDOWS_PRESS, _WINDOWS_TEXT = 0x100, 0x102

# What the key left of 1 types on common layouts, for when it cannot be caught by its place.
CONSOLE_TEXTS = frozenset("`²^ёº§½")

_SAME = {
    "return": "enter",
    "linefeed": "enter",
    "num_enter": "enter",
    "num_add": "plus",
    "num_subtract": "minus",
    "grave": "console",
    "quoteleft": "console",
    **{f"motion_{name}": name for name in ("left", "right", "up", "down", "backspace", "delete")},
}
_X11_LEFT_TAB = 23
# A letter of another script arrives as the number of its key. It then stands for the US letter in that place.
_X11_ROWS = {10: "1234567890", 24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"}
_BY_PLACE = {
    **{first + offset: name for first, row in _X11_ROWS.items() for offset, name in enumerate(row)},
    **{34: "bracketleft", 35: "bracketright", 59: "comma", 60: "period"},
    **{_X11_LEFT_TAB: "tab", _X11_CONSOLE_KEY: "console"},
}


def key_name(symbol: int | None) -> str:
    if not symbol:
        return ""
    if symbol >> 32:
        return _BY_PLACE.get(symbol >> 32, "") if sys.platform == "linux" else ""
    name = pyglet.window.key.symbol_string(symbol).lower().lstrip("_")
    return _SAME.get(name, name)


def modifier_names(modifiers: int) -> tuple[str, ...]:
    key = pyglet.window.key
    masks = ("ctrl", key.MOD_CTRL | key.MOD_COMMAND), ("alt", key.MOD_ALT | key.MOD_OPTION), ("shift", key.MOD_SHIFT)
    return tuple(name for name, mask in masks if modifiers & mask)


def chord(symbol: int, modifiers: int) -> str:
    """Shift is left out where it may only be the way to type a sign, as with + on a US layout and . on a French one."""
    is_sign = ord(" ") < symbol < ord("a")
    return "+".join((*(name for name in modifier_names(modifiers) if name != "shift" or not is_sign), key_name(symbol)))


def catch_console_key(window: Any, pressed: Callable[[], object]) -> bool:
    """Take the key left of 1 by its place, before it can type a letter or, as a dead key, spoil the next one.

    This reaches into pyglet's private tables of handlers. It returns false where they are not as expected.
    """
    tables = [table for name in ("_event_handlers", "_view_event_handlers") if (table := getattr(window, name, None))]
    if sys.platform == "linux" and tables and all(_X11_PRESS in table and _X11_RELEASE in table for table in tables):
        _catch_on_x11(tables, pressed)
        return True
    if sys.platform == "win32" and tables and _WINDOWS_PRESS in tables[0] and _WINDOWS_TEXT in tables[0]:
        _catch_on_windows(tables[0], pressed)
    return False  # on Windows a dead key's accent still comes with the next letter, and has to be filtered out


def _catch_on_x11(tables: list[dict[int, Any]], pressed: Callable[[], object]) -> None:
    down = False

    def before(handler: Any) -> Any:
        def handle(event: Any) -> None:
            nonlocal down
            if event.xkey.keycode != _X11_CONSOLE_KEY or (event.xkey.state & _X11_SHIFT and not down):
                handler(event)
                return
            was_down, down = down, event.type == _X11_PRESS
            if down and not was_down:
                pressed()

        return handle

    for table in tables:
        table.update({kind: before(table[kind]) for kind in (_X11_PRESS, _X11_RELEASE)})


def _catch_on_windows(table: dict[int, Any], pressed: Callable[[], object]) -> None:
    def before(handler: Any) -> Any:
        def handle(message: int, code: int, details: int) -> Any:
            if (details >> 16) & 0xFF != _WINDOWS_CONSOLE_KEY:
                return handler(message, code, details)
            if message == _WINDOWS_PRESS and not details & (1 << 30):  # the bit marks a repeat
                pressed()
            return 0

        return handle

    table.update({kind: before(table[kind]) for kind in (_WINDOWS_PRESS, _WINDOWS_TEXT)})
