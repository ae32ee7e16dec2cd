from typing import ClassVar

from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.features.rigid_goo.model import RigidGoo
from goo.features.rigid_goo.rules import RigidEvent


class RigidGooSounds(FeatureSounds):
    subject = RigidGoo
    effects: ClassVar = {RigidEvent.SET_DOWN: Effect("set-down")}
