"""What is wrong with a draft, what merely looks like a slip, and how much of it the game can show meanwhile."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from goo.app.editor.edits import delete
from goo.app.editor.items import Ref
from goo.game.rules.layout import terrain_of
from goo.level.catalog import kinds_of
from goo.level.checks import faults
from goo.level.model import BodyGoal, HeightGoal, Level, PipeGoal, Point
from goo.physics.terrain import Terrain
from goo.render.body_pictures import picture_problems

MOST_REMARKS = 50


@dataclass(frozen=True)
class Remark:
    text: str
    about: Ref | None = None
    is_fault: bool = False  # the level cannot be played until it is mended


def sound_part(level: Level) -> Level:
    """The level without its faulty things."""
    while faulty := {Ref(fault.section, fault.index) for fault in faults(level) if fault.section}:
        level = delete(level, faulty)
    return level


def ground_of(level: Level) -> Terrain:
    sound = sound_part(Level(terrain=level.terrain))
    return terrain_of(sound, np.ones(len(sound.terrain), dtype=bool))


def remarks(level: Level, ground: Terrain) -> list[Remark]:
    """Faults first."""
    found = [
        Remark(f"{fault.cause} {fault.mend}".replace("`", ""), Ref(fault.section, fault.index), True)
        if fault.section
        else Remark("There is no goo yet. Draw some ground, a few strands, a heap of goo and a pipe.", is_fault=True)
        for fault in islice(faults(level), MOST_REMARKS)
    ]
    for doubts in (_placing_doubts(level, ground), _goal_doubts(level, ground)):
        found += islice(doubts, MOST_REMARKS)
    return found[:MOST_REMARKS]


def _outside(level: Level, at: Point) -> bool:
    return level.bounds is not None and not (
        level.bounds[0] <= at[0] <= level.bounds[2] and level.bounds[1] <= at[1] <= level.bounds[3]
    )


def _placing_doubts(level: Level, ground: Terrain) -> Iterator[Remark]:
    places = np.array([ball.at for ball in level.balls], dtype=float).reshape(-1, 2)
    buried = ground.nearest(places, 0.01)[0] < -0.01
    for place, ball in enumerate(level.balls):
        if buried[place] and not ball.pinned:
            yield Remark("This goo is inside the terrain.", Ref("balls", place))
        elif _outside(level, ball.at):
            yield Remark("This goo is outside the bounds.", Ref("balls", place))
    rows = {ball.id: place for place, ball in enumerate(level.balls)}
    whole = {place: strand.ends for place, strand in enumerate(level.strands) if rows.keys() >= set(strand.ends)}
    ends = places[np.array([(rows[a], rows[b]) for a, b in whole.values()], dtype=int).reshape(-1, 2)]
    inner = ends * 0.9 + ends[:, ::-1] * 0.1  # an end may be pinned to the surface
    for place in np.array(list(whole), dtype=int)[ground.blocks(inner[:, 0], inner[:, 1])].tolist():
        yield Remark("This strand passes through terrain.", Ref("strands", place))
    for place, problem in picture_problems(level).items():
        yield Remark(problem, Ref("bodies", place))


def _goal_doubts(level: Level, ground: Terrain) -> Iterator[Remark]:
    inert = {kind.name for kind in kinds_of(level) if kind.inert}
    nodes = {end for strand in level.strands for end in strand.ends}
    loose: Counter[str] = Counter()
    for ball in level.balls:
        loose[ball.kind] += ball.count * (ball.id not in nodes and ball.kind not in inert)
    for place, goal in enumerate(level.goals):
        about = Ref("goals", place)
        if isinstance(goal, PipeGoal | HeightGoal) and not level.strands:
            yield Remark("Goo attaches only to a structure. Draw a few strands to start from.", about)
        if isinstance(goal, PipeGoal):
            there = sum(count for kind, count in loose.items() if kind in goal.kinds or not goal.kinds)
            if there < goal.collect:
                yield Remark(f"This pipe wants {goal.collect}, and the loose goo for it comes to {there}.", about)
            if ground.contains(np.array([goal.pipe], dtype=float))[0]:
                yield Remark("This pipe's mouth is inside the terrain.", about)
        if isinstance(goal, PipeGoal | BodyGoal):
            if _outside(level, goal.pipe if isinstance(goal, PipeGoal) else goal.to):
                yield Remark("This goal is outside the bounds.", about)
        elif level.bounds and goal.height > level.bounds[3]:
            yield Remark("This goal is above the bounds.", about)
