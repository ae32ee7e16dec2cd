"""The handles by which a thing is pulled into another form. They follow from the types of its fields."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

import numpy as np

from goo.geometry import Point, Rectangle, middle_of, rectangle, tidy, tidy_point
from goo.level.field_types import Direction, Radius
from goo.level.keys import Declared, Key
from goo.level.records import ListOf, RecordType
from goo.level.sequences import Area, Position, Swing
from goo.level.shapes import Box, Compound, Polygon, PolygonCorners, centre
from goo.screens.common.tools.gestures import SMALLEST
from goo.screens.editor.transform import WAYS, Transform, rotated, transformed, way_toward

_THIN = 0.5  # on a thinner box, handles at the corners would hide those of the sides
_DIAL = 0.7  # metres from a hinge to the handles of its limits
_COMPASS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


@dataclass(frozen=True)
class Handle:
    at: Point
    pulled: Callable[[Point], Any]  # the thing, with this handle at another place
    role: Literal["corner", "sprout", "pin"] = "corner"  # a sprout becomes a corner when it is pulled
    removed: Callable[[], Any] | None = None  # the thing without it

    def inside(self, wrap: Callable[[Any], Any]) -> "Handle":
        """The same handle, for the thing that this one's is a part of."""
        removed = self.removed
        return Handle(self.at, lambda to: wrap(self.pulled(to)), self.role, removed and (lambda: wrap(removed())))


def handles_of(item: Any) -> list[Handle]:
    match item:
        case Polygon():
            return _polygon_handles(item.points)
        case Box():
            return _box_handles(item)
        case Compound():
            return [*_compound_handles(item)]
    by_field = {key.field: key for key in item.keys().values() if key.applies_to(item)}

    def with_value(field: str, value: Any) -> Any:
        return item.changed(**{field: value})

    return [each.inside(partial(with_value, field)) for field, key in by_field.items() for each in _for_key(item, key)]


def _for_key(item: Declared, key: Key) -> list[Handle]:
    """Each gives a new value for the key's field."""
    value = getattr(item, key.field)
    (x, y), *others = item.values_of(Position, required=True) or [(0.0, 0.0)]
    match key.type:
        case Radius():
            return [Handle((x + value, y), lambda to: max(tidy(math.dist((x, y), to)), SMALLEST))]
        case Direction():
            tip = x + 1.2 * WAYS[value][0], y + 1.2 * WAYS[value][1]
            return [Handle(tip, lambda to: way_toward((to[0] - x, to[1] - y)), "pin")]
        case Position() if key.required:  # a thing with only one is moved whole
            return [Handle(value, tidy_point)] if others else []
        case Position() if value:
            return [Handle(value, tidy_point, "pin", lambda: None)]
        case Position():
            return [Handle((x, y + next(iter(item.values_of(Radius)), 0.5)), tidy_point, "sprout")]
        case Area() if value:
            return area_handles(value)
        case RecordType() | PolygonCorners() if value:
            return handles_of(value)
        case ListOf():
            return [*_part_handles(value)]
    return []


def _part_handles(parts: tuple[Any, ...]) -> Iterator[Handle]:
    """One on each part, such as a hinge, that has a place."""

    def changed(index: int, to: Point | None = None) -> tuple[Any, ...]:
        return (*parts[:index], *([parts[index].changed(at=to)] if to else []), *parts[index + 1 :])

    def replaced(index: int, part: Any) -> tuple[Any, ...]:
        return (*parts[:index], part, *parts[index + 1 :])

    for index, part in enumerate(parts):
        if "at" in part.keys():  # noqa: SIM118 - not a mapping
            yield Handle(part.at, partial(changed, index), "pin", partial(changed, index))
            for key in (key for key in part.keys_of(Swing) if getattr(part, key.field)):
                yield from (handle.inside(partial(replaced, index)) for handle in _swing_handles(part, key.field))


def _swing_handles(part: Any, field: str) -> Iterator[Handle]:
    """On a dial whose zero is straight up."""
    (x, y), (least, most) = part.at, getattr(part, field)

    def pulled(sign: int, to: Point) -> Any:
        angle = sign * math.degrees(math.atan2(x - to[0], to[1] - y))
        angle = sign * round(angle % 360 if angle < -90 else max(angle, 0)) + 0.0
        return part.changed(**{field: (angle, most) if sign < 0 else (least, angle)})

    for sign, angle in (-1, least), (1, most):
        at = tidy_point(np.add(part.at, rotated((0, _DIAL), angle)))
        yield Handle(at, partial(pulled, sign), removed=lambda: part.changed(**{field: None}))


def _compound_handles(compound: Compound) -> Iterator[Handle]:
    """Each part's own, and a pin at its middle that moves or removes it."""
    parts = compound.parts

    def spliced(index: int, *new: Any) -> Compound:
        return Compound((*parts[:index], *new, *parts[index + 1 :]) or parts)

    def shifted(index: int, start: Point, to: Point) -> Compound:
        return spliced(index, transformed(parts[index], Transform((to[0] - start[0], to[1] - start[1]))))

    for index, part in enumerate(parts):
        middle = tidy_point(centre(part.shape))
        yield Handle(middle, partial(shifted, index, middle), "pin", partial(spliced, index))
        yield from (handle.inside(partial(spliced, index)) for handle in handles_of(part))


def area_handles(area: Rectangle) -> list[Handle]:
    xs, ys = (area[0], (area[0] + area[2]) / 2, area[2]), (area[1], (area[1] + area[3]) / 2, area[3])

    def pulled(across: int, up: int, to: Point) -> Rectangle:
        x, far_x = (to[0], xs[1 - across]) if across else (xs[0], xs[2])
        y, far_y = (to[1], ys[1 - up]) if up else (ys[0], ys[2])
        return rectangle((x, y), (far_x, far_y), SMALLEST)

    return [Handle((xs[1 + across], ys[1 + up]), partial(pulled, across, up)) for across, up in _COMPASS]


def _polygon_handles(points: tuple[Point, ...]) -> list[Handle]:
    def spliced(start: int, stop: int, *new: Point) -> Polygon:
        corners = (*points[:start], *new, *points[stop:])
        # A corner that is dropped on its neighbour merges with it.
        distinct = tuple(point for place, point in enumerate(corners) if point != corners[place - 1])
        return Polygon(distinct if len(distinct) >= 3 else points)

    made = []
    for place, point in enumerate(points):
        made.append(Handle(point, partial(spliced, place, place + 1), removed=partial(spliced, place, place + 1)))
        middle = tidy_point(np.add(point, points[(place + 1) % len(points)]) / 2)
        made.append(Handle(middle, partial(spliced, place + 1, place + 1), "sprout"))
    return made


def _box_handles(box: Box) -> list[Handle]:
    """Those of an upright area, in the box's own frame."""

    def to_world(local: Point) -> Point:
        return tidy_point(np.add(box.at, rotated(local, box.angle)))

    def pulled(handle: Handle, to: Point) -> Box:
        area = handle.pulled(rotated((to[0] - box.at[0], to[1] - box.at[1]), -box.angle))
        return Box(to_world(middle_of(area)), tidy_point((area[2] - area[0], area[3] - area[1])), box.angle)

    x, y = box.size[0] / 2, box.size[1] / 2
    upright = [handle for handle in area_handles((-x, -y, x, y)) if min(box.size) >= _THIN or 0 in handle.at]
    return [Handle(to_world(handle.at), partial(pulled, handle)) for handle in upright]
