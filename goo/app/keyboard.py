"""From pyglet's key symbols to chords, on any layout."""

import sys

import pyglet

_SAME = {
    "return": "enter",
    "linefeed": "enter",
    "num_enter": "enter",
    "num_add": "plus",
    "num_subtract": "minus",
    **{f"motion_{name}": name for name in ("left", "right", "up", "down", "backspace", "delete")},
}
_X11_LEFT_TAB = 23
# A letter of another script arrives as the number of its key. It then stands for the US letter in that place.
_X11_ROWS = {10: "1234567890", 24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"}
_BY_PLACE = {
    **{first + offset: name for first, row in _X11_ROWS.items() for offset, name in enumerate(row)},
    **{34: "bracketleft", 35: "bracketright", 59: "comma", 60: "period"},
    _X11_LEFT_TAB: "tab",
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


def under_command(modifiers: int) -> bool:
    return bool(modifiers & pyglet.window.key.MOD_COMMAND)


def chord(symbol: int, modifiers: int) -> str:
    """Shift is left out where it may only be the way to type a sign, as with + on a US layout and . on a French one."""
    is_sign = ord(" ") < symbol < ord("a")
    return "+".join((*(name for name in modifier_names(modifiers) if name != "shift" or not is_sign), key_name(symbol)))
