"""The sky, and the painted layers that slide behind and before a level as the camera moves."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np

from goo.level.model import Rectangle
from goo.physics.table import Floats
from goo.render import gl
from goo.render.baking import bake_daubs, baking
from goo.render.brush import Painting, placed, repeated
from goo.render.motifs import variants
from goo.render.theme import Layer, Ridge, Theme
from goo.render.view import View
from goo.render.weather import draw_weather

PERIOD = 3.2  # screen heights after which a layer repeats
TEXELS = 2560  # across a layer that is in focus
SLICES = 64
CREST_POINTS = 641
BOTTOMLESS = -4.0
WEATHER_PARALLAX = 0.6


@dataclass(frozen=True)
class _Sheet:
    """A layer, painted."""

    layer: Layer
    texture: gl.Texture
    slices: gl.Quads
    height: float
    opaque: float | None  # below this height in it, nothing shows through


class Backdrop:
    def __init__(self, theme: Theme, bounds: Rectangle) -> None:
        self._theme, self._bounds = theme, bounds

    def draw_behind(self, world: View, still: bool) -> None:
        theme = self._theme
        sheets = [_sheet(theme, layer) for layer in theme.layers]
        views = [self._plane(world, still, layer.parallax, layer.drift) for layer in theme.layers]
        # Software pays for every pixel that it paints, so each layer stops where nearer land hides it.
        hidden = [-1.0]
        for sheet, view in zip(sheets[::-1], views[::-1], strict=True):
            line = -1.0 if sheet.opaque is None else (sheet.layer.base + sheet.opaque - view.centre[1])
            hidden.append(max(hidden[-1], line * 2 * view.scale / view.size[1]))

        sky = self._plane(world, still, 0.0)
        colours = {name: theme.rgb(name) for name in ("horizon", "middle", "zenith", "glow")}
        if theme.paper:
            world.use("sky", "PAPER", spacing=5.0 ** math.ceil(math.log(14 / world.scale, 5)), **colours)
        else:
            sky.use("sky", sun=theme.sun, **colours)
        gl.blend(False)
        gl.shared("sky", lambda: gl.Quads(1)).draw([hidden.pop() - 0.01])
        gl.blend()
        draw_weather(theme, sky, in_the_sky=True)
        for sheet, view in zip(sheets, views, strict=True):
            _draw(sheet, view, view.centre[1] + (hidden.pop() - 0.01) * view.size[1] / view.scale / 2)
        if not still:
            draw_weather(theme, self._plane(world, still, WEATHER_PARALLAX), in_the_sky=False)

    def draw_in_front(self, world: View, still: bool) -> None:
        for layer in self._theme.foreground:
            view = self._plane(world, still, layer.parallax, layer.drift)
            # It sinks away as the camera closes in or climbs, and never rises to hide the play.
            sunk = max(view.centre[1], 0.5 * world.size[1] / view.scale)
            _draw(_sheet(self._theme, layer), view.elsewhere((view.centre[0], sunk), view.scale), BOTTOMLESS)

    def _plane(self, world: View, still: bool, parallax: float, drift: float = 0.0) -> View:
        """The view of a distant plane. It follows the camera less and less, so no level outruns its backdrop."""
        left, bottom, right, top = self._bounds
        span = world.size[1] / world.scale
        usual = min(max(top - bottom, (right - left) * 9 / 16, 8.0), 24.0)
        time = 0.0 if still else world.uniforms["time"]
        climb = (world.centre[1] - bottom) / usual - 0.5
        x = (world.centre[0] - (left + right) / 2) / usual * parallax - drift * time
        zoom = min(max(usual / span, 0.8), 4.0) ** (0.7 * parallax)
        return world.elsewhere((x, 0.5 + 2 * math.tanh(climb / 2) * parallax), world.size[1] * zoom, time=time)


def _draw(sheet: _Sheet, view: View, hidden: float) -> None:
    left, _, right, _ = view.visible
    for turn in range(round(left / PERIOD), round(right / PERIOD) + 1):
        place = (turn - 0.5) * PERIOD, sheet.layer.base, PERIOD, sheet.height
        view.use("layer", painting=sheet.texture, sheet=place, hidden=hidden)
        sheet.slices.draw()


def _sheet(theme: Theme, layer: Layer) -> _Sheet:
    return gl.shared(("layer", theme.name, id(layer)), lambda: _paint(theme, layer))


def _paint(theme: Theme, layer: Layer) -> _Sheet:
    chance = Random(f"{theme.name} {layer.base} {layer.parallax}")
    columns = round(TEXELS * layer.sharpness / SLICES) * SLICES
    texture = gl.Texture((columns, math.ceil(layer.height * columns / PERIOD)), repeat=(True, False))
    across = np.linspace(0, PERIOD, CREST_POINTS)
    crest = np.zeros_like(across) if layer.ridge is None else _crest(layer.ridge, chance, across / PERIOD)

    standing, floating = Painting(), Painting()
    for scatter in layer.motifs:
        choices = variants(scatter.motif, theme)
        spread = [
            (index + chance.uniform(-0.7, 0.7)) * PERIOD / scatter.count % PERIOD for index in range(scatter.count)
        ]
        for index, x in enumerate([x + PERIOD / 2 for x in scatter.x] + spread):
            size = chance.uniform(*scatter.size)
            y = chance.uniform(*scatter.y) - layer.base if scatter.y else np.interp(x, across, crest) - 0.08 * size
            (floating if scatter.y else standing).add(placed(choices[index % len(choices)], (x, float(y)), size))

    with baking(texture, PERIOD, theme.palette["mist"], layer.haze) as view:
        bake_daubs(view, repeated(standing.rows(), PERIOD))
        if layer.ridge is not None:
            points = np.column_stack([across, crest, np.gradient(crest, across)])
            view.use("ridge", lit=layer.ridge.lit[:3], shaded=layer.ridge.shaded[:3])
            gl.shared("ridge", lambda: gl.Quads(3, 3)).draw(np.hstack([points[:-1], points[1:]]))
        bake_daubs(view, repeated(floating.rows(), PERIOD))
        if layer.ridge is not None:
            _fade_foot(view, layer.ridge)
        painted = gl.read_pixels((0, 0, *texture.size))[::-1, :, 3] > 1
    slices = gl.Quads(4)
    slices.upload(_slices(painted, PERIOD / columns, bottomless=layer.ridge is not None))
    opaque = None if layer.ridge is None else float(crest.min()) - 0.004
    return _Sheet(layer, texture, slices, texture.size[1] * PERIOD / columns, opaque)


def _fade_foot(view: View, ridge: Ridge) -> None:
    """The lowest row is stretched down for ever, so it must be of one colour."""
    foot = Painting()
    foot.stroke((PERIOD / 2, -0.01), (PERIOD / 2, 0.005), PERIOD, ridge.shaded, square=True)
    foot.stroke((PERIOD / 2, 0.0), (PERIOD / 2, 0.05), PERIOD, ridge.shaded, fade=(0, 0, 0, 0), square=True)
    bake_daubs(view, foot.rows())


def _crest(ridge: Ridge, chance: Random, share: Floats) -> Floats:
    height = np.zeros_like(share)
    for octave in range(6):
        waves = round(ridge.waves * 0.55 * 1.75**octave) + octave % 2
        angle = math.pi * waves * share + chance.uniform(0, math.pi)
        rolling, peaked = np.cos(2 * angle), 1 - 2 * np.abs(np.arcsin(np.sin(angle))) / (math.pi / 2)
        weight = (0.7 if octave == 0 else 1.0) * (0.3 + 0.22 * ridge.jagged) ** max(octave - 1, 0)
        height += weight * (rolling + (peaked - rolling) * ridge.jagged)
    return ridge.height + ridge.relief * height / np.abs(height).max()


def _slices(painted: np.ndarray, texel: float, bottomless: bool) -> Floats:
    rows, columns = painted.shape
    used = painted.reshape(rows, SLICES, -1).any(axis=2)
    left = np.arange(SLICES) * columns / SLICES * texel
    bottom = np.full(SLICES, BOTTOMLESS) if bottomless else (used.argmax(axis=0) - 1) * texel
    top = (rows + 1 - used[::-1].argmax(axis=0)) * texel
    return np.column_stack([left, bottom, np.append(left[1:], PERIOD), top])[used.any(axis=0)]
