"""A pipe opens for a node that comes near, holds it, and collects the goo that walks there."""

import math
from collections.abc import Mapping
from enum import Enum, auto
from functools import lru_cache, partial
from typing import Any

import numpy as np

from goo.arrays import Bools
from goo.compiled import Array, Record, Rows, kernel, routine
from goo.features.pipes.model import Piped, PipeGoal
from goo.game.events import Event
from goo.game.rules.aims import Aim
from goo.game.rules.environment import Environment
from goo.game.rules.goals import GoalSystem
from goo.game.rules.graph import Links
from goo.game.rules.scene import Exit, Scene
from goo.game.rules.traits import Kinds
from goo.game.state import Goals, GooBalls, Mode, is_fixed
from goo.geometry import point
from goo.level.model import Level
from goo.physics.collision.queries import BodyArrays, TerrainArrays, body_blocks, nearest_surface, terrain_blocks
from goo.physics.table import NONE
from goo.physics.world import Bodies
from goo.vectors import limited, norm, normalized, scaled

OPENS = 0.75
CLOSES = 1.3  # further out, so that a small sway does not shut it
SLACK = 0.3  # it draws its node to this distance, as a damped spring; per kilogram up to one
STIFFNESS = 150.0
DAMPING = 12.0
STRONGEST = 80.0
LIP = 0.15  # a mouth this far into the terrain still draws from its surface


class PipeEvent(Enum):
    OPENED = auto()
    CLOSED = auto()
    COLLECTED = auto()  # from `at` into the mouth at `to`; amount: how many all pipes now have


class Mouth(Record):
    goal: int  # its row in the table of goals
    at: complex
    there: bool  # it waits for no trigger that is off


class Mouths:
    """Those of some pipes, by their rows in the table of goals."""

    def __init__(self, pipes: Mapping[int, Piped]) -> None:
        self._pipes = pipes
        self._mouths = np.array([(row, complex(*pipe.pipe), True) for row, pipe in pipes.items()], Mouth.dtype)
        self._waiting = [(nth, pipe.when) for nth, pipe in enumerate(pipes.values()) if pipe.when]

    def suck(self, scene: Scene) -> None:
        _suck(scene.state.goals.rows, self._mouths, scene.state.balls.rows)

    def hold(self, scene: Scene, links: Links) -> None:
        """Open for a node of some graph that has come near, and close when it has gone."""
        state = scene.state
        for nth, trigger in self._waiting:
            self._mouths["there"][nth] = scene.is_on(trigger)
        tables = state.goals.rows, self._mouths, state.balls.rows, state.bodies.rows
        switched = _hold_nodes(*tables, links, scene.terrain.arrays, scene.shapes)
        for row, pipe in self._pipes.items() if switched else ():
            if switched >> row & 1:
                what = PipeEvent.CLOSED if state.goals.node[row] == NONE else PipeEvent.OPENED
                scene.events.append(Event(what, pipe.pipe, pipe.pipe))


def takes(kinds: Kinds, pipe: PipeGoal) -> Bools:
    """For each kind, whether a pipe collects it."""
    return kinds.climbs & kinds.wanted & [not pipe.kinds or kind.name in pipe.kinds for kind in kinds]


class PipeSystem(GoalSystem):
    subject = PipeGoal

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        super().__init__(level, kinds, environment)
        self._takes = {row: takes(kinds, pipe) for row, pipe in self.goals.items()}
        self._mouths = Mouths(self.goals)
        self._cached_exits = lru_cache(maxsize=1)(self._exits)

    def apply_forces(self, scene: Scene) -> None:
        self._mouths.suck(scene)

    def after_motion(self, scene: Scene) -> None:
        goals = scene.state.goals
        scene.exits = self._cached_exits(tuple(goals.node.tolist()), tuple(goals.met.tolist()))

    def _exits(self, nodes: tuple[int, ...], met: tuple[bool, ...]) -> tuple[Exit, ...]:
        """A full pipe leaves alone the kinds that another still needs."""
        needed = np.any([kinds for row, kinds in self._takes.items() if not met[row]], axis=0)
        return tuple(
            Exit(nodes[row], kinds & ~needed if met[row] else kinds, partial(self._collect, row))
            for row, kinds in self._takes.items()
            if nodes[row] != NONE
        )

    def _collect(self, row: int, scene: Scene, ball: int) -> None:
        balls = scene.state.balls
        scene.state.goals.collected[row] += 1
        at, kind = point(balls.position[ball]), int(balls.kind[ball])
        scene.events.append(Event(PipeEvent.COLLECTED, at, self.goals[row].pipe, kind, ball, float(scene.collected)))

    def update_goals(self, scene: Scene) -> None:
        self._mouths.hold(scene, scene.graph.links)
        goals = scene.state.goals
        for row, pipe in self.goals.items():
            goals.met[row] = goals.collected[row] >= pipe.collect

    def aim(self, scene: Scene, row: int) -> Aim:
        goals, pipe = scene.state.goals, self.goals[row]
        mouth, wanted, kinds = complex(*pipe.pipe), pipe.collect - int(goals.collected[row]), tuple(self._takes[row])
        return Aim(mouth, mouth, OPENS, goo=wanted, takes=kinds, reached=bool(goals.node[row] != NONE))

    def is_hopeless(self, scene: Scene, usable: Bools) -> bool:
        balls, goals = scene.state.balls, scene.state.goals
        left = np.bincount(balls.kind[usable | (balls.mode == Mode.ASLEEP)], minlength=len(scene.kinds))
        left += scene.reserves()
        short = {row: pipe.collect - goals.collected[row] for row, pipe in self.goals.items() if not goals.met[row]}
        too_few_in_all = left[scene.kinds.climbs & scene.kinds.wanted].sum() < sum(short.values())
        return too_few_in_all or any(left[self._takes[row]].sum() < count for row, count in short.items())


@kernel
def _suck(goals: Rows[Goals], mouths: Array[Mouth], balls: Rows[GooBalls]) -> None:
    for mouth in mouths:
        if goals[mouth.goal].node != NONE:
            node = balls[goals[mouth.goal].node]
            inward = mouth.at - node.position
            pull = scaled(normalized(inward), STIFFNESS * max(norm(inward) - SLACK, 0.0))
            node.force += scaled(limited(pull - scaled(node.velocity, DAMPING), STRONGEST), min(node.mass, 1.0))


@kernel
def _hold_nodes(
    goals: Rows[Goals],
    mouths: Array[Mouth],
    balls: Rows[GooBalls],
    bodies: Rows[Bodies],
    links: Links,
    terrain: TerrainArrays,
    shapes: BodyArrays,
) -> int:
    """Returns a bit for each goal whose pipe has opened or closed."""
    switched = 0
    for mouth in mouths:
        goal = goals[mouth.goal]
        held, gap = goal.node, math.inf
        if held != NONE and links.degree[held] and mouth.there:
            gap = norm(balls[held].position - mouth.at)
        if gap > CLOSES or not _is_in_sight(balls[held], mouth.at, terrain, shapes, bodies):
            goal.node, gap = NONE, math.inf
        # It changes nodes only for a clearly nearer one, or walkers would dither between two.
        nearest = min(OPENS, gap - SLACK) + 1e-12
        for node in links.nodes:
            gap = norm(balls[node].position - mouth.at)
            if mouth.there and gap < nearest and _is_in_sight(balls[node], mouth.at, terrain, shapes, bodies):
                goal.node, nearest = node, gap
        switched |= ((goal.node == NONE) != (held == NONE)) << mouth.goal
    return switched


@routine
def _is_in_sight(node: Any, mouth: complex, terrain: TerrainArrays, shapes: BodyArrays, bodies: Rows[Bodies]) -> bool:
    """Whether nothing solid is between. A fixed node may be half sunk in its support, and looks from its rim."""
    depth, outward, _ = nearest_surface(terrain, mouth, 0.01)
    if -LIP <= depth <= 0.01:
        mouth += scaled(outward, 0.01 - depth)
    eye = node.position + (limited(mouth - node.position, node.radius) if is_fixed(node) else 0j)
    return not (terrain_blocks(terrain, eye, mouth, 0.0) or body_blocks(shapes, bodies, eye, mouth, 0.0))
