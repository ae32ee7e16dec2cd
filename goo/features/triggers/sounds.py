from typing import ClassVar

from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.features.triggers.model import Trigger
from goo.features.triggers.rules import TriggerEvent


class TriggerSounds(FeatureSounds):
    subject = Trigger
    effects: ClassVar = {TriggerEvent.SWITCHED_ON: Effect("switch-on"), TriggerEvent.SWITCHED_OFF: Effect("switch-off")}
