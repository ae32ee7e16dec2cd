"""Pause, speed, undo, rewind, and coming back to a level."""

import pytest

from goo.app.crash_screen import CrashScreen
from goo.game.game import Game
from goo.game.history.replay import read_replay
from goo.level.reader import load_level
from tests.window.building import ABOVE_LEFT, ABOVE_RIGHT, YARD, build, pick_up, write_level


def ticks_in(driver, seconds):
    before = driver.game.state.tick
    driver.wait(seconds)
    return driver.game.state.tick - before


def test_pause_step_slow_and_fast(driver):
    driver.play(YARD)
    assert ticks_in(driver, 0.4) == 24
    driver.key("s")
    assert ticks_in(driver, 0.4) == 6
    driver.click("Fast forward")
    assert ticks_in(driver, 0.4) == 72
    driver.key("f", "space")
    assert ticks_in(driver, 0.4) == 0
    tick = driver.game.state.tick
    driver.key("period")
    assert driver.game.state.tick == tick + 1
    driver.click("Go on")
    assert ticks_in(driver, 0.4) == 24
    assert not driver.screen.session.tuned


def test_undo_and_redo_by_key_and_button(driver):
    driver.play(YARD)
    build(driver, ABOVE_RIGHT)
    build(driver, ABOVE_LEFT)
    moves = []
    for act in (lambda: driver.key("ctrl+z"), lambda: driver.click("Undo"), lambda: driver.key("y")):
        act()
        moves.append(driver.game.state.moves)
    driver.click("Redo")
    assert [*moves, driver.game.state.moves] == [1, 0, 1, 2]
    driver.key("r", "y")
    assert driver.game.state.moves == 2, "redo takes back a retry"


def test_an_undo_with_a_ball_in_hand_leaves_no_ghost_of_the_drag(driver):
    driver.play(YARD)
    build(driver, ABOVE_RIGHT)
    pick_up(driver)
    driver.move(driver.at(ABOVE_LEFT))
    driver.key("z")
    driver.release()
    assert driver.game.state.moves == 0
    build(driver, ABOVE_LEFT)


@pytest.mark.parametrize("by", ["key", "button"])
def test_holding_rewind_runs_time_backward_and_play_goes_on_from_there(driver, by):
    driver.play(YARD)
    driver.wait(1.5)
    build(driver, ABOVE_RIGHT)
    driver.wait(0.3)
    driver.key_down("BackSpace") if by == "key" else driver.press("Rewind")
    assert ticks_in(driver, 0.5) < -30
    assert driver.shows("Rewinding")
    driver.key_up("BackSpace") if by == "key" else driver.release()
    assert driver.game.state.moves == 0
    assert ticks_in(driver, 0.2) == 12


def test_the_timeline_holds_the_past_until_play_goes_on(driver):
    screen = driver.play(YARD)
    driver.wait(2)
    build(driver, ABOVE_RIGHT)
    driver.key("t")
    track = screen.time.timeline.track
    driver.drag((track.right, track.y), (track.x + track.width / 2, track.y))
    last = screen.session.last_tick
    driver.move((300, 300))
    driver.wait(0.5)
    assert screen.game.state.tick == pytest.approx(last / 2, abs=6)
    assert screen.session.last_tick == last
    driver.click("Play from here")
    assert screen.game.state.moves == 0
    assert ticks_in(driver, 0.2) == 12


def test_a_level_that_was_left_is_resumed_with_its_history(driver, tmp_path):
    driver.play(path := write_level(tmp_path, YARD))
    build(driver, ABOVE_RIGHT)
    tick = driver.game.state.tick
    driver.reopen()
    driver.app.play(load_level(path))
    driver.wait(0.3)
    assert (driver.game.state.tick, driver.game.state.moves) == (tick, 1)
    assert driver.shows("as you left it")
    build(driver, ABOVE_LEFT)  # taking a ball is enough to go on
    driver.key("z", "z")
    assert driver.game.state.moves == 0


def test_a_bug_saves_the_game_and_a_replay_and_says_where(driver, tmp_path, monkeypatch, goo_home, capsys):
    driver.play(path := write_level(tmp_path, YARD))
    build(driver, ABOVE_RIGHT)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Game, "preview", lambda *_: 1 / 0)
        patch.setattr(driver.screen.hands, "take_stock", driver.game.preview)
        driver.frames()
    driver.app.crash = None
    driver.frames()
    (replay,) = goo_home.glob("crashes/*/*.gooreplay")
    assert isinstance(driver.screen, CrashScreen)
    assert driver.shows(str(replay))
    assert str(replay) in capsys.readouterr().err
    assert read_replay(replay).level.name == "Yard"

    driver.reopen()
    driver.app.play(load_level(path))
    assert driver.game.state.moves == 1
