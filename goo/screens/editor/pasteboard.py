"""Clips as the YAML that goes on the system's clipboard, so that another editor, or a text editor, can take them."""

import contextlib
import hashlib
import json
from dataclasses import replace
from pathlib import Path

from goo.errors import GooError
from goo.files import write_atomically
from goo.level.model import Level
from goo.level.reader import LevelError, parse_level
from goo.level.writer import level_text
from goo.screens.editor.items import everything

_MOST_LETTERS = 4_000_000  # X11 hands over at most 16 MB at once


class Pasteboard:
    """The clipboard's text is untrusted, so the paths of copied pictures are kept apart, in the file `note`."""

    def __init__(self, note: Path) -> None:
        self._note = note

    def text_of(self, clip: Level) -> str:
        text = level_text(clip)
        if len(text) > _MOST_LETTERS:
            raise GooError("That is too much to copy at once.")
        files = {name: str(file) for name, file in clip.borrowed.items()}
        with contextlib.suppress(OSError):  # the paste then warns that its pictures are missing
            if files:
                self._note.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(self._note, json.dumps({_digest(clip): files}).encode())
            else:
                self._note.unlink(missing_ok=True)
        return text

    def clip_of(self, text: str) -> Level:
        if not text.strip():
            raise GooError("There is nothing to paste. Select something and copy it first.")
        try:
            clip = parse_level(text, draft=True)
        except LevelError as error:
            first = error.problems[0]
            raise GooError(f"The clipboard holds no part of a level. At line {first.line}: {first.cause}") from None
        if not everything(clip) and not clip.kinds:
            raise GooError("The clipboard holds a level's settings, and no things to paste.")
        with contextlib.suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            files = json.loads(self._note.read_bytes())[_digest(clip)]
            return replace(clip, borrowed={name: Path(file) for name, file in files.items()})
        return clip


def _digest(clip: Level) -> str:
    return hashlib.sha256(level_text(clip).encode()).hexdigest()
