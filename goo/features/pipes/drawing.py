import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import pairwise
from typing import Any, ClassVar

import numpy as np

from goo.features.pipes.course import Course
from goo.features.pipes.model import PipeGoal
from goo.features.pipes.rules import PipeEvent
from goo.game.events import Event
from goo.game.game import Game
from goo.graphics.brush import BLACK, WHITE, Ink, Painting, Strokes, glowing, ink, mixed, placed, polar, shaded, thinned
from goo.graphics.gl import Rows
from goo.graphics.particles import Particles, particles, spray
from goo.level.model import Goal
from goo.physics.table import NONE
from goo.render.colours import MET, WAITING
from goo.render.creatures import Portrait
from goo.render.effects import Effects
from goo.render.feature_layer import Depth, DrawContext, FeatureLayer
from goo.render.frame import Frame
from goo.render.theme import Theme
from goo.vectors import as_point, as_vectors, norm, normalized

BORE = 0.27
LIP = 0.12  # from the goal's point to the mouth, so that the node that it holds stays in sight
SWALLOW, GULP, GULP_SPEED = 0.16, 1.6, 6.0  # seconds into the mouth and up a straight pipe, and m/s there
GULP_REACH, STEP = 0.6, 0.1  # metres each way that a gulp swells the pipe, and between the samples of that
LAP = 0.045  # metres by which each piece of the tube reaches past its ends
JOINT_SPACING, MOST_JOINTS = 2.3, 17  # on each straight run
ENTRANCE, ENTRANCE_TIME = 10.0, 1.2  # metres and seconds: a pipe that appears slides out along its course

_SPECKS = partial(particles, radius=0.028, to=0.012, tail=0.13, dawn=0.6)


class PipeLayer(FeatureLayer):
    subject: ClassVar[type[Goal]] = PipeGoal

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        self._kinds, self._colour = game.kinds, theme.palette["pipe"]
        self.pipes: dict[int, Any] = {
            row: goal for row, goal in enumerate(game.level.goals) if type(goal) is self.subject
        }
        self.courses = {row: Course(pipe) for row, pipe in self.pipes.items()}
        self._gulps: list[tuple[Event, int, float]] = []  # each with its pipe's row, and the time at which it began
        self._tubes = {row: self.own(Strokes(_tube(course, self._colour))) for row, course in self.courses.items()}
        self._draughts = {row: self.own(Particles(_draught(course, theme))) for row, course in self.courses.items()}
        self._moving = self.own(Strokes())
        self.passes[Depth.FIXTURES] = self._draw

    def notice(self, event: Event, clock: float) -> None:
        if event.what is PipeEvent.COLLECTED:
            self._gulps += [(event, row, clock) for row, pipe in self.pipes.items() if pipe.pipe == event.to][:1]
            del self._gulps[:-20]

    def reset(self) -> None:
        self._gulps.clear()

    def _present(self, frame: Frame) -> dict[int, float]:
        """By row, the pipes that have appeared, and how far each mouth still has to come."""
        arrivals = {row: frame.arrival(pipe.when, ENTRANCE_TIME) for row, pipe in self.pipes.items()}
        return {row: ENTRANCE * (1 - arrival) for row, arrival in arrivals.items() if arrival}

    def _draw(self, context: DrawContext) -> None:
        view, frame, now = context.view, context.frame, context.clock
        present = self._present(frame)
        for row, short in present.items():
            if short:
                self._moving.paint(view, _tube(self.courses[row], self._colour, short))
            else:
                self._tubes[row].paint(view)
        self._gulps = [gulp for gulp in self._gulps if now - gulp[2] < _gulp_time(self.courses[gulp[1]])]
        if self._gulps:
            painting = Painting()
            for row, course in self.courses.items():
                _bulges(painting, course, [now - began for _, into, began in self._gulps if into == row], self._colour)
            self._moving.paint(view, painting.rows())
        for row in (row for row, short in present.items() if not short):
            self._draughts[row].paint(view, strength=1.0 if frame.state.goals.node[row] != NONE else 0.3)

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
        for row, short in self._present(context.frame).items():
            sucking = goals.node[row] != NONE
            tremble, light = 0.035 * sucking * math.sin(now * 13), MET if sucking or goals.met[row] else None
            # Rounded, so that a mouth at rest or trembling is painted only a few times.
            size = round(1 + tremble + self._recoil(row, now), 3)
            context.under.add(_lit_mouth(self._colour, self.courses[row], short, size, light))
            self.paint_badge(context, row, short)
        for event, _, began in self._gulps:
            if (share := (now - began) / SWALLOW) < 1:
                step = np.subtract(event.to, event.at)
                x, y = event.at + step * share**2
                portraits.append(Portrait(event.kind, (x, y), 1 - 0.5 * share**2, (step[0] * 20, step[1] * 20)))

    def _recoil(self, row: int, now: float) -> float:
        ages = [now - began - SWALLOW for _, into, began in self._gulps if into == row]
        return max([0.2 * math.exp(-7 * age) * math.sin(age * 18) for age in ages if age > 0], key=abs, default=0.0)

    def paint_badge(self, context: DrawContext, row: int, short: float) -> None:
        """A plate with a portrait of each kind that a choosy pipe takes."""
        kinds, painting = self.pipes[row].kinds, context.under
        places = [self.courses[row].at(short + 1.5 + 0.58 * nth) for nth in range(len(kinds))]
        if places:
            painting.path([places[0], *places], 0.42, shaded(self._colour, 0.3))
            painting.path([places[0], *places], 0.37, ink("#cfd8dc"))
        context.portraits += [
            Portrait(self._kinds.index(name), at, 1.15) for name, at in zip(kinds, places, strict=True)
        ]


def _gulp_time(course: Course) -> float:
    return GULP + (course.elbows[-1][1] / GULP_SPEED if course.elbows else 0.0)


def _bulges(painting: Painting, course: Course, ages: list[float], colour: Ink) -> None:
    """Swallowed balls on their way. The pipe swells round each, in short steps that follow its bends."""
    swellings: dict[int, float] = defaultdict(float)  # by the step
    for age in ages:
        along = (age - SWALLOW) * GULP_SPEED + 0.75
        size = 0.15 * min(along - 0.75, 1.0, (_gulp_time(course) - age) * 3)
        for step in (
            range(math.ceil((along - GULP_REACH) / STEP), math.ceil((along + GULP_REACH) / STEP)) if size > 0 else ()
        ):
            swellings[step] = max(
                swellings[step], size * math.cos((step * STEP - along) / GULP_REACH * math.pi / 2) ** 2
            )
    steps = sorted({*swellings, *(step + 1 for step in swellings), *(step - 1 for step in swellings)})
    places = dict(zip(steps, course.places(np.array(steps) * STEP).tolist(), strict=True))
    pieces = [
        (places[step], places[step + 1], swellings[step], swellings[step + 1]) for step in steps if step + 1 in places
    ]
    _paint_bore(painting, pieces, colour)


def _paint_bore(painting: Painting, pieces: list[tuple[complex, complex, float, float]], colour: Ink) -> None:
    """Straight pieces, each with its ends and the swelling at them. They overlap, to fill the outside of an elbow."""
    for radius, paint, shade, gloss in ((BORE + 0.03, shaded(colour, 0.3), 0.0, 0.0), (BORE, colour, 0.55, 0.45)):
        for start, end, first, last in pieces:
            lap, flare = LAP * normalized(end - start), (last - first) * LAP / STEP
            ends = as_point(start - lap), as_point(end + lap)
            painting.stroke(
                *ends, radius + first - flare, paint, to=radius + last + flare, square=True, shade=shade, gloss=gloss
            )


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


def _tube(course: Course, colour: Ink, short: float = 0.0) -> Rows:
    """All but the mouth, which is `short` metres along."""
    painting = Painting()
    corners = course.places(np.array([short + 0.7, *(stop for stop in course.stops if stop > short + 0.7)])).tolist()
    _paint_bore(painting, [(start, end, 0.0, 0.0) for start, end in pairwise(corners) if start != end], colour)
    for distance in (distance for distance in _joints(course) if distance > short + 1.2):
        painting.add(placed(_flange(colour), course.at(distance), angle=course.angle(distance)))
    return painting.rows()


def _joints(course: Course) -> Iterator[float]:
    """On each side of an elbow, and now and then along the straights."""
    ends = [0.52, *(end for elbow in course.elbows for end in elbow), course.stops[-1]]
    for nth, (start, end) in enumerate(zip(ends[::2], ends[1::2], strict=True)):
        if nth and end - start > 0.25:
            yield start + 0.12
        spaced = (start + joint * JOINT_SPACING for joint in range(1, MOST_JOINTS + 1))
        yield from (distance for distance in spaced if distance < end - 1.0)
        if end - start > 0.6:
            yield end - 0.12


@lru_cache(maxsize=8)
def _flange(colour: Ink) -> Rows:
    painting = Painting()
    painting.stroke((-0.3, 0), (-0.12, 0), BORE, thinned(BLACK, 0.0), fade=thinned(BLACK, 0.3), square=True)
    _section(painting, -0.12, 0.12, BORE + 0.06, shaded(colour, 0.85))
    for y in (-0.19, 0.0, 0.19):
        painting.disc((0, y), 0.036, mixed(colour, WHITE, 0.4), shade=0.7)
    return painting.rows()


@lru_cache(maxsize=512)
def _lit_mouth(colour: Ink, course: Course, short: float, size: float, light: Ink | None) -> Rows:
    painting, at, angle = Painting(), course.at(short), course.angle(short)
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


def _draught(course: Course, theme: Theme) -> Rows:
    rng, angle, life = np.random.default_rng(2), course.angle(0.0), 0.6
    outward = spray(rng, 16, 1.0, angle + math.pi, 2.2)
    outward *= 1 + 0.7 / norm(as_vectors(outward))[:, None]
    mouth, births = course.at(LIP), np.arange(16) * life / 16
    chalk = thinned(theme.palette["chalk"], 0.9)
    return _SPECKS(16, mouth + outward, chalk, velocity=-outward / life, birth=births, life=life)
