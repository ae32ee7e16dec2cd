import math

from goo.audio.feature_sounds import FeatureSounds
from goo.features.wind.model import Wind
from goo.game.game import Game
from goo.game.rules.oscillation import swell

LOUDEST = 5.0  # newtons


class WindSounds(FeatureSounds):
    subject = Wind

    @staticmethod
    def loops(game: Game) -> dict[str, float]:
        gust = max(math.hypot(*wind.force) * swell(game.time, wind.period) for wind in game.level.all(Wind))
        return {"wind": min(gust / LOUDEST, 1.0)}
