"""Running time backward for as long as a key is held."""

from collections.abc import Sequence
from typing import Protocol

from goo.game.clock import LONGEST_FRAME
from goo.game.game import Game
from goo.game.history.recording import Mark
from goo.game.history.seeker import ticks_per_scrub
from goo.variables import TICKS_PER_SECOND

FIRST_SPEED = 1.5  # times real time: slow enough to stop just before a strand snaps
SECONDS_TO_DOUBLE = 1.5
TOP_SPEED = 60.0
LEAPING_SPEED = 20.0  # from here on, showing only the states stored once a second looks smooth
STEADY_SHARE = 0.7  # of the ticks that a frame may simulate: some must be simulated twice
SLACK = 4  # ticks by which the picture may lag


class Scrubbable(Protocol):
    """A session or a playback."""

    @property
    def game(self) -> Game: ...
    @property
    def marks(self) -> Sequence[Mark]: ...
    @property
    def last_tick(self) -> int: ...
    def scrub(self, tick: int, never_before: bool = False) -> None: ...


class Rewind:
    """Make one when the key goes down, and call `update` in place of ticking until it comes up."""

    def __init__(self, source: Scrubbable) -> None:
        self.speed = FIRST_SPEED
        self._source = source
        self._tick = float(source.game.state.tick)

    def update(self, dt: float) -> None:
        dt = min(dt, LONGEST_FRAME)
        step = self.speed * dt * TICKS_PER_SECOND
        if self.speed < LEAPING_SPEED:  # a heavy scene goes only as fast as its states can be worked out
            step = min(step, STEADY_SHARE * ticks_per_scrub(game := self._source.game))
            self._tick = max(self._tick, game.state.tick - SLACK)
        self._tick = max(self._tick - step, 0.0)
        self.speed = min(self.speed * 2 ** (dt / SECONDS_TO_DOUBLE), TOP_SPEED)
        self._source.scrub(int(self._tick), never_before=True)
