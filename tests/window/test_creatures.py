"""Launchers, blocks and cargo under a real mouse, and a gamepad."""

import numpy as np
import pytest

from goo.features.launchers.model import Launcher
from goo.screens.common.hud_widgets import KindChip
from tests.game.rules_kit import at
from tests.window.pads import Pad, Plug

RANGE = """
bounds: [-8, -2, 8, 7]
terrain: [{box: {at: [0, -1], size: [16, 2]}}]
launchers: [{at: [-4, 0.78], speed: 8, count: 2}]
balls:
  - {id: block, at: [3, 0.3], kind: block}
  - {id: base, at: [5, 0.3], kind: block}
  - {id: cargo, at: [-6, 0.15], kind: cargo}
  - {at: [-2, 0.65], kind: roller}
  - {at: [7, 0.75], kind: jelly}
"""


def launcher(driver):
    return driver.game.report()["launchers"][0]


def test_the_mouse_aims_along_a_dotted_arc_and_undo_takes_the_shot_back(driver):
    driver.play(RANGE)
    driver.wait(1)  # for it to fade in
    x, y = map(round, driver.at((-4, 4.9)))  # just under the top of a shot straight up: 1.78 + 8²/2g
    before = driver.pixels()[y - 20 : y + 60, x - 8 : x + 8].astype(int)
    driver.press(driver.at(driver.game.level.all(Launcher)[0].at))
    driver.move(driver.at((-4, 6.5)))
    assert np.abs(driver.pixels()[y - 20 : y + 60, x - 8 : x + 8] - before).max() > 80
    driver.release()
    assert launcher(driver) == {"at": [-4, 0.78], "angle": pytest.approx(90, abs=1), "count": 1}
    driver.key("ctrl+z")
    assert launcher(driver)["count"] == 2


def test_a_gamepad_aims_and_fires(driver):
    driver.play(RANGE)
    driver.app.gamepads.watch(plug := Plug())
    driver.move((640, 300))
    pad = Pad(driver, plug)
    pad.steer(0, lambda: driver.at((-4, 0.78)))
    pad.send("on_button_press", "a")
    pad.steer(0, lambda: driver.at((-2, 2.78)))
    pad.send("on_button_release", "a")
    assert (launcher(driver)["angle"], launcher(driver)["count"]) == (pytest.approx(45, abs=3), 1)


def test_the_mouse_stacks_a_block_and_is_told_why_it_cannot_take_cargo(driver):
    game = driver.play(RANGE).game
    driver.drag(driver.at((3, 0.3)), driver.at((3, 2)), driver.at((5, 0.7)))
    driver.wait(0.5)
    assert at(game, "block") == pytest.approx([5, 0.9], abs=0.03)
    driver.click(driver.at(at(game, "cargo")))
    assert driver.shows("cannot be picked up")


def test_the_editor_places_launchers_and_grinders(driver):
    driver.app.open_editor()
    driver.scroll("Goo", -30)
    driver.wait(0.5)
    for tool, start, end in ("Launcher", (-2, 3), (-2, 4.5)), ("Grinder", (2, 3), (3.5, 3)):
        driver.click(tool)
        driver.drag(driver.at(start), driver.at(end))
    level = driver.screen.draft.level
    assert (level.launchers[0].angle, level.launchers[0].speed, level.grinders[0].radius) == (90, 10, 1.5)


def test_the_laboratory_offers_a_jelly_on_its_second_page_of_kinds(driver):
    driver.app.open_lab()
    driver.frames()
    driver.click("More kinds")
    driver.click(next(each for each in driver.widgets() if isinstance(each, KindChip) and each.kind.name == "jelly"))
    driver.click(driver.at((3, 3)))
    driver.wait(0.5)
    assert len(driver.game.report()["jellies"]) == 1
