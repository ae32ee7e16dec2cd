"""Every motif on one labelled sheet, and the scene that shows them off."""

import math
from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from goo.features.scenery.model import Motif
from goo.features.scenery.placing import shown_by
from goo.game.game import Game
from goo.graphics.camera import Camera
from goo.level.model import Level
from goo.level.motifs import MOTIFS
from goo.level.reader import load_level, parse_level
from goo.render.picture import picture
from goo.render.theme import theme_for

COLUMNS, CELL = 10, 160


def sheet(names: list[str], columns: int = COLUMNS, cell: int = CELL) -> Image.Image:
    rows, pieces = math.ceil(len(names) / columns), []
    for place, name in enumerate(names):
        left, bottom, right, top = shown_by(Motif((0, 0), motif=name), Level(), theme_for(Level())).area
        size = min(3.7 / (right - left), 3.3 / (top - bottom))
        x, y = place % columns * 4 + 2 - (left + right) / 2 * size, -(place // columns) * 4 - 1.8
        pieces.append(Motif((x, y - (bottom + top) / 2 * size), motif=name, size=(size, size), haze=0.0))
    sky = "zenith: '#7fa6cf', middle: '#7fa6cf', horizon: '#7fa6cf', dusk: '#fff'"
    level = parse_level(f"theme: {{backdrop: false, palette: {{{sky}}}}}\nballs: [{{at: [-9, 9]}}]").adding(*pieces)
    size = columns * cell, rows * cell
    camera = Camera((0, -4 * rows, 4 * columns, 0), (0, 0, *size), confined=False)
    camera.look_at((2 * columns, -2 * rows), cell / 4, at_once=True)
    image = Image.fromarray(picture(Game(level), size, camera))
    for place, name in enumerate(names):
        at = (place % columns + 0.5) * cell, (place // columns + 0.94) * cell
        ImageDraw.Draw(image).text(at, name, "#101828", ImageFont.load_default(15), "mm")
    return image


def motifs() -> Iterator[tuple[str, np.ndarray]]:
    yield "motifs.jpg", np.asarray(sheet(sorted(MOTIFS)))
    yield "lantern-fair.jpg", picture(Game(load_level("lantern-fair")), (1280, 720))
