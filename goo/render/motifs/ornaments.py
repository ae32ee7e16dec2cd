"""Things that stand on the ground, in metres: a level's decorations, and the litter that terrain grows by itself."""

import math
from random import Random

from goo.graphics.brush import WHITE, Painting, curve, glowing, mixed, polar, shaded, thinned
from goo.render.motifs.forms import foliage
from goo.render.theme import Palette


def tree(painting: Painting, rng: Random, inks: Palette) -> None:
    lean, bark = rng.uniform(-0.35, 0.35), shaded(inks["wood"], 0.5)
    trunk = curve((0, -0.15), (-lean, 0.9), (lean * 0.7, 1.7), 5)
    clumps = [((lean, 2.9), 0.95), ((lean - 0.9, 2.3), 0.75), ((lean + 0.9, 2.35), 0.78), ((lean + 0.05, 2.3), 0.62)]
    for side in (-1, 1):
        painting.stroke((side * 0.36, -0.12), (0, 0.5), 0.05, bark, to=0.12, bulge=-0.02)
    for (x, y), _ in clumps[:3]:
        painting.path(curve(trunk[3], ((x + lean) / 2, y - 0.7), (x, y), 3), 0.09, bark, to=0.035)
    painting.path(trunk, 0.19, bark, to=0.09)
    painting.path([(x - 0.07, y) for x, y in trunk[:5]], 0.075, shaded(bark, 1.45), to=0.015)
    for (x, y), radius in clumps:
        with painting.moving((rng.uniform(-0.6, 0.6), 0), sway=0.012):
            foliage(painting, rng, inks, (x + rng.gauss(0, 0.08), y + rng.gauss(0, 0.12)), radius, 24)


def bush(painting: Painting, rng: Random, inks: Palette) -> None:
    with painting.moving((0, -0.3), sway=0.015):
        for at, radius in (((-0.42, 0.2), 0.36), ((0.42, 0.18), 0.33), ((0, 0.36), 0.48)):
            foliage(painting, rng, inks, at, radius, 12)
        for _ in range(5):
            painting.disc((rng.uniform(-0.55, 0.55), rng.uniform(0.15, 0.55)), 0.04, inks["accent"], gloss=0.6)


def tuft(painting: Painting, rng: Random, inks: Palette) -> None:
    with painting.moving((0, -0.05), sway=0.1):
        for blade in range(-2, 3):
            tip = polar(math.pi / 2 - blade * 0.27 + rng.gauss(0, 0.08), rng.uniform(0.5, 0.85) - 0.08 * abs(blade))
            root = blade * 0.04, -0.1
            painting.stroke(root, tip, 0.045, inks["leaf"], to=0.0, bulge=0.015, fade=inks["leaf_light"])


def flower(painting: Painting, rng: Random, inks: Palette) -> None:
    head, petal = ((rng.uniform(-0.12, 0.12), rng.uniform(0.55, 0.8)), rng.choice((inks["accent"], inks["petal"])))
    with painting.moving((0, 0), sway=0.07):
        painting.stroke((0, -0.1), head, 0.024, inks["leaf"], to=0.016)
        painting.leaf((0, 0.1), (rng.choice((-0.28, 0.28)), 0.38), 0.055, inks["leaf"], inks["leaf_light"])
        for index in range(5):
            tip = polar(index * math.tau / 5 + 0.3, 0.12, head)
            painting.stroke(head, tip, 0.02, shaded(petal, 0.85), to=0.068, fade=petal)
        painting.disc(head, 0.058, inks["lamp"], shade=0.4)


def mushroom(painting: Painting, rng: Random, inks: Palette) -> None:
    lean, cap, stalk = rng.uniform(-0.06, 0.06), inks["accent"], inks["petal"]
    painting.stroke((0, -0.02), (lean, 0.36), 0.095, stalk, to=0.06, fade=shaded(stalk, 0.7), shade=0.25)
    painting.stroke((lean - 0.22, 0.39), (lean + 0.22, 0.39), 0.075, shaded(cap, 0.85))
    for side in (-1, 1):
        painting.stroke((lean + side * 0.21, 0.41), (lean, 0.48), 0.075, cap, to=0.15, fade=shaded(cap, 1.1))
    for x, y, radius in ((-0.15, 0.46, 0.035), (0.0, 0.54, 0.045), (0.15, 0.44, 0.032)):
        painting.disc((lean + x, y), radius, inks["petal"])


def rock(painting: Painting, rng: Random, inks: Palette) -> None:
    for x, radius in ((0.0, rng.uniform(0.26, 0.36)), (rng.choice((-0.42, 0.42)), rng.uniform(0.12, 0.2))):
        stone = shaded(inks["stone"], rng.uniform(0.85, 1.05))
        ends = (x - radius * 0.5, radius * 0.25), (x + radius * 0.3, radius * 0.5)
        painting.stroke(*ends, radius * 0.8, stone, to=radius, shade=0.35)


def fence(painting: Painting, rng: Random, inks: Palette) -> None:
    for y in (0.28, 0.62):
        rail = (-1.05, y + rng.gauss(0, 0.03)), (1.05, y + rng.gauss(0, 0.03))
        painting.stroke(*rail, 0.045, shaded(inks["wood"], 0.75), square=True)
    for index in range(-2, 3):
        wood = shaded(inks["wood"], rng.uniform(0.95, 1.2))
        top = index * 0.43 + rng.gauss(0, 0.035), rng.uniform(0.75, 0.88)
        painting.stroke((index * 0.43, -0.15), top, 0.075, wood, square=True, shade=0.2)
        painting.stroke((top[0], top[1] - 0.01), (top[0], top[1] + 0.12), 0.075, wood, to=0.0, square=True, shade=0.2)


def lamp(painting: Painting, rng: Random, inks: Palette) -> None:
    iron, light = inks["iron"], (0.55, 1.88)
    painting.stroke((0, -0.1), (0, 0.45), 0.11, iron, to=0.06, square=True, shade=0.4)
    crook = curve((0, 1.9), (0, 2.55), (0.36, 2.47), 5)
    painting.path([(0, 0.3), *crook, (0.5, 2.4), (0.55, 2.28)], 0.045, iron, to=0.028)
    with painting.moving((0.55, 2.28), sway=0.07):
        painting.glow(light, 1.0, mixed(glowing(inks["lamp"], 0.5), thinned(inks["lamp"], 0.5), 0.7))
        glass = mixed(inks["lamp"], WHITE, 0.6)
        painting.stroke((0.55, 1.72), (0.55, 2.06), 0.09, glass, to=0.15, fade=inks["lamp"], square=True)
        painting.stroke((0.55, 2.04), (0.55, 2.28), 0.22, iron, to=0.01, square=True, shade=0.3)
        painting.stroke((0.46, 1.71), (0.64, 1.71), 0.025, iron)


def post(painting: Painting, rng: Random, inks: Palette) -> None:
    lean, wood = rng.uniform(-0.06, 0.06), shaded(inks["wood"], 0.8)
    painting.stroke((0, -0.2), (lean, 1.2), 0.12, wood, square=True, shade=0.35)
    painting.stroke((lean - 0.09, 1.2), (lean + 0.09, 1.2), 0.035, shaded(wood, 1.35))
    for y in (0.78, 0.85, 0.92):
        painting.stroke((lean * y - 0.12, y), (lean * y + 0.12, y + 0.03), 0.032, shaded(inks["petal"], 0.8), shade=0.4)


def gear(painting: Painting, rng: Random, inks: Palette) -> None:
    metal = mixed(inks["iron"], inks["wood"], 0.3)
    with painting.moving((0, 0), spin=rng.choice((-0.3, 0.3))):
        for tooth in range(12):
            angle = tooth * math.tau / 12
            painting.stroke(polar(angle, 0.62), polar(angle, 0.82), 0.11, metal, to=0.065, square=True)
        for spoke in range(5):
            painting.stroke((0, 0), polar(spoke * math.tau / 5, 0.55), 0.08, shaded(metal, 0.85), to=0.05)
    painting.disc((0, 0), 0.68, metal, hollow=0.19, shade=0.2)
    painting.disc((0, 0), 0.17, metal, shade=0.4)
    painting.disc((0, 0), 0.06, shaded(metal, 0.5))


def crystal(painting: Painting, rng: Random, inks: Palette) -> None:
    colour = rng.choice((inks["crystal"], inks["accent"]))
    painting.glow((0, 0.35), 0.85, glowing(colour, 0.3))
    for lean, length in ((0.6, 0.45), (-0.5, 0.55), (rng.gauss(0, 0.1), 0.8)):
        angle, root, width = math.pi / 2 + lean, (-lean * 0.2, -0.1), 0.06 + length * 0.09
        neck, tip = polar(angle, length, root), polar(angle, length + width * 1.7, root)
        shaft = root, polar(angle, 0.01, neck)
        painting.stroke(*shaft, width * 0.7, shaded(colour, 0.5), to=width, fade=colour, square=True)
        painting.stroke(neck, tip, width, colour, to=0.0, fade=mixed(colour, WHITE, 0.7), square=True)
        painting.stroke(root, tip, 0.0, thinned(WHITE, 0.05), bulge=width * 0.35, fade=thinned(WHITE, 0.6))


def scrap(painting: Painting, rng: Random, inks: Palette) -> None:
    metal, head = mixed(inks["iron"], inks["wood"], rng.uniform(0.2, 0.7)), polar(rng.uniform(1.0, 2.1), 0.42)
    painting.stroke((0, -0.1), head, 0.05, metal, square=True, shade=0.4)
    painting.stroke(head, (head[0] * 1.25, head[1] * 1.25), 0.12, metal, square=True, shade=0.4)
    painting.disc((rng.choice((-0.35, 0.35)), 0.1), 0.15, shaded(metal, 1.2), hollow=0.08, shade=0.4)


def creeper(painting: Painting, rng: Random, inks: Palette) -> None:
    """It hangs from the origin."""
    length = rng.uniform(0.8, 1.7)
    stem = curve((0, 0.2), (rng.uniform(-0.3, 0.3), -length / 2), (rng.uniform(-0.1, 0.1), -length), 4)
    with painting.moving((0, 0), sway=0.06):
        painting.path(stem[::2], 0.025, shaded(inks["leaf"], 0.75), to=0.012)
        for index, (x, y) in enumerate(stem[1:]):
            tip = x + (-1) ** index * 0.26, y - 0.2
            painting.leaf((x, y), tip, 0.07, inks["leaf"], mixed(inks["leaf"], inks["leaf_light"], 0.6))


def chain(painting: Painting, rng: Random, inks: Palette) -> None:
    """It hangs from the origin."""
    with painting.moving((0, 0), sway=0.04):
        for link in range(rng.randint(3, 7)):
            ends = (0, -link * 0.22), (0, -link * 0.22 - 0.15)
            painting.stroke(*ends, 0.03 if link % 2 else 0.08, inks["iron"], hollow=0.04)


def fern(painting: Painting, rng: Random, inks: Palette) -> None:
    """For the foreground, where only its shape counts."""
    for frond in range(-3, 4):
        tip = polar(math.pi / 2 - frond * 0.36 + rng.gauss(0, 0.1), rng.uniform(0.75, 1.05))
        stem = curve((frond * 0.04, -0.1), (tip[0] * 0.35, tip[1] * 1.05), tip, 4)
        painting.path(stem[:3], 0.016, inks["silhouette"])
        painting.leaf(stem[1], stem[4], 0.075, inks["silhouette"], mixed(inks["silhouette"], inks["leaf"], 0.3))


def reeds(painting: Painting, rng: Random, inks: Palette) -> None:
    for _ in range(11):
        x, height = rng.gauss(0, 0.16), rng.uniform(0.45, 1.0)
        stem = curve((x, -0.1), (x * 1.3, height * 0.7), (x * 1.6 - height * 0.3, height))
        painting.path(stem, 0.03, inks["silhouette"], to=0.004)
        if height > 0.8:
            painting.leaf(stem[-2], stem[-1], 0.035, inks["silhouette"])
