"""Printing results and progress, as pipes, Windows and full disks need it."""

import errno
import io
import os
import shutil
import sys
from typing import Self

from goo.errors import GooError
from goo.files import why

QUIET_SECONDS = 0.5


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


class ProgressLine:
    """Shown on standard error, if that is a terminal and the wait is long. It is wiped before anything is printed."""

    def __init__(self) -> None:
        from tqdm import tqdm  # here, since `goo --help` and `goo list` must start at once

        columns, rows = shutil.get_terminal_size()
        hidden = not (sys.stderr and sys.stderr.isatty())
        self._bar = tqdm(
            total=1, disable=hidden, delay=QUIET_SECONDS, leave=False, miniters=0, ncols=columns - 1, nrows=rows
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._bar.close()

    def show(self, text: str, share: float | None = None) -> None:
        self._bar.bar_format = "{desc}" if share is None else "|{bar:20}| {percentage:3.0f}%  {desc}"
        self._bar.set_description_str(text, refresh=False)
        self._bar.update((share or 0) - self._bar.n)

    def emit(self, line: str) -> None:
        self._bar.clear()
        emit(line)

    def note(self, line: str) -> None:
        """Tell the person something without disturbing a program that reads standard output."""
        self._bar.clear()
        print(line, file=sys.stderr)
