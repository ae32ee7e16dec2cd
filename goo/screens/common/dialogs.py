"""The dialogs that several screens open: for a line of text, for saving a level, and for slow work."""

import time
from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path

from goo.errors import GooError
from goo.screens.screen import Screen
from goo.storage.level_file import LevelFile, file_named, is_file_name
from goo.ui import Button, Callback, Dialog, Label, Row, TextField, Widget, style

WORK_A_FRAME = 0.05  # seconds


class TextDialog(Dialog):
    """Enter answers and Esc cancels, without first leaving the field."""

    def __init__(self, title: str, note: str, verb: str, text: str, take: Callable[[str], object]) -> None:
        self._text, self._take = text, take
        self._field = _AnsweringField("", lambda: self._text, partial(setattr, self, "_text")).having(name="Answer")
        self._field.actions = {"enter": self._answer, "escape": self.cancel}
        self.answers = Row(Button(verb, self._answer, primary=True), self.button("Cancel"))
        super().__init__(title, Label(note, style.SMALL, style.FAINT), self._field, self.answers, width=520)
        self.expected = self._field

    def clear_answer(self) -> None:
        self._text = ""
        self._field.editor.clear()

    def _answer(self) -> None:
        """A refused answer leaves the dialog open, to be put right."""
        self._take(self._text)
        self.close()


class _AnsweringField(TextField):
    actions: dict[str, Callback]  # by chord

    def on_key(self, chord: str) -> bool:
        handled = super().on_key(chord)
        if chord in self.actions:
            self.actions[chord]()
        return handled or chord in self.actions


class WorkDialog(Dialog):
    """Advances a slow job a little at each frame, and closes when that ends or fails. Closing it gives up."""

    def __init__(self, title: str, work: Generator[object, None, None], *children: Widget) -> None:
        super().__init__(title, *children, Row(self.button("Cancel")))
        self._work = work

    def update(self, dt: float) -> None:
        super().update(dt)
        deadline = time.perf_counter() + WORK_A_FRAME
        unfinished = False
        try:
            unfinished = any(time.perf_counter() > deadline for _ in self._work)
        finally:
            if not unfinished:
                self.close()

    def close(self) -> None:
        super().close()
        self._work.close()


def name_dialog(title: str, note: str, name: str, folder: Path, save: Callable[[Path, str], object]) -> TextDialog:
    """Asks for a name or a path. `save` gets the file, and the level's name, which a typed path leaves as it was."""

    def answer(typed: str) -> None:
        path = file_named(typed, folder)
        if LevelFile(path.absolute()).needs_a_name:
            raise GooError("That is among the game's own levels, or an installed pack's. Choose another place.")
        save(path, name if is_file_name(typed) else typed.strip()[:200] or name)

    return TextDialog(title, note, "Save", name, answer)


def ask_to_replace(screen: Screen, conflict: str, rename: Callback, overwrite: Callback, backup: bool = True) -> None:
    answers = ("Save under another name", rename), ("Replace it", overwrite), ("Cancel", None)
    screen.ask("Replace the file?", conflict + " If you replace it, a backup is kept beside it." * backup, *answers)


def ask_to_save_first(screen: Screen, text: str, save: Callback, discard: Callback) -> None:
    screen.ask("Save first?", text, ("Save", save), ("Don't save", discard), ("Cancel", None))
