from typing import ClassVar

from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.features.surfaces.model import Touch
from goo.features.surfaces.rules import SurfaceEvent


class SurfaceSounds(FeatureSounds):
    subject = Touch
    effects: ClassVar = {SurfaceEvent.DETACHED: Effect("slip")}
