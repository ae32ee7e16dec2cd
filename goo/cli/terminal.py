"""Standard output, as pipes, Windows and full disks need it."""

import errno
import io
import os
import sys

from goo.errors import GooError
from goo.files import why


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
