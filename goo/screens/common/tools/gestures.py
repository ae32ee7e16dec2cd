"""The gestures that make things, and tidying what they draw. Each tool takes a function that makes the item."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Generic

import numpy as np

from goo.geometry import Point, Rectangle, rectangle, tidy_point
from goo.level.checks import polygon_flaw
from goo.level.shapes import Box, Circle, Polygon
from goo.screens.common.tools.tool import Context, Cursor, Guide, Tool
from goo.vectors import as_points, as_vectors, segment_distances

SMALLEST = 0.05  # metres; nothing is dragged smaller, or it could not be found again
BODY_DENSITY = 5.0  # kg/m², which gives a crate of 1 m the default mass of a body


@dataclass(frozen=True)
class Drag(Generic[Context]):
    """A drag, read as a point, a segment, a circle or a box. For a mere click, the default sizes apply."""

    context: Context
    first: Cursor
    last: Cursor

    @property
    def start(self) -> Point:
        return self.context.snap(self.first)

    @property
    def end(self) -> Point:
        return self.context.snap(self.last)

    @property
    def is_click(self) -> bool:
        return self.start == self.end or self.last.is_near(self.first.at)

    def radius(self, default: float) -> float:
        return default if self.is_click else max(round(math.dist(self.start, self.end), 2), SMALLEST)

    def circle(self, radius: float) -> Circle:
        return Circle(self.start, self.radius(radius))

    def area(self, width: float, height: float) -> Rectangle:
        if not self.is_click:
            return rectangle(self.start, self.end, least=0.2)
        x, y = self.start
        return rectangle((x - width / 2, y - height / 2), (x + width / 2, y + height / 2))

    def box(self, width: float, height: float) -> Box:
        left, bottom, right, top = self.area(width, height)
        return Box(tidy_point(((left + right) / 2, (bottom + top) / 2)), tidy_point((right - left, top - bottom)))


class PlaceTool(Tool[Context, Cursor]):
    """Makes one item from one click or drag."""

    def __init__(self, context: Context, make: Callable[[Drag[Context]], object]) -> None:
        super().__init__(context)
        self._make = make

    def _item(self, cursor: Cursor) -> object:
        return self._make(Drag(self.context, self.start or cursor, cursor))

    def guide(self, cursor: Cursor) -> Guide:
        return self.context.guide_for(self._item(cursor), self.pressed)

    def on_press(self, cursor: Cursor) -> bool:
        self.on_drag(cursor, cursor)
        return True

    def on_drag(self, start: Cursor, cursor: Cursor) -> None:
        self.context.preview(self._item(cursor))

    def on_release(self, start: Cursor, cursor: Cursor) -> None:
        self.finished = True
        self.context.add(self._item(cursor))


class OutlineTool(Tool[Context, Cursor]):
    """Makes one item from a polygon, which is clicked corner by corner or drawn freehand."""

    def __init__(self, context: Context, make: Callable[[Context, Polygon], object], tolerance: float = 1 / 4) -> None:
        """A freehand line is simplified to within `tolerance` times the cursor's reach."""
        super().__init__(context)
        self._make, self._tolerance = make, tolerance
        self._corners: list[Point] = []
        self._trace: list[Point] = []  # the path of the present drag

    def _closes(self, cursor: Cursor) -> bool:
        ends = (self._corners[0], self._corners[-1]) if len(self._corners) >= 3 else ()
        return any(cursor.is_near(end) or self.context.snap(cursor) == end for end in ends)

    def guide(self, cursor: Cursor) -> Guide:
        if self.pressed and len(self._trace) > 1:
            return Guide([*self._corners, *self._trace], self._corners)
        closes = self._closes(cursor)
        path = [*self._corners, self._corners[0] if closes else self.context.snap(cursor)]
        return Guide(path, path, label="Finish" if closes else "")

    def on_press(self, cursor: Cursor) -> bool:
        self._trace = [cursor.at]
        return True

    def on_drag(self, start: Cursor, cursor: Cursor) -> None:
        self._trace.append(cursor.at)

    def on_release(self, start: Cursor, cursor: Cursor) -> None:
        if any(math.dist(point, start.at) > 1.5 * cursor.reach for point in self._trace):
            self._add_freehand(cursor)
        elif self._closes(cursor):
            self._finish()
        elif (corner := self.context.snap(cursor)) not in self._corners[-1:]:
            self._corners.append(corner)

    def _add_freehand(self, cursor: Cursor) -> None:
        drawn = [(round(x, 2), round(y, 2)) for x, y in simplified(self._trace, self._tolerance * cursor.reach)]
        if len(drawn) == 2:  # a straight edge
            drawn = [self.context.snap(replace(cursor, at=end)) for end in drawn]
        in_one_stroke = not self._corners
        self._corners += [point for point in drawn if point not in self._corners[-1:]]
        if in_one_stroke or self._closes(cursor):
            self._corners = without_overshoot(self._corners)
            self._finish()

    def on_right_click(self, cursor: Cursor) -> bool:
        return self.on_key("backspace")

    def on_key(self, chord: str) -> bool:
        if not self._corners or chord not in ("enter", "backspace"):
            return False
        if chord == "enter":
            self._finish()
        else:
            self._corners.pop()
        return True

    def cancel(self) -> bool:
        corners, self._corners = self._corners, []
        return super().cancel() or bool(corners)

    def _finish(self) -> None:
        if len(self._corners) >= 3:
            polygon, self._corners, self.finished = Polygon(tuple(self._corners)), [], True
            self.context.add(self._make(self.context, polygon))


def body_mass(area: float) -> float:
    """The mass of a new body: two digits, and at least 1 kg."""
    return float(f"{max(BODY_DENSITY * area, 1.0):.2g}")


def simplified(path: Sequence[Point], tolerance: float) -> tuple[Point, ...]:
    """Fewer points along nearly the same path, by the Douglas-Peucker algorithm."""
    points = as_vectors(path)
    keep = np.zeros(len(points), dtype=bool)
    keep[[0, -1]] = True
    spans = [(0, len(points) - 1)]
    while spans:
        first, last = spans.pop()
        if last - first > 1:
            off = segment_distances(points[first + 1 : last], points[first], points[last])
            if off.max() > tolerance:
                farthest = first + 1 + int(off.argmax())
                keep[farthest] = True
                spans += [(first, farthest), (farthest, last)]
    return tuple(map(tidy_point, as_points(points[keep])))


def without_overshoot(corners: list[Point]) -> list[Point]:
    """A freehand loop often runs past its start. Drop the last few corners if that stops it crossing itself."""
    for keep in range(len(corners), max(len(corners) * 3 // 4, 3) - 1, -1):
        if not polygon_flaw(Polygon(tuple(corners[:keep]))):
            return corners[:keep]
    return corners
