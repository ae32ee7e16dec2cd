import numpy as np
import pytest

from goo.features.pipes.rules import PipeEvent
from goo.game.actions import Move, Set
from goo.game.events import EventType
from goo.game.game import Game
from goo.game.state import Mode
from tests.game.rules_kit import at, game_of, happenings, put, run, yard

CROWD = "{at: [-2, 0.15], count: 5}"


@pytest.mark.parametrize(("gap", "opens"), [(0.73, True), (0.77, False)])
def test_a_pipe_opens_for_a_node_within_three_quarters_of_a_metre(gap, opens):
    game = yard(CROWD, f"goal: {{pipe: [0, {1.15 + gap}], collect: 3}}")
    assert (PipeEvent.OPENED in happenings(run(game, 0.2))) == opens


def test_enough_wins_once_and_play_goes_on():
    game = yard(CROWD, "goal: {pipe: [0, 1.8], collect: 3}\nmedals: {balls: 5, moves: 0, time: 0.5}")
    seen = happenings(run(game, 8))
    assert (seen.count(PipeEvent.COLLECTED), seen.count(EventType.WON), game.status) == (5, 1, "won")
    assert (game.score.surplus, game.score.medals) == (2, {"balls", "moves"})
    assert len(game.report()["balls"]) == 3


def test_loose_goo_at_the_mouth_is_not_collected_and_a_balloon_opens_no_pipe():
    game = yard(
        "{at: [8, 0.15]}, {id: up, at: [0, 2.5], kind: balloon, mass: 4}",
        "goal: [{pipe: [8, 0.3]}, {pipe: [0, 2.7]}]",
        strands="[c, up]",
    )
    assert PipeEvent.OPENED not in happenings(run(game, 1))


def test_the_last_ball_gets_home_while_the_structure_sways_in_and_out_of_range():
    game = game_of("""
        physics: {drag: 0}
        balls:
          - {id: p, at: [0, 3], pinned: true}
          - {id: bob, at: [0, 0], mass: 60, velocity: [1.6, 0]}
          - {at: [0, 2.9]}
        strands: [{ends: [p, bob], kind: steel}]
        goal: {pipe: [0, -0.6]}""")
    game.state.balls.since[:] = -100
    gaps, seen = [], []
    for _ in range(180):
        seen += happenings(game.tick())
        gaps.append(np.linalg.norm(at(game, "bob") - (0, -0.6)))
    assert max(gaps) > 0.9
    assert PipeEvent.CLOSED not in seen
    assert game.won


def test_a_resting_pointer_does_not_keep_the_last_ball_from_the_pipe():
    game = yard("{id: n, at: [-1, 0.15]}", "goal: {pipe: [0, 1.8]}")
    run(game, 0.5)
    game.act([Move(*at(game, "n"))])
    run(game, 5)
    assert game.won


def test_a_choosy_pipe_takes_only_its_kinds():
    game = yard(CROWD + ", {at: [2, 0.15], count: 2, kind: vine}", "goal: {pipe: [0, 1.8], collect: 2, kinds: [vine]}")
    run(game, 6)
    assert (game.collected, len(game.in_mode(Mode.WALKING)), game.won) == (2, 5, True)


def test_a_full_pipe_leaves_the_rest_for_one_that_is_short():
    game = yard(CROWD, "goal: [{pipe: [-0.6, 0.6], collect: 1}, {pipe: [9, 9], collect: 3}]")
    run(game, 8)
    assert (game.collected, game.status) == (1, "playing")


def test_too_few_balls_loses():
    game = yard("{id: n, at: [8, 0.15]}, {at: [9, 0.15]}", "goal: {pipe: [0, 9], collect: 2}")
    run(game, 0.5)
    assert game.status == "playing"
    put(game, "n", 1.2, 1.2)
    assert happenings(run(game, 0.5)).count(EventType.LOST) == 1
    assert game.status == "lost"


def test_goo_that_can_be_plucked_again_still_counts():
    game = yard("{id: n, at: [8, 0.15], kind: vine}", "goal: {pipe: [0, 9]}")
    put(game, "n", 1.2, 1.2)
    run(game, 0.5)
    assert game.status == "playing"


def test_a_height_must_be_held_by_a_node():
    game = yard("{id: n, at: [8, 5]}, {id: m, at: [9, 0.15]}", "goal: {height: 1.9}")
    run(game, 1.2)
    put(game, "n", 1.2, 1.15)
    put(game, "m", 0.6, 2.1)
    run(game, 0.9)
    assert not game.won
    run(game, 0.2)
    assert game.won


def test_a_body_must_come_to_its_place_and_losing_it_loses():
    level = "bounds: [-9, -3, 30, 9]\nbodies: [{id: crate, box: {at: [%s, 2], size: [1, 1]}}]\n"
    for x, status in (5, "won"), (9, "playing"), (25, "lost"):
        game = yard(CROWD, level % x + "goal: {body: crate, to: [5, 0.5]}")
        run(game, 2.5)
        assert game.status == status


@pytest.mark.parametrize(
    ("name", "value", "tuned"),
    [
        ("stepper", "euler", False),
        ("timescale", 2, False),
        ("springk", 5000, False),
        ("gravity", 10, False),
        ("springk", 9000, True),
        ("stepper", "forward", True),
        ("gravity", 9, True),
    ],
)
def test_uninvited_tuning_wins_but_earns_nothing(name, value, tuned):
    game = yard(CROWD, "tuning: {springk: [1000, 6000]}\nmedals: {moves: 1}\ngoal: {pipe: [0, 1.8]}")
    assert Game(game.level, {name: value}).state.tuned == tuned
    default = game.variables[name]
    game.act([Set(name, value), Set(name, default)])
    run(game, 4)
    assert (game.won, game.state.tuned) == (True, tuned)
    assert (bool(game.score.medals), bool(game.score.surplus)) == (not tuned, not tuned)


def test_a_blow_up_keeps_the_last_sane_state_until_something_is_changed():
    game = yard(CROWD, "wind: [{force: [1, 0]}]", stepper="euler")
    run(game, 0.5)
    game.act([Set("springk", 1e9)])
    sane = game.state.digest()
    assert happenings(run(game, 0.1)) == [EventType.BLEW_UP]
    assert (game.status, game.state.digest(), len(game.state.strands)) == ("unstable", sane, 3)
    game.tick([Set("stepper", "verlet")])
    assert (game.status, game.state.tick) == ("playing", 31)


def test_the_seed_and_a_snapshot_decide_the_future():
    game = yard(CROWD + ", {id: d, at: [1.2, 1.15]}", strands="[d, b], [d, c]")
    run(game, 2)
    middle = game.snapshot()
    run(game, 3)
    again, other = Game(game.level), Game(game.level, seed=1)
    for twin in again, other:
        twin.restore(middle)
        run(twin, 3)
    assert game.state.digest() == again.state.digest() != other.state.digest()


def test_running_out_of_goo_short_of_the_sleepers_loses():
    game = yard("{id: n, at: [8, 0.15]}, {at: [15, 0.15], count: 5, asleep: true}", "goal: {pipe: [0, 9], collect: 2}")
    run(game, 1)
    assert game.status == "playing"
    put(game, "n", 1.2, 1.2)
    run(game, 4)
    assert game.status == "lost"


@pytest.mark.parametrize(("invited", "medals"), [("verlet, forward", {"moves"}), ("verlet, euler", set())])
def test_the_forward_stepper_earns_medals_only_where_it_is_invited(invited, medals):
    game = yard(CROWD, f"tuning: {{stepper: [{invited}]}}\nmedals: {{moves: 1}}\ngoal: {{pipe: [0, 1.8]}}")
    game.act([Set("stepper", "forward")])
    run(game, 4)
    assert (game.won, game.score.medals) == (True, medals)
