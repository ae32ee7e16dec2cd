from goo.audio.feature_sounds import FeatureSounds
from goo.features.conveyors.model import Conveyor
from goo.game.game import Game
from goo.level.solids import Ground


class ConveyorSounds(FeatureSounds):
    subject = Conveyor

    @staticmethod
    def loops(game: Game) -> dict[str, float]:
        return {"trundle": float(any(game.is_on(belt.when) for _, _, belt in game.level.hosts_of(Conveyor, Ground)))}
