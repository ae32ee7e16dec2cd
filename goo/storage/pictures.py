"""Bringing pictures and other files into a level's folder, where another picture may already have the name.

Until a level is saved, a picture from elsewhere is only borrowed, so that nothing is written unasked.
"""

import itertools
import os
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path, PurePosixPath

from goo.errors import GooError
from goo.files import same_content, write_atomically
from goo.level.field_types import PictureFile, SoundFile
from goo.level.model import Level
from goo.level.named_files import files_used, find_file, names_in, renamed
from goo.level.themes import ThemeName


def files_of(level: Level) -> dict[str, Path]:
    """By name, those of its files that can be found."""
    return {name: file for name, file in files_used(level).items() if file}


def borrow(level: Level, files: Mapping[str, Path], avoid: Collection[str] = ()) -> tuple[Level, dict[str, str]]:
    """A level that can find some more pictures, and the new names of those whose own stood for other art."""
    changed = {}
    for wanted, file in files.items():
        first = PurePosixPath(_allowed(level, wanted))
        numbered = (str(first.with_stem(f"{first.stem[:80]}-{number}")) for number in itertools.count(2))
        for name in itertools.chain([wanted if find_file(level, wanted) == file else str(first)], numbered):
            if (held := find_file(level, name)) and same_content(held, file):
                break
            if not _is_taken(level, name) and (name == wanted or (name not in avoid and name not in files)):
                level = replace(level, borrowed={**level.borrowed, name: file})
                break
        if name != wanted:
            changed[wanted] = name
    return level, changed


def _allowed(level: Level, name: str) -> str:
    """The name, or one like it that a level can hold and that stays within its folder."""
    if level.path and "/" in name:
        folder = Path(os.path.realpath(level.path.parent))
        parent = Path(os.path.realpath((folder / name).parent))
        if not parent.is_relative_to(folder) or any(map(os.path.isfile, (parent, *parent.parents))):
            name = PurePosixPath(name).name
    sort = next((each for each in (SoundFile(), ThemeName()) if each.is_file(name)), PictureFile())
    try:
        return str(sort.parse(unicodedata.normalize("NFC", name)))
    except GooError:
        return "picture.png" if isinstance(sort, PictureFile) else f"file{PurePosixPath(name).suffix}"


def _is_taken(level: Level, name: str) -> bool:
    on_disk = level.path is not None and (os.path.lexists(level.path.parent / name) or bool(find_file(level, name)))
    return on_disk or name.casefold() in map(str.casefold, level.borrowed)  # as on Windows and macOS


def moved_to(level: Level, path: Path) -> tuple[Level, dict[str, str]]:
    """The level as it must be in another file to look the same, and the pictures that had to change their names."""
    there, changed = borrow(replace(level, path=path, borrowed={}), files_of(level), avoid=names_in(level))
    return renamed(there, changed), changed


def copy_borrowed(level: Level, folder: Path) -> None:
    """Raises OSError."""
    for name, file in level.borrowed.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / name, file.read_bytes())
