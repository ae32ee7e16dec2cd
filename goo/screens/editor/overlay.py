"""The draft on screen: the game's own picture of it, and over that the grid, marks, handles and the tool's guide."""

import math
import time
from collections.abc import Collection
from functools import partial
from itertools import pairwise

import numpy as np

from goo.arrays import Floats
from goo.game.game import Game
from goo.geometry import Point
from goo.graphics.camera import Camera
from goo.graphics.canvas import Canvas, Color, Rect, fade
from goo.level.extent import extent
from goo.level.model import Level
from goo.screens.common.tools import Guide
from goo.screens.common.view import LevelView
from goo.screens.editor import edits
from goo.screens.editor.draft import Draft
from goo.screens.editor.editor import Editor
from goo.screens.editor.figures import Figures
from goo.screens.editor.gizmos import corners_of, gizmo_of
from goo.screens.editor.items import Ref
from goo.screens.editor.review import sound_part
from goo.screens.editor.select_tool import SelectTool
from goo.screens.services import Services
from goo.ui import style
from goo.vectors import as_points, as_vectors, normalized

# During a drag the overlay follows at once, but rebuilding this picture is throttled, to keep the pointer smooth.
_COOLDOWN = 2.0  # the wait after a rebuild, as a multiple of the time that it took
_PAUSE = 0.15  # terrain is slow to paint, so it also waits until the pointer has been still for so many seconds
REACH = 9.0  # units within which the pointer takes a handle
_CLOSEST_LINES = 14.0  # units
_DASH = 7.0
_MOST_HANDLES = 600
_HANDLE_LOOKS = {"sprout": (3.0, style.AMBER), "corner": (4.8, style.WHITE), "pin": (6.0, style.SKY)}


class DraftView(LevelView):
    def __init__(self, services: Services, draft: Draft) -> None:
        super().__init__(services, Game(sound_part(draft.located(draft.level))), confined=False)
        self.is_for_editing = True
        self._draft = draft
        self._shown = self._latest = draft.level
        self._ready_at = self._changed_at = 0.0
        self._picture_changes = draft.picture_changes

    def draw(self, canvas: Canvas, blend: float = 1.0) -> None:
        level, began = self._draft.level, time.perf_counter()
        if level is not self._latest:
            self._latest, self._changed_at = level, began
        same_ground = level.terrain is self._shown.terrain and level.bounds == self._shown.bounds
        ready = began >= self._ready_at and (same_ground or began >= self._changed_at + _PAUSE)
        stale = level is not self._shown and (level is self._draft.settled or ready)
        stale |= self._picture_changes != self._draft.picture_changes
        if stale:
            self.catch_up()
        super().draw(canvas, blend)
        if stale:
            self._ready_at = began + (1 + _COOLDOWN) * (time.perf_counter() - began)

    def catch_up(self) -> None:
        self._shown, self._picture_changes = self._draft.level, self._draft.picture_changes
        self.follow(Game(sound_part(self._draft.located(self._shown))))

    def fit_into(self, canvas: Canvas, room: Rect, at_once: bool = False) -> None:
        """Show the whole level in the part of the window that the panels leave."""
        self._fit_window()
        left, bottom, right, top = self.camera.bounds = extent(self._draft.level)
        units = min(room.width / (right - left), room.height / (top - bottom))
        (x, y), (middle_x, middle_y) = room.centre, canvas.area.centre
        centre = (left + right) / 2 - (x - middle_x) / units, (bottom + top) / 2 + (y - middle_y) / units
        self.camera.look_at(centre, units * canvas.scale, at_once)


class Overlay:
    def __init__(self, canvas: Canvas, camera: Camera, editor: Editor) -> None:
        self._canvas, self._camera, self._editor = canvas, camera, editor
        self._draft = editor.draft
        self._on_canvas = partial(canvas.project, camera)
        self._units = camera.scale / canvas.scale  # to the metre

    def draw(self, pointer: Point | None) -> None:
        editor, draft = self._editor, self._draft
        guide = editor.guide
        if editor.context.snapping:
            self._grid(editor.context.grid)
        self._bounds()
        self._links()
        self._markings()
        self._remarks()
        if pointer and (targets := set(guide.targets) - draft.selection):
            self._mark(draft.figures, targets, fade(style.WHITE, 0.85), 2.0)
        self._mark(draft.figures, draft.selection, style.AMBER, 2.5)
        if isinstance(editor.tool, SelectTool):
            self._handles(editor.tool)
        self._guide(guide, pointer)

    def _grid(self, step: float) -> None:
        while step * self._units < _CLOSEST_LINES:
            step = 5 * step if step >= 1 else min(2 * step if step >= 0.25 else 0.5, 1.0)
        left, bottom, right, top = self._camera.visible
        canvas, hair = self._canvas, 1 / self._canvas.scale
        major = max(1.0, 5 * step if step >= 1 else 1.0)
        for axis, (low, high) in enumerate(((left, right), (bottom, top))):
            for line in range(math.ceil(low / step), math.floor(high / step) + 1):
                at = round(float(self._on_canvas((line * step, line * step))[axis]) / hair) * hair
                is_major = abs(math.remainder(line * step, major)) < 1e-6
                color = fade(style.WHITE, 0.42 if line == 0 else 0.22 if is_major else 0.09)
                rule = Rect(0, at, canvas.area.width, hair) if axis else Rect(at, 0, hair, canvas.area.height)
                canvas.fill(rule, color)

    def _bounds(self) -> None:
        if not (bounds := self._draft.level.bounds):
            return
        (left, bottom), (right, top) = self._on_canvas([bounds[:2], bounds[2:]]).tolist()
        area = self._canvas.area
        for outside in (
            Rect(0, 0, area.width, top),
            Rect(0, bottom, area.width, area.height - bottom),
            Rect(0, top, left, bottom - top),
            Rect(right, top, area.width - right, bottom - top),
        ):
            self._canvas.fill(outside.overlap(area), fade(style.INK, 0.38))
        self._dashes(corners_of(bounds)[[0, 1, 2, 3, 0]], style.PAPER)

    def _dashes(self, points: Floats, color: Color) -> None:
        for start, end in pairwise(self._on_canvas(points)):
            count = min(max(round(math.dist(start, end) / (2 * _DASH)), 1), 300)
            marks = np.linspace(start, end, 2 * count)
            self._canvas.lines(marks[::2], marks[1::2], fade(style.INK, 0.3), 3.6)
            self._canvas.lines(marks[::2], marks[1::2], color, 1.8)

    def _markings(self) -> None:
        canvas, level = self._canvas, self._draft.level
        for section in Level.sections():
            things = getattr(level, section)
            for place, thing in enumerate(things if section not in ("balls", "strands") else ()):
                for path, opacity, arrow, label in gizmo_of(thing).markings(thing, place, level):
                    if arrow:
                        self._arrow(*np.array(path))
                    else:
                        self._dashes(np.array(path), fade(style.PAPER, opacity))
                    if label:
                        x, y = self._on_canvas(np.mean([np.min(path, axis=0), np.max(path, axis=0)], axis=0)).tolist()
                        canvas.text(label, x, y, 14, align="centre", bold=True, outline=style.INK)
        heaps = [ball for ball in level.balls if ball.count > 1][:50]
        for heap in heaps:
            x, y = self._on_canvas(heap.at).tolist()
            below = y + 0.15 * self._units + 12
            canvas.text(str(heap.count), x, below, 14, align="centre", bold=True, outline=style.INK)

    def _links(self) -> None:
        """From each trigger to what it switches. Those of the selection stand out."""
        draft = self._draft
        for source, target, start, end in draft.figures.links():
            chosen = source in draft.selection or target in draft.selection
            self._arrow(np.array(start), np.array(end), style.AMBER if chosen else fade(style.SKY, 0.75))

    def _arrow(self, start: Floats, end: Floats, fill: Color = style.WHITE) -> None:
        tail, tip = as_vectors(self._on_canvas(np.array([start, end])))
        back = 9 * normalized(tail - tip)
        barbs = as_points([tail, tip + back * (1 - 0.7j), tip + back * (1 + 0.7j)])
        for color, width in ((fade(style.INK, 0.6), 5.5), (fill, 2.5)):
            self._canvas.lines(barbs, as_points([tip] * 3), color, width)

    def _remarks(self) -> None:
        draft = self._draft
        for remark in self._editor.remarks:
            if remark.about and (box := draft.figures.box([remark.about])):
                if remark.is_fault:
                    self._mark(draft.figures, [remark.about], style.CORAL, 3.0)
                x, y = self._on_canvas(box[2:]).tolist()
                color = style.CORAL if remark.is_fault else style.AMBER
                self._canvas.disc(x + 10, y - 10, 13, fade(style.INK, 0.85))
                self._canvas.icon("warning", x + 10, y - 11.5, 15, color)

    def _mark(self, figures: Figures, refs: Collection[Ref], color: Color, width: float) -> None:
        canvas = self._canvas
        for capsules in figures.of(refs):
            thin, round_ = capsules.of(capsules.radius == 0), capsules.of(capsules.radius > 0)
            starts, ends = self._on_canvas(thin.starts), self._on_canvas(thin.ends)
            canvas.lines(starts, ends, fade(style.INK, 0.85 * color[3] ** 4), width + 2.5)
            canvas.lines(starts, ends, color, width)
            middles, radii = self._on_canvas(round_.starts), round_.radius * self._units + 3
            if len(middles) > 200:
                canvas.discs(middles, radii, fade(color, 0.6))
                continue
            for (x, y), radius in zip(middles.tolist(), radii.tolist(), strict=True):
                canvas.ring(x, y, radius, color, width)

    def _handles(self, tool: SelectTool) -> None:
        canvas, handles = self._canvas, tool.handles()
        if knob := tool.knob(REACH / self._units):
            x, y = self._on_canvas(knob).tolist()
            canvas.disc(x, y, 11.5, style.INK)
            canvas.disc(x, y, 10, style.AMBER)
            canvas.icon("turn-left", x, y, 12, style.INK)
        places = self._on_canvas(np.array([handle.at for handle in handles]).reshape(-1, 2))
        in_view = ((places > 0) & (places < canvas.area[2:])).all(axis=1)
        roles = np.array([handle.role for handle in handles], dtype=str)
        for role, (radius, color) in _HANDLE_LOOKS.items():
            shown = places[in_view & (roles == role)][:_MOST_HANDLES]
            canvas.discs(shown, radius + 1.6, style.INK)
            canvas.discs(shown, radius, color)

    def _guide(self, guide: Guide, pointer: Point | None) -> None:
        canvas = self._canvas
        if len(guide.path) > 1:
            path = self._on_canvas(guide.path)
            canvas.polyline(path, fade(style.INK, 0.55), 4.5)
            canvas.polyline(path, style.WHITE, 2.0)
        if guide.dots:
            canvas.discs(self._on_canvas(guide.dots), 7.0, style.INK)
            canvas.discs(self._on_canvas(guide.dots), 5.4, style.AMBER)
        if pointer and guide.ghost is not None:
            level, ref = edits.add(Level(bounds=self._camera.visible, kinds=self._draft.level.kinds), guide.ghost)
            self._mark(Figures(lambda: level), [ref], fade(style.WHITE, 0.8), 2.0)
        if pointer and guide.label:
            tag = Rect(pointer[0] + 16, pointer[1] + 14, canvas.measure(guide.label, style.SMALL) + 18, 26)
            canvas.panel(tag, style.GLASS, 13)
            canvas.text(guide.label, *tag.centre, style.SMALL, style.PAPER, align="centre")
