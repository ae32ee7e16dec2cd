from typing import ClassVar

from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.features.jellies.model import Jelly
from goo.features.jellies.rules import JellyEvent


class JellySounds(FeatureSounds):
    subject = Jelly
    effects: ClassVar = {JellyEvent.CUT: Effect("slice")}
