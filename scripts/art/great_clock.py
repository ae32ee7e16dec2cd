"""Paint the great clock, its cuckoo, the three bears and Goldilocks."""

import cmath
import math

from scripts.art.tools import LEVELS, Outline, Sheet, oval

FOLDER = LEVELS / "5-clockwork-peaks" / "clock"
INK = "#35264a"
BRASS = "#f6cf70", "#a86a24"


def turned(outline: Outline, degrees: float) -> Outline:
    points = (complex(*point) * cmath.rect(1, math.radians(degrees)) for point in outline)
    return [(point.real, point.imag) for point in points]


def dial() -> None:
    sheet = Sheet(3.6, 3.6)
    scallops = [turned(oval(1.66, 0, 0.11, 0.15), degrees) for degrees in range(0, 360, 15)]
    sheet.blob(*BRASS, oval(0, 0, 1.7, 1.7), *scallops, edge=INK, round_by=0.08)
    sheet.blob("#fff6dc", "#d8b484", oval(0, 0, 1.58, 1.58), edge="#7c4c20", round_by=0.15)
    hours = [turned(oval(1.3, 0, 0.15, 0.15), degrees) for degrees in range(0, 360, 30)]
    sheet.blob("#f4d890", "#e0b060", *hours, round_by=0.03)
    minutes = [turned(oval(1.52, 0, 0.03, 0.008, 6), degrees) for degrees in range(0, 360, 6)]
    sheet.blob("#7c5c58", "#7c5c58", *minutes, round_by=0.01)
    sheet.save(FOLDER / "dial.png", 1)


def tower() -> None:
    sheet = Sheet(2.6, 3.9)
    walls = [(-1.25, -1.95), (-1.02, -0.9), (-1.02, 1), (0, 1.75), (1.02, 1), (1.02, -0.9), (1.25, -1.95)]
    sheet.blob("#8c78b4", "#4c4080", walls, edge=INK)
    sheet.blob("#b89078", "#584068", oval(0, -1.9, 0.85, 1.3, 3.5, 180), edge=INK, round_by=0.12)
    eaves = [(-1.26, 0.82), (0, 1.74), (1.26, 0.82), (1.2, 1.02), (0, 1.9), (-1.2, 1.02)]
    sheet.blob("#ffffff", "#b0bcec", eaves, edge=INK, round_by=0.03)
    sheet.save(FOLDER / "tower.png", 1)


def pendulum() -> None:
    sheet = Sheet(1.9, 4)
    sheet.blob(*BRASS, oval(0, 0.45, 0.09, 1.45, 8), oval(0, -1.05, 0.85, 0.85), edge=INK, round_by=0.12)
    sheet.blob("#fff0b8", "#d89c40", oval(0, -1.05, 0.55, 0.55), edge="#a86a24")
    sheet.save(FOLDER / "pendulum.png")


def bell() -> None:
    sheet = Sheet(1.4, 1.4)
    sheet.blob("#b88040", "#684020", oval(0, -0.5, 0.13, 0.13), edge=INK, round_by=0.05)
    lip, crown = oval(0, -0.38, 0.6, 0.1), oval(0, 0.52, 0.1, 0.12)
    sheet.blob(*BRASS, oval(0, -0.4, 0.47, 0.88, 2.6, 180), lip, crown, edge=INK, round_by=0.12)
    sheet.save(FOLDER / "bell.png")


def cuckoo() -> None:
    sheet = Sheet(3.6, 2.6)
    tail = [turned(oval(-1.05, 0, 0.65, 0.16), degrees) for degrees in (-28, -12, 4)]
    crest = [[(x + 0.45, y + 0.55) for x, y in turned(oval(0.4, 0, 0.28, 0.09), angle)] for angle in (80, 110, 140)]
    sheet.blob("#ff8060", "#b83850", *tail, *crest, edge=INK, round_by=0.08)
    sheet.blob("#ffc840", "#e07820", [(1, 0.42), (1.74, 0.05), (1, -0.12)], edge=INK, round_by=0.06)
    sheet.blob("#6cc4f0", "#3858b0", oval(-0.1, -0.4, 1.05, 0.72), oval(0.55, 0.25, 0.62, 0.62), edge=INK)
    sheet.blob("#fff4dc", "#d0c0c0", oval(0.4, -0.62, 0.42, 0.36), round_by=0.1)
    sheet.blob("#4890dc", "#283c88", turned(oval(-0.28, -0.48, 0.58, 0.3), -14), edge=INK, round_by=0.1)
    sheet.save(FOLDER / "cuckoo.png")


def egg() -> None:
    sheet = Sheet(1.4, 1.4)
    sheet.blob("#dcfaf0", "#80bcc4", oval(0, 0, 0.67, 0.67), edge=INK)
    freckles = [turned(oval(0.2 + nth % 4 * 0.11, 0, 0.06, 0.04), nth * 137.5) for nth in range(13)]
    sheet.blob("#a08070", "#a08070", *freckles, round_by=0.01)
    sheet.save(FOLDER / "egg.png")


def bear() -> None:
    sheet, fur = Sheet(2.4, 3), ("#ffffff", "#a8b4dc")
    sheet.blob(*fur, oval(0, -0.6, 0.98, 0.85, 2.5), edge=INK)
    sheet.blob(*fur, oval(-0.58, 1.12, 0.24, 0.24), oval(0.58, 1.12, 0.24, 0.24), edge=INK, round_by=0.06)
    sheet.blob("#f06058", "#a82840", oval(0, -0.02, 0.74, 0.22), oval(0.5, -0.38, 0.14, 0.4, 4), edge=INK)
    sheet.blob(*fur, oval(0, 0.6, 0.76, 0.64), edge=INK, round_by=0.12)
    sheet.blob(INK, INK, oval(0, 0.47, 0.11, 0.07), round_by=0.01)
    sheet.blob(*fur, oval(-0.62, -1.22, 0.33, 0.22), oval(0.62, -1.22, 0.33, 0.22), edge=INK, round_by=0.06)
    sheet.blob("#68b8e8", "#3060a8", [(x, -0.55 - y) for x, y in oval(-0.15, 0, 0.45, 0.38, 2, 180)], edge=INK)
    sheet.save(FOLDER / "bear.png")


def goldilocks() -> None:
    sheet, wood = Sheet(2.8, 2.4), ("#c88850", "#7c4830")
    curls = [[(x + 0.5, y + 0.35) for x, y in turned(oval(0.54, 0, 0.21, 0.21), nth * 32 - 38)] for nth in range(9)]
    sheet.blob(*wood, oval(1.2, -0.35, 0.12, 0.8, 4), oval(-1.2, -0.65, 0.12, 0.5, 4), edge=INK, round_by=0.05)
    sheet.blob("#ffe468", "#e09820", *curls, edge=INK, round_by=0.08)
    sheet.blob("#ffe4cc", "#e8a890", oval(0.5, 0.25, 0.5, 0.5), edge=INK, round_by=0.1)
    sheet.blob("#f890b0", "#b04078", oval(-0.02, -0.55, 1.12, 0.36, 3), edge=INK)
    sheet.blob(*wood, oval(0, -0.88, 1.2, 0.1, 6), edge=INK, round_by=0.05)
    sheet.save(FOLDER / "goldilocks.png")


def main() -> None:
    for paint in dial, tower, pendulum, bell, cuckoo, egg, bear, goldilocks:
        paint()
