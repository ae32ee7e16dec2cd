"""Copies of things, for this level or another. A clip is a level that holds nothing but what was copied."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import chain, groupby
from typing import Any

from goo.level.catalog import kinds_of
from goo.level.kinds import Kind
from goo.level.model import Level
from goo.level.references import NAMED, references
from goo.screens.editor.edits import delete, following, fresh_names, with_passengers, with_section
from goo.screens.editor.gizmos import moved
from goo.screens.editor.items import Ref
from goo.screens.editor.transform import Transform


def gathered(level: Level, refs: Collection[Ref]) -> Level:
    """Some things, with their passengers and the strands between them. They may still refer to what is left out."""
    chosen = with_passengers(level, refs)
    ids = {ref.of(level).id for ref in chosen if ref.section == "balls"}
    chosen |= {Ref("strands", place) for place, strand in enumerate(level.strands) if ids.issuperset(strand.ends)}
    clip = Level()
    for section, members in groupby(sorted(chosen), lambda ref: ref.section):
        clip = with_section(clip, section, (ref.of(level) for ref in members))
    return clip


def clipped(level: Level, refs: Collection[Ref]) -> Level:
    """A clip that stands alone: a goal brings its body, goo its kind, and a tie to any other body is cut."""
    goals = (ref.of(level) for ref in refs if ref.section == "goals")
    wanted = {name for goal in goals for _, noun, name in references(goal) if noun == "body"}
    bodies = (Ref("bodies", place) for place, body in enumerate(level.bodies) if body.id in wanted)
    clip = gathered(level, {*refs, *bodies})
    left = dict.fromkeys({body.id for body in level.bodies} - {body.id for body in clip.bodies} - {None})
    clip = following(clip, "bodies", left)
    used = _kinds_used(clip)
    return replace(clip, kinds=tuple(kind for kind in level.kinds if kind.name in used or kind in clip.kinds))


def _kinds_used(level: Level) -> set[str]:
    return {name for _, thing in level.things() for _, noun, name in references(thing) if noun == "kind"}


def cut(level: Level, refs: Collection[Ref]) -> Level:
    """What rides on a body goes with it. A strand's ends stay, for they may hold other strands."""
    return delete(level, {*refs, *with_passengers(level, [ref for ref in refs if ref.section == "bodies"])})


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
        if items:
            before = getattr(level, section)
            made |= {Ref(section, len(before) + nth) for nth in range(len(items))}
            level = with_section(level, section, (*before, *items))
    return level, {ref for ref in made if ref.section != "kinds"} or made


def _renames(level: Level, clip: Level, section: str) -> dict[str, str]:
    def names(items: Iterable[Any]) -> list[str]:
        return [name for item in items if (name := getattr(item, NAMED[section].field))]

    both = with_section(level, section, chain(getattr(level, section), getattr(clip, section)))
    taken, letters = set(names(getattr(level, section))), fresh_names(both, section)
    renames: dict[str, str] = {}
    for old in filter(taken.__contains__, names(getattr(clip, section))):
        if section == "balls":
            renames[old] = next(letters)
        else:
            given = set(renames.values())
            renames[old] = next(name for name in fresh_names(both, section, old) if name not in given)
    return renames
