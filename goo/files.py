"""Writing files so that a crash or a full disk never leaves half of one."""

import contextlib
import errno
import filecmp
import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from goo.errors import GooError

Stamp = tuple[int, int, int, int]

UNFINISHED = ".unfinished"  # the suffix of a file that is still being written


def write_atomically(path: Path, content: bytes | Iterable[bytes]) -> None:
    """Afterwards the file holds all of the old content or all of the new, whatever happens. Raises OSError."""
    pieces = [content] if isinstance(content, bytes) else content
    if path.exists() and not path.is_file():
        # A pipe or a device must be written to, not replaced. A folder fails here with the right error.
        with path.open("wb") as stream:
            stream.writelines(pieces)
        return
    path = Path(os.path.realpath(path))  # keeps a symbolic link a link
    draft = path.with_name(f".{path.name[:40]}.{secrets.token_hex(4)}{UNFINISHED}")
    try:
        with draft.open("xb") as stream:
            stream.writelines(pieces)
            stream.flush()
            os.fsync(stream.fileno())
        with contextlib.suppress(OSError):
            shutil.copymode(path, draft)
        _replace(draft, path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def stamp(path: Path) -> Stamp | None:
    """A value that changes when the file does, and needs no reading of it. None if it is not there."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino, status.st_mode


def same_content(first: Path, second: Path) -> bool:
    try:
        return first == second or filecmp.cmp(first, second, shallow=False)
    except OSError:
        return False


def why(error: OSError) -> str:
    """The cause of a failed read or write, to end a sentence with.

    >>> why(OSError(errno.ENOSPC, "No space left on device"))
    'the disk is full'
    """
    if error.errno == errno.ENOSPC:
        return "the disk is full"
    cause = error.strerror or str(error)
    return cause[:1].lower() + cause[1:]


@contextlib.contextmanager
def failing_as(failure: str) -> Iterator[None]:
    """Turn an OSError into a GooError that says `failure`, such as "Cannot write a.png", and then the cause."""
    try:
        yield
    except OSError as error:
        raise GooError(f"{failure}: {why(error)}.") from None


def _replace(draft: Path, path: Path) -> None:
    # Windows refuses while a reader or a virus scanner has either file open.
    for _ in range(20 if sys.platform == "win32" else 0):
        with contextlib.suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.01)
    draft.replace(path)


def _sync_folder(folder: Path) -> None:
    """Make a renaming outlive a power cut, where the system has a way to."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
