"""An unfinished game is kept until the player wins it, retries it or throws it away."""

import pytest

from goo.cli import windows
from goo.game.session import Session
from goo.level.extent import start_and_goal
from goo.level.reader import load_level
from tests.window.building import ABOVE_LEFT, ABOVE_RIGHT, YARD, build, write_level

CHANGED = YARD.replace("collect: 2", "collect: 1") + "# edited\n"


@pytest.fixture
def path(driver, tmp_path):
    """A level in which a tower that leans to the right is being built."""
    driver.play(path := write_level(tmp_path, YARD, "place -1.15 1.15"))
    build(driver, ABOVE_RIGHT)
    return path


@pytest.fixture
def goo_play(driver, monkeypatch):
    """Quit, and start as `goo play` does."""

    def start(path, script=None, **settings):
        driver.reopen()
        monkeypatch.setattr(windows, "run_window", lambda start: start(driver.app))
        windows.play(str(path), list(settings.items()), script, 0)
        driver.screen.view.camera.introduce(*start_and_goal(driver.game.level), travel=False)
        driver.frames(2)

    return start


def leans(driver):
    state = driver.game.state
    return "right" if state.balls.position[state.strands.ends, 0].mean() > 0 else "left"


def test_a_script_leaves_the_players_game_as_it_was_and_still_the_one_to_resume(driver, path, goo_play, goo_home):
    goo_play(path, path.with_suffix(".goo"))
    before = {file: file.read_bytes() for file in goo_home.glob("saves/[!.]*")}
    driver.until(lambda: driver.game.state.moves == 1)
    driver.console("springk 2000")
    goo_play(path)
    assert len(before) == 2
    assert {file: file.read_bytes() for file in goo_home.glob("saves/[!.]*")} == before
    assert (leans(driver), driver.screen.other_games.exist) == ("right", False)


def test_what_is_built_by_hand_after_a_script_is_kept_as_well(driver, path, goo_play):
    goo_play(path, path.with_suffix(".goo"))
    driver.until(lambda: not driver.screen.shell.busy)
    build(driver, (-0.55, 2.15))
    goo_play(path)
    assert driver.game.state.moves == 2
    assert driver.shows("You left another tower")


@pytest.mark.parametrize("way", ["--set", "load", "edit"])
def test_another_game_at_the_level_is_kept_beside_the_first(driver, path, goo_play, way):
    if way == "--set":
        goo_play(path, drag=1)
    elif way == "load":
        driver.console(f"load {path}")
    else:
        path.write_text(CHANGED)
    driver.until(lambda: driver.shows("You left a tower here"))
    driver.wait(0.5)
    build(driver, ABOVE_LEFT)
    assert not driver.shows("You left")
    goo_play(path)
    assert leans(driver) == "left"
    for side in ("right", "left"):
        driver.click("Show")
        assert driver.shows("1 move in")
        driver.click("Go on")
        assert leans(driver) == side


def test_a_changed_level_offers_the_game_in_the_level_as_it_was(driver, path, goo_play):
    driver.reopen()
    path.write_text(CHANGED)
    goo_play(path)
    assert driver.shows("This level has changed")
    driver.click("Go on with my tower")
    assert driver.shows("0 / 2")
    build(driver, ABOVE_LEFT)
    goo_play(path)
    driver.key("Return")
    assert (driver.game.state.moves, driver.game.needed) == (2, 2)
    driver.click("Earlier version")
    driver.click("Retry in the new one")
    assert (driver.game.state.moves, driver.game.needed, driver.shows("Earlier version")) == (0, 1, False)
    driver.key("y")
    assert (driver.game.state.moves, driver.game.needed, driver.shows("Earlier version")) == (2, 2, True)


def test_trying_the_new_level_keeps_the_tower_until_it_is_thrown_away(driver, path, goo_play):
    driver.reopen()
    path.write_text(CHANGED)
    goo_play(path)
    driver.click("Try the new level")
    build(driver, ABOVE_LEFT)
    driver.key("Escape")
    driver.click("Other towers")
    assert driver.shows("In an earlier version")
    driver.click("Throw away")
    driver.key("Return")  # which keeps it
    driver.click("Throw away")
    driver.click("Throw away")
    assert driver.screen.surface.dialog is None
    goo_play(path)
    assert (leans(driver), driver.screen.other_games.exist) == ("left", False)


def test_a_bug_in_the_laboratory_does_not_cost_the_game_at_its_scene(driver, path):
    driver.app.open_lab()
    driver.console(f"load {path}")
    build(driver, ABOVE_LEFT)
    profile = driver.app.profile
    profile.save_game(driver.screen.kept_session)
    assert sorted(len(game.replay.level.goals) for game in profile.other_games(Session(load_level(path)))) == [0, 1]
