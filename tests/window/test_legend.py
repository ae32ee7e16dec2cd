"""The stress view's legend, wherever that view can be shown."""

import pytest

from goo.level.reader import parse_level
from goo.screens.common.hud_widgets import StressLegend
from tests.window.building import YARD

# Once at rest its one strand carries the ball's weight: 12 kg at 10 m/s².
HANGING = """
bounds: [-4, -3, 4, 3]
physics: {drag: 30}
balls: [{id: hook, at: [0, 1], pinned: true}, {id: weight, at: [0, -0.04], mass: 12}]
strands: [{ends: [hook, weight], length: 1}]
"""


def legends(driver):
    return [widget for widget in driver.widgets() if isinstance(widget, StressLegend)]


def test_it_names_the_greatest_force_and_has_the_strands_colours(driver):
    driver.play(HANGING)
    driver.wait(1.5)
    assert not legends(driver)
    driver.key("v")
    (legend,) = legends(driver)
    assert legend.text == "120 N"
    pixels, y = driver.pixels().astype(int), round(legend.rect.centre[1])
    squeezed, pulled = pixels[y, round(legend.rect.x + 18)], pixels[y, round(legend.rect.right - 18)]
    strand = pixels[tuple(map(round, reversed(driver.at((0, 0.5)))))]
    assert abs(pulled - strand).max() < 40
    assert squeezed[2] - squeezed[0] > 150


def test_it_shows_in_a_replay_and_clear_of_a_levels_sliders(driver):
    screen = driver.play(YARD + "tuning: {springk: [1000, 9000]}\n")
    driver.key("v")
    assert legends(driver)[0].rect.y > screen.hud.side.rect.bottom > driver.find("springk").rect.bottom
    screen.watch_replay()
    driver.frames()
    assert not legends(driver)
    driver.key("v")
    assert len(legends(driver)) == 1


def test_each_side_of_the_laboratory_has_its_own_scale(driver):
    driver.app.open_lab()
    lab = driver.screen
    lab.open_scene(parse_level(HANGING))
    lab.toggle_split()
    lab.session.set_on([1], "gravity", 5)
    driver.wait(3)
    driver.key("v")
    assert [legend.text for legend in legends(driver)] == ["120 N", "60 N"]
    for legend, pane in zip(legends(driver), lab.view.panes, strict=True):
        assert pane.rect.overlap(legend.rect) == pytest.approx(legend.rect)
