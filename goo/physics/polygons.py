"""Where convex parts of bodies touch each other and the terrain's edges, by separating axes."""

import numpy as np

from goo.physics.grid import Boxes
from goo.physics.neighbours import PartPairs
from goo.physics.touches import Kind, Scene, Touches, keys, within_corner
from goo.physics.vectors import TINY, dot

PREFERENCE = 5e-4  # metres in favour of the second part's face, so that the choice does not flicker between equals
GRAIN = 2.0**-22  # of a metre or a radian
DEPTH_SLACK = 0.02  # a point that seems deeper than the whole overlap by more than this is behind a thin wall


class PartSearch:
    """Spares bodies at rest the test. Poses are rounded first, so an answer that is reused is the one that was due."""

    def __init__(self, pairs: PartPairs) -> None:
        self._pairs, self._owners = pairs, np.unique(pairs.owner)
        self._asked = b""
        self._answer: Touches | None = None

    def touches(self, scene: Scene) -> Touches | None:
        assert scene.turn is not None
        pose = np.array([scene.position, scene.turn])
        np.rint(pose.view(float) * (1 / GRAIN), out=pose.view(float))
        pose += 0.0  # minus zero is zero
        asked = pose[:, self._owners].tobytes() + scene.reach[self._owners].tobytes()
        if asked != self._asked:
            position, turn = pose * GRAIN
            self._asked, self._answer = asked, parts_on_parts(scene._replace(position=position, turn=turn), self._pairs)
        return self._answer


def parts_on_parts(scene: Scene, pairs: PartPairs) -> Touches | None:
    """Up to two points for each pair. Arrays are indexed by side (first or second), pair and corner or face."""
    assert scene.turn is not None
    owner = pairs.owner
    turn, position = scene.turn[owner][..., None], scene.position[owner][..., None]
    corners = position + pairs.corners * turn
    boxes = Boxes.enclosing(corners, scene.reach[owner])
    near = Boxes(*(side[0] for side in boxes)).meet(Boxes(*(side[1] for side in boxes))).nonzero()[0]
    if not len(near):
        return None
    owner, turn, position, corners = owner[:, near], turn[:, near], position[:, near], corners[:, near]
    normal, span, arriving, leaving = pairs.directions[:, :, near] * turn
    sides, rows = np.arange(2)[:, None, None], np.arange(len(near))

    # How far each face is from the other part's nearest corner. A face may push only if it is surface, and only on
    # a corner that really points at it: that keeps seams and cuts from catching anything.
    heights = ((corners[::-1, :, None, :] - corners[..., None]) * normal.conj()[..., None]).real
    nearest = heights.argmin(axis=3)
    separation = heights.min(axis=3)
    theirs = 1 - sides, rows[:, None], nearest
    may_push = pairs.exposed[:, near] & within_corner(-normal, arriving[theirs], leaving[theirs])
    merit = np.where(may_push, separation + PREFERENCE * sides, -np.inf).swapaxes(0, 1).reshape(len(near), -1)
    side, face = np.divmod(merit.argmax(axis=1), corners.shape[2])

    # An edge of the terrain has one side: it does not draw through it what lies behind.
    terrain_edge = scene.terrain_edge(pairs.number[1, near])
    in_front = (terrain_edge < 0) | (dot(corners[0].mean(axis=1) - corners[1, :, 0], normal[1, :, 0]) > 0)

    # Clip the other part's most opposed face to the length of this one, in a frame that runs along it and inward.
    origin, outward, length = corners[side, rows, face], normal[side, rows, face], np.abs(span[side, rows, face])
    opposed = 1 - side, rows, (normal[1 - side, rows] * outward.conj()[:, None]).real.argmin(axis=1)
    frame = -1j * outward.conj()
    start, run = (corners[opposed] - origin) * frame, span[opposed] * frame
    ends = np.stack([start.real + run.real, start.real])
    along = np.minimum(np.maximum(ends, 0), length)
    gap = -(start.imag + run.imag * (along - start.real) / np.minimum(run.real, -TINY))

    usable = in_front & may_push[side, rows, face] & (ends[0] <= length) & (ends[1] >= 0)
    deepest = separation.max(axis=(0, 2)) - DEPTH_SLACK
    end, pair = (usable & (gap < scene.reach[owner].sum(axis=0)) & (gap > deepest)).nonzero()
    if not len(pair):
        return None
    gap, outward, side = gap[end, pair], outward[pair], side[pair]
    point = origin[pair] + outward * (1j * along[end, pair] + gap / 2)
    first_number, second_number = pairs.number[:, near[pair]]
    key = keys(Kind.POLYGONS, 2 * first_number + (end ^ side), second_number)
    return Touches(owner[0, pair], owner[1, pair], point, outward * (2 * side - 1), gap, terrain_edge[pair], key)
