"""Paint the pictures of the campaign's Deep Drains: python scripts/paint_deep_drains.py"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFilter

FOLDER = Path(__file__).resolve().parent.parent / "levels" / "4-deep-drains" / "art"
PIXELS = 300  # to a metre, before it is halved for smooth edges
Outline = Sequence[tuple[float, float]]


def oval(x: float, y: float, wide: float, high: float, power: float = 2, turn: float = 360) -> Outline:
    """A superellipse, or with a `turn` of 180 its upper half."""
    angles = np.radians(np.linspace(0, turn, 120))
    across, up = (np.sign(wave) * np.abs(wave) ** (2 / power) for wave in (np.cos(angles), np.sin(angles)))
    return list(zip(x + wide * across, y + high * up, strict=True))


class Sheet:
    """Metres from its middle, with y up."""

    def __init__(self, width: float, height: float) -> None:
        self.image = Image.new("RGBA", (round(width * PIXELS), round(height * PIXELS)))

    def blob(self, colour: str, shade: str, *outlines: Outline, edge: str | None = None, round_by: float = 0.2) -> None:
        """One shape, lit from the upper left, whose shading is its own blurred mask."""
        width, height = self.image.size
        mask = Image.new("L", self.image.size)
        for outline in outlines:
            ImageDraw.Draw(mask).polygon([(width / 2 + x * PIXELS, height / 2 - y * PIXELS) for x, y in outline], 255)
        if edge:
            self.image.paste(edge, mask=mask.filter(ImageFilter.GaussianBlur(5)).point(lambda v: 255 * (v > 12)))
        blur = round_by * PIXELS
        moved = mask.transform(mask.size, Image.Transform.AFFINE, (1, 0, blur * 0.4, 0, 1, blur * 0.8))
        lit = np.asarray(moved.filter(ImageFilter.GaussianBlur(blur)))[..., None] / 255
        paint = lit * ImageColor.getrgb(colour) + (1 - lit) * ImageColor.getrgb(shade)
        self.image.paste(Image.fromarray(paint.astype(np.uint8)), mask=mask)

    def save(self, name: str) -> None:
        self.image.reduce(2).save(FOLDER / name, optimize=True)


def cap(name: str, colour: str, shade: str, edge: str) -> None:
    sheet = Sheet(3.6, 1.5)
    sheet.blob("#e8dcc0", "#8c7880", oval(0, -0.42, 1.55, 0.26), edge=edge, round_by=0.1)
    sheet.blob(colour, shade, oval(0, -0.35, 1.7, 0.95, 3.4, 180), oval(0, -0.35, 1.7, 0.14), edge=edge)
    for x, y, radius in ((-1.3, 0.05, 0.2), (-0.85, 0.38, 0.13), (1.05, 0.28, 0.18), (1.42, -0.12, 0.12)):
        sheet.blob("#fffbe8", "#d8d0c8", oval(x, y, radius, radius * 0.75), round_by=0.04)
    sheet.save(name)


def stalk() -> None:
    sheet = Sheet(1.6, 8)
    side = [(0.36 + 0.012 * (y - 2) ** 2, y) for y in np.linspace(4, -4, 40)]
    sheet.blob("#f0ecd4", "#8c8498", [*side, *((-x, y) for x, y in side[::-1])], edge="#3c3450")
    frill = (oval(x, 2.9, 0.15, 0.32) for x in np.linspace(-0.45, 0.45, 5))
    sheet.blob("#fffbe8", "#b0a4ac", *frill, edge="#6c6480", round_by=0.08)
    sheet.save("stalk.png")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    cap("pink-cap.png", "#ff8fb8", "#a03870", "#4c1c44")
    cap("gold-cap.png", "#ffc860", "#c06830", "#542828")
    stalk()


if __name__ == "__main__":
    main()
