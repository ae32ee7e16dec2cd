"""Snow and brass. Each stands on the origin and is about one unit high, unless it says otherwise."""

import math
from random import Random

from goo.graphics.brush import WHITE, Painting, curve, mixed, polar, shaded, thinned
from goo.render.motifs.forms import block, window
from goo.render.theme import Palette


def fir(painting: Painting, rng: Random, inks: Palette) -> None:
    """Under snow."""
    block(painting, 0, -0.1, 0.2, 0.025, shaded(inks["wood"], 0.5))
    for tier in range(5):
        y, half = 0.36 + tier * 0.155, 0.29 * (1 - tier / 6)
        for bough in (-1, 1, -0.5, 0.5, 0):
            x, drop = bough * half * rng.uniform(0.9, 1.1), 0.27 - 0.05 * abs(bough) - 0.012 * tier
            painting.leaf((0, y), (x, y - drop), 0.025 + half * 0.13, shaded(inks["leaf"], 0.8 - 0.15 * bough))
            snow = mixed(inks["petal"], inks["cloud_shade"], 0.25 + 0.25 * bough)
            painting.leaf((0, y + 0.02), (x * 0.8, y - drop * 0.66), 0.012 + half * 0.09, snow)


def icicles(painting: Painting, rng: Random, inks: Palette) -> None:
    """They hang from the origin."""
    ice = mixed(inks["shallows"], WHITE, 0.55)
    for place in (-2, 2, -1, 1, 0):
        x, length = place * 0.11 + rng.gauss(0, 0.015), rng.uniform(0.4, 0.8) / (1 + 0.5 * abs(place))
        painting.stroke((x, 0.06), (x, -length), 0.06, ice, to=0.004, fade=WHITE, shade=0.25)


def chalet(painting: Painting, rng: Random, inks: Palette) -> None:
    wall = shaded(inks["wood"], rng.uniform(0.75, 0.95))
    block(painting, 0.3, 0.6, 0.98, 0.06, inks["stone"])
    painting.stroke((0.25, 0.99), (0.35, 0.99), 0.035, inks["petal"])
    block(painting, 0, -0.15, 0.5, 0.5, wall)
    block(painting, 0, 0.49, 0.9, 0.5, wall, to=0.0)
    for log in range(6):
        painting.stroke((-0.52, log * 0.09), (0.52, log * 0.09), 0.007, shaded(wall, 0.65))
    for x, y in ((-0.28, 0.17), (0.28, 0.17), (0.0, 0.53)):
        painting.stroke((x - 0.11, y + 0.085), (x + 0.11, y + 0.085), 0.075, inks["accent"], square=True)
        window(painting, (x, y), 0.05, inks)
    window(painting, (0, -0.02), 0.08, inks, lit=False)
    for side in (-1, 1):
        painting.stroke((0, 0.89), (side * 0.66, 0.4), 0.035, shaded(wall, 0.5))
    for side in (1, -1):
        painting.stroke((0, 0.95), (side * 0.66, 0.46), 0.06, inks["petal"], to=0.045, bulge=0.015, shade=0.15)


def snowman(painting: Painting, rng: Random, inks: Palette) -> None:
    for side in (-1, 1):
        painting.stroke((0, 0.45), (side * 0.42, rng.uniform(0.45, 0.75)), 0.014, shaded(inks["wood"], 0.5))
    for y, radius in ((0.18, 0.27), (0.48, 0.2), (0.74, 0.15)):
        painting.disc((0, y), radius, inks["petal"], shade=0.22)
    painting.path([(0.12, 0.63), (-0.1, 0.62), (-0.16, 0.44)], 0.035, inks["accent"])
    for at in ((-0.02, 0.78), (0.08, 0.78), (0.04, 0.5), (0.05, 0.4), (0.05, 0.27)):
        painting.disc(at, 0.017, inks["silhouette"])
    painting.stroke((0.04, 0.73), (0.25, 0.71), 0.022, mixed(inks["accent"], inks["lamp"], 0.5), to=0.003)
    block(painting, 0, 0.86, 1.02, 0.09, inks["iron"])
    painting.stroke((-0.15, 0.86), (0.15, 0.86), 0.016, inks["iron"])


def cog(painting: Painting, rng: Random, inks: Palette) -> None:
    """A brass one, round the origin. It stands still, so that `spin` can mesh it with another."""
    brass = mixed(inks["lamp"], inks["wood"], 0.4)
    for tooth in range(20):
        angle = tooth * math.tau / 20
        painting.stroke(polar(angle, 0.84), polar(angle, 1.0), 0.085, shaded(brass, 0.85), to=0.045, square=True)
    spokes = rng.choice((4, 5, 6))
    for spoke in range(spokes):
        angle = spoke * math.tau / spokes
        painting.path(curve((0, 0), polar(angle + 0.3, 0.4), polar(angle, 0.76)), 0.075, shaded(brass, 0.8), to=0.045)
    painting.disc((0, 0), 0.88, brass, hollow=0.17, shade=0.2)
    painting.disc((0, 0), 0.8, mixed(brass, WHITE, 0.4), hollow=0.015)
    painting.disc((0, 0), 0.2, brass, shade=0.4)
    painting.disc((0, 0), 0.07, shaded(brass, 0.5))


def great_clock(painting: Painting, rng: Random, inks: Palette) -> None:
    """A dial in a brass case, round the origin, at nearly midnight."""
    brass = mixed(inks["lamp"], inks["wood"], 0.4)
    for side in (-1, 1):
        painting.disc((side * 0.62, 0.86), 0.3, shaded(brass, 0.9), shade=0.4)
        painting.disc((side * 0.8, 1.12), 0.06, brass, shade=0.4)
        painting.stroke((side * 0.5, -0.7), (side * 0.72, -1.15), 0.1, shaded(brass, 0.8), to=0.06)
    painting.disc((0, 0), 1.0, brass, shade=0.3)
    painting.disc((0, 0), 0.87, shaded(brass, 0.55))
    painting.disc((0, 0), 0.84, mixed(inks["petal"], inks["lamp"], 0.25))
    painting.disc((0, 0), 0.5, thinned(brass, 0.6), hollow=0.015)
    for hour in range(12):
        angle, long = hour * math.tau / 12, hour % 3 == 0
        painting.stroke(polar(angle, 0.6 if long else 0.68), polar(angle, 0.76), 0.03 if long else 0.018, inks["iron"])
    for angle, length, half in ((1.66, 0.45, 0.05), (2.5, 0.7, 0.035)):
        painting.leaf(polar(angle, -0.15), polar(angle, length), half, inks["iron"])
    with painting.moving((0, 0), spin=-0.1):
        painting.stroke((0, 0), polar(rng.uniform(0, math.tau), 0.72), 0.01, inks["accent"])
    painting.disc((0, 0), 0.06, brass, shade=0.4)


def cableway(painting: Painting, rng: Random, inks: Palette) -> None:
    """Two masts, with cars on the cable between them."""
    cable = curve((-1, 0.3), (0, 0.34), (1, 0.7), 12)
    painting.path(cable, 0.004, inks["iron"])
    for x, y in (cable[0], cable[-1]):
        for side in (-1, 1):
            painting.stroke((x + side * 0.06, -0.3), (x, y), 0.008, inks["iron"])
        painting.stroke((x - 0.05, y), (x + 0.05, y), 0.009, inks["iron"])
    for x, y in (cable[rng.randint(2, 4)], cable[rng.randint(7, 10)]):
        with painting.moving((x, y), sway=0.08):
            painting.stroke((x, y), (x, y - 0.08), 0.005, inks["iron"])
            block(painting, x, y - 0.18, y - 0.07, 0.065, inks["accent"], to=0.055)
            painting.stroke((x - 0.055, y - 0.068), (x + 0.055, y - 0.068), 0.01, inks["petal"])
            for side in (-1, 1):
                block(painting, x + side * 0.026, y - 0.13, y - 0.092, 0.018, inks["lamp"])
