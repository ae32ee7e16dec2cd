"""Files that the player asks for by name."""

from pathlib import Path

from goo.errors import GooError
from goo.files import failing_as, write_atomically
from goo.game.history.replay import write_replay
from goo.game.session import Session

_HANDWRITTEN = {".yaml": "level", ".yml": "level", ".goo": "script"}


def check_output(path: Path, suffix: str | None = None) -> None:
    """Refuse a path that cannot be written, or where a slip of the Tab key would destroy the player's work."""
    if suffix and path.suffix.lower() not in (suffix, ""):
        raise GooError(f"Cannot write {path}: it will be a {suffix[1:].upper()}, so end its name in {suffix}.")
    with failing_as(f"Cannot write {path}"):
        if path.is_dir():
            raise GooError(f"Cannot write {path}: it is a folder.")
        if not path.parent.is_dir():
            raise GooError(f"Cannot write {path}: there is no folder {path.parent}.")
        if (what := _HANDWRITTEN.get(path.suffix.lower())) and path.exists():
            raise GooError(f"Will not write over the {what} {path}. Choose another name.")


def write_output(path: Path, content: bytes) -> None:
    check_output(path)
    with failing_as(f"Cannot write {path}"):
        write_atomically(path, content)


def write_recording(path: Path, session: Session) -> None:
    check_output(path)
    write_replay(session.replay(), path)
