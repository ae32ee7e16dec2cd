"""The plain values of which a level's file is put together."""

from collections.abc import Container, Iterable, Sequence
from itertools import count
from typing import Any

from goo.file_names import fault_of
from goo.geometry import Rectangle
from goo.level.manifest import as_id

Keys = dict[str, Any]  # a thing as its file states it; None leaves a key out

MASS = 20  # of theirs to the kilogram
TICKS = 50  # of theirs to the second


def pair(vector: complex, digits: int = 3) -> list[float]:
    return [round(vector.real, digits), round(vector.imag, digits)]


def degrees(angle: float) -> float:
    """Within half a turn of 0.

    >>> degrees(1350), degrees(-12.3456)
    (-90, -12.35)
    """
    return round((angle + 180) % 360 - 180, 2)


def colour(parts: Sequence[float]) -> str | None:
    """From red, green and blue, before which alpha may stand."""
    return "#" + "".join(f"{round(min(max(part, 0), 255)):02x}" for part in parts[-3:]) if len(parts) >= 3 else None


def around(centre: complex, half: complex) -> list[float]:
    return [*pair(centre - half), *pair(centre + half)]


def enclosing(points: Iterable[complex], margin: float = 0.0) -> Rectangle:
    xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def corners(area: Sequence[float]) -> list[complex]:
    left, bottom, right, top = area
    return [complex(left, bottom), complex(right, bottom), complex(right, top), complex(left, top)]


def holds(area: Sequence[float], point: complex) -> bool:
    return area[0] <= point.real <= area[2] and area[1] <= point.imag <= area[3]


def fresh_id(text: str, taken: Container[str]) -> str:
    """One that also does for a file's name on any system.

    >>> fresh_id("Gift Box", {"gift-box"}), fresh_id("NUL", ())
    ('gift-box-2', 'nul-2')
    """
    from_text = as_id(text)[:48].rstrip("-")
    names = (from_text if nth == 1 else f"{from_text}-{nth}" for nth in count(1))
    return next(name for name in names if name not in taken and not fault_of(name))
