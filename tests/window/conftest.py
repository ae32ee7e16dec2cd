"""Fixtures for tests that drive the real window."""

import os
import sys
from pathlib import Path

import pytest

from tests.window.xserver import start_x_server

if sys.platform != "linux":  # the rest need X11, some even to be imported
    collect_ignore = [path.name for path in Path(__file__).parent.glob("*.py") if path.name != "test_systems.py"]


def pytest_configure():
    # pyglet opens its display once, so the private one must be named before any test draws.
    if sys.platform == "linux":
        start_x_server()


@pytest.fixture(scope="session")
def window():
    if sys.platform != "linux":
        pytest.skip("real input events are sent through X11")
    assert os.environ.get("GOO_TEST_DISPLAY"), "Window tests need Xvfb and xdotool: apt install xvfb xdotool"
    from goo.graphics.context import opening_window

    with opening_window():
        from goo.app.platform_window import open_window

        return open_window((1280, 720))  # it stays open: other tests may go on using its context


@pytest.fixture
def driver(window, goo_home):
    """The program in the real window, on an empty screen, with no saved data and no sound."""
    from tests.window.driver import Driver

    driver = Driver(window)
    yield driver
    driver.close()


@pytest.fixture
def canvas(window):
    from goo.graphics.canvas import Canvas

    window.switch_to()
    canvas = Canvas()
    yield canvas
    canvas.release()


@pytest.fixture
def paint(canvas):
    """How much of each pixel something covers."""
    from goo.graphics import gl

    def paint(draw, size=(400, 300), scale=1.0):
        target = gl.Texture(size)
        with gl.drawing_into(target):
            canvas.begin(size, scale)
            draw()
            canvas.flush()
            cover = gl.read_pixels((0, 0, *size))[..., 3] / 255
        target.release()
        return cover

    return paint
