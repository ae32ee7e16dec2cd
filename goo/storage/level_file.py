"""The file that a draft belongs to. Saving never drops what a person wrote there."""

import hashlib
import itertools
import re
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from goo.errors import GooError
from goo.files import failing_as, same_content, write_atomically
from goo.level.catalog import solution_for
from goo.level.decoding import decode
from goo.level.model import Level
from goo.level.named_files import root_of
from goo.level.pack import inherited_by, solution_place
from goo.level.problems import Report
from goo.level.reader import LevelError, parse_level, read_source
from goo.level.writer import level_text
from goo.packs.library import is_installed
from goo.resources import LEVELS
from goo.storage import pictures

_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows keeps these names for itself


class ChangedOnDisk(GooError):
    """The file is not as the editor last saw it."""


@dataclass
class LevelFile:
    path: Path | None = None
    saved: Level | None = None  # what the file holds, if there is one
    seen: str | None = None  # a digest of its bytes
    # What the last save did beside the level: the pictures that changed their names, and all of it in sentences.
    renamed: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    @classmethod
    def opened(cls, path: Path) -> "LevelFile":
        """The file need not exist yet, and its level may have faults."""
        path = path.absolute()
        content = _content(path)
        if content is None or not content.strip():
            return cls(path, None, _digest(content))
        return cls(path, parse_level(content, str(path), draft=True, path=path), _digest(content))

    @property
    def needs_a_name(self) -> bool:
        """A bundled level, or one of an installed pack, is saved as a copy."""
        return self.path is None or self.path.resolve().is_relative_to(LEVELS) or is_installed(root_of(self.path))

    @property
    def changed_on_disk(self) -> bool:
        content = _content(self.path) if self.path else None
        return content is not None and _digest(content) != self.seen

    def save(self, level: Level, path: Path, overwrite: bool = False, solution: bool = True) -> Path | None:
        """Write a level to this file or another, with its pictures, and unless told not to with this file's solution.

        Returns the backup, if what was there called for one.
        """
        path = path.absolute()
        old = _content(path)
        expected = path == self.path and _digest(old) == self.seen
        if old is not None and not expected and not overwrite:
            raise ChangedOnDisk(f"{path.name} has changed on disk." if path == self.path else f"{path.name} exists.")
        ours, theirs = solution_for(self.path) if solution else None, solution_for(path)
        if ours and theirs and not overwrite and not same_content(ours, theirs):
            raise ChangedOnDisk(f"{theirs.name} exists, where this level's solution would go.")
        level, renamed = pictures.moved_to(replace(level, path=level.path or self.path), path)
        notes = [f"Another {name} was there, so this level's is saved as {new}." for name, new in renamed.items()]
        heading = _heading(old) if old and expected else ""
        text_of = partial(level_text, inherited=inherited_by(path))
        content = old if old and expected and level == self.saved else (heading + text_of(level)).encode()
        as_we_wrote_it = expected and self.saved is not None and old == (heading + text_of(self.saved)).encode()
        with failing_as(f"Could not save {path}"):
            path.parent.mkdir(parents=True, exist_ok=True)
            backup = back_up(path, old) if old and old != content and not as_we_wrote_it else None
            pictures.copy_borrowed(level, path.parent)
            if ours and not (theirs and same_content(ours, theirs)):
                notes.append(write_solution(path, ours.read_bytes(), "Its solution is copied to"))
            elif theirs and not ours and path != self.path:
                notes.append(f"{theirs.name} was there already, and will be taken for its solution.")
            if old != content:
                write_atomically(path, content)
        self.path, self.saved, self.seen = path, replace(level, borrowed={}), _digest(content)
        self.renamed, self.notes = renamed, notes
        return backup


def write_solution(level_file: Path, script: bytes, lead: str) -> str:
    """Store a script beside a level, and say so in words that start with `lead`. Raises OSError."""
    file, kept = solution_place(level_file), ""
    if (root := root_of(level_file)) and not file.resolve().is_relative_to(root):
        raise GooError(f"{file.name} is a link that leads out of the pack, so the solution was not stored.")
    file.parent.mkdir(parents=True, exist_ok=True)
    if file.is_file() and (old := file.read_bytes()) != script:
        kept = f" The one before is kept as {back_up(file, old).name}."
    write_atomically(file, script)
    return f"{lead} {file.name}.{kept}"


def _content(path: Path) -> bytes | None:
    try:
        return read_source(path) if path.exists() else None
    except (OSError, ValueError):
        raise GooError(f"{str(path)[:200]!r} cannot be the name of a file.") from None


def _digest(content: bytes | None) -> str | None:
    return None if content is None else hashlib.sha256(content).hexdigest()


def _heading(content: bytes) -> str:
    """The comments above the first key. They belong to no one thing, so they can always stay."""
    try:
        lines = decode(content, Report(""))
    except LevelError:
        return ""
    heading = "".join(f"{line}\n" for line in itertools.takewhile(lambda line: line[:1] in ("", "#"), lines))
    return heading if heading.strip() else ""


def back_up(path: Path, content: bytes) -> Path:
    """Keep a file's content beside it, never in place of an earlier backup. Raises OSError."""
    names = (path.with_name(f"{path.name}.{f'{nth}.' if nth > 1 else ''}bak") for nth in itertools.count(1))
    backup = next(name for name in names if not (name.exists() or name.is_symlink()))
    write_atomically(backup, content)
    return backup


def is_file_name(typed: str) -> bool:
    """As opposed to a level's title."""
    return bool(re.search(r"[/\\]|\.ya?ml\s*$", typed, re.IGNORECASE))


def file_named(typed: str, folder: Path) -> Path:
    """A plain name is a file in `folder`; anything with a slash is a path.

    >>> file_named("Over the Top!", Path("mine")).as_posix()
    'mine/over-the-top.yaml'
    """
    typed = typed.strip()
    has_suffix = typed.lower().endswith((".yaml", ".yml"))
    if "/" in typed or "\\" in typed:
        try:
            return Path(typed if has_suffix else f"{typed}.yaml").expanduser()
        except RuntimeError:
            raise GooError("There is no such home folder.") from None
    stem = re.sub(r"\W+", "-", (typed.rpartition(".")[0] if has_suffix else typed).lower().replace("'", ""))
    stem = stem[:60].strip("-") or "untitled"
    return folder / f"{stem}{'-level' if _DEVICE.fullmatch(stem) else ''}.yaml"
