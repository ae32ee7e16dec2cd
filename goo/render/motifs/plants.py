"""Tall plants, each about one unit tall."""

import math
from itertools import pairwise
from random import Random

from goo.graphics.brush import Painting, curve, glowing, mixed, polar, shaded
from goo.render.motifs.forms import block, dome, foliage, lathed
from goo.render.theme import Palette


def oak(painting: Painting, rng: Random, inks: Palette) -> None:
    bark = shaded(inks["wood"], 0.5)
    crown = [
        (math.cos(turn) * 0.5 + rng.gauss(0, 0.02), 0.52 + math.sin(turn) * 0.34)
        for turn in (n * math.pi / 8 for n in range(9))
    ]
    for x, y in crown:
        painting.disc((x * 0.8, y - 0.02), 0.13, shaded(inks["leaf"], 0.55))
    for x, y in crown[::2]:
        painting.path(curve((0, 0.22), (x * 0.25, y - 0.08), (x, y), 8), 0.04, bark, to=0.008)
    lathed(painting, 0, [(-0.08, 0.2), (0.0, 0.12), (0.07, 0.082), (0.18, 0.066), (0.3, 0.064)], bark, 0.4)
    painting.stroke((0.01, 0.15), (0.01, 0.18), 0.018, shaded(bark, 0.45))
    inner = [(-0.27, 0.63), (0.28, 0.64), (0.0, 0.71)]
    for at in [*sorted(crown, key=lambda point: -point[1]), *inner]:
        foliage(painting, rng, inks, at, rng.uniform(0.16, 0.2), 46)


def pine(painting: Painting, rng: Random, inks: Palette) -> None:
    block(painting, 0, -0.1, 0.3, 0.03, shaded(inks["wood"], 0.5))
    for tier in range(7):
        y, half = 0.27 + tier * 0.115, 0.27 * (1 - tier / 8)
        for bough in (-1, 1, -0.66, 0.66, -0.33, 0.33, 0):
            sunlit = max(0.18 - 0.2 * bough + 0.03 * tier + rng.gauss(0, 0.04), 0.0)
            colour = mixed(shaded(inks["leaf"], 0.7), inks["leaf_light"], sunlit)
            tip = bough * half * rng.uniform(0.9, 1.1), y - 0.16 + 0.04 * abs(bough)
            painting.leaf((0, y + 0.05), tip, 0.02 + half * 0.1, shaded(colour, 0.7), colour)


def palm(painting: Painting, rng: Random, inks: Palette) -> None:
    top = rng.uniform(0.1, 0.28), 0.8
    trunk = curve((0, -0.08), (-0.04, 0.45), top, 14)
    for ring, ends in enumerate(pairwise(trunk)):
        half = 0.036 - ring * 0.0012
        painting.stroke(*ends, half * 0.85, shaded(inks["wood"], 0.7), to=half, fade=inks["wood"], shade=0.3)
    with painting.moving(top, sway=0.04):
        for turn in (-0.3, 3.45, 0.25, 2.9, 0.8, 2.35, 1.5):
            x, y = polar(turn + rng.gauss(0, 0.08), 0.36, top)
            stem = curve(top, polar(turn, 0.22, (top[0], top[1] + 0.09)), (x, y - 0.1), 12)
            colour = mixed(inks["leaf"], inks["leaf_light"], 0.3 * math.sin(turn) + 0.15)
            for index, (x, y) in enumerate(stem[1:]):
                hang = 0.1 * math.sin((index + 2) / 14 * math.pi)
                painting.leaf((x, y), (x + math.cos(turn) * 0.04, y - hang), 0.013, colour, shaded(colour, 0.75))
            painting.path(stem, 0.01, shaded(colour, 1.15), to=0.003)
    for x in (-0.025, 0.025):
        painting.disc((top[0] + x, top[1] - 0.03), 0.026, shaded(inks["wood"], 0.5), shade=0.4)


def willow(painting: Painting, rng: Random, inks: Palette) -> None:
    def fronds(count: int, dim: float) -> None:
        for _ in range(count):
            x = rng.uniform(-0.5, 0.5)
            top = 0.62 + 0.33 * math.sqrt(1 - (x / 0.5) ** 2) * rng.uniform(0.6, 1)
            colour = shaded(mixed(inks["leaf"], inks["leaf_light"], rng.uniform(0.2, 0.7) - x * 0.4), dim)
            low = rng.uniform(0.1, 0.3) + 0.3 * (1 - abs(x) * 2) * (dim == 1)
            hang = curve((x * 0.55, top), (x * 1.1, top + 0.04), (x * 1.1, low), 10)
            for start, end in zip(hang, hang[2:], strict=False):
                painting.leaf(start, end, 0.011, colour)

    fronds(50, 0.6)
    for side in (-0.2, 0.02, 0.22):
        painting.path(curve((0, -0.08), (-0.06, 0.4), (side, 0.78), 8), 0.06, shaded(inks["wood"], 0.5), to=0.012)
    fronds(70, 1.0)


def dead_tree(painting: Painting, rng: Random, inks: Palette) -> None:
    bark = mixed(shaded(inks["wood"], 0.45), inks["silhouette"], 0.3)

    def branch(root: tuple[float, float], angle: float, length: float, half: float) -> None:
        tip = polar(angle, length, root)
        painting.path(
            curve(root, polar(angle + rng.gauss(0, 0.35), length / 2, root), tip, 4), half, bark, to=half * 0.62
        )
        for side in (-1, 1) if half > 0.005 else ():
            branch(tip, angle + side * rng.uniform(0.25, 0.75), length * rng.uniform(0.6, 0.8), half * 0.6)

    painting.stroke((0, -0.08), (0, 0.12), 0.12, bark, to=0.04, bulge=-0.015, square=True)
    branch((0, 0), math.pi / 2, 0.34, 0.05)


def cactus(painting: Painting, rng: Random, inks: Palette) -> None:
    green = mixed(inks["leaf"], inks["leaf_light"], 0.3)
    for side in (-1, 1):
        y = rng.uniform(0.28, 0.5)
        arm = [*curve((0, y), (side * 0.25, y - 0.03), (side * 0.25, y + 0.14), 6), (side * 0.25, y + 0.3)]
        painting.path(arm, 0.06, shaded(green, 0.85))
        painting.path([(x - 0.02, y + 0.015) for x, y in arm], 0.012, shaded(green, 1.1))
    painting.stroke((0, -0.05), (0, 0.9), 0.09, green, shade=0.35)
    for x in (-0.045, 0.0, 0.045):
        painting.stroke((x, 0), (x * 0.9, 0.92), 0.004, shaded(green, 0.65))
    for petal in range(5):
        painting.leaf((0.03, 0.97), polar(0.2 + petal * 0.6, 0.07, (0.03, 0.97)), 0.014, inks["accent"])


def sunflower(painting: Painting, rng: Random, inks: Palette) -> None:
    head = rng.uniform(-0.1, 0.1), 0.82
    with painting.moving((0, 0), sway=0.035):
        painting.path(stem := curve((0, -0.05), (-head[0], 0.5), head, 6), 0.016, inks["leaf"], to=0.011)
        for index, (x, y) in enumerate(stem[1:4]):
            painting.leaf((x, y), (x + (-1) ** index * 0.24, y + 0.06), 0.045, inks["leaf"], inks["leaf_light"])
        for petal in (*range(0, 24, 2), *range(1, 24, 2)):
            colour = inks["lamp"] if petal % 2 else mixed(inks["lamp"], inks["accent"], 0.3)
            painting.leaf(head, polar(petal * math.tau / 24, 0.19, head), 0.028, colour)
        painting.disc(head, 0.082, shaded(inks["wood"], 0.45), shade=0.3)
        for seed in range(40):
            painting.disc(polar(seed * 2.4, 0.011 * math.sqrt(seed), head), 0.005, shaded(inks["wood"], 0.8))


def toadstool(painting: Painting, rng: Random, inks: Palette) -> None:
    """As tall as a tree, and it glows."""
    cap = rng.choice((inks["accent"], shaded(inks["crystal"], 0.8)))
    for x, y, half in ((rng.choice((-0.4, 0.4)), 0.36, 0.2), (rng.gauss(0, 0.05), 0.72, 0.44)):
        painting.glow((x, y - half * 0.2), half * 1.3, glowing(inks["crystal"], 0.3))
        painting.stroke(
            (x - half * 0.9, y), (x + half * 0.9, y), half * 0.06, shaded(inks["petal"], 0.7), bulge=half * 0.12
        )
        painting.stroke(
            (x * 0.7, -0.03),
            (x, y - half * 0.1),
            half * 0.22,
            inks["petal"],
            to=half * 0.12,
            bulge=-half * 0.03,
            shade=0.35,
        )
        dome(painting, (x, y), half, half * 0.62, cap, 0.3)
        for spot in range(7):
            across, up = polar(0.35 + spot * 0.41, 0.75 if spot % 2 else 0.48)
            painting.disc((x + across * half, y + up * half * 0.6), half * rng.uniform(0.05, 0.09), inks["petal"])


def kelp(painting: Painting, rng: Random, inks: Palette) -> None:
    for root in (-0.12, 0.1, 0.0):
        tall, phase = rng.uniform(0.65, 1), rng.uniform(0, 6)
        stem = [(root + 0.04 * math.sin(phase + step * 0.8), tall * step / 12) for step in range(13)]
        colour = mixed(inks["leaf"], inks["leaf_light"], rng.uniform(0, 0.5))
        with painting.moving((root, 0), sway=0.05):
            painting.path(stem, 0.009, shaded(colour, 0.7), to=0.004)
            for index, (x, y) in enumerate(stem[1:]):
                painting.leaf((x, y), (x + (-1) ** index * 0.1, y + 0.11), 0.02, shaded(colour, 0.8), colour)


def coral(painting: Painting, rng: Random, inks: Palette) -> None:
    def branch(root: tuple[float, float], angle: float, length: float, name: str) -> None:
        tip, colour = polar(angle, length, root), mixed(inks[name], inks["petal"], max(0.5 - 2 * length, 0))
        painting.stroke(root, tip, 0.012 + length * 0.13, colour, to=0.012 + length * 0.1)
        for side in (-1, 1) if length > 0.1 else ():
            branch(tip, angle + side * rng.uniform(0.3, 0.6), length * rng.uniform(0.66, 0.82), name)

    for x, length, name in ((0.42, 0.2, "lamp"), (-0.4, 0.18, "crystal"), (0.0, 0.3, "accent")):
        branch((x, -0.05), math.pi / 2 - x * 0.5, length, name)


def glowcaps(painting: Painting, rng: Random, inks: Palette) -> None:
    """A clump of small fungi that shine."""
    light = rng.choice((inks["crystal"], inks["crystal"], inks["accent"]))
    painting.glow((0, 0.35), 0.6, glowing(light, 0.3))
    for lean, height in ((-0.24, 0.3), (0.22, 0.4), (rng.gauss(0, 0.05), 0.58)):
        top = lean, height * rng.uniform(0.85, 1.1)
        painting.stroke((lean * 0.3, -0.05), top, 0.025, inks["petal"], to=0.016)
        dome(painting, top, height * 0.32, height * 0.24, light)
