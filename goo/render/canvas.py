"""Immediate two-dimensional drawing for everything that is not the level: panels, lines, icons, pictures and text.

Coordinates are units from the top left corner, with y down. `scale` pixels make a unit, so a drawing is as crisp on any
screen. Calls only append rows of numbers; `flush` draws them in order, in a few instanced calls.
"""

import math
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal

import numpy as np
import pyglet.gl as opengl
from numpy.typing import ArrayLike

from goo.level.model import Point
from goo.physics.table import Floats
from goo.render import gl
from goo.render.camera import Camera
from goo.render.canvas_geometry import Color, Rect, fade, mix, rgb
from goo.render.lettering import ATLAS_SIZE, EM, ICON_SIZE, MIDDLE, REACH, Lettering

__all__ = ["LINE_HEIGHT", "Align", "Canvas", "Color", "Rect", "fade", "mix", "rgb"]

Align = Literal["left", "centre", "right"]

WHITE: Color = (1.0, 1.0, 1.0, 1.0)
CLEAR: Color = (0.0, 0.0, 0.0, 0.0)
LINE_HEIGHT = 1.36  # as a share of the text's size
BOLD = 0.42  # what bold adds to the pen's radius, in the lettering's units
LARGE_AREA = 40_000  # from this many square units, a panel's middle is filled by the cheap shader

_ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}
_ROW = struct.Struct("28f")  # the attributes of assets/shaders/canvas.glsl
_WIDTH = 28


class Canvas:
    def __init__(self) -> None:
        self.scale = 1.0
        self.area = Rect(0, 0, 1, 1)
        self._pixels = (1, 1)
        self._quads = gl.Quads(*[4] * 7)
        self._atlas = gl.Texture((ATLAS_SIZE, ATLAS_SIZE))
        self._rows: list[bytes] = []
        self._brush: tuple[tuple[str, ...], gl.Texture] = ((), self._atlas)  # the shader's variant, and its texture
        self._clip: Rect | None = None
        self._opacity = 1.0
        self._shift = (0.0, 0.0)
        self._new_lettering()

    def _new_lettering(self) -> None:
        self._lettering = Lettering()
        self._run = lru_cache(maxsize=4096)(self._lettering.set_line)
        self._text_rows = lru_cache(maxsize=1024)(self._make_text_rows)
        self._icon_rows = lru_cache(maxsize=256)(self._make_icon_rows)
        self._wrapped = lru_cache(maxsize=1024)(self._wrap)

    def begin(self, pixels: tuple[int, int], scale: float = 1.0) -> None:
        """Start a frame on a framebuffer of that size."""
        self._pixels, self.scale = pixels, scale
        self.area = Rect(0, 0, pixels[0] / scale, pixels[1] / scale)
        self._rows.clear()
        if self._lettering.full:
            self._new_lettering()

    def flush(self) -> None:
        """Draw what has been asked for so far. Call it before drawing over that by other means."""
        if not self._rows:
            return
        while self._lettering.fresh:
            x, y, texels = self._lettering.fresh.pop()
            self._atlas.write(np.repeat(texels[..., None], 4, axis=2), (x, y))
        defines, image = self._brush
        across, down = 2 / self.area.width, -2 / self.area.height
        view = across, down, self._shift[0] * across - 1, self._shift[1] * down + 1
        gl.program("canvas", *defines).use(view=view, scale=self.scale, opacity=self._opacity, image=image)
        opengl.glViewport(0, 0, *self._pixels)
        gl.blend()
        if self._clip is not None:
            opengl.glEnable(opengl.GL_SCISSOR_TEST)
            opengl.glScissor(*self.viewport(self._clip))
        self._quads.draw(np.frombuffer(b"".join(self._rows), np.float32))
        self._rows.clear()
        if self._clip is not None:
            opengl.glDisable(opengl.GL_SCISSOR_TEST)

    def release(self) -> None:
        self._quads.release()
        self._atlas.release()

    # Between units and the framebuffer's pixels, in which cameras work.

    def to_pixels(self, x: float, y: float) -> Point:
        return x * self.scale, self._pixels[1] - y * self.scale

    def from_pixels(self, x: float, y: float) -> Point:
        return x / self.scale, (self._pixels[1] - y) / self.scale

    def viewport(self, rect: Rect) -> gl.Viewport:
        left, bottom = map(round, self.to_pixels(rect.x, rect.bottom))
        right, top = map(round, self.to_pixels(rect.right, rect.y))
        return left, bottom, right - left, top - bottom

    def project(self, camera: Camera, points: ArrayLike) -> Floats:
        """Where a point of the world, or an array of them, is on the canvas."""
        per_metre = camera.scale / self.scale
        return np.asarray(points) * (per_metre, -per_metre) + self.from_pixels(*camera.to_screen(0.0, 0.0))

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        self.flush()
        before, rect = self._clip, rect.moved(*self._shift)
        self._clip = rect if before is None else rect.overlap(before)
        try:
            yield
        finally:
            self.flush()
            self._clip = before

    @contextmanager
    def faded(self, opacity: float, dx: float = 0.0, dy: float = 0.0) -> Iterator[None]:
        """Draw more faintly, and out of place: for things on their way in or out."""
        if opacity >= 1 and not dx and not dy:
            yield
            return
        self.flush()
        before = self._opacity, self._shift
        self._opacity, self._shift = self._opacity * min(opacity, 1.0), (self._shift[0] + dx, self._shift[1] + dy)
        try:
            yield
        finally:
            self.flush()
            self._opacity, self._shift = before

    def _add(self, rows: bytes, variant: tuple[str, ...] = (), image: gl.Texture | None = None) -> None:
        brush = (variant, image or self._atlas)
        if brush != self._brush:
            self.flush()
            self._brush = brush
        self._rows.append(rows)

    # Shapes.

    def fill(self, rect: Rect, color: Color, bottom: Color | None = None) -> None:
        """A plain rectangle, perhaps shading to another colour at the bottom. This is the way to cover much ground."""
        x, y = rect.width / 2, rect.height / 2
        row = _ROW.pack(*rect.centre, x, y, -x, -y, x, y, *CLEAR, *CLEAR, *color, *(bottom or color), *CLEAR)
        self._add(row, ("FLAT",))

    def panel(
        self,
        rect: Rect,
        color: Color,
        radius: float = 12.0,
        *,
        bottom: Color | None = None,
        rim: Color = CLEAR,
        rim_width: float = 0.0,
        blur: float = 0.0,
        wobble: float = 0.0,
        phase: float = 0.0,
        angle: float = 0.0,
    ) -> None:
        """A rounded box. `blur` makes a shadow or a glow of it, and `wobble` makes its edge stray by so many units."""
        middle, edge = _panel_rows(rect, color, radius, bottom, rim, rim_width, blur, wobble, phase, angle, self.scale)
        if middle:
            self._add(middle, ("FLAT",))
        if edge:
            self._add(edge)

    def disc(
        self, x: float, y: float, radius: float, color: Color, *, bottom: Color | None = None, blur: float = 0.0
    ) -> None:
        self.panel(Rect.around(x, y, 2 * radius, 2 * radius), color, radius, bottom=bottom, blur=blur)

    def ring(self, x: float, y: float, radius: float, color: Color, width: float = 2.0) -> None:
        size = 2 * radius + width
        self.panel(Rect.around(x, y, size, size), CLEAR, size, rim=color, rim_width=width)

    def line(self, start: Point, end: Point, color: Color, width: float = 2.0) -> None:
        dx, dy = end[0] - start[0], end[1] - start[1]
        rect = Rect.around(start[0] + dx / 2, start[1] + dy / 2, math.hypot(dx, dy) + width, width)
        self.panel(rect, color, width, angle=math.atan2(dy, dx))

    def lines(self, starts: ArrayLike, ends: ArrayLike, color: ArrayLike, width: ArrayLike = 2.0) -> None:
        """Many lines with round ends, from (n, 2) arrays. There may be a colour and a width for each."""
        start, end = np.asarray(starts, float).reshape(-1, 2), np.asarray(ends, float).reshape(-1, 2)
        step, radius = end - start, np.asarray(width) / 2
        rows = np.zeros((len(start), _WIDTH), np.float32)
        rows[:, 0:2] = start + step / 2
        rows[:, 2] = np.hypot(*step.T) / 2 + radius
        rows[:, 3] = rows[:, 9] = radius
        rows[:, 6:8] = rows[:, 2:4] + 1 / self.scale
        rows[:, 4:6] = -rows[:, 6:8]
        rows[:, 8] = np.arctan2(step[:, 1], step[:, 0])
        rows[:, 16:20] = rows[:, 20:24] = color
        self._add(rows.tobytes())

    def polyline(self, points: ArrayLike, color: ArrayLike, width: ArrayLike = 2.0, closed: bool = False) -> None:
        path = np.asarray(points, float).reshape(-1, 2)
        if closed:
            self.lines(path, np.roll(path, -1, axis=0), color, width)
        else:
            self.lines(path[:-1], path[1:], color, width)

    def discs(self, centres: ArrayLike, radius: ArrayLike, color: ArrayLike) -> None:
        self.lines(centres, centres, color, 2 * np.asarray(radius))

    def picture(self, texture: gl.Texture, rect: Rect, radius: float = 0.0, tint: Color = WHITE) -> None:
        """A texture whose first row is its top, as with `Texture.of`, stretched over a rectangle."""
        x, y = rect.width / 2, rect.height / 2
        row = _ROW.pack(*rect.centre, x, y, 0, 0, 1, 1, 0, radius, 0, 1, *CLEAR, *tint, *tint, *CLEAR)
        self._add(row, ("PICTURE",), texture)

    # Lettering.

    def icon(
        self,
        name: str,
        x: float,
        y: float,
        size: float,
        color: Color,
        *,
        outline: Color | None = None,
        angle: float = 0.0,
    ) -> None:
        """One of the drawings in `assets/icons`, centred on a point."""
        self._add(self._icon_rows(name, x, y, size, color, outline, angle))

    def _make_icon_rows(
        self, name: str, x: float, y: float, size: float, color: Color, outline: Color | None, angle: float
    ) -> bytes:
        across, up, half_x, half_y, *window = self._lettering.icon(name).box
        unit, cos, sin = size / ICON_SIZE, math.cos(angle), math.sin(angle)
        box = x + (across * cos + up * sin) * unit, y + (across * sin - up * cos) * unit, half_x * unit, half_y * unit
        return b"".join(
            _ROW.pack(*box, *window, angle, 2 * REACH * unit, 0, 1, 0, 0, 0, growth * unit, *ink, *ink, *CLEAR)
            for ink, growth in ((outline, 1.6), (color, 0.1))
            if ink is not None
        )

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 18.0,
        color: Color = WHITE,
        *,
        align: Align = "left",
        bold: bool = False,
        fixed: bool = False,
        outline: Color | None = None,
    ) -> float:
        """One line, whose middle is at height y. Returns its width."""
        width = self.measure(text, size, bold=bold, fixed=fixed)
        baseline = round((y + MIDDLE * size / EM) * self.scale) / self.scale
        self._add(self._text_rows(text, x - width * _ALIGN[align], baseline, size, color, bold, fixed, outline))
        return width

    def _make_text_rows(
        self, text: str, x: float, y: float, size: float, color: Color, bold: bool, fixed: bool, outline: Color | None
    ) -> bytes:
        boxes, unit = self._run(text, fixed).boxes, size / EM
        weight = BOLD if bold else 0.0
        layers = [(color, weight)] if outline is None else [(outline, weight + 1.9), (color, weight)]
        rows = np.empty((len(layers), len(boxes), _WIDTH), np.float32)
        rows[..., :8] = boxes * (unit * _spread(bold, fixed), -unit, unit, unit, 1, 1, 1, 1) + (x, y, 0, 0, 0, 0, 0, 0)
        for layer, (ink, growth) in zip(rows, layers, strict=True):
            layer[:, 8:] = (0, 2 * REACH * unit, 0, 1, 0, 0, 0, growth * unit, *ink, *ink, *CLEAR)
        return rows.tobytes()

    def measure(self, text: str, size: float = 18.0, *, bold: bool = False, fixed: bool = False) -> float:
        return self._run(text, fixed).width * size / EM * _spread(bold, fixed)

    def wrap(self, text: str, width: float, size: float = 18.0, *, bold: bool = False) -> tuple[str, ...]:
        """Text cut into lines that fit a width: at its line ends, at spaces, and inside words that are too long."""
        return self._wrapped(text, width, size, bold)

    def _wrap(self, text: str, width: float, size: float, bold: bool) -> tuple[str, ...]:
        lines: list[str] = []
        for rest in text.split("\n"):
            while (count := max(self._fitting(rest, width, size, bold), 1)) < len(rest):
                space = rest.rfind(" ", 1, count + 1)
                lines.append(rest[: space if space > 0 else count])
                rest = rest[len(lines[-1]) :].lstrip(" ")
            lines.append(rest)
        return tuple(lines)

    def _fitting(self, text: str, width: float, size: float, bold: bool) -> int:
        """How many of the first letters fit a width."""
        low, high = 0, min(len(text), int(width / size * 8))  # no letter is narrower than an eighth of its size
        middle = high
        while low < high:
            if self.measure(text[:middle], size, bold=bold) <= width + 1e-6:
                low = middle
            else:
                high = middle - 1
            middle = (low + high + 1) // 2
        return low

    def shorten(self, text: str, width: float, size: float = 18.0, *, bold: bool = False) -> str:
        """The text, or as much as fits a width with an ellipsis."""
        if self._fitting(text, width, size, bold) == len(text):
            return text
        return text[: self._fitting(text, width - 0.7 * size, size, bold)].rstrip() + "…"

    def paragraph(
        self,
        text: str,
        rect: Rect,
        size: float = 18.0,
        color: Color = WHITE,
        *,
        align: Align = "left",
        bold: bool = False,
        outline: Color | None = None,
    ) -> float:
        """Text wrapped to a rectangle's width, down from its top. Returns the height that it took."""
        lines, x = self.wrap(text, rect.width, size, bold=bold), rect.x + rect.width * _ALIGN[align]
        for row, line in enumerate(lines):
            y = rect.y + (row + 0.5) * size * LINE_HEIGHT
            self.text(line, x, y, size, color, align=align, bold=bold, outline=outline)
        return len(lines) * size * LINE_HEIGHT


@lru_cache(maxsize=1024)
def _panel_rows(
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
        return b"", _ROW.pack(*box, -out_x, -out_y, out_x, out_y, *paint)
    middle = _ROW.pack(*box, -in_x, -in_y, in_x, in_y, *paint) if color[3] or bottom else b""
    sides = (
        (-out_x, -out_y, out_x, -in_y),
        (-out_x, in_y, out_x, out_y),
        (-out_x, -in_y, -in_x, in_y),
        (in_x, -in_y, out_x, in_y),
    )
    return middle, b"".join(_ROW.pack(*box, *side, *paint) for side in sides)


def _spread(bold: bool, fixed: bool) -> float:
    """Bold letters stand further apart, or they would run together."""
    return 1.06 if bold and not fixed else 1.0
