"""Notice that a level's file has changed on disk."""

from dataclasses import replace
from pathlib import Path

from goo import files
from goo.level.model import Level
from goo.level.reader import LevelError, parse_level, read_source


class LevelWatcher:
    """Polling costs one `stat`, so it may be done several times a second."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp = files.stamp(self.path)
        self._empty_stamp: files.Stamp | None = None

    def poll(self) -> Level | LevelError | None:
        """The level, or what is wrong with it, once for each change; otherwise None."""
        if not self.has_changed():
            return None
        try:
            return replace(parse_level(read_source(self.path), str(self.path)), path=self.path.absolute())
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
