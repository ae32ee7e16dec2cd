"""Points and rectangles as plain tuples."""

from typing import Any

Point = tuple[float, float]
Rectangle = tuple[float, float, float, float]  # left, bottom, right, top


def point(pair: Any) -> Point:
    """A row of an array, in plain floats."""
    return float(pair[0]), float(pair[1])


def tidy(number: float, decimals: int = 3) -> float:
    """To the millimetre unless told otherwise, which keeps files short."""
    return round(float(number), decimals) + 0.0


def tidy_point(point: Any, decimals: int = 3) -> Point:
    return tidy(point[0], decimals), tidy(point[1], decimals)


def rectangle(corner: Point, opposite: Point, least: float = 0.05) -> Rectangle:
    (left, right), (bottom, top) = sorted((corner[0], opposite[0])), sorted((corner[1], opposite[1]))
    return tidy(left), tidy(bottom), tidy(max(right, left + least)), tidy(max(top, bottom + least))


def middle_of(area: Rectangle) -> Point:
    return (area[0] + area[2]) / 2, (area[1] + area[3]) / 2


def grown(area: Rectangle, by: float) -> Rectangle:
    return area[0] - by, area[1] - by, area[2] + by, area[3] + by
