"""A line of bunting, which glows while a node is above it."""

import numpy as np

from goo.features.heights.model import HeightGoal
from goo.game.game import Game
from goo.game.rules.goals import HOLD_TICKS
from goo.geometry import Rectangle
from goo.graphics.brush import BLACK, WHITE, FixedStrokes, Painting, Strokes, thinned
from goo.level.extent import extent
from goo.render.colours import MET
from goo.render.feature_layer import Depth, DrawContext, FeatureLayer
from goo.render.theme import Theme


class HeightLayer(FeatureLayer):
    subject = HeightGoal

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        self._heights = {row: goal.height for row, goal in enumerate(self.level.goals) if isinstance(goal, HeightGoal)}
        self._buntings: list[tuple[str | None, Strokes]] = []
        for goal in self.level.all(HeightGoal):
            painting = Painting()
            _bunting(painting, goal.height, extent(self.level), theme)
            self._buntings.append((goal.when, self.own(FixedStrokes(painting.rows()))))
        self.passes[Depth.FIXTURES] = self._draw

    def _draw(self, context: DrawContext) -> None:
        for trigger, bunting in self._buntings:
            if context.frame.arrival(trigger):
                bunting.paint(context.view)

    def paint(self, context: DrawContext) -> None:
        goals = context.frame.state.goals
        for row, height in self._heights.items():
            if progress := 1.0 if goals.met[row] else goals.held[row] / HOLD_TICKS:
                context.under.stroke((-1e3, height), (1e3, height), 0.09, thinned(MET, 0.8 * progress), soft=1.2)


def _bunting(painting: Painting, height: float, view: Rectangle, theme: Theme) -> None:
    left, right = view[0] - 14, view[2] + 14
    painting.stroke((-1e3, height), (1e3, height), 0.04, thinned(BLACK, 0.5))
    painting.stroke((-1e3, height), (1e3, height), 0.022, WHITE)
    colours = [theme.palette[name] for name in ("accent", "petal", "lamp", "petal")]
    for index, x in enumerate(np.linspace(left, right, min(int((right - left) / 0.62), 2000)).tolist()):
        with painting.moving((x, height), sway=0.09):
            painting.stroke((x, height), (x, height - 0.42), 0.17, colours[index % 4], to=0.0, square=True, shade=0.15)
