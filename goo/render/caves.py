"""Finding the hollows in terrain that need a back wall, so that no sky shows underground."""

import math
from collections.abc import Iterator

import numpy as np

from goo.arrays import Bools
from goo.graphics import gl
from goo.graphics.baking import as_bytes
from goo.graphics.distance_fields import Plane, blurred

_WAYS = [(up, across) for up in range(-2, 3) for across in range(-2, 3) if math.gcd(up, across) == 1]


def back_walls(rock: Bools, density: float) -> gl.Pixels:
    """The first channel is how much of a wall there is, and the second is the shadow on it.

    A cave is a tight place, from which hardly any straight line leads out, and whose mouth is narrow for its size.
    """
    air = (~rock).astype(np.float32)
    walls = np.zeros_like(air)
    if rock.any():
        enclosed = blurred(_share_shut(rock) * air, 0.5 * density) / (blurred(air, 0.5 * density) + 1e-4)
        tight = blurred(1 - air, 3.5 * density)
        suspect = (enclosed + 0.3 * (tight - 0.55) > 0.92) & (tight > 0.42) & ~rock
        for hollow, mouth in _hollows(suspect, ~rock & ~suspect):
            if mouth**2 < 0.7 * len(hollow):
                walls[tuple(np.array(hollow).T)] = 1
    walls = blurred(walls, 0.4 * density) / (blurred(air, 0.4 * density) + 1e-4)
    return as_bytes(walls, blurred(1 - air, 0.5 * density), walls, walls)


def _share_shut(rock: Bools) -> Plane:
    """The share of rays from each cell that hit rock. Each round doubles the rays' length."""
    rows, columns = np.arange(rock.shape[0]), np.arange(rock.shape[1])
    shut = np.zeros(rock.shape, np.float32)
    for up, across in _WAYS:
        blocked = rock
        for doubling in range(max(rock.shape).bit_length()):
            further = blocked.take(rows + (up << doubling), 0, mode="clip")
            blocked = blocked | further.take(columns + (across << doubling), 1, mode="clip")
        shut += blocked
    return shut / np.float32(len(_WAYS))


def _hollows(suspect: Bools, open_air: Bools) -> Iterator[tuple[list[tuple[int, int]], int]]:
    """The cells of each connected part of the suspect ones, and how many of their sides meet open air."""
    unseen = {(row, column) for row, column in np.argwhere(suspect).tolist()}
    outside = np.pad(open_air, (0, 1)).tolist()  # so that neither -1 nor one past the end is open
    while unseen:
        hollow, mouth = [unseen.pop()], 0
        for row, column in hollow:
            for beside in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
                mouth += outside[beside[0]][beside[1]]
                if beside in unseen:
                    unseen.remove(beside)
                    hollow.append(beside)
        yield hollow, mouth
