"""Holding a ball where it would attach and come to harm."""

import numpy as np
import pytest

from goo.render.hints import WARNING_PAPER
from tests.window.building import ABOVE_LEFT, ABOVE_RIGHT, YARD, pick_up

DANGERS = {
    "teeth": "saws: [{at: [1.5, 1.5], radius: 0.6}]",
    "track": "saws: [{at: [6, 1.2], to: [1.3, 1.2], radius: 0.4, period: 60}]",
    "spikes": "spikes: [{from: [1, 1], to: [3, 1]}]",
    "fire": "fires: [{at: [1.4, 1.2], radius: 0.4}]",
}


def hold_at(driver, place):
    """Returns how many pixels have the warning's colour, and whether the strand from the top node is red."""
    driver.move(driver.at(place))
    driver.wait(0.5)
    pixels = driver.pixels().astype(int)
    x, y = map(round, driver.at((place[0] / 2, 1.15)))
    red, green, _ = pixels[y, x]
    return (np.abs(pixels - np.multiply(WARNING_PAPER[:3], 255)).max(axis=2) < 3).sum(), red > 1.7 * green


@pytest.mark.parametrize("danger", DANGERS)
def test_the_preview_turns_red_and_warns_and_the_coach_does_not_say_let_go(driver, danger):
    coach = driver.play(YARD + DANGERS[danger]).coach
    coach.visible = True
    pick_up(driver)
    warning, red = hold_at(driver, ABOVE_LEFT)
    assert warning < 50 and not red and coach.text == "Now let go!"
    driver.move(driver.at((0, 2.5)))
    warning, red = hold_at(driver, ABOVE_RIGHT)
    assert warning > 1000 and red and coach.text.startswith("Not there")
