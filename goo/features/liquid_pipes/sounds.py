from typing import ClassVar

from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.features.liquid_pipes.model import LiquidGoal
from goo.features.liquid_pipes.rules import LiquidPipeEvent


class LiquidPipeSounds(FeatureSounds):
    subject = LiquidGoal
    effects: ClassVar = {LiquidPipeEvent.GULPED: Effect("swig", counts=True)}
