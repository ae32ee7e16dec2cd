"""Where copies land: in view, a whole number of grid steps from their originals, and never exactly on their like."""

import math
from collections.abc import Iterable
from typing import Any

from goo.geometry import Point, Rectangle, tidy
from goo.level.model import Ball, Level
from goo.screens.editor.figures import Figures
from goo.screens.editor.gizmos import moved
from goo.screens.editor.items import Ref, everything
from goo.screens.editor.transform import Transform

EVERYWHERE = (-math.inf, -math.inf, math.inf, math.inf)
_STAGGER = 0.5  # metres across and up, between copies that overlap
_MOST_STAGGERS = 40


class Placement:
    """Each method gives the transform for a clip."""

    def __init__(self, level: Level, clip: Level, view: Rectangle, grid: float) -> None:
        self._view, self._bounds, self._grid = view, level.bounds or EVERYWHERE, grid
        placed = sorted(ref for ref in everything(clip) if _has_a_place(ref, clip))
        self._box = Figures(lambda: clip).box(placed)
        # One thing stands for all: if it would hide behind its twin, so would the rest.
        self._probe = placed[0].of(clip) if placed else None
        self._taken = set(map(_place_of, getattr(level, placed[0].section))) if placed else set()

    def beside(self) -> Transform:
        """Next to where the clip came from, on the first side that has room."""
        left, bottom, right, top = self._box or (0, 0, 0, 0)
        across, up = round(right - left + 0.75), round(top - bottom + 0.75)
        sides = [(across, 0), (-across, 0), (0, up)] if across < 5 else []
        shifts = [*sides, *self._staggered((0, 0), 3)]
        within_bounds = (shift for shift in shifts if self._is_within(self._bounds, shift))
        return self._first(within_bounds) or self._first(shifts) or self.at(self._middle_of_view())

    def in_place(self) -> Transform:
        """Where the clip came from, if that is in view and free."""
        return self._first([(0, 0)]) or self.beside()

    def at(self, point: Point) -> Transform:
        """With its middle at a point, or as near to that as keeps it in view."""
        if self._box is None:
            return Transform()
        shift = self._toward(point, 0), self._toward(point, 1)
        shifts = [shift, *self._staggered(shift, _MOST_STAGGERS)]
        return self._first(shifts) or Transform(next(filter(self._is_free, shifts), shift))

    def _middle_of_view(self) -> Point:
        left, bottom, right, top = self._view
        return (0.0, 0.0) if self._view == EVERYWHERE else ((left + right) / 2, (bottom + top) / 2)

    def _toward(self, point: Point, axis: int) -> float:
        assert self._box
        low, high = self._box[axis], self._box[axis + 2]
        shift = point[axis] - (low + high) / 2
        least, most = self._view[axis] - low + self._grid / 2, self._view[axis + 2] - high - self._grid / 2
        return tidy(round((min(max(shift, least), most) if least <= most else shift) / self._grid) * self._grid)

    def _staggered(self, shift: Point, count: int) -> list[Point]:
        step = max(_STAGGER, self._grid)
        ways = ((1, 1), (-1, 1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (0, -1))
        return [(shift[0] + x * nth * step, shift[1] + y * nth * step) for nth in range(1, count + 1) for x, y in ways]

    def _first(self, shifts: Iterable[Point]) -> Transform | None:
        fitting = (shift for shift in shifts if self._is_within(self._view, shift) and self._is_free(shift))
        return next(map(Transform, fitting), None)

    def _is_within(self, area: Rectangle, shift: Point) -> bool:
        """Of a clip that is larger than the area, it is enough that it covers the middle."""
        if self._box is None:
            return True
        for axis in (0, 1):
            low, high = self._box[axis] + shift[axis], self._box[axis + 2] + shift[axis]
            start, end = area[axis], area[axis + 2]
            fits = high - low + self._grid <= end - start
            if not (start <= low and high <= end if fits else low <= (start + end) / 2 <= high):
                return False
        return True

    def _is_free(self, shift: Point) -> bool:
        return self._probe is None or _place_of(moved(self._probe, Transform(shift))) not in self._taken


def _has_a_place(ref: Ref, clip: Level) -> bool:
    return moved(ref.of(clip), Transform((1.0, 1.0))) != ref.of(clip)


def _place_of(item: Any) -> Any:
    """What a thing and its twin have in common, whatever their names."""
    return item.at if isinstance(item, Ball) else getattr(item, "shape", item)
