"""The editor in the real window, under real mouse and key events."""

import subprocess
import sys

import numpy as np
import pytest

from goo.cli import main
from goo.game.state import Mode
from goo.level.catalog import bundled
from goo.level.reader import load_level, parse_level
from goo.screens.editor.screen import EditorScreen
from goo.ui import clipboard
from tests.editor.hands import paint

BY_HAND = """\
bounds: [-8, -2, 8, 9]
terrain: [{polygon: [[-8, -2], [8, -2], [8, 0], [-8, 0]]}]  # the floor
balls: [{at: [0, 0.15]}]
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "mine.yaml").write_text(BY_HAND)
    return tmp_path / "mine.yaml"


def drag(driver, *points, button="left"):
    driver.drag(*map(driver.at, points), button=button)


def fill_in(driver, field, text):
    driver.click(field)
    driver.type(text)
    driver.key("Return")


def add_a_ball(driver):
    driver.key("g")
    driver.click(driver.at((3, 3)))


def attach_a_ball(driver, to):
    balls, moves = driver.game.state.balls, driver.game.state.moves
    free = np.flatnonzero(np.isin(balls.mode, (Mode.LOOSE, Mode.WALKING)))
    driver.press(driver.at(balls.position[free[balls.position[free, 1].argmax()]]))
    for place in ((to[0], 3.5), to):
        driver.move(driver.at(place))
        driver.wait(0.1)
    driver.release()
    driver.wait(0.5)
    assert driver.game.state.moves == moves + 1


def test_a_level_is_made_from_nothing_won_saved_and_checked(driver):
    driver.app.open_editor()
    editor = driver.screen
    driver.key("F5")
    assert driver.screen is editor and driver.shows("It cannot be played yet")

    driver.click("Ground outline")
    for corner in [(-8, -2), (8, -2), (8, 0), (-8, 0), (-8, -2)]:
        driver.click(driver.at(corner))
    driver.click("Strand")
    for ends in [((0, 0), (1, 0)), ((1, 0.15), (0.5, 1)), ((0.5, 1), (0, 0.15))]:
        drag(driver, *ends)
    driver.click("Goo")
    drag(driver, (-2, 0), (-1.1, 0))
    driver.click("Pipe")
    driver.click(driver.at((1, 2.25)))
    fill_in(driver, "collect", "2")
    drawn = editor.draft.level
    assert editor.editor.remarks == []

    driver.key("F5")
    driver.wait(0.5)
    driver.key("F5")
    assert driver.screen is editor and editor.draft.level is drawn

    driver.key("F5")
    attach_a_ball(driver, (1.5, 1))
    attach_a_ball(driver, (1, 1.9))
    driver.until(lambda: driver.game.won)
    driver.frames()
    driver.click("Save as the solution")
    driver.type("My Tower")
    driver.key("Return")
    driver.until_done(lambda: not editor.surface.dialog)
    assert driver.shows("Saved the solution as my-tower.goo")

    file = driver.app.profile.levels_folder / "my-tower.yaml"
    level = load_level(file)
    assert (level.name, level.balls, level.goals[0].collect) == ("My Tower", drawn.balls, 2)
    assert main(["check", str(file)]) == 0
    assert main(["verify", str(file)]) == 0
    driver.app.open_map()
    assert driver.shows("My levels")


def test_what_is_drawn_shows_in_the_games_own_picture_and_undo_takes_it_away(driver, path):
    driver.app.open_editor(path)
    driver.frames(30)

    def brightness():
        x, y = map(round, driver.at((-4.1, 4.1)))
        return np.median(driver.pixels()[y - 8 : y + 9, x - 8 : x + 9].mean(axis=2))  # one pixel may be the grid's

    sky = brightness()
    driver.key("b")
    drag(driver, (-6, 3), (-2, 6))
    assert brightness() < sky - 50
    driver.key("ctrl+z")
    assert brightness() == pytest.approx(sky, abs=15)


def test_a_problem_shows_as_it_arises_and_a_click_on_it_selects_the_culprit(driver, path):
    driver.app.open_editor(path)
    driver.click(driver.at((5, -1)))
    drag(driver, (8, 0), (2, -2.5))
    driver.pixels()
    (words,) = [text for text in driver.texts() if "crosses" in text]
    driver.key("Escape")
    driver.click(words)
    assert driver.screen.draft.selection == {("terrain", 0)}


def test_the_panel_edits_the_selection_and_refuses_a_bad_value(driver, path):
    driver.app.open_editor(path)
    driver.click(driver.at((0, 0.15)))
    driver.click("pinned")
    fill_in(driver, "mass", "heavy")
    assert driver.shows("'heavy' is not a number")
    driver.key("ctrl+a")
    driver.type("2,5")
    driver.click(driver.at((4, 6)))  # leaving the field hands it over, to the ball and not to what is selected next
    driver.click(driver.at((0, 0.15)))
    driver.key("Up", "ctrl+d")
    first, second = driver.screen.draft.level.balls
    assert (first.pinned, first.mass, first.at, second.at) == (True, 2.5, (0, 0.4), (1, 0.4))


def test_saving_a_hand_written_file_says_where_its_comments_are(driver, path):
    driver.app.open_editor(path)
    add_a_ball(driver)
    driver.key("ctrl+s")
    assert driver.shows("kept as mine.yaml.bak")
    assert len(load_level(path).balls) == 2 and path.with_name("mine.yaml.bak").read_text() == BY_HAND


def test_a_change_on_disk_is_read_in_or_else_asked_about(driver, path):
    driver.app.open_editor(path)
    path.write_text(BY_HAND + "name: Theirs")
    driver.until(lambda: driver.screen.draft.level.name == "Theirs")
    add_a_ball(driver)
    path.write_text(BY_HAND + "name: Theirs again")
    driver.until(lambda: driver.shows("Saving will ask"))
    driver.key("ctrl+s")
    driver.click("Cancel")
    assert load_level(path).name == "Theirs again"
    driver.key("ctrl+s")
    driver.click("Replace it")
    assert len(load_level(path).balls) == 2


def test_a_bundled_level_is_opened_from_play_and_saved_as_a_copy(driver):
    original = bundled()[0].file
    before = original.read_bytes()
    driver.play(original)
    driver.key("e", "ctrl+s", "Return")
    (copy,) = driver.app.profile.levels_folder.glob("*.yaml")
    assert load_level(copy) == load_level(original) and original.read_bytes() == before


def test_quitting_asks_even_during_a_trial(driver, path):
    driver.app.open_editor(path)
    add_a_ball(driver)
    driver.key("F5")
    driver.app.quit()
    driver.frames()
    assert driver.app.running and driver.shows("Save first?")
    driver.click("Save")
    assert not driver.app.running and len(load_level(path).balls) == 2


def test_work_that_is_thrown_away_is_not_offered_again(driver, path):
    driver.app.open_editor(path)
    add_a_ball(driver)
    driver.wait(1.1)
    driver.click("Leave the editor")
    driver.click("Don't save")
    driver.app.open_editor(path)
    assert not driver.screen.surface.dialog and path.read_text() == BY_HAND


@pytest.mark.parametrize("ending", ["killed", "crashed"])
def test_unsaved_work_outlives_the_program(driver, path, ending):
    driver.app.open_editor(path)
    add_a_ball(driver)
    work = driver.screen.draft.level
    if ending == "killed":
        driver.wait(1.1)
        driver.screen.close()
        driver.app.screens = [EditorScreen(driver.app.services)]
    else:
        driver.app.guarded(lambda: 1 / 0)()
        driver.app.crash = None
        assert driver.shows("Your level is kept")
        driver.app.open_editor()
    driver.frames()
    driver.click("Restore them")
    assert driver.screen.draft.level == work
    driver.key("ctrl+s")
    assert load_level(path) == work
    assert not list((driver.app.profile.folder / "drafts").iterdir())


def test_things_are_copied_by_key_or_button_and_pasted_into_another_level(driver, path):
    driver.app.open_editor(load_level("say-cheese").path)
    driver.click(driver.at((4.85, 2.2)))
    driver.key("ctrl+c")
    assert driver.shows("Copied 1 thing.") and "id: cheese" in clipboard.read()
    driver.app.open_editor(path)
    draft = driver.screen.draft
    driver.move(driver.at((-3, 4)))
    driver.key("ctrl+v")
    assert draft.level.bodies[0].shape.at == pytest.approx((-3, 4), abs=0.15) and not driver.screen.editor.remarks
    driver.click("mass")
    driver.key("ctrl+x", "Escape")
    assert len(draft.level.bodies) == 1, "the keys were meant for the field"
    driver.click("Cut")
    assert not draft.level.bodies
    driver.click("Paste")
    driver.click("Copy")
    driver.click("Paste")
    assert [body.id for body in draft.level.bodies] == ["cheese", "cheese2"]
    driver.key("ctrl+s")
    assert path.with_name("cheese.png").is_file() and main(["check", str(path)]) == 0


def test_a_duplicate_at_the_edge_lands_clear_of_the_panels(driver, path):
    driver.app.open_editor(path)
    driver.key("shift+b")
    drag(driver, (6, 3), (7.75, 4))
    driver.key("ctrl+d")
    assert [body.shape.at[0] < 7 for body in driver.screen.draft.level.bodies] == [True, True]
    driver.click(driver.at((0, 7)))
    driver.click(driver.at(driver.screen.draft.level.bodies[1].shape.at))
    assert driver.screen.draft.only == ("bodies", 1)


def test_a_picture_is_chosen_from_a_folder_or_dropped_on_the_window(driver, path):
    def shown():
        x, y = (round(units * driver.app.canvas.scale) for units in driver.at((0.3, 4.3)))
        return "rgb"[driver.pixels()[y, x].argmax()]

    paint(path.parent / "art" / "green.png", (0, 255, 0))
    driver.app.open_editor(path)
    driver.key("shift+b")
    drag(driver, (-1, 3), (1, 5))
    driver.click("Choose a picture")
    driver.click("art")
    driver.click("Up")
    fill_in(driver, "Answer", "art")
    driver.pixels()
    driver.click("green.png")
    assert (driver.screen.draft.level.bodies[0].picture, shown()) == ("art/green.png", "g")
    blue = paint(driver.app.profile.folder / "far" / "blue.png", (0, 0, 255))
    driver.drop(blue)
    assert shown() == "b"
    paint(blue, (255, 0, 0))
    driver.wait(0.3)
    assert shown() == "r", "it follows the file"
    driver.click("Choose a picture")
    fill_in(driver, "Answer", "nowhere")
    assert driver.shows("There is no file or folder 'nowhere'")
    driver.click("No picture")
    assert driver.screen.draft.level.bodies[0].picture is None and not driver.screen.surface.dialog


def test_a_missing_picture_that_is_found_under_its_own_name_is_work_to_save(driver, path):
    path.write_text("bodies: [{box: {at: [0, 0], size: 1}, picture: a.png}]")
    driver.app.open_editor(path)
    driver.key("ctrl+a")
    driver.drop(paint(driver.app.profile.folder / "a.png", 0))
    assert driver.shows("mine.yaml (changed)") and not driver.shows("not in the level's folder")
    driver.key("ctrl+s")
    assert path.with_name("a.png").is_file() and not driver.screen.has_unsaved_work


def test_save_as_says_what_went_along(driver):
    paint(driver.app.profile.levels_folder / "cheese.png", 0)
    driver.app.open_editor(load_level("say-cheese").path)
    driver.key("ctrl+shift+s")
    driver.type("Brie")
    driver.key("Return")
    assert driver.shows("saved as cheese-2.png. Its solution is copied to brie.goo.")
    assert not driver.shows("from before") and not driver.screen.has_unsaved_work


def test_a_warning_toast_goes_with_its_cause(driver):
    driver.app.open_editor()
    driver.key("F5")
    driver.wait(0.5)
    assert driver.shows("It cannot be played yet")
    add_a_ball(driver)
    assert not driver.shows("It cannot be played yet") and not driver.shows("no goo yet")
    driver.key("Escape", "ctrl+a")
    fill_in(driver, "mass", "-1")
    assert driver.shows("too low")
    driver.key("ctrl+a")
    driver.type("2")
    driver.key("Return")
    assert not driver.shows("too low")


def test_another_program_gets_all_of_a_copy(driver, path):
    path.write_text("balls: [{id: шар, at: [0, 0]}]\nsigns: [{at: [1, 0], text: Привет 😀}]", "utf-8")
    driver.app.open_editor(path)
    driver.key("ctrl+a", "ctrl+c")
    code = "import sys, goo.graphics, pyglet; w = pyglet.window.Window(visible=False); "
    code += "sys.stdout.buffer.write(w.get_clipboard_text().encode())"
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as other:
        driver.until_done(lambda: other.poll() is not None)
        assert parse_level(other.stdout.read()) == load_level(path)


def test_a_crate_is_given_a_piston_and_rides_on_it(driver):
    driver.app.open_editor()
    driver.click("Crate")
    driver.click(driver.at((0, 2)))
    driver.click("Piston")
    drag(driver, (0, 2), (1, 2), (2, 2))
    driver.key("F5")
    driver.wait(1)
    assert driver.game.state.bodies.position[0] == pytest.approx((driver.game.time, 2), abs=0.01)
