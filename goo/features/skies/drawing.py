from itertools import pairwise

from goo.features.skies.model import Sky
from goo.game.game import Game
from goo.graphics import gl
from goo.graphics.brush import ink, thinned
from goo.render.feature_layer import Depth, DrawContext, FeatureLayer
from goo.render.theme import Theme

FAR = 1e9


class SkyLayer(FeatureLayer):
    subject = Sky

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        stops = sorted((sky.height, thinned(ink(sky.color), sky.opacity)) for sky in game.level.all(Sky))
        bands = pairwise([(-FAR, stops[0][1]), *stops, (FAR, stops[-1][1])])
        self._bands = self.own(gl.Quads(2, 4, 4))
        self._bands.upload([(low, high, *foot, *top) for (low, foot), (high, top) in bands if foot[3] or top[3]])
        self.passes[Depth.DISTANCE] = self._draw

    def _draw(self, context: DrawContext) -> None:
        context.view.use("sky_band")
        self._bands.draw()
