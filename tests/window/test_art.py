"""Dressing a level in the editor, and changing its files while it is played."""

import numpy as np
import soundfile

from goo.level.reader import load_level
from tests.editor.hands import FLOOR, TRIANGLE, paint, stroke


def colour_at(driver, point):
    x, y = (round(units * driver.app.canvas.scale) for units in driver.at(point))
    return "rgb"[driver.pixels()[y, x].argmax()]


def test_art_is_dropped_chosen_and_saved_with_the_level(driver, tmp_path):
    path = tmp_path / "mine" / "a.yaml"
    path.parent.mkdir()
    path.write_text(FLOOR + TRIANGLE)
    driver.app.open_editor(path)
    driver.move(driver.at((-3, 5)))
    driver.drop(paint(tmp_path / "red.png", (255, 0, 0)))
    editor, draft = driver.screen.editor, driver.screen.draft
    (x, y), (width, _) = draft.level.scenery[0].at, draft.level.scenery[0].size
    assert (round(x), round(y), width) == (-3, 5, 1)
    stroke(editor, (x + 0.5, y), (x + 1, y), free=True)
    assert colour_at(driver, (-3.6, 5.6)) == "r"

    driver.key("Escape")
    soundfile.write(tmp_path / "tune.wav", np.ones(800), 8000)
    driver.drop(tmp_path / "tune.wav")
    driver.click(driver.find("Tabs").slots["Art"].centre)
    driver.click("Sky and weather tint")
    driver.type("8080ff")
    driver.key("Return", "ctrl+s")
    saved = load_level(path)
    assert (saved.music, saved.theme.tint, saved.scenery[0].picture) == ("tune.wav", "#8080ff", "red.png")
    assert {file.name for file in path.parent.iterdir()} >= {"tune.wav", "red.png"}


def test_a_changed_picture_shows_without_restarting_and_the_player_sees_who_made_it(driver, tmp_path):
    words = "author: Ann\nteaser: Look out.\nidea: Build up.\nscenery: [{picture: a.png, at: [-4, 5], size: 2}]\n"
    (tmp_path / "a.yaml").write_text(words + FLOOR + TRIANGLE)
    paint(tmp_path / "a.png", (255, 0, 0))
    driver.play(str(tmp_path / "a.yaml"))
    game = driver.game
    assert colour_at(driver, (-4, 5)) == "r"
    paint(tmp_path / "a.png", (0, 255, 0))
    driver.wait(0.6)
    assert colour_at(driver, (-4, 5)) == "g" and driver.game is game
    driver.key("Escape")
    assert driver.shows("Look out.") and driver.shows("by Ann") and not driver.shows("Build up.")
