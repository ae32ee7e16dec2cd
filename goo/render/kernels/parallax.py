"""Placing the backdrop's planes, and finding what shows of each. Lengths on a plane are heights of the screen."""

import math

from goo.compiled import Array, Record, kernel
from goo.graphics.transform import Float

PERIOD = 3.2  # after which a painted layer repeats
SLICES = 256  # in which a layer's outline is kept
COLUMNS = 32  # into which the view is cut
NOWHERE = 9.0


class ParallaxPlane(Record):
    parallax: float
    drift: float
    start: float  # where along it this level lies
    period: float
    behind: bool  # terrain and nearer planes hide it
    in_front: bool  # of the terrain
    base: float  # the foot of its texture...
    height: float  # ...and the height
    centre: complex  # what `place_planes` finds
    zoom: float


class Slice(Record):
    """The heights between which a layer has paint, and below which it is opaque."""

    bottom: float
    top: float
    opaque: float


class Strip(Record):
    """The attributes of layer.glsl: a rectangle in clip space, and the same in the layer's texture."""

    left: Float
    bottom: Float
    right: Float
    top: Float
    left_u: Float
    bottom_v: Float
    right_u: Float
    top_v: Float


@kernel
def place_planes(planes: Array[ParallaxPlane], camera: complex, zoom: float, time: float) -> None:
    """`camera` is in usual views from the level's middle. Planes follow it less as it climbs, and so never run out."""
    for plane in planes:
        x = camera.real * plane.parallax - plane.drift * time + plane.start
        y = 0.5 + 2 * math.tanh(camera.imag / 2) * plane.parallax
        plane.zoom = zoom ** (0.7 * plane.parallax)
        if plane.in_front:  # it sinks away as the camera closes in or climbs, and never rises to hide the ground
            y = max(y, 0.5 / plane.zoom)
        plane.centre = complex(x - plane.period * math.floor(x / plane.period + 0.5), y)


@kernel
def cut_strips(
    planes: Array[ParallaxPlane],
    slices: Array[Slice],
    aspect: float,
    floor: Array[float],
    first_cell: float,
    last_cell: float,
    world_y: float,
    world_scale: float,
    strips: Array[Strip],
) -> float:
    """For each plane, from the back, a strip in each column that covers what shows of it there.

    `floor` has the heights below which terrain hides all, for cells of which the view spans `first_cell` to
    `last_cell`. `world_y` and `world_scale` take them to clip space. Returns the lowest place where sky shows.
    """
    lowest, cells = 1.0, (last_cell - first_cell) / COLUMNS
    for column in range(COLUMNS):
        left, right = 2 * column / COLUMNS - 1, 2 * (column + 1) / COLUMNS - 1
        first = int(min(max(first_cell + column * cells, 0.0), len(floor) - 1))
        last = int(min(max(first_cell + (column + 1) * cells, 0.0), len(floor) - 1))
        hidden = math.inf
        for cell in range(first, last + 1):
            hidden = min(hidden, (floor[cell] - world_y) * world_scale)
        for index in range(len(planes) - 1, -1, -1):
            plane, strip = planes[index], strips[index * COLUMNS + column]
            y, up = plane.centre.imag, 2 * plane.zoom
            left_u = (plane.centre.real + left * aspect / up) / PERIOD + 0.5
            right_u = (plane.centre.real + right * aspect / up) / PERIOD + 0.5
            bottom, top, opaque = math.inf, -math.inf, math.inf
            for along in range(math.floor(left_u * SLICES) - 1, math.floor(right_u * SLICES) + 2):
                each = slices[index * SLICES + along % SLICES]
                bottom, top, opaque = min(bottom, each.bottom), max(top, each.top), min(opaque, each.opaque)
            bottom, top = (bottom - y) * up, (top - y) * up
            if plane.behind:
                bottom, hidden = max(bottom, hidden), max(hidden, (opaque - y) * up)
            bottom = min(max(bottom, -1.0), 1.0)
            top = min(max(top, bottom), 1.0)
            strip.left, strip.bottom, strip.right, strip.top = left, bottom, right, top
            strip.left_u, strip.bottom_v = left_u, (y + bottom / up - plane.base) / plane.height
            strip.right_u, strip.top_v = right_u, (y + top / up - plane.base) / plane.height
        lowest = min(lowest, hidden)
    return max(lowest, -1.0)
