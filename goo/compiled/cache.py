"""Where machine code is kept: a folder for each kernel, named by its fingerprint."""

import contextlib
import hashlib
import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import platformdirs

from goo.compiled.compiler import build
from goo.compiled.fingerprint import fingerprint
from goo.compiled.routines import Function


class CacheEntry:
    """One kernel's place in the cache. It counts only with a checksum that fits, since damaged code would crash."""

    def __init__(self, cache: Path, kernel: Function) -> None:
        self.kernel = kernel
        self.folder = cache / f"{kernel.__name__.strip('_')}-{fingerprint(kernel)}"

    def is_sound(self) -> bool:
        try:
            return (self.folder / "checksum").read_bytes() == self._checksum()
        except OSError:
            return False

    def fill(self, wait: bool) -> bool:
        """Compile it, unless another process does. Returns false if one is at it, and we are not to wait."""
        from filelock import FileLock  # slow to import, and only workers need it

        self.folder.mkdir(parents=True, exist_ok=True)
        with contextlib.suppress(TimeoutError), FileLock(self.folder / "lock", timeout=-1 if wait else 0):
            if not self.is_sound():
                for file in self._files():
                    file.unlink()
                build(self.kernel, self.folder)
                (self.folder / "checksum").write_bytes(self._checksum())
            return True
        return False

    def _files(self) -> list[Path]:
        return sorted(self.folder.glob("*.nb[ic]"))  # numba's index and code

    def _checksum(self) -> bytes:
        return hashlib.sha256(b"".join(file.read_bytes() for file in self._files())).hexdigest().encode()


def find_cache(kernels: Sequence[Function]) -> Path | None:
    """The first folder that can be written to, or that holds all the kernels already."""
    for folder in _candidates():
        if _is_writable(folder) or all(CacheEntry(folder, kernel).is_sound() for kernel in kernels):
            return folder
    return None


def cache_root() -> Path | None:
    """None for a user with no home. It does not follow GOO_HOME: one compiling serves every data folder."""
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        return Path(chosen).absolute()
    try:
        usual = platformdirs.user_cache_path("goo", appauthor=False)
    except RuntimeError:
        return None
    return usual if usual.is_absolute() else None


def _candidates() -> Iterator[Path]:
    if root := cache_root():
        yield root / "kernels"
    with contextlib.suppress(OSError):
        yield _private_temporary_folder()


def _private_temporary_folder() -> Path:
    """What is in a cache gets run, so it must be a folder that no other user can write to."""
    if sys.platform == "win32":
        return Path(tempfile.gettempdir(), "goo-kernels")  # each user has their own
    folder = Path(tempfile.gettempdir(), f"goo-kernels-{os.getuid()}")
    folder.mkdir(0o700, exist_ok=True)
    if (status := folder.lstat()).st_uid != os.getuid() or status.st_mode & 0o022:
        raise PermissionError(folder)
    return folder


def _is_writable(folder: Path) -> bool:
    # Not with `tempfile`, which on Windows takes a refusal for a name in use and tries two billion more.
    probe = folder / f"probe-{os.getpid()}"
    try:
        probe.mkdir(parents=True, exist_ok=True)
        probe.rmdir()
    except OSError:
        return False
    return True
