"""The bundled levels, and what else a level has beside its own file."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from goo.errors import GooError
from goo.files import Stamp, stamp
from goo.level.kinds import Kind, built_in_kinds
from goo.level.manifest import Chapter, numbered
from goo.level.model import Level
from goo.level.named_files import root_of
from goo.level.pack import Pack, folders_in, in_words, levels_in, solution_place, stated_pack
from goo.level.problems import Report
from goo.level.syntax import read_document
from goo.level.tree import Entries, Scalar, keyword
from goo.resources import LEVELS

_NAME_LINE = re.compile(rb'^name *:.*|("name": *"(?:[^"\\]|\\.)*")', re.MULTILINE | re.IGNORECASE)  # or JSON
_HEAD_BYTES = 8192


@dataclass(frozen=True)
class Entry:
    name: str
    title: str
    chapter: str
    file: Path
    solution: Path | None
    in_campaign: bool = False


def campaign() -> Pack:
    return stated_pack(LEVELS)


def bundled() -> tuple[Entry, ...]:
    """Every bundled level, in play order: the campaign's, then those in the folders that it does not use."""
    pack = campaign()
    entries = [
        _entry(stop.id, chapter.name, pack.file_of(stop), stop.solution, in_campaign=True)
        for chapter in pack.manifest.chapters
        for stop in chapter.levels
    ]
    used = {name.partition("/")[0] for chapter in pack.manifest.chapters for name in _files_of(chapter)}
    for folder in (folder for folder in folders_in(pack.folder) if folder.name not in used):
        entries += [_entry(numbered(file.stem)[1], in_words(folder.name), file) for file in levels_in(folder)]
    return tuple(entries)


def entry_named(text: str) -> Entry | None:
    return next((each for each in bundled() if keyword(text) in (each.name, each.file.stem, keyword(each.title))), None)


def _files_of(chapter: Chapter) -> list[str]:
    return [chapter.map or "", *(page.scene or "" for page in chapter.pages), *(stop.file for stop in chapter.levels)]


def _entry(name: str, chapter: str, file: Path, solution: str | None = None, in_campaign: bool = False) -> Entry:
    script = LEVELS / solution if solution else file.with_suffix(".goo")
    return Entry(name, title_of(file), chapter, file, script if script.is_file() else None, in_campaign)


def title_of(file: Path) -> str:
    """A level's name, from its one line and with no full read; failing that, its file's name."""
    return _read_title(file, stamp(file))


@lru_cache(maxsize=1024)
def _read_title(file: Path, version: Stamp | None) -> str:
    try:
        with file.open("rb") as stream:
            line = _NAME_LINE.search(stream.read(_HEAD_BYTES))
        root = read_document(b"{%b}" % line[1] if line[1] else line[0], Report("")).root if line else None
    except (OSError, GooError):
        root = None
    name = root.find("name") if isinstance(root, Entries) else None
    return name.text if isinstance(name, Scalar) and name.text else in_words(file.stem)


def solution_for(level_file: Path | None) -> Path | None:
    """The script stored beside a level, or where its pack says, if there is one. No link leads it out of a pack."""
    if level_file is None or not (script := solution_place(level_file)).is_file():
        return None
    root = root_of(level_file)
    return script if root is None or script.resolve().is_relative_to(root) else None


def kinds_of(level: Level) -> tuple[Kind, ...]:
    """The built-in kinds, common goo first, then the level's own. One with a built-in's name takes its place."""
    return tuple({kind.name: kind for kind in (*built_in_kinds(), *level.kinds)}.values())
