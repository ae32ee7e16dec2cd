"""What must hold of a replay before the game, the renderer or the timeline may trust it."""

import itertools

import numpy as np

from goo.errors import GooError, quote
from goo.game.game import Game
from goo.game.history.packed_state import plain_values
from goo.game.history.plain import Damaged
from goo.game.history.recording import SEGMENT_TICKS, Moment, Replay, Segment
from goo.game.history.seeker import Seeker
from goo.game.invariants import broken_invariant
from goo.game.state import State

LARGEST_NUMBER = 1e30  # far beyond any real value, and small enough for the renderer's 32-bit floats
# Unpacked bytes allowed for each byte of the file. Real play needs under 100; a file made to waste time needs more.
_MOST_GROWTH = 2000
_FREE_BYTES = 256 << 20
_ACTION_BYTES = 2000  # what unpacking one action is counted as


def check_replay(replay: Replay, every_state: bool = True) -> None:
    """Raise Damaged unless all is sound. Without `every_state`, only the first and last states are unpacked."""
    segments = replay.segments
    if not segments or segments[0].start != Moment(0) or segments[0].state is None or segments[-1].state is None:
        raise Damaged("its first or last state is missing")
    try:
        game = Game(replay.level, replay.overrides, replay.seed)
    except GooError as error:
        raise Damaged(f"the level in it cannot be played ({str(error).rstrip('.')})") from None
    seeker, allowance = Seeker(game, segments), _FREE_BYTES
    for segment, following in itertools.zip_longest(segments, segments[1:]):
        end = following.start if following else segment.start
        if following and not (segment.start < end and end.tick - segment.start.tick <= SEGMENT_TICKS):
            raise Damaged("its segments are out of order")
        if not all(Moment(0) <= mark.began <= mark.at and segment.start <= mark.at < end for mark in segment.marks):
            raise Damaged("a mark is out of place")
        if every_state or segment is segments[0] or following is None:
            allowance += _MOST_GROWTH * segment.size - _ACTION_BYTES * _check_steps(segment, end)
            if segment.state is not None:
                allowance -= _check_state(seeker.unpack(segment.state), segment)
            if allowance < 0:
                raise Damaged("it unpacks to far more than any real play")


def _check_steps(segment: Segment, end: Moment) -> int:
    count, now = 0, segment.start
    for moment, action in segment.timed_steps():
        if not now <= moment < end:
            raise Damaged("its actions are out of order")
        count, now = count + 1, moment.after(action)
    if end.acted and end != now:
        raise Damaged("some of its actions are missing")
    return count


def _check_state(state: State, segment: Segment) -> int:
    """Returns the bytes that the state takes."""
    tables = state.tables()
    if state.tick != segment.start.tick:
        raise Damaged("a state is out of place")
    columns = {(table, name): values for table in tables for name, values in tables[table].columns().items()}
    numbers = columns | {("state", name): np.array([value]) for name, value in plain_values(state).items()}
    for (table, name), values in numbers.items():
        if values.dtype.kind == "f" and not (np.abs(values) <= LARGEST_NUMBER).all():
            raise Damaged(f"{quote(f'{table}.{name}')} holds a number that is not finite, or is far too large")
    for (table, name), values in columns.items():
        if (least := tables[table].declared[name].least) is not None and (values < least).any():
            raise Damaged(f"{quote(f'{table}.{name}')} is too small")
    if fault := broken_invariant(state):
        raise Damaged(fault)
    return sum(values.nbytes for values in columns.values())
