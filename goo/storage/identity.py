"""Keys that identify a level, for its records and its saved games."""

import contextlib
import functools
import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from goo.errors import GooError
from goo.game.endless import ENDLESS_TOWER, goo_in, heaps_of
from goo.level.catalog import bundled, campaign
from goo.level.cosmetics import without_cosmetics
from goo.level.keys import Declared
from goo.level.model import Level
from goo.level.named_files import without_files
from goo.level.pack import Pack, pack_around
from goo.level.reader import load_level
from goo.packs.library import is_installed

OWN, INSTALLED = "own/", "packs/"  # no bundled level's name has a slash


def record_key(level: Level) -> str:
    """A bundled level's name, or an installed pack's and its level's. Any other level is known by its content."""
    plain = without_files(level)
    pack = pack_around(level.path)
    if level.path and pack and is_installed(pack.folder) and (stop := pack.stop_at(level.path)):
        with contextlib.suppress(GooError):
            if plays_alike(level, load_level(level.path)):
                return f"{key_prefix(pack)}{stop.id}"
    for entry in bundled():
        with contextlib.suppress(GooError):
            if entry.title == level.name and without_files(load_level(entry.file)) == plain:
                return entry.name
    return OWN + _slug(level.name, json.dumps(_non_defaults(plain), sort_keys=True))


def key_prefix(pack: Pack) -> str | None:
    """What stands before a level's id in its `record_key`. None if the pack's levels are the player's own to change.

    It goes by where the pack lies, and never by what its manifest claims.
    """
    if pack.folder == campaign().folder:
        return ""
    return f"{INSTALLED}{pack.folder.name}." if is_installed(pack.folder) else None


def is_endless(level: Level) -> bool:
    """Whether it is the endless tower, unedited, with any amount of goo in heaps, and in any release's dress."""
    bare = _bare_tower()
    if level.name != bare.name:
        return False
    heaped = bare.changed(balls=bare.balls + heaps_of(goo_in(level.balls[len(bare.balls) :])))
    return plays_alike(level, heaped) if level.path in (None, bare.path) else level == heaped


def puzzle_key(level: Level) -> str:
    """A hash of a level without its medals, words and looks, so that records outlast changes to those."""
    return _digest(json.dumps(_non_defaults(without_cosmetics(level)), sort_keys=True))


def plays_alike(first: Level, second: Level) -> bool:
    """Whether they differ at most in words, looks and medals, so that a game of one is a game of the other."""
    return without_cosmetics(first) == without_cosmetics(second)


def is_current(saved: Level, level: Level) -> bool:
    """Whether a saved game's level is still this one. The endless tower stays the same as the goo for it grows."""
    return plays_alike(saved, level) or (is_endless(saved) and is_endless(level))


def origin_of(level: Level) -> str | None:
    """What to load to get the level again: a bundled name, which outlives a reinstallation, or a path."""
    if level.path is None:
        return None
    path = level.path.resolve()
    return next((entry.name for entry in bundled() if entry.file.resolve() == path), str(path))


def save_name(level: Level, origin: str | None) -> str:
    """A file name that is safe on every system, and stays the same when the level is edited."""
    return _slug(re.split(r"[/\\]", origin)[-1] if origin else level.name, origin or level.name)


def plain_name(title: str) -> str:
    """
    >>> plain_name("../Mind the Gap!"), plain_name("Башня")
    ('mind-the-gap', 'level')
    """
    return "-".join(re.findall(r"[a-z0-9]+", title.lower()))[:32] or "level"


@functools.cache
def _bare_tower() -> Level:
    return load_level(ENDLESS_TOWER)


def _slug(title: str, content: str) -> str:
    return f"{plain_name(title)}-{_digest(content)}"


def _digest(content: str) -> str:
    return hashlib.blake2b(content.encode(errors="replace"), digest_size=5).hexdigest()


def _non_defaults(value: Any) -> Any:
    """As plain data without defaults, so that a release that adds a field to levels leaves the key as it was."""
    if isinstance(value, Declared):
        given = ((declared, getattr(value, declared.name)) for declared in fields(value) if declared.name != "extras")
        own = {declared.name: part for declared, part in given if part != declared.default and part != {}}
        return _non_defaults(own | dict(value.extras))
    if isinstance(value, Mapping):
        return {name: _non_defaults(part) for name, part in value.items()}
    if isinstance(value, tuple):
        return [_non_defaults(part) for part in value]
    return float(value) if isinstance(value, int) else value
