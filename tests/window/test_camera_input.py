"""Looking round a level."""

import pytest

from tests.window.building import WIDE, YARD, pick_up


@pytest.fixture
def camera(driver):
    camera = driver.play(WIDE).view.camera
    camera.look_at((0, 6), 50, at_once=True)
    return camera


def test_the_wheel_zooms_about_the_pointer(driver, camera):
    place = driver.at((4, 8))
    driver.scroll(place, 3)
    driver.wait(1)
    assert camera.scale > 75
    assert driver.at((4, 8)) == pytest.approx(place, abs=2)


@pytest.mark.parametrize("button", ["left", "middle"])
def test_dragging_the_scenery_carries_it_along(driver, camera, button):
    x, y = driver.at((4, 8))
    driver.drag((x, y), (x - 60, y + 30), (x - 200, y + 100), button=button)
    assert driver.at((4, 8)) == pytest.approx((x - 200, y + 100), abs=1)


def test_keys_and_buttons_pan_and_zoom_for_as_long_as_they_are_held(driver, camera):
    driver.key_down("Right")
    driver.wait(0.3)
    driver.key_up("Right")
    x, y = camera.centre
    assert (x > 3, y) == (True, 6)
    driver.click("More")
    driver.press("Look up")
    driver.wait(0.3)
    driver.release()
    driver.key_down("plus")
    driver.wait(0.3)
    driver.key_up("plus")
    driver.wait(1)
    settled = camera.centre, camera.scale
    assert camera.centre[0] == pytest.approx(x)
    assert (camera.centre[1] > 9, camera.scale > 60) == (True, True)
    driver.wait(0.3)
    assert (camera.centre, camera.scale) == settled
    driver.key("Home")
    driver.wait(1)
    assert camera.scale == pytest.approx(720 / 28), "as much of a large level as leaves goo readable"


def test_the_edge_pans_and_a_carried_ball_comes_along(driver, camera):
    driver.move((2, 300))
    driver.wait(0.5)
    assert camera.centre[0] < -1
    ball = pick_up(driver)
    driver.move((1260, 300))
    driver.wait(1)
    assert camera.centre[0] > 3
    assert driver.at(driver.game.state.balls.position[ball]) == pytest.approx((1260, 300), abs=2)


def test_the_edge_leaves_a_level_that_fits_where_it_is(driver):
    camera = driver.play(YARD).view.camera
    centre = camera.centre
    driver.move((2, 300))
    driver.wait(0.5)
    assert camera.centre == centre


def test_full_screen_and_back(driver):
    screen = driver.play(YARD)
    driver.key("F11")
    driver.until_done(lambda: driver.app.size == (1920, 1080))
    assert screen.view.camera.viewport == (0, 0, 1920, 1080)
    driver.focus()
    driver.key("grave")
    assert screen.console.is_open, "the console key is still caught"
    driver.key("F11")
    driver.until_done(lambda: driver.app.size == (1280, 720))
    assert driver.pixels().std() > 20
