import math
from functools import lru_cache, partial

import numpy as np

from goo.features.pipes.model import PipeGoal
from goo.features.pipes.rules import PipeEvent
from goo.game.events import Event
from goo.game.game import Game
from goo.geometry import Point
from goo.graphics.brush import BLACK, WHITE, Ink, Painting, Strokes, glowing, ink, mixed, placed, polar, shaded, thinned
from goo.graphics.gl import Rows
from goo.graphics.particles import Particles, particles, spray
from goo.level.field_types import Direction
from goo.physics.table import NONE
from goo.render.colours import MET, WAITING
from goo.render.creatures import Portrait
from goo.render.effects import Effects
from goo.render.feature_layer import Depth, DrawContext, FeatureLayer
from goo.render.theme import Theme
from goo.vectors import as_vectors, norm

ANGLES = {way: math.radians(degrees) for way, degrees in Direction.DEGREES.items()}
BORE = 0.27
LIP = 0.12  # from the goal's point to the mouth, so that the node that it holds stays in sight
SWALLOW, GULP, GULP_SPEED = 0.16, 1.6, 6.0  # seconds into the mouth and up the pipe, and m/s there

_SPECKS = partial(particles, radius=0.028, to=0.012, tail=0.13, dawn=0.6)


class PipeLayer(FeatureLayer):
    subject = PipeGoal

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        self._kinds = game.kinds
        self._pipes = {row: goal for row, goal in enumerate(game.level.goals) if isinstance(goal, PipeGoal)}
        self._gulps: list[tuple[Event, PipeGoal, float]] = []  # each with the time at which it began
        tube = _tube(theme.palette["pipe"])
        tubes = [placed(tube, pipe.pipe, angle=ANGLES[pipe.leads]) for pipe in self._pipes.values()]
        self._fixed, self._bulges = self.own(Strokes(np.concatenate(tubes))), self.own(Strokes())
        self._draughts = {row: self.own(Particles(_draught(pipe, theme))) for row, pipe in self._pipes.items()}
        self.passes[Depth.FIXTURES] = self._draw

    def notice(self, event: Event, clock: float) -> None:
        if event.what is PipeEvent.COLLECTED:
            self._gulps += [(event, pipe, clock) for pipe in self._pipes.values() if pipe.pipe == event.to][:1]
            del self._gulps[:-20]

    def reset(self) -> None:
        self._gulps.clear()

    def _draw(self, context: DrawContext) -> None:
        view, frame, now = context.view, context.frame, context.clock
        self._fixed.paint(view)
        self._gulps = [gulp for gulp in self._gulps if now - gulp[2] < GULP]
        if self._gulps:
            painting, colour = Painting(), self.theme.palette["pipe"]
            for _, pipe, began in self._gulps:
                along, angle = (now - began - SWALLOW) * GULP_SPEED + 0.5, ANGLES[pipe.leads]
                if along > 0.5:
                    ends = polar(angle, along - 0.2, pipe.pipe), polar(angle, along + 0.7, pipe.pipe)
                    swelling = 0.15 * min(along - 0.5, 1.0, (GULP - now + began) * 3)
                    painting.stroke(*ends, BORE + 0.03, shaded(colour, 0.3), bulge=swelling, square=True)
                    painting.stroke(*ends, BORE, colour, bulge=swelling, square=True, shade=0.55, gloss=0.45)
            self._bulges.paint(view, painting.rows())
        for index, draught in self._draughts.items():
            draught.paint(view, strength=1.0 if frame.state.goals.node[index] != NONE else 0.3)

    def bursts(self, event: Event, effects: Effects) -> list[Rows]:
        match event.what:
            case PipeEvent.OPENED:
                return [effects.ring(event.at, 1.3, self.theme.palette["chalk"])]
            case PipeEvent.COLLECTED:
                return [effects.sparks(event.to, 5, 2.6)]
        return []

    def paint(self, context: DrawContext) -> None:
        """The mouths, which terrain must never hide, and the goo on its way in."""
        goals, now, portraits = context.frame.state.goals, context.clock, context.portraits
        for row, pipe in self._pipes.items():
            sucking = goals.node.item(row) != NONE
            tremble, light = 0.035 * sucking * math.sin(now * 13), MET if sucking or goals.met[row] else None
            self._paint_mouth(context.under, pipe, tremble, now, light)
            if pipe.kinds:
                portraits += self._paint_badge(context.under, pipe)
        for event, _, began in self._gulps:
            if (share := (now - began) / SWALLOW) < 1:
                step = np.subtract(event.to, event.at)
                x, y = event.at + step * share**2
                portraits.append(Portrait(event.kind, (x, y), 1 - 0.5 * share**2, (step[0] * 20, step[1] * 20)))

    def _paint_mouth(self, painting: Painting, pipe: PipeGoal, tremble: float, now: float, light: Ink | None) -> None:
        ages = [now - began - SWALLOW for _, into, began in self._gulps if into is pipe]
        gulp = max([0.2 * math.exp(-7 * age) * math.sin(age * 18) for age in ages if age > 0], key=abs, default=0.0)
        # Rounded, so that a mouth at rest or trembling is painted only a few times.
        painting.add(_lit_mouth(self.theme.palette["pipe"], pipe.pipe, pipe.leads, round(1 + tremble + gulp, 3), light))

    def _paint_badge(self, painting: Painting, pipe: PipeGoal) -> list[Portrait]:
        """A plate with a portrait of each kind that a choosy pipe takes."""
        places = [polar(ANGLES[pipe.leads], 1.5 + 0.58 * nth, pipe.pipe) for nth in range(len(pipe.kinds))]
        painting.stroke(places[0], places[-1], 0.42, shaded(self.theme.palette["pipe"], 0.3))
        painting.stroke(places[0], places[-1], 0.37, ink("#cfd8dc"), shade=0.12)
        return [Portrait(self._kinds.index(name), at, 1.15) for name, at in zip(pipe.kinds, places, strict=True)]


def _section(
    painting: Painting,
    start: float,
    end: float,
    radius: float,
    colour: Ink,
    to: float | None = None,
    bulge: float = 0.0,
) -> None:
    """A length of pipe along the x axis, with a dark edge."""
    wider = None if to is None else to + 0.03
    painting.stroke(
        (start - 0.03, 0), (end + 0.03, 0), radius + 0.03, shaded(colour, 0.3), to=wider, bulge=bulge, square=True
    )
    painting.stroke((start, 0), (end, 0), radius, colour, to=to, bulge=bulge, square=True, shade=0.55, gloss=0.45)


def _tube(colour: Ink) -> Rows:
    painting = Painting()
    _section(painting, 0.7, 600.0, BORE, colour)
    for joint in range(1, 18):
        x = 0.4 + joint * 2.3
        painting.stroke((x - 0.5, 0), (x, 0), BORE, thinned(BLACK, 0.0), fade=thinned(BLACK, 0.3), square=True)
        _section(painting, x, x + 0.24, BORE + 0.06, shaded(colour, 0.85))
        for y in (-0.19, 0.0, 0.19):
            painting.disc((x + 0.12, y), 0.036, mixed(colour, WHITE, 0.4), shade=0.7)
    return painting.rows()


@lru_cache(maxsize=512)
def _lit_mouth(colour: Ink, at: Point, leads: str, size: float, light: Ink | None) -> Rows:
    painting, angle = Painting(), ANGLES[leads]
    painting.add(placed(_mouth(colour), polar(angle, 0.75 * (1 - size), at), size, angle))
    lamp = polar(angle, 0.86, at)
    painting.disc(lamp, 0.105, BLACK)
    painting.disc(lamp, 0.075, light or shaded(WAITING, 0.6), shade=0.3, gloss=0.8)
    if light is not None:
        painting.glow(lamp, 0.4, glowing(light, 0.5))
    return painting.rows()


@lru_cache(maxsize=8)
def _mouth(colour: Ink) -> Rows:
    painting = Painting()
    _section(painting, LIP + 0.08, 0.75, 0.5, colour, to=BORE, bulge=-0.06)
    _section(painting, 0.72, 1.0, BORE + 0.07, shaded(colour, 0.85))
    lip = (LIP + 0.04, -0.48), (LIP + 0.04, 0.48)
    painting.stroke(*lip, 0.1, shaded(colour, 0.3), bulge=0.075)
    painting.stroke(*lip, 0.07, mixed(colour, WHITE, 0.25), bulge=0.075, shade=0.3)
    painting.stroke((LIP + 0.03, -0.44), (LIP + 0.03, 0.44), 0.015, BLACK, bulge=0.075)
    return painting.rows()


def _draught(pipe: PipeGoal, theme: Theme) -> Rows:
    rng, angle, life = np.random.default_rng(2), ANGLES[pipe.leads], 0.6
    outward = spray(rng, 16, 1.0, angle + math.pi, 2.2)
    outward *= 1 + 0.7 / norm(as_vectors(outward))[:, None]
    mouth, births = polar(angle, LIP, pipe.pipe), np.arange(16) * life / 16
    chalk = thinned(theme.palette["chalk"], 0.9)
    return _SPECKS(16, mouth + outward, chalk, velocity=-outward / life, birth=births, life=life)
