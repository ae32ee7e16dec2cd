"""The sky, the weather, and the painted layers that slide behind and before a level as the camera moves.

Software rendering pays for every pixel. So all that stands still is painted once, and the view is cut into columns, in
each of which a layer is drawn only where it has paint and no nearer land or terrain hides it.
"""

import math
from itertools import takewhile
from random import Random

import numpy as np

from goo.geometry import Rectangle
from goo.graphics import gl
from goo.graphics.brush import mixed
from goo.graphics.particles import Particles
from goo.graphics.view import View
from goo.render.kernels import parallax
from goo.render.kernels.parallax import COLUMNS, NOWHERE, PERIOD, SLICES, ParallaxPlane, Slice, Strip
from goo.render.landform import Floor
from goo.render.layers import baked_layer
from goo.render.theme import Theme
from goo.render.weather import scattered

WEATHER_PARALLAX = 0.6
WRAP = (2.6, 1.3)  # heights of the screen after which the weather repeats
FAR_VIEW = 16.0  # pixels to the metre below which a cave's blurred edge would show a gap in the sky behind it
SKY = 0  # the planes are the sky, the theme's layers, its foreground, and the weather


class Backdrop(gl.Owner):
    def __init__(self, theme: Theme, bounds: Rectangle, seed: str) -> None:
        """The seed gives each level its own stretch of the landscape, and its own hour of the day."""
        self._theme = theme
        rng = Random(seed)
        along, hour = rng.uniform(-1, 1), rng.random() if theme.hour is None else theme.hour
        self._colours = {
            name: mixed(theme.palette[name], theme.later.get(name, theme.palette[name]), hour)[:3]
            for name in ("horizon", "middle", "zenith", "glow", "light")
        }
        left, bottom, right, top = bounds
        self._usual = min(max(top - bottom, (right - left) * 9 / 16, 8.0), 24.0)  # the height of a usual view
        self._middle = complex((left + right) / 2, bottom + self._usual / 2)

        layers = (*theme.layers, *theme.foreground)
        self._baked = {plane: self.own(baked_layer(theme, layer)).value for plane, layer in enumerate(layers, 1)}
        first_moving = 1 + len(list(takewhile(lambda layer: not (layer.parallax or layer.drift), theme.layers)))
        first_in_front, self._weather_plane = 1 + len(theme.layers), 1 + len(layers)
        self._fixed, self._behind = range(1, first_moving), range(first_moving, first_in_front)
        self._in_front = range(first_in_front, self._weather_plane)

        rates = np.array([0.0, *(layer.parallax for layer in layers), WEATHER_PARALLAX])
        planes = self._planes = ParallaxPlane.array(
            len(rates),
            parallax=rates,
            drift=[0.0, *(layer.drift for layer in layers), 0.0],
            start=along * (0.25 + 9 * rates) * (rates < WEATHER_PARALLAX),
            period=[PERIOD] * self._weather_plane + [WRAP[0]],
            behind=[plane == SKY or plane in self._behind for plane in range(len(rates))],
            in_front=[plane in self._in_front for plane in range(len(rates))],
            base=[0.0, *(layer.base for layer in layers), 0.0],
            height=[1.0, *(baked.height for baked in self._baked.values()), 1.0],
        )
        self._painted_planes, self._centres, self._zooms = planes[:-1], planes["centre"], planes["zoom"]
        sky = Slice.array(SLICES, bottom=-NOWHERE, top=NOWHERE, opaque=-NOWHERE)
        self._slices = np.concatenate([sky, *(baked.slices for baked in self._baked.values())])
        self._strips = Strip.array(self._weather_plane * COLUMNS)
        self._strips_of = np.asarray(self._strips).view(np.float32).reshape(self._weather_plane, -1)
        light = {"light": self._colours["light"], "dusk": theme.rgb("dusk")}
        self._layer_uniforms = {plane: light | {"painting": baked.texture} for plane, baked in self._baked.items()}
        self._stars, self._weather = self.own(_weather(theme, True)), self.own(_weather(theme, False))
        self._sky: gl.BlitImage | None = None
        self._quads, self._sky_owner = self.own(gl.Quads(4, 4)), self.own(gl.Owner())
        self._time = 0.0

    def draw_behind(self, world: View, still: bool, floor: Floor) -> None:
        lowest = self._place(world, still, floor)
        if self._theme.paper:
            world.use("sky", "PAPER", spacing=5.0 ** math.ceil(math.log(14 / world.scale, 5)), **self._colours)
            gl.blend(False)
            self._quads.draw(self._strips_of[SKY])
            gl.blend()
        else:
            hidden_rows = int((lowest + 1) / 2 * world.size[1]) if world.scale > FAR_VIEW else 0
            self._painted_sky(world).copy(hidden_rows)
        if self._stars.count:
            self._stars.paint(self._view_of(SKY, world), wrap=WRAP)
        self._draw_layers(self._behind, world)

    def draw_weather(self, world: View, still: bool) -> None:
        if self._weather.count and not still:
            self._weather.paint(self._view_of(self._weather_plane, world), wrap=WRAP)

    def draw_in_front(self, world: View) -> None:
        """After `draw_behind`, which places all the planes."""
        self._draw_layers(self._in_front, world)

    def _place(self, world: View, still: bool, floor: Floor) -> float:
        self._time = 0.0 if still else world.uniforms["time"]
        (width, height), (left, _, right, _) = world.size, world.visible
        zoom = min(max(self._usual * world.scale / height, 0.8), 4.0)
        parallax.place_planes(self._planes, (complex(*world.centre) - self._middle) / self._usual, zoom, self._time)
        cells = (left - floor.left) * floor.density, (right - floor.left) * floor.density
        # The floor is lowered by a pixel, since terrain's antialiased edge lets the backdrop through.
        to_clip = world.centre[1] + 1 / world.scale, 2 * world.scale / height
        return parallax.cut_strips(
            self._painted_planes, self._slices, width / height, floor.heights, *cells, *to_clip, self._strips
        )

    def _view_of(self, plane: int, world: View) -> View:
        centre, scale = self._centres.item(plane), world.size[1] * self._zooms.item(plane)
        return world.elsewhere((centre.real, centre.imag), scale, time=self._time)

    def _painted_sky(self, world: View) -> gl.BlitImage:
        if self._sky is None or self._sky.size != world.size:
            self._sky_owner.release()
            texture = gl.Texture(world.size)
            with gl.drawing_into(texture):
                view = self._view_of(SKY, world)
                view.use("sky", sun=self._theme.sun, sun_size=self._theme.sun_size, **self._colours)
                self._quads.draw((-1, -1, 1, 1, 0, 0, 0, 0))
                self._draw_layers(self._fixed, world)
            self._sky = self._sky_owner.own(gl.BlitImage(texture))
            texture.release()
        return self._sky

    def _draw_layers(self, planes: range, world: View) -> None:
        for plane in planes:
            baked = self._baked[plane]
            if baked.animated.count:
                baked.animated.paint(self._view_of(plane, world))
            gl.use("layer", (), self._layer_uniforms[plane])
            self._quads.draw(self._strips_of[plane])


def _weather(theme: Theme, in_the_sky: bool) -> Particles:
    rng = np.random.default_rng(3)
    rows = [scattered(sort, rng, theme, (0, 0, *WRAP)) for sort in theme.weather if bool(sort.in_the_sky) == in_the_sky]
    return Particles(np.concatenate(rows) if rows else None)
