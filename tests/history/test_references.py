"""Kernels check no bounds, so every row number in a stored state is checked as it is read."""

import pytest

from goo.game.history.packed_state import pack_state, unpack_state
from goo.game.history.plain import Damaged
from goo.game.state import State
from tests.game.rules_kit import run, yard

INTEGERS = {
    (table_name, name): column
    for table_name, table in State().tables().items()
    for name, column in table.declared.items()
    if column.kind is int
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
    more = "bodies: [{box: {at: [5, 2], size: 1}, hinge: [5, 2.4]}]\ngoal: {pipe: [0, 9]}"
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


@pytest.mark.parametrize("table", ["hands", "goals", "pieces"])
def test_a_state_with_fewer_rows_than_its_level_counts_on_is_refused(game, table):
    state = game.snapshot()
    state.tables()[table].resize(0)
    with pytest.raises(Damaged, match="does not fit its level"):
        reread(game, state)
