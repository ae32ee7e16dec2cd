import math
from functools import lru_cache

import numpy as np

from goo.features.launchers.model import Launcher
from goo.features.launchers.rules import BARREL, RADIUS, Barrels, LauncherEvent, aimed_by, arc, loaded_in
from goo.game.actions import PLAYERS
from goo.game.events import Event
from goo.game.game import Game
from goo.geometry import Point
from goo.graphics.brush import BLACK, WHITE, Ink, Painting, ink, mixed, placed, polar, shaded, thinned
from goo.graphics.gl import Rows
from goo.render.colours import BRASS, EMBER, IRON, MET, WAITING
from goo.render.creatures import Portrait
from goo.render.effects import Effects
from goo.render.feature_layer import DrawContext, FeatureLayer
from goo.render.hands import WELCOME, idle_pointer
from goo.render.marks import paint_ring
from goo.render.theme import Theme
from goo.vectors import Vectors, as_point

ENAMEL, GLASS = ink("#2f8f9d"), ink("#d8f1f4")
SOCKETS = 12  # round the drum, each of which shows one ball
TICKS_A_DOT = 3
GAUGE_MARKS = 10


class LauncherLayer(FeatureLayer):
    subject = Launcher

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        self._launchers = game.level.all(Launcher)
        self._mounts = [_mount(launcher) for launcher in self._launchers]
        self._inks = [ink(kind.color) for kind in game.kinds]
        self._fired: dict[int, float] = {}  # by launcher: the clock at its last shot

    def notice(self, event: Event, clock: float) -> None:
        if event.what is LauncherEvent.FIRED:
            self._fired[int(np.argmin([math.dist(each.at, event.at) for each in self._launchers]))] = clock

    def reset(self) -> None:
        self._fired.clear()

    def paint(self, context: DrawContext) -> None:
        game, under, barrels = context.frame.game, context.under, Barrels.of(context.frame.state)
        aimed, pointer = {aimed_by(game, player) for player in range(PLAYERS)}, idle_pointer(context.frame)
        line = max(0.028, 1.6 * context.view.uniforms["pixel"])
        for index, launcher in enumerate(self._launchers):
            kinds = game.state.balls.kind[loaded_in(game, index)].tolist()
            angle, is_on = math.radians(barrels.degrees[index]), game.is_on(launcher.when)
            power = min(float(barrels.power[index]), 1.0) * (index in aimed)
            since = context.clock - self._fired.get(index, -math.inf)
            recoil = 0.12 * power + 0.35 * math.exp(-7 * since)
            under.add(self._mounts[index])
            under.add(placed(_barrel(), polar(angle, -recoil, launcher.at), angle=angle))
            under.add(placed(_drum(tuple(self._inks[kind] for kind in kinds[:SOCKETS]), is_on), launcher.at))
            if kinds and is_on:
                context.portraits.append(Portrait(kinds[0], launcher.at, 1.05))
                if index not in aimed and pointer and math.dist(pointer, launcher.at) <= RADIUS:
                    paint_ring(under, launcher.at, RADIUS + 0.12 + 0.02 * math.sin(context.clock * 7), WHITE, line)
            if power:
                _paint_gauge(context.over, launcher.at, angle, power)
                _paint_arc(context.over, arc(game, index), context.clock * (not context.options.reduced_motion), line)

    def bursts(self, event: Event, effects: Effects) -> list[Rows]:
        if event.what is LauncherEvent.LOADED:
            return [effects.ring(event.at, 0.5, WELCOME)]
        if event.what is not LauncherEvent.FIRED:
            return []
        toward = math.atan2(event.to[1] - event.at[1], event.to[0] - event.at[0])
        smoke = effects.puffs(event.at, 9, 1.5 + 0.25 * event.amount, 0.3, thinned(WHITE, 0.75), toward, 1.3)
        return [smoke, effects.ring(event.at, 0.7, WELCOME, life=0.25)]


def _paint_arc(painting: Painting, path: Vectors, clock: float, line: float) -> None:
    """Dots an equal time apart, which drift along it, and a ring where it ends."""
    ticks = np.arange(len(path))
    dots = np.interp(np.arange(clock * 8 % TICKS_A_DOT, len(path) - 1, TICKS_A_DOT), ticks, path)
    for dot in dots.tolist():
        painting.disc(as_point(dot), line * 2.1, thinned(BLACK, 0.65))
        painting.disc(as_point(dot), line * 1.5, WELCOME)
    paint_ring(painting, as_point(path[-1]), 0.24, WELCOME, line)


def _paint_gauge(painting: Painting, at: Point, angle: float, power: float) -> None:
    """It curves round the back of the drum."""
    for mark in range(GAUGE_MARKS):
        share, way = mark / (GAUGE_MARKS - 1), angle + math.pi + (mark / (GAUGE_MARKS - 1) - 0.5) * 2.2
        ends = polar(way, RADIUS + 0.16, at), polar(way, RADIUS + 0.2 + 0.14 * share, at)
        colour = mixed(MET, WAITING, 2 * share) if share < 0.5 else mixed(WAITING, EMBER, 2 * share - 1)
        painting.stroke(*ends, 0.065, thinned(BLACK, 0.7))
        painting.stroke(*ends, 0.04, colour if power * GAUGE_MARKS > mark + 0.5 else thinned(WHITE, 0.2))


def _mount(launcher: Launcher) -> Rows:
    """A stand, and the limits of its sweep."""
    painting, (x, y) = Painting(), launcher.at
    if launcher.sweep < 180:
        for degrees in np.linspace(-launcher.sweep, launcher.sweep, round(launcher.sweep / 4) + 2) + launcher.angle:
            painting.disc(polar(math.radians(degrees), BARREL + 0.25, launcher.at), 0.025, thinned(WHITE, 0.6))
    for colour, extra in ((BLACK, 0.035), (shaded(IRON, 1.9), 0.0)):
        painting.stroke((x, y), (x, y - 0.68), 0.2 + extra, colour, to=0.42 + extra, square=True, shade=0.4)
        painting.stroke((x - 0.52, y - 0.7), (x + 0.52, y - 0.7), 0.07 + extra, colour, shade=0.5)
    for side in (-0.48, 0.48):
        painting.disc((x + side, y - 0.7), 0.04, BRASS, gloss=0.5)
    return painting.rows()


@lru_cache(maxsize=1)
def _barrel() -> Rows:
    painting = Painting()
    painting.stroke((0, 0), (BARREL, 0), 0.345, BLACK, to=0.235, square=True)
    painting.stroke((0, 0), (BARREL, 0), 0.31, ENAMEL, to=0.2, square=True, shade=0.55, gloss=0.4)
    for along, half, width in ((0.68, 0.23, 0.035), (BARREL, 0.22, 0.075)):
        painting.stroke((along, -half), (along, half), width + 0.03, BLACK)
        painting.stroke((along, -half), (along, half), width, BRASS, shade=0.4, gloss=0.5)
    return painting.rows()


@lru_cache(maxsize=64)
def _drum(rounds: tuple[Ink, ...], is_on: bool) -> Rows:
    """The next ball shows through its window, unless a lock covers that."""
    painting = Painting()
    painting.disc((0, 0), RADIUS, BLACK)
    painting.disc((0, 0), RADIUS - 0.035, BRASS, shade=0.4)
    for socket in range(SOCKETS):
        at = polar(math.pi / 2 - socket * math.tau / SOCKETS, 0.41)
        if socket < len(rounds):
            painting.disc(at, 0.088, WHITE)
            painting.disc(at, 0.07, rounds[socket], shade=0.3, gloss=0.6)
        else:
            painting.disc(at, 0.035, shaded(BRASS, 0.6))
    painting.disc((0, 0), 0.31, BLACK)
    painting.disc((0, 0), 0.28, GLASS if is_on else IRON, shade=0.3)
    if not is_on:
        painting.disc((0, 0.06), 0.11, BRASS, hollow=0.04)
        painting.stroke((-0.14, -0.07), (0.14, -0.07), 0.1, BRASS, square=True, shade=0.3)
    return painting.rows()
