"""The steps of a solution. Each is played exactly as the console would play its lines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Self

from goo.game.actions import Set
from goo.game.game import Game
from goo.game.pilot import Pilot, Steps
from goo.numerals import format_number
from goo.physics.table import NONE
from goo.variables import TICKS_PER_SECOND, Value, format_value

STEADYING = 0.2  # seconds for which a hand rests, so that it drops a ball and does not throw it
LAST_WAIT = 60  # seconds: generous, since it ends at the win


@dataclass(frozen=True)
class Place:
    """Attach a ball at an offset from a node, wherever that has swayed to."""

    offset: complex  # in whole centimetres, so that its line says exactly this
    kind: str
    origin: str  # the node's id
    name: str | None  # the new node's id; None if the ball becomes a strand
    pluck: str | None = None  # the id of the node to reuse, or else the nearest free ball serves
    pause: float = 0.0
    # For showing it, in the state for which it was proposed:
    at: complex = 0j
    nodes: tuple[int, ...] = ()  # the rows of the balls that it joins; the first is the origin
    plucked: int = NONE  # the row of `pluck`
    inward: complex = 0j  # from `at` to the middle of the nodes

    def tightened(self) -> Self:
        """A little nearer to its nodes, for when they have swayed out of reach."""
        shift = 0.15 * self.inward
        return replace(self, offset=rounded(self.offset + shift), at=self.at + shift)

    def play(self, game: Game) -> Steps:
        pilot = Pilot(game)
        if self.pluck:
            yield from pilot.pluck(self.pluck)
        yield from pilot.place(self.offset.real, self.offset.imag, self.kind, self.origin, self.name)
        yield from _idle(self.pause)

    def line(self) -> str:
        place = f"place {self.offset.real:.2f} {self.offset.imag:.2f} {self.kind} from {self.origin}"
        commands = [f"pluck {self.pluck}"] if self.pluck else []
        commands += [f"{place} as {self.name}" if self.name else place]
        return "; ".join(commands + ([Wait(self.pause).line()] if self.pause else []))


@dataclass(frozen=True)
class Ferry:
    """Carry a stranded ball to the structure, and drop it there to climb on."""

    ball: str  # its id
    way: tuple[complex, ...]  # in whole centimetres

    def play(self, game: Game) -> Steps:
        pilot = Pilot(game)
        yield from pilot.pluck(self.ball)
        for corner in self.way:
            yield from pilot.move(corner.real, corner.imag)
        yield from _idle(STEADYING)
        yield from pilot.release()

    def line(self) -> str:
        moves = (f"move {corner.real:.2f} {corner.imag:.2f}" for corner in self.way)
        return "; ".join([f"pluck {self.ball}", *moves, Wait(STEADYING).line(), "release"])


@dataclass(frozen=True)
class Wait:
    seconds: float

    def play(self, game: Game) -> Steps:
        return _idle(self.seconds)

    def line(self) -> str:
        return f"wait {format_number(self.seconds)}"


@dataclass(frozen=True)
class Tune:
    """Turn a variable that the level invites through some values, as one drags a slider."""

    variable: str
    values: tuple[Value, ...]
    pause: float  # after each

    def play(self, game: Game) -> Steps:
        for value in self.values:
            game.act([Set(self.variable, value)])
            yield from _idle(self.pause)

    def line(self) -> str:
        return "; ".join(f"{self.variable} {format_value(value)}; {Wait(self.pause).line()}" for value in self.values)


Step = Place | Ferry | Wait | Tune


def rounded(vector: complex) -> complex:
    return complex(round(float(vector.real), 2), round(float(vector.imag), 2))


def _idle(seconds: float) -> Steps:
    return ([] for _ in range(round(seconds * TICKS_PER_SECOND)))


def script_of(steps: Sequence[Step], afterward: float = 0.0) -> str:
    """A solution that takes some winning steps, and goes on collecting for so many seconds after the win."""
    merged = list(_merge_waits(steps))
    spare = 0.0
    if merged and isinstance(last := merged[-1], Wait):
        merged, spare = merged[:-1], last.seconds
    lines = [*(step.line() for step in merged), f"wait until won {round(spare) + LAST_WAIT}"]
    return "\n".join([*lines, *([Wait(afterward).line()] if afterward else [])]) + "\n"


def _merge_waits(steps: Sequence[Step]) -> Iterator[Step]:
    for _, group in groupby(steps, type):
        alike = list(group)
        waits = [step.seconds for step in alike if isinstance(step, Wait)]
        yield from [Wait(round(sum(waits), 1))] if waits else alike
