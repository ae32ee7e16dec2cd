import numpy as np
import pytest


@pytest.mark.parametrize("speed", [1.2, -1.2])
def test_the_chevrons_run_clockwise_at_the_belts_speed(studio, speed):
    level = f"terrain: [{{box: {{at: [0, 0], size: [8, 1]}}, belt: {speed}}}]\nballs: [{{at: [0, 9], pinned: true}}]"
    scene = studio(level, size=(400, 400), at=(0, 0), span=4)  # 100 pixels to the metre
    before = scene.shot()
    scene.tick(count=5)
    after = scene.shot()
    for row, way in (157, 1), (242, -1):
        first, second = (shot.pixels[row, :, 0].astype(float) for shot in (before, after))
        shifts = np.arange(-15, 16)
        errors = [np.abs(np.roll(first, shift) - second)[20:-20].sum() for shift in shifts]
        assert shifts[np.argmin(errors)] == pytest.approx(way * speed * 5 / 60 * 100, abs=1)
