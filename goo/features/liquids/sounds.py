from typing import ClassVar

import numpy as np

from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.features.liquids.drops import Drops, LiquidEvent, substances
from goo.features.liquids.kinds import KIND_NUMBERS, THICK
from goo.features.liquids.model import Liquid, Tap
from goo.features.liquids.outlets import Taps
from goo.game.game import Game

LAZY = 0.6  # m/s: what is slower is silent
# The amounts at which each loop is at its loudest: m/s summed over the drops, or else drops.
LOUDEST = {"rush": 3000.0, "ooze": 200.0, "simmer": 600.0, "blaze": 150.0}
TAP_LOUDNESS = 0.6


class LiquidSounds(FeatureSounds):
    subject = Liquid
    effects: ClassVar = {
        LiquidEvent.SPLASHED: Effect("slosh", speeds=(4.0, 60.0)),
        LiquidEvent.DRAINED: Effect("glug"),
        LiquidEvent.JOINED: Effect("plip"),
        LiquidEvent.HISSED: Effect("hiss"),
        LiquidEvent.HARDENED: Effect("crust"),
        LiquidEvent.CAUGHT: Effect("flare"),
    }

    @classmethod
    def is_heard(cls, game: Game) -> bool:
        return len(Drops.of(game.state)) > 0

    @staticmethod
    def loops(game: Game) -> dict[str, float]:
        drops, kinds = Drops.of(game.state), substances(game)
        thick = kinds.materials["viscosity"] * game.variables.viscosity > THICK
        hurry = np.bincount(drops.kind, np.maximum(np.abs(drops.rows["velocity"]) - LAZY, 0), len(KIND_NUMBERS))
        amounts = {
            "rush": hurry[~thick].sum(),
            "ooze": hurry[thick].sum(),
            "simmer": np.count_nonzero(kinds.molten[drops.kind]),
            "blaze": np.count_nonzero(drops.burn),
        }
        # Sources that are out of step add their powers, so loudness goes as the square root.
        loudness = {name: min(float(amount) / LOUDEST[name], 1.0) ** 0.5 for name, amount in amounts.items()}
        running = Taps.of(game.state).running.tolist()
        pouring = sum(
            on and not thick[kinds.index(tap.kind)] for tap, on in zip(game.level.all(Tap), running, strict=True)
        )
        return loudness | {"pour": min(TAP_LOUDNESS * pouring**0.5, 1.0)}
