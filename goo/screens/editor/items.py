"""The things in a level, by reference, and what becomes of each when it is moved, turned or mirrored."""

import math
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from goo.geometry import Point, Rectangle, rectangle, tidy, tidy_point
from goo.level.definitions import RECORDS
from goo.level.kinds import Kind
from goo.level.model import (
    Ball,
    Body,
    BodyGoal,
    Box,
    Circle,
    Decoration,
    Fire,
    Ground,
    HeightGoal,
    Level,
    PipeGoal,
    Polygon,
    Saw,
    Shape,
    Sign,
    Spikes,
    Strand,
    Tiles,
    Water,
    Wind,
)

# In the order in which a click finds them: what is small or in front comes first.
SECTIONS: dict[type, str] = {
    Ball: "balls",
    Strand: "strands",
    PipeGoal: "goals",
    HeightGoal: "goals",
    BodyGoal: "goals",
    Fire: "fires",
    Saw: "saws",
    Spikes: "spikes",
    Body: "bodies",
    Sign: "signs",
    Decoration: "decorations",
    Ground: "terrain",
    Water: "waters",
    Wind: "winds",
    Kind: "kinds",
}
WAYS: dict[str, Point] = {"up": (0, 1), "left": (-1, 0), "down": (0, -1), "right": (1, 0)}


class Ref(NamedTuple):
    """One of the things in a level: a field of `Level`, and a place in it."""

    section: str
    place: int

    def of(self, level: Level) -> Any:
        return getattr(level, self.section)[self.place]


def everything(level: Level) -> frozenset[Ref]:
    sections = set(SECTIONS.values()) - {"kinds"}
    return frozenset(Ref(section, place) for section in sections for place in range(len(getattr(level, section))))


def noun(item: Any) -> str:
    """
    >>> noun(Spikes((0, 0), (1, 0)))
    'Row of spikes'
    """
    return "Kind of goo" if isinstance(item, Kind) else RECORDS[type(item)].noun.removeprefix("a ").capitalize()


def rotated(vector: Point, degrees: float) -> Point:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return vector[0] * cos - vector[1] * sin, vector[0] * sin + vector[1] * cos


def way_toward(vector: Point) -> str:
    return max(WAYS, key=lambda way: WAYS[way][0] * vector[0] + WAYS[way][1] * vector[1])


@dataclass(frozen=True)
class Motion:
    """Mirror left to right about a pivot, then turn about it, then shift."""

    shift: Point = (0.0, 0.0)
    degrees: float = 0.0
    mirrored: bool = False
    pivot: Point = (0.0, 0.0)

    @property
    def sign(self) -> int:
        return -1 if self.mirrored else 1

    def vector(self, vector: Point) -> Point:
        return tidy_point(rotated((vector[0] * self.sign, vector[1]), self.degrees))

    def point(self, point: Point) -> Point:
        x, y = rotated(((point[0] - self.pivot[0]) * self.sign, point[1] - self.pivot[1]), self.degrees)
        return tidy_point((x + self.pivot[0] + self.shift[0], y + self.pivot[1] + self.shift[1]))

    def angle(self, degrees: float) -> float:
        return tidy(180 - (180 - degrees * self.sign - self.degrees) % 360)

    def area(self, area: Rectangle) -> Rectangle:
        """An area has no angle, so it stays upright."""
        left, bottom, right, top = area
        x, y = self.point(((left + right) / 2, (bottom + top) / 2))
        if not (self.degrees or self.mirrored):
            return (*self.point((left, bottom)), *self.point((right, top)))
        return rectangle(
            (x - (right - left) / 2, y - (top - bottom) / 2), (x + (right - left) / 2, y + (top - bottom) / 2)
        )


def moved(item: Any, motion: Motion) -> Any:
    match item:
        case Ground():
            return replace(item, shape=_moved_shape(item.shape, motion))
        case Body():
            hinges = tuple(replace(pin, at=motion.point(pin.at), speed=pin.speed * motion.sign) for pin in item.hinges)
            shape, velocity = _moved_shape(item.shape, motion), motion.vector(item.velocity)
            return replace(item, shape=shape, hinges=hinges, velocity=velocity, spin=item.spin * motion.sign)
        case Ball():
            return replace(item, at=motion.point(item.at), velocity=motion.vector(item.velocity))
        case Spikes():
            return Spikes(*(motion.point(item.start), motion.point(item.end))[:: motion.sign])
        case Saw():
            return replace(item, at=motion.point(item.at), to=item.to and motion.point(item.to))
        case Fire() | Sign():
            return replace(item, at=motion.point(item.at))
        case Decoration():
            return replace(item, at=motion.point(item.at), angle=motion.angle(item.angle))
        case Wind():
            return replace(item, force=motion.vector(item.force), area=item.area and motion.area(item.area))
        case Water():
            return replace(item, area=motion.area(item.area))
        case PipeGoal():
            return replace(item, pipe=motion.point(item.pipe), leads=way_toward(motion.vector(WAYS[item.leads])))
        case HeightGoal():
            return HeightGoal(tidy(item.height + motion.shift[1]))
        case BodyGoal():
            return replace(item, to=motion.point(item.to))
    return item


def tiles_area(tiles: Tiles) -> Rectangle:
    (x, y), (width, height) = tiles.at, tiles.size
    return x, y, x + width * max(map(len, tiles.rows)), y + height * len(tiles.rows)


def _moved_shape(shape: Shape, motion: Motion) -> Shape:
    match shape:
        case Polygon():
            return Polygon(tuple(map(motion.point, shape.points)))
        case Box():
            return replace(shape, at=motion.point(shape.at), angle=motion.angle(shape.angle))
        case Circle():
            return replace(shape, at=motion.point(shape.at))
        case Tiles():
            width = max(map(len, shape.rows))
            rows = tuple(row.ljust(width, ".")[::-1] for row in shape.rows) if motion.mirrored else shape.rows
            return replace(shape, at=motion.area(tiles_area(shape))[:2], rows=rows)
