"""What must be true of every level of the campaign."""

import re

import pytest

from goo.console.verify import play_solution
from goo.features.pipes.rules import PipeEvent
from goo.game.events import EventType
from goo.game.game import Game
from goo.level.catalog import bundled
from goo.level.reader import load_level
from tests.game.rules_kit import happenings, run

CAMPAIGN = {entry.name: entry for entry in bundled() if entry.in_campaign}


@pytest.mark.parametrize("name", CAMPAIGN)
def test_a_level_has_an_idea_three_medals_and_a_solution(name):
    level = load_level(name)
    assert level.idea and level.goals and level.bounds
    assert None not in vars(level.medals).values()
    assert CAMPAIGN[name].solution


@pytest.mark.parametrize("entry", [entry for entry in bundled() if entry.solution], ids=lambda entry: entry.name)
def test_the_solution_wins(entry):
    # `goo verify --medals`, in .ci/run, proves the other stepper and every mark.
    assert play_solution(load_level(entry.file), entry.solution, "verlet").failure is None


@pytest.mark.parametrize("name", CAMPAIGN)
def test_three_medals_are_not_enough_for_the_masters_mark(name):
    medals = load_level(name).medals
    assert not medals.master.all_met(medals.balls, medals.moves, medals.time)


@pytest.mark.parametrize("name", CAMPAIGN)
def test_doing_nothing_neither_wins_nor_loses_nor_costs_a_ball(name):
    game = Game(load_level(name))
    harm = {EventType.SNAPPED, EventType.POPPED, EventType.FELL, PipeEvent.COLLECTED, EventType.LOST}
    assert not harm & set(happenings(run(game, 30)))
    assert game.status == "playing"


@pytest.mark.parametrize("name", [name for name in CAMPAIGN if load_level(name).tuning])
def test_a_tuning_puzzle_is_not_won_by_the_same_moves_untuned(name, tmp_path):
    level, script = load_level(name), CAMPAIGN[name].solution.read_text(encoding="utf-8")
    untuned, changes = re.subn(rf"(?m)(^|;) *({'|'.join(level.tuning)}) +[-\w.]+", r"\1", script)
    (tmp_path / "untuned.goo").write_text(untuned, encoding="utf-8")
    assert changes
    failure = play_solution(level, tmp_path / "untuned.goo", "verlet").failure
    assert re.search("would not attach|left to place|is gone|lost|not won|waited", failure)


SHORT_CUTS = {  # the level, and the lines of its solution that are left out
    "no counterweight": ("tipping-point", r".* as l\d.*\n"),
    "no balloons in the cave": ("open-wide", r"(pluck|place .* balloon) .*\n"),
    "balloons never moved": ("open-wide", r"pluck .*\n.*\n"),
    "no balloons over the reef": ("last-light", r"(pluck|place .* balloon) .*\n"),
}


@pytest.mark.parametrize("short_cut", SHORT_CUTS)
def test_a_short_cut_brings_the_structure_down(short_cut, tmp_path):
    name, left_out = SHORT_CUTS[short_cut]
    script, changes = re.subn(left_out, "", CAMPAIGN[name].solution.read_text(encoding="utf-8"))
    (tmp_path / "short.goo").write_text(script, encoding="utf-8")
    assert changes
    assert re.search("is gone|^lost", play_solution(load_level(name), tmp_path / "short.goo", "verlet").failure or "")
