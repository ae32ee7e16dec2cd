"""Landforms, each about one unit tall."""

import math
from random import Random

from goo.graphics.brush import WHITE, Painting, curve, glowing, mixed, polar, shaded, thinned
from goo.render.motifs.forms import foliage, lathed
from goo.render.theme import Palette


def mountain(painting: Painting, rng: Random, inks: Palette) -> None:
    rock, snow = mixed(inks["stone"], inks["depths"], 0.35), mixed(WHITE, inks["cloud"], 0.5)
    for x, tall in ((rng.uniform(0.45, 0.6), 0.68), (rng.uniform(-0.65, -0.5), 0.55), (0.0, 1.0)):
        wide = tall * 0.95
        painting.stroke((x, -0.1), (x, tall), wide, shaded(rock, 0.7 + 0.25 * tall), to=0.0, square=True, shade=0.3)
        slope = wide / (tall + 0.1)
        for gully in range(9):
            lean, start = rng.uniform(-0.85, 0.85) * slope, rng.uniform(0.2, 0.5) * tall
            top, foot = [(x + lean * down, tall - down) for down in (start, start + tall * rng.uniform(0.3, 0.5))]
            painting.leaf(top, foot, 0.018, thinned(shaded(rock, 0.55 if gully % 2 else 1.3), 0.45))
        cap = 0.2 * tall
        painting.stroke((x, tall - cap), (x, tall), cap * slope, snow, to=0.0, square=True, shade=0.2)
        for tongue in (-0.75, -0.25, 0.25, 0.75):
            root = x + tongue * cap * slope
            tip = root, tall - cap * rng.uniform(1.25, 1.8)
            tone = shaded(snow, 1 - 0.1 * tongue - 0.1 * tongue**2)
            painting.stroke((root, tall - cap + 0.003), tip, cap * slope / 4, tone, to=0.0, square=True)


def hill(painting: Painting, rng: Random, inks: Palette) -> None:
    for x, tall, half, sunlit in ((rng.uniform(0.4, 0.8), 0.5, 1.1, 0.25), (-0.3, 0.38, 1.3, 0.55)):
        grass = mixed(inks["leaf"], inks["leaf_light"], sunlit)
        for _ in range(5):
            along = rng.uniform(-0.5, 0.5)
            foliage(
                painting,
                rng,
                inks,
                (x + along * half, tall * (1 - (2 / math.pi * math.asin(abs(along))) ** 1.5)),
                0.06,
                9,
            )
        profile = [
            (tall * (1 - (1 - step / 24) ** 1.5), half * math.sin(math.pi / 2 * (1 - step / 24))) for step in range(25)
        ]
        lathed(painting, x, [(-0.15, half * 1.05), *profile], grass, 0.15)


def volcano(painting: Painting, rng: Random, inks: Palette) -> None:
    rock, lava = shaded(mixed(inks["iron"], inks["wood"], 0.25), 0.9), mixed(inks["lamp"], inks["accent"], 0.55)
    for puff in range(30):
        along = puff / 30
        at = -(along**2) * 0.5 + rng.gauss(0, 0.02 + 0.08 * along), 0.66 + along * 0.55
        smoke = mixed(lava, inks["cloud_shade"], min(along * 3, 1.0))
        painting.disc(at, 0.07 + 0.13 * along, thinned(smoke, 0.7 * (1 - along)), soft=0.3 + along, shade=-0.2)
    lathed(painting, 0, [(0.05 * step - 0.1, 0.13 + 0.9 * (1 - step / 15) ** 1.6) for step in range(16)], rock, 0.35)
    for way in (-0.5, rng.uniform(-0.1, 0.15), 0.6):
        low = rng.uniform(0.08, 0.35)
        flow = curve((way * 0.15, 0.635), (way * 0.2, 0.4), (way * (0.8 - low), low), 9)
        painting.path([(x + rng.gauss(0, 0.006), y) for x, y in flow], 0.018, lava, to=0.002)
    painting.leaf((-0.14, 0.645), (0.14, 0.645), 0.02, inks["lamp"])
    painting.glow((0, 0.67), 0.3, glowing(lava, 0.55))


def mesa(painting: Painting, rng: Random, inks: Palette) -> None:
    sand = mixed(inks["wood"], inks["accent"], 0.3)
    for x, top, half in ((rng.choice((-0.62, 0.62)), 0.8, 0.06), (0.0, 1.0, rng.uniform(0.3, 0.4))):
        for band in range(9):
            low, colour = 0.3 + (top - 0.3) * band / 9, shaded(sand, rng.uniform(0.85, 1.1))
            wide = half * rng.uniform(0.96, 1.04) + 0.05 * (1 - band / 9)
            lathed(painting, x, [(low, wide), (low + (top - 0.3) / 9, wide - 0.01)], colour)
        lathed(painting, x, [(-0.1, half + 0.65), (0.12, half + 0.28), (0.32, half + 0.05)], shaded(sand, 0.92))


def iceberg(painting: Painting, rng: Random, inks: Palette) -> None:
    ice = mixed(inks["shallows"], WHITE, 0.6)
    for x, tall, half in ((0.42, 0.6, 0.3), (-0.1, 1.0, 0.42), (-0.5, 0.42, 0.28), (0.2, 0.35, 0.3)):
        top = x, tall * rng.uniform(0.85, 1)
        painting.stroke(
            (x, 0), top, half, mixed(ice, inks["depths"], 0.25), to=half * 0.12, fade=ice, square=True, shade=0.25
        )
        painting.stroke((x - half * 0.42, 0.02), top, half * 0.4, ice, to=half * 0.08, fade=WHITE, square=True)
    painting.leaf((-0.95, 0), (0.9, 0), 0.025, WHITE)


def waterfall(painting: Painting, rng: Random, inks: Palette) -> None:
    water = mixed(inks["shallows"], WHITE, 0.35)
    for row in range(6, -1, -1):
        for side in (-1, 0, 1):
            x, y = side * (0.2 + 0.02 * (6 - row)) + rng.gauss(0, 0.02), row * 0.14
            stone = shaded(inks["stone"], rng.uniform(0.55, 0.8) if side else 0.4)
            painting.stroke((x - 0.06, y), (x + 0.06, y + 0.02), rng.uniform(0.1, 0.13), stone, shade=0.3)
    painting.stroke((0, 0), (0, 0.96), 0.15, WHITE, to=0.1, fade=water, square=True)
    for _ in range(30):
        x, y, colour = rng.uniform(-0.1, 0.1), rng.uniform(0.35, 0.95), rng.choice((WHITE, inks["shallows"]))
        painting.leaf((x, y), (x * 1.2, y - 0.3), 0.006, thinned(colour, 0.6))
    for side in (-1, 1):
        foliage(painting, rng, inks, (side * 0.24, 0.95), 0.14, 18)
    with painting.moving((0, -0.5), sway=0.035):
        for _ in range(16):
            painting.disc(
                (rng.gauss(0, 0.13), rng.uniform(0, 0.08)), rng.uniform(0.04, 0.08), thinned(WHITE, 0.7), soft=0.6
            )


def standing_stones(painting: Painting, rng: Random, inks: Palette) -> None:
    for x, tall, tone in ((-0.85, 0.5, 0.7), (0.78, 0.62, 0.75), (-0.27, 0.8, 1.0), (0.27, 0.8, 0.92)):
        top = x + rng.gauss(0, 0.03), tall
        painting.stroke((x, -0.1), top, 0.15, shaded(inks["stone"], tone), to=0.11, bulge=0.02, square=True, shade=0.35)
        for _ in range(4):
            painting.disc(
                (x + rng.uniform(-0.08, 0.08), rng.uniform(0, tall * 0.7)),
                0.03,
                thinned(inks["leaf_light"], 0.35),
                soft=0.4,
            )
    painting.stroke((-0.5, 0.87), (0.52, 0.89), 0.09, inks["stone"], bulge=0.02, square=True, shade=0.35)
    spiral = [polar(step * 0.5, 0.004 * step, (-0.27, 0.48)) for step in range(22)]
    painting.path(spiral, 0.007, inks["crystal"])


def floating_island(painting: Painting, rng: Random, inks: Palette) -> None:
    """Its turf is level with the origin."""
    earth = shaded(mixed(inks["wood"], inks["stone"], 0.4), 0.75)
    for x, deep in ((-0.48, 0.35), (0.5, 0.3), (-0.25, 0.62), (0.27, 0.55), (0.0, 0.85)):
        tip = x, -deep * rng.uniform(0.85, 1.1)
        painting.stroke((x, 0), tip, 0.22, earth, to=0.02, bulge=0.04, fade=shaded(earth, 0.6), square=True, shade=0.3)
    for _ in range(5):
        x = rng.uniform(-0.65, 0.65)
        painting.path(curve((x, 0), (x + 0.05, -0.15), (x, -rng.uniform(0.2, 0.45))), 0.01, inks["leaf"], to=0.003)
    for tuft in range(-6, 7):
        painting.disc((tuft * 0.108, -0.02), rng.uniform(0.055, 0.075), inks["leaf"])
    painting.stroke((-0.68, 0.02), (0.68, 0.02), 0.04, mixed(inks["leaf"], inks["leaf_light"], 0.7), bulge=0.02)


def stalactites(painting: Painting, rng: Random, inks: Palette) -> None:
    """They hang from the origin. Turned over, they are stalagmites."""
    for tone in (0.5, 0.8):
        for place in range(-3, 4):
            x, stone = place * 0.2 + rng.gauss(0, 0.05), shaded(inks["stone"], tone * rng.uniform(0.9, 1.1))
            tip = x, -rng.uniform(0.4, 1) * (1 - abs(place) * 0.2)
            painting.stroke(
                (x, 0.1), tip, 0.13, stone, to=0.008, bulge=-0.025, fade=shaded(stone, 1.3), square=True, shade=0.35
            )


def ribs(painting: Painting, rng: Random, inks: Palette) -> None:
    """Of some great beast."""
    bone = mixed(inks["petal"], inks["wood"], 0.2)
    for tone, shift in ((0.65, 0.14), (1.0, 0.0)):
        for rib in range(6):
            x, tall = rib * 0.27 - 0.7 + shift, math.sin(0.75 + rib * 0.36) * rng.uniform(0.9, 1)
            bend = curve((x, -0.1), (x - 0.28 + 3 * shift, tall * 0.65), (x + 0.16 - shift, tall), 12)
            painting.path(bend, 0.055, shaded(bone, tone), to=0.014)
    for knuckle in range(11):
        painting.disc((knuckle * 0.16 - 0.8, 0.02), 0.075, shaded(bone, 0.9), shade=0.35)
