"""Dividing a jelly's ring of beads along a line."""

import math

import numpy as np

from goo.features.jellies.soft_body import BEAD_RADIUS, BEADS, area_of
from goo.vectors import Vectors, cross, unit


def halves(ring: Vectors, radius: float, through: complex, along: complex) -> list[tuple[float, Vectors]]:
    """For the left of a line and for its right: the share of the area that lies there, and a ring to fill that side.

    The list is empty if the line misses the ring, or the ring is tangled.
    """
    pieces, whole = [], area_of(ring)
    for direction in along, -along:
        share = float(area_of(_left_of(ring, through, direction)) / whole) if whole > 0 else 0.0
        if not 0 < share < 1:
            return []
        # Its beads are smaller, so they move out to keep the outline, and back from the cut to clear the other half.
        bead = BEAD_RADIUS * radius * math.sqrt(share)
        outline = ring + unit(ring - ring.mean()) * (BEAD_RADIUS * radius - bead)
        side = _left_of(outline, through + 1j * direction * bead, direction)
        if len(side) < 3:
            return []
        pieces.append((share, _evenly_round(side)))
    return pieces


def _left_of(loop: Vectors, through: complex, along: complex) -> Vectors:
    """Sutherland-Hodgman clipping against one line."""
    kept, sides = [], cross(along, loop - through)
    for start, end, start_side, end_side in zip(loop, np.roll(loop, -1), sides, np.roll(sides, -1), strict=True):
        if start_side >= 0:
            kept.append(start)
        if start_side * end_side < 0:
            kept.append(start + (end - start) * start_side / (start_side - end_side))
    return np.array(kept, complex)


def _evenly_round(loop: Vectors) -> Vectors:
    closed = np.append(loop, loop[0])
    distances = np.concatenate([[0], np.abs(np.diff(closed)).cumsum()])
    return np.interp(np.arange(BEADS) / BEADS * distances[-1], distances, closed)
