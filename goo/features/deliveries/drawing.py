import math
from functools import cache, lru_cache

from goo.features.deliveries.model import BodyGoal
from goo.game.rules.goals import HOLD_TICKS
from goo.geometry import Point
from goo.graphics.brush import BLACK, Ink, Painting, mixed, placed, polar, thinned
from goo.graphics.gl import Rows
from goo.render.colours import MET, WAITING
from goo.render.feature_layer import DrawContext, FeatureLayer

DASHES = 16  # in the ring


class DeliveryLayer(FeatureLayer):
    subject = BodyGoal

    def paint(self, context: DrawContext) -> None:
        goals, bodies = context.frame.state.goals, self.level.body_rows
        for row, goal in enumerate(self.level.goals):
            if isinstance(goal, BodyGoal) and context.frame.arrival(goal.when):
                x, y = context.frame.bodies[bodies[goal.body]]
                progress = 1.0 if goals.met[row] else goals.held[row] / HOLD_TICKS
                _paint_place(context.under, goal, (x, y), progress, context.clock)


def _paint_place(painting: Painting, goal: BodyGoal, body: Point, progress: float, time: float) -> None:
    """A dashed ring that fills as the body stays in it. The same star marks the ring and the body."""
    painting.disc(goal.to, goal.within, thinned(mixed(WAITING, MET, progress), 0.16))
    painting.add(placed(_ring(goal.within, math.ceil(progress * DASHES)), goal.to, angle=time * 0.25))
    colour = MET if progress == 1 else WAITING
    painting.add(placed(_star(0.32, colour), goal.to, 1 + 0.09 * math.sin(time * 3)))
    painting.add(placed(_star(0.2, colour), body))


@lru_cache(maxsize=64)
def _ring(radius: float, filled: int) -> Rows:
    painting = Painting()
    for dash in range(DASHES):
        angle = dash * math.tau / DASHES
        ends = polar(angle, radius), polar(angle + 0.22, radius)
        painting.stroke(*ends, 0.06, thinned(BLACK, 0.55))
        painting.stroke(*ends, 0.038, MET if dash < filled else WAITING)
    return painting.rows()


@cache
def _star(size: float, fill: Ink) -> Rows:
    painting = Painting()
    for colour, extra in ((BLACK, 0.05), (fill, 0.0)):
        for ray in range(5):
            tip = polar(math.pi / 2 + ray * math.tau / 5, size + extra * 1.5)
            painting.stroke((0, 0), tip, size * 0.36 + extra * 0.7, colour, to=0.0, square=True)
    return painting.rows()
