"""The platform's per-user folders, or GOO_HOME."""

import os
import sys
import tempfile
from pathlib import Path

import platformdirs


def player_folders() -> tuple[Path, Path]:
    """One for the player's data, and one for what can be made again, such as thumbnails."""
    if chosen := os.environ.get("GOO_HOME"):
        data = Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path.expanduser raises with no home)
        return data, data / "cache"
    name = "Goo" if sys.platform in ("win32", "darwin") else "goo"
    usual = platformdirs.PlatformDirs(name, appauthor=False, roaming=True)
    try:
        if sys.platform == "darwin":  # there platformdirs obeys XDG_DATA_HOME, which would leave saved data behind
            return Path.home() / "Library/Application Support/Goo", usual.user_cache_path
        return usual.user_data_path, usual.user_cache_path
    except RuntimeError:  # a user with no home
        return Path(tempfile.gettempdir(), ".local/share/goo"), Path(tempfile.gettempdir(), ".cache/goo")
