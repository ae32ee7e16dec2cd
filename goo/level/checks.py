"""Whether a level makes sense as a whole. The reader refuses one with faults; the editor shows them as they arise."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from goo.errors import did_you_mean, quote
from goo.level import limits
from goo.level.catalog import kinds_of
from goo.level.model import Ball, Body, BodyGoal, Circle, Level, PipeGoal, Polygon, Shape, Tiles
from goo.level.problems import Unread
from goo.level.shapes import outlines, self_contact, signed_area, tile_corners
from goo.numerals import format_number

_SECTIONS = {"ball": "balls", "body": "bodies", "kind": "kinds"}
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
    unread = unread or Unread()
    names = _Names(level, unread)
    if not (level.balls or level.bodies):
        yield Fault("", 0, "", "A level needs `balls` or `bodies`.", "Add one, such as `balls: [{at: [0, 1]}]`.")
    yield from _repeated_ids("balls", level.balls)
    yield from _repeated_ids("bodies", level.bodies)
    yield from _kind_faults(level)
    yield from _shape_faults(level)
    yield from _ball_faults(level, names)
    yield from _crowding_faults(level)
    yield from _strand_faults(level, names)
    yield from _hinge_faults(level, names)
    yield from _goal_faults(level, names)
    for index, row in enumerate(level.spikes):
        if row.start == row.end:
            yield Fault("spikes", index, "to", "This row of spikes has no length.", "Move one of its ends.")


class _Names:
    """What a level's parts may refer to."""

    def __init__(self, level: Level, unread: Unread) -> None:
        self._unread = unread
        self._known = {
            "ball": dict.fromkeys(ball.id for ball in level.balls if ball.id),
            "body": dict.fromkeys(body.id for body in level.bodies if body.id),
            "kind": dict.fromkeys(kind.name for kind in kinds_of(level)),
        }

    def missing(self, noun: str, name: str | None, section: str, index: int, key: str) -> list[Fault]:
        known = self._known[noun]
        if name is None or name in known or name in self._unread.names or _SECTIONS[noun] in self._unread.fields:
            return []
        hint = did_you_mean(name, known) if len(known) <= _NAMES_TO_SEARCH else ""
        if noun == "kind":
            mend = f"Define it under `kinds`, or use one of {', '.join(list(known)[:12])}."
            return [Fault(section, index, key, f"There is no kind {quote(name)}.", hint or mend)]
        return [Fault(section, index, key, f"No {noun} has the id {quote(name)}.", hint or f"Give a {noun} that `id`.")]


def _repeated_ids(section: str, items: Sequence[Ball | Body]) -> Iterator[Fault]:
    seen = set()
    for index, item in enumerate(items):
        if item.id is not None and item.id in seen:
            yield Fault(section, index, "id", f"The id {quote(item.id)} is used twice.", "Give this one another.")
        seen.add(item.id)


def _kind_faults(level: Level) -> Iterator[Fault]:
    for index, kind in enumerate(level.kinds):
        if kind.needs > kind.strands:
            cause = f"{quote(kind.name)} needs {kind.needs} strands and makes at most {kind.strands}."
            yield Fault("kinds", index, "strands", cause, "Lower `needs` or raise `strands`.")
        if kind.shortest > kind.reach:
            cause = (
                f"The `shortest` strand of {quote(kind.name)}, {format_number(kind.shortest)} m, is beyond its `reach`."
            )
            yield Fault("kinds", index, "reach", cause, "Lower `shortest` or raise `reach`.")


def _shape_faults(level: Level) -> Iterator[Fault]:
    for index, piece in enumerate(level.terrain):
        if piece.gravity and not isinstance(piece.shape, Circle):
            yield Fault(
                "terrain", index, "gravity", "Only a circle can be a planet.", "Remove `gravity`, or use a `circle`."
            )
    corners, tiles, metres = 0, 0, 0.0
    for section in ("terrain", "bodies"):
        for index, item in enumerate(getattr(level, section)):
            shape: Shape = item.shape
            key = type(shape).__name__.lower()
            if isinstance(shape, Tiles):
                tiles += len(shape.rows) * max(map(len, shape.rows))
            count = tile_corners(shape.rows) if isinstance(shape, Tiles) else len(outlines(shape)[0])
            corners += count
            if corners <= limits.CORNERS:
                metres += sum(np.hypot(*(loop - np.roll(loop, 1, axis=0)).T).sum() for loop in outlines(shape))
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
                yield Fault(
                    section, index, key, f"This body has {count:,} corners.", f"The limit is {limits.BODY_CORNERS}."
                )
            elif isinstance(shape, Polygon) and (flaw := polygon_flaw(shape)):
                yield Fault(section, index, key, *flaw)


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


def _ball_faults(level: Level, names: _Names) -> Iterator[Fault]:
    total = 0
    for index, ball in enumerate(level.balls):
        yield from names.missing("kind", ball.kind, "balls", index, "kind")
        yield from names.missing("body", ball.body, "balls", index, "body")
        if ball.count > 1 and ball.id is not None:
            yield Fault(
                "balls", index, "count", "A heap cannot have an `id`, which names one ball.", "Remove `id` or `count`."
            )
        if ball.pinned and ball.body is not None:
            yield Fault(
                "balls", index, "body", "This ball is both pinned and fixed to a body.", "Remove `pinned` or `body`."
            )
        if total <= limits.BALLS < total + ball.count:
            yield Fault(
                "balls", index, "count", f"With these the level has more than {limits.BALLS:,} balls.", "Use fewer."
            )
        total += ball.count


def _crowding_faults(level: Level) -> Iterator[Fault]:
    nodes = {end for strand in level.strands for end in strand.ends}
    radii = {kind.name: kind.radius for kind in kinds_of(level)}
    in_square: Counter[tuple[float, float]] = Counter()
    pairs = 0.0
    for index, ball in enumerate(level.balls):
        if ball.id not in nodes:
            square, radius = (ball.at[0] // 1, ball.at[1] // 1), ball.radius or radii.get(ball.kind, 1.0)
            in_square[square] += min(ball.count, math.ceil(1 / (2 * radius) ** 2))  # a heap spreads out
            pairs += ball.count * in_square[square]
            if pairs > limits.CROWDING:
                cause = "So many loose balls start so close together that the game would crawl."
                yield Fault("balls", index, "at", cause, "Spread them out, or use fewer or larger ones.")
                return


def _strand_faults(level: Level, names: _Names) -> Iterator[Fault]:
    places = {ball.id: ball.at for ball in reversed(level.balls)}
    joined = set()
    for index, strand in enumerate(level.strands):
        a, b = strand.ends
        pair = (a, b) if a < b else (b, a)
        if strand.kind is not None:
            yield from names.missing("kind", strand.kind, "strands", index, "kind")
        if a not in places or b not in places:
            for end in dict.fromkeys(strand.ends):
                yield from names.missing("ball", end, "strands", index, "ends")
        elif a == b:
            yield Fault(
                "strands", index, "ends", f"This strand joins {quote(a)} to itself.", "Name two different balls."
            )
        elif pair in joined:
            yield Fault("strands", index, "ends", f"{quote(a)} and {quote(b)} are joined twice.", "Remove one strand.")
        elif abs(places[a][0] - places[b][0]) + abs(places[a][1] - places[b][1]) < _SHORTEST_STRAND:
            cause = f"{quote(a)} and {quote(b)} are in the same place, so this strand has no length."
            yield Fault("strands", index, "ends", cause, "Move one of them.")
        joined.add(pair)


def _hinge_faults(level: Level, names: _Names) -> Iterator[Fault]:
    for index, body in enumerate(level.bodies):
        for hinge in body.hinges:
            yield from names.missing("body", hinge.to, "bodies", index, "hinge")
            if hinge.to is not None and hinge.to == body.id:
                yield Fault("bodies", index, "hinge", "This body is hinged to itself.", "Name another, or remove `to`.")


def _goal_faults(level: Level, names: _Names) -> Iterator[Fault]:
    for index, goal in enumerate(level.goals):
        if isinstance(goal, BodyGoal):
            yield from names.missing("body", goal.body, "goals", index, "body")
        elif isinstance(goal, PipeGoal):
            for kind in goal.kinds:
                yield from names.missing("kind", kind, "goals", index, "kinds")
