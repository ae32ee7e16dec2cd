"""Blasts are kept in the state, so that their marks come and go with undo. Rubble follows from what is broken."""

import numpy as np

from goo.arrays import Floats
from goo.features.fire.model import Fire
from goo.features.fire.rules import FireEvent, FireSystem
from goo.game.rules.scene import Scene
from goo.game.rules.system import System
from goo.game.state import FeatureTable
from goo.level.model import Level
from goo.physics.table import column

MOST_BLASTS = 64  # the oldest marks make way for new ones


class Blasts(FeatureTable):
    name = "blasts"
    at: Floats = column(float, width=2)
    reach: Floats = column(float, least=0.0)


class RuinSystem(System):
    subject = Fire
    tables = (Blasts,)

    @classmethod
    def is_needed(cls, level: Level) -> bool:
        return FireSystem.is_needed(level)

    def react(self, scene: Scene) -> None:
        for event in scene.events:
            if event.what is FireEvent.EXPLODED:
                blasts = Blasts.of(scene.state)
                blasts.add(1, at=event.at, reach=event.amount)
                blasts.keep(np.arange(len(blasts)) >= len(blasts) - MOST_BLASTS)
