from typing import ClassVar

from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.features.shredders.model import Shredder
from goo.features.shredders.rules import ShredderEvent


class ShredderSounds(FeatureSounds):
    subject = Shredder
    effects: ClassVar = {ShredderEvent.SHREDDED: Effect("shred")}
