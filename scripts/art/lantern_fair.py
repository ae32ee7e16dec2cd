"""Paint the small pictures of the workshop's `lantern-fair`."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from PIL import Image, ImageDraw

from scripts.art.tools import LEVELS

FOLDER = LEVELS / "workshop" / "fair"
FINE = 4  # it is drawn so many times as large, and shrunk for smooth edges


@contextmanager
def painting(name: str, width: int, height: int, ground: str = "#00000000") -> Iterator[ImageDraw.ImageDraw]:
    """The width and the height are those that are drawn in."""
    image = Image.new("RGBA", (width, height), ground)
    yield ImageDraw.Draw(image)
    image = image.reduce(FINE)
    (image.convert("RGB") if name.endswith(".jpg") else image).save(FOLDER / name, optimize=True, quality=88)


def star(x: float, y: float, radius: float) -> list[tuple[float, float]]:
    tips = ((step * math.pi / 5, radius * (0.45 if step % 2 else 1)) for step in range(10))
    return [(x + reach * math.sin(angle), y - reach * math.cos(angle)) for angle, reach in tips]


def main() -> None:
    rng = Random(1)
    with painting("cobbles.jpg", 1024, 768, "#3c3048") as draw:
        for row in range(8):
            tones = [rng.randint(-14, 14) for _ in range(6)]
            for column in range(-1, 7):
                x, y, tone = (column + row % 2 / 2) * 1024 / 6, row * 96, tones[column % 6]
                draw.rounded_rectangle((x + 6, y + 5, x + 165, y + 90), 30, (176 + tone, 146 + tone, 160 + tone))
                draw.rounded_rectangle((x + 8, y + 17, x + 165, y + 90), 28, (140 + tone, 112 + tone, 136 + tone))
    with painting("pumpkin.png", 384, 384) as draw:
        draw.line((186, 80, 196, 30, 226, 14), "#4c7a2c", 30, "curve")
        for half, colour in ((170, "#d9600f"), (128, "#f07c1a"), (60, "#ff9a30")):
            draw.ellipse((192 - half, 50, 192 + half, 350), colour, "#9c3c0a", 7)
    with painting("candy.png", 512, 96, "#fff4ec") as draw:
        for x in range(-64, 512, 85):
            draw.polygon([(x, 96), (x + 50, 0), (x + 92, 0), (x + 42, 96)], "#e8384f")
        for y in (0, 84):
            draw.rectangle((0, y, 512, y + 12), "#6c1c34")
    with painting("drum.png", 768, 512) as draw:
        draw.rectangle((16, 0, 752, 512), "#2f6cb0")
        for x in range(16, 752, 184):
            draw.polygon([(x, 60), (x + 184, 60), (x + 92, 452)], "#f4e8d0")
            draw.polygon(star(x + 92, 170, 48), "#e8384f")
        for y in (0, 442):
            draw.rounded_rectangle((0, y, 767, y + 69), 28, "#ffc845", "#6c3c14", 10)
    with painting("star.png", 384, 384) as draw:
        draw.polygon(star(192, 205, 186), "#ffd860", "#b06c14", 14)
