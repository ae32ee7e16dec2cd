"""A painted cylinder with tie rods and a hose, from which a polished ram telescopes."""

import cmath
import math
from functools import lru_cache

import numpy as np

from goo.features.pistons.model import Piston
from goo.features.triggers.colours import colours_of
from goo.game.game import Game
from goo.graphics.brush import BLACK, Ink, Painting, curve, ink, mixed
from goo.graphics.gl import Rows
from goo.level.shapes import centre, outlines
from goo.render.colours import IRON
from goo.render.feature_layer import DrawContext
from goo.render.hardware import (
    BRASS,
    CASTING,
    CHROME,
    STEEL,
    MachineLayer,
    Mount,
    bar,
    bolt,
    hanging_points,
    lamps,
    paint_arms,
)
from goo.render.theme import Theme
from goo.vectors import as_point, as_vectors, dot

PAINT = ink("#f5a623")
STAGE = 1.0  # metres of stroke, beyond which a ram has another stage
MOST_STAGES = 3
CLEVIS = 0.16  # between the cylinder and the body, when it is drawn in


class PistonLayer(MachineLayer):
    subject = Piston

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        self._pistons = []
        for piston in self.level.all(Piston):
            shape = self.level.bodies[self.level.body_rows[piston.body]].shape
            seat = complex(*piston.start) + piston.axis * piston.along(centre(shape))
            back = -float(dot(as_vectors(np.concatenate(outlines(shape))) - seat, piston.axis).min())
            mouth = complex(*piston.start) - piston.axis * (back + CLEVIS)
            colours = tuple(colours_of(self.level, piston.when)) if piston.when else ()
            self._pistons.append((piston, as_point(mouth), as_point(seat), hanging_points(shape, seat), back, colours))

    def paint(self, context: DrawContext) -> None:
        frame = context.frame
        for piston, mouth, seat, held, back, colours in self._pistons:
            if not (base := Mount.of(frame, piston.base)):
                continue
            angle, stages = cmath.phase(piston.axis), min(math.ceil(piston.span / STAGE), MOST_STAGES)
            if body := Mount.of(frame, piston.body):
                paint_arms(self.behind, body.carry(seat), body, held)
                reach = abs(body.carry(seat) - base.carry(mouth)) - back
                self.behind.add(base.place(_ram(round(reach, 3), back, stages), mouth, angle))
            cylinder = _cylinder(piston.span / stages + 0.3, colours, frame.game.is_on(piston.when))
            self.behind.add(base.place(cylinder, mouth, angle))


@lru_cache(maxsize=256)
def _ram(reach: float, back: float, stages: int) -> Rows:
    """From the cylinder's mouth along x. It goes on behind the body to its centre."""
    painting = Painting()
    bar(painting, (0, 0), (reach + back, 0), 0.06, CHROME)
    for stage in range(stages - 1, 0, -1):
        end, half = (reach - CLEVIS) * stage / stages, 0.06 + 0.04 * (stages - stage)
        bar(painting, (-0.1, 0), (end, 0), half, mixed(CHROME, STEEL, 0.3 * (stages - stage)))
        bar(painting, (end - 0.05, 0), (end, 0), half + 0.015, BRASS)
    bar(painting, (reach - 0.13, 0), (reach, 0), 0.1, CASTING)
    bar(painting, (reach - 0.05, 0), (reach + 0.02, 0), 0.2, CASTING)
    return painting.rows()


@lru_cache(maxsize=256)
def _cylinder(length: float, colours: tuple[Ink, ...], lit: bool) -> Rows:
    painting = Painting()
    for x in 0.3 * length, 0.7 * length:  # the straps that hold it to its base
        bar(painting, (-x, -0.33), (-x, 0.33), 0.07, CASTING, square=False)
        for side in -0.32, 0.32:
            bolt(painting, (-x, side), 0.03)
    hose = curve((-length + 0.08, 0.28), (-length / 2, 0.78), (-0.08, 0.28), 8)
    painting.path(hose, 0.05, BLACK)
    painting.path(hose, 0.03, mixed(IRON, STEEL, 0.25))
    bar(painting, (-length, 0), (0, 0), 0.2, PAINT)
    for side in -0.2, 0.2:
        bar(painting, (-length, side), (0, side), 0.016, CHROME)
    for x in -length + 0.07, -0.07:
        bar(painting, (x, 0.25), (x, 0.33), 0.045, BRASS)
        bar(painting, (x - 0.07, 0), (x + 0.07, 0), 0.27, CASTING)
        for side in -0.19, 0.19:
            bolt(painting, (x, side), 0.032)
    lamps(painting, (-length / 2, 0), colours, lit)
    return painting.rows()
