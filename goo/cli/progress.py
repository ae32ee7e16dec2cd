"""A progress line on standard error, which shows only on a terminal and only when the wait is long."""

import shutil
import sys
from typing import Self

from tqdm import tqdm

from goo.cli.terminal import emit

QUIET_SECONDS = 0.5


class ProgressLine:
    """It is wiped before anything else is printed, and on leaving the `with` block."""

    def __init__(self) -> None:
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
