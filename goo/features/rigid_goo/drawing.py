import cmath
from itertools import product

import numpy as np

from goo.compiled import Record
from goo.features.rigid_goo.model import RigidGoo
from goo.features.rigid_goo.placing import half_size, room_for
from goo.game.game import Game
from goo.game.state import Mode
from goo.graphics import gl
from goo.graphics.brush import BLACK, Painting, ink, thinned
from goo.graphics.transform import Float, Vec2, Vec3
from goo.physics.table import NONE
from goo.render.feature_layer import Depth, DrawContext, FeatureLayer
from goo.render.goo_pictures import GooPictures
from goo.render.hands import WELCOME
from goo.render.looks import CELL
from goo.render.marks import ALARM
from goo.render.theme import Theme
from goo.vectors import as_point, as_vectors


class HullInstance(Record):
    """The attributes of hull.glsl."""

    at: Vec2
    radius: Float
    angle: Float
    colour: Vec3
    aspect: Float  # zero for a disc
    filling: Vec3  # the colour of the goo inside it
    contains: Float
    velocity: Vec2
    mode: Float
    seed: Float
    cell: Float  # of its picture, or below zero
    eyes: Float


class RigidGooLayer(FeatureLayer):
    subject = RigidGoo

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        kinds = game.kinds
        colours = np.array([ink(kind.color)[:3] for kind in kinds])
        inside = [next(iter(kind.stored_goo().items()), (kind.name, 0)) for kind in kinds]
        pictures = self.own(GooPictures(game.level, kinds))
        self._defines, self._uniforms = pictures.defines, {"cell_width": CELL, **pictures.uniforms}
        self._templates = HullInstance.array(
            len(kinds),
            colour=colours,
            aspect=(kinds.shape == "box") * kinds.aspect,
            filling=colours[[kinds.index(name) for name, _ in inside]],
            contains=[count for _, count in inside],
            cell=[pictures.balls.get(index, -1) for index in range(len(kinds))],
            eyes=[kind.eyes for kind in kinds],
        )
        self._lying = self._held = b""
        self._quads = self.own(gl.Quads(4, 4, 4, 4, 2))
        self.passes[Depth.MACHINES] = lambda context: self._draw(context, self._lying)
        self.passes[Depth.SUBMERGED] = lambda context: self._draw(context, self._held)

    def paint(self, context: DrawContext) -> None:
        frame, bodies = context.frame, context.frame.state.bodies
        hulls = np.flatnonzero(bodies.ball != NONE)
        self._lying = self._held = b""
        if not len(hulls):
            return
        balls = frame.state.balls
        held = balls.mode[bodies.ball[hulls]] == Mode.HELD
        shown = held | bodies.active[hulls]
        rows, held = bodies.ball[hulls][shown], held[shown]
        made = self._templates[balls.kind[rows]]
        made["at"], made["angle"], made["radius"] = (
            frame.places[rows],
            frame.angles[hulls[shown]],
            balls.radius[rows],
        )
        made["velocity"], made["mode"] = as_vectors(balls.velocity[rows]), balls.mode[rows]
        made["seed"] = rows * 0.618034 % 1
        for index in np.flatnonzero(held & (made["aspect"] > 0)).tolist():
            room = room_for(frame.game, int(rows[index]))
            place, made["angle"][index] = room or (frame.places[rows[index]], 0.0)
            half, level = half_size(frame.game, int(rows[index])), cmath.rect(1, made["angle"][index])
            _outline(context.over, place, half, level, room is not None)
        self._lying, self._held = made[~held].tobytes(), made[held].tobytes()
        context.own_balls.append(rows)

    def _draw(self, context: DrawContext, instances: bytes) -> None:
        if instances:
            context.view.use("hull", *self._defines, pointer=context.frame.pointer, **self._uniforms)
            self._quads.draw(instances)


def _outline(painting: Painting, at: complex, half: complex, level: complex, has_room: bool) -> None:
    """The corners of where a block would be set down."""
    for colour, width in ((thinned(BLACK, 0.6), 0.04), (WELCOME if has_room else ALARM, 0.022)):
        for across, up in product((-1, 1), repeat=2):
            offsets = (half + min(half.real, half.imag) * each for each in (0.05 - 0.45j, 0.05 + 0.05j, -0.45 + 0.05j))
            bracket = (at + complex(across * offset.real, up * offset.imag) * level for offset in offsets)
            painting.path([*map(as_point, bracket)], width, colour)
