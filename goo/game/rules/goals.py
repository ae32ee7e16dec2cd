"""Pipes, heights and places; winning, and running short."""

from collections.abc import Iterator

import numpy as np

from goo.game.events import Event, Happening
from goo.game.rules.geometry import capped, length, point, unit
from goo.game.rules.hands import may_be_picked
from goo.game.rules.layout import body_indices
from goo.game.rules.scene import Scene
from goo.game.rules.structure import remove_balls
from goo.game.state import Mode
from goo.level.model import BodyGoal, HeightGoal, PipeGoal
from goo.physics.table import NONE, Bools, Ints
from goo.variables import TICKS_PER_SECOND

PIPE_OPENS = 0.75
PIPE_CLOSES = 1.3  # further out, so that a small sway does not shut it
PIPE_SLACK = 0.3  # it draws its node to this distance, as a damped spring; per kilogram up to one
PIPE_STIFFNESS = 150.0
PIPE_DAMPING = 12.0
PIPE_STRONGEST = 80.0
HOLD_TICKS = TICKS_PER_SECOND  # a height or a place counts when it has been held this long
STILL_SPEED = 0.05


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
    balls = scene.state.balls
    for index, pipe in pipes(scene):
        if (node := scene.state.goals.node[index]) != NONE:
            inward = pipe.pipe - balls.position[node]
            pull = PIPE_STIFFNESS * unit(inward) * max(float(length(inward)) - PIPE_SLACK, 0)
            pull -= PIPE_DAMPING * balls.velocity[node]
            balls.force[node] += capped(pull, PIPE_STRONGEST) * min(balls.mass[node], 1)


def collect(scene: Scene, walkers: Ints, goals: Ints) -> None:
    balls, collected = scene.state.balls, scene.state.goals.collected
    mouths = {index: pipe.pipe for index, pipe in pipes(scene)}
    for ball, goal in zip(walkers.tolist(), goals.tolist(), strict=True):
        collected[goal] += 1
        at, kind = point(balls.position[ball]), int(balls.kind[ball])
        scene.events.append(Event(Happening.COLLECTED, at, mouths[goal], kind, ball, float(collected.sum())))
    remove_balls(scene, walkers, None)


def height(scene: Scene) -> float:
    """That of the highest node. A balloon on its rope does not count."""
    nodes = scene.graph.nodes
    return float(scene.state.balls.position[nodes, 1].max()) if len(nodes) else -np.inf


def is_still(scene: Scene) -> bool:
    """Whether structures, bodies and whatever is not goo on foot have all but stopped."""
    balls, bodies = scene.state.balls, scene.state.bodies
    counted = balls.active & (balls.heading == 0)
    body_speed = length(bodies.velocity) + np.abs(bodies.spin) * np.sqrt(bodies.area)
    moving = (length(balls.velocity[counted]) > STILL_SPEED).any() or (body_speed[bodies.active] > STILL_SPEED).any()
    return not (moving or balls.burn.any())


def judge(scene: Scene) -> None:
    state, goals = scene.state, scene.state.goals
    if not len(goals):
        return
    for index, goal in enumerate(scene.level.goals):
        if isinstance(goal, PipeGoal):
            _open_or_close(scene, index, goal)
            goals.met[index] = goals.collected[index] >= goal.collect
        else:
            goals.held[index] = min(goals.held[index] + 1, HOLD_TICKS) if _is_there(scene, goal) else 0
            goals.met[index] |= goals.held[index] == HOLD_TICKS
    if state.won_tick != NONE:
        return
    if goals.met.all():
        state.won_tick, state.won_moves, state.lost = state.tick, state.moves, False
        last = scene.level.goals[-1]
        at = last.pipe if isinstance(last, PipeGoal) else last.to if isinstance(last, BodyGoal) else _summit(scene)
        scene.events.append(Event(Happening.WON, at, at))
    elif state.tick % 10 == 0:
        # Not final: a node that comes loose may make up the number again.
        was_lost, state.lost = state.lost, _is_hopeless(scene)
        if state.lost and not was_lost:
            scene.events.append(Event(Happening.LOST))


def _summit(scene: Scene) -> tuple[float, float]:
    position = scene.state.balls.position[scene.graph.nodes]
    return point(position[position[:, 1].argmax()]) if len(position) else (0.0, 0.0)


def _is_there(scene: Scene, goal: HeightGoal | BodyGoal) -> bool:
    if isinstance(goal, HeightGoal):
        return height(scene) >= goal.height
    bodies, body = scene.state.bodies, body_indices(scene.level)[goal.body]
    return bool(bodies.active[body] and length(bodies.position[body] - goal.to) <= goal.within)


def _open_or_close(scene: Scene, index: int, pipe: PipeGoal) -> None:
    position, nodes = scene.state.balls.position, scene.graph.nodes
    held = node = int(scene.state.goals.node[index])
    gap = float(length(position[held] - pipe.pipe)) if held != NONE and scene.graph.degree[held] else np.inf
    if gap > PIPE_CLOSES:
        node = NONE
    if len(nodes):
        gaps = length(position[nodes] - pipe.pipe)
        nearest = gaps.argmin()
        # It changes nodes only for a clearly nearer one, or walkers would dither between two.
        if gaps[nearest] <= min(PIPE_OPENS, gap - PIPE_SLACK):
            node = int(nodes[nearest])
    scene.state.goals.node[index] = node
    if (node == NONE) != (held == NONE):
        scene.events.append(
            Event(Happening.PIPE_CLOSED if node == NONE else Happening.PIPE_OPENED, pipe.pipe, pipe.pipe)
        )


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
