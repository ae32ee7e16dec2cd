"""A toothed track with a station at each stop, and on the body the gearbox whose pinion climbs along it."""

import math
from functools import cache, lru_cache

import numpy as np

from goo.features.platforms.model import Platform
from goo.features.platforms.rules import Platforms
from goo.features.platforms.track import Track
from goo.features.triggers.colours import colours_of
from goo.game.game import Game
from goo.graphics.brush import BLACK, Ink, Painting, placed, polar, shaded
from goo.graphics.gl import Rows
from goo.render.colours import IRON
from goo.render.feature_layer import Depth, DrawContext
from goo.render.hardware import (
    BRASS,
    CASTING,
    OUTLINE,
    STEEL,
    MachineLayer,
    Mount,
    bolt,
    hanging_points,
    lamps,
    paint_arms,
    wheel,
)
from goo.render.theme import Theme
from goo.variables import TICK
from goo.vectors import as_point, as_points, normalized

PINION = 0.17  # its radius
TOOTH = 0.16  # metres from one to the next
MOST_TEETH = 1000


class PlatformLayer(MachineLayer):
    subject = Platform

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        tracks, self._platforms = Painting(), []
        for row, platform in enumerate(self.level.all(Platform)):
            body = self.level.body_rows[platform.body]
            if self.level.bodies[body].invisible:
                continue
            offset = 0j
            if platform.path:
                track = Track(platform, complex(*game.start.bodies[body]))
                offset = track.offset
                _paint_track(tracks, track)
            colours = tuple(colours_of(self.level, platform.when)) if platform.when else ()
            held = hanging_points(self.level.bodies[body].shape, complex(*game.start.bodies[body]) - offset)
            self._platforms.append((row, platform, body, offset, held, colours))
        self.fix(Depth.FIXTURES, tracks.rows())

    def paint(self, context: DrawContext) -> None:
        frame, table = context.frame, Platforms.of(context.frame.state)
        for row, platform, body, offset, held, colours in self._platforms:
            if mount := Mount.of(frame, platform.body):
                middle = complex(*frame.bodies[body])
                at = as_point(middle - offset)
                along = table.along[row] + table.speed[row] * (frame.tick - frame.state.tick) * TICK
                paint_arms(self.behind, middle - offset, mount, held)
                context.under.add(placed(_housing(colours, frame.game.is_on(platform.when)), at))
                context.under.add(placed(_pinion(), at, angle=frame.angles[body] - along / PINION))


def _paint_track(painting: Painting, track: Track) -> None:
    points = as_points(track.points).tolist()
    painting.path(points, 0.1 + OUTLINE, BLACK)
    painting.path(points, 0.1, STEEL, shade=0.3)
    painting.path(points, 0.06, shaded(IRON, 0.7))
    for along in np.arange(0, track.length, max(TOOTH, track.length / MOST_TEETH)).tolist():
        at = track.at(along)
        side = 0.045j * normalized(track.at(along + 0.01) - at)
        painting.stroke(as_point(at - side), as_point(at + side), 0.024, shaded(BRASS, 0.85), square=True)
    for stop in track.stops:
        place = as_point(track.at(stop))
        painting.disc(place, 0.2 + OUTLINE, BLACK)
        painting.disc(place, 0.2, CASTING, shade=0.3, gloss=0.2)
        painting.add(placed(wheel(0.1), place))
        for nth in range(4):
            bolt(painting, polar((nth + 0.5) * math.pi / 2, 0.16, place), 0.016)


@lru_cache(maxsize=64)
def _housing(colours: tuple[Ink, ...], lit: bool) -> Rows:
    painting, reach = Painting(), 0.2 + 0.17 * len(colours[:3])
    painting.stroke((-reach, 0), (reach, 0), 0.115 + OUTLINE, BLACK)
    painting.stroke((-reach, 0), (reach, 0), 0.115, CASTING, shade=0.4, gloss=0.3)
    for side in -1, 1:
        lamps(painting, (side * (reach + 0.29) / 2, 0), colours, lit)
        if not colours:
            bolt(painting, (side * 0.255, 0), 0.022)
    return painting.rows()


@cache
def _pinion() -> Rows:
    painting = Painting()
    for colour, extra in (BLACK, OUTLINE), (BRASS, 0.0):
        for tooth in range(10):
            tip = polar(tooth * math.tau / 10, PINION + 0.025 + extra)
            painting.stroke((0, 0), tip, 0.055 + extra, colour, to=0.022 + extra, square=True)
    painting.add(wheel(PINION - 0.055))
    return painting.rows()
