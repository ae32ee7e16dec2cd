import numpy as np

from goo.features.containers.model import Container
from goo.features.containers.rules import ContainerEvent, sunflower
from goo.game.events import Event
from goo.game.game import Game
from goo.graphics.brush import WHITE, ink, mixed, thinned
from goo.graphics.gl import Rows
from goo.render.effects import Effects
from goo.render.feature_layer import FeatureLayer
from goo.render.theme import Theme
from goo.vectors import as_points

SHREDS = 40


class ContainerLayer(FeatureLayer):
    subject = Container

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        self._kinds = game.kinds

    def bursts(self, event: Event, effects: Effects) -> list[Rows]:
        if event.what is not ContainerEvent.SPILLED:
            return []
        colour, radius = ink(self._kinds[event.kind].color), event.amount
        skin = np.add(event.at, as_points(sunflower(SHREDS) * radius))
        effects.quake(0.05)
        return [
            effects.puffs(skin[::5], SHREDS // 5, 2.0, 0.6 * radius, thinned(mixed(colour, WHITE, 0.4), 0.6)),
            effects.drops(skin, SHREDS, 5.5, colour, 0.17 * radius),
            effects.ring(event.at, 2.2 * radius, mixed(colour, WHITE, 0.5)),
        ]
