"""The laboratory's tools and commands, declared once for the palette, the keys and the manual."""

from typing import NamedTuple

from goo.markdown import table
from goo.screens.lab import dropping, tools
from goo.screens.lab.bench import Tool
from goo.ui import keys
from goo.ui.keys import Shortcut


class Offer(NamedTuple):
    shortcut: Shortcut
    make: type[Tool]
    hint: str


def _offer(label: str, key: str, icon: str, make: type[Tool], hint: str) -> Offer:
    return Offer(Shortcut(label, (key,), icon), make, hint)


TOOLS = (
    _offer("Hand", "1", "hand", tools.Hand, "Drag any ball or body. Let go on the move to throw it."),
    _offer("Goo", "2", "balls", tools.Goo, "Press for a new ball. Let go by a structure, and it attaches."),
    _offer("Particle", "3", "particle", tools.Particle, "Click for a bare node, which neither walks nor attaches."),
    _offer("Strand", "4", "strand", tools.Strand, "Drag from ball to ball. Where there is no ball, one is made."),
    _offer("Pin", "5", "pin", tools.Pin, "Click a ball to pin or free it, or the air for a pinned particle."),
    _offer("Cut", "6", "cut", tools.Cut, "Swipe across strands. Click a ball or a body to remove it."),
    _offer("Length", "7", "length", tools.Length, "Drag a strand up or right to lengthen it, down or left to shorten."),
    _offer("Marbles", "8", "look-glass", dropping.Marbles, "Click to drop one, or hold to pour."),
    _offer("Crate", "9", "crate", dropping.Crate, "Click to drop one, or drag from corner to corner."),
    _offer("Shape", "0", "polygon", dropping.Outline, "Draw it freehand, or click each corner and then the first."),
)
HAND = TOOLS[0]

SCENES = Shortcut("Scenes", ("l",), "lab")
SAVE = Shortcut("Save as a level", ("ctrl+s",), "save")
SPLIT = Shortcut("Side by side", ("b",), "split")
MATCH = Shortcut("Put the right side where the left is", ("m",), "match")
DIALS = Shortcut("Variables", ("d",), "sliders")
COMMANDS = (SCENES, DIALS, keys.PLOTS, SPLIT, MATCH, keys.KIND, keys.PAUSE, keys.STEP, SAVE, keys.EDIT)


def _keys(shortcut: Shortcut) -> str:
    return " ".join(f"<kbd>{name}</kbd>" for name in shortcut.key_names)


def tools_table() -> str:
    return table(("Tool", "Key", "Use"), [(each.shortcut.label, _keys(each.shortcut), each.hint) for each in TOOLS])


def commands_table() -> str:
    return table(("What", "Keys"), [(command.label, _keys(command)) for command in COMMANDS])
