"""Which points are inside some outlines."""

from collections.abc import Sequence

import numpy as np

from goo.arrays import Bools, Floats

_PAIRS_AT_ONCE = 30_000


def inside(points: Floats, loops: Sequence[Floats]) -> Bools:
    """By winding number. Loops have the solid on their left, as `outlines` makes them. They may abut and overlap.

    >>> inside(np.array([[1.0, 1.0], [3.0, 3.0]]), [np.array([[0.0, 0.0], [4.0, 0.0], [0.0, 4.0]])]).tolist()
    [True, False]
    """
    if not len(points) or not loops:
        return np.zeros(len(points), bool)
    starts = np.concatenate(loops)
    ends = np.concatenate([part for loop in loops for part in (loop[1:], loop[:1])])
    slanted = starts[:, 0] != ends[:, 0]  # a ray that goes straight up crosses no others
    starts, ends = starts[slanted], ends[slanted]
    leftward = ends[:, :1] < starts[:, :1]  # the top of a solid
    left, right = np.where(leftward, ends, starts), np.where(leftward, starts, ends)
    slope = (right[:, 1] - left[:, 1]) / (right[:, 0] - left[:, 0])
    edges = np.array([left[:, 0], right[:, 0], left[:, 1], slope, np.where(leftward[:, 0], 1.0, -1.0)])
    return _winding(points, edges) > 0


def _winding(points: Floats, edges: Floats) -> Floats:
    """For each point, the sum of the signs of the edges straight above it.

    The points are halved as in a k-d tree. An edge goes down the tree only while it passes through a cell: one that is
    below counts for nothing, and one that is above counts for all the points between its ends.
    """
    x, y = points.T
    edges = edges[:, (edges[0] <= x.max()) & (edges[1] > x.min())]
    left, right, start, slope, sign = edges
    if len(x) * len(left) <= _PAIRS_AT_ONCE:
        x, y = x[:, None], y[:, None]
        return ((left <= x) & (x < right) & (start + slope * (x - left) > y)) @ sign
    heights = start + slope * (np.array([np.maximum(left, x.min()), np.minimum(right, x.max())]) - left)
    above = heights.min(axis=0) > y.max()
    winding = _sum_up_to(x, left[above], sign[above]) - _sum_up_to(x, right[above], sign[above])
    through = edges[:, ~above & (heights.max(axis=0) > y.min())]
    if through.size:
        for half in np.array_split(np.argsort(x if np.ptp(x) > np.ptp(y) else y), 2):
            winding[half] += _winding(points[half], through)
    return winding


def _sum_up_to(x: Floats, places: Floats, steps: Floats) -> Floats:
    order = np.argsort(places)
    return np.append(0.0, np.cumsum(steps[order]))[np.searchsorted(places[order], x, side="right")]
