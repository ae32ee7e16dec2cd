"""The editor's tools that make things: a function for each that a shared gesture serves, or else a class."""

import math
from dataclasses import replace

import numpy as np

from goo.errors import GooError
from goo.geometry import Point, Rectangle, rectangle, tidy_point
from goo.level.extent import camera_setup
from goo.level.model import Ball, Level
from goo.level.shapes import Box, Circle, Shape, Tiles, centre, outlines, signed_area
from goo.level.solids import Body, Ground, Hinge
from goo.screens.common.tools import Cursor, Drag, Guide
from goo.screens.common.tools.gestures import body_mass
from goo.screens.editor import edits
from goo.screens.editor.context import EditorContext, EditorTool
from goo.screens.editor.items import Ref


def as_body(context: EditorContext, shape: Shape) -> Body:
    stem = {Box: "crate", Circle: "wheel"}.get(type(shape), "body")
    mass = body_mass(sum(map(signed_area, outlines(shape))))
    return Body(shape, next(edits.fresh_names(context.draft.settled, "bodies", stem)), mass)


def goo(drag: Drag[EditorContext]) -> Ball:
    """The farther the drag, the larger the heap: it reaches about to the pointer."""
    kind = drag.context.kind
    radii = 0.0 if drag.is_click else math.dist(drag.first.at, drag.last.at) / kind.radius
    count = min(max(round(0.27 * radii**2), 1), 2000)
    return Ball(drag.context.resting(drag.first, kind.radius), kind=kind.name, count=count)


class TileTool(EditorTool):
    """Paints tiles into the selected map, or a new one. A stroke that starts on a solid tile erases."""

    # These are set by the press.
    _ref: Ref | None
    _tiles: Tiles
    _solid: set[tuple[int, int]]
    _erasing: bool
    _last: Point

    def _choose_map(self, cursor: Cursor) -> None:
        level, side = self.draft.settled, max(self.context.grid, 0.5)
        candidates = [*self.draft.figures.around(cursor.at, "terrain"), *filter(None, [self.draft.only])]
        self._ref = next((ref for ref in candidates if isinstance(getattr(ref.of(level), "shape", None), Tiles)), None)
        self._tiles = self._ref.of(level).shape if self._ref else Tiles((0.0, 0.0), (side, side), ())

    def guide(self, cursor: Cursor) -> Guide:
        if self.pressed:
            return Guide()
        self._choose_map(cursor)
        tile = edits.with_tiles(self._tiles, {edits.tile_at(self._tiles, cursor.at)})
        return Guide(ghost=tile and Ground(tile))

    def on_press(self, cursor: Cursor) -> bool:
        self._choose_map(cursor)
        self._solid = edits.solid_tiles(self._tiles)
        self._erasing = edits.tile_at(self._tiles, cursor.at) in self._solid
        self._last = cursor.at
        self.on_drag(cursor, cursor)
        return True

    def on_drag(self, start: Cursor, cursor: Cursor) -> None:
        steps = min(math.ceil(4 * math.dist(self._last, cursor.at) / min(self._tiles.size)), 1000) + 1
        crossed = {edits.tile_at(self._tiles, at) for at in np.linspace(cursor.at, self._last, steps).tolist()}
        self._solid = self._solid - crossed if self._erasing else self._solid | crossed
        self._last = cursor.at
        level, ref, tiles = self.draft.settled, self._ref, edits.with_tiles(self._tiles, self._solid)
        if ref and tiles:
            self.draft.preview(edits.put(level, {ref: replace(ref.of(level), shape=tiles)}), [ref])
        elif ref:
            self.draft.preview(edits.delete(level, [ref]), [])
        elif tiles:
            self.context.preview(Ground(tiles))


class StrandTool(EditorTool):
    """Draws a strand between two balls, making either where there is none."""

    def _ball_at(self, level: Level, cursor: Cursor) -> tuple[Level, Ref]:
        kind = self.context.kind
        at = self.context.resting(cursor, kind.radius)
        gaps = {
            place: min(math.dist(ball.at, cursor.at), math.dist(ball.at, at))
            for place, ball in enumerate(level.balls)
            if ball.count == 1
        }
        nearest = min(gaps, key=gaps.__getitem__, default=None)
        if nearest is not None and gaps[nearest] <= max(1.5 * kind.radius, cursor.reach):
            return level, Ref("balls", nearest)
        carriers = self.draft.figures.around(at, "bodies")
        level, body = edits.named(level, carriers[0]) if carriers else (level, None)
        return edits.add(level, Ball(at, kind=kind.name, body=body))

    def guide(self, cursor: Cursor) -> Guide:
        if self.start:
            _, length = self._joined(self.start, cursor)
            return Guide(label=f"{length:.2f} m" if length else "")
        level, ref = self._ball_at(self.draft.settled, cursor)
        return Guide(targets=[ref]) if level is self.draft.settled else Guide(ghost=ref.of(level))

    def on_press(self, cursor: Cursor) -> bool:
        self.draft.select([])
        return True

    def on_drag(self, start: Cursor, cursor: Cursor) -> None:
        self.draft.preview(self._joined(start, cursor)[0])

    def _joined(self, start: Cursor, cursor: Cursor) -> tuple[Level, float]:
        """The level with the new strand, and the strand's length."""
        level, first = self._ball_at(self.draft.settled, start)
        level, second = self._ball_at(level, cursor)
        length = math.dist(first.of(level).at, second.of(level).at)
        return edits.join(level, first, second) if length else self.draft.settled, length


class HingeTool(EditorTool):
    """Pins a body to the backdrop or, where two overlap, to each other."""

    def _pin(self, cursor: Cursor) -> tuple[list[Ref], Point]:
        bodies = self.draft.figures.around(cursor.at, "bodies")
        middles = [tidy_point(centre(ref.of(self.draft.level).shape)) for ref in bodies]
        return bodies, next(filter(cursor.is_near, middles), self.context.snap(cursor))

    def guide(self, cursor: Cursor) -> Guide:
        bodies, at = self._pin(cursor)
        label = "" if not bodies else "To the backdrop" if len(bodies) == 1 else "To each other"
        return Guide(dots=[at], targets=bodies[:1], label=label)

    def on_release(self, start: Cursor, cursor: Cursor) -> None:
        bodies, at = self._pin(cursor)
        if not bodies:
            raise GooError("A hinge goes on a body. Click on one.")
        level, other = edits.named(self.draft.level, bodies[1]) if bodies[1:] else (self.draft.level, None)
        body = bodies[0].of(level)
        hinged = replace(body, hinges=(*body.hinges, Hinge(at, other)))
        self.draft.change(edits.put(level, {bodies[0]: hinged}), bodies[:1])
        self.finished = True


class BoundsTool(EditorTool):
    def _bounds(self, start: Cursor, cursor: Cursor) -> Rectangle:
        return rectangle(self.context.snap(start), self.context.snap(cursor), least=1.0)

    def guide(self, cursor: Cursor) -> Guide:
        if not self.start or self.start == cursor:
            return Guide(dots=[self.context.snap(cursor)])
        left, bottom, right, top = self._bounds(self.start, cursor)
        return Guide(label=f"{right - left:g} × {top - bottom:g} m")

    def on_drag(self, start: Cursor, cursor: Cursor) -> None:
        self.draft.preview(replace(self.draft.settled, bounds=self._bounds(start, cursor)), [])

    def on_release(self, start: Cursor, cursor: Cursor) -> None:
        self.finished = True
        self.draft.commit()


class CameraTool(BoundsTool):
    """Draws one of the camera's rectangles."""

    def __init__(self, context: EditorContext, field: str) -> None:
        super().__init__(context)
        self._field = field

    def on_drag(self, start: Cursor, cursor: Cursor) -> None:
        level = self.draft.settled
        setup = camera_setup(level).changed(**{self._field: self._bounds(start, cursor)})
        self.draft.preview(level.changed(camera=(setup,)), [Ref("camera", 0)])
