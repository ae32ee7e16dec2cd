"""Drawing goals: pipes that suck and gulp, a line of bunting at a height, and a ring where a body belongs."""

import math
from functools import cache, lru_cache

import numpy as np

from goo.game.events import Event, EventType
from goo.game.game import Game
from goo.game.rules.goals import HOLD_TICKS
from goo.game.rules.layout import body_indices
from goo.geometry import Point, Rectangle
from goo.graphics.brush import BLACK, WHITE, Ink, Painting, Strokes, glowing, ink, mixed, placed, polar, shaded, thinned
from goo.graphics.gl import Rows
from goo.graphics.particles import Particles, particles, spray
from goo.graphics.view import View
from goo.level.model import BodyGoal, HeightGoal, PipeGoal
from goo.physics.table import NONE
from goo.render.creatures import Portrait
from goo.render.frame import Frame
from goo.render.theme import Theme

ANGLES = {"right": 0.0, "up": math.pi / 2, "left": math.pi, "down": -math.pi / 2}
DASHES = 16  # in the ring where a body belongs
BORE = 0.27
LIP = 0.12  # from the goal's point to the mouth, so that the node that it holds stays in sight
SWALLOW, GULP, GULP_SPEED = 0.16, 1.6, 6.0  # seconds into the mouth and up the pipe, and m/s there
MET, WAITING = ink("#6fe86a"), ink("#ffc845")


class Goals:
    def __init__(self, game: Game, theme: Theme, extent: Rectangle) -> None:
        self._game, self._theme = game, theme
        self._pipes = {index: goal for index, goal in enumerate(game.level.goals) if isinstance(goal, PipeGoal)}
        self._gulps: list[tuple[Event, PipeGoal, float]] = []
        tubes = Painting()
        for pipe in self._pipes.values():
            tubes.add(placed(_tube(theme.palette["pipe"]), pipe.pipe, angle=ANGLES[pipe.leads]))
        for goal in game.level.goals:
            if isinstance(goal, HeightGoal):
                _bunting(tubes, goal.height, extent, theme)
        self._fixed, self._bulges = Strokes(tubes.rows()), Strokes()
        self._draughts = {index: Particles(_draught(pipe, theme)) for index, pipe in self._pipes.items()}

    def notice(self, event: Event, now: float) -> None:
        if event.what is EventType.COLLECTED:
            self._gulps += [(event, pipe, now) for pipe in self._pipes.values() if pipe.pipe == event.to][:1]
            del self._gulps[:-20]

    def reset(self) -> None:
        self._gulps.clear()

    def draw_behind(self, view: View, frame: Frame, now: float) -> None:
        """What terrain may hide."""
        self._fixed.paint(view)
        self._gulps = [gulp for gulp in self._gulps if now - gulp[2] < GULP]
        if self._gulps:
            painting, colour = Painting(), self._theme.palette["pipe"]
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

    def paint(self, painting: Painting, frame: Frame, now: float, time: float) -> list[Portrait]:
        """Paints what must always show, and returns the goo that goes with it."""
        portraits = []
        for index, goal in enumerate(self._game.level.goals):
            met, held = bool(frame.state.goals.met[index]), frame.state.goals.held[index] / HOLD_TICKS
            if isinstance(goal, PipeGoal):
                sucking = frame.state.goals.node[index] != NONE
                self._paint_mouth(
                    painting, goal, 0.035 * sucking * math.sin(time * 13), now, MET if sucking or met else None
                )
                portraits += self._paint_badge(painting, goal)
            elif isinstance(goal, BodyGoal):
                body = frame.bodies[body_indices(self._game.level)[goal.body]]
                _paint_place(painting, goal, (body[0], body[1]), 1.0 if met else held, time)
            elif met or held:
                line = (-1e3, goal.height), (1e3, goal.height)
                painting.stroke(*line, 0.09, thinned(MET, 0.8 * max(met, held)), soft=1.2)
        for event, _, began in self._gulps:
            if (share := (now - began) / SWALLOW) < 1:
                step = np.subtract(event.to, event.at)
                x, y = event.at + step * share**2
                portraits.append(Portrait(event.kind, (x, y), 1 - 0.5 * share**2, (step[0] * 20, step[1] * 20)))
        return portraits

    def _paint_mouth(self, painting: Painting, pipe: PipeGoal, tremble: float, now: float, light: Ink | None) -> None:
        ages = [now - began - SWALLOW for _, into, began in self._gulps if into is pipe]
        gulp = max([0.2 * math.exp(-7 * age) * math.sin(age * 18) for age in ages if age > 0], key=abs, default=0.0)
        # Rounded, so that a mouth at rest or trembling is painted only a few times.
        painting.add(
            _lit_mouth(self._theme.palette["pipe"], pipe.pipe, pipe.leads, round(1 + tremble + gulp, 3), light)
        )

    def _paint_badge(self, painting: Painting, pipe: PipeGoal) -> list[Portrait]:
        """A plate with a portrait of each kind that a choosy pipe takes."""
        places = [polar(ANGLES[pipe.leads], 1.5 + 0.58 * nth, pipe.pipe) for nth in range(len(pipe.kinds))]
        if places:
            painting.stroke(places[0], places[-1], 0.42, shaded(self._theme.palette["pipe"], 0.3))
            painting.stroke(places[0], places[-1], 0.37, ink("#cfd8dc"), shade=0.12)
        return [Portrait(self._game.kinds.index(name), at, 1.15) for name, at in zip(pipe.kinds, places, strict=True)]

    def release(self) -> None:
        for quads in (self._fixed, self._bulges, *self._draughts.values()):
            quads.release()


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
    outward *= 1 + 0.7 / np.hypot(*outward.T)[:, None]
    mouth, births = polar(angle, LIP, pipe.pipe), np.arange(16) * life / 16
    chalk = thinned(theme.palette["chalk"], 0.9)
    return particles(
        16,
        mouth + outward,
        chalk,
        velocity=-outward / life,
        birth=births,
        life=life,
        radius=0.028,
        to=0.012,
        tail=0.13,
        dawn=0.6,
    )


def _bunting(painting: Painting, height: float, extent: Rectangle, theme: Theme) -> None:
    left, right = extent[0] - 14, extent[2] + 14
    painting.stroke((-1e3, height), (1e3, height), 0.04, thinned(BLACK, 0.5))
    painting.stroke((-1e3, height), (1e3, height), 0.022, WHITE)
    colours = [theme.palette[name] for name in ("accent", "petal", "lamp", "petal")]
    for index, x in enumerate(np.linspace(left, right, min(int((right - left) / 0.62), 300)).tolist()):
        with painting.moving((x, height), sway=0.09):
            painting.stroke((x, height), (x, height - 0.42), 0.17, colours[index % 4], to=0.0, square=True, shade=0.15)


def _paint_place(painting: Painting, goal: BodyGoal, body: Point, progress: float, time: float) -> None:
    """A dashed ring that fills as the body stays in it. The same star marks the ring and the body."""
    painting.disc(goal.to, goal.within, thinned(mixed(WAITING, MET, progress), 0.16))
    painting.add(placed(_ring(goal.within, math.ceil(progress * DASHES)), goal.to, angle=time * 0.25))
    colour = MET if progress == 1 else WAITING
    painting.add(placed(_star(0.32, colour), goal.to, 1 + 0.09 * math.sin(time * 3)))
    painting.add(placed(_star(0.2, colour), body))


@lru_cache(maxsize=64)
def _ring(radius: float, filled: int) -> Rows:
    painting = Painting()
    for dash in range(DASHES):
        angle = dash * math.tau / DASHES
        ends = polar(angle, radius), polar(angle + 0.22, radius)
        painting.stroke(*ends, 0.06, thinned(BLACK, 0.55))
        painting.stroke(*ends, 0.038, MET if dash < filled else WAITING)
    return painting.rows()


@cache
def _star(size: float, fill: Ink) -> Rows:
    painting = Painting()
    for colour, extra in ((BLACK, 0.05), (fill, 0.0)):
        for ray in range(5):
            tip = polar(math.pi / 2 + ray * math.tau / 5, size + extra * 1.5)
            painting.stroke((0, 0), tip, size * 0.36 + extra * 0.7, colour, to=0.0, square=True)
    return painting.rows()
