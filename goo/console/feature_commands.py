"""How a feature takes part in the console."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from goo.game.actions import Action
from goo.game.game import Game


class FeatureCommands:
    """A feature's `commands` module subclasses this, and declares its commands with `@command`."""

    slots: ClassVar[Mapping[str, Callable[[str], Any]]] = {}  # how to read the words in capitals that only it uses

    @staticmethod
    def transcript(game: Game, action: Action) -> list[str] | None:
        """If an action is about to end a drag of its own, the commands that repeat that drag."""
        return None
