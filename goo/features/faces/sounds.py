from enum import Enum
from typing import ClassVar

from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.features.faces.model import Face
from goo.features.faces.voices import VoiceEvent


class FaceSounds(FeatureSounds):
    subject = Face
    effects: ClassVar[dict[Enum, Effect]] = {what: Effect(what.name.lower(), tuned=True) for what in VoiceEvent}
