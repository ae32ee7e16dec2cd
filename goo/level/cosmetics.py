"""What of a level is only words, looks and medals, and can be changed without making it another puzzle."""

from typing import Any

from goo import registry
from goo.level.keys import Thing
from goo.level.kinds import Kind
from goo.level.model import Level
from goo.level.named_files import without_files
from goo.level.references import without_ties
from goo.level.solids import Body, Ground

_THINGS: tuple[type[Thing], ...] = (Kind, Ground, Body, *registry.subclasses("model", Thing))
_LISTS = {thing.section for thing in _THINGS if thing.cosmetic}
_KEYS = [key for key in Level.keys().values() if key.cosmetic or key.field in _LISTS]
_DRESSED = {thing.section for thing in _THINGS if thing.cosmetic_keys()} - _LISTS


def without_cosmetics(level: Level) -> Level:
    plain = {section: tuple(map(_plain, getattr(level, section))) for section in _DRESSED}
    return without_files(level.changed(**{key.field: key.default for key in _KEYS}, **plain))


def dressed_as(level: Level, model: Level) -> Level:
    """A level that has lost its files, with those of another: on the things that both have, and on the whole."""
    bare = without_files(model)
    own = {key.field: getattr(model, key.field) for key in _KEYS}
    changes = {field: value for field, value in own.items() if value != getattr(bare, field)}
    for section in _DRESSED:
        dressed = {_plain(thing): thing for thing in getattr(model, section)}
        changes[section] = tuple(dressed.get(_plain(thing), thing) for thing in getattr(level, section))
    return without_ties(level.changed(path=model.path, **changes), model)


def _plain(thing: Any) -> Any:
    stated = {key.field: key.default for key in thing.cosmetic_keys() if getattr(thing, key.field) != key.default}
    return thing.changed(**stated) if stated else thing
