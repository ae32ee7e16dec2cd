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
        blowing = (wind for wind in game.level.all(Wind) if game.is_on(wind.when))
        gust = max((math.hypot(*wind.force) * swell(game.time, wind.period) for wind in blowing), default=0.0)
        return {"wind": min(gust / LOUDEST, 1.0)}
