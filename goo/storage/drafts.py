"""Unsaved work, kept in the player's folder until it is saved or given up, so that it outlives a crash."""

import contextlib
import json
import secrets
from dataclasses import dataclass, replace
from pathlib import Path

from goo.errors import GooError
from goo.files import write_atomically
from goo.level.model import Level
from goo.level.reader import parse_level
from goo.level.writer import level_text
from goo.storage.level_file import LevelFile

FORMAT = 2  # 1 had no borrowed pictures


@dataclass(frozen=True)
class Unsaved:
    kept_in: Path
    level: Level
    path: Path | None  # of the file that was being edited
    seen: str | None  # how that file then was, so that a later change to it is noticed


class Recovery:
    """Each editor has a file of its own, so two copies of the game never write over each other's."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.file = folder / f"{secrets.token_hex(6)}.json"

    def keep(self, level: Level, file: LevelFile) -> None:
        """Raises OSError."""
        path = file.path and str(file.path)
        stored: dict[str, object] = {"format": FORMAT, "file": path, "seen": file.seen, "level": level_text(level)}
        stored["borrowed"] = {name: str(source) for name, source in level.borrowed.items()}
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomically(self.file, json.dumps(stored).encode())

    def forget(self, unsaved: Unsaved | None = None) -> None:
        with contextlib.suppress(OSError):
            (unsaved.kept_in if unsaved else self.file).unlink()

    def found(self) -> list[Unsaved]:
        """What other runs of the editor left, the newest first. What cannot be read is left untouched."""
        dated = []
        for file in self.folder.glob("*.json"):
            with contextlib.suppress(OSError, ValueError, LookupError, TypeError, RecursionError, GooError):
                stored = json.loads(file.read_bytes())
                if file != self.file and stored["format"] in (1, FORMAT) and isinstance(stored["level"], str):
                    path = Path(stored["file"]) if stored["file"] else None
                    borrowed = {name: Path(source) for name, source in dict(stored.get("borrowed", {})).items()}
                    level = replace(parse_level(stored["level"], draft=True), path=path, borrowed=borrowed)
                    dated.append((file.stat().st_mtime, Unsaved(file, level, path, stored["seen"])))
        return [unsaved for _, unsaved in sorted(dated, key=lambda pair: -pair[0])]
