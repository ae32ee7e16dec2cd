"""Changes to a level or a shape. Each returns a new one, in which whatever referred to a changed thing has followed."""

import itertools
import math
import string
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from goo.errors import GooError, quote
from goo.geometry import Point, tidy_point
from goo.level import limits
from goo.level.model import Level, Strand
from goo.level.references import NAMED, following, names_in, without_ties
from goo.level.shapes import Circle, Polygon, Shape, Tiles, outlines
from goo.screens.common.tools.gestures import simplified
from goo.screens.editor.gizmos import gizmo_of, gizmos, moved
from goo.screens.editor.items import Ref
from goo.screens.editor.transform import Transform
from goo.vectors import as_points, as_vectors, norm


def add(level: Level, item: Any) -> tuple[Level, Ref]:
    return level.adding(item), Ref(item.section, len(getattr(level, item.section)))


def put(level: Level, changes: Mapping[Ref, Any]) -> Level:
    for section in {ref.section for ref in changes}:
        items = list(getattr(level, section))
        for ref, item in changes.items():
            if ref.section == section:
                items[ref.place] = item
        level = with_section(level, section, items)
    return level


def with_section(level: Level, section: str, items: Iterable[Any]) -> Level:
    return level.changed(**{section: tuple(items)})


def with_passengers(level: Level, refs: Collection[Ref]) -> set[Ref]:
    """Some things and the balls that go where they go: a strand's ends, and what is fixed to a body."""
    ends = {end for ref in refs if ref.section == "strands" for end in ref.of(level).ends}
    bodies = {ref.of(level).id for ref in refs if ref.section == "bodies"} - {None}
    carried = (place for place, ball in enumerate(level.balls) if ball.id in ends or ball.body in bodies)
    return {*refs, *(Ref("balls", place) for place in carried)}


def tied_things(level: Level) -> dict[Ref, Any]:
    """Those that belong with a body, such as its joints."""
    sections = (gizmo.subject.section for gizmo in gizmos().values() if gizmo.tied)
    return {Ref(section, place): item for section in sections for place, item in enumerate(getattr(level, section))}


def move(level: Level, refs: Collection[Ref], transform: Transform) -> Level:
    bodies = {ref.of(level).id for ref in refs if ref.section == "bodies"} - {None}
    tied = tied_things(level) if bodies else {}
    towed = {ref: gizmo_of(item).towed(item, bodies, transform) for ref, item in tied.items()}
    return put(level, towed | {ref: moved(ref.of(level), transform) for ref in with_passengers(level, refs)})


def delete(level: Level, refs: Collection[Ref]) -> Level:
    """What cannot stand without a deleted thing goes too, such as a ball's strands."""
    before = level
    for section in {ref.section for ref in refs}:
        kept = (item for place, item in enumerate(getattr(level, section)) if Ref(section, place) not in refs)
        level = with_section(level, section, kept)
    return without_ties(level, before)


def rename(level: Level, ref: Ref, name: str | None) -> Level:
    item, field = ref.of(level), NAMED[ref.section].field
    old = getattr(item, field)
    if name == old:
        return level
    own = getattr(level, ref.section)
    if name is not None and any(getattr(other, field) == name for other in own):
        raise GooError(f"The name {quote(name)} is taken.")
    level = put(level, {ref: replace(item, **{field: name})})
    if old is None or any(getattr(other, field) == old for other in getattr(level, ref.section)):
        return level
    followed = following(level, ref.section, {old: name})
    if name is None and followed != level:
        raise GooError(f"Other things refer to {quote(old)}, so it needs a name.")
    return followed


def fresh_names(level: Level, section: str, stem: str = "") -> Iterator[str]:
    """Names that are not taken: a, b, c and so on, or with a stem, crate, crate2, crate3."""
    taken = set(names_in(level, section))
    stem = stem.rstrip(string.digits)[:50]
    numbered = (f"{stem or 'n'}{number}" for number in itertools.count(2))
    return (name for name in itertools.chain([stem] if stem else "abcdefghijkm", numbered) if name not in taken)


def named(level: Level, ref: Ref) -> tuple[Level, str]:
    """Give a thing an id if it has none."""
    stem = "" if ref.section == "balls" else NAMED[ref.section].noun
    name = ref.of(level).id or next(fresh_names(level, ref.section, stem))
    return put(level, {ref: replace(ref.of(level), id=name)}), name


def join(level: Level, first: Ref, second: Ref) -> Level:
    """Join two balls by a strand, unless they are joined already."""
    if first == second:
        return level
    if first.of(level).count > 1 or second.of(level).count > 1:
        raise GooError("A strand joins single balls, not heaps.")
    level, a = named(level, first)
    level, b = named(level, second)
    joined = any(strand.ends in ((a, b), (b, a)) for strand in level.strands)
    return level if joined else add(level, Strand((a, b)))[0]


def as_polygon(shape: Shape) -> Polygon:
    """The same outline with corners that can be pulled."""
    loop, *others = outlines(shape)
    if others:
        raise GooError("This shape has holes or separate parts, and a polygon has one outline.")
    return Polygon(tuple(map(tidy_point, loop[:: len(loop) // 12 if isinstance(shape, Circle) else 1])))


def rounded(polygon: Polygon) -> Polygon:
    """Cut the corners off, as Chaikin does, but by at most half a metre, so that long flats stay flat."""
    loop = as_vectors(outlines(polygon)[0])
    along = np.roll(loop, -1) - loop
    cut = along * np.minimum(0.25, 0.5 / np.maximum(norm(along), 1e-9))
    return Polygon(simplified(as_points(np.column_stack([loop + cut, loop + along - cut])).tolist(), 0.005))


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
