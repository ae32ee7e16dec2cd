"""Pictures of a game, drawn by its own renderer with no window on the screen."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from goo.errors import GooError
from goo.game.game import Game
from goo.graphics.camera import Camera
from goo.graphics.context import ensure_context
from goo.level.extent import extent
from goo.render.frame import PLAIN, DrawOptions

if TYPE_CHECKING:
    from goo.render.renderer import Renderer


def picture(
    game: Game, size: tuple[int, int], camera: Camera | None = None, options: DrawOptions = PLAIN
) -> NDArray[np.uint8]:
    """RGB pixels, top row first, of the whole level or of what a camera with a viewport of that size sees."""
    ensure_context()  # before anything imports pyglet.gl, which settles how contexts are made
    from goo.render.renderer import Renderer

    renderer = Renderer(game)
    try:
        return capture(renderer, camera or Camera(extent(game.level), (0, 0, *size)), options)
    finally:
        renderer.release()


def capture(
    renderer: "Renderer", camera: Camera, options: DrawOptions = PLAIN, blend: float = 1.0
) -> NDArray[np.uint8]:
    """The same for a renderer that has been following a game, and so has its effects in flight."""
    from goo.graphics import gl

    x, y, width, height = camera.viewport
    if max(x + width, y + height) > (most := gl.largest_texture()):
        raise GooError(f"This computer cannot draw a picture of more than {most} pixels a side.")
    texture = gl.Texture((x + width, y + height))
    try:
        with gl.drawing_into(texture):
            renderer.draw(camera, blend, options)
            return np.ascontiguousarray(gl.read_pixels(camera.viewport)[..., :3])
    finally:
        texture.release()
