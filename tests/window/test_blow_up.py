"""The slow motion of a blow-up, wherever one can happen."""

import numpy as np
import pytest

from goo.game.session import Session
from goo.game.slow_motion import Act
from goo.game.twin_session import LEFT, RIGHT
from goo.level.reader import load_level, parse_level
from goo.screens.editor.trial import TrialScreen
from tests.window.building import YARD
from tests.window.pads import Pad, Plug

STIFF = {"stepper": "euler", "springk": 1e9}


def film_of(driver, side=0):
    film = driver.until(lambda: driver.screen.blow_ups[side].film, 3)
    driver.frames()
    return film


def over(driver):
    driver.until(lambda: driver.shows("Watch again"), 4)
    driver.frames()


@pytest.mark.parametrize("where", ["play", "trial"])
def test_it_is_seen_and_heard_then_cured_and_can_be_watched_again(driver, where, monkeypatch):
    heard, session = [], Session(parse_level(YARD), STIFF)
    monkeypatch.setattr(driver.app.sound, "play", lambda name, **_: heard.append(name))
    if where == "play":
        driver.app.play(session)
    else:
        driver.app.push(TrialScreen(driver.app.services, session, print))
    driver.screen.view.camera.finish_travel()
    film, sane = film_of(driver), session.replay()
    assert driver.shows("Slowed down") and driver.shows("Euler blows up, even with") and not driver.shows("blew up")
    driver.until(lambda: film.age > 2.8)
    view = driver.screen.view
    x, y = map(round, driver.at(driver.game.state.balls.position[[0, 2]].mean(axis=0), view.lent_camera))
    assert driver.pixels()[y, x].max() > 100, "the strand is gone"
    assert heard.count("judder") > 8 and heard.count("boom") == 1

    over(driver)
    x, y = map(round, driver.at(driver.game.state.balls.position[[0, 2]].mean(axis=0)))
    assert driver.pixels()[y, x].max() < 100, "and is back"
    assert session.replay() == sane
    driver.click("Watch again")
    assert film_of(driver) is not film
    driver.console("stepper verlet")
    driver.wait(0.2)
    assert view.renderer.game is driver.game and driver.game.status == "playing" and not driver.shows("Slowed down")


def test_a_key_a_click_or_a_gamepad_skips_it_and_does_nothing_else(driver):
    plug = Plug()
    driver.app.gamepads.watch(plug)
    pad, screen = Pad(driver, plug), driver.play(YARD, **STIFF)
    skips = [(driver.key, key) for key in ("Escape", "space", "Return")] + [(driver.click, (300, 400))]
    for skip, how in *skips, *((pad.tap, button) for button in ("a", "b", "start")):
        film_of(driver)
        driver.move((300, 400))
        skip(how)
        driver.frames()
        assert driver.shows("Euler blew up") and screen.view.renderer.game is driver.game, how
        assert screen.session.paused and not screen.surface.dialog
        driver.click("Watch again")


def test_with_reduced_motion_it_waits_to_be_asked_for(driver):
    driver.app.profile.settings.reduced_motion = True
    driver.play(YARD, **STIFF)
    driver.wait(0.5)
    assert driver.shows("Euler blew up")
    driver.click("Watch it")
    assert film_of(driver)


@pytest.mark.parametrize("side", [LEFT, RIGHT])
def test_one_side_flies_apart_with_its_energy_plotted_while_the_other_goes_on(driver, side):
    driver.app.open_lab(load_level("euler-tower"))
    lab = driver.screen
    lab.session.set_on([1 - side], "stepper", "verlet")
    lab.session.set_on([side], "stepper", "euler")
    lab.instruments.plotting = True
    film, plot, other = film_of(driver, side), lab.instruments.energy_plot, lab.session.games[1 - side]
    began = other.time
    driver.until(lambda: film.act is Act.FLIGHT)
    driver.pixels()
    assert plot.time_unit == "ms" and plot.value_axis.high >= np.max(film.energies) > 1e5
    assert other.time > began + 1.5 and lab.view.panes[1 - side].renderer.game is other

    over(driver)
    driver.pixels()
    assert plot.time_unit == "s" and plot.value_axis.high < 1e4
    driver.click("Watch again")
    film_of(driver, side)
    driver.key("b")
    driver.wait(0.2)
    driver.pixels()
    assert not driver.shows("on the right") and not driver.shows("on the left")
