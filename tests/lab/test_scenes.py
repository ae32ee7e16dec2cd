import numpy as np
import pytest
from pytest import approx

from goo.game.actions import Cut, Move, Release, Tug
from goo.game.game import Game
from goo.game.measures import Meter
from goo.game.probes import find_probes
from goo.level.reader import load_level
from goo.screens.lab.scenes import SETUPS, scenes
from goo.screens.lab.variables_panel import safe_limits
from scripts import lab_scenes


def run(game, seconds):
    for _ in range(round(60 * seconds)):
        game.tick()
    return game


def series(name, seconds, **variables):
    game = Game(load_level(name), variables)
    meter = Meter(game, find_probes(game, SETUPS[name].watch))
    return np.array([meter.read(run(game, 1 / 60)) for _ in range(60 * seconds)]).T


@pytest.mark.parametrize("entry", scenes(), ids=lambda entry: entry.name)
def test_a_scene_has_a_sign_and_a_setup_and_loses_nothing_when_left_alone(entry):
    level = load_level(entry.file)
    assert level.signs and level.idea and level.theme == "lab" and not level.goals and entry.name in SETUPS
    game = Game(level)
    strands, balls = len(game.state.strands), len(game.state.balls)
    run(game, 0.2 if balls > 1000 else 1.5)
    assert (game.status, len(game.state.strands), len(game.report()["balls"])) == ("playing", strands, balls)
    if entry.name == "ten-thousand":
        assert f"{balls:,} balls and {strands:,} strands" in level.idea and balls == 10_000


def test_the_lattices_are_as_their_script_writes_them():
    for stem in lab_scenes.SCENES:
        assert (lab_scenes.FOLDER / f"{stem}.yaml").read_text("utf-8") == lab_scenes.text_of(stem)


def test_the_pendulum_keeps_its_energy():
    kinetic, _, _, total, _ = series("pendulum", 5)
    assert kinetic.max() == approx(10 * 1.5, rel=0.01) and np.ptp(total) < 0.03


def test_the_big_marble_comes_back_to_the_square_of_its_bounce():
    height = series("marbles", 3)[-1] - 0.3
    assert height[70:].max() == approx(4.2 * 0.9**2, rel=0.02)


def test_the_wrecking_ball_fells_the_stack():
    game = Game(load_level("crates"))
    game.act([Cut(*find_probes(game, "hook,wrecker")[0].subject.rows)])
    assert run(game, 3).state.bodies.position[-1, 1] < 4, "the top crate began at 6 m"


def test_the_tower_blows_up_under_euler():
    assert run(Game(load_level("euler-tower"), {"stepper": "euler"}), 1).status == "unstable"


@pytest.mark.parametrize(
    ("name", "variables"),
    [
        ("euler-tower", {"stepper": "euler", "substeps": 3}),
        ("cantilever", {"stepper": "euler"}),
        ("sandbox", {"stepper": "euler", "springkf": 150}),
        ("sandbox", {"stepper": "forward"}),
    ],
)
def test_the_sliders_limit_is_safe_and_within_a_quarter(name, variables):
    game = run(Game(load_level(name), variables | {"springk": 5000}), 0.5)
    limit = safe_limits(game)["springk"]
    for springk, status in (limit, "playing"), (limit * 1.25, "unstable"):
        trial = Game(load_level(name), variables | {"springk": springk})
        # Lifted for a moment, since the ground can hold a small structure quiet well past the limit.
        top = len(trial.state.names) - 1
        trial.act([Move(*trial.state.balls.position[top] + (0.1, 0.5)), Tug(top)])
        run(trial, 0.5).act([Release()])
        assert run(trial, 2).status == status
