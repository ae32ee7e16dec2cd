"""Dropping a mod on the real window."""

from tests.importing.mods import level_files, write_folder, write_zip
from tests.window.test_packs import drop

LONG_SIGN = '<signpost x="300" y="110" text="These words are far too many for a board that stands in the play."/>'


def test_a_dropped_mod_becomes_the_players_own_levels_each_time(driver, tmp_path):
    own = driver.app.profile.levels_folder
    drop(driver, write_zip(tmp_path / "Hills.goomod", level_files(level=LONG_SIGN)), "now under My levels")
    assert driver.shows("dressed in one of our themes")
    driver.click("Show it")
    driver.frames()
    driver.click("Up")
    assert driver.game.level.path == own.resolve() / "hills" / "up.yaml"

    def board_is_open():
        driver.frames(2)
        x, y = map(round, driver.at((1.8, 1.3)))
        red, _, blue = driver.pixels()[y - 9 : y + 9, x - 9 : x + 9].reshape(-1, 3).T.astype(int)
        return (red - blue).mean() > 45

    driver.until(lambda: not driver.screen.view.camera.travelling)
    driver.move(driver.at((-3, 3)))
    assert not board_is_open()
    driver.move(driver.at((3, 1.2)))
    assert board_is_open()

    driver.app.open_editor(own / "hills" / "up.yaml")
    drop(driver, write_folder(tmp_path / "hills", level_files()), "now under My levels")
    driver.click("Close")
    drop(driver, write_folder(tmp_path, {"A.level.bin": b"\x93" * 16}) / "A.level.bin", "encrypted")
    assert sorted(each.name for each in own.iterdir()) == ["hills", "hills-2"]
