"""What destroys goo: spikes, saws and flames. Each is tested against the whole path of a tick, not just its end."""

import math
from typing import Any, NamedTuple

import numpy as np

from goo.compiled import Array, Record, Rows, kernel, routine
from goo.game.events import EventType
from goo.game.rules.mechanisms import swell
from goo.game.rules.scene import Scene
from goo.game.rules.structure import remove_balls, snap_rows
from goo.game.rules.traits import Traits
from goo.game.state import GooBalls, GooStrands, Mode
from goo.level.model import SPIKE_HEIGHT
from goo.physics.collision.tree import Tree, box_around, boxes, merged, query, tree_of
from goo.physics.table import Floats
from goo.physics.vectors import (
    as_vectors,
    cross,
    in_frame,
    norm,
    normalized,
    scaled,
    segment_distance,
    segments_distance,
)
from goo.variables import TICK

GRAZE = 0.5  # only this share of a ball's radius can be hurt, so that a near miss is a miss
MOST_SAMPLES = 64  # of a strand's way past a saw in one tick
SPIKES, SAW, FIRE = 1, 2, 4  # bits
WARNINGS = {SAW: "A saw will cut it", SPIKES: "The spikes will burst it", FIRE: "The fire will burn it"}


class Hazard(Record):
    sort: int
    start: complex  # of a row of spikes, or of a saw's glide
    end: complex
    radius: float
    period: float


class Hazards(NamedTuple):
    each: Array[Hazard]
    tree: Tree


def hazards_of(scene: Scene) -> Hazards:
    level = scene.level
    rows = [(SPIKES, row.start, row.end, SPIKE_HEIGHT, 1.0) for row in level.spikes]
    rows += [(SAW, saw.at, saw.to or saw.at, saw.radius, saw.period) for saw in level.saws]
    rows += [(FIRE, fire.at, fire.at, fire.radius, 1.0) for fire in level.fires]
    each = np.array([(sort, complex(*start), complex(*end), *rest) for sort, start, end, *rest in rows], Hazard.dtype)
    return Hazards(each, tree_of(boxes(each["start"], each["end"], each["radius"])))


@routine
def _centre(hazard: Hazard, time: float) -> complex:
    return hazard.start + scaled(hazard.end - hazard.start, swell(time, hazard.period))


@routine
def _crosses_spikes(row: Hazard, start: complex, end: complex, margin: float) -> bool:
    """A segment against a box, by separating axes: the box's two and the segment's normal."""
    along = normalized(row.end - row.start)
    middle = scaled(row.start + row.end + scaled(1j * along, SPIKE_HEIGHT), 0.5)
    offset, half = in_frame(scaled(start + end, 0.5) - middle, along), in_frame(scaled(end - start, 0.5), along)
    wide, high = norm(row.end - row.start) / 2 + margin, SPIKE_HEIGHT / 2 + margin
    overlaps = abs(offset.real) < wide + abs(half.real) and abs(offset.imag) < high + abs(half.imag)
    return overlaps and abs(cross(half, offset)) <= wide * abs(half.imag) + high * abs(half.real)


@routine
def hazards_met(hazards: Hazards, start: complex, end: complex, radius: float, since: float, time: float) -> int:
    """The sorts that a ball meets as it goes from one place to another between two times."""
    met, margin = 0, GRAZE * radius
    low, high = box_around(start, end, 2 * margin)
    for index in query(hazards.tree, low, high):
        hazard = hazards.each[index]
        if hazard.sort == SPIKES:
            touched = _crosses_spikes(hazard, start, end, margin)
        else:
            passing = segment_distance(0j, start - _centre(hazard, since), end - _centre(hazard, time))
            touched = passing < hazard.radius + margin
        met |= hazard.sort if touched else 0
    return met


@routine
def met_in_tick(hazards: Hazards, ball: Any, previous: complex, time: float) -> int:
    """Its path is bent where it bounced hardest."""
    bend = ball.impact_at if ball.impact > 0 else ball.position
    met = hazards_met(hazards, previous, bend, ball.radius, time - TICK, time)
    return met | hazards_met(hazards, bend, ball.position, ball.radius, time, time) if ball.impact > 0 else met


@routine
def fatal_to(kind: Traits) -> int:
    """What is flammable catches light instead."""
    return 0 if kind.inert else SAW | (0 if kind.spikeproof else SPIKES) | (0 if kind.flammable else FIRE)


def strike(scene: Scene) -> None:
    level, state = scene.level, scene.state
    if not (level.spikes or level.saws or level.fires):
        return
    hazards, previous, found = scene.derived(hazards_of), scene.previous_positions, scene.found()
    if count := _find_hurt(hazards, state.balls.rows, previous, scene.kinds.rows, scene.time, found):
        remove_balls(scene, found[:count].copy(), EventType.POPPED)
    if level.saws and (count := _find_cut(hazards, state.strands.rows, state.balls.rows, previous, scene.time, found)):
        snap_rows(scene, found[:count])


@kernel
def _find_hurt(
    hazards: Hazards,
    balls: Rows[GooBalls],
    previous: Array[complex],
    kinds: Array[Traits],
    time: float,
    found: Array[int],
) -> int:
    count = 0
    for index in range(len(balls)):
        ball = balls[index]
        # Walkers ride on top of their strands, where only a saw reaches them.
        fatal = fatal_to(kinds[ball.kind]) & (~0 if ball.active else SAW if ball.mode == Mode.WALKING else 0)
        if fatal and fatal & met_in_tick(hazards, ball, previous[index], time):
            found[count], count = index, count + 1
    return count


@kernel
def _find_cut(
    hazards: Hazards,
    strands: Rows[GooStrands],
    balls: Rows[GooBalls],
    previous: Array[complex],
    time: float,
    found: Array[int],
) -> int:
    count = 0
    for index in range(len(strands)):
        first, second = strands[index].ends[0], strands[index].ends[1]
        low, high = box_around(balls[first].position, balls[second].position, 0.0)
        earlier_low, earlier_high = box_around(previous[first], previous[second], 0.0)
        low, high = merged(low, high, earlier_low, earlier_high)
        cut = False
        for near in query(hazards.tree, low, high):
            saw = hazards.each[near]
            if saw.sort == SAW and not strands[index].rigid:
                # As the saw sees it, looked at often enough that it cannot be stepped over.
                now, before = _centre(saw, time), _centre(saw, time - TICK)
                start, end = balls[first].position - now, balls[second].position - now
                start_back, end_back = previous[first] - before - start, previous[second] - before - end
                samples = min(1 + int(max(norm(start_back), norm(end_back)) / saw.radius), MOST_SAMPLES)
                for sample in range(samples):
                    back = sample / samples
                    cut |= (
                        segment_distance(0j, start + scaled(start_back, back), end + scaled(end_back, back))
                        < saw.radius
                    )
        if cut:
            found[count], count = index, count + 1
    return count


def warning(scene: Scene, ball: int, starts: Floats, ends: Floats, stays: bool) -> str | None:
    """What would come of strands along some segments, and of the ball itself if it stays where it is."""
    balls, kind = scene.state.balls, scene.state.balls.kind[ball]
    met = _find_threats(
        scene.derived(hazards_of),
        complex(*balls.position[ball]),
        balls.radius[ball] / GRAZE * stays,  # its whole width: it will sway
        scene.kinds.rows[kind : kind + 1],
        as_vectors(starts[:0] if scene.kinds.rigid[kind] else starts),
        as_vectors(ends),
    )
    return next((words for sort, words in WARNINGS.items() if met & sort), None)


@kernel
def _find_threats(
    hazards: Hazards, at: complex, radius: float, kind: Array[Traits], starts: Array[complex], ends: Array[complex]
) -> int:
    """A gliding saw threatens the whole of its track."""
    met = hazards_met(hazards, at, at, radius, 0.0, 0.0) & fatal_to(kind[0]) if radius else 0
    for saw in hazards.each:
        if saw.sort == SAW:
            gap = segment_distance(at, saw.start, saw.end) - GRAZE * radius if radius else math.inf
            for index in range(len(starts)):
                gap = min(gap, segments_distance(starts[index], ends[index], saw.start, saw.end))
            met |= SAW if gap < saw.radius else 0
    return met
