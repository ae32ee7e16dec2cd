"""Scenes in the real window, and the ways into and out of the campaign's story."""

import pytest

from goo.level.catalog import campaign
from goo.storage import LevelRecord
from tests.packs.making import SCENE, with_scene


@pytest.fixture
def newcomer(driver):
    driver.app.profile.progress.stories = frozenset()
    return driver


def test_a_scene_is_acted_between_pages_and_can_be_paused_and_seen_again(driver, tmp_path):
    driver.drop(with_scene(tmp_path / "walks"))
    driver.until(lambda: driver.shows("Once there was a hill."))
    driver.key("Return")
    assert (driver.game.level.name, driver.game.level.theme) == ("Waking", "coast")
    driver.wait(0.6)
    pixels = driver.pixels()
    assert pixels[60].max() < 40 and pixels[200].mean() > 80  # a bar, and the sky under it
    driver.key("space")
    tick = driver.game.state.tick
    driver.wait(0.3)
    assert driver.game.state.tick == tick
    driver.key("space")
    driver.until(lambda: driver.game.state.moves == 1)
    driver.until(lambda: driver.screen.performance.view.camera.centre == pytest.approx((4, 2)))
    driver.until(lambda: driver.shows("It had a crate on it."), seconds=1)
    driver.click("Done")
    driver.click("Story")
    driver.key("Return", "Escape")
    assert driver.shows("0 of 2 won")


def test_a_broken_scene_is_passed_over(driver, tmp_path):
    driver.drop(with_scene(tmp_path / "walks", SCENE.replace("pause: 1,", "pause: 40,")))
    driver.until(lambda: driver.shows("Once there was a hill."))
    driver.key("Return")
    assert driver.shows("the limit is 30") and driver.shows("It had a crate on it.")


def test_a_levels_opening_comes_once_before_it(driver, tmp_path):
    manifest = with_scene(tmp_path / "walks") / "goopack.yaml"
    manifest.write_text(manifest.read_text().replace("at: [75, 60],", "at: [75, 60], opening: [Mind the step.],"))
    driver.drop(manifest.parent)
    driver.until(lambda: driver.shows("Once there was a hill."))
    driver.key("Escape")
    driver.click("Down")
    assert driver.shows("Mind the step.")
    driver.key("Return")
    assert driver.game.level.name == "Down"
    driver.app.open_map()
    driver.frames()
    driver.click("Down")
    assert driver.game.level.name == "Down"


def test_a_newcomer_begins_with_the_story_and_one_key_skips_to_the_first_level(newcomer):
    newcomer.app.open_title()
    newcomer.key("Return")
    assert newcomer.game.level.name == "The First Sign"
    newcomer.key("Escape")
    assert newcomer.game.level.name == "First Steps"
    newcomer.app.open_title()
    assert not newcomer.shows("Begin")


def test_the_map_tells_nothing_of_chapters_that_are_only_looked_at(newcomer):
    newcomer.app.open_title()
    newcomer.click("Map")
    newcomer.click("Gusty Coast")
    newcomer.frames(2)
    assert newcomer.game is None
    newcomer.click(newcomer.screen.board.cards[0])
    assert newcomer.game.level.name == "The Dials"


def test_the_ending_leads_through_the_credits_to_the_endless_tower(newcomer):
    pack, progress = campaign(), newcomer.app.profile.progress
    last = pack.manifest.stops[-1]
    progress.levels[last.id] = LevelRecord(won=True)
    newcomer.app.open_pack(None, pack.file_of(last))
    newcomer.frames()
    seen = []
    while newcomer.game:
        seen.append(newcomer.game.level.name)
        newcomer.screen.performance.time = 30
        newcomer.frames()
    assert seen[-2:] == ["Somewhere Nice", "Credits"]
    assert newcomer.screen.page.type == "endless"


def test_the_map_leads_on_to_the_next_level_and_then_to_the_next_chapter(driver):
    first, second = campaign().manifest.chapters[:2]
    records = driver.app.profile.progress.levels
    records[first.levels[0].id] = LevelRecord(won=True)
    driver.app.open_map()
    driver.frames()
    assert driver.screen.board.next_pin is driver.screen.board.cards[1] and not driver.shows("On to")
    records[first.levels[-1].id] = LevelRecord(won=True)
    driver.frames()
    driver.click(f"On to {second.name}")
    assert driver.screen.board.next_pin.file == campaign().file_of(second.levels[0])
