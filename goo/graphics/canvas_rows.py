"""Panels and lines of text as rows for the canvas's shader."""

import struct
from functools import lru_cache

import numpy as np

from goo.graphics.canvas_geometry import Color, Rect
from goo.graphics.gl import Rows
from goo.graphics.lettering import EM, REACH, Run

CLEAR: Color = (0.0, 0.0, 0.0, 0.0)
BOLD = 0.42  # what bold adds to the pen's radius, in the lettering's units
FONT_WEIGHT, FONT_BOLD = 0.15, 0.38  # the same for a system's font, whose finer letters clog sooner
OUTLINE = 1.9
LARGE_AREA = 40_000  # from this many square units, a panel's middle is filled by the cheap shader
ROW = struct.Struct("28f")  # the attributes of assets/shaders/canvas.glsl
ROW_WIDTH = 28


@lru_cache(maxsize=1024)
def panel_rows(
    rect: Rect,
    color: Color,
    radius: float,
    bottom: Color | None,
    rim: Color,
    rim_width: float,
    blur: float,
    wobble: float,
    phase: float,
    angle: float,
    scale: float,
) -> tuple[bytes, bytes]:
    """The plain middle of a large panel, and all the rest."""
    x, y = rect.width / 2, rect.height / 2
    if x <= 0 or y <= 0:
        return b"", b""
    radius = min(radius, x, y)
    stray = 1 / scale + blur / 2 + 1.6 * wobble
    box, out_x, out_y = (rect.x + x, rect.y + y, x, y), x + stray, y + stray
    paint = (angle, radius, blur, 0, rim_width, wobble, phase, 0, *color, *(bottom or color), *rim)
    in_x, in_y = (half - stray - rim_width - 0.3 * radius for half in (x, y))
    if in_x <= 0 or 4 * in_x * in_y < LARGE_AREA:
        return b"", ROW.pack(*box, -out_x, -out_y, out_x, out_y, *paint)
    middle = ROW.pack(*box, -in_x, -in_y, in_x, in_y, *paint) if color[3] or bottom else b""
    sides = (
        (-out_x, -out_y, out_x, -in_y),
        (-out_x, in_y, out_x, out_y),
        (-out_x, -in_y, -in_x, in_y),
        (in_x, -in_y, out_x, in_y),
    )
    return middle, b"".join(ROW.pack(*box, *side, *paint) for side in sides)


def run_rows(
    run: Run, x: float, y: float, size: float, color: Color, bold: bool, fixed: bool, outline: Color | None
) -> bytes:
    return glyph_rows(run.boxes, x, y, size / EM, spread(bold, fixed), color, BOLD if bold else 0.0, outline)


def glyph_rows(
    boxes: Rows,
    x: float,
    y: float,
    unit: float,
    stretch: float,
    color: Color,
    weight: float = 0.0,
    outline: Color | None = None,
) -> bytes:
    layers = [(color, weight)] if outline is None else [(outline, weight + OUTLINE), (color, weight)]
    rows = np.empty((len(layers), len(boxes), ROW_WIDTH), np.float32)
    rows[..., :8] = boxes * (unit * stretch, -unit, unit, unit, 1, 1, 1, 1) + (x, y, 0, 0, 0, 0, 0, 0)
    for layer, (ink, growth) in zip(rows, layers, strict=True):
        layer[:, 8:] = (0, 2 * REACH * unit, 0, 1, 0, 0, 0, growth * unit, *ink, *ink, *CLEAR)
    return rows.tobytes()


def spread(bold: bool, fixed: bool) -> float:
    """Bold letters stand further apart, or they would run together."""
    return 1.06 if bold and not fixed else 1.0
