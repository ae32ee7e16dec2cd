"""Getting an OpenGL 3.3 context, or a plain message that says why there is none."""

import functools
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import pyglet

from goo.errors import GooError

if TYPE_CHECKING:
    from pyglet.window import BaseWindow

USUAL_DPI = 96
_LINUX = sys.platform.startswith("linux")
NO_DISPLAY = (
    "There is no display to open a window on. Start Goo from a desktop, or install Xvfb "
    "(on Debian and Ubuntu: apt install xvfb) and put 'xvfb-run -a' before the command."
)
NO_OPENGL = "Goo needs OpenGL 3.3, which this computer does not offer. " + (
    "Install your graphics driver, or Mesa (on Debian and Ubuntu: "
    "apt install libgl1 libglx-mesa0 libgl1-mesa-dri libx11-6 libxrender1 libfontconfig1 libfreetype6)."
    if _LINUX
    else "Install the newest driver for your graphics card."
)


@contextmanager
def opening_window() -> Iterator[None]:
    """Import pyglet's window modules and make a window inside this. What the machine lacks becomes a `GooError`."""
    if _LINUX and not pyglet.options.headless and not os.environ.get("DISPLAY"):
        raise GooError(NO_DISPLAY)
    try:
        from pyglet import gl, window
        from pyglet.graphics.shader import ShaderException
    except (ImportError, OSError) as error:
        raise GooError(NO_OPENGL) from error
    try:
        display = pyglet.display.get_display()
    except Exception as error:  # each platform has an exception of its own
        raise GooError(NO_OPENGL if pyglet.options.headless else NO_DISPLAY) from error
    allow_fractional_dpi(type(display.get_default_screen()))
    # Windows hands out an older context than was asked for, in which the window's own shaders then fail.
    too_old = ShaderException, gl.GLException, gl.lib.MissingFunctionException
    try:
        yield
    except (window.WindowException, gl.ContextException, gl.ConfigException, *too_old) as error:
        raise GooError(NO_OPENGL) from error
    if gl.current_context is not None and not gl.current_context.get_info().have_version(3, 3):
        raise GooError(NO_OPENGL)


def ensure_context() -> None:
    """Make sure that a context is current: the one that already is, or else a hidden window's."""
    if getattr(sys.modules.get("pyglet.gl"), "current_context", None) is None:
        _hidden_window().switch_to()


@functools.cache
def _hidden_window() -> "BaseWindow":
    if _LINUX and not os.environ.get("DISPLAY") and "pyglet.gl" not in sys.modules:
        pyglet.options.headless = True  # EGL draws with no display at all
    try:
        with opening_window():
            window = pyglet.window.Window(16, 16, visible=False)
    except Exception as error:
        if not pyglet.options.headless:
            raise
        raise GooError(
            "With no display, pictures need EGL (on Debian and Ubuntu: apt install libegl1 libegl-mesa0 "
            "libgl1-mesa-dri libgl1). Or install xvfb and put 'xvfb-run -a' before the command."
        ) from error
    pyglet.app.windows.discard(window)  # or the event loop would wait for it to be closed
    return window


@functools.cache
def allow_fractional_dpi(screen_class: Any) -> None:
    """On X11 pyglet opens no window if the resolution has a decimal point, as in `Xft.dpi: 96.0`."""
    whole_dpi = screen_class.get_dpi

    def get_dpi(screen: Any) -> int:
        try:
            return whole_dpi(screen) or USUAL_DPI
        except ValueError as error:  # it quotes the text that int() could not read
            number = re.search(r"'\s*([1-9]\d*\.\d*)", str(error))
            return round(float(number[1])) if number else USUAL_DPI

    screen_class.get_dpi = get_dpi
