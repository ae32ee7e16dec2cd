from typing import ClassVar

from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.features.pipes.model import PipeGoal
from goo.features.pipes.rules import PipeEvent
from goo.game.game import Game
from goo.physics.table import NONE


class PipeSounds(FeatureSounds):
    subject = PipeGoal
    effects: ClassVar = {
        PipeEvent.OPENED: Effect("pipe-open"),
        PipeEvent.CLOSED: Effect("pipe-close"),
        PipeEvent.COLLECTED: Effect("gulp", counts=True),
    }

    @staticmethod
    def loops(game: Game) -> dict[str, float]:
        return {"suction": float((game.state.goals.node != NONE).any())}
