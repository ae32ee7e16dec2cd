import functools

import pytest

from tests.physics.scenes import Scene


@pytest.fixture(params=["euler", "verlet"])
def scene(request):
    """Makes scenes under each of both steppers."""
    return functools.partial(Scene, stepper=request.param)
