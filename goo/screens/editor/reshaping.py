"""Changes to one shape, and the handles by which a thing is pulled into another form."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

import numpy as np

from goo.errors import GooError
from goo.geometry import Point, Rectangle, rectangle, tidy, tidy_point
from goo.level import limits, model
from goo.level.model import Box, Circle, Polygon, Shape, Tiles
from goo.level.shapes import outlines
from goo.screens.common.tools.shapes import SMALLEST, simplified
from goo.screens.editor.items import WAYS, rotated, way_toward

WIND_METRES_A_NEWTON = 0.25
_THIN = 0.5  # on a thinner box, handles at the corners would hide those of the sides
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


def handles(item: Any) -> list[Handle]:
    def field(name: str) -> Callable[[Any], Any]:
        return lambda value: replace(item, **{name: value})

    match item:
        case model.Ground():
            return [handle.inside(field("shape")) for handle in _shape_handles(item.shape)]
        case model.Body():
            return [*_hinge_handles(item), *(handle.inside(field("shape")) for handle in _shape_handles(item.shape))]
        case model.Spikes():
            return [Handle(item.start, field("start")), Handle(item.end, field("end"))]
        case model.Saw(at=(x, y), to=None):
            return [_rim(item.at, item.radius, field("radius")), Handle((x, y + item.radius), field("to"), "sprout")]
        case model.Saw(to=to) if to:
            return [
                _rim(item.at, item.radius, field("radius")),
                Handle(to, field("to"), "pin", partial(field("to"), None)),
            ]
        case model.Fire():
            return [_rim(item.at, item.radius, field("radius"))]
        case model.BodyGoal():
            return [_rim(item.to, item.within, field("within"))]
        case model.Water():
            return [handle.inside(field("area")) for handle in area_handles(item.area)]
        case model.Wind(area=area) if area:
            return [_wind_handle(item, area), *(handle.inside(field("area")) for handle in area_handles(area))]
        case model.PipeGoal(pipe=(x, y)):
            dx, dy = WAYS[item.leads]
            return [
                Handle(
                    (x + dx * 1.2, y + dy * 1.2), lambda to: field("leads")(way_toward((to[0] - x, to[1] - y))), "pin"
                )
            ]
    return []


def _rim(centre: Point, radius: float, resized: Callable[[float], Any]) -> Handle:
    return Handle((centre[0] + radius, centre[1]), lambda to: resized(max(tidy(math.dist(centre, to)), SMALLEST)))


def _wind_handle(wind: model.Wind, area: Rectangle) -> Handle:
    middle = np.add(area[:2], area[2:]) / 2
    tip = middle + np.multiply(wind.force, WIND_METRES_A_NEWTON)
    return Handle(
        tidy_point(tip), lambda to: replace(wind, force=tidy_point((to - middle) / WIND_METRES_A_NEWTON)), "pin"
    )


def _hinge_handles(body: model.Body) -> Iterator[Handle]:
    def changed(place: int, to: Point | None = None) -> model.Body:
        kept = [replace(body.hinges[place], at=to)] if to else []
        return replace(body, hinges=(*body.hinges[:place], *kept, *body.hinges[place + 1 :]))

    for place, hinge in enumerate(body.hinges):
        yield Handle(hinge.at, partial(changed, place), "pin", partial(changed, place))


def area_handles(area: Rectangle) -> list[Handle]:
    xs, ys = (area[0], (area[0] + area[2]) / 2, area[2]), (area[1], (area[1] + area[3]) / 2, area[3])

    def pulled(across: int, up: int, to: Point) -> Rectangle:
        x, far_x = (to[0], xs[1 - across]) if across else (xs[0], xs[2])
        y, far_y = (to[1], ys[1 - up]) if up else (ys[0], ys[2])
        return rectangle((x, y), (far_x, far_y), SMALLEST)

    return [Handle((xs[1 + across], ys[1 + up]), partial(pulled, across, up)) for across, up in _COMPASS]


def _shape_handles(shape: Shape) -> list[Handle]:
    match shape:
        case Polygon():
            return _polygon_handles(shape.points)
        case Box():
            return _box_handles(shape)
        case Circle():
            return [_rim(shape.at, shape.radius, lambda radius: replace(shape, radius=radius))]
    return []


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
        left, bottom, right, top = handle.pulled(rotated((to[0] - box.at[0], to[1] - box.at[1]), -box.angle))
        return Box(
            to_world(((left + right) / 2, (bottom + top) / 2)), tidy_point((right - left, top - bottom)), box.angle
        )

    x, y = box.size[0] / 2, box.size[1] / 2
    upright = [handle for handle in area_handles((-x, -y, x, y)) if min(box.size) >= _THIN or 0 in handle.at]
    return [Handle(to_world(handle.at), partial(pulled, handle)) for handle in upright]


def as_polygon(shape: Shape) -> Polygon:
    """The same outline with corners that can be pulled."""
    loop, *others = outlines(shape)
    if others:
        raise GooError("These tiles have holes or separate parts, and a polygon has one outline.")
    return Polygon(tuple(map(tidy_point, loop[:: len(loop) // 12 if isinstance(shape, Circle) else 1])))


def rounded(polygon: Polygon) -> Polygon:
    """Cut the corners off, as Chaikin does, but by at most half a metre, so that long flats stay flat."""
    (loop,) = outlines(polygon)
    along = np.roll(loop, -1, axis=0) - loop
    cut = along * np.minimum(0.25, 0.5 / np.maximum(np.hypot(*along.T), 1e-9))[:, None]
    return Polygon(simplified(np.stack([loop + cut, loop + along - cut], axis=1).reshape(-1, 2).tolist(), 0.005))


def tile_at(tiles: Tiles, at: Point) -> tuple[int, int]:
    return math.floor((at[0] - tiles.at[0]) / tiles.size[0]), math.floor((at[1] - tiles.at[1]) / tiles.size[1])


def solid_tiles(tiles: Tiles) -> set[tuple[int, int]]:
    return {(x, y) for y, row in enumerate(reversed(tiles.rows)) for x, tile in enumerate(row) if tile == "#"}


def with_tiles(tiles: Tiles, solid: set[tuple[int, int]]) -> Tiles | None:
    """A map on the same grid, just large enough for some solid tiles. None if there are none."""
    if not solid:
        return None
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*solid, strict=True))
    if len(xs) * len(ys) > limits.TILES:
        raise GooError(f"A map has at most {limits.TILES:,} tiles.")
    rows = tuple("".join("#" if (x, y) in solid else "." for x in xs) for y in reversed(ys))
    return Tiles(tidy_point(np.add(tiles.at, np.multiply((xs[0], ys[0]), tiles.size))), tiles.size, rows)
