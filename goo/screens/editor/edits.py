"""Changes to a level. Each returns a new level, in which whatever referred to a changed thing has followed it."""

import itertools
import string
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from goo.errors import GooError, quote
from goo.level.kind_forms import built_in_kinds
from goo.level.kinds import Kind
from goo.level.model import Ball, Body, BodyGoal, Level, PipeGoal, Strand
from goo.screens.editor.items import SECTIONS, Motion, Ref, moved

NAMED = {"balls": "id", "bodies": "id", "kinds": "name"}  # the sections that others refer to, and by which field


def add(level: Level, item: Any) -> tuple[Level, Ref]:
    section = SECTIONS[type(item)]
    items = getattr(level, section)
    return with_section(level, section, (*items, item)), Ref(section, len(items))


def put(level: Level, changes: Mapping[Ref, Any]) -> Level:
    for section in {ref.section for ref in changes}:
        items = list(getattr(level, section))
        for ref, item in changes.items():
            if ref.section == section:
                items[ref.place] = item
        level = with_section(level, section, items)
    return level


def with_section(level: Level, section: str, items: Iterable[Any]) -> Level:
    changes: dict[str, Any] = {section: tuple(items)}
    return replace(level, **changes)


def with_passengers(level: Level, refs: Collection[Ref]) -> set[Ref]:
    """Some things and the balls that go where they go: a strand's ends, and what is fixed to a body."""
    ends = {end for ref in refs if ref.section == "strands" for end in ref.of(level).ends}
    bodies = {ref.of(level).id for ref in refs if ref.section == "bodies"} - {None}
    carried = (place for place, ball in enumerate(level.balls) if ball.id in ends or ball.body in bodies)
    return {*refs, *(Ref("balls", place) for place in carried)}


def move(level: Level, refs: Collection[Ref], motion: Motion) -> Level:
    return put(level, {ref: moved(ref.of(level), motion) for ref in with_passengers(level, refs)})


def delete(level: Level, refs: Collection[Ref]) -> Level:
    """What cannot stand without a deleted thing goes too, such as a ball's strands."""
    before = level
    for section in {ref.section for ref in refs}:
        kept = (item for place, item in enumerate(getattr(level, section)) if Ref(section, place) not in refs)
        level = with_section(level, section, kept)
    for section in NAMED:
        if gone := _names(before, section) - _names(level, section):
            level = _redirected(level, section, dict.fromkeys(gone))
    return level


def _names(level: Level, section: str) -> set[str]:
    items = (*getattr(level, section), *(built_in_kinds() if section == "kinds" else ()))
    return {getattr(item, NAMED[section]) for item in items} - {None}


def rename(level: Level, ref: Ref, name: str | None) -> Level:
    item, field = ref.of(level), NAMED[ref.section]
    old = getattr(item, field)
    if name == old:
        return level
    own = getattr(level, ref.section)
    if name is not None and any(getattr(other, field) == name for other in own):
        raise GooError(f"The name {quote(name)} is taken.")
    level = put(level, {ref: replace(item, **{field: name})})
    if old is None or any(getattr(other, field) == old for other in getattr(level, ref.section)):
        return level
    followed = _redirected(level, ref.section, {old: name})
    if name is None and followed != level:
        raise GooError(f"Other things refer to {quote(old)}, so it needs a name.")
    return followed


def _redirected(level: Level, section: str, names: Mapping[str, str | None]) -> Level:
    """Make references to some names go to others. With None for a name, the reference is dropped."""
    for field in ("balls", "strands", "bodies", "goals"):
        items = (following(item, section, names) for item in getattr(level, field))
        level = with_section(level, field, (item for item in items if item is not None))
    return level


def following(item: Any, section: str, names: Mapping[Any, Any]) -> Any:
    """An item with its references into one section renamed, or None if it has lost one that it needs."""
    match section, item:
        case "balls", Strand(ends=(a, b)) if a in names or b in names:
            ends = names.get(a, a), names.get(b, b)
            return None if None in ends else replace(item, ends=ends)
        case "bodies", Ball(body=body) if body in names:
            return replace(item, body=names[body])
        case "bodies", BodyGoal(body=body) if body in names:
            return names[body] and replace(item, body=names[body])
        case "bodies", Body(hinges=hinges):
            kept = (pin for pin in hinges if names.get(pin.to, True))
            return replace(item, hinges=tuple(replace(pin, to=names.get(pin.to, pin.to)) for pin in kept))
        case "kinds", Ball(kind=kind) if kind in names:
            return replace(item, kind=names[kind] or "common")
        case "kinds", Strand(kind=kind) if kind in names:
            return replace(item, kind=names[kind])
        case "kinds", PipeGoal(kinds=kinds):
            return replace(item, kinds=tuple(filter(None, (names.get(kind, kind) for kind in kinds))))
    return item


def fresh_names(level: Level, section: str, stem: str = "") -> Iterator[str]:
    """Names that are not taken: a, b, c and so on, or with a stem, crate, crate2, crate3."""
    taken = _names(level, section)
    stem = stem.rstrip(string.digits)[:50]
    numbered = (f"{stem or 'n'}{number}" for number in itertools.count(2))
    return (name for name in itertools.chain([stem] if stem else "abcdefghijkm", numbered) if name not in taken)


def named(level: Level, ref: Ref) -> tuple[Level, str]:
    """Give a ball or body an id if it has none."""
    name = ref.of(level).id or next(fresh_names(level, ref.section, "body" if ref.section == "bodies" else ""))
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


def add_kind(level: Level, like: Kind) -> tuple[Level, Ref]:
    return add(level, replace(like, name=next(fresh_names(level, "kinds", like.name))))
