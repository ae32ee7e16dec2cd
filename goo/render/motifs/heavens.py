"""Things in the sky, each about one unit across from its middle."""

import math
from random import Random

from goo.render.brush import WHITE, Painting, curve, glowing, mixed, polar, shaded, thinned
from goo.render.theme import Palette


def cloud(painting: Painting, chance: Random, inks: Palette) -> None:
    """Heaped on a flat base, and painted from the back: each puff's lit crown shows over the shade of the next."""
    light, dark, peak = inks["cloud"], inks["cloud_shade"], chance.uniform(-0.35, 0.35)
    puffs = []
    for _ in range(46):
        x = chance.triangular(-1.05, 1.05, peak)
        room = 0.52 * math.exp(-3.0 * (x - peak) ** 2) + 0.06
        radius = chance.uniform(0.22, 0.42) * room + 0.025
        puffs.append((radius * 0.8 + chance.random() * max(room - 1.5 * radius, 0), x, radius))
    for y, x, radius in sorted(puffs, reverse=True):
        crown = mixed(dark, light, min(0.55 + y * 2.2, 1.0))
        painting.disc((x, y), radius, crown, soft=0.06)
        painting.disc(
            (x + radius * 0.15, y - radius * 0.3), radius * 0.72, thinned(mixed(crown, dark, 0.5), 0.7), soft=0.7
        )
    for _ in range(9):
        x, y = chance.uniform(-1.2, 0.5), chance.uniform(0.0, 0.07)
        base = thinned(mixed(dark, light, chance.uniform(0.1, 0.6)), 0.8)
        painting.stroke((x, y), (x + chance.uniform(0.5, 0.9), y), 0.004, base, bulge=0.04, soft=0.4)


def wisp(painting: Painting, chance: Random, inks: Palette) -> None:
    for _ in range(9):
        x, y, length = chance.gauss(-0.4, 0.35), chance.gauss(0, 0.045), chance.uniform(0.5, 1.2)
        thickness = chance.uniform(0.012, 0.04)
        painting.stroke((x, y), (x + length, y + 0.02), 0.0, thinned(inks["cloud"], 0.55), bulge=thickness, soft=0.5)
        above = thinned(inks["cloud_shade"], 0.4)
        painting.stroke(
            (x + 0.08, y + thickness), (x + length, y + 0.02 + thickness), 0.0, above, bulge=thickness, soft=0.8
        )


def mist(painting: Painting, chance: Random, inks: Palette) -> None:
    for _ in range(4):
        x, y = chance.gauss(-0.5, 0.4), chance.gauss(0, 0.03)
        painting.stroke((x, y), (x + 1.0, y), 0.02, thinned(inks["mist"], 0.22), bulge=0.06, soft=1.3)


def birds(painting: Painting, chance: Random, inks: Palette) -> None:
    for _ in range(4):
        x, y, span = chance.uniform(-1, 1), chance.uniform(-0.4, 0.4), chance.uniform(0.14, 0.24)
        for side in (-1, 1):
            wing = curve(
                (x, y),
                (x + side * span * 0.5, y + span * 0.6),
                (x + side * span, y + span * chance.uniform(0.1, 0.5)),
                3,
            )
            painting.path(wing, 0.022, thinned(inks["iron"], 0.8), to=0.008)


def nebula(painting: Painting, chance: Random, inks: Palette) -> None:
    for _ in range(26):
        along = chance.uniform(-1, 1)
        at, colour = (
            (along, along * 0.28 + chance.gauss(0, 0.07)),
            chance.choice((inks["accent"], inks["crystal"], inks["cloud"])),
        )
        painting.glow(at, chance.uniform(0.12, 0.3), thinned(colour, 0.11 * (1.1 - abs(along))))
    for _ in range(260):
        along = chance.uniform(-1, 1)
        painting.disc(
            (along, along * 0.28 + chance.gauss(0, 0.08)), chance.uniform(0.0008, 0.0018), thinned(WHITE, 0.7)
        )


def moon(painting: Painting, chance: Random, inks: Palette) -> None:
    face = mixed(inks["petal"], chance.choice((inks["crystal"], inks["accent"], inks["lamp"])), 0.35)
    painting.glow((0, 0), 1.9, thinned(face, 0.3))
    painting.disc((0, 0), 1.0, shaded(face, 0.85), shade=0.45)
    for crater in range(7):
        at = polar(crater * 2.4, 0.28 * math.sqrt(crater + 0.3))
        painting.disc(at, chance.uniform(0.07, 0.19), thinned(inks["zenith"], 0.17), shade=-0.8)


def ringed_planet(painting: Painting, chance: Random, inks: Palette) -> None:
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
        offset = band * 0.16 + chance.gauss(0, 0.02)
        half, middle = math.sqrt(1 - offset**2), polar(0.3 + math.pi / 2, offset)
        tone = thinned(inks["petal"] if band % 2 else inks["middle"], 0.22)
        painting.stroke(
            polar(0.3, -half, middle), polar(0.3, half, middle), 0.0, tone, bulge=chance.uniform(0.04, 0.08), soft=0.4
        )
    for depth in range(1, 13):
        painting.disc(polar(-0.9, depth * 0.04), 1 - depth * 0.04, thinned(inks["middle"], 0.1), soft=0.05)
    painting.disc((0, 0), 1.0, glowing(inks["petal"], 0.12), hollow=0.025)
    rings(math.pi)


MOTIFS = (cloud, wisp, mist, birds, nebula, moon, ringed_planet)
