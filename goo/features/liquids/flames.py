"""What rises from hot liquid: a sheet of flame and its smoke, and the embers of what is molten."""

from typing import Any

import numpy as np

from goo.arrays import Floats, Ints
from goo.graphics.brush import CLEAR, thinned
from goo.graphics.gl import Rows
from goo.graphics.particles import particles
from goo.render.colours import EMBER, FLAME, SMOKE
from goo.vectors import Vectors, as_points

FLAME_SPACING, SMOKE_SPACING, EMBER_SPACING = 0.25, 0.6, 0.5  # metres
LEDGE = 0.45  # columns whose tops differ by more than this burn apart
FIERCEST = 7  # burning drops in a column, that give it the tallest flame
MOST_PLUMES = 80


def _columns(places: Vectors, spacing: float) -> tuple[Vectors, Ints]:
    """The top of some drops in each column of the world, and their number. Drops come and go; columns stay."""
    places = places[np.argsort(-places.imag)]
    columns, highest, counts = np.unique(np.round(places.real / spacing), return_index=True, return_counts=True)
    return columns * spacing + 1j * places.imag[highest], counts


def sheet_of_flame(burning: Vectors) -> Rows:
    """The instances of flames.glsl: the ends of a piece of the sheet's foot, and its strength at each."""
    tops, counts = _columns(burning, FLAME_SPACING)
    strengths, steps = np.sqrt(np.minimum(counts / FIERCEST, 1)), np.diff(tops)
    joined = (steps.real < 1.5 * FLAME_SPACING) & (np.abs(steps.imag) < LEDGE)
    first, last = np.append(True, ~joined), np.append(~joined, True)
    pieces = [
        (tops[:-1][joined], tops[1:][joined], strengths[:-1][joined], strengths[1:][joined]),
        (tops[first], tops[first] - FLAME_SPACING, strengths[first], np.zeros(first.sum())),
        (tops[last], tops[last] + FLAME_SPACING, strengths[last], np.zeros(last.sum())),
    ]
    starts, ends, *strength = map(np.concatenate, zip(*pieces, strict=True))
    return np.column_stack([as_points(starts), as_points(ends), *strength]).astype(np.float32)


def _plumes(places: Vectors, spacing: float) -> Vectors:
    tops = _columns(places, spacing)[0]
    return tops[:: 1 + len(tops) // MOST_PLUMES]


def _chance(places: Vectors, salt: float) -> Floats:
    """From 0 to 1, and the same for a column in every frame."""
    return np.sin(places.real * 91.7 + salt) * 437.5 % 1


def smoke(burning: Vectors) -> Rows:
    tops, life = _plumes(burning, SMOKE_SPACING), 1.9
    rising: dict[str, Any] = {
        "velocity": (0.2, 1.3),
        "life": life,
        "birth": life * _chance(tops, 6),
        "dawn": 0.3,
        "flutter": 0.1,
    }
    return particles(
        len(tops), as_points(tops + 0.5j), thinned(SMOKE, 0.5), fade=CLEAR, radius=0.16, to=0.45, soft=0.7, **rising
    )


def embers(hot: Vectors) -> Rows:
    tops = _plumes(hot, EMBER_SPACING)
    life = 1.6 + _chance(tops, 1)
    velocity = as_points(_chance(tops, 2) - 0.5 + 1j * (0.9 + _chance(tops, 3)))
    flight: dict[str, Any] = {"birth": life * _chance(tops, 4), "drag": 0.8, "flutter": 0.06, "dawn": 0.1}
    return particles(
        len(tops), as_points(tops), FLAME, velocity=velocity, fade=EMBER, life=life, radius=0.03, to=0, **flight
    )
