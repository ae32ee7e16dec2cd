import math

from goo.audio.feature_sounds import FeatureSounds
from goo.features.wind.model import Wind
from goo.features.wind.rules import strength
from goo.game.game import Game

LOUDEST = 5.0  # newtons


class WindSounds(FeatureSounds):
    subject = Wind

    @staticmethod
    def loops(game: Game) -> dict[str, float]:
        gust = max(math.hypot(*wind.force) * strength(wind, game.time) for wind in game.level.all(Wind))
        return {"wind": min(gust / LOUDEST, 1.0)}
