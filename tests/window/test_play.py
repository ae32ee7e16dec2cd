"""Hands, the HUD and level files in the play screen."""

import gc
import os

import numpy as np
import pyglet
import pytest

from goo.game.game import Game
from goo.game.state import Mode
from goo.graphics import gl
from goo.level.kinds import built_in_kinds
from goo.level.reader import parse_level
from goo.screens.common.hud_widgets import Dock, TrayButton
from goo.ui import Button, Scroll, keys, now
from tests.window.building import ABOVE_LEFT, ABOVE_RIGHT, YARD, build, free_ball, pick_up, write_level

MIXED = YARD.replace("count: 4}", "count: 3}\n  - {id: leaf, at: [-5, 0.8], kind: vine}")
EVERY_KIND = "".join(
    f"  - {{at: [6, {1 + nth / 2}], kind: {kind.name}}}\n" for nth, kind in enumerate(built_in_kinds())
)
CROWDED = YARD.replace("strands:", EVERY_KIND + "strands:") + "tuning: {springk: [500, 9000], gravity: [2, 12]}\n"


def test_a_carried_ball_stays_under_the_pointer_and_makes_what_was_previewed(driver):
    game = driver.play(YARD).game
    ball = pick_up(driver)
    driver.move(driver.at(ABOVE_RIGHT))
    assert game.state.balls.position[ball] == pytest.approx(ABOVE_RIGHT, abs=0.02)
    planned = game.preview().nodes
    driver.release()
    ends = game.state.strands.ends
    assert set(ends[(ends == ball).any(axis=1)].ravel()) == {ball, *planned}
    assert driver.shows("1")


def test_a_whole_drag_between_two_frames_still_builds(driver):
    game = driver.play(YARD).game
    start, end = driver.at(free_ball(game)), driver.at(ABOVE_RIGHT)
    driver.xdotool(*driver.moving_to(start), "mousedown", 1, *driver.moving_to(end), "mouseup", 1)
    assert game.state.moves == 1


def test_a_ball_let_go_on_the_move_is_thrown(driver):
    game = driver.play(YARD).game
    ball = pick_up(driver)
    for x in np.arange(-5, -4, 0.1):
        driver.move(driver.at((x, 3)))
    driver.release()
    assert game.state.balls.velocity[ball, 0] > 2


def test_a_ball_released_over_a_button_is_let_go_and_presses_nothing(driver):
    screen = driver.play(YARD)
    ball = pick_up(driver)
    driver.move("Pause")
    driver.release()
    assert screen.game.state.balls.mode[ball] != Mode.HELD
    assert not screen.session.paused


def test_opening_the_menu_drops_the_ball_without_making_a_move(driver):
    game = driver.play(YARD).game
    ball = pick_up(driver)
    driver.move(driver.at(ABOVE_RIGHT))
    driver.key("Escape")
    driver.release()
    tick = game.state.tick
    driver.wait(0.3)
    assert (game.state.balls.mode[ball], game.state.moves, game.state.tick) == (Mode.LOOSE, 0, tick)
    driver.key("Escape")
    assert game.state.tick > tick


def test_nothing_is_picked_up_while_paused_and_the_game_says_so(driver):
    game = driver.play(YARD).game
    driver.key("space")
    driver.drag(driver.at(free_ball(game)), driver.at(ABOVE_RIGHT))
    assert game.state.moves == 0
    assert driver.shows("while the game is paused")


@pytest.mark.parametrize(("place", "told"), [((0, 1.15), False), ((6, 0.15), True)])
def test_pulling_at_goo_that_cannot_be_taken_does_not_drag_the_view(driver, place, told):
    camera = driver.play(YARD.replace("strands:", "  - {at: [6, 0.15], asleep: true}\nstrands:")).view.camera
    centre = camera.centre
    driver.drag(driver.at(place), driver.at((3, 3)))
    assert camera.centre == centre
    assert driver.shows("asleep") == told


def test_escape_shuts_the_tray_before_it_opens_the_menu(driver):
    screen = driver.play(YARD)
    driver.click("More")
    driver.key("Escape")
    assert (screen.hud.tray_open, screen.surface.dialog) == (False, None)
    driver.key("Escape")
    assert driver.shows("Go on")


def test_the_menu_needs_no_scrolling_with_the_largest_text(driver):
    driver.app.profile.settings.text_size = 1.5
    driver.play("first-steps")
    driver.key("Escape")
    (scroll,) = [each for each in driver.widgets() if isinstance(each, Scroll)]
    assert driver.find("Map").rect.bottom <= scroll.rect.bottom
    assert driver.shows("moves or fewer")


def test_a_tip_goes_once_its_button_is_pressed_and_comes_back_with_the_pointer(driver, monkeypatch):
    def tips():
        shown = []
        monkeypatch.setattr("goo.ui.surface.draw_tip", lambda _, widget: shown.append(widget.name))
        driver.wait(0.6)
        driver.pixels()
        return shown

    driver.play(YARD)
    driver.click("More")
    assert tips() == []
    driver.move((300, 300))
    driver.move("More")
    assert tips() == ["More"]


def test_a_kind_is_chosen_from_a_crowd_by_key_or_by_the_hud(driver):
    screen = driver.play(MIXED)
    game, leaf = screen.game, screen.game.state.names["leaf"]
    driver.wait(0.5)
    driver.click("vine")
    others = np.flatnonzero((game.state.balls.kind == 0) & (game.state.balls.mode == Mode.LOOSE))
    nearest = others[
        np.linalg.norm(game.state.balls.position[others] - game.state.balls.position[leaf], axis=1).argmin()
    ]
    driver.press(driver.at(game.state.balls.position[nearest]))
    assert game.state.hands.ball[0] == leaf
    driver.release()
    chosen = []
    for _ in range(3):
        driver.key("k")
        chosen.append(screen.hands[0].kind)
    assert chosen == [None, "common", "vine"]


def test_the_whistle_by_mouse_key_and_button(driver):
    hands = driver.play(YARD).game.state.hands
    driver.press((300, 300), "right")
    assert hands.whistling[0]
    driver.release("right")
    assert not hands.whistling[0]
    driver.key_down("w")
    assert hands.whistling[0]
    driver.key_up("w")
    assert not hands.whistling[0]
    driver.click("Whistle")
    driver.move((300, 300))
    assert hands.whistling[0]
    pick_up(driver)
    assert not hands.whistling[0]


def test_a_script_whistles_goo_along_the_ground_until_its_time_is_up_or_it_is_stopped(driver):
    screen = driver.play(YARD)
    state = screen.game.state
    leftmost = state.balls.position[:, 0].min()
    screen.shell.submit("whistle -6 0.5 1")
    driver.wait(0.8)
    assert state.hands.whistling[0]
    assert state.balls.position[:, 0].min() < leftmost - 0.3
    driver.wait(1.5)
    assert not state.hands.whistling[0]
    screen.shell.submit("whistle -6 0.5 9")
    driver.wait(0.8)
    screen.shell.submit("stop")
    driver.wait(0.1)
    assert not state.hands.whistling[0]


def test_the_stress_view_changes_the_picture(driver):
    driver.play(YARD)
    driver.wait(0.5)
    x, y = map(round, driver.at((0.3, 0.65)))
    plain = driver.pixels()[y, x].astype(int)
    driver.key("v")
    assert abs(driver.pixels()[y, x] - plain).max() > 40


def test_a_body_goal_is_named_for_the_star_that_marks_it(driver):
    driver.play("heavy-metal")
    assert driver.find("To the star").icon == "star"


def test_running_out_of_goo_is_told_and_retry_is_offered(driver):
    screen = driver.play(YARD.replace("collect: 2", "collect: 4"))
    build(driver, ABOVE_RIGHT)
    driver.until(lambda: driver.shows("The pipe needs 4 more, and you have 3"))
    (retry,) = [each for each in driver.widgets() if isinstance(each, Button) and now(each.text) == "Retry"]
    driver.click(retry)
    assert (screen.game.status, screen.game.state.moves) == ("playing", 0)


def test_invited_tuning_has_sliders_that_keep_the_run_fair(driver):
    screen = driver.play(YARD + "tuning: {springk: [1000, 9000]}\n")
    track = driver.find("springk").track
    driver.drag(track.centre, (track.right + 200, track.y))
    assert screen.game.variables.springk == 9000
    assert not screen.session.tuned
    driver.console("springk 500")
    assert driver.find("springk").get() == 500

    driver.click("Tuned")
    driver.click("Retry with the level's physics")
    assert (screen.session.tuned, screen.game.variables.springk) == (False, 3000)


def test_an_invited_stepper_is_chosen_by_a_plain_word_and_stays_with_its_level(driver):
    screen = driver.play(YARD + "tuning: {stepper: [verlet, forward]}\n")
    driver.click(driver.find("stepper").slots["hopeful"].centre)
    assert (screen.game.variables.stepper, screen.session.tuned) == ("forward", False)
    driver.console("load first-steps")
    assert screen.game.variables.stepper == "verlet"


def test_every_shortcut_has_a_button_and_no_chord_is_used_twice(driver, tmp_path):
    screen = driver.play(write_level(tmp_path, MIXED, "wait 1"))
    driver.click("More")
    driver.key("F1")
    buttons = [*driver.widgets(), *screen.console.walk()]
    offered = {now(each.text) if isinstance(each, TrayButton) else each.name for each in buttons}
    shortcuts = [each for group in keys.GROUPS.values() for each in group if each is not keys.PAN]
    shortcuts += [keys.PAN_LEFT, keys.PAN_RIGHT, keys.PAN_UP, keys.PAN_DOWN]
    assert {each.label for each in shortcuts} <= offered
    for used in ([chord for each in shortcuts for chord in each.chords], [each.pad for each in shortcuts if each.pad]):
        assert len(used) == len(set(used))


@pytest.mark.parametrize(("size", "text_size"), [((1280, 720), 1.5), ((640, 360), 1.0), ((1920, 1080), 1.0)])
def test_the_hud_fits_the_window_and_building_works_at_any_size(driver, size, text_size):
    driver.app.profile.settings.text_size = text_size
    driver.resize(*size)
    driver.play(CROWDED)
    build(driver, ABOVE_RIGHT)
    driver.click("More")
    for then in (
        driver.frames,
        lambda: (driver.click("More"), driver.console("stepper euler; springk 1e9")),
        lambda: driver.key("Escape"),
    ):
        then()
        driver.frames(4)
        rects = [each.rect for each in driver.widgets() if each.focusable]
        assert all(driver.app.canvas.area.overlap(rect)[2:] == pytest.approx(rect[2:]) for rect in rects)
        shared = [a.overlap(b) for index, a in enumerate(rects) for b in rects[:index]]
        assert all(each.width * each.height < 1e-6 for each in shared)


def touch(path, text):
    path.write_text(text, encoding="utf-8")
    os.utime(
        path, ns=(0, path.stat().st_mtime_ns + len(text))
    )  # two edits can fall within one tick of the disk's clock


def test_an_edited_file_is_reloaded_and_a_broken_edit_keeps_the_level(driver, tmp_path):
    screen = driver.play(path := write_level(tmp_path, YARD))
    driver.console("gravity 5")
    build(driver, ABOVE_RIGHT)
    touch(path, YARD.replace("strands:", "strnds:"))
    driver.until(lambda: driver.shows("Did you mean 'strands'"))
    assert driver.shows("yard.yaml:10:1")
    assert screen.game.state.moves == 1

    touch(path, YARD.replace("collect: 2", "collect: 3"))
    driver.until(lambda: driver.shows("0 / 3"))
    assert not driver.shows("Did you mean")
    assert screen.game.variables.gravity == 5


def test_a_missing_picture_is_named(driver, tmp_path):
    driver.play(write_level(tmp_path, YARD + "bodies: [{circle: {at: [5, 1], radius: 1}, picture: fase.png}]"))
    assert driver.shows("The picture 'fase.png' is not in the level's folder.")


def test_a_level_loaded_at_the_console_is_watched_too(driver, tmp_path):
    driver.play("first-steps")
    driver.console(f"load {write_level(tmp_path, YARD)}")
    assert driver.shows("0 / 2")
    touch(tmp_path / "yard.yaml", YARD.replace("collect: 2", "collect: 3"))
    driver.until(lambda: driver.shows("0 / 3"))


def test_a_dropped_level_opens_and_anything_else_is_refused_in_words(driver, tmp_path):
    screen = driver.play("first-steps")
    (picture := tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0")
    for path in (picture, tmp_path, tmp_path / "gone.gooreplay"):
        driver.app.toasts.showing.clear()
        driver.drop(path)
        assert driver.screen is screen
        assert [toast.error for toast in driver.app.toasts.showing] == [True]
    driver.drop(write_level(tmp_path, YARD))
    assert driver.game.level.name == "Yard"


def test_an_instrument_is_made_once_and_follows_every_tick(driver):
    screen, ticks = driver.play(YARD), []

    def make():
        screen.after_tick.append(lambda: ticks.append(screen.game.state.tick))
        return Dock([Button("Probe", lambda: None)])

    screen.add_instrument(keys.Shortcut("Probing", ("j",), "plot"), make)
    driver.key("j")
    driver.wait(0.2)
    assert driver.shows("Probe")
    driver.key("j")
    assert not driver.shows("Probe")
    driver.key("j")
    assert ticks == list(range(ticks[0], screen.game.state.tick + 1))


def test_a_hundred_restarts_leak_nothing(driver):
    screen = driver.play(YARD)

    def census():
        driver.pixels()
        driver.app.profile.wait()
        gc.collect()
        games = sum(isinstance(each, Game) for each in gc.get_objects())
        scheduled = len(pyglet.clock.get_default()._schedule_interval_items)
        counts = len(driver.window._event_stack), len(driver.widgets()), len(screen.shortcuts)
        return gl.tally["objects"], games, scheduled, counts

    build(driver, ABOVE_LEFT)
    driver.key("r", "r")
    driver.wait(4)
    before = census()
    for _ in range(10):
        driver.xdotool("key", "--delay", 0, "--repeat", 10, "r")
        driver.pixels()
    assert screen.session.epoch > 100
    assert census() == before
    driver.xdotool("mousemove", 1919, 1079)
    screen.retry()
    assert screen.game.state.digest() == Game(parse_level(YARD)).state.digest()


def test_leaving_levels_frees_what_they_drew_with(driver):
    counts = []
    for _ in range(3):
        driver.play(YARD)
        driver.pixels()
        counts.append(gl.tally["objects"])
    assert counts[1] == counts[2]
