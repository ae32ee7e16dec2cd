"""A coil of enamelled wire between two eyes. A stiffer one has thicker wire, and a damped one a dashpot inside."""

import cmath
import math
from functools import lru_cache

from goo.features.springs.model import Spring
from goo.graphics.brush import BLACK, Painting, ink, placed, shaded
from goo.graphics.gl import Rows
from goo.render.feature_layer import DrawContext, FeatureLayer
from goo.render.hardware import CASTING, CHROME, OUTLINE, STEEL, Mount, bar, paint_eyes
from goo.vectors import as_point, clamp

ENAMEL = ink("#3fb6e8")
PITCH = 0.2  # metres between turns, at rest
FEWEST_TURNS, MOST_TURNS = 4, 24
DAMPED = 0.05  # seconds: damping over stiffness, from which it has a dashpot


class SpringLayer(FeatureLayer):
    subject = Spring

    def paint(self, context: DrawContext) -> None:
        for spring in self.level.all(Spring):
            base, body = Mount.of(context.frame, spring.base), Mount.of(context.frame, spring.body)
            if base and body:
                start, end = base.carry(spring.start), body.carry(spring.end)
                coil = _coil(spring, round(abs(end - start), 3))
                context.under.add(placed(coil, as_point(start), angle=cmath.phase(end - start)))
            paint_eyes(context.under, [(base, spring.start, spring.base), (body, spring.end, spring.body)])


@lru_cache(maxsize=512)
def _coil(spring: Spring, length: float) -> Rows:
    """Along x: the far halves of its turns, what is inside it, and then the near halves."""
    painting, shank = Painting(), min(0.3, length / 5)
    turns = round(clamp((spring.rest - 0.6) / PITCH, FEWEST_TURNS, MOST_TURNS))
    wire = clamp(0.01 * math.log10(1 + spring.stiffness) + 0.006, 0.018, 0.05)
    radius, step = 0.09 + 2.4 * wire, (length - 2 * shank) / (2 * turns + 1)
    bends = [(shank + (nth + 0.5) * step, radius * (-1) ** nth) for nth in range(2 * turns + 1)]
    halves = list(zip([(shank, 0.0), *bends], [*bends, (length - shank, 0.0)], strict=True))
    for half in halves[::2]:
        painting.stroke(*half, wire + OUTLINE * 0.7, BLACK)
        painting.stroke(*half, wire, shaded(ENAMEL, 0.5))
    if spring.damping > DAMPED * spring.stiffness:
        bar(painting, (shank, 0), (length - shank, 0), 0.025, CHROME)
        bar(painting, (shank, 0), (min(shank + 0.4 * spring.rest, length - shank), 0), 0.07, CASTING)
    for half in halves[1::2]:
        painting.stroke(*half, wire + OUTLINE * 0.7, BLACK)
        painting.stroke(*half, wire, ENAMEL, shade=0.35, gloss=0.7)
    for end, seat in (0.0, shank), (length, length - shank):
        bar(painting, (end, 0), (seat, 0), 0.035, STEEL)
        bar(painting, (seat, -radius), (seat, radius), 0.035, CHROME, square=False)
    return painting.rows()
