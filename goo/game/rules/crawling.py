"""Walkers: goo that crawls over the strands of a structure, and weighs on them."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Any, NamedTuple

import numpy as np

from goo.compiled import Array, Record, Rows, kernel, routine
from goo.game.rules.graph import Graph, Links
from goo.game.rules.scene import Exit, Scene
from goo.game.rules.structure import remove_balls
from goo.game.rules.traits import Traits
from goo.game.state import GooBalls, Hands, Mode, is_fixed, set_mode
from goo.physics.collision.queries import TerrainArrays, terrain_blocks
from goo.physics.collision.tree import EMPTY_BOX, Tree, add_box, box_around, build, merged, query
from goo.physics.table import NONE
from goo.variables import TICK, TICKS_PER_SECOND
from goo.vectors import nearest_share, norm, scaled

STROLL = 0.9  # m/s
HURRY = 2.4  # toward an exit or a whistle
BOARDING_GAP = 0.06
BOARDING_DELAY = 12  # ticks; what has just fallen off or been thrown gets clear first
PATIENCE = 2 * TICKS_PER_SECOND  # how long a resting pointer keeps a walker from an exit

Bits = Annotated[int, np.uint64]


class Foothold(Record):
    gap: float
    along: float
    strand: int


class Way(Record):
    """From one node to one exit."""

    distance: float
    onward: int  # the next node, or NONE if this is the last


class Routes(NamedTuple):
    exits: int  # how many
    takes: Array[bool]  # for each of them, for each kind
    ways: Array[Way]  # for each of them, for each ball


class Arrival(Record):
    ball: int
    exit: int


def board(scene: Scene) -> None:
    """Loose goo that touches a strand climbs on."""
    if not len(scene.state.strands):
        return
    state, holds = scene.state, scene.buffer(Foothold, len(scene.state.balls))
    balls, links = state.balls.rows, scene.graph.links
    _board(balls, scene.kinds.rows, links, scene.terrain.arrays, state.tick, scene.ball_tree(), holds)


@kernel
def _board(
    balls: Rows[GooBalls],
    kinds: Array[Traits],
    links: Links,
    terrain: TerrainArrays,
    tick: int,
    tree: Tree,
    holds: Array[Foothold],
) -> None:
    (left, right), measured, count = EMPTY_BOX, False, 0  # the box round the structure, once somebody needs it
    for index in range(len(balls)):
        ball = balls[index]
        if ball.mode == Mode.LOOSE and kinds[ball.kind].climbs and tick - ball.since >= BOARDING_DELAY:
            if not measured:
                for node in links.nodes:
                    left, right = merged(left, right, balls[node].position, balls[node].position)
                measured = True
            low, high = box_around(ball.position, ball.position, ball.radius + BOARDING_GAP)
            near = min((high - left).real, (high - left).imag, (right - low).real, (right - low).imag) >= 0
            if near and not is_fixed(ball) and ball.burn == 0:
                holds[index].gap, holds[index].strand = ball.radius + BOARDING_GAP, NONE
                count = add_box(tree, count, index, low, high)
    if count == 0:
        return
    build(tree, count)
    for strand in range(len(links.ends) // 2):
        start, end = balls[links.ends[2 * strand]].position, balls[links.ends[2 * strand + 1]].position
        low, high = box_around(start, end, 0.0)
        for index in query(tree, low, high):
            along = nearest_share(balls[index].position, start, end)
            gap = norm(balls[index].position - start - scaled(end - start, along))
            if gap < holds[index].gap:
                holds[index].gap, holds[index].along, holds[index].strand = gap, along, strand
    for index in query(tree, tree[0].low, tree[0].high):
        ball, hold = balls[index], holds[index]
        if hold.strand != NONE:
            behind, ahead = links.ends[2 * hold.strand], links.ends[2 * hold.strand + 1]
            foothold = balls[behind].position + scaled(balls[ahead].position - balls[behind].position, hold.along)
            if not terrain_blocks(terrain, ball.position, foothold, 0.0):
                set_mode(ball, Mode.WALKING.value, tick)
                ball.behind, ball.ahead, ball.along = behind, ahead, hold.along
                if hold.along > 0.5:
                    _turn_round(ball)


def crawl(scene: Scene) -> None:
    if not len(scene.state.strands):
        return
    state, graph = scene.state, scene.graph
    routes = scene.derived(_route_cache)(graph, scene.exits)
    salt, home = ((scene.seed << 44) + (state.tick << 20)) % 2**64, scene.buffer(Arrival, len(state.balls))
    if count := _crawl(state.balls.rows, state.hands.rows, graph.links, routes, state.tick, salt, home):
        for ball, taken in home[:count].tolist():
            scene.exits[taken].admit(scene, ball)
        remove_balls(scene, home["ball"][:count].copy(), None)


def _route_cache(scene: Scene) -> Callable[[Graph, tuple[Exit, ...]], Routes]:
    return lru_cache(maxsize=1)(_routes)


def _routes(graph: Graph, exits: tuple[Exit, ...]) -> Routes:
    ways = Way.array(len(exits) * len(graph.degree))
    if exits:
        found = zip(*(graph.way_to(each.node) for each in exits), strict=True)
        ways["distance"], ways["onward"] = map(np.concatenate, found)
    return Routes(len(exits), np.array([each.takes for each in exits], bool).ravel(), ways)


@kernel
def _crawl(
    balls: Rows[GooBalls], hands: Rows[Hands], links: Links, routes: Routes, tick: int, salt: Bits, home: Array[Arrival]
) -> int:
    """Returns how many have reached an exit."""
    count, whistling = 0, False
    for hand in hands:
        whistling |= hand.whistling
    for index in range(len(balls)):
        walker = balls[index]
        if walker.mode != Mode.WALKING:
            continue
        span = max(norm(balls[walker.ahead].position - balls[walker.behind].position), 0.05)
        way_out, onward = _head_for_exit(walker, routes, span)
        # A pace of its own for each, or they would move in clumps.
        speed = (HURRY if way_out != NONE or whistling else STROLL) * (0.85 + 0.3 * (index * 0.618034 % 1))
        for hand in hands:
            if hand.hover == index and (way_out == NONE or tick - hand.moved < PATIENCE):
                speed = 0.0
        walker.along += speed * TICK / span
        if walker.along >= 1:
            if way_out != NONE and onward == NONE:
                home[count].ball, home[count].exit, count = index, way_out, count + 1
                continue
            if onward == NONE:
                onward = _choose_link(walker, balls, hands, links, whistling, _chance(salt, index))
            walker.behind, walker.ahead, walker.along = walker.ahead, onward, 0.0
        behind, ahead = balls[walker.behind], balls[walker.ahead]
        walker.position = scaled(behind.position, 1 - walker.along) + scaled(ahead.position, walker.along)
        walker.velocity = scaled(behind.velocity, 1 - walker.along) + scaled(ahead.velocity, walker.along)
    return count


@routine
def _turn_round(walker: Any) -> None:
    walker.behind, walker.ahead, walker.along = walker.ahead, walker.behind, 1 - walker.along


@routine
def _head_for_exit(walker: Any, routes: Routes, span: float) -> tuple[int, int]:
    """Face it along its shortest way to an exit that takes it.

    Returns that exit's number, or NONE, and the node to go on to after the one ahead, or NONE if that is the last.
    """
    way_out, onward, shortest, exits = NONE, NONE, math.inf, routes.exits
    for nth in range(exits):
        first = nth * (len(routes.ways) // exits)
        ahead, behind = routes.ways[first + walker.ahead], routes.ways[first + walker.behind]
        forward, back = ahead.distance + (1 - walker.along) * span, behind.distance + walker.along * span
        if routes.takes[nth * (len(routes.takes) // exits) + walker.kind] and min(forward, back) < shortest:
            # A strand is not quite as long as the graph has it; one who has just come from a node must not turn back.
            if back < forward and behind.onward != walker.ahead:
                _turn_round(walker)
            way_out, onward, shortest = nth, routes.ways[first + walker.ahead].onward, min(forward, back)
    return way_out, onward


@routine
def _choose_link(
    walker: Any, balls: Rows[GooBalls], hands: Rows[Hands], links: Links, whistling: bool, chance: float
) -> int:
    """Where one with nowhere to be goes from the node that it has reached: toward a whistle, or anywhere but back."""
    first, degree = links.first[walker.ahead], links.degree[walker.ahead]
    if degree == 0:  # only in a forged state
        return walker.behind
    if not whistling:
        # Draw among all links but the last, which stands in for the one that leads back.
        choice = links.neighbours[first + int(chance * (degree - 1))]
        return links.neighbours[first + degree - 1] if choice == walker.behind else choice
    choice, nearest = links.neighbours[first], math.inf
    for option in links.neighbours[first : first + degree]:
        for hand in hands:
            if hand.whistling and norm(balls[option].position - hand.at) < nearest:
                choice, nearest = option, norm(balls[option].position - hand.at)
    return choice


@routine
def _chance(salt: Any, ball: int) -> float:
    """A number in [0, 1) from the seed, the tick and the ball alone: there is no generator to snapshot."""
    # Shift, xor and multiply, with SplitMix64's constants.
    bits, shift = salt + np.uint64(ball), np.uint64(30)
    bits = (bits ^ (bits >> shift)) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> shift)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> shift)) * np.uint64(0x94D049BB133111EB)
    return (bits >> np.uint64(11)) / 2.0**53


def weigh_down(scene: Scene) -> None:
    _weigh_down(scene.state.balls.rows)


@kernel
def _weigh_down(balls: Rows[GooBalls]) -> None:
    """Share each walker's mass between the two ends of its strand, by the law of the lever."""
    for ball in balls:
        ball.carried_mass = 0.0
    for ball in balls:
        if ball.mode == Mode.WALKING:
            balls[ball.ahead].carried_mass += ball.mass * ball.along
            balls[ball.behind].carried_mass += ball.mass * (1 - ball.along)
