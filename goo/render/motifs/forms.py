"""Shapes that many motifs are built from."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from goo.geometry import Point
from goo.graphics.brush import WHITE, Ink, Painting, mixed, polar, shaded
from goo.render.theme import Palette

_LAP = 0.004  # by which the courses of a lathed shape overlap, so that no seam shows


def block(
    painting: Painting, x: float, low: float, high: float, half: float, colour: Ink, to: float | None = None
) -> None:
    painting.stroke((x, low), (x, high), half, colour, to=to, square=True, shade=0.16)


def lathed(painting: Painting, x: float, profile: Sequence[Point], colour: Ink, shade: float = 0.25) -> None:
    """A symmetrical shape, from its heights and its half widths there, lowest first."""
    for (low, half), (high, to) in pairwise(profile):
        painting.stroke((x, low - _LAP), (x, high), half, colour, to=to, square=True, shade=shade)


def dome(painting: Painting, at: Point, half: float, height: float, colour: Ink, shade: float = 0.25) -> None:
    turns = (step * math.pi / 28 for step in range(15))
    lathed(painting, at[0], [(at[1] + height * math.sin(a), half * math.cos(a)) for a in turns], colour, shade)


def arc(at: Point, radius: float, start: float, end: float, steps: int = 24) -> list[Point]:
    return [polar(start + (end - start) * step / steps, radius, at) for step in range(steps + 1)]


def window(painting: Painting, at: Point, half: float, inks: Palette, lit: bool = True) -> None:
    """Round at the top, and twice as tall as it is wide."""
    (x, y), glass = at, mixed(inks["lamp"], WHITE, 0.3) if lit else shaded(inks["iron"], 0.8)
    painting.stroke((x, y), (x, y + 2.6 * half), half, glass, square=True)
    painting.disc((x, y + 2.6 * half), half, glass)


def masonry(painting: Painting, rng: Random, at: Point, size: Point, colour: Ink, count: int) -> None:
    """A few stones that stand out of a wall, whose foot is at `at`."""
    for _ in range(count):
        x, y = at[0] + rng.uniform(-size[0], size[0]), at[1] + round(rng.uniform(0, size[1]) / 0.025) * 0.025
        painting.stroke((x - 0.016, y), (x + 0.016, y), 0.008, shaded(colour, rng.choice((0.78, 1.08))), square=True)


def pennant(painting: Painting, at: Point, height: float, inks: Palette) -> None:
    x, y = at[0], at[1] + height
    painting.stroke(at, (x, y), 0.004, inks["iron"])
    with painting.moving((x, y - 0.02), sway=0.12):
        painting.stroke((x, y - 0.02), (x + 0.11, y - 0.025), 0.02, inks["accent"], to=0.0, square=True)


def foliage(painting: Painting, rng: Random, inks: Palette, at: Point, radius: float, dabs: int) -> None:
    """A clump of leaves: a dark mass, and dabs over it that grow lighter toward the sun."""
    dark, light, (x, y) = shaded(inks["leaf"], 0.8), inks["leaf_light"], at
    painting.stroke((x - radius * 0.3, y), (x + radius * 0.3, y), radius * 0.62, dark)
    leaves = []
    for dab in range(dabs):
        across, up = polar(dab * 2.4 + rng.gauss(0, 0.3), math.sqrt((dab + 0.5) / dabs))
        leaves.append((0.42 + 0.42 * up - 0.2 * across + rng.gauss(0, 0.07), across, up))
    for sunlit, across, up in sorted(leaves):
        root = x + across * radius * 0.78, y + up * radius * 0.58 + radius * 0.1
        tip = polar(-math.pi / 2 + across * 1.3 + rng.gauss(0, 0.3), radius * 0.36, root)
        colour, width = mixed(dark, light, max(sunlit, 0) ** 1.3), radius * 0.95 / math.sqrt(dabs)
        painting.stroke(root, tip, width, colour, to=width * 0.2, bulge=width * 0.2, fade=mixed(colour, dark, 0.18))
