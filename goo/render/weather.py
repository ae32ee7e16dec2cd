"""What drifts through each theme's air. Lengths are heights of the screen, as in the backdrop."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.random import Generator

from goo.arrays import Floats
from goo.graphics import gl
from goo.graphics.brush import CLEAR, WHITE, glowing, thinned
from goo.graphics.gl import Rows
from goo.graphics.particles import Particles, particles, spray
from goo.render.theme import Palette, Theme

WRAP = (2.6, 1.3)
IN_THE_SKY = ("stars", "meteors")  # behind every layer; all other weather is just behind the level


def weather(theme: Theme, in_the_sky: bool) -> Particles:
    def make() -> Particles:
        rng, sorts = np.random.default_rng(3), [s for s in theme.weather if (s in IN_THE_SKY) == in_the_sky]
        return Particles(np.concatenate([_SORTS[sort](rng, theme.palette) for sort in sorts]) if sorts else None)

    return gl.shared(("weather", theme.name, in_the_sky), make)


def _everywhere(rng: Generator, count: int, life: float) -> dict[str, Floats]:
    lives = life * rng.uniform(0.7, 1.3, count)
    return {"at": rng.uniform(0, WRAP, (count, 2)), "life": lives, "birth": -rng.uniform(0, 40, count)}


def _scattered(rng: Generator, count: int, life: float, colour: object, radius: float, **flight: object) -> Rows:
    arguments: dict[str, Any] = {"colour": colour, "fade": CLEAR, "dawn": 0.2} | _everywhere(rng, count, life) | flight
    return particles(count, radius=radius * (0.45 + rng.random(count) ** 3), **arguments)


_SORTS: dict[str, Callable[[Generator, Palette], Rows]] = {
    "pollen": lambda rng, inks: _scattered(
        rng, 50, 9, inks["glow"], 0.004, velocity=spray(rng, 50, 0.025, 0.4, 1.5), flutter=0.004, soft=0.9
    ),
    "petals": lambda rng, inks: _scattered(
        rng, 12, 10, inks["petal"], 0.004, velocity=spray(rng, 12, 0.09, -0.4, 0.4), flutter=0.012, tail=0.1
    ),
    "rain": lambda rng, inks: _scattered(
        rng,
        170,
        1.5,
        thinned(inks["petal"], 0.75),
        0.0014,
        velocity=spray(rng, 170, 0.5, -2.0, 0.1) + np.array((-0.35, -0.8)),
        tail=0.035,
    ),
    "gusts": lambda rng, inks: _scattered(
        rng, 12, 2.5, thinned(inks["petal"], 0.4), 0.0022, velocity=spray(rng, 12, 0.9, 3.2, 0.1), tail=0.25, soft=0.8
    ),
    "embers": lambda rng, inks: _scattered(
        rng,
        70,
        5,
        (1.4, 0.9, 0.35, 0.7),
        0.003,
        velocity=spray(rng, 70, 0.13, 1.2, 0.7),
        flutter=0.008,
        tail=0.08,
        soft=0.5,
    ),
    "soot": lambda rng, inks: _scattered(
        rng, 30, 8, thinned(inks["iron"], 0.6), 0.002, velocity=spray(rng, 30, 0.05, -0.8, 0.8), flutter=0.006
    ),
    "stars": lambda rng, inks: _scattered(rng, 170, 6, WHITE, 0.002, fade=thinned(inks["aura"], 0.3), soft=0.8),
    "meteors": lambda rng, inks: _scattered(
        rng, 2, 9, glowing(inks["aura"], 1.0), 0.002, velocity=(-1.1, -0.45), drag=1.6, tail=0.3, to=0.0, dawn=0.02
    ),
    "fireflies": lambda rng, inks: _scattered(
        rng, 26, 7, glowing(inks["crystal"], 0.9), 0.005, velocity=spray(rng, 26, 0.02), flutter=0.006, soft=1.3
    ),
}
