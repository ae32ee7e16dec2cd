"""A jelly is drawn as a fan of wedges, from its centre to a smooth curve round its beads."""

import numpy as np

from goo.arrays import Floats
from goo.compiled import Record
from goo.features.jellies.model import Jelly
from goo.features.jellies.rules import JellyEvent
from goo.features.jellies.soft_body import BEAD_RADIUS, BEADS, CIRCLE, RING_RADIUS, Jellies
from goo.game.events import Event
from goo.game.game import Game
from goo.graphics import gl
from goo.graphics.brush import WHITE, ink, mixed
from goo.graphics.gl import Rows
from goo.graphics.transform import Float, Vec2, Vec3
from goo.render.effects import Effects
from goo.render.feature_layer import Depth, DrawContext, FeatureLayer
from goo.render.theme import Theme
from goo.vectors import as_vectors, unit

WEDGES = 3 * BEADS
PLUMPNESS = 1.18  # of a bead. It makes up for what the curve cuts off the ring's corners


class Wedge(Record):
    """The attributes of jelly.glsl."""

    start: Vec2  # on the outline
    end: Vec2
    start_normal: Vec2
    end_normal: Vec2
    centre: Vec2
    squash: Vec2  # a round jelly's point z is now at about z + squash·conj(z)
    colour: Vec3
    radius: Float
    velocity: Vec2
    mode: Float
    seed: Float
    place: Float  # from 0 to 1, round the skin


def _spline_weights() -> Floats:
    """The share of each bead in each point of a closed cubic B-spline."""
    apart = np.abs((np.arange(WEDGES) * BEADS / WEDGES - np.arange(BEADS)[:, None] + BEADS / 2) % BEADS - BEADS / 2)
    return (np.maximum(2 - apart, 0) ** 3 - 4 * np.maximum(1 - apart, 0) ** 3) / 6


_SPLINE = _spline_weights()
_NEXT, _PREVIOUS = np.roll(np.arange(WEDGES), -1), np.roll(np.arange(WEDGES), 1)
_TANGENTS = (_SPLINE[:, _NEXT] - _SPLINE[:, _PREVIOUS]).astype(np.complex128)


class JellyLayer(FeatureLayer):
    subject = Jelly

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        self._inks = [ink(kind.color) for kind in game.kinds]
        self._colours = np.array(self._inks)[:, :3]
        self._wedges = self.own(gl.Quads(4, 4, 4, 4, 4, 1))
        self.passes[Depth.MACHINES] = self._draw

    def paint(self, context: DrawContext) -> None:
        if len(jellies := Jellies.of(context.frame.state)):
            context.own_balls += [jellies.ball, jellies.beads]

    def _draw(self, context: DrawContext) -> None:
        frame, jellies = context.frame, Jellies.of(context.frame.state)
        if not len(jellies):
            return
        balls, rows, rings = frame.state.balls, jellies.ball[:, None], frame.places[jellies.beads]
        centre, radius, curve = rings.mean(axis=1, keepdims=True), balls.radius[rows], rings @ _SPLINE
        normals = -1j * unit(rings @ _TANGENTS)
        outline = curve + normals * radius * BEAD_RADIUS * PLUMPNESS
        turn = np.exp(1j * np.angle((rings - centre) @ CIRCLE.conj()[:, None]))
        wedges = np.empty(outline.shape, Wedge.dtype)
        wedges["start"], wedges["end"] = outline, outline[:, _NEXT]
        wedges["start_normal"], wedges["end_normal"] = normals, normals[:, _NEXT]
        wedges["centre"], wedges["radius"], wedges["colour"] = centre, radius, self._colours[balls.kind[rows]]
        wedges["squash"] = (rings - centre) @ CIRCLE[:, None] * turn / (BEADS * RING_RADIUS * radius)
        wedges["velocity"], wedges["mode"] = as_vectors(balls.velocity[jellies.ball])[:, None], balls.mode[rows]
        wedges["seed"], wedges["place"] = rows * 0.618034 % 1, np.arange(WEDGES) / WEDGES
        context.view.use("jelly", pointer=frame.pointer, wedges=float(WEDGES))
        self._wedges.draw(wedges.tobytes())

    def bursts(self, event: Event, effects: Effects) -> list[Rows]:
        if event.what is not JellyEvent.CUT:
            return []
        along, colour = np.linspace(event.at, event.to, 24), self._inks[event.kind]
        return [effects.drops(along, 24, 4.5, colour, 0.08), effects.ring(along[12], 1.0, mixed(colour, WHITE, 0.6))]
