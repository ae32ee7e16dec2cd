"""Files that the player asks for by name."""

from pathlib import Path

from goo.errors import GooError
from goo.files import why, write_atomically
from goo.game.history.replay import write_replay
from goo.game.session import Session

_HANDWRITTEN = {".yaml": "level", ".yml": "level", ".goo": "script"}


def check_output(path: Path, suffix: str | None = None) -> None:
    """Refuse a path that cannot be written, or where a slip of the Tab key would destroy the player's work."""
    if suffix and path.suffix.lower() not in (suffix, ""):
        raise GooError(f"Cannot write {path}: it will be a {suffix[1:].upper()}, so end its name in {suffix}.")
    try:
        if path.is_dir():
            raise GooError(f"Cannot write {path}: it is a folder.")
        if not path.parent.is_dir():
            raise GooError(f"Cannot write {path}: there is no folder {path.parent}.")
        if (what := _HANDWRITTEN.get(path.suffix.lower())) and path.exists():
            raise GooError(f"Will not write over the {what} {path}. Choose another name.")
    except OSError as error:
        raise GooError(f"Cannot write {path}: {why(error)}.") from None


def write_output(path: Path, content: bytes) -> None:
    check_output(path)
    try:
        write_atomically(path, content)
    except OSError as error:
        raise GooError(f"Cannot write {path}: {why(error)}.") from None


def write_recording(path: Path, session: Session) -> None:
    check_output(path)
    write_replay(session.replay(), path)
