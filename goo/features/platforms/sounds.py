from typing import ClassVar

from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.features.platforms.model import Platform
from goo.features.platforms.rules import PlatformEvent
from goo.game.game import Game


class PlatformSounds(FeatureSounds):
    subject = Platform
    effects: ClassVar = {PlatformEvent.LEFT: Effect("clutch"), PlatformEvent.ARRIVED: Effect("brake")}

    @staticmethod
    def loops(game: Game) -> dict[str, float]:
        drives = game.state.drives
        return {"winch": min(float(abs(drives.velocity).max() + abs(drives.spin).max() / 2), 1.0)}
