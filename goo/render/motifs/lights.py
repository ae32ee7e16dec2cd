"""Lights in the sky and in the air, each about one unit from its middle."""

import math
from random import Random

from goo.graphics.brush import CLEAR, WHITE, Painting, glowing, mixed, polar, thinned
from goo.render.motifs.forms import arc
from goo.render.theme import Palette


def moon(painting: Painting, rng: Random, inks: Palette) -> None:
    face = mixed(WHITE, inks["lamp"], 0.18)
    painting.glow((0, 0), 1.2, thinned(face, 0.4))
    painting.disc((0, 0), 0.5, face, shade=0.12)
    for crater in range(1, 10):
        (x, y), radius = polar(crater * 2.4 + rng.gauss(0, 0.2), 0.128 * math.sqrt(crater)), rng.uniform(0.03, 0.085)
        painting.disc((x, y), radius, thinned(inks["cloud_shade"], 0.3), soft=0.15, shade=-0.4)


def rainbow(painting: Painting, rng: Random, inks: Palette) -> None:
    """Its feet are level with the origin."""
    bands = (1, 0.3, 0.3), (1, 0.65, 0.25), (1, 0.95, 0.4), (0.4, 0.9, 0.45), (0.35, 0.6, 1), (0.65, 0.4, 0.95)
    for index, (red, green, blue) in enumerate(bands):
        points = arc((0, 0), 1 - index * 0.032, 0, math.pi, 160)
        for x, y in points:
            painting.disc((x, y), 0.022, thinned((red, green, blue, 1), 0.3 * min(y * 2.5, 1)), soft=1.0)


def aurora(painting: Painting, rng: Random, inks: Palette) -> None:
    phase = rng.uniform(0, 6)
    for ray in range(150):
        x = ray / 75 - 1
        y, strength = 0.09 * math.sin(phase + x * 4) + 0.025 * math.sin(x * 11), 0.15 * (1 - x * x)
        low = glowing(mixed(inks["crystal"], inks["leaf_light"], 0.8), strength * rng.uniform(0.3, 1))
        middle, top = (x + 0.02, y - 0.05), (x + 0.06, y + rng.uniform(0.15, 0.4))
        painting.stroke((x, y - 0.2), (x + 0.03, y + rng.uniform(0, 0.1)), 0.016, low, fade=CLEAR, soft=1.2)
        painting.stroke(middle, top, 0.016, glowing(inks["accent"], strength * 0.5), fade=CLEAR, soft=1.2)


def sunbeams(painting: Painting, rng: Random, inks: Palette) -> None:
    """They fan downward from the origin."""
    for beam in range(-3, 4):
        angle = -math.pi / 2 + beam * 0.11 + rng.gauss(0, 0.025)
        middle, light, half = polar(angle, 0.3), glowing(inks["glow"], rng.uniform(0.12, 0.26)), rng.uniform(0.01, 0.02)
        painting.stroke((0, 0), middle, half / 3, CLEAR, to=half, fade=light, soft=0.9, square=True)
        painting.stroke(
            middle, polar(angle, rng.uniform(0.8, 1.1)), half, light, to=half * 3, fade=CLEAR, soft=0.5, square=True
        )


def glow(painting: Painting, rng: Random, inks: Palette) -> None:
    """White light, to be tinted."""
    painting.glow((0, 0), 1.0, glowing(WHITE, 0.6))


def comet(painting: Painting, rng: Random, inks: Palette) -> None:
    for _ in range(9):
        end = -rng.uniform(0.9, 1.8), 0.45 + rng.gauss(0, 0.1)
        painting.stroke((0, 0), end, 0.03, glowing(inks["aura"], 0.22), to=0.06, fade=CLEAR, soft=1.0)
    painting.glow((0, 0), 0.22, glowing(inks["crystal"], 0.7))
    painting.disc((0, 0), 0.04, WHITE, soft=0.5)
