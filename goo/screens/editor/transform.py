"""Moving, turning and mirroring things. What becomes of each field follows from its type."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from goo.geometry import Point, Rectangle, middle_of, rectangle, tidy, tidy_point
from goo.level.field_types import Angle, Direction, FieldType, Handed, Heading
from goo.level.records import ListOf, RecordType
from goo.level.sequences import Area, Position, Swing, Vector
from goo.level.shapes import Polygon, PolygonCorners, Tiles, Waypoints
from goo.vectors import as_point, dot, rotation

WAYS: dict[str, Point] = {"up": (0, 1), "left": (-1, 0), "down": (0, -1), "right": (1, 0)}


def rotated(vector: Point, degrees: float) -> Point:
    return as_point(complex(*vector) * rotation(math.radians(degrees)))


def way_toward(vector: Point) -> str:
    return max(WAYS, key=lambda way: dot(complex(*WAYS[way]), complex(*vector)))


@dataclass(frozen=True)
class Transform:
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
        if not (self.degrees or self.mirrored):
            return (*self.point((left, bottom)), *self.point((right, top)))
        (x, y), across, up = self.point(middle_of(area)), (right - left) / 2, (top - bottom) / 2
        return rectangle((x - across, y - up), (x + across, y + up))

    def direction(self, way: str) -> str:
        return way_toward(self.vector(WAYS[way]))


def transformed(item: Any, transform: Transform) -> Any:
    match item:
        case Polygon():
            return Polygon(tuple(map(transform.point, item.points)))
        case Tiles(at=(x, y), size=(width, height)):
            across = max(map(len, item.rows))
            area = x, y, x + width * across, y + height * len(item.rows)
            rows = tuple(row.ljust(across, ".")[::-1] for row in item.rows) if transform.mirrored else item.rows
            return replace(item, at=transform.area(area)[:2], rows=rows)
    changes = {
        key.field: change(transform, value)
        for sort, change in _CHANGES.items()
        for key in item.keys_of(sort)
        if key.applies_to(item) and (value := getattr(item, key.field)) is not None
    }
    return item.changed(**changes) if changes else item


_CHANGES: dict[type[FieldType], Callable[[Transform, Any], Any]] = {
    Position: Transform.point,
    Waypoints: lambda transform, points: tuple(map(transform.point, points)),
    Vector: Transform.vector,
    Area: Transform.area,
    Angle: Transform.angle,
    Heading: lambda transform, degrees: transform.angle(degrees - 180 * transform.mirrored),  # overrules `Angle`
    Direction: Transform.direction,
    Handed: lambda transform, number: number * transform.sign,
    Swing: lambda transform, angles: tuple(sorted(angle * transform.sign + 0.0 for angle in angles)),
    PolygonCorners: lambda transform, part: transformed(part, transform),
    RecordType: lambda transform, part: transformed(part, transform),
    ListOf: lambda transform, parts: tuple(transformed(part, transform) for part in parts),
}
