"""Copies of things, for this level or another. A clip is a level that holds nothing but what was copied.

On the system's clipboard a clip is YAML, so that another editor, or a text editor, can take it.
"""

import contextlib
import hashlib
import json
import math
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import chain, groupby
from pathlib import Path
from typing import Any

from goo.errors import GooError
from goo.files import write_atomically
from goo.geometry import Point, Rectangle, middle_of, tidy
from goo.level.catalog import kinds_of
from goo.level.kinds import Kind
from goo.level.model import Ball, Level
from goo.level.reader import LevelError, parse_level
from goo.level.references import NAMED, following, references, without_ties
from goo.level.writer import level_text
from goo.screens.editor.edits import fresh_names, tied_things, with_passengers, with_section
from goo.screens.editor.figures import Figures
from goo.screens.editor.gizmos import moved
from goo.screens.editor.items import Ref, everything
from goo.screens.editor.transform import Transform

_MOST_LETTERS = 4_000_000  # X11 hands over at most 16 MB at once
EVERYWHERE = (-math.inf, -math.inf, math.inf, math.inf)
_STAGGER = 0.5  # metres across and up, between copies that overlap
_MOST_STAGGERS = 40


def gathered(level: Level, refs: Collection[Ref]) -> Level:
    """Some things, with their passengers and the strands between them. They may still refer to what is left out."""
    chosen = with_passengers(level, refs)
    ids = {ref.of(level).id for ref in chosen if ref.section == "balls"}
    chosen |= {Ref("strands", place) for place, strand in enumerate(level.strands) if ids.issuperset(strand.ends)}
    bodies = {ref.of(level).id for ref in chosen if ref.section == "bodies"} - {None}
    chosen |= {ref for ref, item in tied_things(level).items() if item.body in bodies}
    clip = Level()
    for section, members in groupby(sorted(chosen), lambda ref: ref.section):
        clip = with_section(clip, section, (ref.of(level) for ref in members))
    return clip


def clipped(level: Level, refs: Collection[Ref]) -> Level:
    """A clip that stands alone: a goal or a joint brings its body, goo its kind, and a tie to anything else is cut."""
    goals = (ref.of(level) for ref in refs if ref.section == "goals")
    wanted = {name for goal in goals for _, noun, name in references(goal) if noun == "body"}
    wanted |= {item.body for ref, item in tied_things(level).items() if ref in refs and item.body}
    bodies = (Ref("bodies", place) for place, body in enumerate(level.bodies) if body.id in wanted)
    clip = without_ties(gathered(level, {*refs, *bodies}), replace(level, kinds=()))
    used = _kinds_used(clip)
    return replace(clip, kinds=tuple(kind for kind in level.kinds if kind.name in used or kind in clip.kinds))


def _kinds_used(level: Level) -> set[str]:
    return {name for _, thing in level.things() for _, noun, name in references(thing) if noun == "kind"}


def sharing_kinds(level: Level, clip: Level) -> tuple[Level, dict[str, str]]:
    """A clip without the kinds that the level has already, and the new names of those that it defines otherwise."""
    used = _kinds_used(level)  # a built-in kind that it has no use for may as well change
    known = {kind.name: kind for kind in kinds_of(level) if kind.name in used or kind in level.kinds}
    names: dict[str, str] = {}
    new: list[Kind] = []
    for kind in clip.kinds:
        # The last is for a second paste: the first brought this kind under a name with a number.
        namesakes = (kind.name, *(name for name in known if name.startswith(kind.name.rstrip("0123456789")[:50])))
        alike = (name for name in namesakes if known.get(name) == replace(kind, name=name))
        name = next(alike, None) if kind.name in known else None
        if name is None:
            both = replace(level, kinds=(*level.kinds, *clip.kinds, *new))
            name = next(fresh_names(both, "kinds", kind.name)) if kind.name in known else kind.name
            new.append(replace(kind, name=name))
        if name != kind.name:
            names[kind.name] = name
    return replace(following(clip, "kinds", names), kinds=tuple(new)), names


def insert(level: Level, clip: Level, transform: Transform) -> tuple[Level, set[Ref]]:
    """Add a clip's things. One whose name is taken gets another, and what refers to it in the clip follows."""
    renames = {section: _renames(level, clip, section) for section in NAMED}
    for target, names in renames.items():
        clip = following(clip, target, names) if names else clip
    made: set[Ref] = set()
    for section in Level.sections():
        items = [moved(item, transform) for item in getattr(clip, section)]
        if names := renames.get(section, {}):
            field = NAMED[section].field
            items = [replace(item, **{field: names.get(getattr(item, field), getattr(item, field))}) for item in items]
        if items and not (section == "camera" and level.camera):  # a level keeps its one camera
            before = getattr(level, section)
            made |= {Ref(section, len(before) + nth) for nth in range(len(items))}
            level = with_section(level, section, (*before, *items))
    return level, {ref for ref in made if ref.section != "kinds"} or made


def _renames(level: Level, clip: Level, section: str) -> dict[str, str]:
    def names(source: Level) -> list[str]:
        return [name for item in getattr(source, section) if (name := getattr(item, NAMED[section].field))]

    both = with_section(level, section, chain(getattr(level, section), getattr(clip, section)))
    taken, letters = set(names(level)), fresh_names(both, section)
    renames: dict[str, str] = {}
    for old in filter(taken.__contains__, names(clip)):
        if section == "balls":
            renames[old] = next(letters)
        else:
            given = set(renames.values())
            renames[old] = next(name for name in fresh_names(both, section, old) if name not in given)
    return renames


class Pasteboard:
    """The clipboard's text is untrusted, so the paths of copied pictures are kept apart, in the file `note`."""

    def __init__(self, note: Path) -> None:
        self._note = note

    def text_of(self, clip: Level) -> str:
        text = level_text(clip)
        if len(text) > _MOST_LETTERS:
            raise GooError("That is too much to copy at once.")
        files = {name: str(file) for name, file in clip.borrowed.items()}
        with contextlib.suppress(OSError):  # the paste then warns that its pictures are missing
            if files:
                self._note.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(self._note, json.dumps({_digest(clip): files}).encode())
            else:
                self._note.unlink(missing_ok=True)
        return text

    def clip_of(self, text: str) -> Level:
        if not text.strip():
            raise GooError("There is nothing to paste. Select something and copy it first.")
        try:
            clip = parse_level(text, draft=True)
        except LevelError as error:
            first = error.problems[0]
            raise GooError(f"The clipboard holds no part of a level. At line {first.line}: {first.cause}") from None
        if not everything(clip) and not clip.kinds:
            raise GooError("The clipboard holds a level's settings, and no things to paste.")
        with contextlib.suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            files = json.loads(self._note.read_bytes())[_digest(clip)]
            return replace(clip, borrowed={name: Path(file) for name, file in files.items()})
        return clip


def _digest(clip: Level) -> str:
    return hashlib.sha256(level_text(clip).encode()).hexdigest()


class Placement:
    """Transforms that land a clip in view, whole grid steps from its original, and never exactly on its like."""

    def __init__(self, level: Level, clip: Level, view: Rectangle, grid: float) -> None:
        self._view, self._bounds, self._grid = view, level.bounds or EVERYWHERE, grid
        # A thing that a shift leaves unchanged has no place of its own.
        placed = sorted(ref for ref in everything(clip) if moved(ref.of(clip), Transform((1.0, 1.0))) != ref.of(clip))
        self._box = Figures(lambda: clip).box(placed)
        # One thing stands for all: if it would hide behind its twin, so would the rest.
        self._probe = placed[0].of(clip) if placed else None
        self._taken = set(map(_place_of, getattr(level, placed[0].section))) if placed else set()

    def beside(self) -> Transform:
        """Next to where the clip came from, on the first side that has room."""
        left, bottom, right, top = self._box or (0, 0, 0, 0)
        across, up = round(right - left + 0.75), round(top - bottom + 0.75)
        sides = [(across, 0), (-across, 0), (0, up)] if across < 5 else []
        shifts = [*sides, *self._staggered((0, 0), 3)]
        within_bounds = (shift for shift in shifts if self._is_within(self._bounds, shift))
        middle = (0.0, 0.0) if self._view == EVERYWHERE else middle_of(self._view)
        return self._first(within_bounds) or self._first(shifts) or self.at(middle)

    def in_place(self) -> Transform:
        """Where the clip came from, if that is in view and free."""
        return self._first([(0, 0)]) or self.beside()

    def at(self, point: Point) -> Transform:
        """With its middle at a point, or as near to that as keeps it in view."""
        if self._box is None:
            return Transform()
        shift = self._toward(point, 0), self._toward(point, 1)
        shifts = [shift, *self._staggered(shift, _MOST_STAGGERS)]
        return self._first(shifts) or Transform(next(filter(self._is_free, shifts), shift))

    def _toward(self, point: Point, axis: int) -> float:
        assert self._box
        low, high = self._box[axis], self._box[axis + 2]
        shift = point[axis] - (low + high) / 2
        least, most = self._view[axis] - low + self._grid / 2, self._view[axis + 2] - high - self._grid / 2
        return tidy(round((min(max(shift, least), most) if least <= most else shift) / self._grid) * self._grid)

    def _staggered(self, shift: Point, count: int) -> list[Point]:
        step = max(_STAGGER, self._grid)
        ways = ((1, 1), (-1, 1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (0, -1))
        return [(shift[0] + x * nth * step, shift[1] + y * nth * step) for nth in range(1, count + 1) for x, y in ways]

    def _first(self, shifts: Iterable[Point]) -> Transform | None:
        fitting = (shift for shift in shifts if self._is_within(self._view, shift) and self._is_free(shift))
        return next(map(Transform, fitting), None)

    def _is_within(self, area: Rectangle, shift: Point) -> bool:
        """Of a clip that is larger than the area, it is enough that it covers the middle."""
        if self._box is None:
            return True
        for axis in (0, 1):
            low, high = self._box[axis] + shift[axis], self._box[axis + 2] + shift[axis]
            start, end = area[axis], area[axis + 2]
            fits = high - low + self._grid <= end - start
            if not (start <= low and high <= end if fits else low <= (start + end) / 2 <= high):
                return False
        return True

    def _is_free(self, shift: Point) -> bool:
        return self._probe is None or _place_of(moved(self._probe, Transform(shift))) not in self._taken


def _place_of(item: Any) -> Any:
    """What a thing and its twin have in common, whatever their names."""
    return item.at if isinstance(item, Ball) else getattr(item, "shape", item)
