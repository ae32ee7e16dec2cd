"""Walkers: goo that crawls over the strands of a structure, and weighs on them."""

import numpy as np

from goo.game.rules.geometry import length, near_pairs, nearest_on_segments, within
from goo.game.rules.goals import collect, open_pipes
from goo.game.rules.scene import Scene
from goo.game.rules.structure import distance_between
from goo.game.state import Mode
from goo.physics.table import NONE, Bools, Floats, Ints
from goo.variables import TICK, TICKS_PER_SECOND

STROLL = 0.9  # m/s
HURRY = 2.4  # toward a pipe or a whistle
BOARDING_GAP = 0.06
BOARDING_DELAY = 12  # ticks; what has just fallen off or been thrown gets clear first
PATIENCE = 2 * TICKS_PER_SECOND  # how long a resting pointer keeps a walker from an open pipe


def board(scene: Scene) -> None:
    """Loose goo that touches a strand climbs on."""
    state, balls, ends = scene.state, scene.state.balls, scene.graph.ends
    loose = scene.in_mode(Mode.LOOSE)
    if not len(loose) or not len(ends):
        return
    loose = loose[scene.kinds.climbs[balls.kind[loose]] & (state.tick - balls.since[loose] >= BOARDING_DELAY)]
    loose = loose[~balls.pinned[loose] & (balls.anchor[loose] == NONE) & (balls.burn[loose] == 0)]
    if not len(loose):
        return
    touch = balls.radius[loose] + BOARDING_GAP
    nodes, margin = balls.position[scene.graph.nodes], touch.max()
    if not within(balls.position[loose], (*nodes.min(axis=0) - margin, *nodes.max(axis=0) + margin)).any():
        return
    starts, stops = balls.position[ends.T]
    nth, strand = near_pairs(balls.position[loose], (starts + stops) / 2, length(stops - starts).max() / 2 + margin)
    along, gap = nearest_on_segments(balls.position[loose[nth]], starts[strand], stops[strand])
    touching = (gap < touch[nth]).nonzero()[0]
    if not len(touching):
        return
    nearest_first = touching[np.argsort(gap[touching], kind="stable")]
    pair = nearest_first[np.unique(nth[nearest_first], return_index=True)[1]]
    climbers, strand, along = loose[nth[pair]], strand[pair], along[pair]
    foothold = starts[strand] + along[:, None] * (stops[strand] - starts[strand])
    clear = ~scene.terrain.blocks(balls.position[climbers], foothold)
    climbers, strand, along = climbers[clear], strand[clear], along[clear]
    state.set_mode(climbers, Mode.WALKING)
    balls.behind[climbers], balls.ahead[climbers] = ends[strand].T
    balls.along[climbers] = along
    _turn_round(scene, climbers[along > 0.5])


def crawl(scene: Scene) -> None:
    balls = scene.state.balls
    walkers = scene.in_mode(Mode.WALKING)
    if not len(walkers):
        return
    span = np.maximum(distance_between(scene, balls.behind[walkers], balls.ahead[walkers]), 0.05)
    pipe, onward = _head_for_pipes(scene, walkers, span)
    whistles = scene.state.hands.at[scene.state.hands.whistling]
    speed = np.where((pipe != NONE) | bool(len(whistles)), HURRY, STROLL)
    # A pace of its own for each, or they would move in clumps.
    speed *= 0.85 + 0.3 * (walkers * 0.618034 % 1)
    speed[_pointed_at(scene, walkers, pipe != NONE)] = 0
    balls.along[walkers] += speed * TICK / span

    arrived = balls.along[walkers] >= 1
    if arrived.any():
        home = arrived & (pipe != NONE) & (onward == NONE)
        passing = arrived & ~home
        _step_on(scene, walkers[passing], onward[passing], whistles)
        collect(scene, walkers[home], pipe[home])
        walkers = walkers[~home]

    along, behind, ahead = balls.along[walkers, None], balls.behind[walkers], balls.ahead[walkers]
    for column in balls.position, balls.velocity:
        column[walkers] = (1 - along) * column[behind] + along * column[ahead]


def weigh_down(scene: Scene) -> None:
    """Share each walker's mass between the two ends of its strand, by the law of the lever."""
    balls = scene.state.balls
    walkers = scene.in_mode(Mode.WALKING)
    balls.burden[:] = 0
    if len(walkers):
        on_ahead = balls.mass[walkers] * balls.along[walkers]
        balls.burden += np.bincount(balls.ahead[walkers], on_ahead, len(balls))
        balls.burden += np.bincount(balls.behind[walkers], balls.mass[walkers] - on_ahead, len(balls))


def _turn_round(scene: Scene, walkers: Ints) -> None:
    balls = scene.state.balls
    balls.behind[walkers], balls.ahead[walkers] = balls.ahead[walkers], balls.behind[walkers]
    balls.along[walkers] = 1 - balls.along[walkers]


def _head_for_pipes(scene: Scene, walkers: Ints, span: Floats) -> tuple[Ints, Ints]:
    """Face each walker along its shortest way to an open pipe that takes it.

    Returns that pipe's goal, or NONE, and the node to go on to after the one ahead, or NONE if that is the last.
    """
    balls = scene.state.balls
    pipe, onward = np.full(len(walkers), NONE), np.full(len(walkers), NONE)
    shortest = np.full(len(walkers), np.inf)
    for goal, node, takes in open_pipes(scene):
        distance, next_node = scene.graph.way_to(node)
        forward = distance[balls.ahead[walkers]] + (1 - balls.along[walkers]) * span
        back = distance[balls.behind[walkers]] + balls.along[walkers] * span
        better = takes[balls.kind[walkers]] & (np.minimum(forward, back) < shortest)
        # A strand is not quite as long as the graph has it; one who has just come from a node must not turn back.
        turning = better & (back < forward) & (next_node[balls.behind[walkers]] != balls.ahead[walkers])
        _turn_round(scene, walkers[turning])
        shortest[better] = np.minimum(forward, back)[better]
        pipe[better], onward[better] = goal, next_node[balls.ahead[walkers[better]]]
    return pipe, onward


def _pointed_at(scene: Scene, walkers: Ints, homing: Bools) -> Bools:
    hands = scene.state.hands
    waiting = np.zeros(len(walkers), bool)
    for player in (hands.hover != NONE).nonzero()[0]:
        attentive = scene.state.tick - hands.moved[player] < PATIENCE
        waiting |= (walkers == hands.hover[player]) & (attentive | ~homing)
    return waiting


def _step_on(scene: Scene, walkers: Ints, onward: Ints, whistles: Floats) -> None:
    """Move walkers that have reached a node to their next strand. Those with nowhere to be choose one."""
    balls, graph = scene.state.balls, scene.graph
    node = balls.ahead[walkers]
    degree, first = graph.degree[node], graph.first[node]
    if len(whistles) and len(walkers):
        options = graph.neighbours[first[:, None] + np.arange(degree.max()) % degree[:, None]]
        to_whistle = length(balls.position[options][:, :, None] - whistles).min(axis=2)
        choice = options[np.arange(len(walkers)), to_whistle.argmin(axis=1)]
    else:
        # Draw among all links but the last, which stands in for the one that leads back.
        choice = graph.neighbours[first + (scene.chance(walkers) * (degree - 1)).astype(int)]
        choice = np.where(choice == balls.behind[walkers], graph.neighbours[first + degree - 1], choice)
    balls.behind[walkers], balls.ahead[walkers] = node, np.where(onward != NONE, onward, choice)
    balls.along[walkers] = 0
