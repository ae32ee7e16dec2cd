from typing import ClassVar

from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.features.containers.model import Container
from goo.features.containers.rules import ContainerEvent


class ContainerSounds(FeatureSounds):
    subject = Container
    effects: ClassVar = {ContainerEvent.SPILLED: Effect("spill", voiced=False)}
