"""Every shortcut, declared once. Buttons, their tips, the help overlay and the manual all read this table.

A chord is a key's lower-case name after any of "ctrl+", "alt+" and "shift+", in that order. "ctrl" is also the Mac's
Command key, and "console" is the key left of 1, whatever the layout prints on it.
"""

from dataclasses import dataclass

from goo.markdown import table

_KEY_NAMES = {
    "console": "`",
    "escape": "Esc",
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "pageup": "Page Up",
    "pagedown": "Page Down",
    "period": ".",
    "comma": ",",
    "minus": "−",
    "plus": "+",
    "equal": "=",
    "bracketleft": "[",
    "bracketright": "]",
}
_PAD_NAMES = {
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "leftstick": "L3",
    "rightstick": "R3",
    "dpleft": "D-pad ←",
    "dpright": "D-pad →",
    "dpup": "D-pad ↑",
    "dpdown": "D-pad ↓",
}


def chord_name(chord: str) -> str:
    """
    >>> chord_name("ctrl+shift+z"), chord_name("pageup")
    ('Ctrl+Shift+Z', 'Page Up')
    """
    return "+".join(_KEY_NAMES.get(part, part.capitalize()) for part in chord.split("+"))


@dataclass(frozen=True)
class Shortcut:
    label: str
    chords: tuple[str, ...] = ()
    icon: str = ""
    pad: str = ""  # a gamepad's button, by pyglet's name for it
    held: bool = False  # it acts for as long as it is held down
    repeats: bool = False  # it acts again and again while held down

    @property
    def key_names(self) -> tuple[str, ...]:
        return tuple(map(chord_name, self.chords))

    @property
    def pad_name(self) -> str:
        return _PAD_NAMES.get(self.pad, self.pad.capitalize())

    @property
    def help(self) -> str:
        return f"{self.label} (hold)" if self.held else self.label


WHISTLE = Shortcut("Whistle", ("w",), "whistle", "x", held=True)
KIND = Shortcut("Choose a kind of goo", ("k", "tab"), "balls", "y")
UNDO = Shortcut("Undo", ("z", "ctrl+z"), "undo", "leftshoulder", repeats=True)
REDO = Shortcut("Redo", ("y", "ctrl+y", "ctrl+shift+z"), "redo", "rightshoulder", repeats=True)
RETRY = Shortcut("Retry", ("r",), "retry")
HINT = Shortcut("Hint", ("i",), "hint", "leftstick")
SHOW_ME = Shortcut("Show me", ("m",), "eye")
NEXT_LEVEL = Shortcut("Next level", ("n",), "skip")

PAUSE = Shortcut("Pause", ("space", "p"), "pause", "back")
STEP = Shortcut("Step one tick", ("period",), "step", repeats=True)
SLOW = Shortcut("Slow motion", ("s",), "slow", "dpdown")
FAST = Shortcut("Fast forward", ("f",), "fast", "dpright")
REWIND = Shortcut("Rewind", ("backspace",), "rewind", "dpleft", held=True)
TIMELINE = Shortcut("Timeline", ("t",), "timeline")

PAN_LEFT = Shortcut("Look left", ("left",), "left", held=True)
PAN_RIGHT = Shortcut("Look right", ("right",), "right", held=True)
PAN_UP = Shortcut("Look up", ("up",), "up", held=True)
PAN_DOWN = Shortcut("Look down", ("down",), "down", held=True)
ZOOM_IN = Shortcut("Zoom in", ("plus", "equal"), "zoom-in", "righttrigger", held=True)
ZOOM_OUT = Shortcut("Zoom out", ("minus",), "zoom-out", "lefttrigger", held=True)
FIT = Shortcut("Fit the level", ("home",), "fit", "rightstick")
STRESS = Shortcut("Stress view", ("v",), "stress", "dpup")
PLOTS = Shortcut("Plots and overlays", ("o",), "plot")
FULLSCREEN = Shortcut("Full screen", ("f11", "alt+enter"), "fullscreen")

MENU = Shortcut("Menu", ("escape",), "menu", "start")
HELP = Shortcut("Help", ("h", "f2"), "help")
CONSOLE = Shortcut("Console", ("console", "f1"), "console")
NUDGE_UP = Shortcut("Nudge the last variable up", ("bracketright", "ctrl+up"), "plus", repeats=True)
NUDGE_DOWN = Shortcut("Nudge the last variable down", ("bracketleft", "ctrl+down"), "minus", repeats=True)
EDIT = Shortcut("Edit level", ("e",), "edit")

PAN = Shortcut("Look around", ("left", "right", "up", "down"))
GROUPS: dict[str, tuple[Shortcut, ...]] = {
    "Building": (WHISTLE, KIND, UNDO, REDO, RETRY, HINT, SHOW_ME, NEXT_LEVEL),
    "Time": (PAUSE, STEP, SLOW, FAST, REWIND, TIMELINE),
    "View": (PAN, ZOOM_IN, ZOOM_OUT, FIT, STRESS, PLOTS, FULLSCREEN),
    "More": (MENU, HELP, CONSOLE, NUDGE_UP, NUDGE_DOWN, EDIT),
}

# What the pointer does: the action, then how with a mouse, and how with a gamepad.
GESTURES = (
    ("Carry goo", "Drag it", "Left stick, and hold A"),
    ("Look around", "Drag the scenery, or carry goo to the edge", "Right stick"),
    ("Zoom", "Wheel", "LT and RT"),
    ("Whistle", "Hold the right button", "Hold X"),
)

# Keys of the open console: the chords, and what they do.
CONSOLE_KEYS = (
    (("tab", "shift+tab"), "Complete a name or a value"),
    (("up", "down"), "Earlier and later commands"),
    (("ctrl+up", "ctrl+down"), "Nudge the variable that was set last"),
    (("pageup", "pagedown"), "Scroll; so does the wheel"),
    (("ctrl+left", "ctrl+right", "ctrl+backspace"), "Move or delete by words"),
    (("ctrl+v",), "Paste"),
    (("ctrl+u",), "Clear the line"),
    (("ctrl+l",), "Clear the scrollback"),
    (("ctrl+c",), "Stop a running script"),
    (("escape",), "Close"),
)


def _listed(chords: tuple[str, ...]) -> str:
    return " ".join(f"<kbd>{chord_name(chord).replace('`', '&#96;')}</kbd>" for chord in chords)


def shortcuts_table() -> str:
    rows = [(each.help, _listed(each.chords), each.pad_name) for group in GROUPS.values() for each in group]
    return table(("What", "Keys", "Gamepad"), rows)


def gestures_table() -> str:
    return table(("What", "Mouse", "Gamepad"), GESTURES)


def console_keys_table() -> str:
    return table(("Keys", "What"), [(_listed(chords), what) for chords, what in CONSOLE_KEYS])
