import json
from dataclasses import replace

import pytest

from goo.game.session import Session
from goo.level.model import Marks, Medals
from goo.level.reader import load_level, parse_level
from goo.level.writer import level_text
from goo.packs.inventory import Inventory
from goo.screens.editor import properties, theme_properties
from goo.storage import LevelRecord, Profile
from tests.editor.hands import editor_of
from tests.history.plays import LEVEL, win
from tests.packs.making import SOLUTION, make_folder


def mastered(**marks):
    return replace(LEVEL, medals=Medals(master=Marks(**marks)))


@pytest.mark.parametrize(
    ("marks", "earned"),
    [
        ({}, False),
        ({"moves": 2}, True),
        ({"moves": 1}, False),
        ({"balls": 4, "moves": 2, "time": 30}, True),
        ({"balls": 5, "moves": 2, "time": 30}, False),
        ({"balls": 4, "moves": 2, "time": 0.1}, False),
    ],
)
def test_it_takes_every_figure_in_one_run(tmp_path, marks, earned):
    Profile(tmp_path).record_result(win(Session(level := mastered(**marks))))
    assert Profile(tmp_path).progress.of(level).medals == ({"master"} if earned else set())


@pytest.mark.parametrize("unfair", ["tuned", "assisted"])
def test_an_unfair_run_does_not_earn_it(tmp_path, unfair):
    session = Session(mastered(moves=9), {"drag": 0.5} if unfair == "tuned" else {})
    session.assisted = unfair == "assisted"
    assert Profile(tmp_path).record_result(win(session)).run.medals == set()


def test_it_is_written_as_it_was_read():
    level = mastered(moves=2, time=7.5)
    assert parse_level(level_text(level)).medals == level.medals


def test_bests_from_different_runs_do_not_add_up_to_it():
    record = LevelRecord(True, balls=12, moves=5, time=9.0, rank=(1.0, 2.0, 12.0, -7.0, -9.0))
    assert record.proves(Marks(moves=5))
    assert record.proves(Marks(balls=12, moves=7, time=9))
    assert not record.proves(Marks(balls=12, moves=5))
    assert not record.proves(Marks())
    assert not LevelRecord(True, rank=(0.0, 0.0, 12.0, -1.0, -1.0)).proves(Marks(balls=1, moves=9))


@pytest.mark.parametrize(("too_many", "medals"), [(0, {"balls", "master"}), (1, {"balls"})])
def test_a_record_from_release_1_0_counts_and_keeps_its_medal(tmp_path, too_many, medals):
    moves = load_level("first-steps").medals.master.moves + too_many
    record = {"won": True, "medals": ["balls"], "balls": 4, "moves": moves, "time": 99, "rank": [1, 1, 4, -moves, -99]}
    (tmp_path / "progress.json").write_text(json.dumps({"format": 1, "levels": {"first-steps": record}}))
    for _ in range(2):
        profile = Profile(tmp_path)
        assert (profile.progress["first-steps"].medals, profile.messages) == (medals, [])
        profile.close()


def test_it_is_typed_in_the_editor_apart_from_the_medals():
    draft = editor_of("medals: {moves: 9}").draft
    shown = {each.steps: each for each in properties.of_level(draft.level, theme_properties.theme_choice(draft))}
    shown["medals", "master", "moves"].type(draft, "6")
    assert draft.level.medals == Medals(moves=9, master=Marks(moves=6))
    shown["medals", "master", "moves"].type(draft, "")
    assert draft.level.medals.offered == ("moves",)


def test_a_pack_carries_its_proof(tmp_path):
    (make_folder(tmp_path) / "answers/down.master.goo").write_text(SOLUTION)
    inventory = Inventory(tmp_path)
    inventory.take()
    assert "answers/down.master.goo" in inventory.files
