"""The whole of the main job, by real mouse and key events."""

import ctypes
import json
import os
import subprocess
import sys
import time

import numpy as np
import pytest
from pyglet.libs.x11 import xlib

from goo.level.catalog import bundled
from goo.physics.table import NONE
from goo.storage import Profile
from tests.window.building import build
from tests.window.driver import close_by_its_button


def pipe_is_open(game):
    return game.state.goals.node[0] != NONE


def over_the_top(game):
    """The apex of an even triangle on one of the two highest strands, whichever is nearer the pipe."""
    ends = game.state.balls.position[game.state.strands.ends]
    first, second = ends[np.argsort(ends[..., 1].sum(axis=1))[-3:]].transpose(1, 0, 2)
    across = (second - first)[:, ::-1] * (-1, 1)
    across /= np.linalg.norm(across, axis=1, keepdims=True)
    places = np.concatenate([(first + second) / 2 + across, (first + second) / 2 - across])
    places = places[np.linalg.norm(places[:, None] - ends.reshape(-1, 2), axis=2).min(axis=1) > 0.7]
    return places[np.linalg.norm(places - game.level.goals[0].pipe, axis=1).argmin()]


def test_tune_at_the_console_then_build_a_tower_and_win(driver):
    driver.play(bundled()[0].name)
    driver.key("grave")
    for line in ("springk 4500", "stepper euler"):
        driver.type(line)
        driver.key("Return")
    assert (driver.game.variables.springk, driver.game.variables.stepper) == (4500, "euler")

    driver.wait(0.6)  # for the level to make room
    build(driver, over_the_top(driver.game))  # with the console still down
    driver.key("grave")
    while not pipe_is_open(driver.game):
        driver.wait(0.6)
        build(driver, over_the_top(driver.game))
        driver.wait(0.2)
    driver.until(lambda: driver.shows("Next level") and driver.screen.surface.dialog, seconds=60)

    assert driver.game.won
    assert driver.shows("tuned")
    record = Profile().progress[bundled()[0].name]
    assert record.won
    assert not record.medals
    driver.key("Return")
    assert driver.game.level.name == bundled()[1].title
    assert driver.game.variables.springk != 4500


def test_doing_as_the_coach_says_wins_and_then_it_keeps_quiet(driver):
    coach = driver.play(bundled()[0].name).coach
    assert "Drag" in coach.text
    while not pipe_is_open(driver.game):
        driver.until(lambda: coach.place is not None or pipe_is_open(driver.game))
        if coach.place is not None:
            build(driver, coach.place)
            driver.wait(0.5)
    assert "climbs" in coach.text
    driver.until(lambda: driver.game.won)
    assert driver.play(bundled()[0].name).coach.text == ""


@pytest.mark.parametrize("lean", [-0.15, 0.15])
def test_the_coachs_words_do_not_cover_the_tower(driver, lean):
    coach = driver.play(bundled()[0].name).coach
    for _ in range(3):
        driver.wait(0.5)
        driver.pixels()
        nodes = driver.game.state.balls.position[driver.game.graph.nodes]
        assert coach.bubble.width
        assert not any(coach.bubble.inset(-12).contains(*driver.at(node)) for node in nodes)
        build(driver, np.add(coach.place, (lean, 0)))


@pytest.fixture
def dense_desktop(window):
    """Programs that start now are told of 120 dots an inch, in the way that pyglet cannot read."""
    display, setting = window._x_display, b"Xft.dpi: 120.0\n"
    root, resources = xlib.XDefaultRootWindow(display), xlib.XInternAtom(display, b"RESOURCE_MANAGER", False)
    text = (ctypes.c_ubyte * len(setting))(*setting)
    string = xlib.XInternAtom(display, b"STRING", False)
    xlib.XChangeProperty(display, root, resources, string, 8, xlib.PropModeReplace, text, len(text))
    xlib.XSync(display, False)
    yield
    xlib.XDeleteProperty(display, root, resources)
    xlib.XSync(display, False)


def test_the_command_opens_a_window_that_answers_and_closes_cleanly(window, dense_desktop, tmp_path):
    """The one test of the program's own event loop, which the driver takes the place of."""

    def wait_for(condition):
        deadline = time.monotonic() + 120
        while not (value := condition()):
            assert game.poll() is None, game.stderr.read()
            assert time.monotonic() < deadline
            time.sleep(0.1)
        return value

    def xdotool(*words):
        return subprocess.run(["xdotool", *words], capture_output=True, text=True, timeout=120, check=False).stdout

    def its_window():
        return set(xdotool("search", "--onlyvisible", "--name", "^Goo$").split()) - {str(window._window)}

    ready, state = tmp_path / "ready.json", tmp_path / "state.json"
    (script := tmp_path / "start.goo").write_text(f"wait 0.1; dump {ready}")
    command = [sys.executable, "-m", "goo", "play", bundled()[0].name, "--set", "gravity=9", "--script", script]
    silent = os.environ | {"ALSOFT_DRIVERS": "none-such"}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=silent) as game:
        try:
            wait_for(ready.exists)
            (its,) = wait_for(its_window)
            assert "1600x900" in xdotool("getwindowgeometry", its)
            xdotool("windowfocus", its, "key", "F1", "type", f"springk 1234; dump {state}\n")
            wait_for(state.exists)
            close_by_its_button(window, int(its))
            assert game.wait(120) == 0
            assert "Traceback" not in game.stderr.read()
        finally:
            game.kill()
    variables = json.loads(state.read_text())["vars"]
    assert (variables["springk"], variables["gravity"]) == (1234, 9)
    assert Profile().console_history == [f"springk 1234; dump {state}"]
