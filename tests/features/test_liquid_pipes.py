import pytest
from pytest import approx

from goo.features.hoses.network import Contents
from goo.features.liquids.drops import Drops
from goo.level.lint import slips
from goo.level.reader import parse_level
from goo.screens.common.goal_displays import goal_displays
from tests.game.rules_kit import game_of, run

CUP = "terrain: [{polygon: [[-2, -1], [2, -1], [2, 1], [0.6, 1], [0.6, 0], [-0.6, 0], [-0.6, 1], [-2, 1]]}]\n"
HOSE = """
liquids: [{area: [-0.6, 0, 0.6, 0.8]}]
balls: [{id: a, at: [0, 0.15], kind: hose, pinned: true}, {id: b, at: [0, 1.5], kind: hose, pinned: true}]
strands: [[a, b]]
"""


def test_it_takes_its_amount_and_no_more_and_its_gauge_follows():
    game = game_of(CUP + "taps: [{at: [0, 2], amount: 0.5}]\ngoal: {drinks: [0, 0.2], amount: 0.3}")
    (gauge,) = goal_displays(game.level)
    run(game, 0.7)
    assert game.status == "playing" and gauge.progress(game) == f"{int(game.report()['drunk'][0] / 0.003 + 1e-9)}%"
    run(game, 1.3)
    assert (game.status, gauge.progress(game), game.collected) == ("won", "100%", 0)
    assert game.report()["drunk"] == approx([0.3]) and len(Drops.of(game.state)) == 20


@pytest.mark.parametrize(
    "goal", ["[0, 0.2], kind: oil", "[0.8, 0.4]", "[0, 0.2], when: late"], ids=["kind", "wall", "trigger"]
)
def test_it_takes_nothing_that_it_should_not(goal):
    more = "triggers: [{id: late, after: 99}]\nliquids: [{area: [-0.6, 0, 0.6, 0.8]}]\n"
    game = game_of(CUP + more + f"goal: {{drinks: {goal}, amount: 0.1}}")
    run(game, 0.3)
    assert game.report()["drunk"] == [0]


@pytest.mark.parametrize(("kind", "drunk"), [("water", 0.2), ("oil", 0)])
def test_it_drinks_from_a_hose_and_spills_the_wrong_kind(kind, drunk):
    game = game_of(CUP + HOSE + f"goal: {{drinks: [0, 2.1], amount: 0.2, kind: {kind}}}")
    start = len(Drops.of(game.state))
    run(game, 1.2)
    assert game.report()["drunk"] == approx([drunk]) and game.state.goals.node[0] == 1
    assert len(Drops.of(game.state)) + len(Contents.of(game.state)) == start - 100 * drunk
    assert (Drops.of(game.state).position[:, 1] > 1).any() == (not drunk)


def test_the_game_is_lost_when_too_little_is_left_and_says_so():
    game = game_of(
        CUP + "taps: [{at: [0, 2], amount: 0.3}]\ndrains: [{at: [0, 1]}]\ngoal: {drinks: [1.5, 3], amount: 0.2}"
    )
    run(game, 0.2)
    assert game.status == "playing"
    run(game, 1.2)
    assert game.status == "lost"
    assert goal_displays(game.level)[0].why_lost(game)[1] == "The pipe needs 0.2 m² more, and there is 0 m²."


@pytest.mark.parametrize(
    ("more", "warning"),
    [
        ("goal: {drinks: [0, 2], amount: 0.9}", None),
        ("goal: {drinks: [0, 2], amount: 1}", "This pipe wants 1 m² of liquid, and the level has at most 0.96 m²."),
        ("goal: {drinks: [0, 2], kind: oil}", "This pipe wants 1 m² of oil, and the level has at most 0 m²."),
        ("goal: [{drinks: [0, 2], amount: 0.5}, {drinks: [1, 2], amount: 0.5, kind: water}]", "The pipes want 1 m²"),
        ("goal: {drinks: [0, 2], amount: 99}\ntaps: [{at: [0, 3]}]", None),
        ("goal: {drinks: [0, 2], amount: 99}\nwater: {area: [3, 0, 4, 1]}", None),
        ("goal: {drinks: [1, 0], amount: 0.5}", "inside the terrain"),
        ("goal: {drinks: [0, 9], amount: 0.5}\nbounds: [-2, -1, 2, 3]", "outside the bounds"),
    ],
)
def test_check_warns(more, warning):
    causes = [fault.cause for fault in slips(parse_level(CUP + HOSE + more))]
    assert [warning in cause for cause in causes] == [True] if warning else not causes
