import numpy as np
import pytest

from goo.game.actions import Erase, Move, Whistle
from goo.game.events import EventType
from goo.game.rules.crawling import HURRY
from goo.game.rules.graph import Graph
from goo.game.state import Mode
from tests.game.rules_kit import FLOOR, SIDES, TRIANGLE, at, game_of, happenings, mode, run, yard


@pytest.mark.parametrize("x", [-5, 5])
def test_loose_goo_walks_to_a_structure_and_climbs_on(x):
    game = yard(f"{{id: n, at: [{x}, 0.15]}}, {{id: m, at: [{2 * x}, 0.15], kind: marble}}")
    run(game, 6)
    assert mode(game, "n") == Mode.WALKING
    assert at(game, "m")[0] == pytest.approx(2 * x)


def test_a_whole_heap_finds_its_way_aboard():
    game = yard("{at: [-4, 0.15], count: 20}")
    run(game, 12)
    assert len(game.in_mode(Mode.WALKING)) == 20


@pytest.mark.parametrize("surface", ["rock", "ice"])
def test_a_crowd_stops_at_a_brink(surface):
    game = game_of(f"""
        terrain: [{{box: {{at: [0, -1], size: [3, 2]}}}}, {{box: {{at: [10, -1], size: [12, 2]}}, surface: {surface}}}]
        balls: [{TRIANGLE}, {{at: [7, 0.15]}}, {{at: [8, 0.15]}}, {{at: [9.4, 0.15], count: 4}}]
        strands: [{SIDES}]""")
    run(game, 10)
    x, y = game.state.balls.position[3:].T
    assert y.min() > 0.1
    assert 4 < x.min() < 5.2


def test_goo_does_not_walk_onto_spikes():
    game = yard("{id: n, at: [7, 0.15]}", "spikes: [{from: [3, 0], to: [5, 0]}]")
    run(game, 5)
    assert 5 < at(game, "n")[0] < 6.2


def test_walkers_weigh_on_the_strands():
    game = game_of("""
        physics: {drag: 3}
        balls:
          - {id: p, at: [0, 0], pinned: true}
          - {id: w, at: [0, -1]}
          - {id: n, at: [0.05, -0.5], mass: 6}
        strands: [[p, w]]""")
    game.state.balls.since[:] = -100
    run(game, 0.3)
    game.act([Move(*at(game, "n"))])
    run(game, 4)
    share = at(game, "n")[1] / at(game, "w")[1]
    assert 0.1 < share < 0.9
    assert game.state.strands.force[0] == pytest.approx(10 * (1 + 6 * share), rel=0.01)


def test_the_ball_under_the_pointer_waits():
    game = yard("{id: n, at: [5, 0.15]}")
    run(game, 0.5)
    game.tick([Move(*at(game, "n"))])
    before = at(game, "n")
    run(game, 2)
    assert at(game, "n") == pytest.approx(before, abs=0.05)


def test_a_walker_falls_when_its_node_is_destroyed():
    game = yard("{id: n, at: [1.5, 0.15]}")
    run(game, 3)
    game.act([Erase(int(game.state.balls.ahead[3]))])
    assert mode(game, "n") == Mode.LOOSE
    run(game, 1)
    assert np.isfinite(game.state.balls.position).all()


def test_a_whistle_draws_goo_away_from_the_structure():
    game = yard("{id: n, at: [4, 0.15]}")
    game.act([Move(8, 2), Whistle()])
    run(game, 5)
    assert at(game, "n")[0] == pytest.approx(8, abs=0.3)


def test_a_whistle_gathers_walkers():
    game = yard(
        "{at: [-2, 0.15], count: 6}, {id: d, at: [1.2, 1.15]}, {id: e, at: [1.8, 0.15]}",
        strands="[d, c], [d, b], [e, d], [e, b]",
    )
    run(game, 5)
    game.act([Move(4, 0.6), Whistle()])
    run(game, 4)
    assert game.state.balls.position[game.in_mode(Mode.WALKING), 0].min() > 0.5


def test_sleepers_wake_only_when_a_structure_is_near_and_cannot_be_picked_before():
    game = yard("{id: near, at: [1.9, 0.15], asleep: true}, {id: far, at: [4, 0.15], asleep: true}")
    game.act([Move(4, 0.15)])
    assert happenings(run(game, 0.2)).count(EventType.WOKE) == 1
    assert (mode(game, "near"), mode(game, "far"), game.state.hands.hover[0]) == (Mode.LOOSE, Mode.ASLEEP, -1)


def test_walkers_take_the_shortest_way_to_an_open_pipe():
    ring = [(np.cos(turn) * 4, np.sin(turn) * 4) for turn in np.linspace(0, 2 * np.pi, 20, endpoint=False)]
    balls = ", ".join(f"{{id: r{n}, at: [{x:.3f}, {y:.3f}], pinned: true}}" for n, (x, y) in enumerate(ring))
    strands = ", ".join(f"[r{n}, r{(n + 1) % 20}]" for n in range(20))
    for y in 4, -4:
        game = game_of(f"balls: [{balls}, {{at: [0, {y}]}}]\nstrands: [{strands}]\ngoal: {{pipe: [4.5, 0]}}", gravity=0)
        run(game, 0.3 + 2 * np.pi / (0.85 * HURRY))
        assert game.won


def test_the_way_is_shortest_by_length_not_by_count():
    graph = Graph(5, np.array([[0, 1], [0, 2], [2, 3], [3, 1]]), np.array([5.0, 1.0, 1.0, 1.0]))
    distance, onward = graph.way_to(1)
    assert (distance.tolist(), onward.tolist()) == ([3, 0, 2, 1, np.inf], [2, -1, 3, 1, -1])


def test_a_heap_starts_clear_of_the_terrain_and_of_itself():
    game = game_of("""
        terrain: [{polygon: [[-3, 3], [-0.5, 0], [0.5, 0], [3, 3], [3, -1], [-3, -1]]}]
        balls: [{at: [0, 0], count: 60, kind: marble}]""")
    position = game.state.balls.position
    assert game.terrain.nearest(position, 1.0)[0].min() > 0.148
    assert (np.linalg.norm(position[:, None] - position, axis=2) < 0.3).sum() == 60  # each is near itself


def test_a_heap_wakes_as_one():
    game = yard("{at: [3.2, 0.15], count: 30, asleep: true}")
    run(game, 0.2)
    assert not len(game.in_mode(Mode.ASLEEP))


@pytest.mark.parametrize(("height", "aboard"), [(1.5, 5), (2.4, 0)])
def test_goo_jumps_for_a_node_that_hangs_low_enough(height, aboard):
    game = game_of(f"""
        terrain: [{FLOOR}]
        balls: [{{id: p, at: [0, 4], pinned: true}}, {{id: q, at: [0, {height}]}}, {{at: [2, 0.15], count: 5}}]
        strands: [[p, q]]""")
    run(game, 12)
    assert len(game.in_mode(Mode.WALKING)) == aboard


@pytest.mark.parametrize("count", [12, 18, 30])
def test_a_heap_on_a_ledge_stays_on_it(count):
    game = game_of(f"""
        terrain:
          - box: {{at: [0, -1], size: [3, 2]}}
          - polygon: [[-12, -5], [-4.6, -5], [-4.7, -0.6], [-5, 0], [-12, 0]]
        balls: [{TRIANGLE}, {{at: [-7.2, 0.15], count: {count}}}]
        strands: [{SIDES}]""")
    run(game, 20)
    assert game.state.balls.position[:, 1].min() > 0.1


@pytest.mark.parametrize("height", [0.7, 1.1, 1.5])
def test_a_crowd_that_jumps_for_a_node_near_a_brink_loses_nobody(height):
    game = game_of(f"""
        terrain: [{{box: {{at: [3, -1], size: [7, 2]}}}}]
        balls: [{{id: p, at: [0, 4], pinned: true}}, {{id: q, at: [0, {height}]}}, {{at: [2, 0.15], count: 14}}]
        strands: [[p, q]]""")
    run(game, 12)
    assert len(game.in_mode(Mode.WALKING)) == 14
