"""Paint the pieces of the snowman."""

from scripts.art.great_clock import FOLDER, INK, turned
from scripts.art.tools import Sheet, oval

SNOW = "#ffffff", "#a4b8e8"


def snowball() -> None:
    sheet = Sheet(2, 2)
    lumps = [turned(oval(0.84, 0, 0.12, 0.3), degrees) for degrees in range(0, 360, 40)]
    sheet.blob(*SNOW, oval(0, 0, 0.94, 0.94), *lumps, edge=INK, round_by=0.25)
    sheet.save(FOLDER / "snowball.png", 1)


def hat() -> None:
    sheet = Sheet(2, 1.4)
    crown = [(-0.5, -0.5), (-0.62, 0.6), (0.62, 0.6), (0.5, -0.5)]
    sheet.blob("#58507c", "#282040", crown, oval(0, -0.52, 0.93, 0.12), edge=INK, round_by=0.08)
    sheet.blob("#f06058", "#a82840", oval(0, -0.26, 0.54, 0.13, 8), round_by=0.04)
    sheet.save(FOLDER / "hat.png")


def scarf() -> None:
    sheet = Sheet(2, 1.6)
    tail = turned(oval(-0.5, -0.05, 0.17, 0.6, 5), -8)
    sheet.blob("#f06058", "#a82840", tail, oval(0, 0.5, 0.85, 0.22, 3), edge=INK, round_by=0.08)
    sheet.save(FOLDER / "scarf.png")


def nose() -> None:
    sheet = Sheet(1.6, 1.2)
    root = [(-0.7, -0.16), (-0.7, 0.16), (0.62, 0.5), (0.72, 0), (0.62, -0.5)]
    sheet.blob("#ffa040", "#d85818", root, edge=INK, round_by=0.1)
    sheet.save(FOLDER / "nose.png")


def main() -> None:
    for paint in snowball, hat, scarf, nose:
        paint()
