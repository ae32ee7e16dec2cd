"""From a name, a file or some text to a `Level`, or to one error that lists all that is wrong."""

from collections.abc import Callable
from pathlib import Path

from goo import files
from goo.errors import GooError, did_you_mean, quote
from goo.level import limits
from goo.level.catalog import bundled, entry_named
from goo.level.checks import Fault, faults
from goo.level.document import LEVEL
from goo.level.field_types import ReadContext
from goo.level.manifest import LEVEL_SUFFIXES, MANIFEST
from goo.level.model import Level
from goo.level.pack import SUFFIX, inherited_by
from goo.level.problems import START, LevelError, Place, Report
from goo.level.syntax import read_document
from goo.level.tree import Entries, Node, summary

__all__ = ["LevelError", "LevelWatcher", "find_level", "load_level", "load_with_places", "parse_level", "read_source"]


def load_level(name_or_path: str | Path) -> Level:
    """A bundled level by its name, or any level by its path."""
    return load_with_places(name_or_path)[0]


def load_with_places(name_or_path: str | Path) -> tuple[Level, Callable[[Fault], Place]]:
    """A level, and a function that says where in its file something is written."""
    file = find_level(name_or_path)
    if file.suffix.lower() == SUFFIX or file.name == MANIFEST:
        raise GooError(f"{file} is a pack, not a level. `goo play`, `goo check` and `goo verify` take packs.")
    if file.suffix.lower() == ".goomod":
        raise GooError(f"{file} is for World of Goo. `goo import` turns it into a pack.")
    return _parse(read_source(file), str(file), False, file.absolute())


def find_level(name_or_path: str | Path) -> Path:
    """The file that a name or path stands for. A bundled level's name comes before a file of that name."""
    text = str(name_or_path)
    if isinstance(name_or_path, str) and not text.lower().endswith(LEVEL_SUFFIXES) and (entry := entry_named(text)):
        return entry.file
    try:
        for suffix in ("", *LEVEL_SUFFIXES):
            if text and (file := Path(text + suffix).expanduser()).exists():
                return file
        neighbours = [file.name for file in Path(text).parent.glob("*.y*ml")]
    except (OSError, ValueError, RuntimeError):  # too long, a null in it, or an unknown ~user
        neighbours = []
    hint = did_you_mean(Path(text).name, [entry.name for entry in bundled()] + neighbours)
    shown = f"'{text}'" if text.isprintable() and len(text) < 300 else quote(text)
    raise GooError(f"There is no level or file {shown}.{hint or ' `goo list` names the bundled levels.'}")


def read_source(file: Path) -> bytes:
    """A file's bytes, up to one more than a level may have."""
    try:
        with file.open("rb") as stream:
            return stream.read(limits.FILE_BYTES + 1)
    except OSError as error:
        reason = "It is a folder" if file.is_dir() else error.strerror or "It cannot be opened"
        raise Report(str(file)).fatal(START, f"{reason}.", "Name a level file that can be read.") from None


def parse_level(text: str | bytes, origin: str = "<level>", *, draft: bool = False, path: Path | None = None) -> Level:
    """Read a level's text. `origin` is what errors call the file. A `draft` may have faults: it is not for play.

    With the `path` that it lies at, it has what its pack gives it.

    >>> parse_level("balls: [{at: [0, 1], count: 010}]").balls[0].count
    10
    """
    return _parse(text, origin, draft, path)[0]


def _parse(text: str | bytes, origin: str, draft: bool, path: Path | None) -> tuple[Level, Callable[[Fault], Place]]:
    report = Report(origin)
    document = read_document(text, report)
    root = document.root
    if not isinstance(root, Entries):
        if root is not None or document.whole:
            cause = f"The file holds {summary(root)}, not a level." if root else "The file is empty."
            report.add(root or START, cause, "A level is lines of `key: value`, such as `balls: [{at: [0, 1]}]`.")
        raise LevelError(report.problems)
    context = ReadContext(report)
    inherited = inherited_by(path).items()
    level: Level = LEVEL.read(root, context)
    level = level.changed(path=path, **{name: value for name, value in inherited if not _states(root, name)})

    def place_of(fault: Fault) -> Place:
        if not fault.section:
            return root
        node: Node = context.nodes[id(getattr(level, fault.section)[fault.index])]
        return (node.find(fault.key) if isinstance(node, Entries) else None) or node

    if document.whole and not draft:
        for fault in faults(level, context.unread):
            if fault.section or not report.problems:
                report.add(place_of(fault), fault.cause, fault.mend)
    report.raise_if_any()
    return level, place_of


def _states(root: Entries, name: str) -> bool:
    return (node := root.find(name)) is not None and not LEVEL.keys[name].type.is_nothing(node)


class LevelWatcher:
    """Notices that a level's file has changed. Polling costs one `stat`, so it may be done several times a second."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp = files.stamp(self.path)
        self._empty_stamp: files.Stamp | None = None

    def poll(self) -> Level | LevelError | None:
        """The level, or what is wrong with it, once for each change; otherwise None."""
        if not self.has_changed():
            return None
        try:
            return parse_level(read_source(self.path), str(self.path), path=self.path.absolute())
        except LevelError as error:
            return error

    def has_changed(self) -> bool:
        """True once for each change."""
        stamp = files.stamp(self.path)
        # An editor that saves may take the file away, or empty it, for a moment.
        if stamp is None or stamp == self._stamp:
            return False
        if stamp[1] == 0 and stamp != self._empty_stamp:
            self._empty_stamp = stamp
            return False
        self._stamp = stamp
        return True
