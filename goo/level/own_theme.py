"""The theme that a level ends up with: a built-in one, the changes of its theme's file, and then its own."""

from contextlib import suppress
from functools import cache, lru_cache

from goo.level.model import Level
from goo.level.named_files import find_file
from goo.level.palette import Sky
from goo.level.problems import LevelError
from goo.level.side_files import read_side_file
from goo.level.themes import THEME_FILE, THEMES, OwnTheme, in_full, overlaid
from goo.resources import ASSETS


def theme_of(level: Level) -> OwnTheme:
    """With every key stated, and `like` the built-in one. A file that cannot be had changes nothing."""
    own = in_full(level.theme)
    if own.like in THEMES:
        return _changed(_built_in(own.like), own)
    stored = OwnTheme()
    with suppress(LevelError):
        stored = read_side_file(file, THEME_FILE) if (file := find_file(level, own.like)) else stored
    return _changed(_changed(_built_in(stored.like), stored), own)


@cache
def _built_in(name: str) -> OwnTheme:
    common, own = (read_side_file(ASSETS / "themes" / f"{each}.yaml", THEME_FILE) for each in ("common", name))
    return overlaid(common, own).changed(like=name)


@lru_cache(maxsize=64)
def _changed(base: OwnTheme, changes: OwnTheme) -> OwnTheme:
    if changes.backdrop is False:
        base = base.changed(layers=(), foreground=(), weather=(), sun=(0.0, -2.0, 100.0, 0.0), sun_size=0.0)
    if changes.palette and base.later:  # or a late hour would bring back the old sky
        stated = [key.field for key in Sky.keys().values() if getattr(changes.palette, key.field)]
        base = base.changed(later=base.later.changed(**dict.fromkeys(stated)))
    return overlaid(base, changes).changed(like=base.like)
