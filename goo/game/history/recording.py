"""The record of a play: segments of at most a second, each a stored state and the actions that followed it."""

import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from goo.game.actions import Action
from goo.game.history.packed_actions import Step, pack_steps, unpack_steps
from goo.level.model import Level
from goo.variables import TICKS_PER_SECOND, Value, Variables

SEGMENT_TICKS = TICKS_PER_SECOND
NO_STEPS = pack_steps(())


class Moment(NamedTuple):
    """A point in a play. Many actions can be taken in one tick, above all while the game is paused."""

    tick: int
    acted: int = 0  # how many actions have been taken in this tick

    def after(self, action: Action | None) -> "Moment":
        """The next moment: after an action, or with None after time has advanced."""
        return Moment(self.tick + 1) if action is None else Moment(self.tick, self.acted + 1)


class MarkKind(StrEnum):
    MOVE = "move"
    BREAK = "break"
    TUNE = "tune"
    WIN = "win"


class Mark(NamedTuple):
    """Something to show on a timeline."""

    kind: MarkKind
    at: Moment  # just before it happened
    began: Moment  # for a move, just before the ball was picked up

    @property
    def tick(self) -> int:
        return self.at.tick


@dataclass(frozen=True, slots=True)
class Segment:
    """It lasts until the next one starts."""

    start: Moment
    variables: Variables
    state: bytes | None  # packed; None where it was given up to save memory
    steps: bytes = NO_STEPS
    marks: tuple[Mark, ...] = ()

    @property
    def size(self) -> int:
        """Roughly the bytes of memory that it takes."""
        return len(self.state or b"") + len(self.steps) + 250 * len(self.marks) + 300

    def timed_steps(self) -> Iterator[tuple[Moment, Action]]:
        """Each action, with the moment just before it."""
        now = self.start
        for tick, action in unpack_steps(self.steps):
            now = now if tick == now.tick else Moment(tick)
            yield now, action
            now = now.after(action)

    def until(self, end: Moment) -> "Segment":
        steps = [Step(moment.tick, action) for moment, action in self.timed_steps() if moment < end]
        return replace(self, steps=pack_steps(steps), marks=tuple(mark for mark in self.marks if mark.at < end))


@dataclass(frozen=True)
class Replay:
    """A whole play. The first segment has a state, and the last has the final state and no steps."""

    level: Level
    seed: int
    segments: tuple[Segment, ...]
    hash: str  # of the final state, as the release that recorded it computed it
    overrides: dict[str, Value] = field(default_factory=dict)
    console: dict[str, Value] = field(default_factory=dict)
    assisted: bool = False
    trouble: str | None = None  # if it ended in a blow-up
    fatal: tuple[Action, ...] | None = None  # after a crash: the actions that reproduce it in one more tick

    @property
    def last_tick(self) -> int:
        return self.segments[-1].start.tick

    @property
    def marks(self) -> list[Mark]:
        return [mark for segment in self.segments for mark in segment.marks]


def moment_at(tick: int, end: Moment) -> Moment:
    """The moment that a tick stands for in a record: its start, but for the last tick the record's very end."""
    return end if tick >= end.tick else Moment(max(int(tick), 0))


def segment_at(segments: Sequence[Segment], moment: Moment) -> int:
    """The index of the last segment that starts no later."""
    return bisect.bisect_right(segments, moment, key=lambda segment: segment.start) - 1


def actions_between(segments: Sequence[Segment], start: Moment, end: Moment) -> Iterator[Action | None]:
    """The actions from one moment to a later one, and None wherever time advances by a tick."""
    tick = start.tick
    for index in range(segment_at(segments, start), segment_at(segments, end) + 1):
        for moment, action in segments[index].timed_steps():
            if start <= moment < end:
                yield from [None] * (moment.tick - tick)
                tick = moment.tick
                yield action
    yield from [None] * (end.tick - tick)
