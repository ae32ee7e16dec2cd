"""Painting the layers of a backdrop, once each. Lengths are heights of the screen."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np

from goo.arrays import Bools, Floats
from goo.compiled import Array
from goo.graphics import gl
from goo.graphics.baking import NOISE_SIZE, as_bytes, bake_strokes, baking, noise
from goo.graphics.brush import CLEAR, SPIN, SWAY, Ink, Painting, Strokes, placed, repeated, tinted
from goo.graphics.gl import Rows
from goo.graphics.leases import Lease, lease
from goo.graphics.view import View
from goo.level.themes import Layer, Ridge
from goo.render.kernels.parallax import NOWHERE, PERIOD, SLICES, Slice
from goo.render.motifs import variants
from goo.render.theme import Theme

TEXELS = 2560  # across a layer that is in focus
SPARE_LAYERS = 32  # enough for all the built-in themes
MOST_MOVING = 600  # strokes in a layer; with more, they all stand still
CREST_POINTS = 1024
FLANK, FLANK_ROWS = 0.3, 96  # how far below a crest its light is worked out


@dataclass(frozen=True, eq=False)
class BakedLayer:
    texture: gl.Texture
    height: float  # of the texture
    slices: Array[Slice]
    animated: Strokes  # what turns or flaps and so cannot be baked, over three periods

    def release(self) -> None:
        self.texture.release()
        self.animated.release()


def baked_layer(theme: Theme, layer: Layer) -> Lease[BakedLayer]:
    return lease("layer", (theme.name, theme.colours, layer), lambda: _paint(theme, layer), spare=SPARE_LAYERS)


def _paint(theme: Theme, layer: Layer) -> BakedLayer:
    rng = Random(f"{theme.name} {layer.base} {layer.parallax}")
    columns = round(TEXELS * layer.sharpness / SLICES) * SLICES
    texture = gl.Texture((columns, math.ceil(layer.height * columns / PERIOD)), repeat=(True, False))
    across = np.linspace(0, PERIOD, CREST_POINTS + 1)
    crest = np.zeros_like(across) if layer.ridge is None else _crest(layer.ridge, rng, across / PERIOD)

    standing, floating = Painting(), Painting()
    for scatter in layer.motifs:
        choices = variants(scatter.motif, theme)
        spread = [(index + rng.uniform(-0.6, 0.6)) / scatter.count % 1 * PERIOD for index in range(scatter.count)]
        for index, x in enumerate([x + PERIOD / 2 for x in scatter.at] + spread):
            size = rng.uniform(*scatter.size)
            floats = scatter.heights
            y = rng.uniform(*floats) - layer.base if floats else np.interp(x, across, crest) - 0.08 * size
            (floating if floats else standing).add(placed(choices[index % len(choices)], (x, float(y)), size))

    animated = Painting()
    fixed = [_leave_fixed(painting.rows(), layer, theme, animated) for painting in (standing, floating)]
    with baking(texture, PERIOD, theme.ink(layer.mist), layer.haze) as view:
        bake_strokes(view, fixed[0])
        if layer.ridge is not None:
            _paint_ridge(view, layer.ridge, theme, across, crest)
        bake_strokes(view, fixed[1])
        if layer.ridge is not None:
            _paint_foot(view, theme.ink(layer.ridge.shaded))
        painted = gl.read_pixels((0, 0, *texture.size))[::-1].max(axis=2) > 1  # light has colour, but no opacity

    texel = PERIOD / columns
    bottom, top = _extents(painted)
    opaque = np.full(SLICES, -NOWHERE)
    if layer.ridge is not None:
        bottom, opaque = opaque / texel, crest[1:].reshape(SLICES, -1).min(axis=1) - 0.006
    slices = Slice.array(SLICES, bottom=layer.base + bottom * texel, top=layer.base + top * texel)
    slices["opaque"] = layer.base + opaque
    return BakedLayer(texture, texture.size[1] * texel, slices, Strokes(animated.rows()))


def _leave_fixed(strokes: Rows, layer: Layer, theme: Theme, animated: Painting) -> Rows:
    """Returns the strokes that can be baked. Those that move go to `animated`, already tinted with the haze."""
    moves = (strokes[:, SPIN] != 0) | (np.abs(strokes[:, SWAY]) > 0.2)
    moves &= moves.sum() <= MOST_MOVING
    if moves.any():
        up = min(1.5 * float(strokes[moves, 1].mean()) / layer.height, 1.0)
        hazy = tinted(strokes[moves], theme.ink(layer.mist), np.interp(up * (2 - up), (0, 1), layer.haze).item())
        for turn in (-1.5, -0.5, 0.5):
            animated.add(placed(hazy, (turn * PERIOD, layer.base)))
    return repeated(strokes[~moves], PERIOD)


def _extents(painted: Bools) -> tuple[Floats, Floats]:
    rows = len(painted)
    used = np.asarray(painted.reshape(rows, SLICES, -1).any(axis=2))
    empty = ~used.any(axis=0) * 1e5
    return used.argmax(axis=0) - 1 + empty, rows + 1 - used[::-1].argmax(axis=0) - empty


def _crest(ridge: Ridge, rng: Random, share: Floats) -> Floats:
    height = np.zeros_like(share)
    for octave in range(7):
        waves = round(ridge.waves * 0.55 * 1.75**octave) + octave % 2
        angle = math.pi * waves * share + rng.uniform(0, math.pi)
        rolling, peaked = np.cos(2 * angle), 1 - 2 * np.abs(np.arcsin(np.sin(angle))) / (math.pi / 2)
        weight = (0.7 if octave == 0 else 1.0) * (0.3 + 0.18 * ridge.jagged) ** max(octave - 1, 0)
        height += weight * (rolling + (peaked - rolling) * ridge.jagged)
    return ridge.height + ridge.relief * height / np.abs(height).max()


def _flanks(ridge: Ridge, crest: Floats) -> gl.Pixels:
    """A texture of the light and snow below a crest, from its slope, blurred more with depth and warped."""
    depth = np.linspace(0, FLANK, FLANK_ROWS)[:, None]
    waves = np.fft.rfftfreq(CREST_POINTS, PERIOD / CREST_POINTS) * math.tau
    slopes = np.fft.irfft(np.fft.rfft(crest[:-1]) * 1j * waves * np.exp(-((waves * (0.002 + 0.16 * depth)) ** 2)))
    columns, rows = np.arange(CREST_POINTS), np.arange(FLANK_ROWS)[:, None]
    folds = noise()[3][(rows * 2) % NOISE_SIZE, columns % NOISE_SIZE] - 0.5
    zigzag = np.abs((depth * 17 + 0.6 * np.sin(columns * math.tau * 9 / CREST_POINTS)) % 1 - 0.5) - 0.25
    wander = (folds * 0.07 + zigzag * 0.09) * np.minimum(depth * 16, 1) * ridge.jagged - depth * 0.3
    facing = np.take_along_axis(slopes, np.rint(columns + wander * CREST_POINTS / PERIOD).astype(int) % CREST_POINTS, 1)
    crisp = np.tanh(facing * (2.2 + 7 * ridge.jagged))
    light = (0.6 + 0.4 * crisp + folds * 0.22) * np.exp(-depth * (9 - 4 * ridge.jagged))
    snow = (crest[:-1] - depth + folds * 0.07 - ridge.snow) * 60 + 0.5
    return as_bytes(light, snow, light, light)


def _paint_ridge(view: View, ridge: Ridge, theme: Theme, across: Floats, crest: Floats) -> None:
    flanks, points = gl.Texture.of(_flanks(ridge, crest), repeat=(True, False)), np.column_stack([across, crest])[::2]
    view.use(
        "ridge", lit=theme.ink(ridge.lit)[:3], shaded=theme.ink(ridge.shaded)[:3], flanks=flanks, extent=(PERIOD, FLANK)
    )
    gl.shared("ridge", lambda: gl.Quads(2, 2)).draw(np.hstack([points[:-1], points[1:]]))
    flanks.release()


def _paint_foot(view: View, colour: Ink) -> None:
    """The texture is clamped below its lowest row, so that row must be of one colour."""
    foot = Painting()
    foot.stroke((PERIOD / 2, -0.01), (PERIOD / 2, 0.05), PERIOD, colour, fade=CLEAR, square=True)
    foot.stroke((PERIOD / 2, -0.01), (PERIOD / 2, 0.004), PERIOD, colour, square=True)
    bake_strokes(view, foot.rows())
