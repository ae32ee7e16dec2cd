from goo.audio.feature_sounds import FeatureSounds
from goo.features.saws.model import Saw
from goo.game.game import Game


class SawSounds(FeatureSounds):
    subject = Saw

    @staticmethod
    def loops(game: Game) -> dict[str, float]:
        return {"whirr": float(any(game.is_on(saw.when) for saw in game.level.all(Saw)))}
