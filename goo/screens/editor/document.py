"""Opening and saving as the player meets them: the questions that are asked so that no work is lost."""

import contextlib
from dataclasses import replace
from functools import partial
from pathlib import Path

from goo.errors import GooError
from goo.files import why
from goo.level.catalog import bundled, solution_for, title_of
from goo.level.model import Level
from goo.level.reader import LevelError, find_level
from goo.level.watch import LevelWatcher
from goo.screens.common.text_dialog import TextDialog
from goo.screens.editor.draft import NEW_LEVEL
from goo.screens.editor.editor import Editor
from goo.screens.editor.notices import UNPLAYABLE
from goo.screens.screen import Screen
from goo.storage import pictures
from goo.storage.drafts import Recovery, Unsaved
from goo.storage.identity import plays_alike
from goo.storage.level_file import ChangedOnDisk, LevelFile, file_named, is_file_name
from goo.ui import Callback, Grid, Label, Scroll, style

KEEP_EVERY = 1.0  # seconds between copies of unsaved work, and between looks at the file


def opened(source: Path | Level | None) -> tuple[LevelFile, Level]:
    """The file to edit, and the level to start from."""
    if isinstance(source, Path):
        file = LevelFile.opened(source)
        return file, file.saved or replace(NEW_LEVEL, path=file.path)
    if source is None:
        return LevelFile(), NEW_LEVEL
    try:
        file = LevelFile.opened(source.path) if source.path else LevelFile()
    except GooError:
        return LevelFile(source.path), source
    # If the file has moved on since the level was read from it, saving must ask.
    return (file if file.saved == source or file.needs_a_name else LevelFile(file.path)), source


class Document:
    def __init__(self, screen: Screen, editor: Editor, file: LevelFile) -> None:
        self.file = file
        self._screen, self._services, self._editor, self._draft = screen, screen.services, editor, editor.draft
        self._recovery = Recovery(self._services.profile.folder / "drafts")
        level = self._draft.level
        # Leaving asks nothing about a level that can be had again, or that is blank.
        self._baseline = level if file.saved or level == NEW_LEVEL else None
        self._compared: tuple[Level | None, Level | None, bool] = (None, None, False)
        self._kept: tuple[Level, object] | None = None  # with its borrowed pictures
        self._watcher = file.path and LevelWatcher(file.path)
        self._wait = KEEP_EVERY

    @property
    def unsaved(self) -> bool:
        level, baseline = self._draft.settled, self._baseline
        if self._compared[0] is not level or self._compared[1] is not baseline:
            self._compared = level, baseline, level != baseline
        borrowed = self._draft.borrowed  # a picture that was missing may have been found, under the same name
        return self._compared[2] or bool(borrowed and borrowed.keys() & pictures.names_in(level))

    @property
    def caption(self) -> str:
        file = self.file
        if file.path is None or file.needs_a_name:
            return "Not saved yet" if file.path is None else "A copy, not saved yet"
        return f"{file.path.name}{' (changed)' if self.unsaved else ''}"

    def update(self, dt: float) -> None:
        self._wait -= dt
        if self._wait <= 0:
            self._wait = KEEP_EVERY
            self.keep()
            if not self._editor.pressed and not self._screen.surface.typing:
                self._look_at_disk()

    # Unsaved work.

    def keep(self, again: bool = False) -> Path | None:
        """Put unsaved work where the next sitting will find it, and say where that is."""
        level = self._draft.settled
        if not self.unsaved:
            if self._kept is not None:
                self._kept = None
                self._recovery.forget()
            return None
        if again or self._kept is None or self._kept[0] is not level or self._kept[1] is not self._draft.borrowed:
            self._kept = level, self._draft.borrowed
            try:
                self._recovery.keep(self._draft.located(level), self.file)
                self._services.toasts.withdraw("spare copy")
            except OSError as error:
                self._services.toasts.add(
                    f"No spare copy of your work can be kept: {why(error)}.", error=True, topic="spare copy"
                )
                return None
        return self._recovery.file

    def offer_recovery(self, any_file: bool, then: Callback) -> None:
        left = next((each for each in self._recovery.found() if any_file or each.path == self.file.path), None)
        if left:
            self._screen.ask(
                "Unsaved work",
                f"The editor closed with changes to “{left.level.name}” that were not saved.",
                ("Restore them", partial(self._restore, left, then)),
                ("Throw them away", partial(self._recovery.forget, left)),
                ("Not now", None),
            )

    def _restore(self, left: Unsaved, then: Callback) -> None:
        self.file = LevelFile(left.path, None, left.seen)
        with contextlib.suppress(GooError):
            if left.path and (file := LevelFile.opened(left.path)).seen == left.seen:
                self.file = file
        self._baseline, self._watcher, self._draft.path = (
            self.file.saved,
            left.path and LevelWatcher(left.path),
            left.path,
        )
        self._draft.borrowed = left.level.borrowed
        self._draft.change(left.level, [])
        self._draft.look_at_pictures()
        if self.keep() or not self.unsaved:
            self._recovery.forget(left)
        then()

    def confirm_leaving(self, proceed: Callback) -> None:
        def discard() -> None:
            self._baseline, self._draft.borrowed = self._draft.settled, {}
            self.keep()
            proceed()

        text = f"“{self._draft.level.name}” has changes that are not saved."
        self._screen.ask(
            "Save first?", text, ("Save", partial(self.save, proceed)), ("Don't save", discard), ("Cancel", None)
        )

    # Saving.

    def save(self, then: Callback | None = None) -> None:
        self._screen.surface.set_focus(None)  # a field hands over what was typed in it
        if self.file.path is None or self.file.needs_a_name:
            self.save_as(then)
        else:
            self._write(self.file.path, then)

    def save_as(self, then: Callback | None = None) -> None:
        self._screen.surface.set_focus(None)
        folder, name = self._services.profile.levels_folder, self._draft.level.name

        def save(typed: str) -> None:
            path = file_named(typed, folder)
            if LevelFile(path.absolute()).needs_a_name:
                raise GooError("That is among the game's own levels. Choose another place.")
            if not is_file_name(typed):
                self._draft.change(replace(self._draft.settled, name=typed.strip()[:200] or name))
            self._write(path, then)

        note = "Give it a name, to find it under My levels on the map. Or type a path."
        self._screen.open(TextDialog("Save the level", note, "Save", name, save))

    def _write(self, path: Path, then: Callback | None, overwrite: bool = False) -> None:
        self._editor.interrupt()
        level = self._draft.settled
        changed = self._baseline is None or not plays_alike(level, self._baseline)
        try:
            backup = self.file.save(self._draft.located(level), path, overwrite)
        except ChangedOnDisk as conflict:
            self._screen.ask(
                "Replace the file?",
                f"{conflict} If you replace it, a backup is kept beside it.",
                ("Save under another name", partial(self.save_as, then)),
                ("Replace it", partial(self._write, path, then, True)),
                ("Cancel", None),
            )
            return
        self._draft.move_to(path.absolute(), self.file.renamed)
        self._baseline, self._watcher = self._draft.settled, LevelWatcher(path)
        self.keep()
        self._services.toasts.withdraw("disk")
        words = (
            f"Saved {path.name}."
            if path.parent == self._services.profile.levels_folder
            else f"Saved {path.absolute()}."
        )
        if backup:
            words += f" The file as it was, with its comments and layout, is kept as {backup.name}."
        words = " ".join([words, *self.file.notes])
        playable = not any(remark.is_fault for remark in self._editor.remarks)
        if playable and changed and not then and solution_for(path):
            words += " Its solution is from before, so check that it still wins."
        self._services.toasts.add(words, topic="saved")
        if not playable:
            self._services.toasts.add("It cannot be played until its problems are mended.", topic=UNPLAYABLE)
        if then:
            then()

    def _look_at_disk(self) -> None:
        path = self.file.path
        if not (self._watcher and path and self._watcher.has_changed()):
            return
        if not self.file.changed_on_disk:
            self._services.toasts.withdraw("disk")
            return
        if self.unsaved:
            self._services.toasts.add(
                f"{path.name} has changed on disk. Saving will ask before replacing it.", topic="disk"
            )
            return
        try:
            file = LevelFile.opened(path)
        except LevelError as error:
            self._services.toasts.add(str(error), error=True, topic="disk")
            return
        if file.saved:
            self._editor.reset_tool()
            self._draft.change(file.saved, [])
            self.file, self._baseline = file, self._draft.settled
            self._services.toasts.add(f"{path.name} changed on disk, and was read again.", topic="disk")

    # Opening.

    def open(self, source: Path | None) -> None:
        """One that cannot be read changes nothing."""
        opened(source)
        self._services.navigator.after_asking(partial(self._services.navigator.open_editor, source or NEW_LEVEL))

    def choose_file(self) -> None:
        folder = self._services.profile.levels_folder
        dialog = TextDialog("Open a level", "Or type a path", "Open", "", lambda typed: self.open(find_level(typed)))

        def shelf(title: str, files: list[Path]) -> list[Label | Grid]:
            buttons = [dialog.button(title_of(file), partial(self.open, file)).having(text_size=14.0) for file in files]
            return (
                [Label(title, style.SMALL, style.FAINT, bold=True), Grid(*buttons, columns=3, gap=6)] if files else []
            )

        mine = shelf("My levels", sorted(folder.glob("*.y*ml")))
        theirs = shelf("A copy of one of the game's", [entry.file for entry in bundled()])
        dialog.panel.column.children.insert(1, Scroll(*mine, *theirs))
        dialog.panel.width = 680
        self._screen.open(dialog)
