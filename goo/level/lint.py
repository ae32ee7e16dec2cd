"""What is allowed in a level, but looks like a slip. `goo check` and the editor warn of it.

It is worked out from the level alone: loading the engine would make `goo check` slow.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

import numpy as np

from goo import registry
from goo.arrays import Bools
from goo.geometry import Point
from goo.level.catalog import kinds_of
from goo.level.census import kinds_used, stored_goo, with_contents
from goo.level.checks import Fault
from goo.level.keys import Flaw
from goo.level.model import Goal, Level
from goo.level.shapes import outlines
from goo.level.solids import Ground
from goo.level.winding import inside

# A point is buried if these are all in rock: one that is on the surface, give or take a centimetre, is not.
_PROBES = np.array([(0.01, 0.0), (-0.01, 0.0), (0.0, 0.01), (0.0, -0.01)])
_STRETCH = 1.1  # a factor on a strand's length, for the give in a structure that stands


def slips(level: Level, terrain: Sequence[Ground] | None = None) -> Iterator[Fault]:
    """Of a draft with faults, give the pieces of `terrain` that are sound."""
    terrain = level.terrain if terrain is None else terrain
    yield from _goal_slips(level, terrain)
    in_rock = buried([ball.at for ball in level.balls], terrain)
    for index, ball in enumerate(level.balls):
        if in_rock[index] and not ball.pinned:
            yield Fault("balls", index, "at", "This goo is inside the terrain.", "Move it out, or pin it.")
        elif _outside(level, ball.at) and not ball.pinned and ball.body is None:
            yield Fault("balls", index, "at", "This goo is outside the bounds.", "Move it in, or widen them.")


def buried(points: Sequence[Point], terrain: Sequence[Ground]) -> Bools:
    probes = np.array(points, dtype=float).reshape(-1, 1, 2) + _PROBES
    loops = [loop for piece in terrain if piece.solid != "false" for loop in outlines(piece.shape)] if points else []
    return np.asarray(inside(probes.reshape(-1, 2), loops).reshape(-1, len(_PROBES)).all(axis=1))


def _outside(level: Level, at: Point) -> bool:
    return level.bounds is not None and not (
        level.bounds[0] <= at[0] <= level.bounds[2] and level.bounds[1] <= at[1] <= level.bounds[3]
    )


class GoalLint:
    """A feature's `lint` module subclasses this, for its goal."""

    goal: ClassVar[type[Goal]]

    def __init__(self, level: Level, terrain: Sequence[Ground]) -> None:
        self.level, self.terrain, self.goo = level, terrain, GooSupply(level)

    def misplaced(self, goal: Any) -> Iterator[Flaw]:
        """What is wrong whether or not there is a structure."""
        return iter(())

    def out_of_reach(self, goal: Any) -> Iterator[Flaw]:
        """It is asked once for each of its goals, in their order."""
        return iter(())


def _goal_slips(level: Level, terrain: Sequence[Ground]) -> Iterator[Fault]:
    """The first of each goal's."""
    lints = {lint.goal: lint(level, terrain) for lint in registry.subclasses("lint", GoalLint) if level.all(lint.goal)}
    for index, goal in enumerate(level.goals):
        lint = lints[type(goal)]
        found = [*lint.misplaced(goal)]
        if goal.needs_structure and not level.strands:
            found.append(Flaw("", "Goo attaches only to a structure.", "Add a few strands to start from."))
        for flaw in [*found, *lint.out_of_reach(goal)][:1]:
            yield Fault("goals", index, *flaw)


def outside_bounds(level: Level, goal: Goal, key: str) -> Iterator[Flaw]:
    if _outside(level, goal.place(0.0)):
        yield Flaw(key, "This goal is outside the bounds.", "Move it in, or widen them.")


class GooSupply:
    """What the player has to build with and to collect, counted as the game does when it calls a level lost."""

    def __init__(self, level: Level) -> None:
        self._level = level
        kinds = {kind.name: kind for kind in kinds_of(level)}
        nodes = {end for strand in level.strands for end in strand.ends}
        self._loose: Counter[str] = Counter()
        for ball in level.balls:
            free = not ball.pinned and ball.body is None and ball.kind in kinds
            if free and (ball.id not in nodes or kinds[ball.kind].pluckable):
                self._loose[ball.kind] += ball.count
        self._loose = with_contents(self._loose + stored_goo(level), kinds)
        self.kinds = kinds_used(level)
        self._top = self._highest_start()

    def count(self, kinds: set[str]) -> int:
        return sum(self._loose[kind] for kind in kinds)

    def ceiling(self, kept: int = 0) -> float:
        """A height that no node can pass, with some balls kept back: that of all the rest in one upright chain."""
        builders = [kind for kind in self.kinds if self._loose[kind.name] and not kind.inert]
        spare = max(self.count({kind.name for kind in builders}) - kept, 0)
        return self._top + spare * _STRETCH * max((kind.reach for kind in builders), default=0.0)

    def _highest_start(self) -> float:
        """How high the level's own structures could stand, on end. There is no telling if anything may carry them."""
        level = self._level
        if (
            level.tuning
            or level.has_carriers()
            or any(kind.lift or kind.pluckable or kind.pulse or kind.blast for kind in self.kinds)
            or any(any(ball.velocity) for ball in level.balls)
            or float(level.physics.get("gravity", 1)) <= 0
        ):
            return math.inf
        places = {ball.id: ball.at for ball in level.balls}
        whole = (strand for strand in level.strands if strand.ends[0] in places and strand.ends[1] in places)
        strands = [(places[strand.ends[0]], places[strand.ends[1]], strand.length) for strand in whole]
        top = max((max(a[1], b[1]) for a, b, _ in strands), default=math.inf)
        return top + _STRETCH * sum(max(math.dist(a, b), length or 0.0) for a, b, length in strands)
