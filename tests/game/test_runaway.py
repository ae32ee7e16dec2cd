"""A blow-up, played on a copy and slowed down."""

import itertools
import math

import numpy as np
import pytest
from pytest import approx

from goo.game.actions import Set
from goo.game.events import EventType
from goo.game.game import Game
from goo.game.runaway import Runaway, rehearse, strains
from goo.game.session import Session
from goo.game.slow_motion import Act, SlowMotion
from goo.game.state import Mode
from goo.level.reader import load_level
from goo.variables import TICK
from tests.game.rules_kit import game_of, run

MILD = {"stepper": "euler", "springk": 165_000}
VIOLENT = {"stepper": "euler", "springk": 1e9}
SETTINGS = [
    MILD,
    VIOLENT,
    {"stepper": "euler", "springk": 3000, "springkf": 900},
    {"stepper": "euler", "springk": 1e6, "substeps": 1, "breakstrain": 0},
    {"stepper": "forward", "springk": 3000, "springkf": 1},
    {"stepper": "forward", "springk": 1e9},
]


def blown_up(settings):
    session = Session(load_level("euler-tower"), {"stepper": "verlet"})
    run(session, 1)
    session.act([Set(name, value) for name, value in settings.items()])
    run(session, 5)
    assert session.game.trouble
    return session


def script_of(game):
    rehearsal = rehearse(game)
    while True:
        try:
            next(rehearsal)
        except StopIteration as done:
            return done.value


def watch(film, act, dt=1 / 60):
    """The events, the balls' places and the worst strain at each frame of an act."""
    frames = []
    while film.act is act:
        events, shown = film.update(dt), film.shown
        frames.append((events, shown.state.balls.position.copy(), np.abs(strains(shown)).max(initial=0)))
    return zip(*frames, strict=True)


@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_it_shudders_ever_harder_then_tears_and_flies_and_comes_home(settings):
    game = blown_up(settings).game
    film, home, nodes = SlowMotion(script_of(game)), game.state.balls.position, game.in_mode(Mode.ATTACHED)

    _, places, _ = watch(film, Act.SHUDDER)
    burst_at = places[-1]
    moves = np.diff(np.array(places)[:, nodes].view(complex)[..., 0], axis=0)
    first, _, last = (np.abs(third).mean() for third in np.array_split(moves, 3))
    assert 0 < 1.5 * first < last
    assert ((moves[1:] * moves[:-1].conj()).real < 0).sum(axis=0).max() >= 8, "it goes to and fro"
    assert film.energies[-1][-1] > 5 * film.energies[0][-1]

    events, places, worst = watch(film, Act.FLIGHT)
    assert {event.what for event in itertools.chain(*events)} == {EventType.SNAPPED, EventType.THROWN}
    assert len(film.shown.state.strands) < len(game.state.strands) / 2 and max(worst) <= 1
    assert np.median(np.hypot(*(places[-1] - burst_at)[nodes].T)) == approx(5, abs=0.5)

    watch(film, Act.RETURN)
    assert film.shown.state.balls.position == approx(home)
    assert 2 < film.age < 3.5


def test_the_session_is_untouched_and_every_showing_is_the_same():
    session = blown_up(VIOLENT)
    game, before, endings = session.game, (session.replay(), session.revision, session.game.variables), []
    for dt in 1 / 60, 1 / 23:
        film = SlowMotion(script_of(game))
        while film.act is not Act.OVER:
            film.update(dt)
        endings.append((film.script[1:], film.shown.state.strands.ends.tolist()))
    assert endings[0] == endings[1]
    assert (session.replay(), session.revision, game.variables) == before and game.status == "unstable"


@pytest.mark.parametrize("settings", [MILD, VIOLENT], ids=str)
def test_the_slowdown_that_it_states_is_the_true_one(settings):
    film = SlowMotion(script_of(blown_up(settings).game))
    for act in Act.SHUDDER, Act.FLIGHT:
        film.update(0.1)
        began, slowdown = film.time, film.slowdown
        film.update(0.1)
        assert film.times[-1] - began == approx(0.1 / slowdown)
        watch(film, act)


def lone_spring(stepper, springk):
    balls = "balls: [{id: a, at: [0, 0], pinned: true}, {id: b, at: [1, 0]}]\nstrands: [[a, b]]"
    game = game_of(balls, stepper=stepper, springk=springk, springkf=0, gravity=0, drag=0)
    game.state.balls.position[1, 0] += 1e-4
    return game


def test_a_mild_blow_up_is_shown_in_the_games_own_substeps_and_grows_as_the_formula_says():
    h, excess = TICK / 8, 4.05  # h²ω²
    game = lone_spring("euler", excess / h**2)
    script = script_of(game)
    assert script.stretch == 1
    runaway, sizes = Runaway(game, script.rate), []
    for _ in range(25):
        runaway.swing()
        sizes.append(strains(runaway.game)[0])
    assert runaway.seconds == approx(25 * h)
    assert sizes[-1] / sizes[-2] == approx(1 - excess / 2 - math.sqrt((1 - excess / 2) ** 2 - 1), rel=1e-3)


def test_a_violent_one_is_shown_in_substeps_just_past_the_limit():
    script = script_of(lone_spring("euler", 1e9))
    assert 2 < script.stretch * TICK / 8 * math.sqrt(1e9) < 2.1


def test_there_is_nothing_to_show_of_what_does_not_fly_apart():
    assert script_of(lone_spring("verlet", 3000)) is None
    assert script_of(Game(load_level("marbles"))) is None
