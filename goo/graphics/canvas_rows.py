"""The rows that the canvas's shader takes, and lines of text as such rows."""

import struct

import numpy as np

from goo.graphics.canvas_geometry import Color
from goo.graphics.gl import Rows
from goo.graphics.lettering import REACH

CLEAR: Color = (0.0, 0.0, 0.0, 0.0)
OUTLINE = 1.9  # what an outline adds to the pen's radius, in the lettering's units
ROW = struct.Struct("28f")  # the attributes of assets/shaders/canvas.glsl
ROW_WIDTH = 28


def glyph_rows(
    boxes: Rows, x: float, y: float, unit: float, stretch: float, color: Color, weight: float, outline: Color | None
) -> bytes:
    layers = [(color, weight)] if outline is None else [(outline, weight + OUTLINE), (color, weight)]
    rows = np.empty((len(layers), len(boxes), ROW_WIDTH), np.float32)
    rows[..., :8] = boxes * (unit * stretch, -unit, unit, unit, 1, 1, 1, 1) + (x, y, 0, 0, 0, 0, 0, 0)
    for layer, (ink, growth) in zip(rows, layers, strict=True):
        layer[:, 8:] = (0, 2 * REACH * unit, 0, 1, 0, 0, 0, growth * unit, *ink, *ink, *CLEAR)
    return rows.tobytes()
