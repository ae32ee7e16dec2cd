"""Kernels check no bounds, so every row number in a stored state is checked as it is read."""

import pytest

from goo.game.history.packed_state import pack_state, unpack_state
from goo.game.history.plain import Damaged
from goo.game.state import State
from goo.physics.table import NONE, Table, column
from tests.game.rules_kit import run, yard

INTEGERS = {
    (table_name, name): declared
    for table_name, table in State().tables().items()
    for name, declared in table.declared.items()
    if declared.kind is int
}
COUNTS = {  # ticks, totals and labels, by which nothing is looked up
    ("balls", "since"),
    ("strands", "born"),
    ("corners", "outline"),
    ("contacts", "key"),
    ("hands", "moved"),
    ("goals", "collected"),
    ("goals", "held"),
}


@pytest.fixture(scope="module")
def game():
    more = "bodies: [{box: {at: [5, 2], size: 1}, hinge: [5, 2.4]}, {id: deck, box: {at: [8, 2], size: 1}}]"
    more += "\nropes: [{body: deck, from: [8, 4], to: [8, 2]}]\nplatforms: [{body: deck}]\ngoal: {pipe: [0, 9]}"
    game = yard("{at: [0, 0.5]}", more)
    run(game, 1)
    return game


def reread(game, state):
    kinds = [kind.name for kind in game.kinds]
    return unpack_state(pack_state(state, kinds), kinds, game.snapshot())


def test_every_column_of_whole_numbers_says_what_it_refers_to():
    assert {key for key, column in INTEGERS.items() if column.refers is None} == COUNTS


@pytest.mark.parametrize(("table", "column"), sorted(INTEGERS.keys() - COUNTS))
@pytest.mark.parametrize("value", [99, -2, 2**40])
def test_a_row_number_that_leads_nowhere_is_refused(game, table, column, value):
    state = game.snapshot()
    assert reread(game, state).digest() == state.digest()
    getattr(state.tables()[table], column)[0] = value
    with pytest.raises(Damaged, match="points at something that is not there"):
        reread(game, state)


@pytest.mark.parametrize("table", ["hands", "goals", "pieces", "joints", "drives"])
def test_a_state_with_fewer_rows_than_its_level_counts_on_is_refused(game, table):
    state = game.snapshot()
    state.tables()[table].resize(0)
    with pytest.raises(Damaged, match="does not fit its level"):
        reread(game, state)


class Seeds(Table):
    at = column(float, width=2)
    fell_on = column(int, NONE, refers="balls")


class Traps(Table):
    row_count = "fixed"
    sprung_by = column(int, NONE, refers="seeds")


@pytest.fixture
def later(game):
    """The first state of a release with two more tables."""
    state = game.snapshot()
    state.seeds, state.traps = Seeds(), Traps()
    state.seeds.add(2, at=[[1, 2], [3, 4]])
    state.traps.add(1)
    return state


def opened(game, stored, start):
    kinds = [kind.name for kind in game.kinds]
    return unpack_state(pack_state(stored, kinds), kinds, start)


def test_a_new_table_is_stored_and_checked_by_its_declaration_alone(game, later):
    state = later.copy()
    state.traps.sprung_by = state.seeds.add(1, at=(5, 6), fell_on=0)
    assert opened(game, state, later).digest() == state.digest() != later.digest()
    state.traps.sprung_by = 3
    with pytest.raises(Damaged, match=r"'traps\.sprung_by' points at something that is not there"):
        opened(game, state, later)
    state.traps.resize(0)
    with pytest.raises(Damaged, match="does not fit its level"):
        opened(game, state, later)


def test_a_table_that_an_older_state_lacks_is_empty_unless_the_level_fixes_its_rows(game, later):
    state = opened(game, game.state, later)
    assert (len(state.seeds), state.traps.sprung_by.tolist()) == (0, [NONE])


def test_a_table_that_this_release_lacks_is_passed_over(game, later):
    assert opened(game, later, game.snapshot()).digest() == game.state.digest()
