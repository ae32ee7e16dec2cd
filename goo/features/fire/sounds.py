from typing import ClassVar

from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.features.fire.model import Fire
from goo.features.fire.rules import FireEvent, alight
from goo.game.game import Game


class FireSounds(FeatureSounds):
    subject = Fire
    effects: ClassVar = {
        FireEvent.IGNITED: Effect("ignite", voiced=False),
        FireEvent.EXPLODED: Effect("boom", voiced=False),
        FireEvent.CRUMBLED: Effect("crumble"),
    }

    @staticmethod
    def loops(game: Game) -> dict[str, float]:
        balls, strands = game.state.balls, game.state.strands
        return {"crackle": 1.0 if strands.burn.any() or balls.burn[balls.in_play].any() else 0.3 * alight(game).any()}
