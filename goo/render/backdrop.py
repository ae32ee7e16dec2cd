"""The sky, and the painted layers that slide behind and before a level as the camera moves.

Software rendering pays for every pixel that it paints. So the view is cut into columns, and in each a layer is drawn
only where it has paint and where neither nearer land nor the level's own ground hides it.
"""

import math
from collections.abc import Callable

import numpy as np

from goo.level.model import Rectangle
from goo.physics.table import Floats
from goo.render import gl
from goo.render.layers import PERIOD, SLICES, sheet_of
from goo.render.theme import Layer, Theme
from goo.render.view import View
from goo.render.weather import WRAP, draw_weather

COLUMNS = 20
SIDES = np.linspace(-1, 1, COLUMNS + 1)  # in clip space, like all heights of columns here
WEATHER_PARALLAX = 0.6


class Backdrop:
    def __init__(self, theme: Theme, bounds: Rectangle) -> None:
        self._theme, self._bounds = theme, bounds

    def draw_behind(self, world: View, still: bool, floor: Callable[[View, Floats], Floats]) -> None:
        theme = self._theme
        x, y, across, up = world.uniforms["view"]
        hidden = ((floor(world, x + SIDES / across) - y) * up).clip(-1, 1)
        nearest_first = []
        for layer in reversed(theme.layers):
            view = self._plane(world, still, layer.parallax, layer.drift)
            bottom, top, opaque = self._columns(layer, view)
            nearest_first.append((layer, view, np.maximum(bottom, hidden), top))
            hidden = np.maximum(hidden, opaque)

        colours = {name: theme.rgb(name) for name in ("horizon", "middle", "zenith", "glow")}
        sky = self._plane(world, still, 0.0)
        if theme.paper:
            world.use("sky", "PAPER", spacing=5.0 ** math.ceil(math.log(14 / world.scale, 5)), **colours)
        else:
            sky.use("sky", sun=theme.sun, sun_size=theme.sun_size, **colours)
        gl.blend(False)
        _draw_columns(hidden, np.ones(COLUMNS))
        gl.blend()
        draw_weather(theme, sky, in_the_sky=True)
        for layer, view, bottom, top in reversed(nearest_first):
            self._draw(layer, view, bottom, top)
        if not still:
            draw_weather(theme, self._plane(world, still, WEATHER_PARALLAX, period=WRAP[0]), in_the_sky=False)

    def draw_in_front(self, world: View, still: bool) -> None:
        for layer in self._theme.foreground:
            view = self._plane(world, still, layer.parallax, layer.drift)
            # It sinks away as the camera closes in or climbs, and never rises to hide the play.
            view = view.elsewhere((view.centre[0], max(view.centre[1], 0.5 * world.size[1] / view.scale)), view.scale)
            self._draw(layer, view, *self._columns(layer, view)[:2])

    def _plane(self, world: View, still: bool, parallax: float, drift: float = 0.0, period: float = PERIOD) -> View:
        """The view of a distant plane. It follows the camera less and less, so no level outruns its backdrop."""
        left, bottom, right, top = self._bounds
        span = world.size[1] / world.scale
        usual = min(max(top - bottom, (right - left) * 9 / 16, 8.0), 24.0)
        time = 0.0 if still else world.uniforms["time"]
        climb = (world.centre[1] - bottom) / usual - 0.5
        x = (world.centre[0] - (left + right) / 2) / usual * parallax - drift * time
        zoom = min(max(usual / span, 0.8), 4.0) ** (0.7 * parallax)
        return world.elsewhere(
            (math.remainder(x, period), 0.5 + 2 * math.tanh(climb / 2) * parallax), world.size[1] * zoom, time=time
        )

    def _columns(self, layer: Layer, view: View) -> Floats:
        """For each column: the bottom and the top of a layer's paint, and the height up to which it is opaque."""
        sheet, (x, y, across, up) = sheet_of(self._theme, layer), view.uniforms["view"]
        slices = ((x + SIDES / across) / PERIOD + 1.5) * SLICES
        first = slices.astype(int).clip(0, 3 * SLICES - 1)
        extremes = ((np.minimum, sheet.bottom), (np.maximum, sheet.top), (np.minimum, sheet.opaque))
        heights = np.array([most(most.reduceat(height, first)[:-1], height[first[1:]]) for most, height in extremes])
        return ((heights - y) * up).clip(-1, 1)

    def _draw(self, layer: Layer, view: View, bottom: Floats, top: Floats) -> None:
        sheet = sheet_of(self._theme, layer)
        sheet.live.paint(view)
        view.use("layer", painting=sheet.texture, sheet=(-PERIOD / 2, layer.base, PERIOD, sheet.height))
        _draw_columns(bottom, top)


def _draw_columns(bottom: Floats, top: Floats) -> None:
    gl.shared("columns", lambda: gl.Quads(4)).draw(np.column_stack([SIDES[:-1], bottom, SIDES[1:], top])[top > bottom])
