"""The sky, and the painted layers that slide behind and before a level as the camera moves.

Software rendering pays for every pixel that it paints. So all that stands still is painted once, and the view is cut
into columns, in each of which a layer is drawn only where it has paint and no nearer land or terrain hides it.
"""

import math
from collections.abc import Callable
from itertools import takewhile
from random import Random

import numpy as np

from goo.geometry import Rectangle
from goo.graphics import gl
from goo.graphics.brush import mixed
from goo.graphics.view import View
from goo.physics.table import Floats
from goo.render.layers import PERIOD, SLICES, Sheet, sheet_of
from goo.render.theme import Theme
from goo.render.weather import WRAP, draw_weather

COLUMNS = 20
SIDES = np.linspace(-1, 1, COLUMNS + 1)  # in clip space, like all heights of columns here
WEATHER_PARALLAX = 0.6


class Backdrop:
    def __init__(self, theme: Theme, bounds: Rectangle, seed: str) -> None:
        """The seed gives each level its own stretch of the landscape, and its own hour of the day."""
        self._theme, self._bounds = theme, bounds
        rng = Random(seed)
        self._along, hour = rng.uniform(-1, 1), rng.random()
        names = ("horizon", "middle", "zenith", "glow", "light")
        self._colours = {
            name: mixed(theme.palette[name], theme.later.get(name, theme.palette[name]), hour)[:3] for name in names
        }
        self._fixed = tuple(takewhile(lambda layer: not (layer.parallax or layer.drift), theme.layers))
        left, bottom, right, top = bounds
        self._usual = min(max(top - bottom, (right - left) * 9 / 16, 8.0), 24.0)  # the height of a usual view
        self._sky: gl.BlitImage | None = None
        self._quads = gl.Quads(4)
        self._rows = np.column_stack([SIDES[:-1], SIDES[:-1], SIDES[1:], SIDES[1:]]).astype(np.float32)

    def draw_behind(self, world: View, still: bool, floor: Callable[[View, Floats], Floats]) -> None:
        """`floor` tells, between places across the view, up to what height terrain hides the backdrop."""
        x, y, across, up = world.uniforms["view"]
        hidden = (floor(world, x + SIDES / across) - y) * up
        nearest_first = []
        for layer in reversed(self._theme.layers[len(self._fixed) :]):
            sheet, view = sheet_of(self._theme, layer), self._plane(world, still, layer.parallax, layer.drift)
            bottom, top, opaque = _columns(sheet, view)
            nearest_first.append((sheet, view, np.maximum(bottom, hidden), top))
            hidden = np.maximum(hidden, opaque)

        sky = self._plane(world, still, 0.0)
        if self._theme.paper:
            world.use("sky", "PAPER", spacing=5.0 ** math.ceil(math.log(14 / world.scale, 5)), **self._colours)
            gl.blend(False)
            self._draw_columns(hidden, 1.0)
            gl.blend()
        else:
            self._painted_sky(sky).copy()
        draw_weather(self._theme, sky, in_the_sky=True)
        for drawing in reversed(nearest_first):
            self._draw_sheet(*drawing)
        if not still:
            draw_weather(self._theme, self._plane(world, still, WEATHER_PARALLAX, period=WRAP[0]), in_the_sky=False)

    def draw_in_front(self, world: View, still: bool) -> None:
        for layer in self._theme.foreground:
            sheet, view = sheet_of(self._theme, layer), self._plane(world, still, layer.parallax, layer.drift)
            # It sinks away as the camera closes in or climbs, and never rises to hide the ground.
            view = view.elsewhere((view.centre[0], max(view.centre[1], 0.5 * world.size[1] / view.scale)), view.scale)
            self._draw_sheet(sheet, view, *_columns(sheet, view)[:2])

    def release(self) -> None:
        self._quads.release()
        if self._sky is not None:
            self._sky.release()

    def _painted_sky(self, view: View) -> gl.BlitImage:
        if self._sky is None or self._sky.size != view.size:
            if self._sky is not None:
                self._sky.release()
            texture = gl.Texture(view.size)
            with gl.drawing_into(texture):
                view.use("sky", sun=self._theme.sun, sun_size=self._theme.sun_size, **self._colours)
                self._draw_columns(-1.0, 1.0)
                for sheet in (sheet_of(self._theme, layer) for layer in self._fixed):
                    self._draw_sheet(sheet, view, *_columns(sheet, view)[:2])
            self._sky = gl.BlitImage(texture)
            texture.release()
        return self._sky

    def _plane(self, world: View, still: bool, parallax: float, drift: float = 0.0, period: float = PERIOD) -> View:
        """The view of a distant plane. It follows the camera less and less, so no level outruns its backdrop."""
        (left, bottom, right, _), usual, span = self._bounds, self._usual, world.size[1] / world.scale
        time = 0.0 if still else world.uniforms["time"]
        climb = (world.centre[1] - bottom) / usual - 0.5
        x = (world.centre[0] - (left + right) / 2) / usual * parallax - drift * time
        x += self._along * (0.25 + 9 * parallax) * (parallax < WEATHER_PARALLAX)
        zoom = min(max(usual / span, 0.8), 4.0) ** (0.7 * parallax)
        centre = math.remainder(x, period), 0.5 + 2 * math.tanh(climb / 2) * parallax
        return world.elsewhere(centre, world.size[1] * zoom, time=time)

    def _draw_sheet(self, sheet: Sheet, view: View, bottom: Floats, top: Floats) -> None:
        sheet.live.paint(view)
        view.use("layer", painting=sheet.texture, sheet=sheet.place, light=self._colours["light"])
        self._draw_columns(bottom, top)

    def _draw_columns(self, bottom: Floats | float, top: Floats | float) -> None:
        self._rows[:, 1], self._rows[:, 3] = bottom, top
        self._quads.draw(self._rows)


def _columns(sheet: Sheet, view: View) -> Floats:
    """For each column: the bottom and the top of a layer's paint, and the height up to which it is opaque."""
    x, y, across, up = view.uniforms["view"]
    return (sheet.heights(math.floor((x / PERIOD + 0.5) * SLICES), round(SLICES / PERIOD / across), COLUMNS) - y) * up
