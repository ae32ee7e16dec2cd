"""Tiling patterns for what terrain and bodies are made of. Each is painted in metres, in shades of one colour."""

import math
from collections.abc import Callable
from random import Random

from goo.graphics import gl
from goo.graphics.baking import bake_strokes, baking
from goo.graphics.brush import WHITE, Ink, Painting, ink, mixed, polar, repeated, shaded, thinned
from goo.graphics.leases import Lease, lease
from goo.graphics.view import View
from goo.render.picture_files import StoredPicture

TEXELS_PER_METRE = 80
RUST = ink("#b5562a")


def pattern(name: str, colour: Ink) -> tuple[gl.Texture, float]:
    """A pattern's texture, and the metres after which it repeats. Call `suit_view` before drawing with it."""
    paint, side = _PATTERNS[name]

    def bake() -> gl.Texture:
        painting, texture = Painting(), gl.Texture((side * TEXELS_PER_METRE,) * 2, repeat=(True, True))
        paint(painting, Random(name), colour, side)
        ground = Painting()
        ground.stroke((-1, side / 2), (side + 1, side / 2), side, colour, square=True)
        with baking(texture, side) as view:
            bake_strokes(view, ground.rows())
            bake_strokes(view, repeated(painting.rows(), side, axes=(0, 1)))
        texture.make_mipmaps()
        return texture

    return gl.shared(("pattern", name, colour), bake), side


def tiling_picture(picture: StoredPicture, light: Ink) -> Lease[gl.Texture]:
    """An author's picture to use as a pattern. What is clear in it comes out black."""

    def load() -> gl.Texture:
        texture = gl.Texture.of((picture.pixels() * light).astype("uint8"), repeat=(True, True))
        texture.make_mipmaps()
        return texture

    return lease("pattern", (picture, light), load, spare=4)


def suit_view(pattern: gl.Texture, view: View, texels_per_metre: float = TEXELS_PER_METRE) -> None:
    pattern.fix_mipmap(texels_per_metre / view.scale)


def _mottle(painting: Painting, rng: Random, colour: Ink, side: int, count: int, slant: float = 0.15) -> None:
    for _ in range(count):
        at, size = (rng.uniform(0, side), rng.uniform(0, side)), rng.uniform(0.06, 0.22)
        end = polar(slant + rng.gauss(0, 0.12), size * rng.uniform(3, 8), at)
        tone = thinned(shaded(colour, rng.uniform(0.75, 1.28)), 0.4)
        painting.stroke(at, end, size * 0.3, tone, bulge=size * 0.6, soft=0.3)


def _stone(painting: Painting, rng: Random, colour: Ink, at: tuple[float, float], size: float) -> None:
    end = polar(rng.gauss(0, 0.4), size * rng.uniform(0.4, 1.3), at)
    taper = size * rng.uniform(0.6, 1.0)
    drop = 0.02 + size * 0.16
    shadow = thinned(shaded(colour, 0.35), 0.55)
    painting.stroke((at[0], at[1] - drop), (end[0], end[1] - drop), size * 1.08, shadow, to=taper * 1.08, soft=0.25)
    painting.stroke(at, end, size, colour, to=taper, shade=0.3)


def _bands(painting: Painting, rng: Random, colour: Ink, side: int, count: int, relief: float) -> None:
    """Wavy beds, each with a lit upper lip and a shadow above it."""
    for bed in range(count):
        height, phase = side * (bed + rng.uniform(0, 0.5)) / count, rng.uniform(0, 1.5)
        waves = [step * math.tau / 40 for step in range(41)]
        rises = [math.sin(a + phase) + 0.4 * math.sin(3 * a + 4 * phase) for a in waves]
        line = [(a * side / math.tau, height + relief * rise) for a, rise in zip(waves, rises, strict=True)]
        thickness = side / count * rng.uniform(0.2, 0.4)
        painting.path([(x, y - thickness) for x, y in line], thickness, shaded(colour, rng.uniform(0.82, 1.2)))
        painting.path([(x, y + 0.02) for x, y in line], 0.024, shaded(colour, 0.72))
        painting.path([(x, y - 0.025) for x, y in line], 0.02, shaded(colour, 1.22))


def _earth(painting: Painting, rng: Random, colour: Ink, side: int) -> None:
    _bands(painting, rng, colour, side, 6, 0.25)
    _mottle(painting, rng, colour, side, 260)
    grey = mixed(colour, ink("#b9a79b"), 0.36)
    for _ in range(34):
        x, y = rng.uniform(0, side), rng.uniform(0, side)
        for size in (rng.uniform(0.08, 0.27), rng.uniform(0.05, 0.11), rng.uniform(0.03, 0.07)):
            _stone(painting, rng, shaded(grey, rng.uniform(0.8, 1.1)), (x, y), size)
            x, y = polar(rng.uniform(0, math.tau), size * 2.4, (x, y))
    for _ in range(260):
        speck = shaded(colour, rng.choice((0.65, 1.35)))
        painting.disc((rng.uniform(0, side), rng.uniform(0, side)), rng.uniform(0.012, 0.03), speck)


def _crack(painting: Painting, rng: Random, colour: Ink, at: tuple[float, float], length: float) -> None:
    points, angle = [at], -math.pi / 2 + rng.gauss(0, 0.3)
    for _ in range(4):
        points.append(polar(angle + rng.gauss(0, 0.55), length / 4, points[-1]))
    painting.path([(x + 0.02, y - 0.01) for x, y in points], 0.018, shaded(colour, 1.25), to=0.003)
    painting.path(points, 0.022, shaded(colour, 0.5), to=0.004)


def _strata(painting: Painting, rng: Random, colour: Ink, side: int) -> None:
    _bands(painting, rng, colour, side, 13, 0.2)
    _mottle(painting, rng, colour, side, 240, slant=0.05)
    for _ in range(36):
        _crack(painting, rng, colour, (rng.uniform(0, side), rng.uniform(0, side)), rng.uniform(0.3, 0.8))
    for _ in range(26):
        pebble = mixed(colour, WHITE, rng.uniform(0.05, 0.2))
        _stone(painting, rng, pebble, (rng.uniform(0, side), rng.uniform(0, side)), rng.uniform(0.04, 0.13))
    for _ in range(2):
        centre, turns = (rng.uniform(0, side), rng.uniform(0, side)), (step * 0.5 for step in range(28))
        for turn in turns:  # a fossil shell
            radius = 0.025 * 1.17**turn
            painting.disc(polar(turn, radius, centre), radius * 0.45, mixed(colour, WHITE, 0.25), shade=0.5)


def _courses(
    painting: Painting, rng: Random, colour: Ink, side: int, rows: int, across: int
) -> list[tuple[float, float, float, float]]:
    """Blocks laid in courses. Returns each one's left, middle height, right and half height."""
    blocks, half, gap = [], side / rows / 2, 0.022
    painting.stroke((0, side / 2), (side, side / 2), side / 2 + 0.1, shaded(colour, 0.45), square=True)
    for row in range(rows):
        joints = [(joint + row % 2 / 2 + rng.uniform(-0.2, 0.2)) * side / across for joint in range(across)]
        for left, right in zip(joints, [*joints[1:], joints[0] + side], strict=True):
            y, face = (2 * row + 1) * half, shaded(colour, rng.uniform(0.85, 1.14))
            painting.stroke((left + gap, y), (right - gap, y), half - gap, shaded(face, 1.25), square=True)
            inset = (left + 2 * gap, y - gap), (right - gap, y - gap)
            painting.stroke(*inset, half - 1.6 * gap, face, square=True, shade=0.08)
            blocks.append((left, y, right, half))
    return blocks


def _plates(painting: Painting, rng: Random, colour: Ink, side: int) -> None:
    for left, y, right, half in _courses(painting, rng, colour, side, round(side / 1.1), round(side / 1.9)):
        for x in (left + 0.15, (left + right) / 2, right - 0.15):
            for height in (y - half + 0.15, y + half - 0.15):
                if rng.random() < 0.35:
                    run = (x, height), (x, height - rng.uniform(0.3, 0.9))
                    painting.stroke(*run, 0.06, thinned(RUST, 0.45), to=0.02, fade=thinned(RUST, 0.05), soft=0.7)
                painting.disc((x + 0.01, height - 0.018), 0.052, shaded(colour, 0.5))
                painting.disc((x, height), 0.044, shaded(colour, 1.3), shade=0.5)
    _mottle(painting, rng, thinned(mixed(colour, RUST, 0.4), 0.5), side, side * side * 2, slant=1.5)


def _bricks(painting: Painting, rng: Random, colour: Ink, side: int) -> None:
    _courses(painting, rng, colour, side, side * 3, round(side * 1.5))
    _mottle(painting, rng, thinned(colour, 0.5), side, 40)
    for _ in range(22):
        _crack(painting, rng, shaded(colour, 0.6), (rng.uniform(0, side), rng.uniform(0, side)), rng.uniform(0.5, 1.1))


def _craters(painting: Painting, rng: Random, colour: Ink, side: int) -> None:
    _mottle(painting, rng, colour, side, 260, slant=0.3)
    dug: list[tuple[tuple[float, float], float]] = []
    for index in range(170):
        (x, y), size = ((rng.uniform(0, side), rng.uniform(0, side)), 0.04 + 0.6 * 0.955**index * rng.uniform(0.5, 1))
        gaps = (math.hypot(math.remainder(x - u, side), math.remainder(y - v, side)) / (size + r) for (u, v), r in dug)
        if all(gap > 1.3 for gap in gaps):
            dug.append(((x, y), size))
            painting.disc((x, y), size * 1.2, shaded(colour, 1.14), shade=0.25, soft=0.2)
            painting.disc((x, y), size, shaded(colour, 0.62))
            painting.disc((x + size * 0.1, y - size * 0.16), size * 0.82, shaded(colour, 0.84), soft=0.15)


def _ice(painting: Painting, rng: Random, colour: Ink, side: int) -> None:
    for count, width, opacity in ((34, 0.35, 0.2), (30, 0.03, 0.6)):
        for _ in range(count):
            at, tone = ((rng.uniform(0, side), rng.uniform(0, side)), rng.choice((WHITE, WHITE, shaded(colour, 0.75))))
            end = polar(rng.choice((0.9, 0.9, 2.3)), rng.uniform(0.5, 1.8), at)
            painting.stroke(at, end, width * rng.uniform(0.4, 1), thinned(tone, opacity), to=0.0, square=True)
    for _ in range(40):
        at = rng.uniform(0, side), rng.uniform(0, side)
        painting.disc(at, rng.uniform(0.02, 0.05), thinned(WHITE, 0.6), hollow=0.015)


def _dimples(painting: Painting, rng: Random, colour: Ink, side: int) -> None:
    for row in range(side * 4):
        for column in range(side * 2):
            painting.disc(((column + row % 2 / 2) / 2, row / 4), 0.1, shaded(colour, 1.16), shade=0.3, gloss=0.3)


def _hatching(painting: Painting, rng: Random, colour: Ink, side: int) -> None:
    for line in range(-side * 4, side * 4):
        painting.stroke((line / 4, 0), (line / 4 + side, side), 0.014, shaded(colour, 0.82))


def _wood(painting: Painting, rng: Random, colour: Ink, side: int) -> None:
    boards = side * 4
    for board in range(boards):
        y, face = (board + 0.5) * side / boards, shaded(colour, rng.uniform(0.88, 1.1))
        painting.stroke((-0.1, y), (side + 0.1, y), side / boards / 2, face, square=True)
    for _ in range(220):
        x, y, grain = rng.uniform(0, side), rng.uniform(0, side), shaded(colour, rng.choice((0.7, 1.2)))
        end = x + rng.uniform(0.3, 1.2), y + rng.gauss(0, 0.015)
        painting.stroke((x, y), end, 0, thinned(grain, 0.6), bulge=0.012)
    for board in range(boards):
        x, y = rng.uniform(0, side), board * side / boards
        painting.stroke((-0.1, y), (side + 0.1, y), 0.011, shaded(colour, 0.55), square=True)
        painting.stroke((x, y + 0.12), (x + 0.06, y + 0.12), 0.035, shaded(colour, 0.68), hollow=0.016)


def _granite(painting: Painting, rng: Random, colour: Ink, side: int) -> None:
    _mottle(painting, rng, colour, side, 110, slant=0.7)
    for _ in range(300):
        speck = shaded(colour, rng.choice((0.7, 1.25)))
        painting.disc((rng.uniform(0, side), rng.uniform(0, side)), rng.uniform(0.008, 0.028), speck)


def _steel(painting: Painting, rng: Random, colour: Ink, side: int) -> None:
    _mottle(painting, rng, thinned(colour, 0.6), side, 90, slant=0.0)
    for row in range(side * 4):
        for column in range(side * 4):
            at, lean = (column / 4, row / 4), 0.8 if (row + column) % 2 else 2.35
            tread = polar(lean, -0.07, at), polar(lean, 0.07, at)
            painting.stroke(*tread, 0.004, shaded(colour, 1.1), bulge=0.02, shade=0.5)


_PATTERNS: dict[str, tuple[Callable[[Painting, Random, Ink, int], None], int]] = {
    "earth": (_earth, 9),
    "strata": (_strata, 9),
    "plates": (_plates, 8),
    "craters": (_craters, 8),
    "bricks": (_bricks, 4),
    "ice": (_ice, 4),
    "dimples": (_dimples, 2),
    "hatching": (_hatching, 2),
    "wood": (_wood, 3),
    "granite": (_granite, 3),
    "steel": (_steel, 2),
}
