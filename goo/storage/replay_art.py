"""A replay names no files, since it may come from a stranger. Where the player has its level, that lends its art."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from goo.errors import GooError
from goo.game.history.recording import Replay
from goo.level.catalog import bundled, title_of
from goo.level.named_files import names_in
from goo.level.pack import levels_in, open_pack
from goo.level.reader import load_level
from goo.packs.library import Library
from goo.storage.identity import plays_alike


def with_art(replay: Replay, library: Library) -> Replay:
    if replay.level.path is None:
        for file in _level_files(library):
            with contextlib.suppress(GooError):
                level = load_level(file) if title_of(file) == replay.level.name else None
                if level and names_in(level) and plays_alike(level, replay.level):
                    return replace(replay, level=level)
    return replay


def _level_files(library: Library) -> Iterator[Path]:
    yield from (entry.file for entry in bundled())
    yield from levels_in(library.own_levels)
    packs = [library.visiting] if library.visiting else []
    for folder in (*library.installed(), *library.own_folders()):
        with contextlib.suppress(GooError):
            packs.append(open_pack(folder))
    for pack in packs:
        yield from (pack.file_of(stop) for chapter in pack.manifest.chapters for stop in chapter.levels)
