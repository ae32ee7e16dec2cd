import numpy as np
import pytest
from pytest import approx

from goo.errors import GooError
from goo.game.actions import AddBall, AddBody, Erase, EraseBody, Join, Pin, Resize, Set
from goo.game.as_level import as_level
from goo.game.game import Game
from goo.game.state import Mode
from goo.level.document import LEVEL
from goo.level.reader import load_level, parse_level
from goo.level.writer import level_text
from goo.physics.bodies import to_world
from tests.level.other_parsers import portable_data

WORKSHOP = """
terrain: [{box: {at: [0, -1], size: [40, 2]}}]
bodies:
  - {id: mill, box: {at: [-6, 4], size: [3, 0.3], angle: 10}, hinge: {speed: 50}}
  - {circle: {at: [-7.3, 3.8], radius: 0.4}, hinge: {to: mill}, material: metal}
  - {polygon: [[6, 3], [8, 3], [8, 5], [7, 3.6], [6, 5]], spin: 80}
  - {tiles: {at: [10, 0], size: 0.5, rows: ["###", "#.#", "###"]}}
  - {tiles: {at: [14, 4], size: 0.5, rows: ["#..", "###"]}, spin: 90}
  - {box: {at: [17, 1], size: [1, 1]}}
balls:
  - {id: doomed, at: [0, 9]}
  - {id: rider, at: [-5, 4.2], body: mill}
  - {id: weight, at: [-5, 3], mass: 2, radius: 0.2}
  - {at: [3, 0.15], asleep: true}
strands: [[rider, weight]]
"""
TOOLS = [
    Erase(0),
    EraseBody(5),
    AddBall(0, 6, "steel", bare=True),
    Pin(4),
    AddBall(1, 6, "vine", bare=True),
    Join(4, 5, "drip"),
    Resize(4, 5, 1.3),
    AddBall(-1, 0.15, bare=True),
    AddBall(2, 7, "marble"),
    AddBody(((3, 6), (4, 6), (4, 7), (3, 7)), 2),
    AddBody(((-3, 0.2), (-2, 0.4), (-2.2, 1.4)), 3),
    Set("springk", 5000),
    Set("timescale", 2),
]


def run(game, ticks):
    for _ in range(ticks):
        game.tick()
    return game


def reopened(game):
    level = as_level(game, "Kept")
    assert portable_data(level_text(level)) == LEVEL.write(level)
    return Game(parse_level(level_text(level)))


def standing(game):
    """All that can be seen of a game, in no order that depends on its rows."""
    balls, bodies, strands, corners = (getattr(game.state, name) for name in ("balls", "bodies", "strands", "corners"))
    here, kept = balls.mode != Mode.GONE, bodies.active[corners.body]
    outline = to_world(bodies, corners.body[kept], corners.at[kept])
    return {
        "balls": np.column_stack([balls.position, balls.velocity, balls.mass, balls.radius, balls.pinned])[here],
        "strands": np.column_stack([balls.position[strands.ends].reshape(-1, 4), strands.rest, strands.kind]),
        "bodies": np.column_stack([bodies.position, bodies.velocity, bodies.spin, bodies.mass])[bodies.active],
        "corners": np.sort(outline, axis=0),
    }


def assert_alike(first, second, within):
    for (name, ours), theirs in zip(standing(first).items(), standing(second).values(), strict=True):
        assert theirs == approx(ours, abs=within), name


def test_a_saved_scene_starts_as_it_stood_and_goes_on_alike():
    game = Game(parse_level(WORKSHOP))
    game.act(TOOLS)
    twin = reopened(run(game, 25))
    assert twin.variables == game.variables.changed({"timescale": 1})
    assert Mode.ASLEEP in twin.state.balls.mode
    assert_alike(game, twin, 1e-3)
    assert_alike(run(game, 10), run(twin, 10), 0.05)
    assert run(twin, 60).state.balls.position[5] == approx([-1, 0.15], abs=0.01), "the bare particle walked off"


@pytest.mark.parametrize("name", ["spring", "cloth", "marbles", "crates", "euler-tower"])
def test_the_ready_scenes_can_be_saved_in_mid_motion(name):
    game = run(Game(load_level(name)), 20)
    assert_alike(game, reopened(game), 1e-3)


def test_saving_what_was_saved_with_more_bare_particles_defines_their_kind_once():
    game = Game(load_level("sandbox"))
    for x in 3, 4:
        game.act([AddBall(x, 1, bare=True)])
        game = reopened(game)
    assert [kind.name for kind in game.level.kinds] == ["bare-common"]


def test_an_empty_scene_is_refused():
    game = Game(load_level("spring"))
    game.act([Erase(0), Erase(1)])
    with pytest.raises(GooError, match="nothing to save"):
        as_level(game, "Nothing")
