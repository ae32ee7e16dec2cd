"""The bundled levels, and what else a level has beside its own file."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from goo.errors import GooError
from goo.files import Stamp, stamp
from goo.level.kinds import Kind, built_in_kinds
from goo.level.model import Level
from goo.level.problems import Report
from goo.level.syntax import read_document
from goo.level.tree import Entries, Scalar
from goo.resources import LEVELS

_NUMBERED = re.compile(r"(\d+)-(.+)")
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


def bundled() -> tuple[Entry, ...]:
    """Every bundled level, in play order: the campaign's numbered chapters, then the rest."""
    files = sorted(LEVELS.glob("*/*.yaml"), key=lambda file: (_numbered(file.parent.name), _numbered(file.stem)))
    return tuple(
        Entry(
            name=_numbered(file.stem)[1],
            title=title_of(file),
            chapter=_in_words(file.parent.name),
            file=file,
            solution=solution_for(file),
            in_campaign=bool(_NUMBERED.fullmatch(file.parent.name)),
        )
        for file in files
    )


def _numbered(stem: str) -> tuple[float, str]:
    found = _NUMBERED.fullmatch(stem)
    return (int(found[1]), found[2]) if found else (float("inf"), stem)


def _in_words(stem: str) -> str:
    return _numbered(stem)[1].replace("-", " ").title()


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
    return name.text if isinstance(name, Scalar) and name.text else _in_words(file.stem)


def solution_for(level_file: Path | None) -> Path | None:
    """The script stored beside a level, if there is one."""
    script = level_file.with_suffix(".goo") if level_file else None
    return script if script and script.is_file() else None


def kinds_of(level: Level) -> tuple[Kind, ...]:
    """The built-in kinds, common goo first, then the level's own. One with a built-in's name takes its place."""
    return tuple({kind.name: kind for kind in (*built_in_kinds(), *level.kinds)}.values())
