"""Things that fly, swim or once sailed, each about one unit from its middle, and facing right."""

import math
from itertools import pairwise
from random import Random

from goo.graphics.brush import WHITE, Painting, curve, glowing, mixed, polar, shaded, thinned
from goo.render.motifs.forms import arc, block, dome, lathed
from goo.render.theme import Palette


def hot_air_balloon(painting: Painting, rng: Random, inks: Palette) -> None:
    colours = rng.choice((("accent", "petal"), ("lamp", "accent"), ("crystal", "petal")))
    for side in (-1, 1):
        painting.stroke((side * 0.11, -0.45), (side * 0.07, -0.68), 0.005, inks["iron"])
    profile = [(-0.46, 0.12), *((y, x) for x, y in arc((0, 0.25), 0.52, -0.7, math.pi / 2, 22))]
    for gore, share in enumerate((1.0, 0.86, 0.58, 0.2)):
        lathed(painting, 0, [(y, half * share) for y, half in profile], inks[colours[gore % 2]], 0.3 * share)
    block(painting, 0, -0.49, -0.44, 0.115, inks["iron"], to=0.135)
    painting.glow((0, -0.55), 0.1, inks["lamp"])
    block(painting, 0, -0.8, -0.68, 0.07, inks["wood"], to=0.09)
    painting.stroke((-0.09, -0.68), (0.09, -0.68), 0.013, shaded(inks["wood"], 0.7))


def airship(painting: Painting, rng: Random, inks: Palette) -> None:
    skin = mixed(inks["petal"], inks["wood"], 0.25)
    for side in (-1, 1):
        painting.stroke((-0.66, side * 0.05), (-0.92, side * 0.26), 0.14, inks["accent"], to=0.045, shade=0.2)
    for x in (-0.22, 0.0, 0.25):
        painting.stroke((x * 1.5, -0.2), (x, -0.42), 0.005, inks["iron"])
    for half, tone in ((1.0, 0.85), (0.72, 1.0), (0.28, 1.08)):
        turns = [step * math.pi / 30 for step in range(31)]
        for a, b in pairwise(turns):
            ends = (-0.95 * math.cos(a) - 0.004, 0.0), (-0.95 * math.cos(b), 0.0)
            painting.stroke(
                *ends,
                0.3 * half * math.sin(a),
                shaded(skin, tone),
                to=0.3 * half * math.sin(b),
                square=True,
                shade=0.25 * half,
            )
    painting.stroke((-0.22, -0.44), (0.25, -0.44), 0.06, shaded(inks["wood"], 0.7), shade=0.35)
    for x in (-0.14, -0.02, 0.1, 0.22):
        painting.disc((x, -0.43), 0.022, inks["lamp"])
    with painting.moving((-0.31, -0.44), spin=9.0):
        for side in (-1, 1):
            painting.leaf((-0.31, -0.44), (-0.31, -0.44 + side * 0.11), 0.016, inks["iron"])


def kite(painting: Painting, rng: Random, inks: Palette) -> None:
    with painting.moving((0, -0.45), sway=0.14):
        painting.path(
            tail := [(0.1 * math.sin(step * 0.7), -0.45 - step * 0.08) for step in range(14)], 0.006, inks["iron"]
        )
        for x, y in tail[3::3]:
            for side in (-1, 1):
                painting.stroke((x, y), (x + side * 0.09, y), 0.005, inks["lamp"], to=0.04, square=True)
    painting.stroke((0, 0.152), (0, -0.5), 0.33, inks["accent"], to=0.0, square=True, shade=0.3)
    painting.stroke((0, 0.148), (0, 0.45), 0.33, inks["lamp"], to=0.0, square=True, shade=0.3)
    for start, end in (((0, -0.5), (0, 0.45)), ((-0.33, 0.15), (0.33, 0.15))):
        painting.stroke(start, end, 0.008, shaded(inks["wood"], 0.6))


def whale(painting: Painting, rng: Random, inks: Palette) -> None:
    skin = mixed(inks["depths"], inks["stone"], 0.4)
    with painting.moving((-0.76, 0.14), sway=0.1):
        for tip in ((-1.1, 0.2), (-0.84, 0.48)):
            painting.leaf((-0.74, 0.12), tip, 0.075, skin)
    painting.path(curve((-0.78, 0.16), (-0.55, -0.14), (0.25, 0.0), 24), 0.035, skin, to=0.31)
    painting.stroke((0.25, 0.0), (0.6, 0.01), 0.31, skin, to=0.29)
    belly = mixed(skin, inks["petal"], 0.6)
    painting.path(curve((-0.2, -0.21), (0.4, -0.27), (0.74, -0.15), 14), 0.02, belly, to=0.085)
    painting.path(curve((0.4, -0.06), (0.55, -0.14), (0.86, -0.07), 8), 0.008, shaded(skin, 0.5))
    for _ in range(9):
        painting.disc((rng.uniform(0, 0.6), rng.uniform(0.14, 0.25)), rng.uniform(0.008, 0.018), thinned(belly, 0.5))
    painting.disc((0.42, 0.04), 0.042, WHITE)
    painting.disc((0.432, 0.04), 0.024, inks["silhouette"], gloss=0.8)
    with painting.moving((0.15, -0.14), sway=0.12):
        painting.leaf((0.2, -0.1), (-0.08, -0.44), 0.07, shaded(skin, 0.8))


def fish(painting: Painting, rng: Random, inks: Palette) -> None:
    """A school of them."""
    colour = inks[rng.choice(("lamp", "accent", "petal"))]
    for place in range(11):
        x, y = polar(place * 2.4, 0.28 * math.sqrt(place))
        y, tone = y * 0.5, shaded(colour, rng.uniform(0.8, 1.05))
        painting.stroke((x - 0.08, y), (x - 0.17, y), 0.0, shaded(tone, 0.8), to=0.05, square=True)
        painting.leaf((x - 0.12, y), (x + 0.13, y), 0.052, tone)
        painting.disc((x + 0.07, y + 0.008), 0.01, inks["silhouette"])


def jellyfish(painting: Painting, rng: Random, inks: Palette) -> None:
    colour = inks[rng.choice(("crystal", "accent"))]
    painting.glow((0, 0.1), 0.8, glowing(colour, 0.3))
    with painting.moving((0, 0.1), sway=0.08):
        for arm in range(-3, 4):
            phase, steps = rng.uniform(0, 6), rng.randint(9, 14)
            trail = [(arm * 0.085 + 0.03 * math.sin(phase + step * 0.8), -step * 0.07) for step in range(steps)]
            painting.path(trail, 0.018, mixed(colour, inks["petal"], 0.4), to=0.003)
    dome(painting, (0, 0), 0.36, 0.38, colour, 0.3)
    for frill in range(-3, 4):
        painting.disc((frill * 0.102, 0), 0.058, mixed(colour, inks["petal"], 0.35))
    painting.leaf((-0.24, 0.17), (-0.05, 0.32), 0.025, thinned(WHITE, 0.6))


def shipwreck(painting: Painting, rng: Random, inks: Palette) -> None:
    """It rests on the origin."""
    wood = shaded(inks["wood"], 0.6)
    painting.stroke((0.05, 0.2), (-0.16, 1.05), 0.022, wood, to=0.012)
    painting.path([(0.88, 0.6), (-0.15, 1.0), (-0.62, 0.25)], 0.003, inks["iron"])
    for rag in range(6):
        x, y = -0.36 + rag * 0.095, 0.8 + rag * 0.024
        tip = x + 0.05, y - rng.uniform(0.15, 0.4)
        painting.stroke(
            (x, y), tip, 0.052, shaded(inks["petal"], rng.uniform(0.75, 0.9)), to=0.012, bulge=0.02, square=True
        )
    painting.stroke((-0.44, 0.785), (0.2, 0.945), 0.012, wood)
    for rib in range(4):
        x = -0.8 + rib * 0.12
        painting.path(
            curve((x + 0.1, -0.05), (x - 0.06, 0.05), (x - 0.04, 0.2 + rib * 0.035)), 0.02, shaded(wood, 0.8), to=0.012
        )
    for plank in range(6):
        start, end = (rng.uniform(-0.62, -0.35), plank * 0.055 - 0.06), (0.48 + plank * 0.045, 0.08 + plank * 0.075)
        painting.path(
            curve(start, (0.3, start[1]), end, 8), 0.036, shaded(wood, 0.8 + 0.09 * plank + 0.12 * (plank % 2))
        )
    painting.stroke((0.66, 0.44), (1.0, 0.66), 0.02, wood, to=0.008)
    for x, y in ((-0.1, 0.18), (0.14, 0.21), (0.37, 0.27)):
        painting.disc((x, y), 0.036, inks["lamp"])
        painting.disc((x, y), 0.026, inks["silhouette"])
