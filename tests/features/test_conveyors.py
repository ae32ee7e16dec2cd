import pytest

from goo.features.conveyors.model import Conveyor
from goo.game.rules.roaming import PACE
from goo.level.reader import parse_level
from goo.level.writer import level_text
from goo.screens.editor.gizmos import moved
from goo.screens.editor.transform import Transform
from tests.game.rules_kit import SIDES, TRIANGLE, game_of, run

BELT = "terrain: [{{box: {{at: [0, -0.5], size: [60, 1]}}, belt: {}, friction: 0.8}}]\n"
CRATE = "bodies: [{box: {at: [0, 0.5], size: 1}, friction: 0.8}]"


@pytest.mark.parametrize("stepper", ["euler", "verlet"])
@pytest.mark.parametrize("speed", [1.5, -2])
def test_a_crate_comes_to_ride_at_the_belts_speed(speed, stepper):
    game = game_of(BELT.format(speed) + CRATE, stepper=stepper, drag=0)
    run(game, 2)
    assert game.state.bodies.velocity[0] == pytest.approx((speed, 0), abs=0.01)
    # It slips for v/μg, in which it loses v²/2μg on the belt.
    assert game.state.bodies.position[0, 0] == pytest.approx(2 * speed - speed * abs(speed) / (2 * 0.8 * 10), abs=0.03)


@pytest.mark.parametrize("speed", [0, 0.5, -2])
def test_goo_walks_at_its_pace_over_the_belt(speed):
    pinned = TRIANGLE.replace("}", ", pinned: true}")
    game = game_of(BELT.format(speed) + f"balls: [{pinned}, {{at: [-15, 0.15]}}]\nstrands: [{SIDES}]", friction=0.1)
    run(game, 1)
    start = game.state.balls.position[3, 0]
    run(game, 2)
    assert (game.state.balls.position[3, 0] - start) / 2 == pytest.approx(PACE + speed, abs=0.1)


def test_it_is_written_back_and_a_mirror_reverses_it():
    level = parse_level(BELT.format(1.5) + CRATE)
    assert "belt: 1.5" in level_text(level) and parse_level(level_text(level)) == level
    assert moved(level.terrain[0], Transform(mirrored=True)).get(Conveyor) == Conveyor(-1.5)
    assert not parse_level(BELT.format(0) + CRATE).holds(Conveyor)
