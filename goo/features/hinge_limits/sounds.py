from typing import ClassVar

from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.features.hinge_limits.model import HingeLimit
from goo.features.hinge_limits.rules import HingeLimitEvent


class HingeLimitSounds(FeatureSounds):
    subject = HingeLimit
    effects: ClassVar = {HingeLimitEvent.STOPPED: Effect("knock", speeds=(0.4, 6.0))}
