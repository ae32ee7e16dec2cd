"""Triggers in the real window."""

import pytest

from goo.level.reader import load_level

TOUR = """
bounds: [-30, -2, 30, 20]
terrain: [{box: {at: [0, -1], size: [60, 2]}}]
balls: [{id: a, at: [0, 0.15]}, {id: b, at: [1, 0.15]}, {at: [3, 0.15]}]
strands: [[a, b]]
triggers: [{id: t, after: 0.5, view: [10, 2, 18, 8]}]
goal: {height: 3, when: t}
"""


def test_a_trigger_moves_the_camera_and_brings_a_goals_gauge(driver, tmp_path):
    (tmp_path / "tour.yaml").write_text(TOUR)
    camera = driver.play(str(tmp_path / "tour.yaml")).view.camera
    assert not driver.shows("/ 3 m")
    driver.until(lambda: driver.game.time > 1 and not camera.travelling)
    assert camera.centre == pytest.approx((14, 5)) and driver.shows("/ 3 m")


def test_a_bubble_keeps_clear_of_the_sliders(driver):
    screen = driver.play(TOUR + "tuning: {friction: [0, 1]}\nspeech: [{at: [-300, 300], text: Up here, lasts: 9}]")
    driver.wait(0.4)
    paper = (driver.pixels() == (0xFF, 0xFA, 0xF0)).all(axis=2)
    assert paper[round(screen.hud.side.rect.bottom) : 300, :300].sum() > 2000


def test_a_plate_is_wired_to_a_door_with_the_mouse(driver, tmp_path):
    (tmp_path / "mine.yaml").write_text(load_level("open-sesame").path.read_text())
    driver.app.open_editor(tmp_path / "mine.yaml")
    driver.frames(2)
    for tool, start, end in (("Door", (5, 3), (5, 5)), ("Link", (-2.3, 0), (5, 4))):
        driver.click(tool)
        driver.drag(driver.at(start), driver.at(end))
    assert driver.screen.editor.draft.level.doors[1].when == "step"
