"""The ladder of hints in the real window."""

import multiprocessing

import numpy as np
import pytest

from goo.game.rules.hands import may_be_picked
from goo.game.session import Session
from goo.game.state import Mode
from goo.screens.play import hints
from goo.screens.play.hints import Rung
from goo.storage import Profile
from goo.vectors import as_point
from tests.solver.test_advice import WASTE
from tests.solver.test_search import play, yard
from tests.window.building import ABOVE_LEFT, YARD, build, write_level
from tests.window.hinting import AdviserAtHand, advice, take_ghost
from tests.window.pads import Pad, Plug

LEVEL = YARD.replace("[0, 5], collect: 2", "[0.5, 3], collect: 1").replace("count: 4", "count: 6")
LEVEL += "idea: Go up.\nteaser: Look up.\nmedals: {moves: 20}\n"


@pytest.fixture
def at_hand(monkeypatch):
    monkeypatch.setattr(hints, "Adviser", AdviserAtHand)


def test_ghosts_from_another_process_win_and_the_play_is_helped(driver, tmp_path, monkeypatch):
    monkeypatch.setattr(hints, "LIMIT", 100)
    others = set(multiprocessing.active_children())
    screen = driver.play(write_level(tmp_path, LEVEL))
    build(driver, ABOVE_LEFT)
    driver.click("Hint")
    for _ in range(8):
        if screen.game.won:
            break
        driver.click("Suggest a move")
        if advice(driver).ghost:
            ghost, planned = take_ghost(driver)
            assert set(planned.nodes) == set(ghost.nodes)
        driver.until(lambda: screen.hints.rung is not Rung.ADVICE)
    driver.until(lambda: driver.shows("Won with help"))
    assert not Profile().progress.of(screen.game.level).medals
    [worker] = set(multiprocessing.active_children()) - others
    driver.click("To the map")
    driver.until_done(lambda: screen.hints.adviser.ended)
    assert not worker.is_alive()


def test_a_crashed_search_gives_a_message_and_can_be_tried_again(driver, monkeypatch):
    monkeypatch.setattr(hints, "LIMIT", 100)
    others, screen = set(multiprocessing.active_children()), driver.play(LEVEL)
    driver.key("i", "i")
    [worker] = driver.until_done(lambda: set(multiprocessing.active_children()) - others)
    worker.kill()
    driver.until_done(lambda: driver.shows("stopped unexpectedly"))
    monkeypatch.setattr(hints, "Adviser", AdviserAtHand)
    driver.click("Try again")
    assert driver.until(lambda: screen.hints.ghost)


def test_the_menu_shows_the_teaser_and_the_idea_only_when_asked(driver, at_hand):
    driver.play(LEVEL.replace("teaser: Look up.", ""))
    driver.key("Escape")
    assert not driver.shows("Go up.")
    driver.play(LEVEL)
    driver.key("Escape")
    assert (driver.shows("Look up."), driver.shows("Go up.")) == (True, False)
    driver.click("Hint")
    assert driver.shows("Go up.")
    driver.key("Escape")
    assert not (driver.shows("Go up.") or driver.screen.surface.dialog)


def test_a_gamepad_climbs_the_ladder_to_show_me(driver, tmp_path, at_hand):
    screen = driver.play(write_level(tmp_path, LEVEL, "place 1.15 1.15; wait 5"))
    driver.app.gamepads.watch(plug := Plug())
    pad = Pad(driver, plug)
    pad.tap("leftstick")
    pad.tap("b")
    assert not driver.shows("Go up.")
    pad.tap("leftstick")
    assert driver.shows("Go up.")
    pad.tap("leftstick")
    driver.until(lambda: screen.hints.ghost)
    pad.tap("leftstick")
    assert screen.demo.showing
    assert screen.hints.ghost is None


def test_only_making_the_move_marks_the_play_and_the_mark_lasts(driver, tmp_path, at_hand):
    screen = driver.play(write_level(tmp_path, LEVEL))
    driver.key("i", "i")
    ghost = driver.until(lambda: screen.hints.ghost)
    build(driver, (-1.15 if ghost.place(screen.game).real > 0 else 1.15, 1.15))
    assert (screen.session.assisted, screen.hints.ghost) == (False, None)
    driver.key("z")
    build(driver, as_point(ghost.place(screen.game)))  # from memory
    assert driver.shows("Helped")
    driver.key("z")
    build(driver, ABOVE_LEFT)
    assert screen.session.replay().assisted
    driver.reopen()
    driver.app.open_title()
    driver.click("Continue")
    assert driver.screen.session.assisted
    driver.key("r")
    assert not driver.shows("Helped")


@pytest.mark.parametrize("key", ["z", "r"])
def test_a_hint_is_dropped_when_the_game_jumps(driver, at_hand, monkeypatch, key):
    monkeypatch.setattr(AdviserAtHand, "poll", lambda self: None)
    screen = driver.play(LEVEL)
    build(driver, ABOVE_LEFT)
    driver.key("i", "i")
    assert driver.shows("Thinking")
    driver.key(key)
    assert (screen.hints.rung, screen.hints.adviser.consultation) == (Rung.READY, None)


def test_a_button_undoes_as_many_moves_as_it_says(driver, at_hand):
    session = Session(yard("{height: 3.6}", "{at: [0, 0.4], count: 7}"))
    play(session, WASTE)
    driver.app.play(session)
    driver.key("i", "i")
    undos = advice(driver).undos
    assert driver.shows("may have missed one")
    driver.click(f"Undo {['two', 'three', 'four', 'five'][undos - 2]} moves")
    driver.until(lambda: driver.screen.hints.ghost)
    assert (session.game.state.moves, session.assisted) == (6 - undos, False)


def test_a_ghost_waits_for_its_ball_and_another_can_be_asked_for(driver, at_hand):
    screen = driver.play(LEVEL)
    driver.key("i", "i")
    ghost, state = driver.until(lambda: screen.hints.ghost), screen.game.state
    screen.session.paused, free = True, np.flatnonzero(may_be_picked(screen.game))
    state.set_mode(free, Mode.ASLEEP)
    driver.frames()
    assert (screen.hints.ghost, driver.shows("Wait a moment")) == (None, True)
    state.set_mode(free, Mode.LOOSE)
    driver.frames()
    driver.click("Another move")
    assert driver.until(lambda: screen.hints.ghost) != ghost


def test_it_owns_up_to_finding_nothing(driver, at_hand):
    driver.app.play(Session(yard("{height: 8}", "{at: [0, 0.4], count: 2}")))
    driver.key("i", "i")
    assert driver.shows("does not mean that there is none")
    assert driver.shows("Look longer")
