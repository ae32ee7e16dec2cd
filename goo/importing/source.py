"""Finding a mod's files, whatever their case and whichever folders wrap them."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path

from goo import file_names
from goo.errors import GooError
from goo.level import limits
from goo.level.manifest import LEVEL_SUFFIXES
from goo.packs.archive import listing

SUFFIX = ".goomod"
_TREES = ("override", "compile", "")  # under the root, each of which may hold `res`
_HALF = re.compile(r"(.+)\.(level|scene)(\.xml|\.bin)*", re.IGNORECASE)
_OTHER_PARTS = re.compile(r"addin\.xml|.+\.(resrc|xml)\.bin", re.IGNORECASE)


def is_mod(path: Path) -> bool:
    """Whether it is meant for the importer. A zip or a folder that holds levels of ours is not."""
    if os.path.isdir(path):  # noqa: PTH112 (it never raises)
        names = [entry.name for entry in islice(_walk(path), limits.PACK_FILES)]
    elif path.suffix.lower() == ".zip":
        names = []
        with suppress(GooError):
            names = [name.rpartition("/")[2] for name in listing(path)]
    else:
        return path.suffix.lower() == SUFFIX or is_part(path.name)
    return any(map(is_part, names)) and not any(name.lower().endswith(LEVEL_SUFFIXES) for name in names)


def is_part(name: str) -> bool:
    return bool(_HALF.fullmatch(name) or _OTHER_PARTS.fullmatch(name))


def stem_of(file: Path) -> str:
    """The name that a level's files share, or nothing for any other file.

    >>> stem_of(Path("Up.Level.XML")), stem_of(Path("Up.resrc"))
    ('Up', '')
    """
    return found[1] if (found := _HALF.fullmatch(file.name)) else ""


def _walk(folder: Path, depth: int = 0) -> Iterator[Path]:
    """Its files and folders, but no links."""
    for entry in _entries(folder):
        yield entry
        if depth < file_names.DEEPEST:
            yield from _walk(entry, depth + 1)


def _entries(folder: Path) -> list[Path]:
    try:
        with os.scandir(folder) as found:
            plain = [
                each for each in found if each.is_file(follow_symlinks=False) or each.is_dir(follow_symlinks=False)
            ]
    except OSError:
        return []
    return sorted(Path(each) for each in plain if not file_names.is_clutter(each.name))


class Source:
    """A name from a mod is only ever matched against a folder's listing, so none can lead out of it."""

    def __init__(self, path: Path) -> None:
        """`path` is a folder, or one of a level's files."""
        self._listings: dict[Path, dict[str, list[Path]]] = {}
        if path.is_dir():
            files = list(islice(_walk(path), 2 * limits.PACK_FILES + 1))
            if len(files) > 2 * limits.PACK_FILES:
                raise GooError(f"{path} holds too much for a mod: the limit is {limits.PACK_FILES:,} files.")
            addins = sorted(
                (file for file in files if file.name.lower() == "addin.xml"), key=lambda file: len(file.parts)
            )
            if len(addins) > 1 and len(addins[0].parts) == len(addins[1].parts):
                raise GooError(f"There are {len(addins)} mods here. Import them one at a time.")
            self.halves = [file for file in files if stem_of(file) and file.is_file()]
            self.root = addins[0].parent if addins else self._root_above(self.halves[0]) if self.halves else path
            self.encrypted = [file for file in files if file.suffix.lower() == ".bin"]
        else:
            self.halves, self.root, self.encrypted = [path], self._root_above(path), []

    @staticmethod
    def _root_above(file: Path) -> Path:
        """Of res/levels/NAME/FILE, or else the file's own folder."""
        if [name.lower() for name in file.parts[-4:-2]] != ["res", "levels"]:
            return file.parent
        return file.parents[4 if file.parents[3].name.lower() in _TREES[:2] else 3]

    @cached_property
    def levels(self) -> dict[str, Path]:
        """One file of each, by its name in lower case. A plain one is taken before an encrypted one."""
        found: dict[str, Path] = {}
        for file in sorted(self.halves, key=lambda file: file.suffix.lower() == ".bin"):
            found.setdefault(stem_of(file).lower(), file)
        return found

    def beside(self, file: Path, name: str) -> Path | None:
        """An XML file in the same folder, with or without the suffix `.xml`."""
        return self._find(file.parent, name, (".xml", ""))

    def find(self, name: str, *suffixes: str) -> Path | None:
        """A file by the path that the retail game knows it by."""
        found = (self._find(self.root, f"{tree}/{name}", suffixes) for tree in _TREES)
        return next(filter(None, found), None)

    def art(self, name: str, suffixes: tuple[str, ...], near: Path) -> Path | None:
        """The files of a loose level may all lie in one folder."""
        return self.find(name, *suffixes, "") or self._find(near, file_names.tidy(name).rpartition("/")[2], suffixes)

    def listed(self, name: str) -> list[Path]:
        """What is in a folder that the retail game knows by that path."""
        return [
            each
            for tree in _TREES
            for folder in self._matches(self.root, f"{tree}/{name}")
            for each in _entries(folder)
        ]

    def _find(self, folder: Path, name: str, suffixes: tuple[str, ...]) -> Path | None:
        return next(
            (each for suffix in suffixes for each in self._matches(folder, name + suffix) if each.is_file()), None
        )

    def _matches(self, folder: Path, name: str) -> list[Path]:
        found = [folder]
        for part in filter(None, file_names.tidy(name).lower().split("/")):
            found = [each for outer in found for each in self._listing(outer).get(part, ())]
        return found

    def _listing(self, folder: Path) -> dict[str, list[Path]]:
        if folder not in self._listings:
            self._listings[folder] = {}
            for entry in _entries(folder):
                self._listings[folder].setdefault(file_names.tidy(entry.name).lower(), []).append(entry)
        return self._listings[folder]
