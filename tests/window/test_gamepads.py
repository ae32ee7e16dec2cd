"""Gamepads, through pyglet's own controller events."""

import pytest
from pyglet.math import Vec2

from goo.game.state import Mode
from tests.window.building import ABOVE_LEFT, ABOVE_RIGHT, WIDE, YARD
from tests.window.pads import Pad, Plug


@pytest.fixture
def plug_in(driver):
    plug = Plug()
    driver.app.gamepads.watch(plug)
    driver.move((640, 300))
    return lambda: Pad(driver, plug)


def test_the_stick_has_a_dead_zone_and_diagonals_are_no_faster(driver, plug_in):
    pad = plug_in()
    assert pad.travel(0.12, -0.12) == 0
    straight = pad.travel(1, 0)
    assert straight > 50
    assert pad.travel(-1, -1) == pytest.approx(straight)
    assert 0 < pad.travel(0.4, 0) < straight / 4


def test_two_players_carry_a_ball_each_and_build(driver, plug_in):
    game = driver.play(YARD).game
    pads = [plug_in(), plug_in()]
    for player, pad in enumerate(pads):
        pad.pick_up(player)
    assert len({*game.state.hands.ball[:2]} - {-1}) == 2
    for player, (pad, place) in enumerate(zip(pads, (ABOVE_LEFT, ABOVE_RIGHT), strict=True)):
        pad.steer(player, lambda place=place: driver.at(place))
        pad.send("on_button_release", "a")
    assert game.state.moves == 2
    pointer = driver.app.input.pointers[1]
    red, green, blue = driver.pixels()[round(pointer.y + 11), round(pointer.x + 5)]
    assert red > 240 > green > 170 > blue, "the second player's pointer is amber"
    pads[1].tap("leftshoulder")
    assert driver.game.state.moves < 2


def test_four_players_at_most_and_an_unplugged_pad_frees_its_ball_and_its_place(driver, plug_in):
    game = driver.play(YARD).game
    pads = [plug_in() for _ in range(5)]
    assert sorted(driver.app.input.pointers) == [0, 1, 2, 3]
    pads[2].pick_up(2)
    ball = game.state.hands.ball[2]
    pads[2].send("on_button_press", "x")
    assert list(game.state.hands.whistling) == [False, False, True, False]
    pads[2].plug.dispatch_event("on_disconnect", pads[2].controller)
    driver.frames()
    assert game.state.balls.mode[ball] == Mode.LOOSE
    assert not game.state.hands.whistling.any()
    assert sorted(driver.app.input.pointers) == [0, 1, 3]
    plug_in()
    assert sorted(driver.app.input.pointers) == [0, 1, 2, 3]


def test_the_camera_stays_with_the_first_player(driver, plug_in):
    camera = driver.play(WIDE).view.camera
    first, second = plug_in(), plug_in()
    before = camera.centre, camera.scale
    second.send("on_stick_motion", "rightstick", Vec2(1, 0))
    second.send("on_trigger_motion", "righttrigger", 1.0)
    second.send("on_button_press", "a")
    second.send("on_stick_motion", "leftstick", Vec2(1, 0))
    second.tap("rightstick")
    driver.wait(1.5)
    assert (camera.centre, camera.scale) == before
    first.send("on_stick_motion", "rightstick", Vec2(1, 0))
    first.send("on_trigger_motion", "righttrigger", 1.0)
    driver.wait(0.5)
    assert camera.centre[0] > before[0][0] + 2
    assert camera.scale > before[1]


def test_menus_work_by_the_pointer_and_by_the_dpad(driver, plug_in):
    screen, pad = driver.play(YARD), plug_in()
    pad.steer(0, lambda: driver.find("Pause").rect.centre)
    pad.tap("a")
    assert screen.session.paused
    pad.tap("start")
    assert screen.surface.dialog
    pad.tap("b")
    assert not screen.surface.dialog
    game = screen.game
    pad.tap("start")
    pad.dpad(0, -1)
    pad.tap("a")
    assert screen.game is not game, "the button under Go on is Retry"
