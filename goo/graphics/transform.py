"""Moving strokes, compiled. It imports no OpenGL, so that it can be compiled with no window."""

from typing import Annotated, Any

import numpy as np

from goo.compiled import Array, Record, kernel, routine

# What a vertex attribute is made of.
Float = Annotated[float, np.float32]
Vec2 = Annotated[complex, np.complex64]
Vec3 = Annotated[Any, (np.float32, 3)]
Vec4 = Annotated[Any, (np.float32, 4)]


class Stroke(Record):
    """The attributes of stroke.glsl. `Painting.stroke` says what they mean."""

    start: Vec2
    end: Vec2
    radius: Float
    end_radius: Float
    bulge: Float
    soft: Float
    square: Float
    hollow: Float
    shade: Float
    gloss: Float
    colour: Vec4
    end_colour: Vec4
    pivot: Vec2
    spin: Float
    sway: Float


@routine
def move(stroke: Stroke, offset: complex, turn: complex) -> None:
    stroke.start = stroke.start * turn + offset
    stroke.end = stroke.end * turn + offset
    stroke.pivot = stroke.pivot * turn + offset


@kernel
def transform(strokes: Array[Stroke], offset: complex, size: float, angle: float) -> None:
    """Scale and rotate them about the origin, and then move them."""
    turn = size * np.exp(1j * angle)
    for stroke in strokes:
        move(stroke, offset, turn)
        stroke.radius *= size
        stroke.end_radius *= size
        stroke.bulge *= size
        stroke.hollow *= size
