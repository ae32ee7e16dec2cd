from typing import ClassVar

from goo.audio.feature_sounds import Effect, FeatureSounds, fastest
from goo.features.pistons.model import Piston
from goo.features.pistons.rules import PistonEvent
from goo.game.game import Game


class PistonSounds(FeatureSounds):
    subject = Piston
    effects: ClassVar = {PistonEvent.STARTED: Effect("valve"), PistonEvent.STOPPED: Effect("ram", speeds=(0.3, 3.0))}

    @staticmethod
    def loops(game: Game) -> dict[str, float]:
        return {"hydraulics": min(fastest(game, Piston) / 0.5, 1.0)}
