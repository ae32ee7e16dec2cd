from typing import ClassVar

from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.features.launchers.model import Launcher
from goo.features.launchers.rules import LauncherEvent


class LauncherSounds(FeatureSounds):
    subject = Launcher
    effects: ClassVar = {
        LauncherEvent.TAKEN: Effect("ratchet", voiced=False),
        LauncherEvent.FIRED: Effect("launch", speeds=(0.0, 12.0)),
        LauncherEvent.LOADED: Effect("load", voiced=False),
    }
