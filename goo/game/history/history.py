"""The growing record of one attempt at a level, the branches that undo cut off (for redo), and its memory budget."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from goo.game.actions import Action
from goo.game.game import Game
from goo.game.history.packed_actions import Step, pack_steps, unpack_steps
from goo.game.history.recording import SEGMENT_TICKS, Mark, MarkKind, Moment, Segment, segment_at
from goo.game.history.seeker import Seeker
from goo.game.state import State

MEMORY = 128 << 20  # for segments; the seeker has its own
MOST_STEPS = 1000  # in a segment: a pointer goes on moving while the game is paused


class _Future(NamedTuple):
    """What followed the first `kept` segments before a cut."""

    kept: int
    segments: list[Segment]


class History:
    """The last segment is open: its steps and marks are gathered in lists until `flush` packs them into it."""

    def __init__(self, game: Game, segments: tuple[Segment, ...] = ()) -> None:
        self.segments: list[Segment] = []
        self.seeker = Seeker(game, self.segments)
        self.marks: list[Mark] = []
        self.end = Moment(0)
        self._game = game
        self._futures: list[_Future] = []  # a stack, for redo
        self._steps: list[Step] = []
        self._size = 0  # never less than the segments' size, which takes too long to add up at each undo
        self._adopt(0, list(segments) or [Segment(Moment(0), game.variables, self.seeker.pack(game.state))])

    @property
    def size(self) -> int:
        """Roughly the bytes of memory that it takes."""
        return self._stored_size() + self.seeker.size

    @property
    def has_future(self) -> bool:
        return bool(self._futures)

    def last_move(self, before: Moment) -> Mark | None:
        return next((mark for mark in reversed(self.marks) if mark.kind is MarkKind.MOVE and mark.at < before), None)

    def note_action(self, action: Action) -> None:
        self._steps.append(Step(self.end.tick, action))
        self.end = self.end.after(action)
        if len(self._steps) >= MOST_STEPS:
            self._begin_segment(None)

    def note_tick(self) -> None:
        self.end = self.end.after(None)
        if self.end.tick % SEGMENT_TICKS == 0:
            self.store(self._game.state)
        else:
            self.seeker.note_tick()

    def mark(self, kind: MarkKind, began: Moment | None = None) -> None:
        """Mark the action or tick that is about to be noted. A move gives up the futures that could be redone."""
        self.marks.append(Mark(kind, self.end, began or self.end))
        if kind is MarkKind.MOVE:
            self._futures.clear()

    def store(self, state: State) -> None:
        """Store the state at the record's end, so that coming back to it takes no simulating."""
        if self.segments[-1].start < self.end or self.segments[-1].state is None:
            self._begin_segment(self.seeker.pack(state))

    def until(self, end: Moment) -> tuple[Segment, ...]:
        """The record up to the moment that the game is at, closed by the game's state."""
        self.flush()
        index = segment_at(self.segments, end)
        last = self.segments[index]
        cut_short = [last.until(end)] if last.start < end else []
        closing = Segment(end, self._game.variables, self.seeker.pack(self._game.state))
        return (*self.segments[:index], *cut_short, closing)

    def cut(self, end: Moment) -> None:
        """End the record earlier, keeping the rest for `restore_future`. The old end must have a stored state."""
        if end < self.end:
            index = segment_at(self.segments, end)
            self._futures.append(_Future(index, self.segments[index:]))
            self.drop_after(end)

    def drop_after(self, end: Moment) -> None:
        index = segment_at(self.segments, end)
        self.seeker.forget_after(end.tick)
        self._adopt(index, [self.segments[index].until(end)], end)

    def restore_future(self) -> None:
        """Take back the latest cut, giving up what has been recorded since."""
        future = self._futures.pop()
        self.seeker.forget_after(future.segments[0].start.tick)
        self._adopt(*future)

    def flush(self) -> None:
        marks = tuple(self.marks[self._closed_marks :])
        self.segments[-1] = replace(self.segments[-1], steps=pack_steps(self._steps), marks=marks)

    def _adopt(self, kept: int, segments: list[Segment], end: Moment | None = None) -> None:
        self.segments[kept:] = segments
        last = self.segments[-1]
        self.end = end or last.start
        self.marks = [mark for segment in self.segments for mark in segment.marks]
        self._closed_marks = len(self.marks) - len(last.marks)
        self._steps = list(unpack_steps(last.steps))
        self._size += sum(segment.size for segment in segments)

    def _begin_segment(self, state: bytes | None) -> None:
        if self.segments[-1].start == self.end:
            self.segments.pop()
        else:
            self.flush()
            self._size += len(self.segments[-1].steps)
        self.segments.append(Segment(self.end, self._game.variables, state))
        self._steps, self._closed_marks = [], len(self.marks)
        self._size += self.segments[-1].size
        if self._size > MEMORY:
            self._size = self._stored_size()
        if self._size > MEMORY:
            self._thin()

    def _branches(self) -> list[list[Segment]]:
        return [self.segments, *(future.segments for future in self._futures)]

    def _stored_size(self) -> int:
        return sum(segment.size for branch in self._branches() for segment in branch)

    def _thin(self) -> None:
        """Give up a tenth of the stored states. Every action stays, so every moment can still be reached."""
        pickups = {mark.began for branch in self._branches() for segment in branch for mark in segment.marks}
        for branch in self._branches():
            for index in _least_needed(branch, pickups):
                branch[index] = replace(branch[index], state=None)
        self._size = self._stored_size()


def _least_needed(branch: list[Segment], pickups: set[Moment]) -> list[int]:
    """States whose loss leaves the shortest gaps for their age. Those that undo returns to are the last to go."""
    stored = [index for index, segment in enumerate(branch) if segment.state is not None]
    ticks = np.array([branch[index].start.tick for index in stored])
    if len(stored) < 3:
        return []
    gap, age = ticks[2:] - ticks[:-2] + 1, ticks[-1] - ticks[1:-1] + 1
    wanted = np.array([branch[index].start in pickups for index in stored[1:-1]])
    chosen: set[int] = set()
    for place in np.argsort(gap / np.sqrt(age) * np.where(wanted, 100, 1), kind="stable").tolist():
        if len(chosen) <= len(stored) // 10 and not chosen & {place - 1, place + 1}:
            chosen.add(place)
    return [stored[place + 1] for place in chosen]
