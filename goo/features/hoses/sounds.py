from typing import ClassVar

import numpy as np

from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.features.hoses.model import Hose
from goo.features.hoses.network import Contents
from goo.features.hoses.rules import HoseEvent
from goo.game.game import Game

LOUDEST = 40  # drops on the move


class HoseSounds(FeatureSounds):
    subject = Hose
    effects: ClassVar = {HoseEvent.SPRAYED: Effect("squirt")}

    @classmethod
    def is_heard(cls, game: Game) -> bool:
        return hasattr(game.state, Contents.name)

    @staticmethod
    def loops(game: Game) -> dict[str, float]:
        return {"slurp": min(np.count_nonzero(Contents.of(game.state).left) / LOUDEST, 1.0) ** 0.5}
