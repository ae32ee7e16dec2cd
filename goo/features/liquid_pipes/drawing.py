import numpy as np

from goo.features.liquid_pipes.model import LiquidGoal
from goo.features.liquid_pipes.rules import Drunk, LiquidPipeEvent, drops_wanted
from goo.features.liquids.drops import substances
from goo.features.liquids.plumbing import BRASS
from goo.features.pipes.drawing import PipeLayer
from goo.game.events import Event
from goo.graphics.brush import WHITE, ink, mixed, polar, shaded, thinned
from goo.graphics.gl import Rows
from goo.render.effects import Effects
from goo.render.feature_layer import DrawContext
from goo.vectors import as_point

GLASS_FROM, GLASS_TO, GLASS_BORE = 1.45, 2.9, 0.2  # metres
EMPTY = ink("#e4f1f2")


class LiquidPipeLayer(PipeLayer):
    subject = LiquidGoal

    def paint_badge(self, context: DrawContext, row: int, short: float) -> None:
        """A sight glass that fills, with a drop of what it wants on it."""
        game, goal, course, painting = context.frame.game, self.pipes[row], self.courses[row], context.under
        kinds = substances(game)
        colour = ink(kinds[kinds.index(goal.kind or "water")].color)
        share = min(Drunk.of(game.state).drops[row] / drops_wanted(goal), 1.0)

        def glass(upto: float) -> list[tuple[float, float]]:
            along = short + GLASS_FROM + np.linspace(0, upto * (GLASS_TO - GLASS_FROM), 9)
            return [as_point(place) for place in course.places(along).tolist()]

        painting.path(glass(1), GLASS_BORE + 0.17, shaded(BRASS, 0.3))
        painting.path(glass(1), GLASS_BORE + 0.14, BRASS)
        painting.path(glass(1), GLASS_BORE + 0.06, shaded(BRASS, 0.3))
        painting.path(glass(1), GLASS_BORE + 0.03, mixed(EMPTY, colour, 0.12))
        if share:
            painting.path(glass(share), GLASS_BORE + 0.03 if share == 1 else GLASS_BORE, colour)
        for quarter in 1, 2, 3:
            along = short + GLASS_FROM + (GLASS_TO - GLASS_FROM) * quarter / 4 + GLASS_BORE
            side, at = course.angle(along) + np.pi / 2, course.at(along)
            painting.stroke(polar(side, 0.08, at), polar(side, GLASS_BORE + 0.03, at), 0.014, shaded(BRASS, 0.3))
        x, y = course.at(short + 0.48)
        for grown, paint in (0.035, WHITE), (0.0, colour):
            painting.stroke((x, y - 0.05), (x, y + 0.17), 0.11 + grown, paint, to=0.005 + grown)

    def bursts(self, event: Event, effects: Effects) -> list[Rows]:
        return [effects.ring(event.at, 0.7, thinned(WHITE, 0.7))] if event.what is LiquidPipeEvent.GULPED else []
