"""A plate is a fat button that sinks under its load. A zone is a pane of light between four brackets."""

import math
from functools import lru_cache

from goo.features.triggers.colours import colours_of
from goo.features.triggers.model import Plate, Trigger, Zone
from goo.features.triggers.rules import TriggerEvent, place_of
from goo.features.triggers.switching import Triggers
from goo.game.events import Event
from goo.game.game import Game
from goo.graphics.brush import BLACK, WHITE, Ink, Painting, Strokes, glowing, ink, mixed, placed, shaded, thinned
from goo.graphics.gl import Rows
from goo.render.colours import IRON
from goo.render.effects import Effects
from goo.render.feature_layer import Depth, DrawContext, FeatureLayer
from goo.render.theme import Theme

STEEL = ink("#8b93a6")
TRAVEL = 0.13  # metres by which a plate sinks
STEPS = 20  # a reading is rounded to so many, so that each look is painted only once
MOST_PIPS = 10


class TriggerLayer(FeatureLayer):
    subject = Trigger

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        drawn = {row: trigger for row, trigger in enumerate(self.level.all(Trigger)) if place_of(trigger)}
        self._drawn = {row: (trigger, colours_of(self.level, trigger.id)[0]) for row, trigger in drawn.items()}
        self._panes, self._plates = self.own(Strokes()), self.own(Strokes())
        self.passes = {Depth.AIR: self._draw_panes, Depth.MACHINES: self._draw_plates}

    def _look(self, context: DrawContext, row: int) -> tuple[float, bool]:
        table = Triggers.of(context.frame.state)
        share = 1.0 if table.held[row] or table.on[row] else min(max(float(table.reading[row]), 0.0), 1.0)
        return round(share * STEPS) / STEPS, bool(table.on[row])

    def _draw_plates(self, context: DrawContext) -> None:
        painting = Painting()
        for row, (trigger, colour) in self._drawn.items():
            if isinstance(trigger, Plate) and context.view.shows((*trigger.plate, *trigger.plate), trigger.width + 1):
                painting.add(_plate(trigger, colour, *self._look(context, row)))
        self._plates.paint(context.view, painting.rows())

    def _draw_panes(self, context: DrawContext) -> None:
        painting = Painting()
        for row, (trigger, colour) in self._drawn.items():
            if isinstance(trigger, Zone) and context.view.shows(trigger.zone, 1):
                share, on = self._look(context, row)
                if not (on or context.options.reduced_motion):
                    _scan(painting, trigger, colour, context.clock)
                painting.add(_pane(trigger, colour, share, on))
        self._panes.paint(context.view, painting.rows())

    def bursts(self, event: Event, effects: Effects) -> list[Rows]:
        if event.what is not TriggerEvent.SWITCHED_ON:
            return []
        return [effects.ring(event.at, 1.3, self._drawn[int(event.amount)][1], life=0.5)]


@lru_cache(maxsize=512)
def _plate(plate: Plate, colour: Ink, share: float, on: bool) -> Rows:
    painting, half, top = Painting(), plate.width / 2, 0.02 + TRAVEL * (1 - share)
    face = mixed(colour, WHITE, 0.25) if on else colour
    if on:
        painting.stroke((-half + 0.2, 0.05), (half - 0.2, 0.05), 0.2, thinned(colour, 0.55), soft=1.66)
    for x in (-half * 0.55, half * 0.55):
        painting.stroke((x, -0.1), (x, top - 0.04), 0.075, BLACK, square=True)
        painting.stroke((x, -0.1), (x, top - 0.04), 0.05, STEEL, square=True, shade=0.6)
    cap = (-half + 0.08, top - 0.04), (half - 0.08, top - 0.04)
    painting.stroke(*cap, 0.085, BLACK)
    painting.stroke(*cap, 0.06, face, shade=0.35, gloss=0.6)
    # The housing is sunk in the ground, and its lamps count the load.
    base = (-half, -0.19), (half, -0.19)
    painting.stroke(*base, 0.16, BLACK)
    painting.stroke(*base, 0.13, STEEL, shade=0.4)
    pips = min(max(round(plate.width / 0.24), 1), MOST_PIPS)
    for pip in range(pips):
        at = (pip + 0.5 - pips / 2) * plate.width * 0.9 / pips, -0.19
        painting.disc(at, 0.075, BLACK)
        painting.disc(at, 0.055, face if share >= (pip + 1) / pips - 1e-9 else IRON, gloss=0.6)
    return placed(painting.rows(), plate.plate, angle=math.radians(plate.angle))


@lru_cache(maxsize=512)
def _pane(zone: Zone, colour: Ink, share: float, on: bool) -> Rows:
    painting, (left, bottom, right, top) = Painting(), zone.zone
    middle, arm = (left + right) / 2, min(0.4, (right - left) / 3, (top - bottom) / 3)
    glass = thinned(colour, 0.34 if on else 0.16)
    painting.stroke((middle, bottom), (middle, top), middle - left, glass, fade=thinned(glass, 0.4), square=True)
    for paint, radius in ((BLACK, 0.07), (mixed(colour, WHITE, 0.4 * on), 0.045)):
        for x, across in ((left, arm), (right, -arm)):
            for y, up in ((bottom, arm), (top, -arm)):
                painting.path([(x + across, y), (x, y), (x, y + up)], radius, paint)
    pips = min(zone.count, MOST_PIPS)
    spacing = min(0.26, (right - left) / (pips + 1))
    for pip in range(pips):
        at = middle + (pip + 0.5 - pips / 2) * spacing, top
        lit = share >= (pip + 1) / pips - 0.5 / STEPS
        painting.disc(at, 0.115, BLACK)
        painting.disc(at, 0.085, mixed(colour, WHITE, 0.3) if lit else shaded(colour, 0.35), gloss=0.7)
        if lit:
            painting.glow(at, 0.4, glowing(colour, 0.45))
    return painting.rows()


def _scan(painting: Painting, zone: Zone, colour: Ink, clock: float) -> None:
    left, bottom, right, top = zone.zone
    y = bottom + (top - bottom) * (0.5 - 0.46 * math.cos(clock * 1.6))
    painting.stroke((left + 0.08, y), (right - 0.08, y), 0.03, thinned(mixed(colour, WHITE, 0.4), 0.6), soft=1.0)
