"""Pictures of taps and drains."""

import math
from functools import lru_cache

from goo.features.liquids.model import Drain, Tap
from goo.features.liquids.outlets import lanes_of
from goo.graphics.brush import BLACK, WHITE, Ink, Painting, ink, mixed, placed, polar, shaded, thinned
from goo.graphics.gl import Rows
from goo.physics.liquid.particles import SPACING
from goo.render.colours import DEADLY, IRON

BRASS, STEEL = ink("#d9a441"), ink("#8d98a6")
OUTLINE = 0.03


def barrel(painting: Painting, start: float, end: float, radius: float, colour: Ink, bulge: float = 0.0) -> None:
    """Along the x axis, with a dark edge."""
    edge = (start - OUTLINE, 0), (end + OUTLINE, 0), radius + OUTLINE, shaded(colour, 0.28)
    painting.stroke(*edge, bulge=bulge, square=True)
    painting.stroke((start, 0), (end, 0), radius, colour, bulge=bulge, square=True, shade=0.55, gloss=0.55)


def _bore(tap: Tap) -> float:
    return max(lanes_of(tap) * SPACING / 2 + 0.06, 0.15)


def tap_body(tap: Tap, liquid: Ink) -> Rows:
    """A spout, a valve, and a glass globe of what it pours."""
    painting, bore = Painting(), _bore(tap)
    globe, radius = (-1.15 - bore, 0), bore + 0.3
    painting.disc(globe, radius + OUTLINE, shaded(STEEL, 0.28))
    painting.disc(globe, radius, mixed(liquid, WHITE, 0.7), shade=0.2)
    painting.disc(globe, radius - 0.06, liquid, shade=0.5, gloss=0.9)
    barrel(painting, -0.85, -0.05, bore, BRASS)
    barrel(painting, -0.95, -0.8, bore + 0.08, shaded(BRASS, 0.85))
    barrel(painting, -0.64, -0.3, bore + 0.02, BRASS, bulge=0.07)
    barrel(painting, -0.08, 0.04, bore + 0.06, mixed(BRASS, WHITE, 0.2))
    return placed(painting.rows(), tap.at, angle=math.radians(tap.angle))


def tap_wheel(tap: Tap, turn: float) -> Rows:
    return placed(_wheel(), polar(math.radians(tap.angle), -0.47, tap.at), angle=turn)


@lru_cache(maxsize=1)
def _wheel() -> Rows:
    painting = Painting()
    for grown, colour in (0.022, shaded(DEADLY, 0.25)), (0.0, mixed(DEADLY, IRON, 0.25)):
        for spoke in range(5):
            painting.stroke((0, 0), polar(spoke * math.tau / 5, 0.16), 0.018 + grown, colour)
        painting.disc((0, 0), 0.2 + grown, colour, hollow=0.055 + 2 * grown)
    painting.disc((0, 0), 0.05, mixed(BRASS, WHITE, 0.3), shade=0.5)
    return painting.rows()


def drain_body(drain: Drain, is_open: bool) -> Rows:
    return placed(_drain(is_open), drain.at, drain.radius)


@lru_cache(maxsize=2)
def _drain(is_open: bool) -> Rows:
    """Of radius 1: a grating over a dark hole with an eddy in it, or a plug."""
    painting = Painting()
    painting.disc((0, 0), 1.2, shaded(STEEL, 0.28))
    painting.disc((0, 0), 1.1, STEEL, shade=0.45, gloss=0.4)
    painting.disc((0, 0), 0.82, BLACK)
    for bolt in range(6):
        painting.disc(polar(bolt * math.tau / 6, 0.96), 0.07, shaded(STEEL, 0.5))
    if not is_open:
        painting.disc((0, 0), 0.74, shaded(BRASS, 0.8), shade=0.5, gloss=0.5)
        painting.disc((0, 0), 0.3, shaded(BRASS, 0.35), hollow=0.12)
        return painting.rows()
    with painting.moving((0, 0), spin=-4.0):
        for arm in range(3):
            spiral = [polar(arm * math.tau / 3 + 0.42 * step, 0.08 + 0.11 * step) for step in range(7)]
            painting.path(spiral, 0.02, thinned(ink("#6f8fb0"), 0.8), to=0.07)
    for x in -0.42, 0.0, 0.42:
        half = math.sqrt(0.84**2 - x**2)
        painting.stroke((x, -half), (x, half), 0.065, STEEL, shade=0.5)
    return painting.rows()
