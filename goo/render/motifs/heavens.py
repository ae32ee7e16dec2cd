"""Things in the sky, each about one unit across from its middle."""

import math
from random import Random

from goo.graphics.brush import WHITE, Painting, glowing, mixed, polar, shaded, thinned
from goo.render.theme import Palette


def cloud(painting: Painting, rng: Random, inks: Palette) -> None:
    """Heaps on a flat base, painted from the back: the lit crown of each shows against the shade of the last."""
    light, dark, peak = inks["cloud"], inks["cloud_shade"], rng.uniform(-0.25, 0.25)
    heaps = ((peak, 0.3, 0.23), (peak - 0.36, 0.17, 0.17), (peak + 0.4, 0.18, 0.18), (peak + 0.05, 0.13, 0.15))
    for x, y, size in (*heaps, (peak + 0.72, 0.08, 0.1), (peak - 0.66, 0.08, 0.1)):
        size *= rng.uniform(0.85, 1.15)
        angles = (math.pi * (puff + rng.uniform(-0.3, 0.3)) / 6 for puff in range(7))
        puffs = [
            ((x + 1.15 * size * math.cos(a), y - 0.02 + 0.7 * size * math.sin(a)), size * rng.uniform(0.36, 0.56))
            for a in angles
        ]
        puffs.append(((x, y), size * 0.75))
        for at, radius in puffs:
            painting.disc(at, radius, mixed(dark, light, min(0.75 + y, 1.0)), soft=0.08)
        shade = (x - size * 0.6, y - size * 0.25), (x + size, y - size * 0.1)
        painting.stroke(*shade, size * 0.42, thinned(dark, 0.5), soft=1.3)
        underside = (x - size, y * 0.35), (x + size * 1.2, y * 0.35)
        painting.stroke(*underside, size * 0.2, thinned(mixed(dark, light, 0.15), 0.85), bulge=size * 0.25, soft=1.0)
    for _ in range(8):
        x, y = peak + rng.uniform(-1.25, 0.4), rng.uniform(0.0, 0.06)
        base = thinned(mixed(dark, light, rng.uniform(0.1, 0.7)), 0.8)
        painting.stroke((x, y), (x + rng.uniform(0.6, 1.0), y), 0.002, base, bulge=0.035, soft=0.4)


def wisp(painting: Painting, rng: Random, inks: Palette) -> None:
    for _ in range(9):
        x, y, length = rng.gauss(-0.4, 0.35), rng.gauss(0, 0.045), rng.uniform(0.5, 1.2)
        thickness = rng.uniform(0.012, 0.04)
        painting.stroke((x, y), (x + length, y + 0.02), 0.0, thinned(inks["cloud"], 0.55), bulge=thickness, soft=0.5)
        above = (x + 0.08, y + thickness), (x + length, y + 0.02 + thickness)
        painting.stroke(*above, 0.0, thinned(inks["cloud_shade"], 0.4), bulge=thickness, soft=0.8)


def mist(painting: Painting, rng: Random, inks: Palette) -> None:
    for _ in range(4):
        x, y = rng.gauss(-0.5, 0.4), rng.gauss(0, 0.03)
        painting.stroke((x, y), (x + 1.0, y), 0.02, thinned(inks["mist"], 0.22), bulge=0.06, soft=1.3)


def birds(painting: Painting, rng: Random, inks: Palette) -> None:
    for _ in range(4):
        x, y, span = rng.uniform(-1, 1), rng.uniform(-0.4, 0.4), rng.uniform(0.14, 0.24)
        for side in (-1, 1):
            with painting.moving((x, y), sway=0.3 * side):
                wing = [(x, y), (x + side * span * 0.45, y + span * 0.32), (x + side * span, y + span * 0.25)]
                painting.path(wing, 0.024, inks["iron"], to=0.008)


def nebula(painting: Painting, rng: Random, inks: Palette) -> None:
    for _ in range(26):
        along = rng.uniform(-1, 1)
        at = along, along * 0.28 + rng.gauss(0, 0.07)
        colour = rng.choice((inks["accent"], inks["crystal"], inks["cloud"]))
        painting.glow(at, rng.uniform(0.12, 0.3), thinned(colour, 0.16 * (1.1 - abs(along))))
    for _ in range(260):
        along = rng.uniform(-1, 1)
        painting.disc((along, along * 0.28 + rng.gauss(0, 0.08)), rng.uniform(0.0008, 0.0018), thinned(WHITE, 0.7))


def ringed_planet(painting: Painting, rng: Random, inks: Palette) -> None:
    face = mixed(inks["accent"], inks["lamp"], 0.45)

    def rings(start: float) -> None:
        for radius, width, tone in ((1.42, 0.02, 0.6), (1.6, 0.042, 0.9), (1.76, 0.03, 0.75), (1.95, 0.012, 0.65)):
            arc = (polar(start + step * math.pi / 40, radius) for step in range(41))
            colour = mixed(inks["middle"], mixed(face, inks["petal"], 0.6), tone)
            painting.path([(x * 0.95 - y * 0.07, x * 0.3 + y * 0.22) for x, y in arc], width, colour)

    painting.glow((0, 0), 1.7, thinned(face, 0.3))
    rings(0.0)
    painting.disc((0, 0), 1.0, shaded(face, 0.82), shade=0.4)
    for band in range(-5, 6):
        offset = band * 0.16 + rng.gauss(0, 0.02)
        half, middle = math.sqrt(1 - offset**2), polar(0.3 + math.pi / 2, offset)
        tone = thinned(inks["petal"] if band % 2 else inks["middle"], 0.22)
        ends = polar(0.3, -half, middle), polar(0.3, half, middle)
        painting.stroke(*ends, 0.0, tone, bulge=rng.uniform(0.04, 0.08), soft=0.4)
    for depth in range(1, 13):
        painting.disc(polar(-0.9, depth * 0.04), 1 - depth * 0.04, thinned(inks["middle"], 0.1), soft=0.05)
    painting.disc((0, 0), 1.0, glowing(inks["petal"], 0.12), hollow=0.025)
    rings(math.pi)
