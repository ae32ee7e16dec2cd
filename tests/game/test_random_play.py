"""Random hands, tools and tuning in a scene that has every kind of goo and every mechanism."""

import numpy as np
import pytest

from goo.errors import GooError
from goo.game.actions import AddBall, Cut, Drop, Erase, Grab, Join, Move, Pin, Release, Resize, Set, Tug, Whistle
from goo.game.rules.building import OBSTRUCTED
from goo.game.rules.hands import may_be_picked
from goo.game.state import Mode
from goo.level.kinds import built_in_kinds
from goo.physics.table import NONE
from tests.game.rules_kit import yard

KINDS = [kind.name for kind in built_in_kinds()]
WORLD = """
bounds: [-9, -2, 9, 8]
bodies: [{box: {at: [4, 0.5], size: [1, 1]}, breakable: true}, {box: {at: [-3, 3], size: [2, 0.2]}, hinge: {speed: 40}}]
spikes: [{from: [6, 0], to: [7, 0]}]
saws: [{at: [-4, 5], to: [4, 5], radius: 0.4}]
grinders: [{at: [6, 0.5]}]
launchers: [{at: [-2, 0.8]}]
fires: [{at: [1.6, 2]}]
taps: [{at: [-0.3, 2.5], rate: 0.2}]
wind: [{force: [3, 1], period: 2}]
water: [{area: [-9, 0, -5, 1.5]}]
"""
TUNING = {"springk": [300, 3000, 1e5, 1e9], "springkf": [0, 20, 1000], "gravity": [0, 10, 30], "bounce": [0, 1]}


def random_actions(game, chance, tools):
    balls = game.state.balls
    ball, other = chance.integers(len(balls), size=2).tolist()
    near_a_node = balls.position[chance.choice([0, *game.in_mode(Mode.ATTACHED)])] + chance.normal(0, 0.8, 2)
    player, name = int(chance.integers(2)), chance.choice(list(TUNING))
    wanted = chance.choice([ball, *np.flatnonzero(may_be_picked(game))])
    build = [Grab(*balls.position[wanted], player=player), Move(*near_a_node, player=player), Release(player=player)]
    options = [build, build, build, build[:2], [Drop(player)], [Whistle(chance.random() < 0.3, player)]]
    options += [[Set(name, chance.choice(TUNING[name]))]]
    if tools:
        options += [[AddBall(*chance.uniform((-3, 1), (3, 4)), chance.choice(KINDS))], [Join(ball, other)]]
        options += [[Cut(ball, other)], [Resize(0, 1, chance.uniform(0, 2))], [Pin(ball)], [Erase(ball)]]
        options += [[Tug(ball, player), Move(*near_a_node, player=player)]]
    return options[chance.integers(len(options))]


def check_invariants(game):
    state, balls = game.state, game.state.balls
    assert all(np.isfinite(column).all() for table in state.tables().values() for column in table.columns().values())
    assert (balls.mode[state.strands.ends] == Mode.ATTACHED).all()
    strands = {frozenset(ends) for ends in state.strands.ends.tolist()}
    assert len(strands) == len(state.strands)
    assert all({balls.behind[ball], balls.ahead[ball]} in strands for ball in game.in_mode(Mode.WALKING))
    assert set(game.in_mode(Mode.HELD)) <= set(state.hands.ball) - {NONE}
    assert not game.terrain.contains(balls.position[balls.active | (balls.mode == Mode.HELD)]).any()


@pytest.mark.parametrize("stepper", ["euler", "verlet"])
@pytest.mark.parametrize("seed", range(4))
def test_nothing_that_a_player_does_breaks_the_state(seed, stepper):
    chance, tools = np.random.default_rng(seed), seed % 2
    crowd = ", ".join(f"{{at: [{0.65 * nth - 7}, 1.5], kind: {kind}, count: 2}}" for nth, kind in enumerate(KINDS))
    goal = "" if tools else "goal: [{pipe: [-1, 3], collect: 3}, {height: 4}]"
    game = yard(crowd, WORLD + goal, "{box: {at: [2.8, 1], size: [0.3, 2]}, breakable: true}", stepper=stepper)
    for turn in range(250):
        if turn >= 70 and game.state.moves > 2:  # tools may wreck the structure early, and then moves are slow to come
            break
        try:
            game.act(random_actions(game, chance, tools))
        except GooError as error:
            assert str(error).startswith(OBSTRUCTED)
        for _ in range(4):
            game.tick()
            check_invariants(game)
        if game.trouble:
            assert stepper == "euler"
            game.act([Set("springk", 3000), Set("springkf", 20)])
    assert game.state.moves > 2
