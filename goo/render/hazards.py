"""What the layers of hazards share. Water would wash out their red, so one that reaches into any is drawn over it."""

import numpy as np

from goo.game.game import Game
from goo.geometry import Point
from goo.render.feature_layer import Depth, FeatureLayer
from goo.render.landform import flooded
from goo.render.theme import Theme


class HazardLayer(FeatureLayer):
    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        pools = [flooded(area, game.level.bounds) for area, _ in game.environment.pools]
        self._lows, self._highs = np.array(pools).reshape(-1, 2, 2).transpose(1, 0, 2)

    def depth_of(self, start: Point, end: Point, reach: float) -> Depth:
        """For one that keeps within some reach of a segment."""
        wet = (np.minimum(start, end) - reach < self._highs) & (np.maximum(start, end) + reach > self._lows)
        return Depth.SUBMERGED if wet.all(axis=1).any() else Depth.MACHINES
