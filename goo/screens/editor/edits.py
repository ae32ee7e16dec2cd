"""Changes to a level. Each returns a new level, in which whatever referred to a changed thing has followed it."""

import itertools
import string
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from goo.errors import GooError, quote
from goo.level.kinds import Kind
from goo.level.model import Level, Strand
from goo.level.references import NAMED, names_in, redirected
from goo.screens.editor.gizmos import moved
from goo.screens.editor.items import Ref
from goo.screens.editor.transform import Transform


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


def move(level: Level, refs: Collection[Ref], transform: Transform) -> Level:
    return put(level, {ref: moved(ref.of(level), transform) for ref in with_passengers(level, refs)})


def delete(level: Level, refs: Collection[Ref]) -> Level:
    """What cannot stand without a deleted thing goes too, such as a ball's strands."""
    before = level
    for section in {ref.section for ref in refs}:
        kept = (item for place, item in enumerate(getattr(level, section)) if Ref(section, place) not in refs)
        level = with_section(level, section, kept)
    for section in NAMED:
        if gone := set(names_in(before, section)).difference(names_in(level, section)):
            level = following(level, section, dict.fromkeys(gone))
    return level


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


def following(level: Level, section: str, names: Mapping[Any, Any]) -> Level:
    """Make references to some of a section's names go to others. With None for a name, the reference is dropped."""
    for field in Level.sections():
        items = (redirected(item, NAMED[section].noun, names) for item in getattr(level, field))
        level = with_section(level, field, filter(None, items))
    return level


def fresh_names(level: Level, section: str, stem: str = "") -> Iterator[str]:
    """Names that are not taken: a, b, c and so on, or with a stem, crate, crate2, crate3."""
    taken = set(names_in(level, section))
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
