"""How a feature takes part in the sound. The recipes of its effects are in its own `effects.yaml`."""

from enum import Enum
from typing import ClassVar, NamedTuple

from goo.game.game import Game
from goo.game.rules.joints import JointSystem
from goo.level.joints import Joint
from goo.level.keys import Component, Thing


class Effect(NamedTuple):
    """What a type of event sounds like."""

    name: str
    speeds: tuple[float, float] | None = None  # the event's amounts from which it is heard, and at which it is loudest
    voiced: bool = True  # it is pitched as the voice of the event's kind of goo
    counts: bool = False  # it climbs a scale as the event's amount grows, in the key of the music
    tuned: bool = False  # the event's amount is the factor on its pitch, and it is heard from no side


class FeatureSounds:
    """A feature's `sounds` module subclasses this."""

    subject: ClassVar[type[Thing | Component]]
    effects: ClassVar[dict[Enum, Effect]] = {}

    @classmethod
    def is_heard(cls, game: Game) -> bool:
        """Whether to ask for its loops. This is asked in every frame."""
        return game.level.holds(cls.subject)

    @staticmethod
    def loops(game: Game) -> dict[str, float]:
        """How loud each of its looping effects should be, from 0 to 1."""
        return {}


def fastest(game: Game, subject: type[Joint]) -> float:
    """The greatest rate of travel among a game's joints of one sort."""
    rows = next(each.rows for each in game.systems if isinstance(each, JointSystem) and each.subject is subject)
    return float(abs(game.state.joints.rate[rows]).max())
