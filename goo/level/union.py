"""The union of overlapping outlines, by snap rounding.

Corners and crossings that nearly coincide become one node, and each side is bent through every node that it nearly
touches. After that, sides meet only at nodes, and the outline is those links between nodes that have air on one side.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from goo.arrays import Floats
from goo.level.winding import inside
from goo.vectors import Vectors, as_points, as_vectors, cross, dot, segment_distances, unit

SNAP = 0.002  # metres. The editor rounds to the millimetre, which must open no crack between parts
_PROBE = 1e-7  # how far beside a link its two sides are tried
_STRAIGHT = 1e-4  # metres from the line through its neighbours, within which a corner is dropped


def _sides(loops: Sequence[Floats]) -> tuple[Vectors, Vectors]:
    return as_vectors(np.concatenate(loops)), as_vectors(np.concatenate([np.roll(loop, -1, axis=0) for loop in loops]))


def crossings(loops: Sequence[Floats]) -> Vectors:
    """Where one side passes through another."""
    start, end = _sides(loops)
    # By [i, j]: how far the ends of side j are to the left of side i.
    before, after = (cross((end - start)[:, None], points - start[:, None]) for points in (start, end))
    straddles = before * after < 0
    one, other = np.nonzero(np.triu(straddles & straddles.T))
    share = before[one, other] / (before[one, other] - after[one, other])
    return np.asarray(start[other] + (end - start)[other] * share)


def union(loops: Sequence[Floats]) -> list[Floats]:
    """Loops have the solid on their left, so those of holes come out clockwise."""
    nodes = _welded(np.concatenate([as_vectors(np.concatenate(loops)), crossings(loops)]))
    bent = [_through_nodes(as_vectors(loop), nodes) for loop in loops]
    links = np.array(sorted({link for loop in bent for link in pairwise([*loop, loop[0]]) if link[0] != link[1]}))
    if not len(links):
        return []
    start, end = nodes[links.T]
    middle, left, solids = (start + end) / 2, 1j * _PROBE * unit(end - start), [as_points(nodes[each]) for each in bent]
    exposed = inside(as_points(middle + left), solids) & ~inside(as_points(middle - left), solids)
    traced = (_without_flat_corners(nodes[loop]) for loop in _trace(links[exposed].tolist(), nodes))
    return [as_points(loop) for loop in traced if len(loop) >= 3]


def _welded(points: Vectors) -> Vectors:
    """Those that are not close to an earlier one."""
    kept = np.ones(len(points), bool)
    for index in range(len(points)):
        if kept[index]:
            kept[index + 1 :] &= np.abs(points[index + 1 :] - points[index]) > SNAP
    return points[kept]


def _through_nodes(corners: Vectors, nodes: Vectors) -> list[int]:
    """The nodes that a loop passes, in order."""
    passed = []
    own = np.abs(corners[:, None] - nodes).argmin(axis=1).tolist()
    for first, last in pairwise([*own, own[0]]):
        start, end = nodes[first : first + 1], nodes[last : last + 1]
        along = dot(nodes - start, end - start)
        between = np.flatnonzero((segment_distances(nodes, start, end) <= SNAP) & (along > 0) & (along < along[last]))
        passed += [first, *between[along[between].argsort()].tolist()]
    return passed


def _trace(links: list[list[int]], nodes: Vectors) -> list[list[int]]:
    """Join links into loops. Turning left first keeps parts that touch only at a corner in separate ones."""
    leaving: dict[int, list[int]] = defaultdict(list)
    for start, end in links:
        leaving[start].append(end)
    loops = []
    for first, second in links:
        if second not in leaving[first]:
            continue
        loop = [first]
        here = second
        while leaving[here]:
            turns = np.angle((nodes[leaving[here]] - nodes[here]) / (nodes[here] - nodes[loop[-1]]))
            onward = leaving[here].pop(int(turns.argmax()))
            if (here, onward) == (first, second):
                loops.append(loop)
                break
            loop.append(here)
            here = onward
    return loops


def _without_flat_corners(loop: Vectors) -> Vectors:
    kept = loop.tolist()
    for index in reversed(range(len(kept))):
        before, after = kept[index - 1], kept[(index + 1) % len(kept)]
        if abs(cross(after - before, kept[index] - before)) <= _STRAIGHT * abs(after - before):
            del kept[index]
    return np.array(kept, complex)
