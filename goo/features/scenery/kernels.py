"""Where scenery is in one frame: moved, repeated, culled, and cut into quads."""

import math
from typing import NamedTuple

import numpy as np

from goo.compiled import Array, Record, kernel, routine
from goo.graphics.transform import Float, Vec2, Vec3, Vec4
from goo.physics.table import NONE

ENDLESS = 10**9  # copies
MOST_SCREENS = 16.0  # that one layer may cover in all; what comes after is left out
_MIPMAP_BIAS = 0.3


class Rib(Record):
    """A vertical line through a sprite, from its lowest paint to its highest. Each two in a row bound a quad."""

    low: complex
    high: complex
    low_texel: complex
    high_texel: complex


class Placement(Record):
    """One sprite of one piece. Angles are radians, and a motif's part moves within the piece's own frame."""

    first_rib: int
    last_rib: int
    page: int
    texels: float  # to the metre
    part_pivot: complex
    part_spin: float
    part_sway: float
    scale: complex  # along each of its sides
    reach: float  # no paint is further from `at`
    at: complex  # for a rider, from the centre of its body
    angle: float
    body: int
    gate: int  # which of the frame's opacities is its own
    lag: float  # the share of the camera's travel that it follows
    viewpoint: complex
    spacing: complex
    columns: int
    rows: int
    spin: float
    sway: float
    bob: complex
    period: float
    phase: float
    drift: complex
    lap_start: complex
    lap: complex  # the distances after which its drift comes round again, or 0
    tint: Vec4
    mist: Vec3


class Quad(Record):
    """The attributes of sprite.glsl."""

    lower_left: Vec2
    lower_left_texel: Vec2
    lower_right: Vec2
    lower_right_texel: Vec2
    upper_left: Vec2
    upper_left_texel: Vec2
    upper_right: Vec2
    upper_right_texel: Vec2
    tint: Vec4
    mist: Vec3
    mipmap: Float


class Shot(NamedTuple):
    centre: complex
    half: complex  # of the width and the height of the view
    pixel: float
    deepest_mipmap: float
    time: float
    roams: bool  # if not, nothing leaves the place where it was put


@kernel
def lay_out(
    placements: Array[Placement],
    ribs: Array[Rib],
    shot: Shot,
    bodies: Array[float],
    angles: Array[float],
    gates: Array[float],
    quads: Array[Quad],
    pages: Array[int],
) -> int:
    """`bodies` holds the x and y of each. Returns how many quads there are; `pages` says where each one's sprite is."""
    count, tries, room = 0, 8 * len(quads), MOST_SCREENS * 4 * shot.half.real * shot.half.imag
    for piece in placements:
        if gates[piece.gate] <= 0:
            continue
        wave = math.sin(math.tau * (shot.time / piece.period + piece.phase))
        at, axis = _position(piece, shot, wave), np.exp(1j * piece.angle)
        if piece.body != NONE:
            carried = np.exp(1j * angles[piece.body])
            at, axis = complex(bodies[2 * piece.body], bodies[2 * piece.body + 1]) + at * carried, axis * carried
        turn = axis * np.exp(1j * (piece.spin * shot.time + piece.sway * wave))
        # The view, as a box in the frame of its copies.
        middle, along, across = (shot.centre - at) / axis, abs(axis.real), abs(axis.imag)
        wide = shot.half.real * along + shot.half.imag * across + piece.reach
        tall = shot.half.real * across + shot.half.imag * along + piece.reach
        left, right = _copies_within(middle.real, wide, piece.spacing.real, piece.columns)
        bottom, top = _copies_within(middle.imag, tall, piece.spacing.imag, piece.rows)
        for row in range(bottom, top if left < right else bottom):
            for column in range(left, right):
                origin = at + complex(column * piece.spacing.real, row * piece.spacing.imag) * axis
                for rib in range(piece.first_rib, piece.last_rib):
                    tries -= 1
                    if count == len(quads) or tries < 0 or room < 0:
                        return count
                    area = _cut(piece, ribs[rib], ribs[rib + 1], origin, turn, shot, quads[count])
                    if area > 0:
                        _shade(piece, shot, gates[piece.gate], quads[count])
                        pages[count] = piece.page
                        count, room = count + 1, room - area
    return count


@routine
def _position(piece: Placement, shot: Shot, wave: float) -> complex:
    if not shot.roams:
        return piece.at
    gone = piece.at + piece.drift * shot.time - piece.lap_start
    x = gone.real % piece.lap.real if piece.lap.real else gone.real
    y = gone.imag % piece.lap.imag if piece.lap.imag else gone.imag
    return piece.lap_start + complex(x, y) + piece.bob * wave + (shot.centre - piece.viewpoint) * piece.lag


@routine
def _copies_within(middle: float, half: float, spacing: float, copies: int) -> tuple[int, int]:
    """The first, and one past the last."""
    first = max(np.ceil((middle - half) / spacing), -copies if copies == ENDLESS else 0)
    return int(first), int(min(np.floor((middle + half) / spacing) + 1, copies))


@routine
def _placed(piece: Placement, point: complex, part_turn: complex, origin: complex, turn: complex) -> complex:
    point = piece.part_pivot + (point - piece.part_pivot) * part_turn
    return origin + complex(point.real * piece.scale.real, point.imag * piece.scale.imag) * turn


@routine
def _cut(piece: Placement, left: Rib, right: Rib, origin: complex, turn: complex, shot: Shot, quad: Quad) -> float:
    """Place the quad between two ribs. Returns the area of its bounding box that is in view."""
    part_turn = 1 + 0j
    if piece.part_spin or piece.part_sway:
        own = piece.part_pivot.real + piece.at.real
        breeze = math.sin(shot.time * 1.3 + own * 0.7) + 0.5 * math.sin(shot.time * 2.9 + own * 1.9)  # as stroke.glsl
        part_turn = np.exp(1j * (piece.part_spin * shot.time + piece.part_sway * breeze))
    a, b = _placed(piece, left.low, part_turn, origin, turn), _placed(piece, right.low, part_turn, origin, turn)
    c, d = _placed(piece, left.high, part_turn, origin, turn), _placed(piece, right.high, part_turn, origin, turn)
    quad.lower_left, quad.lower_right, quad.upper_left, quad.upper_right = a, b, c, d
    quad.lower_left_texel, quad.lower_right_texel = left.low_texel, right.low_texel
    quad.upper_left_texel, quad.upper_right_texel = left.high_texel, right.high_texel
    low, high = shot.centre - shot.half, shot.centre + shot.half
    wide = min(max(a.real, b.real, c.real, d.real), high.real) - max(min(a.real, b.real, c.real, d.real), low.real)
    tall = min(max(a.imag, b.imag, c.imag, d.imag), high.imag) - max(min(a.imag, b.imag, c.imag, d.imag), low.imag)
    return max(wide, 0.0) * max(tall, 0.0)


@routine
def _shade(piece: Placement, shot: Shot, opacity: float, quad: Quad) -> None:
    for channel in range(4):
        quad.tint[channel] = piece.tint[channel] * opacity
    for channel in range(3):
        quad.mist[channel] = piece.mist[channel] * opacity
    quad.mipmap = min(max(np.floor(np.log2(piece.texels * shot.pixel) + _MIPMAP_BIAS), 0.0), shot.deepest_mipmap)
