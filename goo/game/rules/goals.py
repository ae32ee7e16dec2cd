"""Pipes, heights and places; winning, and running short."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from goo.compiled import Array, Record, Rows, kernel, routine
from goo.game.events import Event, EventType
from goo.game.rules.geometry import limited, point
from goo.game.rules.graph import Links
from goo.game.rules.hands import may_be_picked
from goo.game.rules.layout import body_indices
from goo.game.rules.scene import Scene
from goo.game.rules.structure import remove_balls
from goo.game.state import Goals, GooBalls, Mode, is_fixed
from goo.level.model import BodyGoal, HeightGoal, PipeGoal
from goo.physics.collision.queries import BodyArrays, TerrainArrays, body_blocks, nearest_surface, terrain_blocks
from goo.physics.table import NONE, Bools, Code, Ints
from goo.physics.vectors import norm, normalized, scaled
from goo.physics.world import Bodies
from goo.variables import TICKS_PER_SECOND

PIPE_OPENS = 0.75
PIPE_CLOSES = 1.3  # further out, so that a small sway does not shut it
PIPE_SLACK = 0.3  # it draws its node to this distance, as a damped spring; per kilogram up to one
PIPE_STIFFNESS = 150.0
PIPE_DAMPING = 12.0
PIPE_STRONGEST = 80.0
PIPE_LIP = 0.15  # a mouth this far into the terrain still draws from its surface
HOLD_TICKS = TICKS_PER_SECOND  # a height or a place counts when it has been held this long
STILL_SPEED = 0.05


class Sort(Code):
    PIPE, HEIGHT, BODY = range(3)


class Target(Record):
    sort: int
    at: complex  # a pipe's mouth, or where a body is to go
    amount: float  # the balls to collect, the height, or how near the body must come
    body: int


def _targets(scene: Scene) -> Array[Target]:
    rows = []
    for goal in scene.level.goals:
        match goal:
            case PipeGoal():
                rows.append((Sort.PIPE, complex(*goal.pipe), float(goal.collect), NONE))
            case HeightGoal():
                rows.append((Sort.HEIGHT, 0j, goal.height, NONE))
            case BodyGoal():
                rows.append((Sort.BODY, complex(*goal.to), goal.within, body_indices(scene.level)[goal.body]))
    return np.array(rows, Target.dtype)


def takes(scene: Scene, pipe: PipeGoal) -> Bools:
    """For each kind, whether a pipe collects it."""
    if not pipe.kinds:
        return scene.kinds.climbs
    return scene.kinds.climbs & np.isin(np.arange(len(scene.kinds)), [scene.kinds.index(name) for name in pipe.kinds])


def pipes(scene: Scene) -> Iterator[tuple[int, PipeGoal]]:
    return ((index, goal) for index, goal in enumerate(scene.level.goals) if isinstance(goal, PipeGoal))


def open_pipes(scene: Scene) -> Iterator[tuple[int, int, Bools]]:
    """The goal, the node and the kinds of each pipe that draws goo. A full one leaves the rest to those still short."""
    goals = scene.state.goals
    all_full = all(goals.met[index] for index, _ in pipes(scene))
    wanted = [takes(scene, pipe) for index, pipe in pipes(scene) if not goals.met[index]]
    for index, pipe in pipes(scene):
        if goals.node[index] != NONE:
            spare = goals.met[index] and not all_full
            yield index, int(goals.node[index]), takes(scene, pipe) & ~(np.any(wanted, axis=0) if spare else np.False_)


def apply_suction(scene: Scene) -> None:
    _suck(scene.state.goals.rows, scene.derived(_targets), scene.state.balls.rows)


@kernel
def _suck(goals: Rows[Goals], targets: Array[Target], balls: Rows[GooBalls]) -> None:
    for index in range(len(targets)):
        if targets[index].sort == Sort.PIPE and goals[index].node != NONE:
            node = balls[goals[index].node]
            inward = targets[index].at - node.position
            pull = scaled(normalized(inward), PIPE_STIFFNESS * max(norm(inward) - PIPE_SLACK, 0.0))
            node.force += scaled(
                limited(pull - scaled(node.velocity, PIPE_DAMPING), PIPE_STRONGEST), min(node.mass, 1.0)
            )


def collect(scene: Scene, walkers: Ints, goals: Ints) -> None:
    balls, collected = scene.state.balls, scene.state.goals.collected
    mouths = {index: pipe.pipe for index, pipe in pipes(scene)}
    for ball, goal in zip(walkers.tolist(), goals.tolist(), strict=True):
        collected[goal] += 1
        at, kind = point(balls.position[ball]), int(balls.kind[ball])
        scene.events.append(Event(EventType.COLLECTED, at, mouths[goal], kind, ball, float(collected.sum())))
    remove_balls(scene, walkers, None)


def height(scene: Scene) -> float:
    """That of the highest node. A balloon on its rope does not count."""
    nodes = scene.graph.nodes
    return float(scene.state.balls.position[nodes, 1].max()) if len(nodes) else -np.inf


def is_still(scene: Scene) -> bool:
    """Whether structures, bodies and whatever is not goo on foot have all but stopped."""
    return _is_still(scene.state.balls.rows, scene.state.bodies.rows)


@kernel
def _is_still(balls: Rows[GooBalls], bodies: Rows[Bodies]) -> bool:
    still = True
    for ball in balls:
        still &= ball.burn == 0 and not (ball.active and ball.heading == 0 and norm(ball.velocity) > STILL_SPEED)
    for body in bodies:
        still &= not (body.active and norm(body.velocity) + abs(body.spin) * math.sqrt(body.area) > STILL_SPEED)
    return still


def judge(scene: Scene) -> None:
    state, goals = scene.state, scene.state.goals
    if not len(goals):
        return
    tables = goals.rows, scene.derived(_targets), state.balls.rows, state.bodies.rows
    all_met, switched = _update_goals(*tables, scene.graph.links, scene.terrain.arrays, scene.shapes)
    for index, pipe in pipes(scene) if switched else ():
        if switched >> index & 1:
            what = EventType.PIPE_CLOSED if goals.node[index] == NONE else EventType.PIPE_OPENED
            scene.events.append(Event(what, pipe.pipe, pipe.pipe))
    if state.won_tick != NONE:
        return
    if all_met:
        state.won_tick, state.won_moves, state.lost = state.tick, state.moves, False
        last = scene.level.goals[-1]
        at = last.pipe if isinstance(last, PipeGoal) else last.to if isinstance(last, BodyGoal) else _summit(scene)
        scene.events.append(Event(EventType.WON, at, at))
    elif state.tick % 10 == 0:
        # Not final: a node that comes loose may make up the number again.
        was_lost, state.lost = state.lost, _is_hopeless(scene)
        if state.lost and not was_lost:
            scene.events.append(Event(EventType.LOST))


def _summit(scene: Scene) -> tuple[float, float]:
    position = scene.state.balls.position[scene.graph.nodes]
    return point(position[position[:, 1].argmax()]) if len(position) else (0.0, 0.0)


@kernel
def _update_goals(
    goals: Rows[Goals],
    targets: Array[Target],
    balls: Rows[GooBalls],
    bodies: Rows[Bodies],
    links: Links,
    terrain: TerrainArrays,
    shapes: BodyArrays,
) -> tuple[bool, int]:
    """Returns whether all are met, and a bit for each pipe that has opened or closed."""
    all_met, switched = True, 0
    for index in range(len(targets)):
        goal, target = goals[index], targets[index]
        if target.sort == Sort.PIPE:
            held, gap = goal.node, math.inf
            if held != NONE and links.degree[held]:
                gap = norm(balls[held].position - target.at)
            if gap > PIPE_CLOSES or not _is_in_sight(balls[held], target.at, terrain, shapes, bodies):
                goal.node, gap = NONE, math.inf
            # It changes nodes only for a clearly nearer one, or walkers would dither between two.
            nearest = min(PIPE_OPENS, gap - PIPE_SLACK) + 1e-12
            for node in links.nodes:
                gap = norm(balls[node].position - target.at)
                if gap < nearest and _is_in_sight(balls[node], target.at, terrain, shapes, bodies):
                    goal.node, nearest = node, gap
            switched |= ((goal.node == NONE) != (held == NONE)) << index
            goal.met = goal.collected >= target.amount
        else:
            there = False
            if target.sort == Sort.BODY:
                there = bodies[target.body].active and norm(bodies[target.body].position - target.at) <= target.amount
            elif target.sort == Sort.HEIGHT:
                for node in links.nodes:
                    there |= balls[node].position.imag >= target.amount
            goal.held = min(goal.held + 1, HOLD_TICKS) if there else 0
            goal.met |= goal.held == HOLD_TICKS
        all_met &= goal.met
    return all_met, switched


@routine
def _is_in_sight(node: Any, mouth: complex, terrain: TerrainArrays, shapes: BodyArrays, bodies: Rows[Bodies]) -> bool:
    """Whether nothing solid is between. A fixed node may be half sunk in its support, and looks from its rim."""
    depth, outward, _ = nearest_surface(terrain, mouth, 0.01)
    if -PIPE_LIP <= depth <= 0.01:
        mouth += scaled(outward, 0.01 - depth)
    eye = node.position + (limited(mouth - node.position, node.radius) if is_fixed(node) else 0j)
    return not (terrain_blocks(terrain, eye, mouth, 0.0) or body_blocks(shapes, bodies, eye, mouth, 0.0))


def _is_hopeless(scene: Scene) -> bool:
    state, balls = scene.state, scene.state.balls
    usable = may_be_picked(scene) | (balls.mode == Mode.HELD)
    of_each_kind = np.bincount(balls.kind[usable | (balls.mode == Mode.ASLEEP)], minlength=len(scene.kinds))
    short_in_all = 0
    for index in np.flatnonzero(~state.goals.met):
        goal = scene.level.goals[index]
        if isinstance(goal, BodyGoal):
            if not state.bodies.active[body_indices(scene.level)[goal.body]]:
                return True
        elif not len(state.strands):
            return True
        if isinstance(goal, PipeGoal):
            short = goal.collect - state.goals.collected[index]
            short_in_all += short
            if of_each_kind[takes(scene, goal)].sum() < short or of_each_kind[scene.kinds.climbs].sum() < short_in_all:
                return True
    if usable.any() or scene.level.tuning or state.goals.held[~state.goals.met].any():
        return False
    return state.lost or is_still(scene)
