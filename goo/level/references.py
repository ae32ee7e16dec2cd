"""The names by which a level's things refer to each other, found from the types of their keys."""

from collections.abc import Iterator, Mapping
from typing import Any

from goo import registry
from goo.level.field_types import Name
from goo.level.keys import Declared, Thing
from goo.level.kinds import Kind, built_in_kinds
from goo.level.model import Ball, Goal, Level
from goo.level.records import ListOf
from goo.level.sequences import Names
from goo.level.solids import Body

_THINGS: tuple[type[Thing], ...] = (Ball, Body, Kind, Goal, *registry.subclasses("model", Thing))
NAMED = {thing.section: thing.namespace for thing in _THINGS if thing.namespace}
SECTION_OF = {namespace.noun: section for section, namespace in NAMED.items()}


def names_in(level: Level, section: str) -> list[str]:
    things = (*(built_in_kinds() if section == "kinds" else ()), *getattr(level, section))
    names = (*NAMED[section].built_in, *(getattr(thing, NAMED[section].field) for thing in things))
    return list(dict.fromkeys(filter(None, names)))


def references(item: Declared) -> Iterator[tuple[str, str, str]]:
    """The key, the noun and the name of each reference that an item or one of its parts makes."""
    for key in item.keys_of(Name, Names, ListOf):
        match key.type, getattr(item, key.field):
            case Name(of=noun), str(name) if noun:
                yield key.name, noun, name
            case Names(each=each), names:
                yield from ((key.name, each.of, name) for name in dict.fromkeys(names))
            case ListOf(), parts:
                yield from ((key.name, noun, name) for part in parts for _, noun, name in references(part))


def redirected(item: Any, noun: str, names: Mapping[Any, Any]) -> Any:
    """An item with its references to some names changed, where None drops one. None if it cannot do without that."""
    changes = {}
    for key in item.keys_of(Name, Names, ListOf):
        new = value = getattr(item, key.field)
        match key.type:
            case Name(of=of, vital=vital) if of == noun and value in names:
                if names[value] is None and (key.required or vital):
                    return None
                new = names[value] or key.default
            case Names(each=each, least=least) if each.of == noun:
                if len(new := tuple(filter(None, (names.get(name, name) for name in value)))) < least:
                    return None
            case ListOf():
                new = tuple(filter(None, (redirected(part, noun, names) for part in value)))
        if new != value:
            changes[key.field] = new
    return item.changed(**changes) if changes else item


def following(level: Level, section: str, names: Mapping[Any, Any]) -> Level:
    """Make references to some of a section's names go to others. With None for a name, the reference is dropped."""
    for field in Level.sections():
        items = (redirected(item, NAMED[section].noun, names) for item in getattr(level, field))
        level = level.changed(**{field: tuple(filter(None, items))})
    return level


def without_ties(level: Level, before: Level) -> Level:
    """Drop the references to what a level has lost since `before`, and whatever cannot stand without them."""
    while True:
        lost = {section: set(names_in(before, section)).difference(names_in(level, section)) for section in NAMED}
        if not any(lost.values()):
            return level
        before = level
        for section, names in lost.items():
            level = following(level, section, dict.fromkeys(names)) if names else level
