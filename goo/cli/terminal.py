"""Standard output, and a progress line that shows only on a terminal and only when the wait is long."""

import errno
import io
import os
import shutil
import sys
import time
from typing import Self

from goo.errors import GooError
from goo.files import why

QUIET_SECONDS = 0.5
REDRAW_SECONDS = 0.1
BAR_WIDTH = 20


def prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # For a pipe or a file, Windows would choose a code page that lacks most scripts.
            utf8 = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if utf8 else None, errors="replace")  # not every terminal has · and ²


def emit(line: str) -> None:
    """Print a result at once, so that a pipe's reader can follow a long run."""
    try:
        print(line, flush=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL:  # its word for a pipe whose reader has left
            raise BrokenPipeError from None
        raise GooError(f"Cannot write to standard output: {why(error)}.") from None


class Progress:
    """One line on standard error, wiped before anything else is printed and on leaving the `with` block."""

    def __init__(self) -> None:
        self._on_terminal = sys.stderr is not None and sys.stderr.isatty()
        self._next_draw = time.monotonic() + QUIET_SECONDS
        self._width = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._wipe()

    def show(self, text: str, share: float | None = None) -> None:
        if not self._on_terminal or time.monotonic() < self._next_draw:
            return
        self._next_draw = time.monotonic() + REDRAW_SECONDS
        if share is not None:
            text = f"[{'#' * round(share * BAR_WIDTH):.<{BAR_WIDTH}}] {share:4.0%}  {text}"
        line = text.ljust(self._width)[: shutil.get_terminal_size().columns - 1]
        self._width = len(line)
        print(f"\r{line}", end="", file=sys.stderr, flush=True)

    def emit(self, line: str) -> None:
        self._wipe()
        emit(line)

    def note(self, line: str) -> None:
        """Tell the person something without disturbing a program that reads standard output."""
        self._wipe()
        print(line, file=sys.stderr)

    def _wipe(self) -> None:
        if self._width:
            print(f"\r{' ' * self._width}\r", end="", file=sys.stderr, flush=True)
            self._width = 0
