from goo.features.water.model import Water
from goo.features.water.rules import WaterEvent
from goo.game.events import Event
from goo.game.game import Game
from goo.graphics import gl
from goo.graphics.brush import WHITE, mixed
from goo.graphics.gl import Rows
from goo.render.effects import Effects
from goo.render.feature_layer import Depth, DrawContext, FeatureLayer
from goo.render.landform import flooded
from goo.render.theme import Theme


class WaterLayer(FeatureLayer):
    subject = Water

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        self._pools = self.own(gl.Quads(4))
        self._pools.upload([flooded(water.area, game.level.bounds) for water in game.level.all(Water)])
        self._colours = {name: theme.rgb(name) for name in ("shallows", "depths")}
        self.passes[Depth.SCENERY], self.passes[Depth.LIQUID] = self._draw_behind, self._draw

    def _draw_behind(self, context: DrawContext) -> None:
        context.view.use("water", "BEHIND", **self._colours)
        self._pools.draw()

    def _draw(self, context: DrawContext) -> None:
        context.view.use("water", **self._colours, **context.rock_field())
        self._pools.draw()

    def bursts(self, event: Event, effects: Effects) -> list[Rows]:
        if event.what is not WaterEvent.SPLASHED:
            return []
        foam = mixed(self.theme.palette["shallows"], WHITE, 0.65)
        return [effects.drops(event.at, 12, min(2 + 0.5 * event.amount, 5.5), foam, fan=1.3)]
