"""A dialog that asks for one line of text."""

from collections.abc import Callable
from functools import partial

from goo.ui import Button, Callback, Dialog, Label, Row, TextField, style


class TextDialog(Dialog):
    """Enter answers and Esc cancels, without first leaving the field."""

    def __init__(self, title: str, note: str, verb: str, text: str, take: Callable[[str], object]) -> None:
        self._text, self._take = text, take
        actions: dict[str, Callback] = {"enter": self._answer, "escape": self.cancel}
        self._field = _AnsweringField(lambda: self._text, partial(setattr, self, "_text"), actions)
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
    def __init__(self, get: Callable[[], str], put: Callable[[str], object], actions: dict[str, Callback]) -> None:
        super().__init__("", get, put)
        self.name, self._actions = "Answer", actions

    def on_key(self, chord: str) -> bool:
        handled = super().on_key(chord)
        if chord in self._actions:
            self._actions[chord]()
        return handled or chord in self._actions
