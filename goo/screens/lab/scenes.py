"""The ready scenes in `levels/laboratory`, and the settings of the instruments when each opens."""

from dataclasses import dataclass

from goo.level.catalog import Entry, bundled
from goo.level.model import Level
from goo.level.reader import load_level
from goo.markdown import table

CHAPTER = "Laboratory"


@dataclass(frozen=True)
class Setup:
    watch: str | None = None  # as for `goo run --watch`; with something to watch, the plots open
    overlays: tuple[str, ...] = ()
    energies: tuple[str, ...] = ()  # those that are plotted, if not all
    split: bool = False
    stress: bool = False
    tool: str = "Hand"
    middle: tuple[float, float] | None = None  # the left and right of what each half of a split view shows


SETUPS = {
    "sandbox": Setup(tool="Goo", middle=(-6.6, 3.4)),
    "spring": Setup("bob", middle=(-5.8, 3.6)),
    "pendulum": Setup("bob", ("Trails", "Forces"), middle=(-3.5, 7.5)),
    "cantilever": Setup("t0,t1", stress=True),
    "cloth": Setup(tool="Cut"),
    "marbles": Setup("big", ("Trails",), tool="Marbles"),
    "crates": Setup(overlays=("Contacts",)),
    "euler-tower": Setup(split=True, middle=(-5, 3)),
    "ten-thousand": Setup(tool="Cut"),
    "resonance": Setup("tall15.x", energies=("kinetic", "spring"), middle=(-2.4, 6.6)),
}


def scenes() -> list[Entry]:
    return [entry for entry in bundled() if entry.chapter == CHAPTER]


def setup_for(level: Level) -> Setup:
    path = level.path.resolve() if level.path else None
    return next((SETUPS.get(entry.name, Setup()) for entry in scenes() if entry.file.resolve() == path), Setup())


def scenes_table() -> str:
    rows = [(entry.title, f"`{entry.name}`", load_level(entry.file).idea) for entry in scenes()]
    return table(("Scene", "Name", "What it shows"), rows)
