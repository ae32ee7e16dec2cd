from typing import ClassVar

from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.features.water.model import Water
from goo.features.water.rules import WaterEvent


class WaterSounds(FeatureSounds):
    subject = Water
    effects: ClassVar = {WaterEvent.SPLASHED: Effect("splash", speeds=(0.3, 6.0))}
