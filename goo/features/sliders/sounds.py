from typing import ClassVar

from goo.audio.feature_sounds import Effect, FeatureSounds, fastest
from goo.features.sliders.model import Slider
from goo.features.sliders.rules import SliderEvent
from goo.game.game import Game


class SliderSounds(FeatureSounds):
    subject = Slider
    effects: ClassVar = {SliderEvent.STOPPED: Effect("buffer", speeds=(0.3, 5.0))}

    @staticmethod
    def loops(game: Game) -> dict[str, float]:
        return {"bearings": min(fastest(game, Slider) / 3, 1.0)}
