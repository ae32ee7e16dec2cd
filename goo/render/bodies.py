"""Drawing rigid bodies, with their braces, pictures, hinges and motors."""

import functools
import math
from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from goo.arrays import Floats, Ints
from goo.compiled import Array
from goo.game.game import Game
from goo.game.rules.layout import waiting_motors
from goo.game.state import State
from goo.geometry import Point
from goo.graphics import gl
from goo.graphics.baking import as_bytes
from goo.graphics.brush import BLACK, Ink, Painting, Strokes, ink, polar, records, shaded, thinned
from goo.graphics.distance_fields import OutlineField, TexelGrid, slopes
from goo.graphics.gl import Rows
from goo.graphics.transform import Stroke
from goo.graphics.view import View
from goo.level.shapes import Box, Circle, bounding_box, outlines
from goo.level.solids import Body
from goo.physics.table import NONE
from goo.render.frame import Frame
from goo.render.kernels.poses import BodyPose, pose_bodies, pose_fittings
from goo.render.patterns import pattern, suit_view
from goo.render.picture_files import find_picture
from goo.vectors import as_point, as_vectors

REACH = 0.3
FINEST, MOST_TEXELS, LONGEST_SIDE = 48.0, 60_000, 2000
MATERIALS = {"wood": ("wood", ink("#d39a55")), "stone": ("granite", ink("#a09ca6")), "metal": ("steel", ink("#74839a"))}
BOLT, MOTOR = ink("#c9ced8"), ink("#ffc030")
_FRAME = 0.13


@dataclass
class _Batch:
    """Bodies that look alike, and are drawn together."""

    bodies: Ints
    turns: Floats  # from each one's own frame to the texture's
    uniforms: dict[str, Any]
    defines: tuple[str, ...] = ()


class _Depth(NamedTuple):
    """Some bodies, and the braces, nails and hinges that are drawn over them."""

    batches: list[_Batch]
    owners: Ints
    fittings: Array[Stroke]


class BodyLayer(gl.Owner):
    def __init__(self, game: Game) -> None:
        self._level = game.level
        self._batches: list[_Batch] = []
        self._depths: list[_Depth] = []
        self._made_from, self._reaches = b"", np.empty(0)
        self._quads, self._strokes = self.own(gl.Quads(3)), self.own(Strokes())
        self._textures = self.own(gl.Owner())  # those of the batches
        self._poses, self._posed = BodyPose.array(0), Stroke.array(0)  # working space

    def draw(self, view: View, frame: Frame) -> None:
        state = frame.state
        if not len(state.bodies):
            return
        # The laboratory adds bodies, and undo takes them away again.
        if (shapes := state.bodies.radius.tobytes() + state.corners.memory.tobytes()) != self._made_from:
            self._made_from = shapes
            self._rebuild(state)
        poses = state.bodies.rows, frame.bodies.ravel(), frame.angles
        half = np.subtract(view.visible[2:], view.centre)
        in_sight = (np.abs(frame.bodies - view.centre) - half).max(axis=1) < self._reaches
        all_in_sight = in_sight.all()
        for batches, owners, fittings in self._depths:
            if not all_in_sight:
                batches = [batch for batch in batches if in_sight[batch.bodies].any()]
            for batch in batches:
                if "pattern" in batch.uniforms:
                    suit_view(batch.uniforms["pattern"], view)
                count = pose_bodies(*poses, batch.bodies, batch.turns, self._poses)
                view.use("body", *batch.defines, **batch.uniforms)
                self._quads.draw(self._poses[:count].tobytes())
            count = pose_fittings(*poses, owners, fittings, self._posed)
            self._strokes.paint(view, self._posed[:count].tobytes())

    def _rebuild(self, state: State) -> None:
        self._textures.release()
        self._batches = []
        self._reaches = state.bodies.radius + 0.5  # from each one's centre, with room for its outline
        np.maximum.at(self._reaches, state.corners.body, np.hypot(*state.corners.at.T) + 0.5)
        alike: dict[tuple[bytes, tuple[int, ...], str], list[tuple[int, float]]] = defaultdict(list)
        braces: list[Rows] = []
        hinges: list[Rows] = []
        waiting = dict(waiting_motors(state, self._level))
        for index in range(len(state.bodies)):
            body = self._level.bodies[index] if index < len(self._level.bodies) else Body(Box((0, 0), (1, 1)))
            loops, painting = _outlines(state, index), Painting()
            if state.bodies.ball[index] == NONE and not body.invisible and not self._hang_picture(index, body, loops):
                turn = _grain(loops[0]) if not state.bodies.radius[index] else 0.0
                points = (as_vectors(np.concatenate(loops)) * np.exp(-1j * turn)).round(3) + 0
                alike[points.tobytes(), tuple(map(len, loops)), body.material].append((index, turn))
                _brace(painting, body, loops, float(state.bodies.radius[index]))
            braces.append(painting.rows())
            hinges.append(Painting().rows() if body.invisible else _hinges(state, index, waiting))
        for (points_bytes, lengths, material), members in alike.items():
            grid, pixels, thickness = _field(points_bytes, lengths)
            texture, metres = pattern(*MATERIALS[material])
            border = _FRAME if material != "stone" and thickness > 2 * _FRAME else 0.0
            region = grid.left, grid.bottom, grid.columns / grid.density, grid.rows / grid.density
            field, shape = self._textures.own(gl.Texture.of(pixels)), (2 * _reach(grid), border, 1 / metres)
            uniforms = {"field": field, "pattern": texture, "region": region, "shape": shape}
            indices, turns = map(np.array, zip(*members, strict=True))
            self._batches.append(_Batch(indices, turns, uniforms))
        fittings = records(np.concatenate(braces + hinges))
        part = np.repeat(np.arange(2 * len(braces)), [len(rows) for rows in braces + hinges])
        owners, wheels = part % len(braces), state.bodies.radius > 0
        spokes = (part < len(braces)) & wheels[owners]
        self._poses, self._posed = BodyPose.array(len(braces)), Stroke.array(len(fittings))
        # Wheels and their spokes go behind whatever they are hinged to.
        self._depths = [
            _Depth([batch for batch in self._batches if wheels[batch.bodies[0]] == back], owners[own], fittings[own])
            for back, own in ((True, spokes), (False, ~spokes))
            if wheels.any() or not back
        ]

    def _hang_picture(self, index: int, body: Body, loops: list[Floats]) -> bool:
        """A picture that is missing or damaged leaves the body looking like its material."""
        if (picture := find_picture(self._level, body.picture)) is None:
            return False
        left, bottom, right, top = bounding_box(np.concatenate(loops))
        texture = self._textures.own(gl.Texture.of(picture.pixels()))
        texture.make_mipmaps()
        region = left, bottom, right - left, top - bottom
        self._batches.append(_Batch(np.array([index]), np.zeros(1), {"field": texture, "region": region}, ("PICTURE",)))
        return True


def _outlines(state: State, body: int) -> list[Floats]:
    """In the body's own frame."""
    if radius := float(state.bodies.radius[body]):
        return list(outlines(Circle((0.0, 0.0), radius)))
    own = state.corners.body == body
    return np.split(state.corners.at[own], np.flatnonzero(np.diff(state.corners.outline[own])) + 1)


def _grain(loop: Floats) -> float:
    """Boards run along the longest side."""
    sides = as_vectors(np.roll(loop, -1, axis=0) - loop)
    return float(np.angle(sides[np.abs(sides).round(3).argmax()]))


def _reach(grid: TexelGrid) -> float:
    return max(REACH, 2.5 / grid.density)


@functools.lru_cache(maxsize=128)
def _field(points_bytes: bytes, lengths: tuple[int, ...]) -> tuple[TexelGrid, gl.Pixels, float]:
    """Depth inside an outline and its outward normal, and the greatest depth."""
    points = np.frombuffer(points_bytes, float).reshape(-1, 2)
    left, bottom, right, top = bounding_box(points)
    width, height = right - left + 0.2, top - bottom + 0.2
    density = min(FINEST, math.sqrt(MOST_TEXELS / (width * height)), LONGEST_SIDE / max(width, height))
    margin = 4 / density
    grid = TexelGrid.over((left - margin, bottom - margin, right + margin, top + margin), density)
    depth = OutlineField(np.split(points, np.cumsum(lengths)[:-1]), grid).depth(_reach(grid))
    across, up = slopes(depth, density)
    return grid, as_bytes(0.5 + depth / (2 * _reach(grid)), 0.5 - across / 2, 0.5 - up / 2, depth), float(depth.max())


def _board(painting: Painting, start: Point, end: Point, half: float, colour: Ink) -> None:
    painting.stroke(start, end, half + 0.022, thinned(shaded(colour, 0.35), 0.7), square=True, soft=0.3)
    painting.stroke(start, end, half, shaded(colour, 1.05), square=True, shade=0.15)


def _brace(painting: Painting, body: Body, loops: list[Floats], radius: float) -> None:
    """Spokes for a wheel, a brace for a crate, nails at corners, and cracks in what can be broken."""
    colour = MATERIALS[body.material][1]
    corners = as_vectors(loops[0])
    if body.material != "stone" and radius > 0.28:
        for spoke in range(6):
            _board(painting, (0, 0), polar(spoke * math.tau / 6, radius - _FRAME), min(0.1 * radius, 0.08), colour)
        painting.disc((0, 0), 0.22 * radius, shaded(colour, 0.8), shade=0.4)
    elif body.material != "stone" and not radius and len(corners) <= 16:
        before, after = np.roll(corners, 1) - corners, np.roll(corners, -1) - corners
        inward = before / np.abs(before) + after / np.abs(after)
        sharp = ((after.conj() * before).imag > 0) & (np.abs(inward) > 1) & (np.abs(inward) < 1.7)
        sides = np.abs(after)
        if len(corners) == 4 and sharp.all() and sides.min() > max(0.55, sides.max() / 1.8):
            start, end = (corners + inward * _FRAME)[::2]
            _board(painting, as_point(start), as_point(end), 0.06, colour)
        for nail in (corners + inward * 0.08)[sharp & (sides.min() > 0.22)]:
            painting.disc(as_point(nail), 0.024, shaded(colour, 0.45), gloss=0.5)
    if body.breakable:
        size = radius or float(np.abs(corners - np.roll(corners, 1)).min()) / 2
        for angle in (0.4, 2.3, 4.3):
            bends = [polar(angle + turn, size * out) for turn, out in ((0.4, 0.35), (-0.2, 0.6), (0.1, 0.95))]
            painting.path([(0.0, 0.0), *bends], 0.03, thinned(BLACK, 0.8), to=0.006)


def _hinges(state: State, body: int, waiting: Container[int]) -> Rows:
    hinges, painting = state.hinges, Painting()
    for hinge in np.flatnonzero(hinges.body == body):
        x, y = hinges.at[hinge]
        driven = (hinges.speed[hinge] != 0 or hinge in waiting) and hinges.torque[hinge] > 0
        painting.disc((x, y), 0.24 if driven else 0.135, BLACK)
        if driven:
            for tooth in range(8):
                angle = tooth * math.tau / 8
                painting.stroke((x, y), polar(angle, 0.215, (x, y)), 0.075, MOTOR, to=0.035, square=True)
            painting.disc((x, y), 0.155, MOTOR, shade=0.3)
        painting.disc((x, y), 0.1, BOLT if hinges.other[hinge] == NONE else shaded(MOTOR, 0.8), shade=0.5, gloss=0.5)
        painting.stroke((x - 0.06, y), (x + 0.06, y), 0.016, BLACK)
    return painting.rows()
