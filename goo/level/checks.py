"""Whether a level makes sense as a whole. The reader refuses one with faults; the editor shows them as they arise."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np

from goo import registry
from goo.errors import did_you_mean, quote
from goo.level import limits, named_files
from goo.level.catalog import kinds_of
from goo.level.keys import Component
from goo.level.model import Level
from goo.level.problems import Unread
from goo.level.references import NAMED, SECTION_OF, names_in, references
from goo.level.shapes import (
    SHAPE_KEYS,
    Compound,
    Polygon,
    Shape,
    Tiles,
    outlines,
    self_contact,
    signed_area,
    tile_corners,
)
from goo.numerals import format_number
from goo.vectors import as_vectors, norm

_SMALLEST_AREA = 1e-9
_SHORTEST_STRAND = 1e-6
_NAMES_TO_SEARCH = 2_000  # for "did you mean", which is slow


@dataclass(frozen=True)
class Fault:
    """Something wrong with `getattr(level, section)[index]`, or with the whole level if there is no section."""

    section: str
    index: int
    key: str
    cause: str
    mend: str


def faults(level: Level, unread: Unread | None = None) -> Iterator[Fault]:
    if not (level.balls or level.bodies or any(thing.stands_alone for _, thing in level.things())):
        yield Fault("", 0, "", "A level needs `balls` or `bodies`.", "Add one, such as `balls: [{at: [0, 1]}]`.")
    for section in (section for section in NAMED if NAMED[section].field == "id"):
        yield from _repeated_ids(getattr(level, section))
    if (files := len(named_files.names_in(level))) > limits.NAMED_FILES:
        yield Fault("", 0, "", f"This level names {files:,} files.", f"The limit is {limits.NAMED_FILES}.")
    yield from _shape_faults(level)
    yield from _crowding_faults(level)
    yield from _strand_faults(level)
    unread = unread or Unread()
    readable = (section for section in NAMED if section not in unread.fields)
    known = {NAMED[section].noun: dict.fromkeys(names_in(level, section)) for section in readable}
    for index, thing in level.things():
        for key, noun, name in references(thing):
            if noun in known and name not in known[noun] and name not in unread.names:
                yield Fault(thing.section, index, key, *_missing(noun, name, known[noun]))
        for flaw in chain(
            thing.flaws(), thing.flaws_in(level), *(component.flaws_on(thing) for component in thing.components())
        ):
            yield Fault(thing.section, index, *flaw)
    for component in registry.subclasses("model", Component):
        yield from (Fault(section, index, *flaw) for section, index, flaw in component.flaws_in(level))


def _missing(noun: str, name: str, known: Collection[str]) -> tuple[str, str]:
    hint = did_you_mean(name, known) if len(known) <= _NAMES_TO_SEARCH else ""
    if NAMED[SECTION_OF[noun]].field == "name":
        mend = f"Define it under `{SECTION_OF[noun]}`, or use one of {', '.join(list(known)[:12])}."
        return f"There is no {noun} {quote(name)}.", hint or mend
    return f"No {noun} has the id {quote(name)}.", hint or f"Give a {noun} that `id`."


def _repeated_ids(items: Sequence[Any]) -> Iterator[Fault]:
    seen = set()
    for index, item in enumerate(items):
        if item.id is not None and item.id in seen:
            yield Fault(item.section, index, "id", f"The id {quote(item.id)} is used twice.", "Give this one another.")
        seen.add(item.id)


def _shape_faults(level: Level) -> Iterator[Fault]:
    corners, tiles, metres = 0, 0, 0.0
    for section in ("terrain", "bodies"):
        for index, item in enumerate(getattr(level, section)):
            shape: Shape = item.shape
            key = next(each.name for each in SHAPE_KEYS if isinstance(shape, each.makes))
            if isinstance(shape, Compound) and (flaw := _compound_flaw(shape)):
                yield Fault(section, index, key, *flaw)
                continue
            if isinstance(shape, Tiles):
                tiles += len(shape.rows) * max(map(len, shape.rows))
            count = tile_corners(shape.rows) if isinstance(shape, Tiles) else sum(map(len, outlines(shape)))
            corners += count
            if corners <= limits.CORNERS:
                metres += sum(norm(as_vectors(loop - np.roll(loop, 1, axis=0))).sum() for loop in outlines(shape))
            for total, limit, unit in (
                (corners, limits.CORNERS, "corners"),
                (tiles, limits.TILES, "tiles"),
                (metres, limits.OUTLINE_METRES, "metres of outline"),
            ):
                if total > limit:
                    cause = f"With this shape the level has more than {limit:,} {unit}."
                    yield Fault(section, index, key, cause, "Use fewer or simpler shapes.")
                    return
            if section == "bodies" and count > limits.BODY_CORNERS:
                cause = f"This body has {count:,} corners."
                yield Fault(section, index, key, cause, f"The limit is {limits.BODY_CORNERS}.")
            elif isinstance(shape, Polygon) and (flaw := polygon_flaw(shape)):
                yield Fault(section, index, key, *flaw)


def _compound_flaw(compound: Compound) -> tuple[str, str] | None:
    own = ((flaw.cause, flaw.mend) for flaw in compound.flaws())
    polygons = (polygon_flaw(part.shape) for part in compound.parts if isinstance(part.shape, Polygon))
    return next(chain(own, filter(None, polygons)), None)


def polygon_flaw(polygon: Polygon) -> tuple[str, str] | None:
    """Why an outline cannot be a solid, and the mend."""
    (loop,) = outlines(polygon)
    flat = "This polygon encloses nothing.", "Give it three corners that are not in a line."
    if np.linalg.matrix_rank(loop - loop[0]) < 2:
        return flat
    if corner := self_contact(loop):
        place = f"[{', '.join(map(format_number, corner))}]"
        return f"This polygon crosses or touches itself, on an edge at {place}.", "List its corners in order around it."
    return flat if signed_area(loop) < _SMALLEST_AREA else None


def _crowding_faults(level: Level) -> Iterator[Fault]:
    nodes = {end for strand in level.strands for end in strand.ends}
    radii = {kind.name: kind.radius for kind in kinds_of(level)}
    in_square: Counter[tuple[float, float]] = Counter()
    total, pairs = 0, 0.0
    for index, ball in enumerate(level.balls):
        if total <= limits.BALLS < total + ball.count:
            cause = f"With these the level has more than {limits.BALLS:,} balls."
            yield Fault("balls", index, "count", cause, "Use fewer.")
        total += ball.count
        if ball.id not in nodes and pairs <= limits.CROWDING:
            square, radius = (ball.at[0] // 1, ball.at[1] // 1), ball.radius or radii.get(ball.kind, 1.0)
            in_square[square] += min(ball.count, math.ceil(1 / (2 * radius) ** 2))  # a heap spreads out
            pairs += ball.count * in_square[square]
            if pairs > limits.CROWDING:
                cause = "So many loose balls start so close together that the game would crawl."
                yield Fault("balls", index, "at", cause, "Spread them out, or use fewer or larger ones.")


def _strand_faults(level: Level) -> Iterator[Fault]:
    places = {ball.id: ball.at for ball in reversed(level.balls)}
    joined = set()
    for index, strand in enumerate(level.strands):
        a, b = strand.ends
        pair = (a, b) if a < b else (b, a)
        if a not in places or b not in places:
            continue
        if a == b:
            cause = f"This strand joins {quote(a)} to itself."
            yield Fault("strands", index, "ends", cause, "Name two different balls.")
        elif pair in joined:
            yield Fault("strands", index, "ends", f"{quote(a)} and {quote(b)} are joined twice.", "Remove one strand.")
        elif abs(places[a][0] - places[b][0]) + abs(places[a][1] - places[b][1]) < _SHORTEST_STRAND:
            cause = f"{quote(a)} and {quote(b)} are in the same place, so this strand has no length."
            yield Fault("strands", index, "ends", cause, "Move one of them.")
        joined.add(pair)
