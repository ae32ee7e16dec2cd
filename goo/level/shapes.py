"""The shapes of terrain and bodies, and their geometry."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from goo.arrays import Bools, Floats
from goo.geometry import Point, Rectangle, tidy_point
from goo.level import limits
from goo.level.field_types import ANGLE, FieldType, Plain, Radius, ReadContext, Schema
from goo.level.keys import Declared, Flaw, Key, key, one_of
from goo.level.problems import FieldError
from goo.level.records import ListOf, RecordType
from goo.level.sequences import POINT, Size, TileRows, typed_text
from goo.level.tree import Items, Node, Scalar, text_of, unexpected
from goo.level.union import crossings, union
from goo.vectors import as_point, as_points, as_vectors, cross, rotation

_CIRCLE_TOLERANCE = 0.002  # metres between a side of a circle's polygon and the true arc
_BRACKETED = re.compile(r"\(([^()]*)\)")
_EDGES_AT_ONCE = 128


class Polygon(Declared):
    points: tuple[Point, ...]


class Box(Declared):
    noun = "a box"

    at: Point = key(POINT, "Its centre.")
    size: Point = key(Size(), "Its width and height.")
    angle: float = key(ANGLE, "Its turn, counter-clockwise.", default=0.0)


class Circle(Declared):
    noun = "a circle"

    at: Point = key(POINT, "Its centre.")
    radius: float = key(Radius(0.001, limits.COORDINATE, "m"), "Its radius.")


class Tiles(Declared):
    noun = "a map of tiles"

    at: Point = key(POINT, "Its lower left corner.")
    size: Point = key(Size(terse=True), "The size of one tile.", in_file=(1.0, 1.0))
    rows: tuple[str, ...] = key(TileRows(), "The tiles: # is solid and . is empty.")


def _corners(node: Node) -> list[Node]:
    if isinstance(node, Items) and not all(isinstance(item, Scalar) for item in node.items):
        return node.items
    text = typed_text(node)
    if "(" in text and not _BRACKETED.sub("", text).strip(", ;"):
        return [Scalar(node.line, node.column, inside) for inside in _BRACKETED.findall(text)]
    if isinstance(node, Items) and all(re.search("[ ,;]", text_of(item)) for item in node.items):
        return node.items
    raise unexpected(node)


class PolygonCorners(FieldType):
    def read(self, node: Node, context: ReadContext) -> Polygon:
        corners = _corners(node)
        if not 3 <= len(corners) <= limits.POLYGON_CORNERS:
            raise FieldError(node, f"This polygon has {len(corners):,} corners.")
        points = [context.attempt(POINT, corner, "a corner") for corner in corners]
        if None in points:
            raise FieldError
        return Polygon(tuple(points))

    def write(self, value: Polygon) -> Plain:
        return [POINT.write(point) for point in value.points]

    def describe(self) -> str:
        return f"a list of 3 to {limits.POLYGON_CORNERS:,} corners, each [x, y]"

    def schema(self) -> Schema:
        return {"type": "array", "items": POINT.schema(), "minItems": 3, "maxItems": limits.POLYGON_CORNERS}


class Waypoints(FieldType):
    """Places in the level, one after another."""

    most: int

    def read(self, node: Node, context: ReadContext) -> tuple[Point, ...]:
        if isinstance(node, Items) and not node.items:
            return ()
        try:
            corners = _corners(node)
        except FieldError:  # one may stand alone
            corners = [node]
        if len(corners) > self.most:
            raise FieldError(node, f"This list has {len(corners):,} places.")
        return tuple([(x, y) for x, y in (POINT.read(corner, context) for corner in corners)])

    def write(self, value: tuple[Point, ...]) -> Plain:
        return [POINT.write(point) for point in value]

    def show(self, value: tuple[Point, ...]) -> str:
        return " ".join(f"({POINT.show(point)})" for point in value)

    def describe(self) -> str:
        return f"a list of up to {self.most} places, each [x, y]"

    def schema(self) -> Schema:
        return {"type": "array", "items": POINT.schema(), "maxItems": self.most}


_PART_KEYS = (
    Key("polygon", PolygonCorners(), "An outline in either winding; it may be concave.", makes=Polygon),
    Key("box", RecordType(Box), "A rectangle.", makes=Box),
    Key("circle", RecordType(Circle), "A disc.", makes=Circle),
)


class Part(Declared):
    noun = "a part"

    shape: Polygon | Box | Circle = one_of(*_PART_KEYS)


class Compound(Declared):
    """The union of its parts."""

    noun = "a shape of parts"
    shorthand = "parts"

    parts: tuple[Part, ...] = key(ListOf(RecordType(Part), limits.PARTS), "They may overlap, or lie apart.")

    def flaws(self) -> Iterator[Flaw]:
        loops = [loop for part in self.parts for loop in outlines(part.shape)]
        if not loops:
            yield Flaw("parts", "This shape has no parts.", "Give it a `polygon`, a `box` or a `circle`.")
        elif sum(map(len, loops)) > limits.PART_CORNERS or len(crossings(loops)) > limits.PART_CORNERS:
            cause = f"These parts have more than {limits.PART_CORNERS:,} corners, or cross more often than that."
            yield Flaw("parts", cause, "Use fewer or simpler ones.")


class _Parts(RecordType):
    """Parts that would take long to merge are refused as they are read."""

    def given(self, node: Node, context: ReadContext) -> dict[str, Node | None]:
        return {"parts": node}

    def read(self, node: Node, context: ReadContext) -> Compound:
        compound: Compound = super().read(node, context)
        if not compound.parts and not (isinstance(node, Items) and not node.items):
            raise FieldError  # its parts have each been reported
        for flaw in compound.flaws():
            raise FieldError(node, flaw.cause, flaw.mend)
        return compound

    def describe(self) -> str:
        return "a list of shapes, each a `polygon`, a `box` or a `circle`"

    def schema(self) -> Schema:
        return self.keys["parts"].type.schema()


Shape = Polygon | Box | Circle | Tiles | Compound
SHAPE_KEYS = (
    *_PART_KEYS,
    Key("tiles", RecordType(Tiles), "A grid of solid and empty tiles.", makes=Tiles),
    Key("parts", _Parts(Compound), "Several shapes as one.", makes=Compound),
)


def outlines(shape: Shape) -> tuple[Floats, ...]:
    """Closed loops with the solid on their left: outer ones run counter-clockwise, and holes clockwise."""
    match shape:
        case Polygon(points):
            loop = np.array(points, dtype=float).reshape(-1, 2)
            distinct = (loop != np.roll(loop, -1, axis=0)).any(axis=1)
            loop = loop[distinct] if distinct.any() else loop[:1]
            return (loop if signed_area(loop) >= 0 else loop[::-1].copy(),)
        case Box(at, (width, height), angle):
            corners = as_vectors(np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * (width / 2, height / 2))
            return (as_points(corners * rotation(math.radians(angle))) + at,)
        case Circle(at, radius):
            # A side of a regular n-gon stands r·(π/n)²/2 inside the arc.
            sides = 4 * math.ceil(min(max(math.pi * math.sqrt(radius / 2 / _CIRCLE_TOLERANCE), 24), 256) / 4)
            angles = np.arange(sides) * (2 * math.pi / sides)
            return (as_points(np.exp(1j * angles)) * radius + at,)
        case Tiles(at, size, rows):
            return tuple(loop * size + at for loop in _tile_loops(rows))
        case Compound(parts):
            return tuple(loop.copy() for loop in _merged(parts))


@lru_cache(maxsize=256)
def _merged(parts: tuple[Part, ...]) -> list[Floats]:
    """The largest loop comes first. Parts that are all too thin to merge stay as they are."""
    loops = [loop for part in parts for loop in outlines(part.shape)]
    return sorted(union(loops) or loops, key=signed_area, reverse=True)


def signed_area(loop: Floats) -> float:
    """Positive for a counter-clockwise loop."""
    x, y = (loop - loop[0]).T
    return float(x[:-1] @ y[1:] - x[1:] @ y[:-1]) / 2


def centre(shape: Shape) -> Point:
    """The centre of area."""
    if isinstance(shape, Box | Circle):
        return shape.at
    loops = outlines(shape)
    origin = loops[0][0]
    starts = np.concatenate(loops) - origin
    ends = np.concatenate([np.roll(loop, -1, axis=0) for loop in loops]) - origin
    weights = cross(as_vectors(starts), as_vectors(ends))
    middle = weights @ (starts + ends) / (3 * weights.sum()) if weights.sum() else starts.mean(axis=0)
    return tidy_point(origin + middle, 9)


def bounding_box(points: Floats) -> Rectangle:
    (left, bottom), (right, top) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    return left, bottom, right, top


def self_contact(loop: Floats) -> Point | None:
    """A corner that starts an edge which crosses or touches an edge that is not its neighbour, if there is one."""
    count = len(loop)
    ends = np.roll(loop, -1, axis=0)
    low, high = np.minimum(loop, ends), np.maximum(loop, ends)
    for start in range(0, count - 2, _EDGES_AT_ONCE):
        some, later = slice(start, start + _EDGES_AT_ONCE), slice(start, None)
        near = np.ones((len(low[some]), count - start), dtype=bool)
        for axis in (0, 1):
            near &= (low[some, axis, None] <= high[later, axis]) & (high[some, axis, None] >= low[later, axis])
        first, second = (indices + start for indices in np.nonzero(near))
        apart = (second > first + 1) & (second - first < count - 1)
        first, second = first[apart], second[apart]
        a, b, c, d = (as_vectors(points) for points in (loop[first], ends[first], loop[second], ends[second]))
        meet = (cross(b - a, c - a) * cross(b - a, d - a) <= 0) & (cross(d - c, a - c) * cross(d - c, b - c) <= 0)
        if meet.any():
            return as_point(a[meet][0])
    return None


def tile_grid(rows: tuple[str, ...]) -> Bools:
    """Which tiles are solid, indexed [y, x] from the lower left."""
    width = max(map(len, rows))
    letters = np.frombuffer("".join(row.ljust(width) for row in reversed(rows)).encode("ascii"), dtype=np.uint8)
    return letters.reshape(len(rows), width) == ord("#")


def tile_corners(rows: tuple[str, ...]) -> int:
    """How many corners the outlines of some tiles have, without tracing them."""
    return sum(int(leaves.sum()) for leaves in _tile_runs(rows)[0])


def _tile_runs(rows: tuple[str, ...]) -> tuple[list[Bools], list[Bools]]:
    """For east, north, west and south: the grid points at which a straight run of outline starts, and ends."""
    solid = np.pad(tile_grid(rows), 1)
    # The four tiles around each grid point, counter-clockwise from the north-east.
    around = [solid[1:, 1:], solid[1:, :-1], solid[:-1, :-1], solid[:-1, 1:]]
    leaving = [around[way] & ~around[way - 1] for way in range(4)]
    arriving = [around[(way + 1) % 4] & ~around[(way + 2) % 4] for way in range(4)]
    pairs = list(zip(leaving, arriving, strict=True))
    return [out & ~into for out, into in pairs], [into & ~out for out, into in pairs]


@lru_cache(maxsize=32)
def _tile_loops(rows: tuple[str, ...]) -> tuple[Floats, ...]:
    runs: dict[tuple[int, int, int], tuple[int, int]] = {}  # from (x, y, way) to the run's end
    for way, (starts, stops) in enumerate(zip(*_tile_runs(rows), strict=True)):
        # Runs on one line never overlap, so in order along the lines the k-th start goes with the k-th stop.
        begins, ends = (np.argwhere(mask.T) if way % 2 else np.argwhere(mask)[:, ::-1] for mask in (starts, stops))
        runs.update({(x, y, way): (end[0], end[1]) for (x, y), end in zip(begins.tolist(), ends.tolist(), strict=True)})
    loops = []
    traced: set[tuple[int, int, int]] = set()
    for run in runs:
        corners = []
        while run not in traced:
            traced.add(run)
            corners.append(run[:2])
            # Turning left first keeps tiles that touch only at a corner in separate loops.
            left, right = ((*runs[run], (run[2] + turn) % 4) for turn in (1, 3))
            run = left if left in runs else right
        if corners:
            loops.append(np.array(corners, dtype=float))
    return tuple(loops)
