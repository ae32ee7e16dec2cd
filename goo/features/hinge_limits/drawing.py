"""A brass quadrant with a rubber stop at each end, and a lever on the body that swings between them."""

import math
from functools import cache

import numpy as np

from goo.features.hinge_limits.model import HingeLimit, limited_hinges
from goo.game.game import Game
from goo.graphics.brush import BLACK, Painting, placed, polar, shaded
from goo.graphics.gl import Rows
from goo.level.model import Level
from goo.render.feature_layer import DrawContext, FeatureLayer
from goo.render.hardware import BRASS, CASTING, CHROME, OUTLINE, RUBBER, Mount, bar, bolt
from goo.render.theme import Theme
from goo.vectors import as_point

RADIUS = 0.42
CLEARANCE = 0.24  # radians from the lever's middle to that of a stop which it touches


class HingeLimitLayer(FeatureLayer):
    subject = HingeLimit

    @classmethod
    def is_needed(cls, level: Level) -> bool:
        return any(limited_hinges(level))

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        shown = (each for each in limited_hinges(self.level) if not self.level.bodies[each[0]].invisible)
        self._hinges = [(body, hinge, _quadrant(*limits)) for body, hinge, limits in shown if any(limits)]

    def paint(self, context: DrawContext) -> None:
        frame = context.frame
        for body, hinge, quadrant in self._hinges:
            if frame.state.bodies.active[body] and (base := Mount.of(frame, hinge.to)):
                context.under.add(base.place(quadrant, hinge.at))
                context.under.add(placed(_lever(), as_point(base.carry(hinge.at)), angle=frame.angles[body]))


def _quadrant(low: float, high: float) -> Rows:
    """About straight up."""
    painting = Painting()
    first, last = math.radians(90 + low) - CLEARANCE, math.radians(90 + high) + CLEARANCE
    angles = np.linspace(first, min(last, first + math.tau), 19).tolist()
    for angle in first, last:
        bar(painting, polar(angle, 0.12), polar(angle, RADIUS), 0.025, CASTING)
    arc = [polar(angle, RADIUS) for angle in angles]
    painting.path(arc, 0.05 + OUTLINE, BLACK)
    painting.path(arc, 0.05, BRASS)
    for angle in np.arange(angles[0], angles[-1], math.radians(15)).tolist():
        painting.stroke(polar(angle, RADIUS - 0.02), polar(angle, RADIUS + 0.045), 0.007, shaded(BRASS, 0.35))
    for angle in first, last:
        painting.disc(polar(angle, RADIUS), 0.07 + OUTLINE, BLACK)
        painting.disc(polar(angle, RADIUS), 0.07, RUBBER, shade=0.4, gloss=0.4)
    return painting.rows()


@cache
def _lever() -> Rows:
    painting = Painting()
    for colour, extra in (BLACK, OUTLINE), (CHROME, 0.0):
        painting.stroke((0, 0), (0, RADIUS + 0.1), 0.07 + extra, colour, to=0.018 + extra, shade=0.4)
    bolt(painting, (0, 0), 0.045)
    return painting.rows()
