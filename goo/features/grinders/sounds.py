from typing import ClassVar

from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.features.grinders.model import Grinder
from goo.features.grinders.rules import GrinderEvent
from goo.game.game import Game


class GrinderSounds(FeatureSounds):
    subject = Grinder
    effects: ClassVar = {GrinderEvent.GROUND: Effect("crunch", voiced=False)}

    @staticmethod
    def loops(game: Game) -> dict[str, float]:
        return {"grinding": float(any(game.is_on(grinder.when) for grinder in game.level.all(Grinder)))}
