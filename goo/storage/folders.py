"""The platform's per-user folders, or GOO_HOME."""

import os
import platform
import tempfile
from pathlib import Path


def data_folder() -> Path:
    if chosen := os.environ.get("GOO_HOME"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path.expanduser raises with no home)
    if platform.system() == "Windows":
        return _named_by("APPDATA", "AppData/Roaming") / "Goo"
    if platform.system() == "Darwin":
        return _home() / "Library/Application Support/Goo"
    return _named_by("XDG_DATA_HOME", ".local/share") / "goo"


def cache_folder() -> Path:
    """For what can be made again, such as thumbnails."""
    if os.environ.get("GOO_HOME"):
        return data_folder() / "cache"
    if platform.system() == "Windows":
        return _named_by("LOCALAPPDATA", "AppData/Local") / "Goo/cache"
    if platform.system() == "Darwin":
        return _home() / "Library/Caches/Goo"
    return _named_by("XDG_CACHE_HOME", ".cache") / "goo"


def _named_by(variable: str, usual: str) -> Path:
    folder = Path(os.environ.get(variable, ""))
    return folder if folder.is_absolute() else _home() / usual


def _home() -> Path:
    try:
        return Path.home()
    except RuntimeError:
        return Path(tempfile.gettempdir())
