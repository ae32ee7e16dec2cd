"""The outline of every thing in a level, as arrays: to find what is under the pointer, and to mark it."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from goo.arrays import Bools, Floats, Ints
from goo.game.rules.layout import HEAP_SPACING
from goo.geometry import Point, Rectangle
from goo.level.catalog import kinds_of
from goo.level.kinds import Kind
from goo.level.model import Ball, Level
from goo.level.references import NAMED, references
from goo.level.shapes import bounding_box
from goo.screens.editor.caching import cache_last
from goo.screens.editor.gizmos import Gizmo, gizmo_of, gizmos
from goo.screens.editor.items import Ref
from goo.vectors import as_vectors, segment_distances

MOST_LINKS = 300


@dataclass(frozen=True)
class Capsules:
    """Segments with a thickness. A ball is one of no length."""

    starts: Floats
    ends: Floats
    radius: Floats
    owner: Ints  # a place in the section

    def of(self, chosen: Bools) -> "Capsules":
        return Capsules(self.starts[chosen], self.ends[chosen], self.radius[chosen], self.owner[chosen])

    @property
    def low(self) -> Floats:
        return np.minimum(self.starts, self.ends) - self.radius[:, None]

    @property
    def high(self) -> Floats:
        return np.maximum(self.starts, self.ends) + self.radius[:, None]


class Link(NamedTuple):
    """A named thing, one that refers to it, and the ends of an arrow between them."""

    source: Ref
    target: Ref
    start: Point
    end: Point


class Figures:
    """Each section's capsules are made when first needed, and again only when what they depend on has changed."""

    def __init__(self, level: Callable[[], Level]) -> None:
        self._level = level
        self._made = {each: cache_last(lambda section, *_: _section_capsules(level(), section)) for each in _pickable()}
        self._links = cache_last(lambda level: list(islice(self._find_links(level), MOST_LINKS)))

    def at(self, point: Point, reach: float, sections: Sequence[str] = ()) -> Ref | None:
        """What a click takes. Small things come before large ones, and later ones before earlier."""
        for section in sections or _pickable():
            capsules, gizmo = self._capsules(section), _pickable()[section]
            starts, ends = as_vectors(capsules.starts), as_vectors(capsules.ends)
            gaps = segment_distances(complex(*point), starts, ends) - capsules.radius
            if len(gaps) and gaps.min() <= reach * gizmo.picked_nearby:
                return Ref(section, int(capsules.owner[gaps.argmin()]))
            if gizmo.picked_inside and len(around := _enclosing(capsules, point)):
                return Ref(section, int(around[-1]))
        return None

    def around(self, point: Point, section: str) -> list[Ref]:
        """All of a section that enclose a point, the last first."""
        return [Ref(section, place) for place in _enclosing(self._capsules(section), point)[::-1].tolist()]

    def within(self, area: Rectangle) -> set[Ref]:
        found = set()
        for section in _pickable():
            capsules = self._capsules(section)
            inside = ((capsules.low >= area[:2]) & (capsules.high <= area[2:])).all(axis=1)
            found |= {Ref(section, place) for place in np.setdiff1d(capsules.owner, capsules.owner[~inside]).tolist()}
        return found

    def of(self, refs: Collection[Ref]) -> list[Capsules]:
        chosen = []
        for section in {ref.section for ref in refs}.intersection(_pickable()):
            capsules = self._capsules(section)
            chosen.append(capsules.of(np.isin(capsules.owner, [ref.place for ref in refs if ref.section == section])))
        return [capsules for capsules in chosen if len(capsules.owner)]

    def box(self, refs: Collection[Ref]) -> Rectangle | None:
        corners = [side for capsules in self.of(refs) for side in (capsules.low, capsules.high)]
        return bounding_box(np.concatenate(corners)) if corners else None

    def links(self) -> list[Link]:
        return self._links(self._level())

    def _find_links(self, level: Level) -> Iterator[Link]:
        sources = {
            (namespace.noun, thing.id): Ref(section, place)
            for section, namespace in NAMED.items()
            for place, thing in enumerate(getattr(level, section) if namespace.linked else ())
            if thing.id
        }
        for place, thing in level.things() if sources else ():
            target = Ref(thing.section, place)
            for source in filter(None, (sources.get((noun, name)) for _, noun, name in references(thing))):
                if (start := self.box([source])) and (end := self.box([target])):
                    yield Link(source, target, _rim(start, end), _rim(end, start))

    def _capsules(self, section: str) -> Capsules:
        level = self._level()
        other = level if _pickable()[section].follows_level else None
        depends_on = {"strands": level.balls, "balls": level.kinds}.get(section, other)
        return self._made[section](section, getattr(level, section), depends_on)  # the last two only key the cache


def _rim(box: Rectangle, toward: Rectangle) -> Point:
    """The place in a box that is nearest to the middle of another."""
    x, y = np.clip(np.add(toward[:2], toward[2:]) / 2, box[:2], box[2:]).tolist()
    return x, y


@cache
def _pickable() -> dict[str, Gizmo]:
    """A gizmo for each section, in the order in which a click tries them."""
    placed = sorted((gizmo for sort, gizmo in gizmos().items() if sort is not Kind), key=lambda each: each.pick_order)
    return {gizmo.subject.section: gizmo for gizmo in placed}


def _enclosing(capsules: Capsules, point: Point) -> Ints:
    """The owners whose outlines a ray to the right crosses an odd number of times."""
    (x, y), (x0, y0), (x1, y1) = point, capsules.starts.T, capsules.ends.T
    crossed = ((y0 > y) != (y1 > y)) & (((x0 - x) * (y1 - y) - (x1 - x) * (y0 - y) > 0) == (y1 > y0))
    return np.flatnonzero(np.bincount(capsules.owner[crossed]) % 2)


def _section_capsules(level: Level, section: str) -> Capsules:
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
        loops = [(place, loop) for place, item in items for loop in gizmo_of(item).outlines(item, place, level)]
        if not (gizmo := _pickable()[section]).picked_inside and gizmo.picked_at_middle:
            rows = [(*loop.mean(axis=0), *loop.mean(axis=0), 0.5, place) for place, loop in loops]
    blocks = [
        np.column_stack([loop, np.roll(loop, -1, axis=0), np.zeros(len(loop)), np.full(len(loop), place)])
        for place, loop in loops
    ]
    table = np.concatenate([np.array(rows, dtype=float).reshape(-1, 6), *blocks])
    return Capsules(table[:, 0:2], table[:, 2:4], table[:, 4], table[:, 5].astype(np.int64))


def _dome(heap: Ball, radius: float) -> Floats:
    """Half an ellipse, 1.6 times as wide as it is high, with the area that the game's heaps take."""
    area = heap.count * (HEAP_SPACING * radius) ** 2 * math.sqrt(3) / 2
    half_width, turns = math.sqrt(3.2 * area / math.pi), np.linspace(0, math.pi, 17)
    dome = np.column_stack([np.cos(turns) * (half_width + radius), np.sin(turns) * (half_width / 1.6 + 1.5 * radius)])
    return dome + heap.at - (0, radius)
