"""The files that a level names, such as its pictures: which they are, and the one checked way to find them."""

import os
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from goo.file_names import DEEPEST
from goo.files import stamp
from goo.level.field_types import FieldType, FileName
from goo.level.keys import Declared, Key
from goo.level.kinds import KIND, KindTable
from goo.level.manifest import MANIFEST
from goo.level.model import Level
from goo.level.records import ListOf, OneOf, RecordType

Rename = Callable[[str], str | None]


def resolve(name: str, folder: Path, root: Path | None = None) -> Path | None:
    """The file of that name in a level's folder, or else in `root`, the folder of its pack.

    None if it is missing, or if the name or a link on the way leads out of the root, or with no root out of the folder.
    """
    if FileName.leaves_folder(name):
        return None
    try:
        fence = (root or folder).resolve()
        for place in (folder, fence):
            if (file := (place / name).resolve()).is_relative_to(fence) and file.is_file():
                return file
    except (OSError, RuntimeError, ValueError):  # a loop of links raises either of the first two, by Python's version
        pass
    return None


def root_of(level_file: Path) -> Path | None:
    """The folder of the pack that a level lies in: the nearest above it that has a manifest."""
    folder = Path(os.path.realpath(level_file.parent))
    return next((each for each in (folder, *folder.parents)[: DEEPEST + 1] if os.path.lexists(each / MANIFEST)), None)


def find_file(level: Level, name: str, root: Path | None = None) -> Path | None:
    """Where a file that a level names is. Nothing else turns such a name into a path. `root` is usually its pack's."""
    if file := level.borrowed.get(name):
        return file if file.is_file() else None
    return resolve(name, level.path.parent, root or root_of(level.path)) if level.path else None


def files_used(level: Level, root: Path | None = None) -> dict[str, Path | None]:
    """Every file that a level needs, by the name that it gives it. One that cannot be found is None."""
    names = sorted(names_in(level))
    root = root or (root_of(level.path) if names and level.path else None)
    return {name: find_file(level, name, root) for name in names}


class FilesWatcher:
    """Notices that a file which a level names has changed, come or gone. Polling costs a `stat` for each."""

    def __init__(self, level: Level) -> None:
        self._level, self._files = level, files_used(level)
        self.stamps = {name: file and stamp(file) for name, file in self._files.items()}

    def has_changed(self) -> bool:
        """True once for each change."""
        self._files = {name: file or find_file(self._level, name) for name, file in self._files.items()}
        before, self.stamps = self.stamps, {name: file and stamp(file) for name, file in self._files.items()}
        return self.stamps != before


def names_in(item: Declared) -> set[str]:
    """The names of files in a level, or in one of its things."""
    names: set[str] = set()

    def note(name: str) -> str:
        names.add(name)
        return name

    _renamed(item, note)
    return names


def renamed(level: Level, names: Mapping[str, str]) -> Level:
    return _renamed(level, lambda name: names.get(name, name))


def without_files(level: Level) -> Level:
    """A level that names no file. What is nothing without its file, as a picture in the scenery, goes with it."""
    return _renamed(level, lambda name: None).changed(path=None, borrowed={})


def _renamed(item: Any, rename: Rename) -> Any:
    """The item itself if nothing changes, and None if it loses a file that it cannot do without."""
    changes = {}
    for key in _keys_with_files(item.__class__):
        new = value = getattr(item, key.field)
        if isinstance(value, Declared):
            new = _renamed(value, rename)
        elif isinstance(value, tuple):
            parts = [_renamed(part, rename) for part in value]
            if any(part is not old for part, old in zip(parts, value, strict=True)):
                new = tuple(filter(None, parts))
        elif key.type.is_file(value):
            new = rename(value)
        if new is None and key.required:
            return None
        if new is not value:
            changes[key.field] = key.default if new is None else new
    return item.changed(**changes) if changes else item


@cache
def _keys_with_files(model: Any) -> list[Key]:
    return [key for key in model.keys().values() if _may_name_files(key.type)]


def _may_name_files(field_type: FieldType) -> bool:
    match field_type:
        case ListOf(each=each):
            return _may_name_files(each)
        case KindTable():
            return _may_name_files(KIND)
        case OneOf():
            return any(map(_may_name_files, field_type.records.values()))
        case RecordType(model=model):
            return any(_may_name_files(key.type) for key in model.keys().values())
    return isinstance(field_type, FileName)
