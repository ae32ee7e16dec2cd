"""Puts a game at any moment of a recording.

Going to a moment means restoring the last known state before it and simulating the rest, which can take a second's
worth of ticks. That is too slow for every frame of a drag, so a scrub spends a few ticks a frame in `work_toward`,
which works out the states round the goal, and then calls `show_nearest`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from goo.errors import GooError
from goo.game.game import Game
from goo.game.past.packed_state import pack_state, unpack_state
from goo.game.past.recording import SEGMENT_TICKS, Moment, Segment, course, segment_at
from goo.game.state import State
from goo.variables import Variables

STRIDE = 2  # ticks between remembered states
TICKS_A_SCRUB = 4
MEMORY = 32 << 20
_FEWEST_REMEMBERED = 80  # more than a scrub wants at once; a scene too big for that has its stored states only
_ARRAY_OVERHEAD = 170


class _Remembered(NamedTuple):
    state: State
    variables: Variables
    size: int


class Seeker:
    def __init__(self, game: Game, segments: Sequence[Segment]) -> None:
        """`game` must be at its start. Whoever changes `segments`, other than at the end, calls `forget_after`."""
        self.game = game
        self._segments = segments
        self._start = game.snapshot()
        self._kinds = [game.kinds[index].name for index in range(len(game.kinds))]
        self._remembered: dict[int, _Remembered] = {}  # by tick, before its actions, the oldest entry first
        self.size = 0

    def pack(self, state: State) -> bytes:
        return pack_state(state, self._kinds)

    def unpack(self, packed: bytes) -> State:
        return unpack_state(packed, self._kinds, self._start)

    def remember(self) -> None:
        """Call when time has advanced."""
        state = self.game.state
        if state.tick % STRIDE or state.tick in self._remembered or (size := _room_for(state)) is None:
            return
        self._remembered[state.tick] = _Remembered(self.game.snapshot(), self.game.variables, size)
        self.size += size
        while self.size > MEMORY:
            self._forget(next(iter(self._remembered)))

    def forget_after(self, tick: int) -> None:
        for later in [known for known in self._remembered if known > tick]:
            self._forget(later)

    def go(self, goal: Moment) -> Moment:
        """Put the game at a moment, with the variables of that time, and return the moment reached.

        That is an earlier one only for a recording from other physics, which can blow up or be refused on the way.
        """
        now = self.known_before(goal)
        self._restore(now)
        for action in course(self._segments, now, goal):
            if action is None:
                self.game.advance()
                if self.game.trouble:
                    break
                self.remember()
            else:
                try:
                    self.game.act([action])
                except GooError:
                    break
            now = now.after(action)
        return now

    def show_nearest(self, goal: Moment, never_before: bool = False) -> Moment:
        """Put the game at the known moment nearest to a goal, without simulating."""
        before, after = self.known_before(goal), self._known_after(goal)
        nearest = after if never_before or after.tick - goal.tick < goal.tick - before.tick else before
        self._restore(nearest)
        return nearest

    def work_toward(self, tick: int) -> None:
        """Work out the state at this tick, and then those of the second before it, where a rewind will come next."""
        if _room_for(self.game.state) is None:
            return
        for wanted in range(tick - tick % STRIDE, max(tick - SEGMENT_TICKS, 0), -STRIDE):
            known = self.known_before(Moment(wanted)).tick
            if known < wanted:
                self.go(Moment(min(known - known % STRIDE + TICKS_A_SCRUB, wanted)))
                return

    def known_before(self, goal: Moment) -> Moment:
        index = segment_at(self._segments, goal)
        while self._segments[index].state is None:
            index -= 1
        stored = self._segments[index].start
        ticks = range(goal.tick - goal.tick % STRIDE, stored.tick, -STRIDE)
        return next((Moment(tick) for tick in ticks if tick in self._remembered), stored)

    def _known_after(self, goal: Moment) -> Moment:
        index = segment_at(self._segments, goal)
        while self._segments[index].start < goal or self._segments[index].state is None:
            index += 1
        stored = self._segments[index].start
        ticks = range(goal.tick + goal.tick % STRIDE, stored.tick, STRIDE)
        return next((Moment(tick) for tick in ticks if tick in self._remembered), stored)

    def _restore(self, known: Moment) -> None:
        segment = self._segments[segment_at(self._segments, known)]
        if segment.start == known and segment.state is not None:
            state, variables = self.unpack(segment.state), segment.variables
        else:
            state, variables, _ = self._remembered[known.tick]
        self.game.variables = variables  # first, since restoring marks the state as tuned if the variables are
        self.game.restore(state)

    def _forget(self, tick: int) -> None:
        self.size -= self._remembered.pop(tick).size


def _room_for(state: State) -> int | None:
    """The bytes that a copy takes, or None if that is too many."""
    columns = [values for table in state.tables().values() for values in table.columns().values()]
    size = sum(values.nbytes for values in columns) + _ARRAY_OVERHEAD * len(columns)
    return size if size * _FEWEST_REMEMBERED <= MEMORY else None
