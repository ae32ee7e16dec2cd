"""Puts a game at any moment of a recording.

Going to a moment means restoring the last known state before it and simulating the rest, which can take a second's
worth of ticks. That is too slow for every frame of a drag, so a scrub spends a few ticks a frame in `work_toward`,
which works out the states that lead up to the goal, and then calls `show_nearest`.

Those states are checkpoints, as in reverse-mode differentiation: every second tick just before the goal, every fourth
before those, and so on. Each fine one is a few ticks from a coarser one, so a rewind needs few states at a time, and
simulates each tick only two or three times.
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from goo.errors import GooError
from goo.game.game import Game
from goo.game.history.packed_state import pack_state, unpack_state
from goo.game.history.recording import SEGMENT_TICKS, Moment, Segment, actions_between, segment_at
from goo.game.state import State
from goo.physics.table import Table
from goo.variables import Variables

STRIDE, WIDEST_STRIDE = 2, 16  # ticks between checkpoints; powers of two
HORIZON = SEGMENT_TICKS + 2 * WIDEST_STRIDE  # ticks before the goal: a segment is worked out before it is needed
# A frame of a scrub simulates WORK / (the state's bytes * substeps) ticks, within these limits.
WORK, FEWEST_TICKS, MOST_TICKS = 24 << 20, 4, 40
# Checkpoints get room for ENOUGH_STATES states, within these limits in bytes.
ENOUGH_STATES, MEMORY, MOST_MEMORY = 32, 32 << 20, 192 << 20
FEWEST_STATES = 12  # a scene too big for these has its stored states only
_OVERHEAD = 2000  # bytes for a state's dictionary and arrays


class _Checkpoint(NamedTuple):
    """Play makes thirty a second, so it holds bare bytes, which are copied several times as fast as tables."""

    parts: dict[str, Any]  # the state's plain values, and each table's memory
    variables: Variables
    size: int


class Seeker:
    def __init__(self, game: Game, segments: Sequence[Segment]) -> None:
        """`game` must be at its start. Whoever changes `segments`, other than at the end, calls `forget_after`."""
        self.game = game
        self._segments = segments
        self._start = game.snapshot()
        self._kinds = [game.kinds[index].name for index in range(len(game.kinds))]
        self._checkpoints: dict[int, _Checkpoint] = {}  # by tick, before its actions
        self._goal = 0  # the tick of the last scrub
        self.size = 0

    def pack(self, state: State) -> bytes:
        return pack_state(state, self._kinds)

    def unpack(self, packed: bytes) -> State:
        return unpack_state(packed, self._kinds, self._start)

    def note_tick(self) -> None:
        """Call when play has advanced."""
        self._remember(self.game.state.tick)

    def forget_after(self, tick: int) -> None:
        for later in [known for known in self._checkpoints if known > tick]:
            self._forget(later)

    def go(self, goal: Moment, aim: int | None = None) -> Moment:
        """Put the game at a moment, with the variables of that time, and return the moment reached.

        That is an earlier one only for a recording from other physics, which can blow up or be refused on the way.
        It leaves checkpoints for the tick `aim`, if that is not the goal's.
        """
        now, aim = self.known_before(goal), goal.tick if aim is None else aim
        self._restore(now)
        depth = self._depth()
        for action in actions_between(self._segments, now, goal):
            if action is None:
                self.game.advance()
                if self.game.trouble:
                    break
                tick = now.tick + 1
                if tick == goal.tick or _is_checkpoint(tick, aim, depth):
                    self._remember(aim)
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
        """Work out the state at this tick, and then the checkpoints before it, where a rewind will come next."""
        pace, self._goal = abs(tick - self._goal), tick
        depth, budget = self._depth(), ticks_per_scrub(self.game)
        # What a quick rewind would pass between two frames is not worth working out.
        stride = STRIDE if pace > SEGMENT_TICKS else min(max(1 << pace.bit_length() >> 1, STRIDE), WIDEST_STRIDE)
        for wanted in range(tick - tick % stride, max(tick - HORIZON, 0), -stride) if depth else ():
            if wanted in self._checkpoints or not _is_checkpoint(wanted, tick, depth):
                continue
            known = self.known_before(Moment(wanted)).tick
            reached = min(wanted, (known + budget) // STRIDE * STRIDE)
            if reached > known:
                self.go(Moment(reached), tick)
                budget -= reached - known
            if reached < wanted:
                return

    def known_before(self, goal: Moment) -> Moment:
        index = segment_at(self._segments, goal)
        while self._segments[index].state is None:
            index -= 1
        stored = self._segments[index].start
        ticks = range(goal.tick - goal.tick % STRIDE, stored.tick, -STRIDE)
        return next((Moment(tick) for tick in ticks if tick in self._checkpoints), stored)

    def _known_after(self, goal: Moment) -> Moment:
        index = segment_at(self._segments, goal)
        while self._segments[index].start < goal or self._segments[index].state is None:
            index += 1
        stored = self._segments[index].start
        ticks = range(goal.tick + goal.tick % STRIDE, stored.tick, STRIDE)
        return next((Moment(tick) for tick in ticks if tick in self._checkpoints), stored)

    def _restore(self, known: Moment) -> None:
        segment = self._segments[segment_at(self._segments, known)]
        if segment.start == known and segment.state is not None:
            state, variables = self.unpack(segment.state), segment.variables
        else:
            parts, variables, _ = self._checkpoints[known.tick]
            state = self._assemble(parts)
        self.game.variables = variables  # first, since restoring marks the state as tuned if the variables are
        self.game.restore(state)

    def _assemble(self, parts: dict[str, Any]) -> State:
        state = self._start.copy()
        tables = state.tables()
        for name, table in tables.items():
            table.__setstate__(parts[name])
        vars(state).update(parts | tables)
        return state

    def _depth(self) -> int:
        """How many strides back from a goal there is room for checkpoints of each stride; zero for no room."""
        states = _memory_for(size := _size_of(self.game.state)) // size
        return states // 4 if states >= FEWEST_STATES else 0

    def _remember(self, aim: int) -> None:
        """Keep the game's state. To make room, give up those that a rewind from the tick `aim` would miss least."""
        state, tick = self.game.state, self.game.state.tick
        if tick % STRIDE or tick in self._checkpoints:
            return
        memory = _memory_for(size := _size_of(state))
        if memory < FEWEST_STATES * size:
            return
        if self.size + size > memory:
            ticks = np.array(list(self._checkpoints))
            strides = np.where(ticks > aim, 1, np.gcd(ticks, WIDEST_STRIDE))
            for needless in ticks[np.argsort(-np.abs(ticks - aim) / strides, kind="stable")].tolist():
                self._forget(needless)
                if self.size + size <= 0.95 * memory:  # a little more than it must, so that it seldom sorts
                    break
        parts = {name: part.memory.copy() if isinstance(part, Table) else part for name, part in vars(state).items()}
        self._checkpoints[tick] = _Checkpoint(parts, self.game.variables, size)
        self.size += size

    def _forget(self, tick: int) -> None:
        self.size -= self._checkpoints.pop(tick).size


def ticks_per_scrub(game: Game) -> int:
    """The most that one frame of a scrub simulates."""
    return min(max(WORK // (_size_of(game.state) * game.variables.substeps), FEWEST_TICKS), MOST_TICKS)


def _is_checkpoint(tick: int, aim: int, depth: int) -> bool:
    return aim - tick <= depth * math.gcd(tick, WIDEST_STRIDE)


def _size_of(state: State) -> int:
    """The bytes that a copy takes."""
    return sum([part.memory.nbytes for part in vars(state).values() if isinstance(part, Table)], _OVERHEAD)


def _memory_for(size: int) -> int:
    return min(max(ENOUGH_STATES * size, MEMORY), MOST_MEMORY)
