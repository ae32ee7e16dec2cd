"""What the pictures are painted with."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter, ImageOps

LEVELS = Path(__file__).resolve().parents[2] / "levels"
FINE = 2  # a picture is drawn so many times as large, and shrunk for smooth edges
PIXELS = 300  # to a metre of a `Sheet`, before that
INK = "#1f2418"

Outline = Sequence[tuple[float, float]]


def oval(
    x: float, y: float, wide: float, high: float, power: float = 2, turn: float = 360, corners: int = 120
) -> Outline:
    """A superellipse, or with a `turn` of 180 its upper half."""
    angles = np.radians(np.linspace(0, turn, corners))
    across, up = (np.sign(wave) * np.abs(wave) ** (2 / power) for wave in (np.cos(angles), np.sin(angles)))
    return list(zip(x + wide * across, y + high * up, strict=True))


class Sheet:
    """For soft shapes. It is painted in metres from its middle, with y up."""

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

    def save(self, file: Path, shrink: int = FINE) -> None:
        self.image.reduce(shrink).save(file, optimize=True)


rough_oval = partial(oval, turn=337.5, corners=16)  # for a `Canvas`, which rounds corners


class Canvas:
    """For inked shapes. It is painted in the level's metres, so that a picture fits the shapes that goo meets."""

    def __init__(self, left: float, bottom: float, right: float, top: float, pixels_a_metre: int) -> None:
        self.corner, self.scale = np.array([left, top]), pixels_a_metre * FINE
        self.image = Image.new("RGBA", (round((right - left) * self.scale), round((top - bottom) * self.scale)))

    def _mask(self, outline: Outline, grown: float = 0.0) -> Image.Image:
        points = (np.array(outline) - self.corner) * (self.scale, -self.scale)
        for _ in range(3):  # Chaikin's corner cutting
            onward = np.roll(points, -1, axis=0)
            points = np.stack([0.75 * points + 0.25 * onward, 0.25 * points + 0.75 * onward], axis=1).reshape(-1, 2)
        mask, corners = Image.new("L", self.image.size), [tuple(point) for point in points]
        ImageDraw.Draw(mask).polygon(corners, 255)
        if grown:
            ImageDraw.Draw(mask).line(corners + corners[:2], 255, round(2 * grown * self.scale), "curve")
        return mask

    def stain(self, outline: Outline, color: str) -> None:
        """Colour what is painted already."""
        self.image.paste(color, mask=ImageChops.multiply(self._mask(outline), self.image.getchannel("A")))

    def shape(
        self, outline: Outline, color: str, plump: float, line: float, marks: Sequence[tuple[Outline, str]] = ()
    ) -> None:
        """An inked shape that is lit from above, and rounds off over `plump` metres."""
        mask, fill = self._mask(outline), Image.new("RGBA", self.image.size, color)
        for mark, tone in marks:
            fill.paste(tone, mask=self._mask(mark))
        reach = round(plump * self.scale / 2)
        soft = ImageOps.expand(mask, 2 * reach).filter(ImageFilter.GaussianBlur(reach))
        for tone, shift, strength in (("#1c2434", -reach, 0.62), ("#fff8d0", reach // 2, 0.3)):
            moved = ImageOps.crop(ImageChops.offset(soft, shift // 2, shift), 2 * reach)
            fill.paste(tone, mask=Image.fromarray(((255 - np.asarray(moved)) * strength).astype(np.uint8)))
        self.image.paste(INK, mask=self._mask(outline, line))
        self.image.paste(fill, mask=mask)

    def save(self, file: Path) -> None:
        self.image.reduce(FINE).save(file, optimize=True)
