"""The editor's tools and commands, declared once for the palette, the keys, the help and the manual."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from goo.level import model
from goo.markdown import table
from goo.screens.editor import making
from goo.screens.editor.bench import Bench, Tool
from goo.screens.editor.making import Stroke, as_body, as_ground
from goo.screens.editor.selecting import Selecting
from goo.ui.keys import Shortcut


@dataclass(frozen=True)
class Offer:
    shortcut: Shortcut
    hint: str
    make: Callable[[Bench], Tool]


def _offer(label: str, key: str, icon: str, hint: str, make: Callable[[Bench], Tool]) -> Offer:
    return Offer(Shortcut(label, (key,) if key else (), icon), hint, make)


def _stamp(make: Callable[[Stroke], Any], stays: bool = False) -> Callable[[Bench], Tool]:
    return partial(making.Stamping, make=make, stays=stays)


_OUTLINE = "Click each corner and then the first one again, or draw it freehand."
_CORNER_TO_CORNER = "Drag from corner to corner."
_FROM_CENTRE = "Drag from the centre to the rim."

SELECT = _offer(
    "Select", "v", "pointer", "Click or drag round things to select them. Drag them, or their handles.", Selecting
)
GOO = _offer("Goo", "g", "balls", "Click for one ball, or drag for a heap.", _stamp(making.goo, stays=True))
STRAND = _offer("Strand", "s", "strand", "Drag from ball to ball. Where there is no ball, one is made.", making.Joining)
DECORATION = _offer(
    "Decoration", "d", "tree", "Click to plant one, or drag for its size.", _stamp(making.decoration, True)
)

TOOLS: dict[str, tuple[Offer, ...]] = {
    "": (SELECT, _offer("Bounds", "", "bounds", "Drag round all that the player should see.", making.Framing)),
    "Terrain": (
        _offer("Ground outline", "p", "ground", _OUTLINE, partial(making.Outlining, make=as_ground)),
        _offer("Ground box", "b", "slab", _CORNER_TO_CORNER, _stamp(lambda s: model.Ground(s.box(3, 1)))),
        _offer(
            "Ground disc",
            "c",
            "boulder",
            _FROM_CENTRE,
            _stamp(lambda s: model.Ground(model.Circle(s.start, s.radius(1)))),
        ),
        _offer("Tiles", "t", "tiles", "Drag to paint tiles. Start on a tile to rub them out.", making.Painting),
    ),
    "Goo": (GOO, STRAND),
    "Goals": (
        _offer("Pipe", "i", "pipe", "Click where its mouth is, or drag the way it runs.", _stamp(making.pipe)),
        _offer(
            "Height goal", "", "height", "Click at the height to reach.", _stamp(lambda s: model.HeightGoal(s.end[1]))
        ),
        _offer("Body goal", "", "flag", "Drag from a body to the place where it must be brought.", making.Targeting),
    ),
    "Bodies": (
        _offer("Body outline", "shift+p", "polygon", _OUTLINE, partial(making.Outlining, make=as_body)),
        _offer("Crate", "shift+b", "crate", _CORNER_TO_CORNER, _stamp(lambda s: as_body(s.bench, s.box(1, 1)))),
        _offer(
            "Wheel",
            "shift+c",
            "wheel",
            _FROM_CENTRE,
            _stamp(lambda s: as_body(s.bench, model.Circle(s.start, s.radius(0.5)))),
        ),
        _offer("Hinge", "j", "hinge", "Click on a body. Where two overlap, they are hinged together.", making.Hinging),
    ),
    "World": (
        _offer("Spikes", "", "spikes", "Drag along the ground.", _stamp(making.spikes)),
        _offer("Saw", "", "saw", _FROM_CENTRE, _stamp(lambda s: model.Saw(s.start, s.radius(model.Saw.radius)))),
        _offer("Fire", "", "flame", _FROM_CENTRE, _stamp(lambda s: model.Fire(s.start, s.radius(model.Fire.radius)))),
        _offer("Wind", "", "gust", "Drag across where it blows, the way it blows.", _stamp(making.wind)),
        _offer("Water", "", "waves", _CORNER_TO_CORNER, _stamp(lambda s: model.Water(s.area(3, 1.5)))),
        _offer(
            "Sign",
            "",
            "signpost",
            "Click where it stands.",
            _stamp(lambda s: model.Sign(s.bench.resting(s.last), "Hello!")),
        ),
        DECORATION,
    ),
}

LEAVE = Shortcut("Leave the editor", (), "home")
NEW = Shortcut("New level", ("ctrl+n",), "file")
OPEN = Shortcut("Open", ("ctrl+o",), "folder")
SAVE = Shortcut("Save", ("ctrl+s",), "save")
SAVE_AS = Shortcut("Save as", ("ctrl+shift+s",), "save-as")
PLAY = Shortcut("Play, and come back", ("f5",), "play", "start")
SNAP = Shortcut("Snap to the grid", ("x",), "grid")
SELECT_ALL = Shortcut("Select all", ("ctrl+a",), "select-all")
CUT = Shortcut("Cut", ("ctrl+x",), "cut")
COPY = Shortcut("Copy", ("ctrl+c",), "copy")
PASTE = Shortcut("Paste", ("ctrl+v",), "paste")
DUPLICATE = Shortcut("Duplicate", ("ctrl+d",), "duplicate")
PICTURE = Shortcut("Choose a picture", (), "picture")
TURN_LEFT = Shortcut("Turn left", ("r",), "turn-left", repeats=True)
TURN_RIGHT = Shortcut("Turn right", ("shift+r",), "turn-right", repeats=True)
MIRROR = Shortcut("Mirror", ("m",), "mirror")
DELETE = Shortcut("Delete", ("delete", "backspace"), "trash")

COMMANDS = (
    *(PLAY, SAVE, SAVE_AS, OPEN, NEW, SNAP, SELECT_ALL),
    *(CUT, COPY, PASTE, DUPLICATE, TURN_LEFT, TURN_RIGHT, MIRROR, DELETE),
)
GESTURES = (
    ("Look around, and zoom", "Drag with the right or middle button; turn the wheel"),
    ("Add to the selection", "Shift and click"),
    ("Nudge the selection", "Arrow keys; with Shift, by 1 cm"),
    ("Ignore the grid and the ground", "Hold Ctrl"),
    ("Add a corner", "Drag the small handle in the middle of an edge"),
    ("Remove a corner or a hinge", "Right-click it"),
    ("Give a body a picture", "Select it, and drop a PNG file on the window"),
    ("Keep a tool after using it", "Hold Shift"),
    ("Give up, or go back to selecting", "Esc"),
)


def _keys(shortcut: Shortcut) -> str:
    return " ".join(f"<kbd>{name}</kbd>" for name in shortcut.key_names)


def tools_table() -> str:
    offers = [offer for group in TOOLS.values() for offer in group]
    return table(("Tool", "Key", "Use"), [(each.shortcut.label, _keys(each.shortcut), each.hint) for each in offers])


def commands_table() -> str:
    return table(("What", "How"), [*((command.label, _keys(command)) for command in COMMANDS), *GESTURES])
