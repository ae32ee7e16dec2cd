"""Marks that say something about goo: that it is pinned, that it sleeps, that here it first gave way."""

import math
from functools import lru_cache

import numpy as np

from goo.geometry import Point
from goo.graphics.brush import BLACK, WHITE, Ink, Painting, ink, placed, polar, thinned
from goo.graphics.gl import Rows
from goo.physics.table import NONE
from goo.render.frame import Frame
from goo.render.kernels.poses import FixedBall, find_pins, find_snorers
from goo.variables import TICK

ALARM, PIN = ink("#ff5a4d"), ink("#aab2c2")
MOST_PINS = 200
MOST_SNORERS = 6
_PINS, _SNORERS = FixedBall.array(MOST_PINS), np.empty(MOST_SNORERS, complex)  # working space


def paint_pins(painting: Painting, frame: Frame) -> None:
    """A bolted plate behind each ball that is fixed in place, and a splash where sticky goo has taken hold."""
    count, bodies = find_pins(frame.state.balls.rows, frame.places, _PINS), frame.game.level.bodies
    for ball, at, radius, splash in _PINS[:count].tolist() if count else ():
        body = frame.state.balls.anchor.item(ball)
        if splash == NONE and 0 <= body < len(bodies) and bodies[body].invisible:
            continue  # a puppet, which seems to move by itself
        painting.add(_pin(ball, (at.real, at.imag), radius, None if splash == NONE else frame.game.kinds[splash].color))


@lru_cache(maxsize=2 * MOST_PINS)
def _pin(ball: int, at: Point, radius: float, splash: str | None) -> Rows:
    painting = Painting()
    if splash:
        for drop in range(5):
            end = polar(ball + drop * 1.3, radius * (1.75 + 0.3 * math.sin(drop * 4)), at)
            painting.stroke(at, end, radius * 0.7, ink(splash), to=radius * 0.3, bulge=-0.15 * radius, shade=0.3)
    else:
        painting.disc(at, radius * 1.8, BLACK)
        painting.disc(at, radius * 1.67, PIN, shade=0.4)
        for bolt in range(4):
            painting.disc(polar((bolt + 0.5) * math.pi / 2, radius * 1.43, at), radius * 0.13, BLACK)
    return painting.rows()


def paint_first_break(painting: Painting, frame: Frame, stress: bool, pixel: float) -> None:
    """Marks where a collapse began: for a few seconds, and for as long as the stress view is on."""
    state = frame.state
    age = frame.time - state.first_break_tick * TICK
    opacity = 1.0 if stress else min(1.0, 5.0 - age)
    if state.first_break_tick == NONE or opacity <= 0:
        return
    at, size = (state.first_break_x, state.first_break_y), max(0.26, 11 * pixel)
    paint_ring(painting, at, size * (1.25 + 1.5 * math.exp(-5 * max(age, 0))), thinned(ALARM, opacity), size * 0.13)
    arm = size * 0.62  # of the cross
    for colour, width in ((WHITE, 0.42), (ALARM, 0.25)):
        for angle in (math.pi / 4, -math.pi / 4):
            painting.stroke(polar(angle, arm, at), polar(angle, -arm, at), arm * width, thinned(colour, opacity))


def paint_snores(painting: Painting, frame: Frame, time: float) -> None:
    """Letters rise from the top of each sleeping heap."""
    if not (count := find_snorers(frame.state.balls.rows, frame.places, _SNORERS)):
        return
    letters = Painting()
    for letter in range(2):
        share = (time * 0.35 + letter / 2 + 0.25) % 1
        x, y, half = 0.15 + 0.35 * share, 0.3 + 0.7 * share, 0.05 + 0.08 * share
        zed = [(x - half, y + half), (x + half, y + half * 1.2), (x - half, y - half), (x + half, y - half * 0.8)]
        letters.path(zed, 0.03 * min(1.0, 8 * share, 4 - 4 * share), WHITE)
    strokes = letters.rows()
    for top in _SNORERS[:count].tolist():
        painting.add(placed(strokes, (top.real, top.imag)))


def paint_ring(painting: Painting, at: Point, radius: float, colour: Ink, line: float) -> None:
    """With a dark edge, so that it shows against any sky."""
    painting.disc(at, radius + line * 0.6, thinned(BLACK, 0.45 * colour[3]), hollow=line * 2.5)
    painting.disc(at, radius, colour, hollow=line * 1.3)
