"""The particles of one sort of weather."""

import math
from typing import Any

import numpy as np

from goo.geometry import Rectangle
from goo.graphics.brush import CLEAR, glowing, ink, thinned
from goo.graphics.gl import Rows
from goo.graphics.particles import particles, spray
from goo.level.weather import Weather
from goo.render.theme import Theme

MOST_COVER = 4.0  # square heights of the screen that one sort may paint


def scattered(
    sort: Weather, rng: np.random.Generator, theme: Theme, area: Rectangle, unit: float = 1.0, cover: float = MOST_COVER
) -> Rows:
    """They start all over an area. The weather's lengths are in units so long."""
    assert sort.count is not None and sort.life and sort.radius and sort.color  # every built-in sort states them
    style: dict[str, Any] = {name: getattr(sort, name) or 0.0 for name in ("drag", "tail", "soft", "tumble")}
    width = 2 * sort.radius * (1 + style["soft"])
    speed = math.hypot(*sort.velocity or (0, 0)) + abs(sort.spray[0] if sort.spray else 0)
    count = min(sort.count, int(cover / (width * (width + speed * style["tail"]))))
    own = theme.palette.get(sort.color) or ink(sort.color)
    *paint, alpha = (glowing if sort.glows else thinned)(own, 1.0 if sort.opacity is None else sort.opacity)
    colour = *(part * (1.0 if sort.brightness is None else sort.brightness) for part in paint), alpha
    fade = thinned(theme.ink(sort.fade), sort.fade_opacity or 0.0) if sort.fade else CLEAR
    velocity = np.add(sort.velocity or (0.0, 0.0), spray(rng, count, *sort.spray) if sort.spray else 0) * unit
    lives, at = sort.life * rng.uniform(0.7, 1.3, count), rng.uniform(area[:2], area[2:], (count, 2))
    births, radii = -rng.uniform(0, 40, count), sort.radius * unit * (0.45 + rng.random(count) ** 3)
    style |= {"flutter": (sort.flutter or 0.0) * unit, "hollow": (sort.hollow or 0.0) * unit}
    style |= {"dawn": 0.2 if sort.dawn is None else sort.dawn, "to": 0.0 if sort.shrinks else None}
    return particles(count, at, colour, velocity=velocity, fade=fade, birth=births, life=lives, radius=radii, **style)
