"""The outline of every thing in a level, as arrays: to find what is under the pointer, and to mark it."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from goo.game.rules.geometry import nearest_on_segments
from goo.game.rules.layout import HEAP_SPACING
from goo.geometry import Point, Rectangle
from goo.level import model
from goo.level.catalog import kinds_of
from goo.level.model import Circle, Level
from goo.level.shapes import bounding_box, extent, outlines
from goo.physics.table import Bools, Floats, Ints
from goo.screens.editor.items import SECTIONS, WAYS, Motion, Ref

_PICKABLE = [section for section in dict.fromkeys(SECTIONS.values()) if section != "kinds"]
# Roughly what each decoration covers, about its foot.
_DECORATIONS: dict[str, Rectangle] = {
    "tree": (-1.5, 0, 1.6, 3.6),
    "lamp": (-0.2, 0, 0.8, 2.5),
    "post": (-0.2, 0, 0.2, 1.3),
    "fence": (-1.0, 0, 1.0, 1.0),
    "bush": (-0.75, 0, 0.75, 0.8),
    "gear": (-0.8, -0.8, 0.8, 0.8),
}
_SMALL_DECORATION = (-0.45, 0, 0.45, 0.7)


@dataclass(frozen=True)
class Strokes:
    """Segments with a thickness. A ball is one of no length."""

    starts: Floats
    ends: Floats
    radius: Floats
    owner: Ints  # a place in the section

    def of(self, chosen: Bools) -> "Strokes":
        return Strokes(self.starts[chosen], self.ends[chosen], self.radius[chosen], self.owner[chosen])

    @property
    def low(self) -> Floats:
        return np.minimum(self.starts, self.ends) - self.radius[:, None]

    @property
    def high(self) -> Floats:
        return np.maximum(self.starts, self.ends) + self.radius[:, None]


class Figures:
    """Each section's strokes are made when first needed, and again only when what they depend on has changed."""

    def __init__(self, level: Callable[[], Level]) -> None:
        self._level = level
        self._made: dict[str, tuple[tuple[Any, ...], Strokes]] = {}

    def at(self, point: Point, reach: float, sections: Sequence[str] = _PICKABLE) -> Ref | None:
        """What a click takes. Small things come before large ones, and later ones before earlier."""
        for section in sections:
            strokes = self._strokes(section)
            gaps = nearest_on_segments(np.array(point), strokes.starts, strokes.ends)[1] - strokes.radius
            if len(gaps) and gaps.min() <= (reach if section not in ("terrain", "waters") else 0):
                return Ref(section, int(strokes.owner[gaps.argmin()]))
            if section not in ("strands", "winds") and len(around := _enclosing(strokes, point)):
                return Ref(section, int(around[-1]))
        return None

    def around(self, point: Point, section: str) -> list[Ref]:
        """All of a section that enclose a point, the last first."""
        return [Ref(section, place) for place in _enclosing(self._strokes(section), point)[::-1].tolist()]

    def within(self, area: Rectangle) -> set[Ref]:
        found = set()
        for section in _PICKABLE:
            strokes = self._strokes(section)
            inside = ((strokes.low >= area[:2]) & (strokes.high <= area[2:])).all(axis=1)
            found |= {Ref(section, place) for place in np.setdiff1d(strokes.owner, strokes.owner[~inside]).tolist()}
        return found

    def of(self, refs: Collection[Ref]) -> list[Strokes]:
        chosen = []
        for section in {ref.section for ref in refs}.intersection(_PICKABLE):
            strokes = self._strokes(section)
            chosen.append(strokes.of(np.isin(strokes.owner, [ref.place for ref in refs if ref.section == section])))
        return [strokes for strokes in chosen if len(strokes.owner)]

    def box(self, refs: Collection[Ref]) -> Rectangle | None:
        corners = [side for strokes in self.of(refs) for side in (strokes.low, strokes.high)]
        return bounding_box(np.concatenate(corners)) if corners else None

    def _strokes(self, section: str) -> Strokes:
        level = self._level()
        depends = {"strands": (level.balls,), "balls": (level.kinds,), "goals": (level,), "winds": (level,)}
        sources = (getattr(level, section), *depends.get(section, ()))
        made = self._made.get(section)
        if made is None or any(old is not new for old, new in zip(made[0], sources, strict=True)):
            made = self._made[section] = sources, _section_strokes(level, section)
        return made[1]


def _enclosing(strokes: Strokes, point: Point) -> Ints:
    """The owners whose outlines a ray to the right crosses an odd number of times."""
    (x, y), (x0, y0), (x1, y1) = point, strokes.starts.T, strokes.ends.T
    crossed = ((y0 > y) != (y1 > y)) & (((x0 - x) * (y1 - y) - (x1 - x) * (y0 - y) > 0) == (y1 > y0))
    return np.flatnonzero(np.bincount(strokes.owner[crossed]) % 2)


def _section_strokes(level: Level, section: str) -> Strokes:
    rows: list[tuple[float, ...]] = []  # start, end, radius, owner
    loops: list[tuple[int, Floats]] = []
    if section == "strands":
        at = {ball.id: ball.at for ball in level.balls}
        pairs = (strand.ends for strand in level.strands)
        rows = [(*at[a], *at[b], 0.0, place) for place, (a, b) in enumerate(pairs) if a in at and b in at]
    elif section == "balls":
        radii = {kind.name: kind.radius for kind in kinds_of(level)}
        for place, ball in enumerate(level.balls):
            radius = ball.radius or radii.get(ball.kind, radii["common"])
            if ball.count == 1:
                rows.append((*ball.at, *ball.at, radius, place))
            else:
                loops.append((place, _dome(ball, radius)))
    else:
        items = enumerate(getattr(level, section))
        loops = [(place, loop) for place, item in items for loop in _loops(item, place, level)]
    if section == "winds":  # a wind is taken by its edge or its middle, for it may fill the sky
        rows = [(*loop.mean(axis=0), *loop.mean(axis=0), 0.5, place) for place, loop in loops]
    blocks = [
        np.column_stack([loop, np.roll(loop, -1, axis=0), np.zeros(len(loop)), np.full(len(loop), place)])
        for place, loop in loops
    ]
    table = np.concatenate([np.array(rows, dtype=float).reshape(-1, 6), *blocks])
    return Strokes(table[:, 0:2], table[:, 2:4], table[:, 4], table[:, 5].astype(np.int64))


def _dome(heap: model.Ball, radius: float) -> Floats:
    """Half an ellipse, 1.6 times as wide as it is high, with the area that the game's heaps take."""
    area = heap.count * (HEAP_SPACING * radius) ** 2 * math.sqrt(3) / 2
    half_width, turns = math.sqrt(3.2 * area / math.pi), np.linspace(0, math.pi, 17)
    dome = np.column_stack([np.cos(turns) * (half_width + radius), np.sin(turns) * (half_width / 1.6 + 1.5 * radius)])
    return dome + heap.at - (0, radius)


def corners_of(area: Rectangle) -> Floats:
    left, bottom, right, top = area
    return np.array([(left, bottom), (right, bottom), (right, top), (left, top)], dtype=float)


def wind_area(wind: model.Wind, place: int, level: Level) -> Rectangle:
    """A wind that blows everywhere is shown by a badge at the top of the level."""
    if wind.area:
        return wind.area
    left, _, _, top = extent(level)
    return left + 0.3 + 1.5 * place, top - 1.5, left + 1.5 + 1.5 * place, top - 0.3


def _loops(item: Any, place: int, level: Level) -> Sequence[Floats]:
    match item:
        case model.Ground() | model.Body():
            return outlines(item.shape)
        case model.Saw() | model.Fire():
            return outlines(Circle(item.at, item.radius))
        case model.BodyGoal():
            return outlines(Circle(item.to, item.within))
        case model.Spikes():
            start, end = np.array(item.start, dtype=float), np.array(item.end, dtype=float)
            up = (end - start)[::-1] * (-1, 1) * model.SPIKE_HEIGHT / max(math.dist(item.start, item.end), 1e-9)
            return [np.array([start, end, end + up, start + up])]
        case model.Water():
            return [corners_of(item.area)]
        case model.Wind():
            return [corners_of(wind_area(item, place, level))]
        case model.Sign():
            across = min(0.14 * len(item.text), max(0.38 * math.sqrt(len(item.text)), 2.1))  # as the board is set
            half, lines = across / 2 + 0.25, math.ceil(0.14 * len(item.text) / max(across, 0.1) - 1e-6)
            return [corners_of((-half, 0.0, half, 1.05 + 0.36 * max(lines, 1))) + item.at]
        case model.Decoration():
            left, bottom, right, top = (side * item.size for side in _DECORATIONS.get(item.kind, _SMALL_DECORATION))
            return [_placed((left, bottom, right, top), item.at, item.angle)]
        case model.PipeGoal():
            return [_placed((-0.55, -0.15, 0.55, 2.5), item.pipe, 90 * list(WAYS).index(item.leads))]
    left, _, right, _ = extent(level)
    return [corners_of((left, item.height - 0.06, right, item.height + 0.06))]


def _placed(area: Rectangle, at: Point, degrees: float) -> Floats:
    motion = Motion(at, degrees)
    return np.array([motion.point(corner) for corner in corners_of(area).tolist()])
