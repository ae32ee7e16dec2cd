import math
from functools import lru_cache

from goo.features.grinders.model import Grinder
from goo.features.grinders.rules import GrinderEvent
from goo.game.events import Event
from goo.game.game import Game
from goo.graphics.brush import BLACK, Painting, Strokes, ink, placed, polar, shaded
from goo.graphics.gl import Rows
from goo.render.colours import BRASS, IRON
from goo.render.effects import Effects
from goo.render.feature_layer import Depth, DrawContext, FeatureLayer
from goo.render.theme import Theme
from goo.vectors import as_point

TEETH = 10
SPIN = 2.6  # radians a second
STEEL = ink("#aab3c4")  # with brass, and not the red of what kills, since small goo is safe in it


class GrinderLayer(FeatureLayer):
    subject = Grinder

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        self._grinders = [(each, _yoke(each)) for each in game.level.all(Grinder)]
        self._strokes = self.own(Strokes())
        self.passes[Depth.MACHINES] = self._draw

    def _draw(self, context: DrawContext) -> None:
        painting, frame = Painting(), context.frame
        for grinder, yoke in self._grinders:
            turn = SPIN * frame.time_on(grinder.when)
            # They turn toward each other, and the teeth of one fall between those of the other.
            for axle, angle in zip(grinder.axles, (-turn, turn + math.pi / TEETH), strict=True):
                painting.add(placed(_roller(), as_point(axle), grinder.radius / 2, angle + math.radians(grinder.angle)))
            painting.add(yoke)
        self._strokes.paint(context.view, bytes(painting))

    def bursts(self, event: Event, effects: Effects) -> list[Rows]:
        return [effects.sparks(event.at, 10, 5.0)] if event.what is GrinderEvent.GROUND else []


@lru_cache(maxsize=1)
def _roller() -> Rows:
    """Of radius one."""
    painting = Painting()
    for colour, extra in ((BLACK, 0.05), (BRASS, 0.0)):
        for tooth in range(TEETH):
            angle = tooth * math.tau / TEETH
            root, tip = polar(angle, 0.7), polar(angle, 1.12 + extra)
            painting.stroke(root, tip, 0.2 + extra, colour, to=0.05 + extra, square=True, shade=0.35)
    painting.disc((0, 0), 0.86, BLACK)
    painting.disc((0, 0), 0.81, STEEL, shade=0.35)
    painting.disc((0, 0), 0.68, shaded(STEEL, 0.55), hollow=0.05)
    for hole in range(5):
        painting.disc(polar(hole * math.tau / 5, 0.44), 0.125, shaded(STEEL, 1.2))
        painting.disc(polar(hole * math.tau / 5, 0.44), 0.1, IRON)
    return painting.rows()


def _yoke(grinder: Grinder) -> Rows:
    painting, size, (first, second) = Painting(), grinder.radius / 2, map(as_point, grinder.axles)
    painting.stroke(first, second, 0.21 * size, BLACK)
    painting.stroke(first, second, 0.16 * size, shaded(STEEL, 0.6), shade=0.5)
    for axle in first, second:
        painting.disc(axle, 0.27 * size, BLACK)
        painting.disc(axle, 0.22 * size, BRASS, shade=0.5, gloss=0.6)
        painting.disc(axle, 0.08 * size, IRON)
    return painting.rows()
