"""Two polished guide rods between end blocks with rubber buffers. The body rides on a carriage."""

import cmath
from functools import cache

import numpy as np

from goo.features.sliders.model import Slider
from goo.game.game import Game
from goo.graphics.brush import BLACK, Painting, thinned
from goo.graphics.gl import Rows
from goo.level.shapes import centre, outlines
from goo.render.feature_layer import DrawContext
from goo.render.hardware import (
    BRASS,
    CASTING,
    CHROME,
    RUBBER,
    MachineLayer,
    Mount,
    bar,
    bolt,
    hanging_points,
    paint_arms,
)
from goo.render.theme import Theme
from goo.vectors import as_point, as_vectors

GAUGE = 0.1  # metres from the middle to each rod
CARRIAGE = 0.2  # half its length


class SliderLayer(MachineLayer):
    subject = Slider

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        self._sliders = []
        for slider in self.level.all(Slider):
            shape = self.level.bodies[self.level.body_rows[slider.body]].shape
            seat = complex(*slider.start) + slider.axis * slider.along(centre(shape))
            # The buffers meet the body itself, if the rail runs through it.
            corners = (as_vectors(np.concatenate(outlines(shape))) - seat) / slider.axis
            through = corners.imag.min() < 0 < corners.imag.max()
            back, front = (-corners.real.min(), corners.real.max()) if through else (0.0, 0.0)
            rail = _rail(-max(back, CARRIAGE), slider.span + max(front, CARRIAGE))
            self._sliders.append((slider, rail, as_point(seat), hanging_points(shape, seat)))

    def paint(self, context: DrawContext) -> None:
        for slider, rail, seat, held in self._sliders:
            angle = cmath.phase(slider.axis)
            if base := Mount.of(context.frame, slider.base):
                self.behind.add(base.place(rail, slider.start, angle))
                if body := Mount.of(context.frame, slider.body):
                    paint_arms(self.behind, body.carry(seat), body, held)
                    context.under.add(body.place(_carriage(), seat, angle))


def _rail(low: float, high: float) -> Rows:
    painting = Painting()
    painting.stroke((low, 0), (high, 0), GAUGE, thinned(BLACK, 0.3), square=True)
    for side in -GAUGE, GAUGE:
        bar(painting, (low - 0.15, side), (high + 0.15, side), 0.03, CHROME)
    for end, way in (low, -1), (high, 1):
        bar(painting, (end + way * 0.05, -0.13), (end + way * 0.05, 0.13), 0.05, RUBBER, square=False)
        bar(painting, (end + way * 0.19, -0.25), (end + way * 0.19, 0.25), 0.09, CASTING)
        for side in -0.16, 0.16:
            bolt(painting, (end + way * 0.19, side))
    return painting.rows()


@cache
def _carriage() -> Rows:
    painting = Painting()
    bar(painting, (-0.12, 0), (0.12, 0), GAUGE, CASTING)
    for side in -GAUGE, GAUGE:
        bar(painting, (0.02 - CARRIAGE, side), (CARRIAGE - 0.02, side), 0.042, BRASS)
    bolt(painting, (0, 0), 0.035)
    return painting.rows()
