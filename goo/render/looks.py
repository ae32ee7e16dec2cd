"""The looks of goo, which differ in shape, as an atlas of distance fields for `ball.glsl`.

Points are complex numbers, in radii. Each function returns how far a point is inside a shape.
"""

import functools
import math
from typing import Any

import numpy as np

from goo.graphics import gl
from goo.graphics.baking import as_bytes
from goo.graphics.brush import WHITE, ink
from goo.level.kinds import LOOKS

CELL, SPAN, TEXELS = 1.7, 1.2, 96  # as in ball.glsl: half a cell and the range of distances, in radii

ACCENTS = dict.fromkeys(LOOKS, WHITE) | {
    "leafy": ink("#c4ec5a"),
    "wick": ink("#f3dfb0"),
    "bomb": ink("#d9b25c"),
    "shell": ink("#d9a07c"),
    "hose": ink("#ffc9a8"),
    "nozzle": ink("#f4c343"),
    "glass": ink("#ff9d4a"),
    "parcel": ink("#e5484d"),
    "painter": ink("#e5484d"),
    "beret": ink("#e5484d"),
    "roller": ink("#ffd0dc"),
}
EYE_SIZES = dict.fromkeys(LOOKS, 1.0) | {"glass": 0.0, "balloon": 0.8, "bomb": 0.85, "nut": 0.92, "burr": 0.95}

Shape = Any  # an array of distances, or one number for all points
_NOWHERE = -SPAN


def _line(z: Any, start: complex, end: complex, radius: float, to: float | None = None, bulge: float = 0.0) -> Shape:
    share = ((z - start) / (end - start)).real.clip(0, 1)
    width = radius + ((radius if to is None else to) - radius) * share + bulge * 4 * share * (1 - share)
    return width - np.abs(z - start - share * (end - start))


def _union(*shapes: Shape) -> Shape:
    return functools.reduce(np.maximum, shapes)


def _melted(first: Shape, second: Shape, reach: float = 0.25) -> Shape:
    return np.maximum(first, second) + np.maximum(reach - np.abs(first - second), 0) ** 2 / (4 * reach)


def _sector(z: Any, count: int, turn: float = 0.0) -> Any:
    """Folds the plane into one of so many wedges, around the real axis."""
    wedge = math.tau / count
    return np.abs(z) * np.exp(1j * ((np.angle(z) - turn + wedge / 2) % wedge - wedge / 2))


def _rounded_box(z: Any, half: complex, rounding: float) -> Shape:
    across, up = np.abs(z.real) - half.real, np.abs(z.imag) - half.imag
    return rounding - np.hypot(np.maximum(across, 0), np.maximum(up, 0)) - np.minimum(np.maximum(across, up), 0)


def _smile(z: Any) -> Shape:
    return np.minimum(0.05 - np.abs(z.imag + 0.45 - 1.6 * z.real**2), 0.26 - np.abs(z.real))


def _look(name: str, z: Any) -> tuple[Shape, Shape, Shape, Shape]:
    """Its outline, its dark marks, its pale marks, and what is of its accent colour."""
    ball, x, y = 1 - np.abs(z), z.real, z.imag
    match name:
        case "leafy":
            large = _line(z, 0.95j, 0.95 + 1.36j, 0.04, bulge=0.24)
            leaves = _union(large, _line(z, 0.95j, -0.7 + 1.45j, 0.04, bulge=0.18))
            return _melted(ball, leaves, 0.12), _NOWHERE, _NOWHERE, np.minimum(leaves + 0.1, 0.06 - ball)
        case "drop":
            drop = _melted(0.95 - np.abs(z + 0.05j), _line(z, 0.2j, 0.14 + 1.52j, 0.72, 0.05, bulge=-0.04), 0.1)
            return drop, _NOWHERE, np.minimum(0.72 - np.abs(z + 0.1j), np.abs(z - 0.12j) - 0.78), _NOWHERE
        case "balloon":
            knot = _union(_line(z, -1.05j, -0.13 - 1.32j, 0.06, 0.1), _line(z, -1.05j, 0.13 - 1.32j, 0.06, 0.1))
            skin = _melted(0.97 - np.abs(z - 0.1j), _line(z, 0j, -0.95j, 0.8, 0.15), 0.15)
            return _union(skin, knot), -1.08 - y, _NOWHERE, _NOWHERE
        case "burr":
            wedge = _sector(z, 9, 0.17)
            tips = 0.15 - np.abs(wedge - 1.22)
            spines = _melted(_line(wedge, 0.8, 1.2, 0.12, 0.07), tips, 0.1)
            return _melted(ball - 0.12, spines), _NOWHERE, tips, _NOWHERE
        case "shell":
            fan = _sector(z + 0.55j, 15, math.pi / 2)
            scallops = 0.33 - np.abs(_sector(z, 11, math.pi / 2) - 0.8)
            shell = _union(ball - 0.08, np.minimum(scallops, y + 0.45), _line(z, -0.55 - 0.82j, 0.55 - 0.82j, 0.2))
            ribs = np.minimum(np.abs(fan.imag) - 0.16 * fan.real, y + 0.4)
            return shell, _NOWHERE, _NOWHERE, _union(ribs, -0.7 - y)
        case "nut":
            hexagon = 0.95 - _sector(z, 6, math.pi / 2).real
            return np.minimum(hexagon, ball + 0.08), 0.035 - np.abs(ball - 0.2), 0.17 - ball, _NOWHERE
        case "ribbed":
            sizes = (0.42, 0.62j), (0.78, 0.06j), (0.55, -0.56j)
            rolls = _union(*(_line(z, -half + rise, half + rise, 0.36) for half, rise in sizes))
            upper = np.minimum(0.045 - np.abs(y - 0.38), np.abs(x) - 0.7)
            creases = _union(0.045 - np.abs(y + 0.3 - 0.1 * x * x), upper)
            return _union(rolls, ball - 0.15), creases, 0.05 - np.abs(y + 0.58 - 0.1 * x * x) - 0.12 * x * x, _NOWHERE
        case "wick":
            cord = _union(_line(z, 0.9j, 0.08 + 1.3j, 0.14), _line(z, 0.08 + 1.3j, 0.52 + 1.48j, 0.14))
            keg = 0.62 - np.abs(np.maximum(np.abs(x) - 0.28, 0) + 1j * np.maximum(np.abs(y) - 0.38, 0))
            bands = 0.07 - np.abs(np.abs(y + 0.62 + 0.12 * x) - 0.15)
            return _union(keg, cord), bands, _NOWHERE, np.minimum(cord + 0.1, -keg)
        case "bomb":
            cap = np.minimum(0.32 - np.abs(x - 0.1), 0.2 - np.abs(y - 1.04))
            cord = _union(_line(z, 0.1 + 1.1j, 0.2 + 1.48j, 0.08), _line(z, 0.2 + 1.48j, 0.62 + 1.52j, 0.08))
            cross = _union(_line(z, -0.2 - 0.38j, 0.2 - 0.7j, 0.055), _line(z, 0.2 - 0.38j, -0.2 - 0.7j, 0.055))
            return (
                _union(ball, cap, cord),
                _NOWHERE,
                _NOWHERE,
                _union(np.minimum(_union(cap, cord) + 0.04, y - 0.88), cross),
            )
        case "roller":
            curl = _union(_line(z, 0.9j, 0.12 + 1.3j, 0.16, 0.1), _line(z, 0.12 + 1.3j, 0.45 + 1.3j, 0.1, 0.13))
            cheeks = 0.17 - np.abs(np.abs(x) - 0.62 + 1j * (y + 0.32))
            return _melted(ball, curl, 0.15), _smile(z), _NOWHERE, cheeks
        case "parcel":
            box, mirrored = _rounded_box(z, 0.6 + 0.5j, 0.36), np.abs(x) + 1j * y
            bow = _union(_line(mirrored, 0.9j, 0.52 + 1.22j, 0.06, 0.27), 0.17 - np.abs(z - 0.92j))
            ribbon = _union(np.minimum(0.14 - np.abs(x), np.abs(y - 0.12) - 0.42), 0.11 - np.abs(y + 0.48))
            return _union(box, bow), _NOWHERE, _NOWHERE, _union(bow + 0.03, ribbon)
        case "block":
            block = _rounded_box(z, 0.72 + 0.72j, 0.22)
            return block, _smile(z), 0.04 - np.abs(block - 0.18), _NOWHERE
        case "jelly":
            frill = _union(*(0.3 - np.abs(z - across + 0.62j) for across in (-0.84, -0.28, 0.28, 0.84)))
            return _melted(np.minimum(ball, y + 0.6), frill, 0.12), _smile(z), frill - 0.2, _NOWHERE
        case "hose":
            snout, lips = _line(z, -0.3j, -0.85j, 0.42, 0.34), 0.44 - np.abs(z + 0.78j)
            return (
                _melted(ball - 0.04, _union(snout, lips), 0.15),
                0.22 - np.abs(z + 0.78j),
                _NOWHERE,
                np.minimum(lips + 0.03, 0.22 - lips),
            )
        case "nozzle":  # a firefighter's helmet
            dome, brim = np.minimum(1.02 - np.abs(z - 0.2j), y - 0.55), _line(z, -1.1 + 0.6j, 1.1 + 0.6j, 0.12)
            helmet = _union(dome, brim, _line(z, 1.0j, 1.25j, 0.16))
            return _union(ball, helmet), _NOWHERE, _NOWHERE, helmet + 0.03
        case "sponge":
            pores = (
                (-0.55 - 0.5j, 0.17),
                (0.1 - 0.62j, 0.12),
                (0.58 - 0.42j, 0.15),
                (0.5 + 0.68j, 0.11),
                (-0.4 + 0.72j, 0.09),
            )
            wavy = _rounded_box(z, 0.5 + 0.45j, 0.46) + 0.045 * np.cos(np.angle(z) * 12)
            return wavy, _union(*(radius - np.abs(z - at) for at, radius in pores)), _NOWHERE, _NOWHERE
        case "fleece":
            curls = 0.34 - np.abs(_sector(z, 9, math.pi / 2) - 0.76)
            return _union(ball - 0.15, curls), _NOWHERE, curls - 0.17, _NOWHERE
        case "painter" | "beret":
            cap = _line(z, -0.92 + 0.72j, 0.42 + 1.1j, 0.14, bulge=0.17)
            hat = _union(cap, _line(z, -0.3 + 1.1j, -0.38 + 1.36j, 0.06), 0.12 - np.abs(z + 0.4 - 1.44j))
            if name == "beret":
                return _union(ball, hat), _NOWHERE, _NOWHERE, hat + 0.03
            handle = _line(z, 1.02 - 0.85j, 1.3 + 0.55j, 0.07, 0.11)
            bristles = _line(z, 1.31 + 0.62j, 1.42 + 1.58j, 0.13, 0.02, bulge=0.15)
            fist = 0.21 - np.abs(z - 1.1 + 0.32j)
            outline = _union(_melted(ball, fist, 0.12), hat, handle, bristles)
            wood, hair = np.minimum(handle + 0.03, -fist), bristles + 0.03
            return outline, np.minimum(wood, -hair), hair, _union(hat + 0.03, np.minimum(hair, y - 0.95))
        case "glass":
            swirl = y - 0.3 * np.sin(3.6 * x)
            width = 0.24 * (1 - (x / 0.85) ** 2)
            return ball, width * 0.5 - np.abs(swirl + 0.3), width * 0.6 - np.abs(swirl - 0.3), width - np.abs(swirl)
    return ball, _NOWHERE, _NOWHERE, _NOWHERE


def _paint_atlas() -> gl.Texture:
    """The looks side by side, in the order of `LOOKS`."""
    along = ((np.arange(TEXELS) + 0.5) / TEXELS * 2 - 1) * CELL
    z = along + 1j * along[:, None]
    cells = [as_bytes(*(np.broadcast_to(0.5 + part / SPAN, z.shape) for part in _look(name, z))) for name in LOOKS]
    return gl.Texture.of(np.hstack(cells))


def atlas() -> gl.Texture:
    return gl.shared("looks", _paint_atlas)
