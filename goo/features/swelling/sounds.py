from typing import ClassVar

from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.features.swelling.model import Swelling
from goo.features.swelling.rules import SwellingEvent


class SwellingSounds(FeatureSounds):
    subject = Swelling
    effects: ClassVar = {SwellingEvent.SWELLED: Effect("swell"), SwellingEvent.SHRANK: Effect("shrivel")}
