"""Particles. `particle.glsl` computes each one's flight from its age, so Python only launches it."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from goo.arrays import Floats
from goo.graphics import gl
from goo.graphics.gl import Rows
from goo.graphics.view import View
from goo.vectors import as_points

WIDTH = 26
BIRTH, LIFE = 4, 5


def particles(
    count: int,
    at: ArrayLike,
    colour: ArrayLike,
    *,
    velocity: ArrayLike = (0.0, 0.0),
    fade: ArrayLike | None = None,
    birth: ArrayLike = 0.0,
    life: ArrayLike = 1.0,
    gravity: float = 0.0,
    drag: float = 0.0,
    radius: ArrayLike = 0.05,
    to: ArrayLike | None = None,
    soft: float = 0.0,
    tail: float = 0.0,
    flutter: float = 0.0,
    hollow: float = 0.0,
    gloss: float = 0.0,
    dawn: float = 0.0,
    shade: float = 0.0,
    tumble: ArrayLike = 0.0,
) -> Rows:
    """Each argument is one value for all, or one each. `fade` and `to` are the colour and radius at death.

    `tail` is the seconds of travel that it trails, and `dawn` the share of its life in which it fades in. One that
    tumbles, at so many radians a second, is a chip with corners.
    """
    rows = np.empty((count, WIDTH), np.float32)
    rows[:, 0:2], rows[:, 2:4], rows[:, BIRTH], rows[:, LIFE] = at, velocity, birth, life
    rows[:, 6:16] = gravity, drag, 0, 0, soft, tail, flutter, hollow, gloss, dawn
    rows[:, 8], rows[:, 9] = radius, radius if to is None else to
    rows[:, 16:20], rows[:, 20:24] = colour, colour if fade is None else fade
    rows[:, 24], rows[:, 25] = shade, tumble
    return rows


def spray(rng: np.random.Generator, count: int, fastest: float, toward: float = 0.0, fan: float = math.tau) -> Floats:
    """Vectors of random lengths in a fan of directions."""
    angles, speeds = toward + rng.uniform(-fan / 2, fan / 2, count), fastest * rng.uniform(0.3, 1, count)
    return as_points(np.exp(1j * angles) * speeds)


class Particles(gl.Quads):
    """Particles in a vertex buffer. With `repeats`, each restarts at the end of its life."""

    def __init__(self, rows: Rows | None = None, repeats: bool = True) -> None:
        super().__init__(4, 4, 4, 4, 4, 4, 2, rows=rows)
        self._usual = {"repeats": float(repeats), "strength": 1.0, "wrap": (0.0, 0.0)}

    def paint(self, view: View, **uniforms: Any) -> None:
        if self.count:
            gl.use("particle", (), {**view.uniforms, **self._usual, **uniforms})
            self.draw()
