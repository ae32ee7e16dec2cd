"""Toothed rollers that turn toward each other line a shredder. A target marks each body that must go."""

import math
from functools import cache, partial

import numpy as np

from goo.features.shredders.model import DestroyGoal, Shredder
from goo.features.shredders.rules import ShredderEvent, bodies_left
from goo.features.surfaces.trims import marks_along
from goo.game.events import Event
from goo.game.game import Game
from goo.geometry import Point
from goo.graphics.brush import BLACK, WHITE, Painting, ink, placed, polar, thinned
from goo.graphics.gl import Rows
from goo.graphics.particles import particles, spray
from goo.level.model import Level
from goo.level.shapes import Shape, centre, outlines
from goo.level.solids import Body, Ground
from goo.physics.terrain import Terrain
from goo.render.bodies import MATERIALS
from goo.render.colours import IRON
from goo.render.effects import UP, Effects
from goo.render.feature_layer import DrawContext, FeatureLayer
from goo.render.hardware import CASTING, CHROME, OUTLINE, STEEL, bolt
from goo.render.theme import TerrainStyle, Theme
from goo.vectors import as_point, as_points, as_vectors

HOUSING = TerrainStyle("steel", ink("#59627a"), ink("#2c3042"), STEEL, BLACK, IRON, IRON, darkens=0.5)
ROLLER = 0.19  # its radius
MOST_ROLLERS = 120  # on one shape
_CHIPS = partial(particles, to=0.02, gravity=9, drag=1.0, shade=0.3, flutter=0.12)


class ShredderLayer(FeatureLayer):
    subject = Shredder

    @classmethod
    def is_needed(cls, level: Level) -> bool:
        return level.holds(Shredder) or level.holds(DestroyGoal)

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        self._game = game
        pieces = [each for each in self.level.hosts_of(Shredder, Ground) if not each[1].invisible]
        self._pieces = {piece: _rollers(ground.shape, (0.0, 0.0), game.bedrock) for piece, ground, _ in pieces}
        self.surfaces = {piece: HOUSING for piece, ground, _ in pieces if ground.solid == "true"}
        bodies = (each for each in self.level.hosts_of(Shredder, Body) if not each[1].invisible)
        self._bodies = {row: _rollers(body.shape, centre(body.shape), Terrain()) for row, body, _ in bodies}

    def paint(self, context: DrawContext) -> None:
        frame = context.frame
        for piece, rollers in self._pieces.items():
            if frame.state.pieces.standing[piece]:
                context.under.add(rollers)
        for row, rollers in self._bodies.items():
            if frame.state.bodies.active[row]:
                context.under.add(placed(rollers, tuple(frame.bodies[row]), angle=frame.angles[row]))
        for goal in self.level.all(DestroyGoal):
            for row in bodies_left(frame.game, goal) if frame.arrival(goal.when) else ():
                size = 1 + 0.07 * math.sin(context.clock * 3)
                context.under.add(placed(_target(), tuple(frame.bodies[row]), size, frame.angles[row]))

    def bursts(self, event: Event, effects: Effects) -> list[Rows]:
        if event.what is not ShredderEvent.SHREDDED:
            return []
        row, bodies, rng = int(event.amount), self._game.state.bodies, effects.rng
        colour = MATERIALS[self.level.bodies[row].material if row < len(self.level.bodies) else "wood"][1]
        size, count = math.sqrt(bodies.area[row]) if row < len(bodies) else 1.0, 36
        places, velocity = event.at + rng.uniform(-size / 2, size / 2, (count, 2)), spray(rng, count, 4.5, UP, 2.4)
        life, radius, tumble = rng.uniform((0.5, 0.04, -14), (1.1, 0.12, 14), (count, 3)).T
        chips = _CHIPS(count, places, colour, velocity=velocity, life=life, radius=radius, tumble=tumble)
        return [
            effects.puffs(event.at, 8, 2.0, 0.4 * size, thinned(WHITE, 0.45)),
            chips,
            effects.sparks(event.at, 14, 5),
        ]


def _rollers(shape: Shape, origin: Point, rock: Terrain) -> Rows:
    """About an origin, and only where the shape is not buried in rock."""
    loops = [as_vectors(loop) - complex(*origin) for loop in outlines(shape)]
    length = sum(np.abs(np.roll(loop, -1) - loop).sum() for loop in loops)
    painting, marks = Painting(), [*marks_along(loops, max(1.7 * ROLLER, length / MOST_ROLLERS))]
    buried = rock.contains(as_points([mark.middle + 0.04 * mark.outward for mark in marks]))
    marks = [mark for mark, hidden in zip(marks, buried, strict=True) if not hidden]
    for nth in (*range(0, len(marks), 2), *range(1, len(marks), 2)):
        at, way = as_point(marks[nth].middle - marks[nth].outward * ROLLER * 0.7), (-1) ** nth
        with painting.moving(at, spin=5.0 * way):
            for colour, extra in (BLACK, OUTLINE), (CHROME if nth % 2 else STEEL, 0.0):
                for angle in np.arange(6) * math.tau / 6:
                    root, tip = polar(angle, ROLLER * 0.4, at), polar(angle + 0.5 * way, ROLLER + 2 * extra, at)
                    painting.stroke(root, tip, 0.07 + extra, colour, to=0.004)
        painting.disc(at, ROLLER * 0.5, CASTING, shade=0.3)
        bolt(painting, at, 0.03)
    return painting.rows()


@cache
def _target() -> Rows:
    painting = Painting()
    for colour, extra in (BLACK, OUTLINE), (WHITE, 0.0):
        painting.path([polar(nth * math.tau / 16, 0.17) for nth in range(17)], 0.022 + extra, colour)
        for nth in range(4):
            painting.stroke(polar(nth * math.pi / 2, 0.09), polar(nth * math.pi / 2, 0.26), 0.022 + extra, colour)
    return painting.rows()
