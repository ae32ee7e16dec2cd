import math
from collections import defaultdict
from functools import lru_cache

from goo.features.saws.model import Saw
from goo.features.saws.rules import position
from goo.game.game import Game
from goo.graphics.brush import BLACK, WHITE, Ink, Painting, ink, placed, polar, shaded, thinned
from goo.graphics.gl import Rows
from goo.render.colours import DEADLY, IRON
from goo.render.feature_layer import Depth, DrawContext
from goo.render.hazards import HazardLayer
from goo.render.theme import Theme

STEEL = ink("#d5dae4")


class SawLayer(HazardLayer):
    subject = Saw

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        saws = game.level.all(Saw)
        self._blades = [(saw, _blade(saw.radius), self.depth_of(saw.at, saw.to or saw.at, saw.radius)) for saw in saws]
        rails: dict[Depth, Painting] = defaultdict(Painting)
        for saw, _, depth in self._blades:
            _rail(rails[depth], saw)
        for depth, painting in rails.items():
            self.fix(depth, painting.rows())

    def paint(self, context: DrawContext) -> None:
        frame = context.frame
        for saw, blade, depth in self._blades:
            time = frame.time_on(saw.when)
            at = position(saw, time)
            if not context.view.shows((*at, *at), saw.radius + 0.5):
                continue
            painting = context.over if depth is Depth.SUBMERGED else context.under
            if not frame.game.is_on(saw.when):  # harmless, so it loses its red
                blade = _blade(saw.radius, STEEL)
            painting.add(placed(blade, at, angle=-time * 5.0))


def _rail(painting: Painting, saw: Saw) -> None:
    if saw.to is not None:
        painting.stroke(saw.at, saw.to, 0.09, thinned(IRON, 0.75), hollow=0.045)
        for end in (saw.at, saw.to):
            painting.disc(end, 0.14, IRON, shade=0.5)


@lru_cache(maxsize=64)
def _blade(radius: float, edge: Ink = DEADLY) -> Rows:
    painting, teeth = Painting(), min(round(9 + radius * 9), 36)
    size = math.tau * radius / teeth
    for colour, extra in ((BLACK, 0.035), (edge, 0.0)):
        for tooth in range(teeth):
            angle = tooth * math.tau / teeth
            root = polar(angle, radius - size * 0.85)
            tip = polar(angle - size * 0.55 / radius, radius + 0.03 + 1.6 * extra)
            painting.stroke(root, tip, size * 0.5 + extra, colour, to=0.0, square=True)
    plate = radius - size * 0.5
    painting.disc((0, 0), plate, shaded(STEEL, 0.72), shade=0.2)
    for angle, width in ((0.0, 0.24), (0.5, 0.07), (math.pi, 0.24), (math.pi + 0.5, 0.07)):
        tip = polar(angle, plate * 0.95)
        painting.stroke((0, 0), tip, 0.0, thinned(WHITE, 0.5), to=plate * width, square=True, soft=0.25)
    painting.disc((0, 0), plate, shaded(edge, 0.7), hollow=plate * 0.08)
    painting.disc((0, 0), radius * 0.45, shaded(STEEL, 0.5), shade=0.3)
    for slot in range(6):
        angle = slot * math.tau / 6
        ends = polar(angle, plate * 0.64), polar(angle - 0.3, plate * 0.9)
        painting.stroke(*ends, radius * 0.04, IRON, to=radius * 0.01)
        painting.disc(polar(angle, radius * 0.33), radius * 0.045, STEEL, shade=0.6)
    painting.disc((0, 0), radius * 0.2, IRON, shade=0.5)
    painting.disc((0, 0), radius * 0.1, edge, gloss=0.6)
    return painting.rows()
