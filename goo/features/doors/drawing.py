"""Two steel leaves that slide back into their jambs, striped in the colours of what opens them."""

import math
from functools import lru_cache

from goo.features.doors.model import Door
from goo.features.doors.rules import TRAVEL_TICKS, DoorEvent, Doors
from goo.features.triggers.colours import colours_of
from goo.game.events import Event
from goo.game.game import Game
from goo.geometry import rectangle
from goo.graphics.brush import BLACK, WHITE, Ink, Painting, glowing, ink, mixed, placed, shaded, thinned
from goo.graphics.gl import Rows
from goo.render.colours import IRON
from goo.render.effects import Effects
from goo.render.feature_layer import DrawContext, FeatureLayer
from goo.render.theme import Theme

STEEL = ink("#9aa3b8")
PANEL = 0.42  # metres between the ribs of a leaf
MOST_PANELS = 40  # on one leaf; a longer one has longer panels


class DoorLayer(FeatureLayer):
    subject = Door

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        self._doors = [(door, tuple(colours_of(self.level, door.when))) for door in self.level.all(Door)]

    def paint(self, context: DrawContext) -> None:
        table = Doors.of(context.frame.state)
        for (door, colours), travel, opening in zip(
            self._doors, table.travel.tolist(), table.opening.tolist(), strict=True
        ):
            if context.view.shows(rectangle(door.start, door.end), door.thickness + 1):
                context.under.add(_door(door, colours, min(travel / TRAVEL_TICKS, 1.0), opening))

    def bursts(self, event: Event, effects: Effects) -> list[Rows]:
        if event.what is not DoorEvent.SHUT:
            return []
        return [effects.puffs(event.at, 6, 1.6, 0.2, thinned(WHITE, 0.5)), effects.sparks(event.at, 4, 2.5)]


@lru_cache(maxsize=512)
def _door(door: Door, colours: tuple[Ink, ...], share: float, lit: bool) -> Rows:
    box, painting = door.box, Painting()
    reach, half = box.size[0] / 2, door.thickness / 2
    painting.stroke((-reach, 0), (reach, 0), 0.02, thinned(colours[0], 0.3 * share), square=True)
    side = _leaf(reach, half, reach * share * (2 - share), colours)
    _jamb(side, reach, half, colours, lit)
    for angle in (0.0, math.pi):
        painting.add(placed(side.rows(), (0, 0), angle=angle))
    return placed(painting.rows(), box.at, angle=math.radians(box.angle))


def _leaf(reach: float, half: float, edge: float, colours: tuple[Ink, ...]) -> Painting:
    """Along the x axis, from its leading edge to where it goes into the jamb."""
    painting = Painting()

    def band(start: float, end: float, radius: float, colour: Ink, shade: float = 0.0) -> None:
        if (end := min(edge + end, reach)) > edge + start:
            painting.stroke((edge + start, 0), (end, 0), radius, colour, square=True, shade=shade, gloss=shade * 0.5)

    band(0, reach, half + 0.015, BLACK)
    band(0.015, reach, half - 0.015, shaded(STEEL, 0.62), 0.4)
    panel = max(PANEL, reach / MOST_PANELS)
    for nth in range(math.ceil(reach / panel)):
        start = 0.3 + nth * panel
        band(start, start + panel - 0.06, half - 0.04, STEEL, 0.4)
        if (x := edge + start + panel / 2 - 0.03) < reach:
            painting.disc((x, 0), 0.035, shaded(STEEL, 0.5), gloss=0.6)
    for nth, colour in enumerate(colours):
        band(0.015 + 0.24 * nth / len(colours), 0.015 + 0.24 * (nth + 1) / len(colours), half - 0.015, colour, 0.35)
    return painting


def _jamb(painting: Painting, reach: float, half: float, colours: tuple[Ink, ...], lit: bool) -> None:
    ends = (reach + 0.11, -half - 0.1), (reach + 0.11, half + 0.1)
    painting.stroke(*ends, 0.175, BLACK)
    painting.stroke(*ends, 0.145, mixed(IRON, STEEL, 0.45), shade=0.45, gloss=0.3)
    shown = colours[:3]
    for nth, colour in enumerate(shown):
        at = reach + 0.11, (nth + 0.5 - len(shown) / 2) * 0.2
        painting.disc(at, 0.095, BLACK)
        painting.disc(at, 0.07, mixed(colour, WHITE, 0.3) if lit else shaded(colour, 0.6), gloss=0.8)
        if lit:
            painting.glow(at, 0.4, glowing(colour, 0.5))
