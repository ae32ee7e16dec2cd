"""Packs in the real window: installing, the map and its story, updating, removing, and making one in the editor."""

import zipfile

import numpy as np

from goo.cli import main, windows
from goo.storage import LevelRecord, Profile
from tests.packs.making import GREEN, LEVEL, MAGENTA, everything_in, install, make_folder, zip_by_hand


def drop(driver, file, until):
    driver.drop(file)
    driver.until_done(lambda: driver.shows(until))


def has_color(pixels, place, color):
    return np.abs(pixels[round(place[1]), round(place[0])].astype(int) - color).max() < 45


def pipe_is_laid(driver):
    """Between its dots, the map's green would show on the way to the second level."""
    pixels = driver.pixels()
    return not any(has_color(pixels, (x, 0.4 * 720), GREEN) for x in range(600, 680))


def win(driver):
    driver.until(lambda: not driver.screen.view.camera.travelling)
    driver.drag(driver.at(driver.game.state.balls.position[-1]), driver.at((1, 2)), driver.at((0.55, 1.1)))
    driver.until(lambda: driver.shows("moves medal"))


def test_a_pack_with_a_picture_is_installed_in_an_empty_folder_and_won(driver, tmp_path, goo_home):
    file = tmp_path / "walks.goopack"
    assert main(["pack", str(make_folder(tmp_path / "walks")), "--out", str(file)]) == 0
    assert not list(goo_home.glob("[!.]*"))
    driver.app.profile.settings.reduced_motion = True
    drop(driver, file, "Once there was a hill.")
    driver.key("Return")
    assert driver.shows("It had a crate on it.")
    assert has_color(driver.pixels(), (640, 300), MAGENTA)
    driver.click("Done")
    driver.frames()
    assert np.allclose(driver.find("Up").rect.centre, (0.25 * 1280, 0.6 * 720))
    assert has_color(driver.pixels(), (640, 500), GREEN)
    assert not pipe_is_laid(driver)

    driver.click("Up")
    assert driver.game.level.theme == "coast"
    driver.wait(3)
    assert has_color(driver.pixels(), driver.at((-3, 1)), MAGENTA)
    win(driver)
    driver.click("Map")
    assert driver.shows("1 of 2 won  ·  1 of 6 medals")
    assert not driver.shows("Once there was")
    assert pipe_is_laid(driver)
    assert Profile().progress["first-steps"] == LevelRecord()

    driver.click("Down")
    win(driver)
    driver.click("The ending")
    assert driver.shows("And that was that.")
    driver.reopen()
    driver.app.open_map()
    driver.click("Packs")
    driver.click("Two Walks")
    assert driver.shows("2 of 2 won")
    driver.click("Story")
    assert driver.shows("Once there was a hill.")
    driver.click("Skip")
    assert driver.screen.surface.dialog is None


def test_a_pack_is_updated_only_on_request_and_can_be_removed(driver, tmp_path, monkeypatch):
    library, folder = driver.app.profile.packs, make_folder(tmp_path / "walks")
    home = install(library, zip_by_hand(folder)).folder
    before, file = everything_in(home), zip_by_hand(make_folder(folder, version="2.0"))
    (cut := tmp_path / "cut.goopack").write_bytes(file.read_bytes()[:-30])
    drop(driver, cut, "cut.goopack is damaged")
    driver.click("Close")
    drop(driver, file, "This is “Two Walks” 2.0 by Ann.")
    driver.click("Cancel")
    assert everything_in(home) == before

    monkeypatch.setattr(windows, "run_window", lambda start: start(driver.app))
    assert main(["play", str(file)]) == 0
    driver.until_done(lambda: driver.shows("Update the pack?"))
    driver.click("Update")
    driver.until_done(lambda: driver.shows("Updated to “Two Walks” 2.0"))
    assert b"2.0" in everything_in(home)["goopack.yaml"]
    driver.key("Escape", "Escape")
    driver.click("Remove Two Walks")
    driver.click("Remove")
    assert (library.installed(), driver.screen.page.title) == ([], "Packs")


def test_a_subfolder_is_a_chapter_and_the_editor_packs_it(driver):
    (folder := driver.app.profile.levels_folder / "deep-caves").mkdir(parents=True)
    for name in ("One", "Two"):
        (folder / f"{name}.yaml").write_text(LEVEL.format(name=name).replace(", picture: art/crate.png", ""))
    driver.app.open_map()
    driver.click("My levels")
    driver.click("Deep Caves")
    driver.click("One")
    driver.screen.next_level()
    assert driver.game.level.name == "Two"
    driver.screen.edit()
    driver.frames()
    for answer, name, levels in (("All of it", "deep-caves", ["One", "Two"]), ("This level alone", "two", ["Two"])):
        driver.click("Make a pack")
        driver.click(answer)
        file = driver.app.profile.folder / "shared" / f"{name}-pack.goopack"
        driver.until_done(lambda: driver.shows("Packed"))
        assert driver.shows(str(file))
        assert zipfile.ZipFile(file).namelist() == ["goopack.yaml", *(f"{level}.yaml" for level in levels)]
        driver.click("Close")


def test_going_on_to_the_next_chapter_tells_its_opening(driver, tmp_path):
    manifest = make_folder(tmp_path / "walks") / "goopack.yaml"
    second = "  - name: Dales\n    opening: [Then a dale.]\n    levels:\n      - {file: hills/2"
    manifest.write_text(manifest.read_text().replace("      - {file: hills/2", second))
    drop(driver, manifest.parent, "Once there was a hill.")
    driver.key("Escape", "Return")
    driver.screen.next_level()
    assert driver.shows("Then a dale.")
    assert not driver.shows("Skip")  # the close of the first chapter, which has not been won, would make two pages
    driver.key("Return")
    assert driver.game.level.name == "Down"
    assert driver.app.profile.packs.installed() == []
