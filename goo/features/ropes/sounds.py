from typing import ClassVar

from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.features.ropes.model import Rope
from goo.features.ropes.rules import RopeEvent


class RopeSounds(FeatureSounds):
    subject = Rope
    effects: ClassVar = {RopeEvent.TAUTENED: Effect("twang", speeds=(0.5, 6.0))}
