"""Tests of drawing render offscreen and probe the pixels."""

import os
import sys

import pytest

from goo.graphics.context import ensure_context
from tests.window.xserver import start_x_server


def pytest_configure():
    if sys.platform == "linux" and "GOO_TEST_DISPLAY" not in os.environ:
        start_x_server()


@pytest.fixture
def studio():
    """Makes `Studio`s, and releases them afterward."""
    ensure_context()
    from tests.render.studio import Studio

    made = []

    def make(*arguments, **options):
        made.append(Studio(*arguments, **options))
        return made[-1]

    yield make
    for each in made:
        each.renderer.release()
