"""The shapes of what destroys goo. Each is tested against the whole path of a tick, not just its end."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from goo.arrays import Bools
from goo.compiled import Array, Record, routine
from goo.game.rules.oscillation import swell
from goo.geometry import Point
from goo.physics.collision.tree import Tree, box_around, boxes, query, tree_of
from goo.variables import TICK
from goo.vectors import cross, in_frame, norm, normalized, scaled, segment_distance

GRAZE = 0.5  # only this share of a ball's radius can be hurt, so that a near miss is a miss


class Hazard(Record):
    """A strip on the left of the line from start to end, or a disc that glides along that line and back."""

    start: complex
    end: complex
    size: float  # a strip's height, or a disc's radius
    period: float  # of a disc's glide; zero for a strip
    on: bool
    lag: float  # seconds for which it has stood still


class Hazards(NamedTuple):
    """All of one sort."""

    each: Array[Hazard]
    tree: Tree
    fatal: Array[bool]  # for each kind of goo
    feared: Array[bool]  # likewise: whether it stops walking short of one
    cuts: bool  # strands, and the walkers on top of them. Only discs can


def hazards_of(
    rows: Sequence[tuple[Point, Point, float, float]], fatal: Bools, feared: Bools | None = None, cuts: bool = False
) -> Hazards:
    """From the first four fields of each `Hazard`."""
    each = np.array([(complex(*start), complex(*end), *rest, True, 0.0) for start, end, *rest in rows], Hazard.dtype)
    tree = tree_of(boxes(each["start"], each["end"], each["size"]))
    return Hazards(each, tree, fatal, fatal if feared is None else feared, cuts)


@routine
def centre_at(disc: Hazard, time: float) -> complex:
    return disc.start + scaled(disc.end - disc.start, swell(time - disc.lag, disc.period))


@routine
def _crosses_strip(strip: Hazard, start: complex, end: complex, margin: float) -> bool:
    """A segment against a box, by separating axes: the box's two and the segment's normal."""
    along = normalized(strip.end - strip.start)
    middle = scaled(strip.start + strip.end + scaled(1j * along, strip.size), 0.5)
    offset, half = in_frame(scaled(start + end, 0.5) - middle, along), in_frame(scaled(end - start, 0.5), along)
    wide, high = norm(strip.end - strip.start) / 2 + margin, strip.size / 2 + margin
    overlaps = abs(offset.real) < wide + abs(half.real) and abs(offset.imag) < high + abs(half.imag)
    return overlaps and abs(cross(half, offset)) <= wide * abs(half.imag) + high * abs(half.real)


@routine
def touches(hazards: Hazards, start: complex, end: complex, radius: float, since: float, time: float) -> bool:
    """Whether a ball meets any as it goes from one place to another between two times."""
    touched, margin = False, GRAZE * radius
    low, high = box_around(start, end, 2 * margin)
    for index in query(hazards.tree, low, high):
        hazard = hazards.each[index]
        if not hazard.on:
            continue
        if hazard.period:
            passing = segment_distance(0j, start - centre_at(hazard, since), end - centre_at(hazard, time))
            touched |= passing < hazard.size + margin
        else:
            touched |= _crosses_strip(hazard, start, end, margin)
    return touched


@routine
def met_in_tick(hazards: Hazards, ball: Any, previous: complex, time: float) -> bool:
    """A ball's path is bent where it bounced hardest."""
    bend = ball.impact_at if ball.impact > 0 else ball.position
    if touches(hazards, previous, bend, ball.radius, time - TICK, time):
        return True
    return ball.impact > 0 and touches(hazards, bend, ball.position, ball.radius, time, time)
