from goo.audio.feature_sounds import FeatureSounds
from goo.features.conveyors.model import Conveyor
from goo.game.game import Game


class ConveyorSounds(FeatureSounds):
    subject = Conveyor

    @staticmethod
    def loops(game: Game) -> dict[str, float]:
        return {"trundle": 1.0}
