from dataclasses import dataclass

from goo.game.actions import FeatureAction


@dataclass(frozen=True)
class Aim(FeatureAction):
    """Take hold of a launcher, by its place in the level's list, and point it. `power` is from 0 to 1."""

    launcher: int
    degrees: float
    power: float = 1.0
    player: int = 0


@dataclass(frozen=True)
class Fire(FeatureAction):
    """Fire the launcher that a hand holds, and let go of it."""

    player: int = 0
