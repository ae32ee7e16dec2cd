"""The file behind the draft: opening, saving, autosaving and reloading it, with the dialogs and warnings for each."""

import contextlib
import operator
from dataclasses import replace
from functools import partial
from pathlib import Path

from goo.errors import GooError
from goo.files import why
from goo.level import named_files
from goo.level.catalog import bundled, solution_for, title_of
from goo.level.model import Level
from goo.level.pack import folders_in, levels_in
from goo.level.reader import LevelError, LevelWatcher, find_level
from goo.screens.common.dialogs import TextDialog, ask_to_replace, ask_to_save_first, name_dialog
from goo.screens.editor.caching import cache_last
from goo.screens.editor.draft import NEW_LEVEL
from goo.screens.editor.editor import Editor
from goo.screens.editor.review import Remark
from goo.screens.screen import Screen
from goo.storage.drafts import Recovery, Unsaved
from goo.storage.identity import plays_alike
from goo.storage.level_file import ChangedOnDisk, LevelFile
from goo.ui import Callback, Grid, Label, Scroll, style
from goo.ui.notes import Toast, Toasts

AUTOSAVE_EVERY = 1.0  # seconds between autosaves, and between checks of the file
UNPLAYABLE = "unplayable"  # the topic of a toast that holds while the level has a fault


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
    # If the file has changed since the level was read from it, saving must ask.
    return (file if file.saved == source or file.needs_a_name else LevelFile(file.path)), source


class LevelDocument:
    def __init__(self, screen: Screen, editor: Editor, file: LevelFile) -> None:
        self.file = file
        self._screen, self._editor, self._draft = screen, editor, editor.draft
        self._surface, self._toasts, self._folder = screen.surface, screen.toasts, screen.profile.levels_folder
        self._recovery = Recovery(screen.profile.folder / "drafts")
        level = self._draft.level
        # The draft counts as unsaved while it differs from this. None if the level is not blank and is in no file.
        self._baseline = level if file.saved or level == NEW_LEVEL else None
        self._differ = cache_last(operator.ne)
        self._autosaved: tuple[Level, object] | None = None  # the level and its borrowed pictures
        self._watcher = file.path and LevelWatcher(file.path)
        self._wait = AUTOSAVE_EVERY

    @property
    def unsaved(self) -> bool:
        level = self._draft.settled
        borrowed = self._draft.borrowed  # a picture that was missing may have been found, under the same name
        return self._differ(level, self._baseline) or bool(borrowed and borrowed.keys() & named_files.names_in(level))

    @property
    def caption(self) -> str:
        file = self.file
        if file.path is None or file.needs_a_name:
            return "Not saved yet" if file.path is None else "A copy, not saved yet"
        return f"{file.path.name}{' (changed)' if self.unsaved else ''}"

    def update(self, dt: float) -> None:
        self._wait -= dt
        if self._wait <= 0:
            self._wait = AUTOSAVE_EVERY
            self.autosave()
            if not self._editor.pressed and not self._surface.typing:
                self._reload_if_changed()

    # Unsaved work.

    def autosave(self, force: bool = False) -> Path | None:
        """Copy unsaved work to where the editor finds it when it next opens. Returns the file."""
        level = self._draft.settled
        if not self.unsaved:
            if self._autosaved is not None:
                self._autosaved = None
                self._recovery.forget()
            return None
        latest = level, self._draft.borrowed
        if force or self._autosaved is None or any(map(operator.is_not, latest, self._autosaved)):
            self._autosaved = latest
            try:
                self._recovery.keep(self._draft.located(level), self.file)
                self._toasts.withdraw("spare copy")
            except OSError as error:
                words = f"No spare copy of your work can be kept: {why(error)}."
                self._toasts.add(words, error=True, topic="spare copy")
                return None
        return self._recovery.file

    def offer_recovery(self, any_file: bool, then: Callback) -> None:
        found = next((each for each in self._recovery.found() if any_file or each.path == self.file.path), None)
        if found:
            words = f"The editor closed with changes to “{found.level.name}” that were not saved."
            restore, discard = partial(self._restore, found, then), partial(self._recovery.forget, found)
            answers = ("Restore them", restore), ("Throw them away", discard), ("Not now", None)
            self._screen.ask("Unsaved work", words, *answers)

    def _restore(self, found: Unsaved, then: Callback) -> None:
        self.file = LevelFile(found.path, None, found.seen)
        with contextlib.suppress(GooError):
            if found.path and (file := LevelFile.opened(found.path)).seen == found.seen:
                self.file = file
        self._baseline, self._watcher = self.file.saved, found.path and LevelWatcher(found.path)
        self._draft.path, self._draft.borrowed = found.path, found.level.borrowed
        self._draft.change(found.level, [])
        self._draft.poll_pictures()
        if self.autosave() or not self.unsaved:
            self._recovery.forget(found)
        then()

    def confirm_leaving(self, proceed: Callback) -> None:
        def discard() -> None:
            self._baseline, self._draft.borrowed = self._draft.settled, {}
            self.autosave()
            proceed()

        text = f"“{self._draft.level.name}” has changes that are not saved."
        ask_to_save_first(self._screen, text, partial(self.save, proceed), discard)

    # Saving.

    def save(self, then: Callback | None = None) -> None:
        self._surface.set_focus(None)  # a text field commits its value when it loses the focus
        if self.file.path is None or self.file.needs_a_name:
            self.save_as(then)
        else:
            self._write(self.file.path, then)

    def save_as(self, then: Callback | None = None) -> None:
        self._surface.set_focus(None)

        def save(path: Path, name: str) -> None:
            self._draft.change(replace(self._draft.settled, name=name))
            self._write(path, then)

        note = "Give it a name, to find it under My levels on the map. Or type a path."
        self._screen.open(name_dialog("Save the level", note, self._draft.level.name, self._folder, save))

    def _write(self, path: Path, then: Callback | None, overwrite: bool = False) -> None:
        self._editor.interrupt()
        level = self._draft.settled
        changed = self._baseline is None or not plays_alike(level, self._baseline)
        try:
            backup = self.file.save(self._draft.located(level), path, overwrite)
        except ChangedOnDisk as conflict:
            rename, overwriting = partial(self.save_as, then), partial(self._write, path, then, True)
            ask_to_replace(self._screen, str(conflict), rename, overwriting)
            return
        self._draft.move_to(path.absolute(), self.file.renamed)
        self._baseline, self._watcher = self._draft.settled, LevelWatcher(path)
        self.autosave()
        self._toasts.withdraw("disk")
        words = f"Saved {path.name if path.parent == self._folder else path.absolute()}."
        if backup:
            words += f" The file as it was, with its comments and layout, is kept as {backup.name}."
        words = " ".join([words, *self.file.notes])
        playable = not any(remark.is_fault for remark in self._editor.remarks)
        if playable and changed and not then and solution_for(path):
            words += " Its solution is from before, so check that it still wins."
        self._toasts.add(words, topic="saved")
        if not playable:
            self._toasts.add("It cannot be played until its problems are mended.", topic=UNPLAYABLE)
        if then:
            then()

    def _reload_if_changed(self) -> None:
        path = self.file.path
        if not (self._watcher and path and self._watcher.has_changed()):
            return
        if not self.file.changed_on_disk:
            self._toasts.withdraw("disk")
            return
        if self.unsaved:
            self._toasts.add(f"{path.name} has changed on disk. Saving will ask before replacing it.", topic="disk")
            return
        try:
            file = LevelFile.opened(path)
        except LevelError as error:
            self._toasts.add(str(error), error=True, topic="disk")
            return
        if file.saved:
            self._editor.reset_tool()
            self._draft.change(file.saved, [])
            self.file, self._baseline = file, self._draft.settled
            self._toasts.add(f"{path.name} changed on disk, and was read again.", topic="disk")

    # Opening.

    def open(self, source: Path | None) -> None:
        opened(source)  # refuses an unreadable file before this draft is left
        self._screen.navigator.after_asking(partial(self._screen.navigator.open_editor, source or NEW_LEVEL))

    def choose_file(self) -> None:
        dialog = TextDialog("Open a level", "Or type a path", "Open", "", lambda typed: self.open(find_level(typed)))

        def section(title: str, files: list[Path]) -> list[Label | Grid]:
            buttons = [dialog.button(title_of(file), partial(self.open, file)).having(text_size=14.0) for file in files]
            heading = Label(title, style.SMALL, style.FAINT, bold=True)
            return [heading, Grid(*buttons, columns=3, gap=6)] if files else []

        mine = section(
            "My levels", [file for each in (self._folder, *folders_in(self._folder)) for file in levels_in(each)]
        )
        theirs = section("A copy of one of the game's", [entry.file for entry in bundled()])
        dialog.panel.column.children.insert(1, Scroll(*mine, *theirs))
        dialog.panel.width = 680
        self._screen.open(dialog)


class WarningToasts:
    def __init__(self, toasts: Toasts, editor: Editor) -> None:
        self._toasts, self._editor = toasts, editor
        self._fault: Remark | None = None
        self._level = editor.draft.settled
        self._refusals: list[Toast] = []

    def cannot_play(self, fault: Remark) -> None:
        self._fault = fault
        self._toasts.add(f"It cannot be played yet. {fault.text}", error=True, topic=UNPLAYABLE)

    def update(self) -> None:
        faults = [remark.text for remark in self._editor.remarks if remark.is_fault]
        if not faults or (self._fault and self._fault.text not in faults):
            self._fault = None
            self._toasts.withdraw(UNPLAYABLE)
        # A successful edit withdraws the error toasts of earlier frames. One from this frame has not been seen yet.
        if self._level is not self._editor.draft.settled:
            self._level = self._editor.draft.settled
            for toast in self._refusals:
                if any(toast is each for each in self._toasts.showing):
                    self._toasts.withdraw(toast.topic)
        self._refusals = [toast for toast in self._toasts.showing if toast.error and toast.topic == toast.text]
