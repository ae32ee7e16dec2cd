"""Winning, being shown how, and going on."""

import pytest

from goo.game.endless import ENDLESS_TOWER
from goo.level.catalog import bundled
from goo.level.reader import load_level
from goo.screens.editor.screen import EditorScreen
from goo.storage import LevelRecord, Profile, Progress
from tests.window.building import ABOVE_LEFT, ABOVE_RIGHT, EASY, YARD, build, free_ball, write_level
from tests.window.test_menus import open_map

SOLUTION = "place 1.15 1.15; wait 1; place 0.55 2.15; wait until won"
SOLVABLE = YARD.replace("pipe: [0, 5]", "pipe: [0.5, 2.7]")


def test_the_result_waits_for_the_last_goo_and_shows_the_medals_earned(driver, tmp_path):
    screen = driver.play(path := write_level(tmp_path, EASY))
    driver.until(lambda: screen.surface.dialog)
    assert driver.shows("4 saved")
    earned = [driver.find(f"{name} medal").earned for name in ("balls", "moves", "time")]
    assert earned == [True, True, False]
    assert Profile().progress.of(load_level(path)).medals == {"balls", "moves"}

    driver.wait(1.5)
    pixels = driver.pixels().astype(int)
    spots = [driver.find(f"{name} medal").rect for name in ("balls", "time")]
    golden = [pixels[round(rect.y + 50), round(rect.centre[0] - 28)] @ (1, 0, -1) > 120 for rect in spots]
    assert golden == [True, False]

    driver.click("Keep playing")
    driver.wait(3)
    assert screen.surface.dialog is None
    driver.click("Finish")
    driver.key("r")
    assert not screen.game.won


@pytest.mark.parametrize(("lasts", "waits"), [(7, 8), (600, 12)])
def test_the_result_waits_for_last_words_but_not_for_ever(driver, tmp_path, lasts, waits):
    speech = f"speech: [{{at: [0, 3], text: Farewell, won: true, after: 1, lasts: {lasts}}}]\n"
    screen = driver.play(write_level(tmp_path, EASY + speech))
    driver.until(lambda: screen.surface.dialog)
    assert screen.game.time - screen.game.score.time == pytest.approx(waits, abs=0.1)


def test_a_question_mark_stands_for_a_goal_that_has_yet_to_appear(driver):
    driver.play(YARD.replace("pipe: [0, 5]", "pipe: [0, 5], when: later") + "triggers: [{id: later, after: 1}]\n")
    assert "?" in driver.texts()
    driver.wait(1.5)
    assert "?" not in driver.texts()


def test_the_menu_works_by_keys_alone_and_a_level_can_be_skipped(driver):
    driver.play(bundled()[0].name)
    driver.key("Escape", "Down", "Down", "Return")
    assert driver.game.level.name == bundled()[1].title
    driver.key("n")
    assert driver.game.level.name == bundled()[2].title


def test_show_me_plays_the_solution_and_keeps_the_players_own_tower(driver, tmp_path):
    screen = driver.play(path := write_level(tmp_path, SOLVABLE, SOLUTION))
    own = build(driver, ABOVE_LEFT)
    driver.console("gravity 3")
    driver.click("Hint")
    driver.click("Show me")
    driver.move((200, 200))
    assert screen.game.variables.gravity == 10
    driver.until(lambda: screen.game.won)
    driver.wait(2.5)
    assert screen.surface.dialog is None
    driver.click("Back to my own")
    assert (screen.game.state.moves, screen.game.variables.gravity) == (1, 3)
    assert screen.game.state.balls.position[own, 0] < 0
    driver.reopen()
    assert not Profile().progress.of(load_level(path)).won


@pytest.mark.parametrize(("time", "earned"), [(50, True), (0.01, False)])
def test_the_masters_mark_is_on_the_result_and_after_a_win_on_the_hud(driver, tmp_path, time, earned):
    level = EASY.replace("medals: {", f"medals: {{master: {{moves: 0, time: {time}}}, ")
    screen = driver.play(write_level(tmp_path, level))
    assert not driver.shows("Master's mark")
    driver.until(lambda: screen.surface.dialog)
    assert driver.shows(f"0 moves or fewer and {time} s or less, in one run")
    assert driver.shows("Masterly!") == earned
    driver.key("r")
    driver.wait(0.2)
    assert driver.find("Master's mark").earned() == earned


def test_taking_a_ball_takes_over_from_the_solution_and_earns_no_medal(driver, tmp_path):
    screen = driver.play(write_level(tmp_path, SOLVABLE + "medals: {moves: 9}", SOLUTION))
    driver.key("m")
    driver.until(lambda: screen.game.state.moves == 1 and screen.game.state.hands.ball[0] >= 0)
    driver.press(driver.at(free_ball(screen.game)))
    assert not screen.shell.busy
    driver.move(driver.at((0.55, 2.15)))
    driver.release()
    assert screen.game.state.moves == 2
    driver.until(lambda: screen.surface.dialog)
    assert driver.shows("Won with help")
    assert not driver.find("moves medal").earned


@pytest.mark.parametrize(("answer", "moves"), [("Back to my own", 1), ("Carry on with this one", 2), (None, 1)])
def test_building_on_the_solution_asks_before_the_players_tower_is_thrown_away(driver, tmp_path, answer, moves):
    screen = driver.play(path := write_level(tmp_path, YARD, SOLUTION))
    build(driver, ABOVE_LEFT)
    driver.key("m")
    driver.until(lambda: screen.game.state.moves == 1)
    driver.click("Take over")
    build(driver, (0.55, 2.15))
    assert driver.shows("Which tower?")
    driver.click(answer) if answer else driver.key("Escape")
    assert driver.shows("Back to my own") == (answer is None)
    driver.reopen()
    driver.app.play(load_level(path))
    assert driver.game.state.moves == moves
    assert not driver.screen.other_games.exist


def test_a_move_made_just_before_loading_another_level_is_kept(driver, tmp_path, monkeypatch):
    monkeypatch.setattr("goo.storage.profile.AUTOSAVE_SECONDS", float("inf"))
    driver.play(path := write_level(tmp_path, YARD))
    build(driver, ABOVE_RIGHT)
    driver.console("load first-steps")
    driver.app.play(load_level(path))
    assert driver.game.state.moves == 1


@pytest.fixture
def tower_with_new_goo(driver, monkeypatch):
    """The endless tower with one move made, come back to after eight more balls were saved. Returns the goo it had."""
    driver.app.play(load_level(ENDLESS_TOWER))
    driver.frames(2)
    build(driver, (0.6, 2.2))
    had = driver.screen.hands.stock["common"]
    monkeypatch.setattr(type(driver.app.profile.progress), "surplus", 8)
    driver.app.play(load_level(ENDLESS_TOWER))
    driver.frames(2)
    return had


def test_goo_saved_later_comes_to_the_endless_tower_once_and_as_it_stands(driver, tower_with_new_goo):
    for _ in range(2):
        assert (driver.game.state.moves, driver.screen.hands.stock["common"]) == (1, tower_with_new_goo + 8)
        assert not driver.screen.session.tuned
        driver.reopen()
        driver.app.play(load_level(ENDLESS_TOWER))
    driver.key("z", "z")
    build(driver, (0.6, 2.2))
    assert (driver.game.state.moves, driver.screen.hands.stock["common"]) == (1, tower_with_new_goo + 8)


def test_redo_takes_back_a_retry_of_an_endless_tower_that_has_new_goo(driver, tower_with_new_goo):
    driver.key("r")
    assert (driver.game.state.moves, driver.screen.hands.stock["common"]) == (0, tower_with_new_goo + 9)
    driver.key("y")
    assert (driver.game.state.moves, driver.screen.hands.stock["common"]) == (1, tower_with_new_goo + 8)


def test_the_endless_tower_shows_and_keeps_its_height(driver):
    driver.app.play(load_level(ENDLESS_TOWER))
    driver.frames(2)
    build(driver, (0.6, 2.2))
    driver.wait(0.3)
    assert driver.shows("2.2 m")
    driver.key("r")
    assert driver.shows("1.2 m")
    driver.reopen()
    assert 2.1 < Profile().progress.height < 2.3


def test_the_level_waits_under_settings_help_and_its_replay(driver):
    screen = driver.play(YARD)
    build(driver, ABOVE_LEFT)
    driver.key("Escape")
    tick = screen.game.state.tick
    for page in ("Watch replay", "Help", "Settings"):
        driver.click(page)
        assert driver.screen is not screen
        driver.app.profile.settings.stepper = "euler"
        driver.wait(0.2)
        driver.key("Escape")
        assert (driver.screen, screen.game.state.tick) == (screen, tick)
    assert (screen.game.variables.stepper, screen.session.tuned) == ("euler", False)


def test_the_menu_does_not_peek_out_behind_the_settings(driver):
    driver.play(YARD.replace("name: Yard", "name: Yard\nteaser: " + "A long idea. " * 40))
    driver.key("Escape")
    driver.wait(1)
    card = driver.screen.surface.dialog.panel.rect
    foot = round(card.bottom - 10), round(card.centre[0])
    paper = driver.pixels()[foot]
    driver.click("Settings")
    driver.wait(1)
    assert paper.min() > 200
    assert driver.pixels()[foot].max() < 130


def test_a_key_opens_the_level_in_the_editor(driver, tmp_path):
    driver.play(write_level(tmp_path, YARD))
    driver.key("e")
    assert isinstance(driver.screen, EditorScreen)
    assert driver.shows("Yard") or driver.shows("yard.yaml")


@pytest.mark.parametrize("line", ["load knock-knock", "restart"])
def test_the_result_goes_with_the_game_that_it_was_about(driver, line):
    screen = driver.play(EASY + "tuning: {springk: [2000, 9000]}\n")
    driver.click(driver.find("springk").track.centre)
    assert screen.game.variables.springk != 3000
    driver.until(lambda: screen.surface.dialog)
    driver.console(line)
    assert screen.surface.dialog is None
    driver.key("space")
    assert (driver.screen, screen.session.paused, screen.session.tuned) == (screen, True, False)


def test_the_endless_tower_has_the_saved_goo_when_it_is_loaded_at_the_console(driver):
    screen = driver.play(ENDLESS_TOWER)
    bare = screen.hands.stock["common"]
    driver.app.profile.progress.absorb(Progress({"first-steps": LevelRecord(True, surplus=8)}))
    driver.console(f"load {ENDLESS_TOWER}")
    assert (screen.hands.stock["common"], screen.session.can_undo) == (bare + 8, False)


def test_the_solution_earns_no_medal_as_a_script(driver, tmp_path):
    path = write_level(tmp_path, SOLVABLE + "medals: {moves: 9}", SOLUTION)
    driver.app.play(load_level(path), path.with_suffix(".goo"))
    driver.until(lambda: driver.shows("Won with help"))
    record = Profile().progress.of(load_level(path))
    assert (record.won, record.medals) == (True, set())


def test_the_tower_shows_the_next_reward_and_cheers_a_landmark_once(driver, monkeypatch):
    monkeypatch.setattr("goo.screens.play.endless.LANDMARKS", {2: "the daisies", 9: "the clock"})
    record = LevelRecord(True, frozenset({"balls", "moves", "time"}))
    driver.app.profile.progress.absorb(Progress({"first-steps": record, "limbo": record}))
    driver.app.play(load_level(ENDLESS_TOWER))
    driver.frames(2)
    assert driver.screen.hands.stock["balloon"] == 3
    driver.screen.hands[0].kind = "common"
    assert driver.shows("The daisies: 2 m")
    cheers = []
    monkeypatch.setattr(driver.screen.toasts, "add", cheers.append)
    build(driver, (0.6, 2.2))
    driver.frames(4)
    assert (cheers, driver.shows("The clock: 9 m")) == (["You have reached the daisies!"], True)
    open_map(driver, "Endless Tower")
    assert driver.shows("6 more for a fair")
