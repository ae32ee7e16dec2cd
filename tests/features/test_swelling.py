import math

import pytest
from pytest import approx

from goo.features.liquids.drops import Drops
from goo.variables import STEPPER_NAMES
from tests.game.rules_kit import at, game_of, run

CUP = "terrain: [{polygon: [[-2, -1], [2, -1], [2, 1], [0.6, 1], [0.6, 0], [-0.6, 0], [-0.6, 1], [-2, 1]]}]\n"


def chain(kind, more, **variables):
    """Only its first ball is low enough to get wet."""
    balls = f"{{id: a, at: [0, 0.3], kind: {kind}, pinned: true}}, {{id: b, at: [0, 1.3], kind: {kind}}}"
    text = f"{CUP}balls: [{balls}, {{id: c, at: [0, 2.3], kind: {kind}}}]\nstrands: [[a, b], [b, c]]\n{more}"
    return game_of(text, gravity=0, **variables)


@pytest.mark.parametrize("stepper", [name for name in STEPPER_NAMES if name != "forward"])
@pytest.mark.parametrize(("kind", "factor", "radius"), [("sponge", 1.7, 0.15), ("wool", 0.6, 0.19)])
def test_a_pool_changes_a_whole_chain_by_its_factor(kind, factor, radius, stepper):
    game = chain(kind, "water: {area: [-0.6, 0, 0.6, 0.5]}", stepper=stepper)
    run(game, 3.2)
    assert game.state.balls.radius[0] == approx(radius * factor)
    assert math.dist(at(game, "a"), at(game, "c")) == approx(2 * factor, rel=0.02)


@pytest.mark.parametrize(("liquid", "factor"), [("water", 1 + 0.7 / 2.5), ("oil", 1)])
def test_only_wet_drops_soak_it(liquid, factor):
    ball = "balls: [{at: [0, 0.2], kind: sponge, pinned: true}]\n"
    game = game_of(CUP + ball + f"liquids: [{{area: [-0.6, 0, 0.6, 0.7], kind: {liquid}}}]")
    run(game, 1)
    assert game.state.balls.radius[0] == approx(0.15 * factor)


@pytest.mark.parametrize(("drying", "dries"), [(1, True), (0, False)])
def test_it_dries_back_to_its_old_size_if_its_kind_does(drying, dries):
    game = chain("damp", f"kinds: {{damp: {{swell: 2, drying: {drying}}}}}\nliquids: [{{area: [-0.6, 0, 0.6, 0.6]}}]")
    run(game, 0.5)
    wet, kept = game.state.strands.target.copy(), game.snapshot()
    Drops.of(game.state).resize(0)
    run(game, 1)
    assert wet.min() > 1.1 and game.state.strands.target == approx(
        [1, 1] if dries else wet, abs=0.025 * (not dries) + 1e-9
    )
    game.restore(kept)
    assert list(game.state.strands.target) == list(wet) and game.state.balls.radius[0] > 0.16
