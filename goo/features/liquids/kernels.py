"""Drops as one smooth surface: they are summed on a coarse grid, which is then shaded into texels.

It imports no OpenGL, so that it can be compiled with no window.
"""

import math
from typing import Annotated, Any, NamedTuple

import numpy as np

from goo.compiled import Array, Record, Rows, kernel, routine
from goo.features.liquids.drops import Drops
from goo.features.liquids.splashes import FROTH_TICKS
from goo.game.state import GooBalls, Mode, is_in_play
from goo.graphics.transform import Float, Vec2, Vec4
from goo.physics.collision.queries import BodyArrays, body_nearest_to
from goo.physics.liquid.particles import DROP_AREA
from goo.physics.world import Bodies
from goo.vectors import clamp, dot, norm

Bytes4 = Annotated[Any, (np.uint8, 4)]

THRESHOLD = 0.42  # the density at the surface, where that of the bulk is 1
NARROW, WIDE = (
    0.115,
    0.26,
)  # metres that a lone drop reaches, and one in the bulk, which must smooth over its neighbours
TRAIL = 0.025  # seconds of its travel over which a lone drop is drawn out
LONGEST_TRAIL = 0.4
LONGEST_THREAD, THREAD_DENSITY = 1.2, 0.95
LOOK_BACK = 20  # rows. They are in the order of pouring, with those of other streams in between
FARTHEST_REACH = WIDE + LONGEST_TRAIL
RANGE = 0.32  # metres across the surface that a texel can tell apart, as in liquid.glsl
TILE = 8  # cells along the side of a square that is drawn, or left out, as a whole
FRINGE = 0.15  # the density falls off over so many metres in front of a solid
MURK = 0.55  # the share of the light that a metre of liquid takes
LIGHT = -0.5 + 0.866j  # as in view.glsl
OPEN, BESIDE, COVERED = 0, 1, 2  # where a cell is, as to balls and bodies


class Grid(NamedTuple):
    """Cells are stored row by row, from the bottom."""

    origin: complex  # the centre of the first
    step: float
    width: int
    height: int


class Cell(Record):
    """Sums over the drops nearby, each weighted by how much of it is here."""

    density: Float
    rival_density: Float  # of drops that are not of the first kind
    flow: Vec2  # velocity
    energy: Float  # speed squared
    change: Float  # how far burnt or chilled
    froth: Float
    kind: Annotated[int, np.int16]  # of the first drop to reach it
    rival: Annotated[int, np.int16]
    cover: Annotated[int, np.int32]


class Look(Record):
    """Of a kind of liquid. Colours are not premultiplied."""

    shallow: Vec4
    deep: Vec4
    changed: Vec4  # when it is burning, or about to set
    froth: Float  # how readily it foams
    bubbles: Float  # the foam that it has at rest
    heat: Float
    changed_heat: Float


class Texel(Record):
    channels: Bytes4


@kernel
def splat(drops: Rows[Drops], exposure: Array[float], ago: float, grid: Grid, cells: Array[Cell]) -> None:
    """Add each drop, where it was some seconds ago, as an ellipse that fades toward its rim.

    `exposure` is 0 for a drop in the bulk and 1 for one that is alone.
    """
    for index in range(len(drops)):
        drop, alone = drops[index], exposure[index]
        width = max(WIDE + (NARROW - WIDE) * alone, 2 * grid.step)
        speed = norm(drop.velocity)
        length = width + min(speed * TRAIL, LONGEST_TRAIL) * alone
        way = drop.velocity / speed if speed > 1e-6 else 1 + 0j
        peak = 4 * DROP_AREA / (math.pi * width**2)  # so that (1 - r²)³ sums to a drop's area
        change, froth = max(drop.chill, 1.0 if drop.burn > 0 else 0.0), drop.froth / FROTH_TICKS
        centre = (drop.position - drop.velocity * ago - grid.origin) / grid.step
        left, right = _span(centre.real, math.hypot(length * way.real, width * way.imag) / grid.step, grid.width)
        low, high = _span(centre.imag, math.hypot(length * way.imag, width * way.real) / grid.step, grid.height)
        along, across = way * (grid.step / length), way * (1j * grid.step / width)
        for y in range(low, high):
            for x in range(left, right):
                offset = complex(x, y) - centre
                rest = 1 - dot(offset, along) ** 2 - dot(offset, across) ** 2
                if rest > 0:
                    cell, weight = cells[y * grid.width + x], peak * rest**3
                    if cell.density == 0:
                        cell.kind = drop.kind
                    elif cell.kind != drop.kind:
                        cell.rival, cell.rival_density = drop.kind, cell.rival_density + weight
                    cell.density += weight
                    cell.flow += complex(weight * drop.velocity.real, weight * drop.velocity.imag)
                    cell.energy += weight * speed**2
                    cell.change += weight * change
                    cell.froth += weight * froth


@kernel
def join_streams(drops: Rows[Drops], exposure: Array[float], ago: float, grid: Grid, cells: Array[Cell]) -> None:
    """A falling stream draws its drops apart. Lay a thread from each to the one that was poured before it."""
    for index in range(len(drops)):
        drop, speed = drops[index], norm(drops[index].velocity)
        if exposure[index] == 0 or speed < 1:
            continue
        span = complex(LONGEST_THREAD, 0)
        for leader in drops[max(index - LOOK_BACK, 0) : index]:
            offset = leader.position - drop.position
            in_line = dot(offset, drop.velocity) > 0.9 * speed * norm(offset)
            in_step = norm(leader.velocity - drop.velocity) < 0.8 + 0.2 * speed
            if leader.kind == drop.kind and in_line and in_step and norm(offset) < norm(span):
                span = offset
        if not 0 < norm(span) < LONGEST_THREAD:
            continue
        # It thins as it is stretched, and parts at its longest.
        peak = THREAD_DENSITY * min(4 * (1 - norm(span) / LONGEST_THREAD), 1.0)
        reach, span = max(NARROW / grid.step, 2.0), span / grid.step
        start = (drop.position - drop.velocity * ago - grid.origin) / grid.step
        left, right = _span(start.real + span.real / 2, abs(span.real) / 2 + reach, grid.width)
        low, high = _span(start.imag + span.imag / 2, abs(span.imag) / 2 + reach, grid.height)
        for y in range(low, high):
            for x in range(left, right):
                offset, cell = complex(x, y) - start, cells[y * grid.width + x]
                offset -= span * clamp(dot(offset, span) / dot(span, span), 0.0, 1.0)
                weight = peak * max(1 - dot(offset, offset) / reach**2, 0.0) ** 3 - cell.density
                if weight > 0:
                    cell.kind = drop.kind if cell.density == 0 else cell.kind
                    cell.density += weight
                    cell.flow += drop.velocity * weight
                    cell.energy += weight * speed**2


@kernel
def measure_exposure(drops: Rows[Drops], grid: Grid, cells: Array[Cell], exposure: Array[float]) -> None:
    """From the density round each drop, in cells into which all were splatted as if in the bulk."""
    for index in range(len(drops)):
        at = (drops[index].position - grid.origin) / grid.step
        if 0 <= at.real < grid.width - 1 and 0 <= at.imag < grid.height - 1:
            first, across = int(at.imag) * grid.width + int(at.real), at.real % 1
            below = _mix(cells[first].density, cells[first + 1].density, across)
            above = _mix(cells[first + grid.width].density, cells[first + grid.width + 1].density, across)
            exposure[index] = clamp((0.64 - _mix(below, above, at.imag % 1)) / 0.36, 0.0, 1.0)


@routine
def _span(middle: float, reach: float, count: int) -> tuple[int, int]:
    """The cells of a row or column that are within reach of a place. Those on the grid's border are left empty."""
    if not -reach < middle < count + reach:
        return 0, 0
    return max(math.ceil(middle - reach), 1), min(math.floor(middle + reach) + 1, count - 1)


@kernel
def submerge(balls: Rows[GooBalls], bodies: Rows[Bodies], shapes: BodyArrays, grid: Grid, cells: Array[Cell]) -> None:
    """No drop is inside a ball or a body. Carry the liquid across each that has some on its left and on its right."""
    for ball in balls:
        if is_in_play(ball) or ball.mode == Mode.WALKING:
            centre, reach = (ball.position - grid.origin) / grid.step, (ball.radius + FRINGE) / grid.step
            (left, right), (low, high) = _span(centre.real, reach, grid.width), _span(centre.imag, reach, grid.height)
            for y in range(low, high):
                for x in range(left, right):
                    _cover(cells[y * grid.width + x], norm(complex(x, y) - centre) * grid.step - 1.4 * ball.radius)
    for y in range(grid.height):
        first = y * grid.width
        shore, clear_until = -1, 0  # the last open cell, if it was wet; the first that may be near a body
        for x in range(grid.width):
            cell = cells[first + x]
            if x >= clear_until and (shore >= 0 or cell.density > 0):
                gap = min(body_nearest_to(shapes, bodies, grid.origin + complex(x, y) * grid.step, 1.0)[0], 1.0)
                clear_until = x + int((gap - FRINGE) / grid.step)
                _cover(cell, gap)
            if cell.cover == OPEN:
                if 0 <= shore < x - 1:
                    _bridge(cells, first + shore, first + x)
                shore = x if cell.density > 0 else -1


@routine
def _cover(cell: Cell, gap: float) -> None:
    if gap < FRINGE:
        cell.cover = max(cell.cover, COVERED if gap < 0.03 else BESIDE)


@routine
def _bridge(cells: Array[Cell], left: int, right: int) -> None:
    """Fill the cells between two from the thinner. What is dry and not covered stays dry: it is inside a boat."""
    source = left if cells[left].density < cells[right].density else right
    for index in range(left + 1, right):
        cell = cells[index]
        if cell.density < cells[source].density and (cell.cover == COVERED or cell.density > 0.12):
            cells[index] = cells[source]


@kernel
def shade(
    cells: Array[Cell],
    grid: Grid,
    looks: Array[Look],
    light: Array[float],
    colours: Array[Texel],
    shapes: Array[Texel],
    tiles: Array[bool],
) -> None:
    """Write the texels that liquid.glsl reads, and mark the tiles that show any. `light` is a row of ones."""
    fading = math.exp(-MURK * grid.step)
    for y in range(grid.height - 2, 0, -1):
        on_the_left = 1.0
        for x in range(1, grid.width - 1):
            index = y * grid.width + x
            cell = cells[index]
            if cell.density <= 0:
                light[x] = on_the_left = 1.0
                continue
            # Light comes down from the row above, spreading sideways as it fades.
            spread, on_the_left = (on_the_left + light[x] + light[x + 1]) / 3, light[x]
            light[x] = spread * fading if cell.density > THRESHOLD else 0.5 + 0.5 * spread

            # Kinds meet at a sharp line, though their drops' weights overlap widely.
            share = clamp((cell.rival_density / cell.density - 0.5) * 5 + 0.5, 0.0, 1.0)
            own, rival, change = looks[cell.kind], looks[cell.rival], cell.change / cell.density
            for channel in range(4):
                first, second = _tint(own, channel, light[x], change), _tint(rival, channel, light[x], change)
                colours[index].channels[channel] = _byte(_mix(first, second, share))

            across = cells[index - 1].density - cells[index + 1].density
            outward = complex(across, cells[index - grid.width].density - cells[index + grid.width].density)
            slope = norm(outward) / (2 * grid.step)
            inside = (cell.density - THRESHOLD) / max(slope, 3.4)
            # Foam is where drops were jolted, where they disagree about where they are going, and on fast crests.
            flow = norm(cell.flow) / cell.density
            churn = math.sqrt(max(cell.energy / cell.density - flow**2, 0.0))
            crest = 0.1 * max(flow - 2, 0.0) * clamp(2 - 2 * cell.density, 0.0, 1.0) * min(slope / 3, 1.0)
            foam = (0.8 * churn + 1.5 * cell.froth / cell.density + crest) * _mix(own.froth, rival.froth, share)
            foam = max(foam, _mix(own.bubbles, rival.bubbles, share))
            heat = _mix(_mix(own.heat, own.changed_heat, change), _mix(rival.heat, rival.changed_heat, change), share)
            texel = shapes[index].channels
            texel[0] = _byte(0.5 + inside / RANGE)
            texel[1] = _byte(0.5 + 0.5 * dot(outward, LIGHT) / (2 * grid.step * max(slope, 1.5)))
            texel[2], texel[3] = _byte(foam), _byte(heat)
            if cell.density > (0.0 if heat > 0 else 0.1):
                tiles[y // TILE * (grid.width // TILE) + x // TILE] = True


@routine
def _tint(look: Look, channel: int, light: float, change: float) -> float:
    return _mix(_mix(look.deep[channel], look.shallow[channel], light), look.changed[channel], change)


@routine
def _mix(first: float, second: float, share: float) -> float:
    return first + (second - first) * share


@routine
def _byte(share: float) -> int:
    return int(255 * share + 0.5) if 0 < share < 1 else 255 * (share >= 1)
