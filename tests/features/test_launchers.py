import math

import numpy as np
import pytest

import goo
from goo.errors import GooError
from goo.features.launchers.actions import Aim, Fire
from goo.features.launchers.rules import arc
from goo.game.actions import Drop, Grab, Move, Release
from goo.game.as_level import as_level
from goo.game.game import Game
from tests.game.rules_kit import FLOOR, STEPPERS, assert_all_is_in_the_state, game_of, run


def text_of(keys="", more=""):
    launcher = f"{{at: [0, 1], speed: 10, count: 2{keys}}}"
    return f"terrain: [{FLOOR}]\nballs: [{{at: [-9, 0.15]}}]\nlaunchers: [{launcher}]\n{more}"


def left(game):
    return game.report()["launchers"][0]["count"]


@pytest.fixture
def scripted(tmp_path):
    def scripted(*parts):
        (tmp_path / "range.yaml").write_text(text_of(*parts))
        return goo.Game(tmp_path / "range.yaml")

    return scripted


def test_the_arc_is_a_parabola():
    game = game_of(text_of(), drag=0, stepper="verlet")
    game.act([Aim(0, 30, 0.8)])
    path, way = arc(game, 0), np.exp(1j * math.radians(30))
    time = np.arange(len(path)) / 60
    assert path == pytest.approx(1j + way + 8 * way * time - 5j * time**2, abs=1e-9)
    assert 0.14 < path[-1].imag < 0.3


@pytest.mark.parametrize("stepper", STEPPERS)
@pytest.mark.parametrize(
    "more", ["", "fields: [{push: [-3, 4], area: [2, 0, 5, 9], damping: 0.5}]", "wind: [{force: [-3, 0], period: 2}]"]
)
def test_the_shot_flies_the_arc(stepper, more):
    game = game_of(text_of(more=more), stepper=stepper)
    game.act([Aim(0, 55)])
    path = arc(game, 0)
    game.act([Fire()])
    flown = [(game.tick(), complex(*game.state.balls.position[1]))[1] for _ in path[1:]]
    assert len(path) > 60 and flown == pytest.approx(list(path[1:]), abs=0.02)


def test_a_drag_aims_within_the_sweep_and_only_a_pull_fires():
    game = game_of(text_of(", angle: 60, sweep: 20"))
    game.act([Grab(0, 1), Release(), Grab(0, 1), Move(5, 1), Drop()])
    assert (left(game), game.state.moves) == (2, 0)
    game.act([Grab(0, 1), Move(5, 1), Release()])
    assert complex(*game.state.balls.velocity[1]) == pytest.approx(10 * np.exp(1j * math.radians(40)))
    assert (left(game), game.state.moves) == (1, 1)


def test_goo_that_is_dropped_in_is_loaded_and_saved():
    game = game_of(text_of(", kind: cargo", "bodies: [{circle: {at: [-5, 1], radius: 1}}]"))
    game.act([Grab(-9, 0.15), Move(-9, 2), Move(0, 1.2), Release()])
    run(game, 0.1)
    saved = Game(as_level(game, "saved"))
    run(saved, 0.1)
    assert left(game) == left(saved) == 3 and game.report()["balls"] == []
    game.act([Aim(0, 60), Fire(), Aim(0, 20)])
    assert_all_is_in_the_state(game)


def test_the_console_aims_fires_and_undoes(scripted):
    game = scripted()
    game.act("aim 0 1 45 0.5; fire; wait 0.2")
    assert game.state()["launchers"] == [{"at": [0, 1], "angle": 45, "count": 1}]
    game.act("undo")
    assert game.state()["launchers"][0]["count"] == 2


@pytest.mark.parametrize(
    ("commands", "message"),
    [
        ("fire", "No launcher is being aimed"),
        ("aim 5 5 45", "no launcher at"),
        ("aim 0 1 45 2", "POWER"),
        ("aim 0 1 45", "locked"),
        ("wait 3; aim 0 1 45; fire; aim 0 1 45; fire; aim 0 1 45", "empty"),
    ],
)
def test_the_console_says_why_not(scripted, commands, message):
    with pytest.raises(GooError, match=message):
        scripted(", when: t", "triggers: [{id: t, after: 2.5}]").act(commands)


@pytest.mark.parametrize("aim", [Aim(1, 0), Aim(-1, 0), Aim(0, math.nan), Aim(0, 0, 2)])
def test_a_stored_aim_is_checked(aim):
    with pytest.raises(GooError, match="Aiming takes"):
        game_of(text_of()).act([aim])
