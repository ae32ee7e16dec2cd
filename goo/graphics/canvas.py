"""Immediate two-dimensional drawing for everything that is not the level: panels, lines, icons, pictures and text.

Coordinates are units from the top left corner, with y down. `scale` pixels make a unit, so a drawing is as crisp on any
screen. Calls only append rows of numbers; `flush` draws them in order, in a few instanced calls.
"""

import cmath
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, wraps
from itertools import groupby
from operator import itemgetter
from typing import Any, Literal, TypeVar, cast

import numpy as np
from numpy.typing import ArrayLike

from goo.arrays import Floats
from goo.characters import is_right_to_left
from goo.geometry import Point
from goo.graphics import gl, wrapping
from goo.graphics.camera import Camera
from goo.graphics.canvas_geometry import Color, Rect, fade, mix, rgb
from goo.graphics.lettering import ATLAS_SIZE, EM, ICON_SIZE, MIDDLE, REACH, Lettering, Run, covers
from goo.graphics.line_textures import LineTextures
from goo.graphics.shaping import ShapedLine, can_shape
from goo.vectors import as_point, as_vectors, norm

__all__ = ["LINE_HEIGHT", "Align", "Canvas", "Color", "Rect", "fade", "mix", "retained", "rgb"]

Align = Literal["left", "centre", "right"]

WHITE: Color = (1.0, 1.0, 1.0, 1.0)
CLEAR: Color = (0.0, 0.0, 0.0, 0.0)
LINE_HEIGHT = 1.36  # as a share of the text's size

_ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}
BOLD = 0.42  # what bold adds to the pen's radius, in the lettering's units
OUTLINE = 1.9  # and what an outline adds
BOLD_SPACING = 1.06  # bold letters stand further apart, or they would run together
FONT_WEIGHT, FONT_BOLD = 0.15, 0.38  # as BOLD, for a system's font, whose finer letters clog sooner
LARGE_AREA = 40_000  # from this many square units, a panel's middle is filled by the cheap shader
MOST_RETAINED = 4000
ROW, ROW_WIDTH = struct.Struct("28f"), 28  # the attributes of assets/shaders/canvas.glsl

_Batch = tuple[tuple[str, ...], gl.Texture, bytes]  # the shader's defines, its texture, and rows
_Drawing = TypeVar("_Drawing", bound=Callable[..., Any])


def retained(draw: _Drawing) -> _Drawing:
    """Keeps the rows that a function draws, and adds them again when it is next called with the same arguments.

    The function takes a canvas first. What it draws must depend only on its other arguments, which must be hashable.
    """

    @wraps(draw)
    def draw_retained(canvas: "Canvas", *arguments: Any, **keywords: Any) -> Any:
        key = (draw, arguments, *keywords.items()) if keywords else (draw, arguments)
        if kept := canvas._retained.get(key):
            canvas._batches += kept[0]
            return kept[1]
        start, uses = len(canvas._batches), canvas._unretainable
        result = draw(canvas, *arguments, **keywords)
        if canvas._unretainable == uses:
            canvas._retained[key] = canvas._batches[start:], result
        return result

    return cast(_Drawing, draw_retained)


class Canvas(gl.Owner):
    def __init__(self) -> None:
        self.scale = 1.0
        self.area = Rect(0, 0, 1, 1)
        self._pixels = (1, 1)
        self._quads = self.own(gl.Quads(*[4] * 7))
        self._atlas = self.own(gl.Texture((ATLAS_SIZE, ATLAS_SIZE)))
        self._batches: list[_Batch] = []
        self._retained: dict[object, tuple[list[_Batch], Any]] = {}
        self._unretainable = 0  # counts flushes and uses of textures other than the atlas, which may be released
        self._clip: Rect | None = None
        self._opacity = 1.0
        self._shift = (0.0, 0.0)
        self._line_textures = self.own(LineTextures())
        self._new_lettering()

    def _new_lettering(self) -> None:
        self._lettering = Lettering()
        self._run = lru_cache(maxsize=4096)(self._set_line)
        self._retained.clear()
        self._fitted = lru_cache(maxsize=1024)(self._fit)

    def begin(
        self, pixels: tuple[int, int], scale: float = 1.0, clip: Rect | None = None, shift: Point = (0.0, 0.0)
    ) -> None:
        """Start a frame on a framebuffer of that size. `clip` and `shift` hold for all of it."""
        if scale != self.scale or len(self._retained) > MOST_RETAINED:
            self._retained.clear()
        self._pixels, self.scale, self._clip, self._shift = pixels, scale, clip, shift
        self.area = Rect(0, 0, pixels[0] / scale, pixels[1] / scale)
        self._batches.clear()
        self._line_textures.trim()
        if self._lettering.full:
            self._new_lettering()

    def flush(self) -> None:
        """Draw what has been asked for so far. Call it before drawing over that by other means."""
        self._unretainable += 1
        if not self._batches:
            return
        while self._lettering.pending:
            x, y, texels = self._lettering.pending.pop()
            self._atlas.write(texels, (x, y))
        across, down = 2 / self.area.width, -2 / self.area.height
        view = across, down, self._shift[0] * across - 1, self._shift[1] * down + 1
        if self._clip is not None:
            gl.clip(self.viewport(self._clip))
        with gl.within((0, 0, *self._pixels)):
            for (defines, image), batches in groupby(self._batches, itemgetter(0, 1)):
                gl.use("canvas", defines, {"view": view, "scale": self.scale, "opacity": self._opacity, "image": image})
                self._quads.draw(b"".join(map(itemgetter(2), batches)))
        self._batches.clear()
        if self._clip is not None:
            gl.clip(None)

    # Between units and the framebuffer's pixels, in which cameras work.

    def to_pixels(self, x: float, y: float) -> Point:
        return x * self.scale, self._pixels[1] - y * self.scale

    def from_pixels(self, x: float, y: float) -> Point:
        return x / self.scale, (self._pixels[1] - y) / self.scale

    def viewport(self, rect: Rect) -> gl.Viewport:
        (x, y, width, height), scale, rows = rect, self.scale, self._pixels[1]
        left, right = round(x * scale), round((x + width) * scale)
        bottom, top = round(rows - (y + height) * scale), round(rows - y * scale)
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
        """Draw with less opacity, and offset: for things that fade or slide in and out."""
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

    def _add(self, rows: bytes, defines: tuple[str, ...] = (), image: gl.Texture | None = None) -> None:
        self._unretainable += image is not None
        self._batches.append((defines, image or self._atlas, rows))

    # Shapes.

    def fill(self, rect: Rect, color: Color, bottom: Color | None = None) -> None:
        """A plain rectangle, perhaps shading to another colour at the bottom. It is the cheapest to fill."""
        x, y = rect.width / 2, rect.height / 2
        row = ROW.pack(*rect.centre, x, y, -x, -y, x, y, *CLEAR, *CLEAR, *color, *(bottom or color), *CLEAR)
        self._add(row, ("FLAT",))

    @retained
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
        """A rounded box. `blur` makes a shadow or a glow of it, and `wobble` makes its edge wavy by so many units."""
        x, y = rect.width / 2, rect.height / 2
        if x <= 0 or y <= 0:
            return
        radius, margin = min(radius, x, y), 1 / self.scale + blur / 2 + 1.6 * wobble
        box, out_x, out_y = (rect.x + x, rect.y + y, x, y), x + margin, y + margin
        paint = (angle, radius, blur, 0, rim_width, wobble, phase, 0, *color, *(bottom or color), *rim)
        in_x, in_y = (half - margin - rim_width - 0.3 * radius for half in (x, y))
        if in_x <= 0 or 4 * in_x * in_y < LARGE_AREA:
            self._add(ROW.pack(*box, -out_x, -out_y, out_x, out_y, *paint))
            return
        if color[3] or bottom:
            self._add(ROW.pack(*box, -in_x, -in_y, in_x, in_y, *paint), ("FLAT",))
        top_and_bottom = (-out_x, -out_y, out_x, -in_y), (-out_x, in_y, out_x, out_y)
        for side in (*top_and_bottom, (-out_x, -in_y, -in_x, in_y), (in_x, -in_y, out_x, in_y)):
            self._add(ROW.pack(*box, *side, *paint))

    def disc(
        self, x: float, y: float, radius: float, color: Color, *, bottom: Color | None = None, blur: float = 0.0
    ) -> None:
        self.panel(Rect.around(x, y, 2 * radius, 2 * radius), color, radius, bottom=bottom, blur=blur)

    def ring(self, x: float, y: float, radius: float, color: Color, width: float = 2.0) -> None:
        size = 2 * radius + width
        self.panel(Rect.around(x, y, size, size), CLEAR, size, rim=color, rim_width=width)

    def line(self, start: Point, end: Point, color: Color, width: float = 2.0) -> None:
        step = complex(*end) - complex(*start)
        rect = Rect.around(*as_point(complex(*start) + step / 2), abs(step) + width, width)
        self.panel(rect, color, width, angle=cmath.phase(step))

    def lines(self, starts: ArrayLike, ends: ArrayLike, color: ArrayLike, width: ArrayLike = 2.0) -> None:
        """Many lines with round ends, from (n, 2) arrays. There may be a colour and a width for each."""
        start, end = np.asarray(starts, float).reshape(-1, 2), np.asarray(ends, float).reshape(-1, 2)
        step, radius = end - start, np.asarray(width) / 2
        rows = np.zeros((len(start), ROW_WIDTH), np.float32)
        rows[:, 0:2] = start + step / 2
        rows[:, 2] = norm(as_vectors(step)) / 2 + radius
        rows[:, 3] = rows[:, 9] = radius
        rows[:, 6:8] = rows[:, 2:4] + 1 / self.scale
        rows[:, 4:6] = -rows[:, 6:8]
        rows[:, 8] = np.angle(as_vectors(step))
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
        row = ROW.pack(*rect.centre, x, y, 0, 0, 1, 1, 0, radius, 0, 1, *CLEAR, *tint, *tint, *CLEAR)
        self._add(row, ("PICTURE",), texture)

    # Lettering.

    @retained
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
        across, up, half_x, half_y, *window = self._lettering.icon(name).box
        unit = size / ICON_SIZE
        centre = complex(x, y) + complex(across, -up) * cmath.rect(unit, angle)
        box = *as_point(centre), half_x * unit, half_y * unit
        for ink, growth in ((outline, 1.6), (color, 0.1)):
            if ink is not None:
                form = angle, 2 * REACH * unit, 0, 1, 0, 0, 0, growth * unit
                self._add(ROW.pack(*box, *window, *form, *ink, *ink, *CLEAR))

    @retained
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
        x -= width * _ALIGN[align]
        if isinstance(run := self._run(text, fixed), Run):
            spacing = BOLD_SPACING if bold and not fixed else 1.0
            self._add(_glyph_rows(run.boxes, x, baseline, size / EM, spacing, color, BOLD * bold, outline))
        else:
            self._add_shaped(run, x, baseline, size / EM, color, FONT_BOLD if bold else FONT_WEIGHT, outline)
        return width

    def _set_line(self, text: str, fixed: bool) -> Run | ShapedLine:
        if covers(text, fixed) or not can_shape():
            return self._lettering.set_line(text, fixed)
        return ShapedLine(text, fixed)

    def _add_shaped(
        self, line: ShapedLine, x: float, y: float, unit: float, color: Color, weight: float, outline: Color | None
    ) -> None:
        self._unretainable += 1  # which tiles show depends on the clip
        shown = (self._clip or self.area).moved(-self._shift[0] - x, 0)
        for tile in self._line_textures.tiles(line, shown.x / unit, shown.right / unit):
            boxes = np.array([tile.box], np.float32)
            self._add(_glyph_rows(boxes, x, y, unit, 1.0, color, weight, outline), image=tile.field)
            if tile.colors:
                across, up, half_x, half_y, *window = tile.box
                box, tint = (x + across * unit, y - up * unit, half_x * unit, half_y * unit), fade(WHITE, color[3])
                row = ROW.pack(*box, *window, 0, 0, 0, 1, *CLEAR, *tint, *tint, *CLEAR)
                self._add(row, ("PICTURE",), tile.colors)

    def measure(self, text: str, size: float = 18.0, *, bold: bool = False, fixed: bool = False) -> float:
        run = self._run(text, fixed)
        return run.width * size / EM * (BOLD_SPACING if bold and not fixed and isinstance(run, Run) else 1.0)

    def caret(self, text: str, count: int, size: float = 18.0, *, fixed: bool = False) -> float:
        """How far from a line's left end the caret stands, after so many of its characters."""
        if isinstance(run := self._run(text, fixed), ShapedLine):
            return run.carets[count] * size / EM
        return self.measure(text[:count], size, fixed=fixed)

    def wrap(
        self, text: str, width: float, size: float = 18.0, *, bold: bool = False, fixed: bool = False
    ) -> tuple[str, ...]:
        """Text cut into lines that fit a width."""
        return self._fitted(wrapping.wrap, text, width * EM / size, bold, fixed)

    def shorten(self, text: str, width: float, size: float = 18.0, *, bold: bool = False) -> str:
        """The text, or as much as fits a width with an ellipsis."""
        return self._fitted(wrapping.shorten, text, width * EM / size, bold, False)

    def _fit(self, fit: Callable[..., Any], text: str, width: float, bold: bool, fixed: bool) -> Any:
        return fit(text, width, lambda line: self.measure(line, EM, bold=bold, fixed=fixed))

    @retained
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
        if align == "left" and is_right_to_left(text):  # its lines start at the right of the room that they take
            align, x = "right", x + max(self.measure(line, size, bold=bold) for line in lines)
        for row, line in enumerate(lines):
            y = rect.y + (row + 0.5) * size * LINE_HEIGHT
            self.text(line, x, y, size, color, align=align, bold=bold, outline=outline)
        return len(lines) * size * LINE_HEIGHT


def _glyph_rows(
    boxes: gl.Rows, x: float, y: float, unit: float, stretch: float, color: Color, weight: float, outline: Color | None
) -> bytes:
    layers = [(color, weight)] if outline is None else [(outline, weight + OUTLINE), (color, weight)]
    rows = np.empty((len(layers), len(boxes), ROW_WIDTH), np.float32)
    rows[..., :8] = boxes * (unit * stretch, -unit, unit, unit, 1, 1, 1, 1) + (x, y, 0, 0, 0, 0, 0, 0)
    for layer, (ink, growth) in zip(rows, layers, strict=True):
        layer[:, 8:] = (0, 2 * REACH * unit, 0, 1, 0, 0, 0, growth * unit, *ink, *ink, *CLEAR)
    return rows.tobytes()
