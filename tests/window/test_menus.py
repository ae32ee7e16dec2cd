"""The title, the map, settings and help, by real mouse and key events."""

import numpy as np
import pytest

from goo.game.actions import Move, Release, Tug
from goo.game.game import Game
from goo.game.rules.structure import strand_lengths
from goo.game.session import Session
from goo.game.state import Mode
from goo.graphics import gl
from goo.level.catalog import bundled, campaign
from goo.level.reader import load_level
from goo.screens.common.previews import Previews
from goo.screens.editor.screen import EditorScreen
from goo.screens.menus.help import PAGES, HelpScreen
from goo.screens.menus.map_screen import MapScreen
from goo.screens.menus.title import LEASH, TitleScreen
from goo.screens.menus.title_scene import title_level
from goo.screens.replay.screen import ReplayScreen
from goo.storage import Profile
from goo.storage.progress import LevelRecord
from goo.ui import Label, keys, now

CAMPAIGN = [entry for entry in bundled() if entry.in_campaign]
WON_BY_WAITING = """
name: Easy
terrain: [{box: {at: [0, -1], size: [10, 2]}}]
balls: [{id: a, at: [0, 0.15]}, {id: b, at: [1, 0.15]}, {id: c, at: [0.5, 1]}, {at: [0.5, 0.3]}]
strands: [[a, b], [b, c], [a, c]]
goal: {pipe: [0.5, 1.4], collect: 1}
medals: {moves: 1}
"""


def write_own_level(driver, name, text):
    folder = driver.app.profile.levels_folder
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text)
    return folder / name


def open_map(driver, page=None):
    driver.app.open_map()
    driver.frames()
    if page:
        driver.click(page)
    driver.until_done(lambda: not driver.screen.previews.busy)
    driver.wait(0.6)


def test_every_chapter_s_name_is_shown_whole_in_the_largest_text(driver):
    driver.app.profile.settings.text_size = 1.5
    driver.app.open_map()
    driver.frames()
    assert driver.app.canvas.scale == 1.5
    for chapter in campaign().manifest.chapters:
        driver.click(chapter.name)
        assert chapter.name in [now(each.text) for each in driver.widgets() if isinstance(each, Label)]


def patch_of(driver, rect):
    x, y, width, height = (round(value * driver.app.canvas.scale) for value in rect)
    return driver.pixels()[y : y + height, x : x + width].astype(float)


def test_the_name_is_live_goo_that_springs_back(driver):
    driver.app.open_title()
    driver.wait(2)
    balls, camera = driver.game.state.balls, driver.screen.view.camera
    nodes = np.flatnonzero((balls.mode == Mode.ATTACHED) & (balls.kind == 0))
    pixels, spots = driver.pixels(), driver.app.canvas.project(camera, balls.position[nodes]).astype(int)
    assert np.median(pixels[spots[:, 1], spots[:, 0]].max(axis=1)) < 130  # dark goo, where the sky would be bright

    walkers = balls.position[balls.mode != Mode.ATTACHED]
    high = nodes[balls.position[nodes, 1] > 3]
    node = high[np.linalg.norm(balls.position[high, None] - walkers, axis=2).min(axis=1).argmax()]
    rest = balls.position.copy()
    driver.press(driver.at(rest[node]))
    driver.move((1270, 10))
    driver.wait(1)
    assert np.linalg.norm(balls.position[node] - rest[node]) > 0.5
    driver.release()
    driver.wait(8)
    assert np.abs(strand_lengths(driver.game) / driver.game.state.strands.rest - 1).max() < 0.1


def test_from_the_title_to_a_level_and_back_to_it_by_mouse(driver):
    driver.app.open_title()
    driver.frames()
    assert not driver.shows("Continue")
    driver.click("Play")
    driver.click(CAMPAIGN[1].title)
    assert driver.game.level.name == CAMPAIGN[1].title
    driver.screen.session.set("springk", 4000)
    driver.wait(6)
    tick = driver.game.state.tick
    driver.reopen()
    driver.app.open_title()
    driver.frames()
    assert driver.shows(CAMPAIGN[1].title)
    driver.click("Continue")
    assert (driver.game.level.name, driver.game.state.tick) == (CAMPAIGN[1].title, tick)


def test_every_campaign_level_is_reached_in_order_by_keyboard(driver):
    driver.app.open_title()
    driver.key("Return")
    assert isinstance(driver.screen, MapScreen)
    seen = []
    for _ in CAMPAIGN:
        driver.key("Right")  # the first press only shows where the keyboard is
        seen.append(driver.screen.caption.card.text)
    assert seen == [entry.title for entry in CAMPAIGN]
    driver.key("Return")
    assert driver.game.level.name == CAMPAIGN[-1].title
    open_map(driver)
    assert driver.screen.caption.card.text == CAMPAIGN[-1].title
    driver.key("Escape")
    assert isinstance(driver.screen, TitleScreen)


@pytest.mark.parametrize(
    ("page", "over"), [("Endless Tower", "card"), ("Gusty Coast", "card"), ("Gusty Coast", "Back")]
)
def test_the_wheel_turns_the_page_whatever_is_under_the_pointer(driver, page, over):
    open_map(driver, page)
    screen, index = driver.screen, driver.screen.index
    driver.scroll(screen.board.cards[0] if over == "card" else over, 1)
    assert screen.index == index - 1


def test_rough_poking_turns_no_letter_inside_out():
    game, random = Game(title_level()), np.random.default_rng(0)
    balls = game.state.balls
    links = {tuple(sorted(ends)) for ends in game.state.strands.ends.tolist()}
    triangles = np.array([(a, b, c) for a, b in links for c in range(len(balls)) if {(a, c), (b, c)} <= links])

    def windings():
        first, second, third = (balls.position[corner] @ (1, 1j) for corner in triangles.T)
        return np.sign(((second - first).conj() * (third - first)).imag)

    before = windings()
    for node in np.unique(triangles[~balls.pinned[triangles]])[:27]:  # the G, which is the frailest
        home = balls.position[node].copy()
        game.act([Move(*home), Tug(int(node))])
        for angle in random.uniform(0, 2 * np.pi, 3):
            for _ in range(12):
                game.tick([Move(*home + LEASH * np.array([np.cos(angle), np.sin(angle)]))])
        game.act([Release()])
    for _ in range(60):
        game.tick()
    assert (windings() == before).all()


def test_the_title_leads_to_the_editor(driver):
    driver.app.open_title()
    driver.frames()
    driver.click("Editor")
    assert isinstance(driver.screen, EditorScreen)


@pytest.mark.parametrize("by_mouse", [True, False])
def test_quitting(driver, by_mouse):
    driver.app.open_title()
    driver.frames()
    if by_mouse:
        driver.click("Quit")
    else:
        driver.key("Escape")
        assert driver.app.running
        driver.key("Return")
    assert not driver.app.running


def test_the_map_shows_wins_medals_and_bests(driver):
    first, second = CAMPAIGN[:2]
    open_map(driver)
    card = driver.find(first.title).rect
    assert patch_of(driver, card.inset(16)).std(axis=(0, 1)).min() > 15  # a picture, not a blank

    def marks():
        red, green, blue = np.moveaxis(patch_of(driver, card.inset(20, 6).place(card.width - 40, 22, down=1)), 2, 0)
        gold = ((red > 215) & (green > 150) & (green < 210) & (blue < 110)).sum()
        red, green, blue = np.moveaxis(patch_of(driver, card.place(28, 28, 0, 0)), 2, 0)
        return gold, (green > blue + 80).sum()

    gold_before, green_before = marks()
    driver.app.profile.progress.levels[first.name] = LevelRecord(True, frozenset({"moves", "time"}), 7, 5, 61.5, 3)
    open_map(driver)
    gold, green = marks()
    assert gold > gold_before + 200
    assert green > green_before + 100
    assert driver.shows("1 of 9 won  ·  2 of 27 medals")
    assert driver.screen.caption.card.text == second.title
    assert driver.screen.caption.text == load_level(second.file).teaser != ""
    driver.move(first.title)
    driver.frames()
    assert [best for _, best in driver.screen.caption.figures.values()] == [
        "Best: 7",
        "Best: 5",
        "Best: 1:01.5",
        "5 moves",
    ]


def test_the_endless_tower_has_the_surplus_and_the_record(driver):
    progress = driver.app.profile.progress
    progress.levels[CAMPAIGN[0].name], progress.height = LevelRecord(True, surplus=17), 12.34
    open_map(driver, "Endless Tower")
    assert driver.shows("17 goo saved, 12.3 m record")
    driver.click(driver.screen.board.cards[0])
    assert len(driver.game.state.balls) == sum(ball.count for ball in load_level("endless-tower").balls) + 17


def test_the_best_replay_is_watched_from_the_map(driver):
    session = Session(load_level(write_own_level(driver, "easy.yaml", WON_BY_WAITING)))
    open_map(driver, "My levels")
    assert not driver.shows("Watch Easy")
    for _ in range(600):
        session.tick()
    assert driver.app.profile.record_result(session)
    driver.frames()
    driver.click("Watch Easy")
    assert isinstance(driver.screen, ReplayScreen)
    driver.key("Escape")
    assert driver.screen.page.title == "My levels"


def test_a_broken_level_shows_its_error_and_plays_once_mended(driver):
    file = write_own_level(driver, "oops.yaml", "name: Oops\nballs: [{at: [0, 1], knd: vine}]\n")
    open_map(driver, "My levels")
    assert driver.shows("oops.yaml:2:22")
    driver.click("Oops")
    assert driver.shows("needs mending")
    assert driver.shows("Did you mean 'kind'?")
    file.write_text(file.read_text().replace("knd", "kind"))
    driver.click("Try again")
    assert driver.game.level.name == "Oops"


def test_many_own_levels_go_on_further_pages(driver):
    for number in range(6):
        write_own_level(driver, f"{number}.yaml", f"name: Mine {number}\nballs: [{{at: [0, 1]}}]\n")
    driver.app.open_map()
    driver.frames()
    driver.click("My levels")
    assert driver.shows("Mine 5")
    driver.click("Next page")
    assert [card.text for card in driver.screen.board.cards] == ["New level"]
    driver.key("Prior")
    assert driver.shows("Page 1 of 2")


def test_a_thumbnail_is_drawn_once_and_again_when_its_level_or_its_file_changes(driver, tmp_path):
    file = write_own_level(driver, "easy.yaml", WON_BY_WAITING)

    def was_drawn():
        previews, draws = Previews(tmp_path / "kept"), gl.tally["draws"]
        assert previews[file].texture is None
        driver.until_done(lambda: previews.update() or not previews.busy)
        assert previews[file].texture
        previews.close()
        return gl.tally["draws"] > draws

    assert was_drawn()
    (kept,) = driver.until_done(lambda: list((tmp_path / "kept").glob("*.pixels")))
    assert not was_drawn()
    kept.write_bytes(kept.read_bytes()[:100])
    assert was_drawn()
    driver.until_done(lambda: kept.stat().st_size > 100)
    file.write_text(WON_BY_WAITING + "theme: coast\n")
    assert was_drawn()


def test_settings_by_mouse_act_and_are_kept(driver):
    driver.app.open_title()
    driver.frames()
    driver.click("Settings")
    track = driver.find("Music").track
    driver.drag(track.centre, (track.x + track.width / 4, track.centre[1]))
    driver.click("Reduced motion")
    driver.click(driver.find("Stepper").slots["Euler"].centre)
    driver.click(driver.find("Text size").slots["Huge"].centre)
    driver.frames()
    assert driver.app.canvas.scale == 1.5
    driver.click("Done")
    kept = Profile().settings
    assert (kept.music_volume, kept.reduced_motion, kept.text_size) == (0.25, True, 1.5)
    driver.click("Play")
    driver.click(CAMPAIGN[0].title)
    assert driver.game.variables.stepper == "euler"


def test_the_full_screen_switch_acts_and_is_kept(driver):
    driver.app.open_title()
    driver.frames()
    driver.click("Settings")
    driver.click("Full screen")
    driver.until_done(lambda: driver.app.size == (1920, 1080))
    driver.focus()
    driver.click("Done")
    assert Profile().settings.fullscreen
    driver.click("Settings")
    driver.click("Full screen")
    driver.until_done(lambda: driver.app.size == (1280, 720))


def test_settings_by_keyboard(driver):
    driver.app.open_title()
    driver.key("Down", "Down", "Return")
    driver.key("End", "Tab", "Home", "Tab", "Tab", "space", "Tab", "Right", "Tab", "Right", "Escape")
    assert isinstance(driver.screen, TitleScreen)
    kept = Profile().settings
    assert (kept.music_volume, kept.sound_volume, kept.reduced_motion) == (1, 0, True)
    assert (kept.text_size, kept.stepper) == (1.25, "euler")


def test_help_lists_every_key_and_closes_on_its_own(driver):
    driver.play("first-steps")
    driver.key("h")
    assert isinstance(driver.screen, HelpScreen)
    for shortcut in (each for group in keys.GROUPS.values() for each in group):
        assert driver.find(shortcut.help).key_names == shortcut.key_names
    driver.key("Right")
    assert driver.shows("up to four")
    driver.click(driver.find("Pages").slots["Goo"].centre)
    assert driver.shows("Balloon")
    driver.key("h")
    assert driver.game.level.name == CAMPAIGN[0].title


def test_all_fits_the_window_with_the_largest_text(driver):
    driver.app.profile.settings.text_size = 2.0

    def check():
        driver.frames(2)
        driver.pixels()
        area = driver.app.canvas.area
        for widget in driver.widgets():
            if widget.focusable:
                assert widget.rect.overlap(area) == pytest.approx(widget.rect), widget.name or widget.text
                assert driver.screen.surface.top.path_to(*widget.rect.centre)[0] is widget

    for show in (driver.app.open_title, driver.app.open_settings, driver.app.open_help):
        show()
        check()
    for _ in PAGES:
        driver.key("Right")
        check()
    open_map(driver)
    for _ in driver.screen.pages:
        check()
        driver.key("Next")
