"""The level that is being edited, with its selection and its undo history."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from goo.errors import GooError
from goo.files import stamp
from goo.level import named_files
from goo.level.document import LEVEL
from goo.level.model import Level
from goo.level.reader import LevelError, parse_level
from goo.level.records import ListOf
from goo.level.writer import level_text
from goo.screens.editor.figures import Figures
from goo.screens.editor.items import Ref
from goo.storage import pictures

NEW_LEVEL = Level(bounds=(-8, -2, 8, 9))
_Version = tuple[Level, frozenset[Ref]]  # with what was selected


class Draft:
    """Levels are immutable and share what they have in common, so undo simply keeps every one.

    A draft may have faults, such as a polygon that crosses itself, but it can always be written and read back.
    """

    def __init__(self, level: Level) -> None:
        self.level = level  # what is shown, which during a drag is an uncommitted preview
        self.selection: frozenset[Ref] = frozenset()
        self.settled = level  # the level as last committed
        self.path = level.path  # the level's file; its pictures are found beside that
        self.borrowed = level.borrowed  # pictures that are still elsewhere, by name, until the level is saved
        self.picture_changes = 0  # goes up whenever a picture's file changes
        self.figures = Figures(lambda: self.level)
        self._settled_selection = self.selection
        self._past: list[_Version] = []
        self._future: list[_Version] = []
        self._topic = ""
        self._picture_stamps: object = {}
        self.poll_pictures()

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def only(self) -> Ref | None:
        """The selected thing, if there is just one."""
        return next(iter(self.selection)) if len(self.selection) == 1 else None

    def select(self, refs: Iterable[Ref]) -> None:
        self.selection = self._settled_selection = frozenset(refs)
        self._topic = ""

    def preview(self, level: Level, selection: Iterable[Ref] | None = None) -> None:
        """Show how things would be, until `commit` or `cancel`."""
        self.level = self.level if level == self.level else level
        self.selection = self._settled_selection if selection is None else frozenset(selection)

    def commit(self) -> None:
        self.change(self.level)

    def cancel(self) -> None:
        self.level, self.selection = self.settled, self._settled_selection

    def change(self, level: Level, selection: Iterable[Ref] | None = None, topic: str = "") -> None:
        """Commit a level as one step of undo. Steps in a row with one `topic`, such as nudges, are undone together."""
        chosen = self.selection if selection is None else frozenset(selection)
        self.cancel()
        if level == self.settled:
            self.selection = self._settled_selection = chosen
            return
        _check_writable(level, self.settled)
        if not topic or topic != self._topic:
            self._past.append((self.settled, self.selection))
        self._future.clear()
        self._go(level, chosen)
        self._topic = topic

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _travel(self, source: list[_Version], sink: list[_Version]) -> None:
        if source:
            sink.append((self.settled, self._settled_selection))
            self._go(*source.pop())

    def _go(self, level: Level, selection: frozenset[Ref]) -> None:
        self.level = self.settled = level
        self.select(selection)
        self.poll_pictures()

    # Pictures.

    def located(self, level: Level) -> Level:
        """A version of the draft, with the `path` and `borrowed` that it needs to find its pictures."""
        return replace(level, path=self.path, borrowed=self.borrowed)

    def poll_pictures(self) -> None:
        stamps = {name: (file, stamp(file)) for name, file in pictures.files_of(self.located(self.settled)).items()}
        self.picture_changes += stamps != self._picture_stamps
        self._picture_stamps = stamps

    def borrow(self, files: Mapping[str, Path]) -> dict[str, str]:
        """Make some pictures available by name. Returns the names that had to change."""
        level, changed = pictures.borrow(self.located(self.settled), files, avoid=named_files.names_in(self.settled))
        self.borrowed = level.borrowed
        self.poll_pictures()
        return changed

    def move_to(self, path: Path, changed: Mapping[str, str]) -> None:
        """After a save to `path`, in which some pictures were renamed: rename them throughout the history too."""
        self.cancel()
        before, saved = self.located(self.settled), named_files.names_in(self.settled)
        earlier = {name for level, _ in (*self._past, *self._future) for name in named_files.names_in(level)} - saved
        files = {name: file for name in sorted(earlier) if (file := named_files.find_file(before, name))}
        after, names = pictures.borrow(Level(path=path), files, avoid=earlier | saved)
        names.update(changed)
        for versions in (self._past, self._future):
            versions[:] = [(named_files.renamed(level, names), selection) for level, selection in versions]
        self.path, self.borrowed = path, after.borrowed
        self._go(named_files.renamed(self.settled, names), self.selection)


def _check_writable(level: Level, before: Level) -> None:
    """Refuse what the format cannot hold, by writing and reading back all that is new."""
    new: dict[str, Any] = {}
    for key in LEVEL.keys.values():
        if isinstance(key.type, ListOf):
            items, old = getattr(level, key.field), set(map(id, getattr(before, key.field)))
            if len(items) > key.type.most:
                raise GooError(f"A level's {key.name} are limited to {key.type.most:,}.")
            new[key.field] = tuple(item for item in items if id(item) not in old)
    try:
        parse_level(level_text(level.changed(**new)), draft=True)
    except LevelError as error:
        raise GooError(f"{error.problems[0].cause} {error.problems[0].mend}") from None
