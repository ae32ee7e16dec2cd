"""What is allowed in a level, but looks like a slip. `goo check` and the editor warn of it.

It is worked out from the level alone: loading the engine would make `goo check` slow.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from goo.geometry import Point
from goo.level.catalog import kinds_of
from goo.level.checks import Fault
from goo.level.model import BodyGoal, Ground, HeightGoal, Level, PipeGoal
from goo.level.shapes import centre, outlines
from goo.level.winding import inside
from goo.numerals import format_number

# A point is buried if these are all in rock: one that is on the surface, give or take a centimetre, is not.
_PROBES = np.array([(0.01, 0.0), (-0.01, 0.0), (0.0, 0.01), (0.0, -0.01)])
_PIPE_SLACK = 1.0  # metres; a pipe opens for a node that is somewhat nearer
_STRETCH = 1.1  # a factor on a strand's length, for the give in a structure that stands


def slips(level: Level, terrain: Sequence[Ground] | None = None) -> Iterator[Fault]:
    """Of a draft with faults, give the pieces of `terrain` that are sound."""
    terrain = level.terrain if terrain is None else terrain
    yield from _goal_slips(level, terrain)
    buried = _buried([ball.at for ball in level.balls], terrain)
    for index, ball in enumerate(level.balls):
        if buried[index] and not ball.pinned:
            yield Fault("balls", index, "at", "This goo is inside the terrain.", "Move it out, or pin it.")
        elif _outside(level, ball.at) and not ball.pinned and ball.body is None:
            yield Fault("balls", index, "at", "This goo is outside the bounds.", "Move it in, or widen them.")


def _buried(points: Sequence[Point], terrain: Sequence[Ground]) -> NDArray[np.bool_]:
    probes = np.array(points, dtype=float).reshape(-1, 1, 2) + _PROBES
    loops = [loop for piece in terrain for loop in outlines(piece.shape)] if points else []
    return np.asarray(inside(probes.reshape(-1, 2), loops).reshape(-1, len(_PROBES)).all(axis=1))


def _outside(level: Level, at: Point) -> bool:
    return level.bounds is not None and not (
        level.bounds[0] <= at[0] <= level.bounds[2] and level.bounds[1] <= at[1] <= level.bounds[3]
    )


def _goal_slips(level: Level, terrain: Sequence[Ground]) -> Iterator[Fault]:
    if not level.goals:
        return
    goo = _Goo(level)
    pipes = {index: goal for index, goal in enumerate(level.goals) if isinstance(goal, PipeGoal)}
    lasting = [piece for piece in terrain if not (piece.breakable and any(kind.blast for kind in goo.kinds))]
    buried = dict(zip(pipes, _buried([pipe.pipe for pipe in pipes.values()], lasting), strict=True))
    for index, goal in enumerate(level.goals):
        if isinstance(goal, BodyGoal):
            found = _body_goal_slips(level, goal)
        elif not level.strands:
            found = iter([("", "Goo attaches only to a structure.", "Add a few strands to start from.")])
        elif isinstance(goal, PipeGoal):
            found = _pipe_slips(level, goal, goo, [pipe for place, pipe in pipes.items() if place < index])
        else:
            found = _height_slips(level, goal, goo)
        if buried.get(index):
            yield Fault("goals", index, "pipe", "This pipe's mouth is inside the terrain.", "Move it out.")
        elif slip := next(found, None):
            yield Fault("goals", index, *slip)


_Slip = tuple[str, str, str]  # key, cause and mend


def _pipe_slips(level: Level, pipe: PipeGoal, goo: "_Goo", earlier: list[PipeGoal]) -> Iterator[_Slip]:
    if _outside(level, pipe.pipe):
        yield "pipe", "This goal is outside the bounds.", "Move it in, or widen them."
    mend = "Add goo, or ask for less."
    taken = goo.taken_by(pipe)
    if (there := goo.count(taken)) < pipe.collect:
        yield "collect", f"This pipe wants {pipe.collect:,}, and the loose goo for it comes to {there:,}.", mend
    # Hall's condition, for the sets of pipes that matter in practice: those within one pipe's kinds, and all of them.
    pipes = [(goo.taken_by(each), each.collect) for each in (*earlier, pipe)]
    for kinds in (*(kinds for kinds, _ in pipes if kinds >= taken), set().union(*(kinds for kinds, _ in pipes))):
        if (wanted := sum(count for own, count in pipes if own <= kinds)) > (there := goo.count(kinds)):
            yield "collect", f"The pipes want {wanted:,} in all, and the loose goo for them comes to {there:,}.", mend
    if pipe.pipe[1] - _PIPE_SLACK > goo.ceiling(kept=pipe.collect):
        yield "pipe", f"There is too little goo to build up to this pipe and fill it with {pipe.collect:,}.", mend


def _height_slips(level: Level, goal: HeightGoal, goo: "_Goo") -> Iterator[_Slip]:
    if level.bounds and goal.height > level.bounds[3]:
        yield "height", "This goal is above the bounds.", "Lower it, or raise them."
    if goal.height > goo.ceiling():
        yield "height", "There is too little goo to build this high.", "Add goo, or lower the goal."


def _body_goal_slips(level: Level, goal: BodyGoal) -> Iterator[_Slip]:
    if _outside(level, goal.to):
        yield "to", "This goal is outside the bounds.", "Move it in, or widen them."
    for body in (body for body in level.bodies if body.id == goal.body):
        for pin in (hinge.at for hinge in body.hinges if hinge.to is None):
            gap = abs(math.dist(pin, goal.to) - math.dist(pin, centre(body.shape)))
            if gap > goal.within:
                cause = f"This goal's body is hinged, and comes no nearer than {format_number(round(gap, 2))} m."
                yield "to", cause, "Move the goal, or remove the hinge."


class _Goo:
    """What the player has to build with and to collect, counted as the game does when it calls a level lost."""

    def __init__(self, level: Level) -> None:
        self._level = level
        kinds = {kind.name: kind for kind in kinds_of(level)}
        used = {ball.kind for ball in level.balls} | {strand.kind for strand in level.strands}
        self.kinds = [kind for kind in kinds.values() if kind.name in used]
        nodes = {end for strand in level.strands for end in strand.ends}
        self._loose: Counter[str] = Counter()
        for ball in level.balls:
            free = not ball.pinned and ball.body is None and ball.kind in kinds
            if free and (ball.id not in nodes or kinds[ball.kind].pluckable):
                self._loose[ball.kind] += ball.count
        self._top = self._highest_start()

    def taken_by(self, pipe: PipeGoal) -> set[str]:
        climbers = {kind.name for kind in self.kinds if kind.climbs and not kind.inert}
        return climbers.intersection(pipe.kinds) if pipe.kinds else climbers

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
            any((level.bodies, level.winds, level.waters, level.tuning, *(piece.gravity for piece in level.terrain)))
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
