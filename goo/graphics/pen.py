"""Shapes drawn with a round, slightly runny pen, and their distance fields. Letters and icons are made of these.

A drawing is strokes separated by ";". In a stroke, `X Y` is a line to that point, `Q` and `C` are Bézier curves as in
SVG, and `A CX CY RX RY FROM TO` is an arc in degrees. `fill` before a stroke closes and fills it.
`dot X Y R` is a disc.
"""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from goo.arrays import Bools, Floats
from goo.vectors import as_points

PEN = 1.12  # the pen's radius
SWELL = 0.17  # how much fatter a stroke is at a free end, as if a drop had gathered there
SWELL_LENGTH = 3.0
MELT = 0.7  # strokes nearer than this blend together (a smooth minimum)
CURVE_STEPS = np.linspace(0, 1, 11)[1:, None]

Field = NDArray[np.float32]


@dataclass(frozen=True)
class PenStroke:
    points: Floats
    radius: float = PEN
    filled: bool = False

    def moved(self, x: float = 0.0, y: float = 0.0, squeeze: float = 1.0) -> "PenStroke":
        return replace(self, points=self.points * (squeeze, 1.0) + (x, y))


def parse_drawing(text: str) -> list[PenStroke]:
    return [_parse_stroke(part.split()) for part in text.split(";")]


def _parse_stroke(words: list[str]) -> PenStroke:
    if words[0] == "dot":
        x, y, radius = map(float, words[1:])
        return PenStroke(np.array([[x, y], [x, y]]), radius)
    filled = words[0] == "fill"
    rest = words[filled:]
    runs: list[Floats] = []
    while rest:
        command = rest.pop(0) if rest[0].isalpha() else "L"
        count = {"L": 2, "Q": 4, "C": 6, "A": 6}[command]
        pairs, rest = np.array(rest[:count], float).reshape(-1, 2), rest[count:]
        if command == "L":
            runs.append(pairs)
        elif command == "A":
            centre, radii, (start, end) = pairs
            angles = np.radians(np.linspace(start, end, 2 + int(abs(end - start) / 14)))
            runs.append(centre + radii * as_points(np.exp(1j * angles)))
        else:
            runs.append(_bezier([runs[-1][-1], *pairs]))
    if filled:
        runs.append(runs[0][:1])
    return PenStroke(np.concatenate(runs), filled=filled)


def _bezier(controls: list[Floats]) -> Floats:
    while len(controls) > 1:
        controls = [a + (b - a) * CURVE_STEPS for a, b in pairwise(controls)]
    return controls[0]


def span(strokes: list[PenStroke]) -> tuple[Floats, Floats]:
    """The lower left and upper right corners of the pen's path."""
    points = np.concatenate([stroke.points for stroke in strokes])
    return points.min(axis=0), points.max(axis=0)


def distance_field(strokes: list[PenStroke], xs: Floats, ys: Floats) -> Field:
    """The distance to the ink, negative inside it, at each point of a grid: one row for each of `ys`."""
    x, y = xs.astype(np.float32)[None, :, None], ys.astype(np.float32)[:, None, None]
    field = np.full((len(ys), len(xs)), 1e3, np.float32)
    for stroke in strokes:
        distance = _stroke_distance(stroke, x, y)
        overlap = np.maximum(MELT - np.abs(field - distance), 0) / MELT
        field = np.minimum(field, distance) - overlap * overlap * (MELT / 4)
    return field


def _stroke_distance(stroke: PenStroke, x: Field, y: Field) -> Field:
    points = stroke.points.astype(np.float32)
    step_x, step_y = np.diff(points, axis=0).T
    from_x, from_y = x - points[:-1, 0], y - points[:-1, 1]
    along = np.clip((from_x * step_x + from_y * step_y) / (step_x**2 + step_y**2 + 1e-9), 0, 1)
    distance = np.sqrt(((from_x - along * step_x) ** 2 + (from_y - along * step_y) ** 2).min(axis=2))
    if stroke.filled:
        straddles = (from_y < 0) != (from_y < step_y)
        crossings = straddles & ((from_x * step_y < from_y * step_x) == (step_y > 0))
        distance = np.where(crossings.sum(axis=2) % 2 == 1, -distance, distance)
    elif not np.allclose(points[0], points[-1], atol=1e-3):
        to_end = np.minimum(*(np.hypot(x - end[0], y - end[1]) for end in points[[0, -1]]))[..., 0]
        nearness = np.clip((SWELL_LENGTH + PEN - to_end) / SWELL_LENGTH, 0, 1)
        distance = distance - SWELL * nearness * nearness * (3 - 2 * nearness)
    return distance - np.float32(stroke.radius)


def bitmap_field(coverage: Field, reach: int) -> Field:
    """The distance in pixels to the edge of a bitmap's ink, negative inside it. It is exact as far as `reach`."""
    inked: Bools = coverage > 0.5
    field = np.where(inked, 0.5 - _distance_to(~inked, reach // 2), _distance_to(inked, reach) - 0.5)
    return np.where((np.abs(field) < 1) & (coverage > 0) & (coverage < 1), 0.5 - coverage, field)


def _distance_to(marked: Bools, reach: int) -> Field:
    # Squared distance is separable: the nearest in each column first, then the best of the columns.
    squares = np.where(marked, np.int16(0), np.int16((reach + 1) ** 2))
    for view in (squares, squares.T):
        source = view.copy(order="K")
        for step in range(1, reach + 1):
            np.minimum(view[step:], source[:-step] + step**2, out=view[step:])
            np.minimum(view[:-step], source[step:] + step**2, out=view[:-step])
    return np.sqrt(squares, dtype=np.float32)
