"""Laid hemp, whipped at each end. When slack it hangs in a parabola of its own length."""

from functools import lru_cache

import numpy as np

from goo.features.ropes.model import Rope
from goo.graphics.brush import BLACK, Painting, ink, placed, shaded
from goo.graphics.gl import Rows
from goo.render.feature_layer import DrawContext, FeatureLayer
from goo.render.hardware import OUTLINE, RUBBER, Mount, bar, paint_eyes
from goo.vectors import Vectors, as_point, as_points, unit

HEMP = ink("#dcb877")
HALF_WIDTH = 0.04
LAY = 0.085  # metres between its twists
MOST_TWISTS = 120
SEGMENTS = 16
SAG = 0.15 - 1j  # not quite down, so that a rope whose ends are one above the other still shows its loop
_SHARES = np.linspace(0, 1, SEGMENTS + 1)
_BULGE = SAG * 4 * _SHARES * (1 - _SHARES)


class RopeLayer(FeatureLayer):
    subject = Rope

    def paint(self, context: DrawContext) -> None:
        for rope in self.level.all(Rope):
            base, body = Mount.of(context.frame, rope.base), Mount.of(context.frame, rope.body)
            paint_eyes(context.under, [(base, rope.start, rope.base), (body, rope.end, rope.body)])
            if base and body:
                start = base.carry(rope.start)
                span = body.carry(rope.end) - start
                context.under.add(placed(_rope(complex(np.round(span, 3)), rope.longest), as_point(start)))


def hanging(span: complex, length: float) -> Vectors:
    """Points from the origin to `span`. The sag is interpolated between those of a few trial curves."""
    sags = length * np.linspace(0, 0.8, 24) ** 2
    lengths = np.abs(np.diff(span * _SHARES + sags[:, None] * _BULGE)).sum(axis=1)
    straight = np.flatnonzero(lengths <= lengths[0] + 1e-9)[-1]
    taut = length - abs(span) < 0.003
    return span * _SHARES + (0.0 if taut else np.interp(length, lengths[straight:], sags[straight:])) * _BULGE


@lru_cache(maxsize=512)
def _rope(span: complex, length: float) -> Rows:
    painting, path = Painting(), hanging(span, length)
    points = as_points(path).tolist()
    painting.path(points, HALF_WIDTH + OUTLINE * 0.8, BLACK)
    painting.path(points, HALF_WIDTH, shaded(HEMP, 0.55))
    distances = np.append(0, np.abs(np.diff(path)).cumsum())
    places = np.interp(np.linspace(0, distances[-1], min(int(length / LAY) + 2, MOST_TWISTS)), distances, path)
    middles, steps = (places[1:] + places[:-1]) / 2, np.diff(places)
    slants = 0.55 * steps + 0.45j * HALF_WIDTH * unit(steps)
    for start, end in zip(as_points(middles - slants).tolist(), as_points(middles + slants).tolist(), strict=True):
        painting.stroke(start, end, HALF_WIDTH * 0.5, HEMP, shade=0.3)
    for along in np.array([0.1, 0.2]), distances[-1] - np.array([0.1, 0.2]):
        near, far = as_points(np.interp(along, distances, path)).tolist()
        bar(painting, near, far, HALF_WIDTH * 1.15, RUBBER)
    return painting.rows()
