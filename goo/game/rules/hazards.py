"""Hazards destroy the goo that touches them, and some cut strands. Features put them in the scene's environment."""

import math

import numpy as np

from goo.arrays import Floats
from goo.compiled import Array, Rows, kernel
from goo.game.events import EventType
from goo.game.rules.hazard_shapes import GRAZE, Hazards, centre_at, met_in_tick, touches
from goo.game.rules.scene import Scene
from goo.game.rules.structure import remove_balls, snap
from goo.game.state import GooBalls, GooStrands, Mode
from goo.physics.collision.tree import box_around, merged, query
from goo.variables import TICK
from goo.vectors import as_vectors, norm, scaled, segment_distance, segments_distance

MOST_SAMPLES = 64  # of a strand's way past a cutting disc in one tick


def strike(scene: Scene) -> None:
    if not (sorts := scene.hazards.values()):
        return
    state, previous, found = scene.state, scene.previous_positions, scene.found()
    hurt: list[int] = []
    for hazards in sorts:
        if count := _find_hurt(hazards, state.balls.rows, previous, scene.time, found):
            hurt += found[:count].tolist()
    if hurt:
        remove_balls(scene, np.unique(hurt), EventType.POPPED)
    for hazards in (each for each in sorts if each.cuts):
        if count := _find_cut(hazards, state.strands.rows, state.balls.rows, previous, scene.time, found):
            snap(scene, np.bincount(found[:count], minlength=len(state.strands)) > 0)


@kernel
def _find_hurt(
    hazards: Hazards, balls: Rows[GooBalls], previous: Array[complex], time: float, found: Array[int]
) -> int:
    count = 0
    for index in range(len(balls)):
        ball = balls[index]
        exposed = ball.active or (hazards.cuts and ball.mode == Mode.WALKING)
        if exposed and hazards.fatal[ball.kind] and met_in_tick(hazards, ball, previous[index], time):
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
            disc = hazards.each[near]
            if disc.on and not strands[index].rigid:
                # As the disc sees it, looked at often enough that it cannot be stepped over.
                now, before = centre_at(disc, time), centre_at(disc, time - TICK)
                start, end = balls[first].position - now, balls[second].position - now
                start_back, end_back = previous[first] - before - start, previous[second] - before - end
                samples = min(1 + int(max(norm(start_back), norm(end_back)) / disc.size), MOST_SAMPLES)
                for sample in range(samples):
                    back = sample / samples
                    first_then, second_then = start + scaled(start_back, back), end + scaled(end_back, back)
                    cut |= segment_distance(0j, first_then, second_then) < disc.size
        if cut:
            found[count], count = index, count + 1
    return count


def warning(scene: Scene, ball: int, starts: Floats, ends: Floats, stays: bool) -> str | None:
    """What would come of strands along some segments, and of the ball itself if it stays where it is."""
    balls, kind = scene.state.balls, int(scene.state.balls.kind[ball])
    at, radius = complex(*balls.position[ball]), balls.radius[ball] / GRAZE * stays  # its whole width: it will sway
    strands = as_vectors(starts[:0] if scene.kinds.rigid[kind] else starts), as_vectors(ends)
    cutting_first = sorted(scene.hazards.items(), key=lambda item: not item[1].cuts)
    return next((words for words, hazards in cutting_first if _threatens(hazards, at, radius, kind, *strands)), None)


@kernel
def _threatens(
    hazards: Hazards, at: complex, radius: float, kind: int, starts: Array[complex], ends: Array[complex]
) -> bool:
    """A disc that cuts threatens the whole of its track."""
    if not hazards.cuts:
        return radius > 0 and hazards.fatal[kind] and touches(hazards, at, at, radius, 0.0, 0.0)
    for disc in hazards.each:
        gap = segment_distance(at, disc.start, disc.end) - GRAZE * radius if radius else math.inf
        for index in range(len(starts)):
            gap = min(gap, segments_distance(starts[index], ends[index], disc.start, disc.end))
        if disc.on and gap < disc.size:
            return True
    return False
