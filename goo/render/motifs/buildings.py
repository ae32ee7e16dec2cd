"""Landmarks that somebody built, each about one unit tall."""

import math
from random import Random

from goo.graphics.brush import WHITE, Painting, curve, glowing, mixed, polar, shaded, thinned
from goo.render.motifs.forms import arc, block, dome, foliage, lathed, masonry, pennant, window
from goo.render.theme import Palette


def castle(painting: Painting, rng: Random, inks: Palette) -> None:
    stone, side = mixed(inks["stone"], inks["petal"], 0.35), rng.choice((-1, 1))

    def tower(x: float, top: float, half: float, tone: float) -> None:
        lathed(
            painting,
            x,
            [(-0.1, half * 1.12), (top - 0.07, half), (top - 0.04, half * 1.25), (top, half * 1.25)],
            shaded(stone, tone),
        )
        masonry(painting, rng, (x, 0.05), (half * 0.6, top - 0.15), shaded(stone, tone), 9)
        lathed(
            painting, x, [(top, half * 1.5), (top + half, half * 0.75), (top + half * 3.2, 0.0)], inks["accent"], 0.35
        )
        window(painting, (x, top - 0.16), 0.014, inks, rng.random() < 0.7)

    tower(side * 0.2, rng.uniform(0.52, 0.6), 0.06, 0.8)
    tower(-side * 0.04, 0.74, 0.085, 0.9)
    pennant(painting, (-side * 0.04, 1.0), 0.09, inks)
    block(painting, 0, -0.1, 0.28, 0.4, shaded(stone, 0.95))
    for merlon in range(-5, 6):
        block(painting, merlon * 0.065, 0.27, 0.315, 0.019, shaded(stone, 0.92))
    masonry(painting, rng, (0, 0.02), (0.33, 0.22), stone, 26)
    for x in (-0.42, 0.42):
        tower(x, rng.uniform(0.38, 0.48), 0.07, 1.0)
    window(painting, (0, -0.02), 0.055, inks, lit=False)


def clock_tower(painting: Painting, rng: Random, inks: Palette) -> None:
    brick, trim, hub = mixed(inks["wood"], inks["stone"], 0.4), inks["petal"], (0.0, 0.63)
    lathed(painting, 0, [(-0.1, 0.11), (0.5, 0.09), (0.53, 0.12), (0.75, 0.12)], brick, 0.18)
    masonry(painting, rng, (0, 0.0), (0.07, 0.48), brick, 22)
    for y, half in ((0.2, 0.112), (0.515, 0.128), (0.74, 0.135)):
        block(painting, 0, y, y + 0.016, half, shaded(trim, 0.9))
    lathed(
        painting,
        0,
        [(0.76, 0.14), (0.83, 0.06), (0.88, 0.05), (1.02, 0.0)],
        mixed(inks["iron"], inks["crystal"], 0.3),
        0.4,
    )
    window(painting, (0, -0.02), 0.035, inks, lit=False)
    window(painting, (0, 0.3), 0.018, inks)
    painting.disc(hub, 0.092, inks["iron"])
    painting.disc(hub, 0.082, mixed(trim, inks["lamp"], 0.3))
    for hour in range(12):
        painting.stroke(
            polar(hour * math.tau / 12, 0.064, hub), polar(hour * math.tau / 12, 0.074, hub), 0.003, inks["iron"]
        )
    for length, spin in ((0.045, -0.01), (0.068, -0.12)):
        with painting.moving(hub, spin=spin):
            painting.stroke(hub, polar(rng.uniform(0, math.tau), length, hub), 0.007, inks["iron"], to=0.003)


def aqueduct(painting: Painting, rng: Random, inks: Palette) -> None:
    """It tiles across."""
    stone = mixed(inks["stone"], inks["wood"], 0.3)
    for count, low, spring, top in ((3, -0.1, 0.36, 0.63), (6, 0.62, 0.78, 0.93)):
        step = 1.8 / count
        radius = step * 0.37
        for pier in range(count):
            x = (pier + 0.5) * step - 0.9
            flare = [(spring + y, step / 2 - reach) for reach, y in arc((0, 0), radius, 0, math.pi / 2, 12)]
            lathed(painting, x, [(low, step * 0.14), *flare], stone, 0.0)
            painting.stroke(
                (x + step * 0.1, low), (x + step * 0.1, spring), step * 0.03, shaded(stone, 0.8), square=True
            )
            block(painting, x, spring - 0.02, spring, step * 0.16, shaded(stone, 1.1))
        painting.stroke((0, spring + radius - 0.003), (0, top), 0.9, stone, square=True)
        painting.stroke((0, top - 0.005), (0, top + 0.02), 0.9, shaded(stone, 1.15), square=True)
        masonry(painting, rng, (0, spring + radius + 0.012), (0.86, 0.015), stone, 20)
    for _ in range(4):
        foliage(painting, rng, inks, (rng.uniform(-0.78, 0.78), rng.choice((0.65, 0.96))), 0.05, 10)


def ruin(painting: Painting, rng: Random, inks: Palette) -> None:
    marble = mixed(inks["petal"], inks["stone"], 0.35)
    for x, top in ((-0.45, 0.8), (-0.12, 0.8), (0.21, rng.uniform(0.45, 0.65)), (0.54, rng.uniform(0.2, 0.35))):
        lathed(painting, x, [(0.08, 0.068), (top, 0.056)], marble, 0.35)
        for flute in (-0.03, 0.0, 0.03):
            painting.stroke((x + flute, 0.14), (x + flute * 0.9, top - 0.03), 0.004, shaded(marble, 0.72))
        block(painting, x, 0.08, 0.12, 0.085, marble)
        if top == 0.8:
            lathed(painting, x, [(0.77, 0.06), (0.81, 0.095), (0.835, 0.095)], marble)
    block(painting, -0.25, 0.83, 0.92, 0.33, shaded(marble, 0.95))
    block(painting, -0.34, 0.915, 0.96, 0.28, marble, to=0.3)
    for low, half in ((0.03, 0.7), (-0.1, 0.78)):
        block(painting, 0.04, low, max(low + 0.055, 0.035), half, shaded(marble, 0.85 + low))
    for at, radius in (((-0.55, 0.95), 0.09), ((-0.5, 0.84), 0.06), ((0.36, 0.11), 0.1), ((-0.7, 0.06), 0.08)):
        foliage(painting, rng, inks, at, radius, 12)


def barn(painting: Painting, rng: Random, inks: Palette) -> None:
    red, trim = shaded(inks["accent"], 0.8), inks["petal"]
    lathed(painting, 0.68, [(-0.1, 0.16), (0.85, 0.16)], inks["stone"], 0.4)
    dome(painting, (0.68, 0.85), 0.175, 0.16, shaded(inks["stone"], 0.7), 0.4)
    lathed(painting, 0, [(-0.1, 0.5), (0.45, 0.5), (0.72, 0.36), (0.88, 0.0)], red, 0.12)
    for board in range(-5, 6):
        painting.stroke((board * 0.085, 0), (board * 0.085, 0.8 - 0.013 * board**2), 0.003, shaded(red, 0.75))
    painting.path([(-0.55, 0.42), (-0.38, 0.73), (0, 0.9), (0.38, 0.73), (0.55, 0.42)], 0.025, inks["iron"])
    block(painting, 0, -0.05, 0.36, 0.2, shaded(red, 0.75))
    painting.path([(-0.2, 0), (-0.2, 0.36), (0.2, 0.36), (0.2, 0), (-0.2, 0.36)], 0.012, trim)
    painting.stroke((-0.2, 0), (0.2, 0.36), 0.012, trim)
    painting.disc((0, 0.58), 0.075, trim)
    painting.disc((0, 0.58), 0.056, inks["lamp"])


def water_wheel(painting: Painting, rng: Random, inks: Palette) -> None:
    wood, hub = shaded(inks["wood"], 0.8), (0.0, 0.5)
    with painting.moving(hub, spin=-0.35):
        for spoke in range(16):
            angle = spoke * math.tau / 16
            painting.stroke(
                polar(angle, 0.33, hub), polar(angle + 0.1, 0.49, hub), 0.016, shaded(wood, 1.2), square=True
            )
            if spoke % 2:
                painting.stroke(hub, polar(angle, 0.42, hub), 0.018, shaded(wood, 0.8), square=True)
        for radius in (0.44, 0.34):
            painting.disc(hub, radius, wood, hollow=0.03)
    for side in (-1, 1):
        painting.stroke((side * 0.2, -0.1), hub, 0.03, shaded(wood, 0.6), square=True, shade=0.3)
    painting.disc(hub, 0.06, inks["iron"], shade=0.4, gloss=0.3)


def ferris_wheel(painting: Painting, rng: Random, inks: Palette) -> None:
    hub, frame = (0.0, 0.56), shaded(inks["petal"], 0.92)
    with painting.moving(hub, spin=0.08):
        for radius in (0.42, 0.36, 0.17):
            painting.disc(hub, radius, frame, hollow=0.008)
        for spoke in range(12):
            angle = spoke * math.tau / 12
            end = polar(angle, 0.42, hub)
            painting.path(
                [hub, end, polar(angle + math.tau / 24, 0.36, hub), polar(angle + math.tau / 12, 0.42, hub)],
                0.003,
                frame,
            )
            painting.disc(end, 0.043, inks[("accent", "lamp", "crystal")[spoke % 3]])
            painting.disc(end, 0.024, mixed(inks["lamp"], WHITE, 0.7))
            painting.glow(polar(angle, 0.27, hub), 0.022, glowing(inks["lamp"], 0.9))
    for side in (-1, 1):
        painting.stroke((side * 0.24, -0.05), hub, 0.017, inks["iron"], to=0.01, shade=0.3)
    painting.stroke((-0.15, 0.18), (0.15, 0.18), 0.007, inks["iron"])
    painting.disc(hub, 0.04, inks["accent"], shade=0.4)


def big_top(painting: Painting, rng: Random, inks: Palette) -> None:
    for stripe in range(5, 0, -1):
        share, colour = stripe / 5, inks["accent"] if stripe % 2 else inks["petal"]
        lathed(painting, 0, [(-0.05, 0.68 * share), (0.33, 0.62 * share)], shaded(colour, 0.82), 0.1)
    for stripe in range(5, 0, -1):
        share, colour = stripe / 5, inks["accent"] if stripe % 2 else inks["petal"]
        lathed(
            painting, 0, [(0.33 + 0.05 * step, 0.7 * share * (1 - step / 10) ** 1.8) for step in range(11)], colour, 0.1
        )
    for scallop in range(-6, 7):
        painting.disc((scallop * 0.105, 0.325), 0.05, inks["lamp"] if scallop % 2 else inks["accent"], shade=0.2)
    painting.stroke((0, -0.05), (0, 0.26), 0.15, shaded(inks["iron"], 0.7), to=0.01, bulge=-0.02, square=True)
    pennant(painting, (0, 0.8), 0.17, inks)


def observatory(painting: Painting, rng: Random, inks: Palette) -> None:
    wall, roof = mixed(inks["petal"], inks["stone"], 0.3), mixed(inks["stone"], inks["crystal"], 0.35)
    painting.stroke((0.05, 0.55), (0.42, 0.95), 0.04, inks["wood"], to=0.06, square=True, shade=0.5)
    painting.stroke((0.4, 0.928), (0.44, 0.972), 0.072, inks["iron"], square=True, shade=0.4)
    block(painting, -0.48, -0.1, 0.22, 0.2, shaded(wall, 0.8))
    lathed(painting, 0, [(-0.1, 0.38), (0.42, 0.35)], wall, 0.3)
    masonry(painting, rng, (0, 0.0), (0.3, 0.36), wall, 20)
    dome(painting, (0, 0.44), 0.36, 0.36, roof, 0.4)
    painting.path(curve((0.24, 0.46), (0.22, 0.68), (0.06, 0.77), 8), 0.035, shaded(inks["iron"], 0.8), to=0.018)
    block(painting, 0, 0.41, 0.45, 0.39, shaded(wall, 0.7))
    for x in (-0.54, -0.2, 0.2):
        window(painting, (x, 0.2 if abs(x) < 0.5 else 0.07), 0.026, inks)
    window(painting, (0, -0.02), 0.055, inks, lit=False)


def city(painting: Painting, rng: Random, inks: Palette) -> None:
    for row, tone in ((1.0, 0.45), (0.6, 0.1)):
        for place in range(-4, 5):
            x, half = place * 0.24 + rng.gauss(0, 0.04), rng.uniform(0.07, 0.12)
            top, wall = row * rng.uniform(0.55, 1) * (1 - place**2 / 30), mixed(inks["iron"], inks["mist"], tone)
            block(painting, x, -0.1, top, half, wall)
            block(
                painting,
                x,
                top - 0.004,
                top + rng.uniform(0.03, 0.14),
                half * 0.7,
                wall,
                to=rng.choice((0, half * 0.7)),
            )
            for floor in range(1, int(top / 0.06)):
                for side in (-0.55, 0, 0.55):
                    if rng.random() < 0.45:
                        light = thinned(inks["lamp"], 0.9 - tone)
                        block(painting, x + side * half, floor * 0.06 - 0.03, floor * 0.06, 0.011, light)


def cooling_tower(painting: Painting, rng: Random, inks: Palette) -> None:
    for puff in range(22):
        along = puff / 22
        at = along**2 * 0.45 + rng.gauss(0, 0.07), 0.74 + along * 0.5
        painting.disc(at, 0.11 + 0.07 * along, thinned(inks["cloud"], 0.7 * (1 - along)), soft=0.25 + along, shade=0.2)
    profile = [(step * 0.05, math.hypot(0.19, (step * 0.05 - 0.6) * 0.45)) for step in range(-2, 17)]
    lathed(painting, 0, profile, inks["stone"], 0.4)
    lathed(painting, 0, profile[-4:-2], inks["accent"], 0.4)
    for leg in range(-5, 6):
        painting.stroke((leg * 0.055, -0.02), (leg * 0.053, 0.07), 0.02, shaded(inks["iron"], 0.9), to=0.0, square=True)


def pylon(painting: Painting, rng: Random, inks: Palette) -> None:
    iron = inks["iron"]
    rungs = [(0.02 + 0.15 * (1 - step / 10) ** 2, 1 - (1 - step / 10) ** 1.25 * 1.05) for step in range(11)]
    for side in (-1, 1):
        painting.path([(side * half, y) for half, y in rungs], 0.007, iron)
        painting.path([(side * half * (-1) ** step, y) for step, (half, y) in enumerate(rungs)], 0.0035, iron)
        for y, reach in ((0.62, 0.24), (0.76, 0.19), (0.89, 0.14)):
            painting.path([(0, y), (side * reach, y), (0, y + 0.06)], 0.004, iron)
            painting.stroke((side * reach, y - 0.01), (side * reach, y - 0.04), 0.008, inks["crystal"])
    painting.glow((0, 1.01), 0.05, inks["accent"])


def rocket(painting: Painting, rng: Random, inks: Palette) -> None:
    profile = [(0.1 + 0.045 * step, 0.135 * math.sin(math.pi * (0.2 + 0.04 * step)) ** 0.8) for step in range(20)]
    for side in (-1, 1):
        painting.path(
            curve((side * 0.09, 0.3), (side * 0.26, 0.22), (side * 0.24, 0.0), 8),
            0.06,
            shaded(inks["accent"], 0.85),
            to=0.012,
        )
    block(painting, 0, 0.04, 0.11, 0.085, inks["iron"], to=0.06)
    lathed(painting, 0, profile[:16], inks["petal"], 0.4)
    lathed(painting, 0, [*profile[15:], (1.0, 0.0)], inks["accent"], 0.4)
    painting.stroke((0, 0.02), (0, 0.3), 0.008, inks["accent"], to=0.016, shade=0.3)
    for y, radius in ((0.6, 0.058), (0.45, 0.036)):
        painting.disc((0, y), radius, inks["stone"], shade=0.3)
        painting.disc((0, y), radius * 0.74, shaded(inks["crystal"], 0.8), shade=0.4, gloss=0.8)


def statue(painting: Painting, rng: Random, inks: Palette) -> None:
    """A great ball of goo in stone, with moss on it."""
    stone, gaze = inks["stone"], rng.uniform(-0.03, 0.03)
    lathed(
        painting,
        0,
        [(-0.1, 0.3), (0.08, 0.3), (0.09, 0.23), (0.3, 0.21), (0.33, 0.28), (0.37, 0.28)],
        shaded(stone, 0.85),
    )
    block(painting, 0, 0.14, 0.24, 0.12, mixed(inks["wood"], inks["lamp"], 0.4))
    painting.stroke((-0.03, 0.65), (0.03, 0.65), 0.3, stone, shade=0.4)
    for x, radius in ((-0.12, 0.105), (0.12, 0.088)):
        painting.disc((x, 0.695), radius + 0.012, shaded(stone, 0.6))
        painting.disc((x, 0.7), radius, mixed(stone, inks["petal"], 0.6), shade=0.25)
        painting.disc((x + gaze, 0.71), 0.04, shaded(stone, 0.4))
    painting.path([(0.2, 0.44), (0.16, 0.5), (0.2, 0.54), (0.17, 0.58)], 0.006, shaded(stone, 0.5), to=0.002)
    for at, radius in (((-0.12, 0.92), 0.11), ((-0.24, 0.84), 0.06), ((0.26, 0.08), 0.09)):
        foliage(painting, rng, inks, at, radius, 14)


def bunting(painting: Painting, rng: Random, inks: Palette) -> None:
    """It hangs between two points level with the origin, and tiles across."""
    line = curve((-1, 0), (0, -0.5), (1, 0), 12)
    painting.path(line, 0.006, inks["iron"])
    for index, (x, y) in enumerate(line[1:-1]):
        colour = inks[("accent", "lamp", "crystal", "petal")[index % 4]]
        painting.stroke(
            (x, y), polar(-math.pi / 2 + x * 0.45, 0.18, (x, y)), 0.066, colour, to=0.0, square=True, shade=0.2
        )


def lanterns(painting: Painting, rng: Random, inks: Palette) -> None:
    """They hang as bunting does."""
    line = curve((-1, 0), (0, -0.4), (1, 0), 12)
    painting.path(line, 0.006, inks["iron"])
    for x, y in line[2:-1:2]:
        colour = mixed(inks["lamp"], inks["accent"], rng.choice((0.0, 0.3, 0.7)))
        painting.glow((x, y - 0.12), 0.26, glowing(colour, 0.5))
        painting.stroke((x, y), (x, y - 0.205), 0.025, inks["iron"], square=True)
        painting.disc((x, y - 0.11), 0.08, colour)
        painting.glow((x, y - 0.11), 0.075, thinned(WHITE, 0.8))


def culvert(painting: Painting, rng: Random, inks: Palette) -> None:
    """The round brick mouth of a drain, with bars and a trickle."""
    middle, brick = (0.0, 0.5), mixed(inks["stone"], inks["wood"], 0.45)
    painting.disc(middle, 0.52, shaded(brick, 0.5))
    for nth in range(22):
        inner, outer = (polar(nth * math.tau / 22, radius, middle) for radius in (0.37, 0.52))
        painting.stroke(inner, outer, 0.047, shaded(brick, rng.uniform(0.8, 1.15)), to=0.066, square=True)
    painting.disc(middle, 0.36, shaded(inks["iron"], 0.8))
    painting.disc((0.03, 0.47), 0.25, shaded(inks["iron"], 0.5), soft=0.5)
    for x in (-0.22, -0.075, 0.075, 0.22):
        half = math.sqrt(0.36**2 - x**2)
        painting.stroke((x, 0.5 + half), (x, 0.5 - half * rng.choice((1, 1, 0.1))), 0.011, shaded(inks["stone"], 0.8))
    painting.stroke((0, 0.15), (0, -0.1), 0.07, thinned(inks["shallows"], 0.7), to=0.045, square=True)
    for _ in range(7):
        painting.disc(polar(rng.gauss(2.0, 0.35), 0.52, middle), rng.uniform(0.025, 0.05), inks["leaf"])
