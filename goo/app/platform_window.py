"""The window as the operating system sees it: its size and its icon."""

import sys
from typing import Any

import numpy as np
import pyglet

from goo.app.systems import Area, SystemWindow
from goo.app.systems.macos import MacWindow
from goo.app.systems.windows import WindowsWindow
from goo.app.systems.x11 import X11Window
from goo.arrays import Floats
from goo.graphics.pen import distance_field, parse_drawing
from goo.ui import style

SIZE = (1280, 720)
SMALLEST = (640, 360)
LARGEST_SHARE = 0.88  # of the screen, which leaves room for a title bar and a desktop's panels
SYSTEM: type[SystemWindow] = {"win32": WindowsWindow, "darwin": MacWindow}.get(sys.platform, X11Window)

_EMBLEM = (
    ("dot 0 0 10.4", style.INK),
    ("dot 0 0.2 9.4", style.PLUM),
    ("dot -3.6 2 3.7; dot 4.2 2 3.1", style.WHITE),
    ("dot -2.8 1.6 1.7; dot 4.6 1.6 1.5", style.INK),
)


def open_window(size: tuple[int, int] | None = None) -> Any:
    """A window with one more event, `on_console_key`."""
    screen = pyglet.display.get_display().get_default_screen()
    left, top, width, height = first_area(SYSTEM.free_area(screen), SYSTEM.density(screen))
    kind: Any = type("GooWindow", (SYSTEM, pyglet.window.Window), {})
    kind.register_event_type("on_console_key")
    window = kind(*(size or (width, height)), caption="Goo", resizable=True, file_drops=True)
    window.set_minimum_size(*SMALLEST)
    window.place(left, top)
    window.set_icon(*(_icon(side) for side in (32, 96)))
    return window


def first_area(free: Area, density: float) -> Area:
    """Where the first window's picture goes: near the middle of the free area, with room above for a title bar."""
    left, top, across, down = free
    scale = min(density, LARGEST_SHARE * across / SIZE[0], LARGEST_SHARE * down / SIZE[1])
    width, height = round(SIZE[0] * scale), round(SIZE[1] * scale)
    return left + (across - width) // 2, top + (down - height) * 2 // 3, width, height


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
