"""The line being typed at the console: cursor, history and Tab. It knows nothing of keys or drawing."""

import os
import re
from collections.abc import Callable
from typing import NamedTuple

from goo.characters import grapheme_boundaries, is_text
from goo.console.words import without_comment

LONGEST_LINE = 2000
LONGEST_HISTORY = 500

_WORD_BEHIND = re.compile(r"[^\s;]*[\s;]*\Z")
_WORD_AHEAD = re.compile(r"[\s;]*[^\s;]*")


class Completion(NamedTuple):
    """Each candidate may replace the text from `start` up to the cursor."""

    start: int
    candidates: tuple[str, ...] = ()


class LineEditor:
    """One line of text under edit.

    >>> editor = LineEditor([])
    >>> editor.insert("springk 500")
    >>> editor.backspace(word=True)
    >>> editor.enter(), editor.history
    ('springk ', ['springk'])
    """

    def __init__(self, history: list[str]) -> None:
        self.history = history
        self.text = ""
        self.cursor = 0
        self.candidates: tuple[str, ...] = ()  # those that Tab is cycling through
        self.chosen: int | None = None
        self._candidate_start = 0
        self._recalled = 0  # how many lines back in the history
        self._draft = ""

    def insert(self, text: str) -> None:
        """Type or paste. Pasted lines become commands one after another, without their comments."""
        lines = text.strip("\r\n").splitlines()
        if len(lines) > 1:
            lines = [command for line in lines[:LONGEST_LINE] if (command := without_comment(line).strip())]
        plain = "".join(" " if letter.isspace() and not is_text(letter) else letter for letter in "; ".join(lines))
        printable = "".join(filter(is_text, plain))
        self._replace(self.cursor, self.cursor, printable[: max(0, LONGEST_LINE - len(self.text))])

    def backspace(self, word: bool = False) -> None:
        self._replace(self._behind(word), self.cursor, "")

    def delete(self, word: bool = False) -> None:
        self._replace(self.cursor, self._ahead(word), "")

    def clear(self) -> None:
        self._show("")
        self._recalled = 0

    def left(self, word: bool = False) -> None:
        self._move(self._behind(word))

    def right(self, word: bool = False) -> None:
        self._move(self._ahead(word))

    def home(self) -> None:
        self._move(0)

    def end(self) -> None:
        self._move(len(self.text))

    def older(self) -> None:
        if self._recalled < len(self.history):
            if not self._recalled:
                self._draft = self.text
            self._recalled += 1
            self._show(self.history[-self._recalled])

    def newer(self) -> None:
        if self._recalled:
            self._recalled -= 1
            self._show(self.history[-self._recalled] if self._recalled else self._draft)

    def enter(self) -> str:
        """Hand over the line, remember it, and start an empty one."""
        line = self.text
        if line.strip() and self.history[-1:] != [line.strip()]:
            self.history.append(line.strip())
            del self.history[:-LONGEST_HISTORY]
        self.clear()
        return line

    def complete(self, completer: Callable[[str], Completion], backwards: bool = False) -> tuple[str, ...]:
        """Tab: type what all candidates share and return them if there are several. Further Tabs go through them."""
        if self.candidates:
            self._cycle(backwards)
            return ()
        start, candidates = completer(self.text[: self.cursor])
        if len(candidates) == 1:
            folder = candidates[0].endswith(("/", os.sep))
            spaced = self.text[self.cursor :].startswith(" ")
            self._replace(start, self.cursor, candidates[0] + ("" if folder or spaced else " "))
            return ()
        shared = os.path.commonprefix(candidates)  # noqa: RUF071 (letter by letter is what is wanted)
        if len(shared) >= self.cursor - start:
            self._replace(start, self.cursor, shared)
        self.candidates, self._candidate_start = candidates, start
        return candidates

    def _cycle(self, backwards: bool) -> None:
        candidates = self.candidates
        if self.chosen is None:
            chosen = len(candidates) - 1 if backwards else 0
        else:
            chosen = (self.chosen + (-1 if backwards else 1)) % len(candidates)
        self._replace(self._candidate_start, self.cursor, candidates[chosen])
        self.candidates, self.chosen = candidates, chosen

    def _behind(self, word: bool) -> int:
        if word and (found := _WORD_BEHIND.search(self.text, 0, self.cursor)):
            return found.start()
        return max((place for place in grapheme_boundaries(self.text) if place < self.cursor), default=0)

    def _ahead(self, word: bool) -> int:
        if word and (found := _WORD_AHEAD.match(self.text, self.cursor)):
            return found.end()
        return min((place for place in grapheme_boundaries(self.text) if place > self.cursor), default=len(self.text))

    def _show(self, text: str) -> None:
        self._replace(0, len(self.text), text)

    def _replace(self, start: int, end: int, text: str) -> None:
        self.text = self.text[:start] + text + self.text[end:]
        self._move(start + len(text))

    def _move(self, cursor: int) -> None:
        self.cursor = cursor
        self.candidates, self.chosen = (), None
