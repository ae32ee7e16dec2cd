from typing import ClassVar

from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.features.springs.model import Spring
from goo.features.springs.rules import SpringEvent


class SpringSounds(FeatureSounds):
    subject = Spring
    effects: ClassVar = {SpringEvent.REBOUNDED: Effect("coil", speeds=(1.0, 7.0))}
