"""Paint the hen, her nest and the small things of Morning Meadow."""

import cmath
import math
from random import Random

from scripts.art.tools import LEVELS, Canvas
from scripts.art.tools import rough_oval as oval

FOLDER = LEVELS / "1-morning-meadow"


def hen() -> None:
    canvas = Canvas(-2.4, -1.4, 2.4, 2.6, 130)
    for x, y, color in ((1.5, 1.9, "#2c6458"), (2.1, 1.5, "#38786c"), (2.3, 0.8, "#2c6458")):
        canvas.shape([(0.7, 0), (x - 0.7, y - 0.2), (x, y + 0.2), (x + 0.1, y - 0.5), (1.5, -0.4)], color, 0.2, 0.035)
    for x, y in ((-1.4, 1.95), (-0.62, 2.0), (-1.02, 2.15)):
        canvas.shape(oval(x, y, 0.24, 0.36), "#e83c38", 0.12, 0.035)
    body = [
        (-1.75, 1.9),
        (-0.3, 2.0),
        (-0.2, 0.7),
        (0.9, 0.6),
        (1.8, 1),
        (1.9, -0.5),
        (0.9, -1.3),
        (-1.1, -1.3),
        (-2.1, -0.4),
        (-1.7, 0.7),
    ]
    ruff = [(oval(-1.75 + 0.36 * nth, 0.35 + 0.05 * (nth - 1.5) ** 2, 0.24, 0.4), "#f8dca0") for nth in range(5)]
    speckles = [
        (oval(-1.4 + 0.33 * nth, -0.75 + 0.25 * math.sin(nth * 2.4), 0.06, 0.04), "#f8dca0") for nth in range(9)
    ]
    canvas.shape(body, "#d87838", 0.45, 0.04, [(oval(-1, 1.3, 1, 0.95), "#f8dca0"), *ruff, *speckles])
    for x, y in ((1.1, -0.75), (1.4, -0.4), (1.55, 0)):
        canvas.shape([(-0.4, 0.15), (0.5, 0.3), (x + 0.2, y + 0.15), (x, y - 0.2), (-0.3, -0.6)], "#b85828", 0.15, 0.03)
    canvas.shape(oval(-1.2, 0.55, 0.14, 0.26), "#e83c38", 0.08, 0.03)
    canvas.shape([(-0.9, 1.05), (-1.3, 1.12), (-1.95, 0.8), (-1.3, 0.65), (-0.9, 0.72)], "#ffb830", 0.1, 0.03)
    canvas.save(FOLDER / "hen.png")


def nest(rng: Random) -> None:
    canvas = Canvas(-2.6, -0.9, 2.6, 1.6, 130)
    bowl = [
        (-2.3, 1.3),
        (-1.6, 1.1),
        (0, 0.9),
        (1.6, 1.1),
        (2.3, 1.3),
        (2.2, 0.1),
        (1.2, -0.65),
        (-1.2, -0.65),
        (-2.2, 0.1),
    ]
    canvas.shape(bowl, "#8c6030", 0.5, 0.03)
    for _ in range(110):
        turn, far = rng.uniform(-1.5, 1.5), rng.uniform(0.8, 1.06)
        middle = complex(2.15 * far * math.sin(turn), 1.2 - 1.75 * far * math.cos(turn) ** 0.7)
        along = cmath.rect(rng.uniform(0.3, 0.5), 0.8 * turn + rng.uniform(-0.4, 0.4))
        straw = [middle + along * step for step in (-1.2, -0.7 + 0.14j, 0.7 + 0.14j, 1.2, 0.7 - 0.1j, -0.7 - 0.1j)]
        color = rng.choice(("#e8c068", "#d8a850", "#f4d888", "#b88440"))
        canvas.shape([(point.real, point.imag) for point in straw], color, 0.03, 0.012)
    canvas.save(FOLDER / "nest.png")


def chick() -> None:
    canvas = Canvas(-1.5, -1.5, 1.5, 1.5, 40)
    for side in (-1, 1):
        canvas.shape(
            [(0.5 * side, 0.2), (1.6 * side, 0.7), (1.4 * side, -0.3), (0.6 * side, -0.6)], "#ffc828", 0.1, 0.07
        )
        canvas.shape(oval(0.14 * side, 1.05, 0.14, 0.3), "#ffe040", 0.1, 0.07)
    canvas.shape(oval(0, 0, 0.98, 0.98), "#ffe040", 0.2, 0.08)
    canvas.shape([(-0.45, -0.25), (0.45, -0.25), (0, -0.95)], "#ff7820", 0.05, 0.05)
    canvas.save(FOLDER / "chick.png")


def ladybird() -> None:
    canvas = Canvas(-1, -1, 1, 1, 48)
    spots = [(oval(x, y, 0.2, 0.2), "#201820") for x, y in ((-0.62, -0.2), (0.62, -0.2), (-0.3, -0.6), (0.3, -0.6))]
    seam = [(-0.05, 1), (0.05, 1), (0.05, -1.2), (-0.05, -1.2)]
    canvas.shape(
        oval(0, 0, 0.92, 0.92), "#f83028", 0.3, 0.08, [*spots, (seam, "#201820"), (oval(0, 0.85, 0.7, 0.4), "#201820")]
    )
    canvas.save(FOLDER / "ladybird.png")


def bell() -> None:
    """It hangs from the middle of the picture, about which it sways."""
    canvas = Canvas(-0.8, -1.4, 0.8, 1.4, 100)
    canvas.shape(oval(0, -0.14, 0.13, 0.15), "#b88428", 0.05, 0.03)
    canvas.shape(oval(0, -1.17, 0.15, 0.15), "#8c6030", 0.08, 0.03)
    side = [(0.36, -0.2), (0.42, -0.8), (0.72, -1.05), (0.66, -1.14)]
    canvas.shape([*side, *((-x, y) for x, y in reversed(side))], "#ffc840", 0.2, 0.03)
    canvas.save(FOLDER / "bell.png")


def main() -> None:
    hen()
    nest(Random(1))
    chick()
    ladybird()
    bell()
