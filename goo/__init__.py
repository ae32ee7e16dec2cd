"""Goo: a construction game on a mass-spring engine. What this module exports is the public interface."""

from typing import TYPE_CHECKING

from goo.errors import GooError
from goo.version import __version__ as __version__

__all__ = ["Game", "GooError", "load_level"]

if TYPE_CHECKING:
    from goo.api import Game, load_level
else:

    def __getattr__(name: str) -> object:
        # Imported on first use, so that using one layer does not load those above it.
        if name in __all__:
            from goo import api

            return getattr(api, name)
        raise AttributeError(f"module 'goo' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
