"""Things seen far off, each about one unit tall."""

import math
from random import Random

from goo.graphics.brush import CLEAR, WHITE, Painting, curve, glowing, mixed, polar, shaded, thinned
from goo.render.motifs.forms import block
from goo.render.theme import Palette


def poplar(painting: Painting, rng: Random, inks: Palette) -> None:
    for x, height in ((0.0, 1.0), (rng.choice((-0.3, 0.3)), rng.uniform(0.5, 0.8))):
        painting.stroke((x, -0.2), (x, 0.3), 0.02, shaded(inks["wood"], 0.6))
        top = mixed(inks["leaf"], inks["leaf_light"], 0.55)
        tip = x + rng.gauss(0, 0.03), height
        painting.stroke((x, 0.2), tip, 0.1, inks["leaf"], to=0.025, bulge=0.05, fade=top, shade=0.25)


def windmill(painting: Painting, rng: Random, inks: Palette) -> None:
    block(painting, 0, -0.2, 0.6, 0.17, inks["petal"], to=0.1)
    painting.stroke((0, 0.59), (0, 0.76), 0.13, inks["accent"], to=0.0, bulge=0.035, square=True, shade=0.2)
    painting.stroke((0, 0.05), (0, 0.15), 0.035, inks["wood"])
    with painting.moving(hub := (0.0, 0.68), spin=-0.5):
        for sail in range(4):
            angle = sail * math.pi / 2
            cloth = polar(angle + 0.25, 0.15, hub), polar(angle + 0.11, 0.5, hub)
            painting.stroke(*cloth, 0.035, WHITE, to=0.055, square=True)
            painting.stroke(hub, polar(angle, 0.52, hub), 0.012, shaded(inks["wood"], 0.7))


def grove(painting: Painting, rng: Random, inks: Palette) -> None:
    """Crowns of trees, close together."""
    for row, count in ((0.45, 4), (0.1, 6)):
        for crown in range(count):
            x, size = (crown - count / 2) * 0.5 + rng.gauss(0, 0.12), rng.uniform(0.28, 0.45)
            dark = shaded(inks["leaf"], rng.uniform(0.85, 1.15))
            painting.stroke((x, -0.3), (x, row), size, dark)
            for dab in range(5):
                at = polar(0.8 + dab * 0.5, size * 0.6, (x, row))
                painting.disc(at, size * rng.uniform(0.36, 0.5), mixed(dark, inks["leaf_light"], 0.15 + 0.1 * dab))


def cottage(painting: Painting, rng: Random, inks: Palette) -> None:
    block(painting, 0.25, 0.5, 1.0, 0.07, inks["stone"])
    block(painting, 0, -0.4, 0.5, 0.5, inks["petal"])
    block(painting, 0, 0.48, 0.9, 0.62, inks["accent"], to=0.3)
    for x in (-0.22, 0.2):
        block(painting, x, 0.2, 0.36, 0.07, inks["iron"])


def lighthouse(painting: Painting, rng: Random, inks: Palette) -> None:
    stack(painting, Random(3), inks, height=0.36)
    for band in range(5):
        low, colour = 0.27 + band * 0.11, inks["accent"] if band % 2 else inks["petal"]
        block(painting, 0, low, low + 0.115, 0.085 - band * 0.007, colour, to=0.078 - band * 0.007)
    for side in (-1, 1):
        beam = (0, 0.87), (side * 1.3, 0.87 + side * 0.05)
        painting.stroke(*beam, 0.015, thinned(inks["petal"], 0.7), to=0.11, fade=CLEAR, soft=0.35)
    block(painting, 0, 0.82, 0.92, 0.04, mixed(inks["lamp"], WHITE, 0.7))
    block(painting, 0, 0.81, 0.835, 0.075, inks["iron"])
    block(painting, 0, 0.91, 0.99, 0.062, inks["iron"], to=0.0)
    painting.glow((0, 0.87), 0.2, thinned(inks["lamp"], 0.7))


def stack(painting: Painting, rng: Random, inks: Palette, height: float = 1.0) -> None:
    """Rocks that stand in the sea, lit from the right."""
    stone = shaded(inks["stone"], 0.5)
    rocks = (0.3, 0.5, 0.15), (-0.24, 0.68, 0.17), (0.0, 1.0, 0.24), (-0.5, 0.2, 0.13), (0.55, 0.14, 0.1)
    for x, tall, half in rocks:
        top = x, tall * height * rng.uniform(0.85, 1.0)
        for shift, colour in ((0.022, mixed(stone, inks["glow"], 0.5)), (0.0, shaded(stone, rng.uniform(0.85, 1.1)))):
            foot, shoulder = (x + shift, 0.0), (x + shift, top[1] * 0.85)
            painting.stroke(foot, shoulder, half * 1.15, colour, to=half * 0.55, bulge=-half * 0.1, square=True)
            peak = (x + shift, shoulder[1] - 0.02), (x + shift + 0.02, top[1])
            painting.stroke(*peak, half * 0.56, colour, to=half * 0.3, square=True)
        painting.leaf((top[0] - half * 0.45, top[1] - 0.01), (top[0] + half * 0.55, top[1] - 0.01), 0.02, inks["leaf"])
    painting.stroke((-0.8, 0.0), (0.85, 0.0), 0.0, thinned(inks["petal"], 0.75), bulge=0.018)


def headland(painting: Painting, rng: Random, inks: Palette) -> None:
    land = mixed(inks["cloud_shade"], inks["depths"], 0.35)
    for x, tall, wide in ((0.0, 0.42, 1.5), (rng.uniform(0.7, 1.2), 0.25, 1.7), (rng.uniform(-1.3, -0.8), 0.3, 1.0)):
        painting.stroke((x, 0.0), (x, tall), wide, land, to=wide * 0.12, bulge=-wide * 0.05, square=True)


def boat(painting: Painting, rng: Random, inks: Palette) -> None:
    block(painting, 0, 0.0, 0.16, 0.32, inks["iron"], to=0.45)
    painting.stroke((-0.14, 0.22), (0.0, 1.0), 0.22, inks["petal"], to=0.0, square=True)
    painting.stroke((0.24, 0.22), (0.06, 0.85), 0.13, inks["accent"], to=0.0, square=True)


def wave(painting: Painting, rng: Random, inks: Palette) -> None:
    for _ in range(7):
        x, y, length = rng.gauss(0, 1.0), rng.gauss(0, 0.14), rng.uniform(0.4, 1.2)
        painting.leaf((x, y - 0.02), (x + length * 1.2, y - 0.02), 0.035, thinned(inks["depths"], 0.3))
        painting.leaf((x, y), (x + length, y), 0.02, thinned(inks["mist"], rng.uniform(0.2, 0.55)))


def shoal(painting: Painting, rng: Random, inks: Palette) -> None:
    """Broad streaks in which the sea takes the colours of the sky."""
    for name in ("depths", "shallows", "middle"):
        x, y = rng.gauss(-0.8, 0.5), rng.gauss(0, 0.03)
        painting.stroke((x, y), (x + 1.8, y), 0.0, thinned(inks[name], 0.2), bulge=rng.uniform(0.015, 0.04), soft=0.6)


def glitter(painting: Painting, rng: Random, inks: Palette) -> None:
    """The path of the sun on water, from the horizon at the origin downward."""
    painting.stroke((0, -0.12), (0, -0.9), 0.12, thinned(inks["glow"], 0.4), to=0.4, fade=CLEAR, soft=1.4)
    for _ in range(150):
        down = rng.random() ** 1.7
        x, half = rng.gauss(0, 0.08 + 0.2 * down), rng.uniform(0.03, 0.1) * (1 + down)
        shine = thinned(mixed(inks["glow"], WHITE, 0.4), 0.9 - 0.7 * down)
        painting.leaf((x - half, -down), (x + half, -down), 0.004 + 0.006 * down, shine)


def chimney(painting: Painting, rng: Random, inks: Palette) -> None:
    for puff in range(26):
        along = puff / 26
        at = along**1.6 * 0.9 + rng.gauss(0, 0.03 * along), 1.0 + along * 0.5 + rng.gauss(0, 0.04 * along)
        smoke = thinned(inks["cloud_shade"], 0.5 * (1 - along))
        painting.disc(at, 0.04 + 0.13 * along, smoke, soft=0.3 + along, shade=-0.3)
    block(painting, 0, -0.3, 1.0, 0.075, inks["iron"], to=0.042)
    for y in (0.5, 0.84, 0.97):
        block(painting, 0, y, y + 0.03, 0.08 - 0.027 * y, shaded(inks["iron"], 1.25))


def factory(painting: Painting, rng: Random, inks: Palette) -> None:
    height, bays = rng.uniform(0.5, 0.8), rng.randint(3, 5)
    block(painting, bays * 0.2, -0.5, height + 0.6, 0.17, inks["iron"])
    block(painting, 0, -0.5, height, bays * 0.2, inks["iron"])
    for bay in range(bays):
        x = (bay - bays / 2 + 0.5) * 0.4
        painting.stroke((x, height - 0.08), (x + 0.11, height + 0.24), 0.25, inks["iron"], to=0.0, square=True)
        for y in (height - 0.2, height - 0.42):
            window = glowing(inks["lamp"], 0.75 if rng.random() < 0.6 else 0.1)
            painting.stroke((x - 0.09, y), (x + 0.09, y), 0.06, window, square=True)


def tank(painting: Painting, rng: Random, inks: Palette) -> None:
    iron = inks["iron"]
    for side in (-1, 1):
        painting.stroke((side * 0.27, -0.3), (side * 0.17, 0.6), 0.018, iron)
        for low in (0.0, 0.28):
            painting.stroke((side * (0.24 - low * 0.1), low), (-side * (0.21 - low * 0.1), low + 0.28), 0.008, iron)
    block(painting, 0, 0.55, 0.88, 0.25, mixed(iron, inks["wood"], 0.3))
    block(painting, 0, 0.87, 1.02, 0.29, iron, to=0.0)


def crane(painting: Painting, rng: Random, inks: Palette) -> None:
    iron, way = inks["iron"], rng.choice((-1, 1))
    for side in (-0.04, 0.04):
        painting.stroke((side, -0.3), (side, 0.85), 0.008, iron)
    painting.path([(0.04 * (-1) ** step, step * 0.07 - 0.2) for step in range(16)], 0.005, iron)
    painting.path([(way * (step * 0.05 - 0.25), 0.8 + step % 2 * 0.05) for step in range(19)], 0.005, iron)
    for y in (0.8, 0.85):
        painting.stroke((-way * 0.25, y), (way * 0.65, y), 0.007, iron)
    painting.path([(-way * 0.25, 0.85), (0, 1.0), (way * 0.5, 0.85), (way * 0.5, 0.5)], 0.004, iron)
    painting.stroke((0, 0.85), (0, 1.0), 0.025, iron, to=0.006)
    block(painting, -way * 0.2, 0.72, 0.82, 0.05, iron)
    block(painting, way * 0.5, 0.42, 0.5, 0.06, iron)


def pipework(painting: Painting, rng: Random, inks: Palette) -> None:
    metal, wide = mixed(inks["iron"], inks["wood"], 0.2), rng.uniform(0.5, 1.2)
    left = curve((-wide, 0.6), (-wide, 0.9), (0.3 - wide, 0.9), 4)
    painting.path([(-wide, -0.5), *left, *((-x, y) for x, y in left[::-1]), (wide, -0.5)], 0.09, metal)
    for x in (-wide, wide):
        block(painting, x, 0.4, 0.48, 0.13, shaded(metal, 1.2))
    painting.stroke((0, 0.9), (0, 1.15), 0.03, metal)
    painting.stroke((-0.14, 1.15), (0.14, 1.15), 0.03, metal)


def spire(painting: Painting, rng: Random, inks: Palette) -> None:
    for x, height in ((0.18, 0.55), (-0.16, 0.4), (0.0, 1.0)):
        tip = (x * 1.5 + rng.gauss(0, 0.05), height * rng.uniform(0.8, 1))
        stone = shaded(inks["stone"], 0.55)
        glint = mixed(stone, inks["crystal"], 0.4)
        painting.stroke((x, -0.3), tip, 0.17, stone, to=0.012, bulge=-0.03, fade=glint, shade=0.35)


def dish(painting: Painting, rng: Random, inks: Palette) -> None:
    metal = shaded(inks["stone"], 0.9)
    block(painting, 0, -0.3, 0.55, 0.16, shaded(metal, 0.7), to=0.03)
    bowl = curve((-0.32, 0.92), (-0.2, 0.42), (0.34, 0.5), 6)
    for point in bowl[1:-1]:
        painting.stroke(point, (0.0, 0.68), 0.05, metal)
    painting.path([*bowl, bowl[0]], 0.035, shaded(metal, 1.25))
    painting.stroke((0, 0.7), (0.18, 0.98), 0.012, metal)
    painting.glow((0.18, 0.98), 0.12, inks["accent"])
