"""Paint the pictures of the campaign's Deep Drains."""

import numpy as np

from scripts.art.tools import LEVELS, Sheet, oval

FOLDER = LEVELS / "4-deep-drains" / "art"


def cap(name: str, colour: str, shade: str, edge: str) -> None:
    sheet = Sheet(3.6, 1.5)
    sheet.blob("#e8dcc0", "#8c7880", oval(0, -0.42, 1.55, 0.26), edge=edge, round_by=0.1)
    sheet.blob(colour, shade, oval(0, -0.35, 1.7, 0.95, 3.4, 180), oval(0, -0.35, 1.7, 0.14), edge=edge)
    for x, y, radius in ((-1.3, 0.05, 0.2), (-0.85, 0.38, 0.13), (1.05, 0.28, 0.18), (1.42, -0.12, 0.12)):
        sheet.blob("#fffbe8", "#d8d0c8", oval(x, y, radius, radius * 0.75), round_by=0.04)
    sheet.save(FOLDER / name)


def stalk() -> None:
    sheet = Sheet(1.6, 8)
    side = [(0.36 + 0.012 * (y - 2) ** 2, y) for y in np.linspace(4, -4, 40)]
    sheet.blob("#f0ecd4", "#8c8498", [*side, *((-x, y) for x, y in side[::-1])], edge="#3c3450")
    frill = (oval(x, 2.9, 0.15, 0.32) for x in np.linspace(-0.45, 0.45, 5))
    sheet.blob("#fffbe8", "#b0a4ac", *frill, edge="#6c6480", round_by=0.08)
    sheet.save(FOLDER / "stalk.png")


def duck() -> None:
    sheet, rubber = Sheet(3.2, 2.8), ("#ffe045", "#e08a18")
    sheet.blob("#ff8c38", "#c84818", oval(1.3, 0.42, 0.26, 0.09), oval(1.25, 0.31, 0.22, 0.07), edge="#5c2810")
    tail = [(-0.7, -0.1), (-1.3, 0.28), (-1.27, -0.2), (-1.05, -0.6)]
    sheet.blob(*rubber, oval(0, -0.45, 1.2, 0.52, 2.7), tail, oval(0.75, 0.48, 0.46, 0.48), edge="#6c3810")
    sheet.blob("#ffd030", "#d88014", oval(-0.2, -0.42, 0.58, 0.26), edge="#b86814", round_by=0.1)
    sheet.save(FOLDER / "duck.png")


def slug() -> None:
    sheet, skin = Sheet(4.4, 3.4), ("#f0a878", "#a05060")
    body = oval(0.2, -1.55, 1.9, 1.05, 2, 180), oval(-0.95, -0.55, 0.78, 1.05, 2.6)
    sheet.blob(*skin, *body, oval(0.1, -1.5, 2, 0.13), edge="#4c2438", round_by=0.3)
    for x, y in ((0.3, -0.85), (0.8, -1.05), (1.3, -1.2), (0.35, -1.25)):
        sheet.blob("#b86868", "#a05060", oval(x, y, 0.14, 0.09))
    frill = (oval(x, 0.4, 0.16, 0.14) for x in np.linspace(-1.7, -0.2, 7))
    sheet.blob("#c8ecff", "#6888c8", oval(-0.95, 0.42, 0.86, 0.7, 2, 180), *frill, edge="#303c6c")
    for x, y in ((-1.4, 0.65), (-0.95, 0.88), (-0.55, 0.66)):
        sheet.blob("#ff8fb8", "#e06898", oval(x, y, 0.09, 0.09), round_by=0.03)
    sheet.save(FOLDER / "slug.png")


def main() -> None:
    cap("pink-cap.png", "#ff8fb8", "#a03870", "#4c1c44")
    cap("gold-cap.png", "#ffc860", "#c06830", "#542828")
    stalk()
    duck()
    slug()
