"""Paint the toad, the brush and the duck of Deep Drains."""

import math
from random import Random

from scripts.art.tools import INK, LEVELS, Canvas, Outline, rough_oval

FOLDER = LEVELS / "4-deep-drains" / "art"
SKIN, LIMB, BELLY, WART = "#86a040", "#769238", "#efdc9c", "#b4c05c"


def warts(rng: Random, x: float, y: float, wide: float, high: float, count: int) -> list[tuple[Outline, str]]:
    """Spread as a sunflower's seeds are, so that none overlap."""
    marks = []
    for nth in range(count):
        far, turn, size = math.sqrt((nth + 0.5) / count), nth * 2.4, rng.uniform(0.1, 0.3)
        across, up = x + wide * far * math.cos(turn), y + high * far * math.sin(turn)
        marks += [
            (rough_oval(across + 0.04, up - 0.07, size * 1.15, size), "#5c7430"),
            (rough_oval(across, up, size, size * 0.85), WART),
        ]
    return marks


def toad(rng: Random) -> None:
    canvas = Canvas(-1.5, -1.5, 12.5, 8.5, 90)
    canvas.shape(rough_oval(2.0, 6.3, 1.15, 1.3), LIMB, 0.6, 0.06)
    canvas.shape([(-0.6, 1.7), (0.9, 3), (0.9, 4.8), (4, 4.5), (4, 0), (0, 0.2)], "#7c2c48", 0.9, 0.05)
    canvas.stain(rough_oval(2.5, 3, 0.22, 0.55), "#e07890")
    mouth = [(0.5, 4.1), (2, 3.9), (3.1, 3), (3.2, 1.4), (2.4, 0.55), (0.6, 0.55), (-0.3, 1.2), (-0.5, 1.95)]
    chin = [(-1.15, 1.9), (-0.9, 0.4), (0.6, -0.7), (3, -1.15), (9, -1.2), (11.6, -0.4)]
    back = [(11.8, 3.2), (10, 6.2), (6.6, 7.4), (3.4, 6.8), (1.4, 6), (0.3, 5)]
    belly = [(-2, 1.2), (-0.4, 0.6), (1, 0), (3, 0.2), (4.2, 2), (6.5, 2), (8.5, -2), (-1, -2)]
    canvas.shape(mouth + chin + back, SKIN, 1.6, 0.07, [(belly, BELLY), *warts(rng, 7.9, 4.9, 3.3, 2.2, 26)])
    canvas.shape(rough_oval(4.2, 6.4, 1.3, 1.4), SKIN, 0.6, 0.06)
    for x in (1.0, 1.6):
        canvas.stain(rough_oval(x, 5, 0.09, 0.13), INK)
    canvas.stain(rough_oval(4.3, 3.7, 0.7, 0.42), "#c09858")
    canvas.shape(rough_oval(9.7, 1.3, 2.4, 2.2), LIMB, 1.1, 0.06, warts(rng, 9.8, 1.8, 1.7, 1.3, 8))
    canvas.shape([(4.7, 2.6), (6.4, 2.8), (6.3, 0.8), (5.2, -0.9), (3.9, -0.8), (5, 0.9)], LIMB, 0.6, 0.06)
    for x, y, wide in (
        (9.8, -0.7, 1.9),
        (8.5, -0.6, 1),
        (8.3, -0.95, 1.1),
        (3.8, -0.55, 0.8),
        (3.5, -0.9, 0.9),
        (4.7, -0.95, 0.7),
    ):
        canvas.shape(rough_oval(x, y, wide, 0.27), LIMB, 0.25, 0.05)
    canvas.save(FOLDER / "toad.png")

    canvas = Canvas(-5.2, -5.2, 5.2, 5.2, 70)
    canvas.shape(rough_oval(0, 0, 5.1, 5.1), SKIN, 2, 0.06, warts(rng, 0, 0, 4.9, 4.9, 70))
    canvas.save(FOLDER / "toad-back.png")

    canvas = Canvas(-4.2, -0.6, 4.2, 0.6, 70)
    tip = [(-3.2, -0.5), (-4.1, -0.5), (-4.1, 0.5), (-3.2, 0.5)]
    canvas.shape([*tip, (-2.6, 0.18), (4.1, 0.25), (4.1, -0.25), (-2.6, -0.18)], "#f0809c", 0.3, 0.05)
    canvas.save(FOLDER / "tongue.png")


def brush() -> None:
    canvas = Canvas(-0.8, -0.2, 0.8, 0.2, 240)
    canvas.shape(
        [(-0.78, -0.04), (-0.78, 0.04), (0, 0.13), (0.3, 0.07), (0.3, -0.07), (0, -0.13)], "#e0483c", 0.08, 0.015
    )
    bristles = [(0.3, 0.08), (0.5, 0.2), (0.78, 0.03), (0.79, 0.03), (0.5, -0.2), (0.3, -0.08)]
    canvas.shape(bristles, "#f0dca8", 0.08, 0.015, [(rough_oval(0.74, 0, 0.2, 0.3), "#27b3a8")])
    canvas.shape(rough_oval(0.28, 0, 0.1, 0.12), "#e8c050", 0.06, 0.015)
    canvas.save(FOLDER / "brush.png")


def duck() -> None:
    canvas = Canvas(-3.5, -1, 4.5, 2.2, 120)
    hull = [
        (-3.4, 1),
        (-2.7, 0.4),
        (-2.4, 0.4),
        (2, 0.4),
        (3.2, 0.6),
        (3.3, -0.3),
        (2.6, -0.6),
        (-2.6, -0.6),
        (-3.1, 0),
    ]
    canvas.shape(hull, "#ffd23c", 0.4, 0.035)
    canvas.shape([(-1.9, 0.3), (0.9, 0.3), (1.2, -0.1), (0.5, -0.4), (-0.9, -0.3)], "#f8bc28", 0.2, 0.025)
    canvas.shape([(3.3, 1.1), (4.3, 1.1), (4.3, 0.8), (3.9, 0.6), (3.3, 0.6)], "#f47c28", 0.15, 0.035)
    canvas.shape(rough_oval(2.95, 1.05, 0.72, 0.7), "#ffd23c", 0.35, 0.035)
    canvas.save(FOLDER / "rubber-duck.png")


def main() -> None:
    toad(Random(1))
    brush()
    duck()
