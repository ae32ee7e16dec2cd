import pytest

from goo.audio import cues
from goo.features.liquids.drops import Drops
from tests.game.rules_kit import game_of, run

TANK = "terrain: [{polygon: [[-2, -1], [2, -1], [2, 2], [1, 2], [1, 0], [-1, 0], [-1, 2], [-2, 2]]}]\n"


def loops(game):
    return {name for name, loudness in cues.backgrounds(game).items() if loudness > 0.05}


def test_still_water_is_silent():
    game = game_of(TANK + "liquids: [{area: [-1, 0, 1, 0.6]}]")
    run(game, 1.5)
    assert not cues.cues_for(run(game, 0.5), game) and not loops(game)


@pytest.mark.parametrize(
    ("more", "effect", "loop"),
    [
        ("liquids: [{area: [-0.5, 2, 0.5, 3]}]", "slosh", "rush"),
        ("taps: [{at: [0, 2]}]\ndrains: [{at: [0, 0.2]}]", "glug", "pour"),
        ("taps: [{at: [0, 2], kind: slime}]\ndrains: [{at: [0, 0.2]}]", "glug", "ooze"),
        ("taps: [{at: [0, 2]}]\nwater: [{area: [-1, 0, 1, 1]}]", "plip", "pour"),
        ("taps: [{at: [0, 2]}]\nliquids: [{area: [-1, 0, 1, 0.4], kind: lava}]", "hiss", "simmer"),
        ("taps: [{at: [0, 1], kind: lava}]\nliquids: [{area: [-1, 0, 1, 0.4], kind: oil}]", "flare", "blaze"),
        ("liquid_kinds: [{name: tea}]\ntaps: [{at: [0, 2], kind: tea}]\ndrains: [{at: [0, 0.2]}]", "glug", "pour"),
    ],
)
def test_what_liquid_does_is_heard(more, effect, loop):
    game = game_of(TANK + more)
    assert effect in {cue.name for cue in cues.cues_for(run(game, 0.9), game)}
    assert loop in loops(game) and len(Drops.of(game.state))
