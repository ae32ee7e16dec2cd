import math

import numpy as np
import pytest

from goo.game.game import Game
from goo.game.rules.aims import Aim
from goo.level.catalog import bundled
from goo.level.reader import load_level, parse_level
from goo.solver.distances import Atlas
from goo.solver.statics import deflections


def field_to(place, more):
    game = Game(parse_level(f"bounds: [-6, 0, 6, 8]\nballs: [{{at: [-5, 7]}}]\n{more}"))
    return Atlas().field(game, Aim(place, place), berth=0.01)


def test_the_way_leads_over_a_wall():
    field = field_to(3 + 1j, "terrain: [{polygon: [[-0.05, 0], [0.05, 0], [0.05, 5], [-0.05, 5]]}]")
    start = np.array([-3 + 1j])
    # Two sides of 3-4-5 triangles. The grid may pass the corner up to a cell of 0.3 m too high, on each.
    assert 10 <= field.distances(start)[0] < 2 * math.hypot(3, 4.3) * 1.03
    assert field.headings(start)[0] == pytest.approx(0.6 + 0.8j, abs=0.2)
    assert not field.walled_off(start)[0]


def test_no_way_leads_round_a_wall_that_reaches_the_bounds():
    field = field_to(3 + 1j, "terrain: [{polygon: [[-0.05, 0], [0.05, 0], [0.05, 8], [-0.05, 8]]}]")
    assert field.walled_off(np.array([-3 + 1j, 2 + 1j])).tolist() == [True, False]


def test_the_way_keeps_clear_of_a_saw():
    field, at = field_to(4 + 4j, "saws: [{at: [0, 4], radius: 1}]"), np.array([-4 + 4j])
    for _ in range(40):
        at += 0.2 * field.headings(at)
        assert abs(at[0] - 4j) > 1.3
    assert abs(at[0] - (4 + 4j)) < 1.5


def test_a_two_bar_truss_sags_as_the_textbook_says():
    position, strands = np.array([-3, 3, 4j]), np.array([[0, 2], [1, 2]])
    moved = deflections(position, strands, np.array([0, 1]), 2, -1j)
    # P / (2·k·sin²θ), each bar in series with a support that is a hundred times as stiff.
    assert moved[2] == pytest.approx(-1j * 1.01 / (2 * 0.8**2), rel=1e-4)


def test_every_goal_says_what_it_asks_for():
    for entry in (entry for entry in bundled() if not entry.in_campaign and entry.solution):
        if (level := load_level(entry.file)).goals:
            game = Game(level)
            aims = [aim for system in game.systems for aim in system.aims(game) if not aim.optional]
            assert len(aims) == len(level.goals), entry.name
            assert sum(aim.goo for aim in aims) == game.needed, entry.name
