import numpy as np
import pytest

from goo.errors import GooError
from goo.game.actions import AddBall, AddBody, Cut, Erase, Join, Move, Pin, Release, Resize, Tug
from goo.game.endless import endless_level
from goo.game.game import Game
from goo.game.pilot import Pilot
from goo.game.rules.forces import TUG_STIFFNESS
from goo.game.state import Mode
from tests.game.rules_kit import at, drive, joined_to, mode, run, yard


def test_place_works_from_a_ball_wherever_it_is_and_names_the_node():
    game = yard("{at: [6, 0.15], count: 3}")
    drive(game, Pilot(game).place(1.2, 0, origin="c", name="d"))
    assert at(game, "d") - at(game, "c") == pytest.approx([1.2, 0], abs=0.01)
    assert joined_to(game, "d") == {"b", "c"}


def test_the_pointer_keeps_to_a_hands_speed_and_carries_round_a_wall():
    game = yard("{id: n, at: [8, 0.15]}", terrain="{box: {at: [4, 2], size: [1, 4]}}")
    game.act([Move(-5, 5)])
    track = [game.state.hands.at[0].copy()]
    for actions in Pilot(game).place(1.2, 1.2):
        game.tick(actions)
        track.append(game.state.hands.at[0].copy())
    assert mode(game, "n") == Mode.ATTACHED
    assert np.linalg.norm(np.diff(track, axis=0), axis=1).max() == pytest.approx(10 / 60)


def test_place_takes_free_goo_before_it_plucks():
    game = yard("{id: v, at: [1.2, 1.15], kind: vine}, {id: n, at: [9, 0.15], kind: vine}", strands="[v, b], [v, c]")
    drive(game, Pilot(game).place(0.6, 2.1))
    assert joined_to(game, "n") == {"c", "v"}


def test_a_plucked_node_is_placed_again():
    game = yard("{id: v, at: [1.2, 1.15], kind: vine}, {at: [-2, 0.15], kind: vine}", strands="[v, b], [v, c]")
    drive(game, Pilot(game).pluck("v"))
    drive(game, Pilot(game).place(-1.2, 1.15))
    assert (joined_to(game, "v"), game.state.moves) == ({"a", "c"}, 2)


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        (lambda pilot: pilot.place(5, 5), r"would not attach at \(5, 5\). Too far"),
        (lambda pilot: pilot.place(1, -1.5), "cannot be carried there"),
        (lambda pilot: pilot.place(1, 1, "vine"), "no vine goo left"),
        (lambda pilot: pilot.place(1, 1, "vien"), "Did you mean 'vine'"),
        (lambda pilot: pilot.place(1, 0, origin="nobody"), "no ball 'nobody'"),
        (lambda pilot: pilot.pluck("c"), "cannot be picked up"),
        (lambda pilot: pilot.grab(5, 5), "no ball to pick up"),
        (lambda pilot: pilot.release(), "no ball in hand"),
    ],
)
def test_the_pilot_says_why_it_failed_and_leaves_the_hand_empty(steps, message):
    game = yard("{at: [3, 0.15]}")
    with pytest.raises(GooError, match=message):
        drive(game, steps(Pilot(game)))
    assert (game.state.moves, game.preview()) == (0, None)


def test_the_tools_build_a_pendulum_and_take_it_apart():
    game = yard(drag=5)
    game.act([AddBall(5, 5, bare=True), AddBall(5, 4, bare=True), Pin(3), Join(3, 4), Join(4, 3), Resize(3, 4, 2)])
    run(game, 3)
    assert len(game.state.strands) == 4
    assert at(game, "b4") == pytest.approx([5, 3 - 10 / 3000], abs=1e-3)
    game.act([Cut(4, 3), Erase(3), Join(3, 4), Pin(99)])
    assert [ball["state"] for ball in game.report()["balls"][3:]] == ["loose"]


def test_a_tug_drags_a_node_with_its_structure():
    game = yard(drag=2)
    game.act([Move(0, 1.15), Tug(2), Move(3, 4)])
    run(game, 5)
    assert at(game, "c") == pytest.approx([3, 4 - 30 / TUG_STIFFNESS], abs=0.02)
    assert joined_to(game, "c") == {"a", "b"}
    game.act([Release()])
    run(game, 2)
    assert at(game, "c")[1] < 1.3


def test_a_drawn_body_lands_on_the_floor_and_a_flat_one_is_refused():
    game = yard()
    game.act([AddBody(((4, 2), (4, 3), (5, 3), (5, 2)), 4)])
    run(game, 2)
    assert game.report()["bodies"][0]["at"] == pytest.approx([4.5, 0.5], abs=0.02)
    with pytest.raises(GooError, match="area"):
        game.act([AddBody(((0, 5), (1, 5), (2, 5)), 4)])


def test_tools_are_refused_where_there_is_a_goal():
    with pytest.raises(GooError, match="no goal"):
        yard(more="goal: {height: 5}").act([AddBall(0, 9)])


@pytest.mark.parametrize("surplus", [1, 95])
def test_the_endless_tower_gives_a_ball_for_each_one_saved(surplus):
    assert len(Game(endless_level(surplus)).state.balls) - len(Game(endless_level(0)).state.balls) == surplus
