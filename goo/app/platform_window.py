"""The window as the operating system sees it: its size and its icon."""

from typing import Any

import numpy as np
import pyglet

from goo.app.keyboard import catch_console_key
from goo.app.widgets import style
from goo.physics.table import Floats
from goo.render.strokes import distance_field, parse_drawing

SIZE = (1280, 720)
SMALLEST = (640, 360)

_EMBLEM = (
    ("dot 0 0 10.4", style.INK),
    ("dot 0 0.2 9.4", style.PLUM),
    ("dot -3.6 2 3.7; dot 4.2 2 3.1", style.WHITE),
    ("dot -2.8 1.6 1.7; dot 4.6 1.6 1.5", style.INK),
)


def open_window(size: tuple[int, int] | None = None) -> Any:
    """A window with one more event, `on_console_key`, and `catches_console_key` to say whether that is sure to come."""
    if size is None:
        screen = pyglet.display.get_display().get_default_screen()
        # A Mac sizes windows in points. Elsewhere they are in pixels, and a dense screen needs more of them.
        density = 1.0 if pyglet.compat_platform == "darwin" else max(screen.get_scale(), 1.0)
        scale = min(density, screen.width / SIZE[0], screen.height / SIZE[1])
        size = round(SIZE[0] * scale), round(SIZE[1] * scale)
    window: Any = pyglet.window.Window(*size, caption="Goo", resizable=True, file_drops=True)
    window.set_minimum_size(*SMALLEST)
    if "on_console_key" not in window.event_types:
        window.register_event_type("on_console_key")
    window.catches_console_key = catch_console_key(window, lambda: window.dispatch_event("on_console_key"))
    window.set_icon(*(_icon(side) for side in (32, 96)))
    return window


def _icon(side: int) -> Any:
    grid = np.linspace(-11.0, 11.0, side)
    pixels: Floats = np.zeros((side, side, 4))
    for drawing, color in _EMBLEM:
        distance = distance_field(parse_drawing(drawing), grid, grid)
        cover = np.clip(0.5 - distance * side / 22, 0, 1)[..., None]
        pixels = pixels * (1 - cover) + np.array(color) * cover
    pixels[..., :3] /= np.maximum(pixels[..., 3:], 1e-6)
    # In the order that window systems take. pyglet would spend a quarter of a second on converting any other.
    data = np.rint(pixels[::-1, :, [2, 1, 0, 3]] * 255).astype(np.uint8).tobytes()
    return pyglet.image.ImageData(side, side, "BGRA", data, -4 * side)
