"""What drifts through each theme's air. Lengths are heights of the screen, as in the backdrop."""

from collections.abc import Callable
from typing import Any

import numpy as np

from goo.graphics import gl
from goo.graphics.gl import Rows
from goo.physics.table import Floats
from goo.render.brush import CLEAR, WHITE, glowing, thinned
from goo.render.particles import Motes, motes, spray
from goo.render.theme import Palette, Theme
from goo.render.view import View

WRAP = (2.6, 1.3)
IN_THE_SKY = ("stars", "meteors")  # behind every layer; all other weather is just behind the level

Chance = np.random.Generator


def draw_weather(theme: Theme, view: View, in_the_sky: bool) -> None:
    def make() -> Motes:
        chance, sorts = np.random.default_rng(3), [s for s in theme.weather if (s in IN_THE_SKY) == in_the_sky]
        return Motes(np.concatenate([_SORTS[sort](chance, theme.palette) for sort in sorts]) if sorts else None)

    gl.shared(("weather", theme.name, in_the_sky), make).fly(view, wrap=WRAP)


def _everywhere(chance: Chance, count: int, life: float) -> dict[str, Floats]:
    lives = life * chance.uniform(0.7, 1.3, count)
    return {"at": chance.uniform(0, WRAP, (count, 2)), "life": lives, "birth": -chance.uniform(0, 40, count)}


def _scattered(chance: Chance, count: int, life: float, colour: object, radius: float, **flight: object) -> Rows:
    arguments: dict[str, Any] = (
        {"colour": colour, "fade": CLEAR, "dawn": 0.2} | _everywhere(chance, count, life) | flight
    )
    return motes(count, radius=radius * (0.45 + chance.random(count) ** 3), **arguments)


_SORTS: dict[str, Callable[[Chance, Palette], Rows]] = {
    "pollen": lambda chance, inks: _scattered(
        chance, 50, 9, inks["glow"], 0.004, velocity=spray(chance, 50, 0.025, 0.4, 1.5), flutter=0.004, soft=0.9
    ),
    "petals": lambda chance, inks: _scattered(
        chance, 12, 10, inks["petal"], 0.004, velocity=spray(chance, 12, 0.09, -0.4, 0.4), flutter=0.012, tail=0.1
    ),
    "rain": lambda chance, inks: _scattered(
        chance,
        170,
        1.5,
        thinned(inks["petal"], 0.75),
        0.0014,
        velocity=spray(chance, 170, 0.5, -2.0, 0.1) + np.array((-0.35, -0.8)),
        tail=0.035,
    ),
    "gusts": lambda chance, inks: _scattered(
        chance,
        12,
        2.5,
        thinned(inks["petal"], 0.4),
        0.0022,
        velocity=spray(chance, 12, 0.9, 3.2, 0.1),
        tail=0.25,
        soft=0.8,
    ),
    "embers": lambda chance, inks: _scattered(
        chance,
        70,
        5,
        (1.4, 0.9, 0.35, 0.7),
        0.003,
        velocity=spray(chance, 70, 0.13, 1.2, 0.7),
        flutter=0.008,
        tail=0.08,
        soft=0.5,
    ),
    "soot": lambda chance, inks: _scattered(
        chance, 30, 8, thinned(inks["iron"], 0.6), 0.002, velocity=spray(chance, 30, 0.05, -0.8, 0.8), flutter=0.006
    ),
    "stars": lambda chance, inks: _scattered(chance, 170, 6, WHITE, 0.002, fade=thinned(inks["aura"], 0.3), soft=0.8),
    "meteors": lambda chance, inks: _scattered(
        chance, 2, 9, glowing(inks["aura"], 1.0), 0.002, velocity=(-1.1, -0.45), drag=1.6, tail=0.3, to=0.0, dawn=0.02
    ),
    "fireflies": lambda chance, inks: _scattered(
        chance, 26, 7, glowing(inks["crystal"], 0.9), 0.005, velocity=spray(chance, 26, 0.02), flutter=0.006, soft=1.3
    ),
}
