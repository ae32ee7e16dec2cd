import math

import pytest

from goo.graphics.camera import CLOSEST, Camera
from goo.level.extent import start_and_goal
from goo.level.reader import parse_level

BOUNDS = (-10, -2, 10, 8)


def settled(camera):
    for _ in range(400):
        camera.update(1 / 60)
    return camera


@pytest.mark.parametrize("viewport", [(0, 0, 1280, 720), (640, 0, 640, 720), (0, 0, 2560, 600)])
def test_a_fitted_view_holds_the_level_and_is_no_wider_than_it_must_be(viewport):
    camera = Camera(BOUNDS, viewport)
    left, bottom, right, top = camera.visible
    assert max(left + 10, bottom + 2, 10 - right, 8 - top) < 1e-9
    assert camera.scale == pytest.approx(min(viewport[2] / 20, viewport[3] / 10))
    assert camera.to_world(*camera.to_screen(3, 4)) == pytest.approx((3, 4))


def test_zooming_eases_and_keeps_the_point_under_the_pointer_all_the_way():
    camera = Camera(BOUNDS, (0, 0, 1280, 720))
    point, scales = camera.to_world(900, 300), [camera.scale]
    camera.zoom_at(900, 300, 2)
    for _ in range(90):
        camera.update(1 / 60)
        scales.append(camera.scale)
        assert camera.to_world(900, 300) == pytest.approx(point)
    assert scales == sorted(scales)
    assert scales[1] < 1.3 * scales[0]
    assert scales[-1] == pytest.approx(2 * scales[0])


def test_a_drag_carries_the_world_with_the_pointer():
    camera = Camera(BOUNDS, (0, 0, 1280, 720))
    camera.look_at((0, 3), 150, at_once=True)
    point = camera.to_world(600, 300)
    camera.pan(40, -25)
    assert settled(camera).to_world(640, 275) == pytest.approx(point)


def test_the_level_cannot_be_lost_unless_the_camera_is_free():
    confined, free = (Camera(BOUNDS, (0, 0, 1280, 720), confined) for confined in (True, False))
    for camera in (confined, free):
        camera.zoom_at(0, 0, 1e9)
        settled(camera).pan(1e6, 1e6)
        assert camera.scale == pytest.approx(720 / CLOSEST)
    assert confined.centre[0] > -10 and confined.centre[1] > -2
    assert free.centre[0] < -100


def test_resizing_keeps_a_fitted_view_fitted_even_through_a_minimised_window():
    camera = Camera(BOUNDS, (0, 0, 1280, 720))
    camera.viewport = (0, 0, 0, 0)
    camera.viewport = (0, 0, 600, 900)
    assert camera.scale == pytest.approx(30)


def test_a_level_opens_by_travelling_smoothly_from_its_goal_to_its_start():
    level = parse_level("bounds: [-40, -2, 40, 20]\nballs: [{at: [-30, 0]}]\ngoal: {pipe: [30, 12]}")
    camera = Camera(level.bounds, (0, 0, 1280, 720))
    camera.introduce(*start_and_goal(level))
    assert math.dist(camera.centre, (30, 12)) < 0.1
    for dt in [3.0] + [1 / 60] * 200:  # the first frame's time includes loading
        before = camera.centre
        camera.update(dt)
        assert math.dist(before, camera.centre) < 1
    left, bottom, right, top = camera.visible
    assert not camera.travelling
    assert left < -30 < right < 30 and bottom < 0 < top


def test_the_player_can_take_over_in_mid_travel():
    level = parse_level("bounds: [-40, -2, 40, 20]\nballs: [{at: [-30, 0]}]\ngoal: {pipe: [30, 12]}")
    camera = Camera(level.bounds, (0, 0, 1280, 720))
    camera.introduce(*start_and_goal(level))
    camera.pan(1, 0)
    assert settled(camera).centre[0] == pytest.approx(30, abs=0.1)


@pytest.mark.parametrize(("bounds", "whole"), [([-20, -2, 20, 100], False), ([-60, -2, 60, 60], True)])
def test_with_no_goal_a_wide_scene_opens_whole_and_a_tall_one_at_its_foot(bounds, whole):
    level = parse_level(f"bounds: {bounds}\nballs: [{{at: [0, 0]}}]")
    camera = Camera(level.bounds, (0, 0, 1280, 720))
    camera.introduce(*start_and_goal(level))
    assert camera.visible[1] < 0
    assert (camera.visible[3] >= bounds[3]) == whole
