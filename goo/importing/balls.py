"""Balls and strands. Theirs pass through each other and may start in the ground, so ours are given room."""

import heapq
import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from goo.importing.kinds import Type, Types
from goo.importing.markup import Tag
from goo.importing.notes import Notes
from goo.importing.shapes import Shapes
from goo.importing.solids import Solids
from goo.importing.values import Keys, fresh_id, holds, pair

MOST_BALLS, MOST_STRANDS = 3000, 9000
SPACING = 2.05  # radii between the balls of a heap
NODE_SHIFT, LOOSE_SHIFT = 0.45, 1.5  # metres by which each may be moved out of what is solid
SHORTEST_STRAND = 0.02
DROP = 0.1  # loose goo falls about twice this before it takes hold of a strand
DETOUR = 6.0  # metres that a ball of a heap goes out of its way, to be where something will catch it
_NEIGHBOURS = ((1, 0), (-1, 0), (0, 1), (-1, 1), (0, -1), (1, -1))  # on a hexagonal lattice


@dataclass(eq=False)
class Ball:
    type: Type
    at: complex
    asleep: bool
    id: str | None = None  # a node has one
    pinned: bool = False
    body: str | None = None

    @property
    def is_free(self) -> bool:
        return not (self.pinned or self.body)


class Goo:
    def __init__(self, level: Tag, types: Types, notes: Notes) -> None:
        self._notes = notes
        tags = level.children("ballinstance")
        if len(tags) > MOST_BALLS or len(level.children("strand")) > MOST_STRANDS:
            notes.add(f"Goo past the first {MOST_BALLS:,} balls and {MOST_STRANDS:,} strands is left out")
        self.balls = [
            Ball(types.get(tag.text("type")), tag.place(), not tag.flag("discovered", True))
            for tag in tags[:MOST_BALLS]
        ]
        by_id: dict[str, list[Ball]] = {}
        for tag, ball in zip(tags, self.balls, strict=False):
            by_id.setdefault(tag.word("id"), []).append(ball)
        self.strands: dict[frozenset[Ball], tuple[Ball, Ball]] = {}
        self._ids: set[str] = set()
        for tag in level.children("strand")[:MOST_STRANDS]:
            self._join(tag, by_id)

    @property
    def counts(self) -> Counter[Type]:
        return Counter(ball.type for ball in self.balls)

    def _join(self, tag: Tag, by_id: dict[str, list[Ball]]) -> None:
        """Of several balls with one id, it takes those nearest each other."""
        names = tag.word("gb1"), tag.word("gb2")
        pairs = itertools.product(*(by_id.get(name, [])[:16] if name else [] for name in names))
        apart = [(first, second) for first, second in pairs if abs(first.at - second.at) >= SHORTEST_STRAND]
        if not apart or names[0] == names[1]:
            self._notes.add("Strands that do not join two balls are left out", " to ".join(names))
            return
        first, second = min(apart, key=lambda ends: abs(ends[0].at - ends[1].at))
        for name, ball in zip(names, (first, second), strict=True):
            if not ball.id:
                ball.id = fresh_id(f"n{name}" if name[0].isdigit() else name, self._ids)
                self._ids.add(ball.id)
        # A strand is of its second end's kind.
        self.strands.setdefault(frozenset((first, second)), (first, second) if second.type.builds else (second, first))

    def place(self, solids: Solids, clouds: Sequence[Keys]) -> None:
        for ball in self.balls:
            self._fix_or_free(ball, solids)
        room = _Room(solids.all, [(first.at, second.at) for first, second in self.strands.values()], clouds)
        # The largest first, since they are the hardest to fit.
        for ball in sorted(self.balls, key=lambda ball: (ball.is_free and not ball.id, -ball.type.radius)):
            if (
                ball.is_free
                and not ball.id
                and ball.type["shape"] != "box"
                and room.is_taken(ball.at, ball.type.radius)
            ):
                ball.at = room.beside(ball)
            room.take(ball.at, ball.type.radius)
        if any(ball.asleep and ball.id for ball in self.balls):
            self._notes.add("Structures that were asleep are awake")

    def _fix_or_free(self, ball: Ball, solids: Solids) -> None:
        radius = ball.type.radius
        if ball.type.anchor:
            body = solids.body_at(ball.at, 1.5 * radius) if solids.all.gap(ball.at) < 1.5 * radius else None
            ball.body = body.id if body else None
            ball.pinned = not body and (not ball.type["sticky"] or bool(solids.ground.gap(ball.at) < 1.5 * radius))
        elif (
            clear := solids.all.clear_place(ball.at, radius, radius + (NODE_SHIFT if ball.id else LOOSE_SHIFT))
        ) is not None:
            ball.at = clear
        elif ball.id:
            self._notes.add("Nodes that lie deep in something solid are fixed to it")
            ball.body = body.id if (body := solids.body_at(ball.at, 0)) else None
            ball.pinned = not body

    def sections(self) -> Keys:
        balls = [
            {
                "id": ball.id,
                "at": pair(ball.at),
                "kind": ball.type.name,
                "asleep": ball.asleep and not ball.id,
                "pinned": ball.pinned,
                "body": ball.body,
            }
            for ball in sorted(self.balls, key=lambda ball: not ball.id)
        ]
        # Those of a structure that is awake come first, for the camera starts there.
        strands = sorted(self.strands.values(), key=lambda ends: ends[0].asleep)
        return {"balls": balls, "strands": [[first.id, second.id] for first, second in strands]}


class _Room:
    """Where there is room for a ball."""

    def __init__(self, solids: Shapes, strands: Sequence[tuple[complex, complex]], clouds: Sequence[Keys]) -> None:
        self._solids, self._clouds = solids, [cloud["area"] for cloud in clouds]
        self._strands = np.array(strands, complex).reshape(-1, 2)
        self._taken: dict[tuple[int, int], list[tuple[complex, float]]] = {}  # a spatial hash
        self._searches: dict[object, Iterator[complex]] = {}

    def take(self, at: complex, radius: float) -> None:
        for cell in _cells(at, radius):
            self._taken.setdefault(cell, []).append((at, radius))

    def is_taken(self, at: complex, radius: float) -> bool:
        others = (other for cell in _cells(at, radius) for other in self._taken.get(cell, ()))
        return any(abs(at - place) < 0.95 * (radius + size) for place, size in others)

    def beside(self, ball: Ball) -> complex:
        """The next free place of its heap, or its own if there is none."""
        heap = round(ball.at.real * 2), round(ball.at.imag * 2), ball.type.radius, ball.asleep
        if heap not in self._searches:
            self._searches[heap] = self._flood(ball.at, ball.type.radius, self._support(ball))
        return next((at for at in self._searches[heap] if not self.is_taken(at, ball.type.radius)), ball.at)

    def _support(self, ball: Ball) -> Callable[[complex], float]:
        """Tells, from 0 to 1, how surely another ball at some place would be held up as this one is."""
        if cloud := next((area for area in self._clouds if holds(area, ball.at - 0.1j) or holds(area, ball.at)), None):
            above = (*cloud[:3], math.inf)
            return lambda at: 1.0 if holds(cloud, at) else 0.7 * holds(above, at)
        near = self._strands[np.abs(self._strands.mean(axis=1) - ball.at) < 2]
        if len(near) and not ball.asleep:
            left, right, top = near.real.min(axis=1), near.real.max(axis=1), near.imag.mean(axis=1) + DROP
            return lambda at: bool(((left < at.real) & (at.real < right) & (top < at.imag)).any())
        drop = max(float(self._solids.gap(ball.at)), ball.type.radius) + ball.type.radius
        return lambda at: bool(self._solids.gap(complex(at.real, ball.at.imag)) < drop)

    def _flood(self, origin: complex, radius: float, support: Callable[[complex], float]) -> Iterator[complex]:
        """A best-first flood fill over a hexagonal lattice, so it never crosses a wall."""
        step = radius * SPACING
        queue, seen = [(0.0, 0, 0, origin)], {(0, 0)}
        while queue and len(seen) < 4 * MOST_BALLS:
            _, column, row, at = heapq.heappop(queue)
            yield at
            for cell in {(column + across, row + up) for across, up in _NEIGHBOURS} - seen:
                seen.add(cell)
                offset = step * complex(cell[0] + cell[1] / 2, cell[1] * math.sqrt(3) / 2)
                if self._solids.gap(origin + offset) > 0.9 * radius:
                    cost = abs(offset) + abs(offset.imag) / 2 + DETOUR * (1 - support(origin + offset))
                    heapq.heappush(queue, (cost, *cell, origin + offset))


def _cells(at: complex, radius: float) -> Iterator[tuple[int, int]]:
    columns, rows = (range(math.floor(x - radius), math.floor(x + radius) + 1) for x in (at.real, at.imag))
    return itertools.product(columns, rows)
