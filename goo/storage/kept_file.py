"""A file that the game keeps for the player, with a spare copy, and what is done when either is not as it should be."""

import contextlib
import errno
import itertools
import json
import time
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

from filelock import FileLock, Timeout

from goo.files import UNFINISHED, why, write_atomically
from goo.game.history.plain import Damaged, TooNew, expect, from_json

T = TypeVar("T")

SPARE = ".spare"
LOCK_TIMEOUT = 3.0  # seconds to wait for another copy of the game
_LARGEST_JSON = 16 << 20
_ABANDONED_AFTER = 3600  # seconds


class Messages(list[str]):
    """What the player should be told. A lasting fault is told once, however often it is met."""

    def __init__(self) -> None:
        super().__init__()
        self._told: set[str] = set()

    def tell(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            self.append(text)

    def take(self) -> list[str]:
        return [self.pop(0) for _ in range(len(self))]


class KeptFile(Generic[T]):
    """`load` reads one copy, and raises Damaged, TooNew or OSError. `what` is as in "Your settings"."""

    def __init__(self, path: Path, what: str, load: Callable[[Path], T], messages: Messages) -> None:
        self.path = path
        self.what = what
        self._lock = FileLock(path.with_name(f".{path.name}.lock"))
        self._load = load
        self._messages = messages

    @property
    def copies(self) -> tuple[Path, Path]:
        return self.path, self.path.with_name(self.path.name + SPARE)

    def read(self) -> T | None:
        """The last good content, or None. A folder that cannot be written to can still be read."""
        with contextlib.ExitStack() as stack:
            with contextlib.suppress(OSError):
                if self.path.parent.is_dir():  # or locking would make it
                    stack.enter_context(self._locked())
            try:
                return self._read(must_clear=False)
            except (FileNotFoundError, NotADirectoryError):
                return None
            except OSError as error:
                self._messages.tell(f"{self.what} could not be read from {self.path}: {why(error)}.")
                return None

    def attempt(self, change: Callable[[], object]) -> bool:
        """Make a change while other copies of the game are kept out. A fault of the disk is told, not raised."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._locked():
                change()
        except OSError as error:
            cause = "another copy of the game is using it" if isinstance(error, Timeout) else why(error)
            self._messages.tell(
                f"{self.what} could not be saved in {self.path.parent}: {cause}. "
                "What was saved before is safe, and the game will keep trying."
            )
            return False
        return True

    def replace(self, make: Callable[[T | None], Sequence[bytes]]) -> bool:
        """Write what `make` makes of the content on the disk now. False if that failed."""
        return self.attempt(lambda: self.write(make(self.make_way())))

    def make_way(self) -> T | None:
        """Read the content, and move damaged copies aside. Call it within `attempt` and before `write`."""
        return self._read(must_clear=True)

    def write(self, pieces: Sequence[bytes]) -> None:
        self._remove_abandoned_drafts()
        for copy in self.copies:
            write_atomically(copy, pieces)

    def remove(self) -> bool:
        def unlink() -> None:
            for copy in reversed(self.copies):
                copy.unlink(missing_ok=True)

        return self.attempt(unlink)

    def _locked(self) -> contextlib.AbstractContextManager[object]:
        try:
            return self._lock.acquire(LOCK_TIMEOUT, poll_interval=0.002)
        except OSError as error:
            if error.errno not in (errno.ENOLCK, errno.ENOTSUP):
                raise
            return contextlib.nullcontext()  # some network drives have no locks, and saving matters more

    def _read(self, must_clear: bool) -> T | None:
        found: list[T] = []
        damaged: list[Path] = []
        for copy in self.copies:
            try:
                found.append(self._load(copy))
            except FileNotFoundError:
                continue
            except Damaged:
                damaged.append(copy)
            except TooNew:
                self._use_another_name()
                return self._read(must_clear)
            if found and not must_clear:
                break
        for copy in damaged:
            try:
                where = f"It was set aside as {_set_aside(copy).name}"
            except OSError:
                if must_clear:
                    raise
                where = "It was left as it is"
            if copy == self.path or not (found or self.path in damaged):
                outcome = "the last good copy is used" if found else "there is no good copy to go back to"
                self._messages.tell(f"{self.what}: the file {copy} was damaged. {where}, and {outcome}.")
        return found[0] if found else None

    def _use_another_name(self) -> None:
        newer, self.path = self.path, self.path.with_stem(f"{self.path.stem}.older")
        self._messages.tell(
            f"{self.what}: the file {newer} is from a newer release of Goo, and is left untouched. "
            f"This release uses {self.path.name} beside it."
        )

    def _remove_abandoned_drafts(self) -> None:
        """Remove the drafts of processes that were killed while writing."""
        for draft in self.path.parent.glob(f".*{UNFINISHED}"):
            with contextlib.suppress(OSError):
                if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                    draft.unlink()


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in itertools.count(1))
    return path.rename(next(name for name in names if not name.exists()))


class JsonFile(KeptFile[dict[str, Any]]):
    """A JSON object with a format number and a checksum. `check` raises Damaged for content of the wrong shape."""

    # Format 1 had no checksum. A release that knows only that one would carry a stale checksum along, hence the number.
    FORMAT = 2

    def __init__(self, path: Path, what: str, check: Callable[[dict[str, Any]], object], messages: Messages) -> None:
        super().__init__(path, what, self._load_json, messages)
        self._check = check

    def update(self, change: Callable[[dict[str, Any]], dict[str, Any]]) -> bool:
        """Change what is on the disk now, which another copy of the game may have written. False if that failed."""

        def make(stored: dict[str, Any] | None) -> list[bytes]:
            head = {"format": self.FORMAT, "checksum": ""}
            content = head | change(stored or {}) | head
            return [json.dumps(content | {"checksum": _checksum(content)}, indent=1).encode(), b"\n"]

        return self.replace(make)

    def _load_json(self, path: Path) -> dict[str, Any]:
        if path.stat().st_size > _LARGEST_JSON:
            raise Damaged("it is too large")
        content = expect(dict, from_json(path.read_bytes(), "it"), "it")
        number = expect(int, content.get("format"), "its format")
        # The checksum comes first, since the damage may be to the number. Later formats must sum in the same way.
        if ("checksum" in content or number == self.FORMAT) and content.get("checksum") != _checksum(content):
            raise Damaged("it does not match its checksum")
        if number > self.FORMAT:
            raise TooNew("is from a newer release of Goo")
        self._check(content)
        return content


def _checksum(content: dict[str, Any]) -> str:
    """Of the values alone, so that a program that lays the file out anew, or writes 30.0 as 30, does not spoil it."""
    try:
        values = json.loads(json.dumps(content | {"checksum": ""}), parse_int=float)
        return f"{zlib.crc32(json.dumps(values, sort_keys=True).encode()):08x}"
    except RecursionError:
        raise Damaged("it is nested too deeply") from None
