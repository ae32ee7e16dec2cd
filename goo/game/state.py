"""All that changes in a game: the engine's tables with the rules' own columns, and a few plain values."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self

import numpy as np

from goo.arrays import Bools, Floats, Ints
from goo.compiled import Array, Rows, kernel, routine
from goo.physics.table import NONE, POSITIVE, Code, Table, column
from goo.physics.world import Balls, Strands, World

KINDS = "kinds"  # what a column refers to if it numbers the level's kinds of goo, which are no table


class Mode(Code):
    LOOSE = 0  # in the air or on the ground
    ATTACHED = 1
    WALKING = 2  # crawling on a strand
    HELD = 3
    ASLEEP = 4
    GONE = 5  # collected, destroyed or turned into a strand


class GooBalls(Balls):
    kind: Ints = column(int, refers=KINDS)
    mode: Ints = column(int, Mode.LOOSE, refers=Mode)
    since: Ints = column(int)  # the tick on which it entered that mode
    behind: Ints = column(int, NONE, refers="balls")  # a walker crawls from this node...
    ahead: Ints = column(int, NONE, refers="balls")  # ...to this one...
    along: Floats = column(float)  # ...and has come this share of the way
    heading: Floats = column(float)  # on the ground: 1 to walk clockwise round it (to the right), -1 against, or 0
    gripping: Bools = column(bool)  # sticky goo that is pinned or anchored by its own grip
    burn: Floats = column(float)  # from 0 (unlit) to 1 (burnt down)

    @property
    def in_play(self) -> Bools:
        """`is_in_play`, for every ball."""
        return self.active | (self.mode == int(Mode.LOOSE)) | (self.mode == int(Mode.ASLEEP))


class GooStrands(Strands):
    kind: Ints = column(int, refers=KINDS)
    target: Floats = column(float, 1.0, least=POSITIVE)  # the rest length that it eases to, or pulses about
    born: Ints = column(int)  # tick
    load: Floats = column(float)  # its strain as a share of what snaps it: ±1; zero if nothing does
    burn: Floats = column(float, width=2)  # the share of its length that has burnt, from each end


class Hands(Table):
    """One row a player."""

    row_count = "fixed"
    present: Bools = column(bool)  # has pointed somewhere
    at: Floats = column(float, width=2)
    last_at: Floats = column(float, width=2)  # a tick ago
    velocity: Floats = column(float, width=2)  # smoothed
    moved: Ints = column(int)  # the tick on which it last did
    ball: Ints = column(int, NONE, refers="balls")  # held, or tugged
    hover: Ints = column(int, NONE, refers="balls")  # the ball that a grab would take
    kind: Ints = column(int, NONE, refers=KINDS)  # the kind that it looks for
    whistling: Bools = column(bool)
    body: Ints = column(int, NONE, refers="bodies")  # tugged...
    grip: Floats = column(float, width=2)  # ...by this point of its own frame


class Goals(Table):
    """One row for each of the level's goals."""

    row_count = "fixed"
    met: Bools = column(bool)
    collected: Ints = column(int)
    node: Ints = column(int, NONE, refers="balls")  # the node that an open pipe holds
    held: Ints = column(int)  # for how many ticks a height or a place has been held


class Pieces(Table):
    """One row for each piece of the level's terrain."""

    row_count = "fixed"
    standing: Bools = column(bool, True)


class FeatureTable(Table):
    """A table that a feature's system adds to the state. It is copied, hashed and stored like any other."""

    name: ClassVar[str]  # under which it is stored

    @classmethod
    def of(cls, state: World) -> Self:
        return getattr(state, cls.name)


@dataclass(eq=False)
class State(World):
    """Besides tables it holds only immutable values that JSON can carry, so a shallow copy of those is enough."""

    balls: GooBalls = field(default_factory=GooBalls)
    strands: GooStrands = field(default_factory=GooStrands)
    hands: Hands = field(default_factory=Hands)
    goals: Goals = field(default_factory=Goals)
    pieces: Pieces = field(default_factory=Pieces)
    names: Mapping[str, int] = field(default_factory=dict)  # ball ids; replaced whole, never changed in place
    tick: int = 0
    moves: int = 0
    won_tick: int = NONE
    won_moves: int = NONE
    lost: bool = False
    tuned: bool = False
    # The first strand to snap under load since the last move, which is usually the cause of a collapse.
    first_break_tick: int = NONE
    first_break_x: float = 0.0
    first_break_y: float = 0.0
    # Pinned balls stand shake_amplitude·sin(2π·shake_phase) to the right of where they belong.
    shake_amplitude: float = 0.0
    shake_phase: float = 0.0

    def set_mode(self, rows: Ints | int, mode: Mode) -> None:
        _set_modes(self.balls.rows, np.arange(len(self.balls))[np.ravel(rows)], mode, self.tick)

    def digest(self) -> str:
        """A hash of the tick and of every table: equal hashes mean equal futures under equal input."""
        digest = hashlib.blake2b(
            f"{self.tick} {self.moves} {self.shake_amplitude} {self.shake_phase}".encode(), digest_size=8
        )
        for table in self.tables().values():
            for values in table.columns().values():
                digest.update(values.tobytes())
        return digest.hexdigest()


@routine
def set_mode(ball: Any, mode: int, tick: int) -> None:
    """Change what a ball is doing, and with that how the engine treats it."""
    ball.mode, ball.since, ball.behind, ball.ahead = mode, tick, NONE, NONE
    ball.collides = mode == Mode.LOOSE or mode == Mode.ASLEEP
    ball.active = ball.collides or mode == Mode.ATTACHED
    ball.heading, ball.normal, ball.impact = 0.0, 0j, 0.0


@routine
def is_fixed(ball: Any) -> bool:
    return ball.pinned or ball.anchor != NONE


@routine
def is_in_play(ball: Any) -> bool:
    """Whether the engine moves it, or moves something that stands in for it."""
    return ball.active or ball.mode == Mode.LOOSE or ball.mode == Mode.ASLEEP


@routine
def is_free(ball: Any) -> bool:
    """Whether nothing holds it: no hand, strand or pin."""
    return (ball.mode == Mode.LOOSE or ball.mode == Mode.ASLEEP) and not is_fixed(ball)


@kernel
def _set_modes(balls: Rows[GooBalls], rows: Array[int], mode: int, tick: int) -> None:
    for row in rows:
        set_mode(balls[row], mode, tick)
