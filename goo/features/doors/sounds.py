from typing import ClassVar

from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.features.doors.model import Door
from goo.features.doors.rules import DoorEvent


class DoorSounds(FeatureSounds):
    subject = Door
    effects: ClassVar = {
        DoorEvent.OPENING: Effect("door-open"),
        DoorEvent.SHUTTING: Effect("door-slide"),
        DoorEvent.SHUT: Effect("door-shut"),
    }
