"""The editor's button "Can it be won?"."""

import pytest

from goo.cli import main
from goo.level.catalog import solution_for
from goo.level.reader import load_level
from goo.screens.editor import solving
from tests.packs.making import install, make_folder, zip_by_hand
from tests.window.building import YARD, write_level
from tests.window.hinting import SolverAtHand

LEVEL = YARD.replace("[0, 5], collect: 2", "[0.5, 2.7], collect: 1")


@pytest.fixture
def ask(driver, monkeypatch):
    monkeypatch.setattr(solving, "Solver", SolverAtHand)

    def ask(path, finish=True):
        driver.app.open_editor(path)
        driver.key("F7")
        solver = driver.screen.surface.dialog.solver
        if finish:
            solver.finish()
            driver.frames(2)
        return solver

    return ask


def test_the_answer_is_played_and_kept_with_medals_that_it_earns(driver, tmp_path, monkeypatch):
    monkeypatch.setattr(solving, "LIMIT", 110)
    path = write_level(tmp_path, LEVEL + "medals: {master: {time: 0.1}}\n")
    driver.app.open_editor(path)
    driver.frames()
    driver.click("Can it be won?")
    driver.until_done(lambda: driver.shows("It can be won!"))
    driver.until(lambda: driver.game.won)
    assert solution_for(path) is None
    driver.click("Keep, and set the medals")
    assert not driver.screen.has_unsaved_work
    assert main(["verify", str(path), "--medals", "--jobs", "1"]) == 0


def test_a_solution_is_replaced_only_with_consent_and_a_backup(driver, tmp_path, ask):
    path = write_level(tmp_path, LEVEL, "wait 1")
    ask(path)
    driver.click("Keep, and set the medals")
    driver.click("Keep the old one")
    assert (solution_for(path).read_text(), path.read_text()) == ("wait 1", LEVEL)
    ask(path)
    driver.click("Keep as the solution")
    driver.click("Replace it")
    assert "wait until won" in solution_for(path).read_text()
    assert ((tmp_path / "yard.goo.bak").read_text(), path.read_text()) == ("wait 1", LEVEL)


def test_a_level_of_an_installed_pack_gets_its_solution_in_the_pack(driver, tmp_path, ask):
    pack = install(driver.app.profile.packs, zip_by_hand(make_folder(tmp_path / "walks")))
    path = pack.file_of(pack.manifest.stops[0])
    solution_for(path).unlink()
    before = load_level(path)
    ask(path)
    driver.click("Keep as the solution")
    assert load_level(path) == before
    assert main(["verify", str(path), "--jobs", "1"]) == 0


def test_it_can_be_cancelled_and_says_how_near_it_came(driver, tmp_path, ask):
    path = write_level(tmp_path, YARD.replace("[0, 5]", "[0, 6.5]"))
    solver = ask(path, finish=False)
    driver.click("Cancel")
    assert solver.cancelled
    ask(path)
    assert driver.shows("m from the goal")
    assert driver.shows("the goo ran out")
