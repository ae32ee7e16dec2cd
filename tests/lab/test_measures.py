import math

import numpy as np
import pytest
from pytest import approx

from goo.errors import GooError
from goo.game import measures
from goo.game.actions import Cut, Move, Release, Set, Tug
from goo.game.exact_spring import Oscillator
from goo.game.game import Game
from goo.game.measures import Meter
from goo.game.probes import Subject, find_probes
from goo.game.session import Session
from goo.level.reader import load_level, parse_level
from goo.screens.common.instruments.logbook import COLUMNS, EXACT, Logbook
from goo.screens.common.instruments.plot import Axis

HANGING = """
physics: {drag: 3}
balls: [{id: top, at: [0, 3], pinned: true}, {id: bob, at: [0, 2], mass: 2}]
strands: [[top, bob]]
"""


def run(game, seconds):
    for _ in range(round(60 * seconds)):
        game.tick()
    return game


def spring_readings(seconds, changes=None, **variables):
    """The simulated and the exact height at every tick of the ready scene."""
    game = Game(load_level("spring"), variables)
    meter = Meter(game, find_probes(game, "bob"))
    rows = [meter.read(game)]
    for tick in range(round(60 * seconds)):
        game.tick((changes or {}).get(tick, ()))
        rows.append(meter.read(game))
    return np.array(rows)[:, -2:].T


@pytest.mark.parametrize("damping", [0, 1.5, 6, 6 + 1e-9, 40, 2000], ids=lambda damping: f"damping {damping}")
def test_the_closed_form_obeys_its_equation_ringing_critical_and_creeping(damping):
    swing, h = Oscillator(9.0, damping, balance=1.0, height=3.0, speed=-2.0), 1e-4
    assert swing.height_at(0) == approx(3)
    assert (swing.height_at(1e-7) - swing.height_at(-1e-7)) / 2e-7 == approx(-2, rel=1e-3)
    for time in 0.3, 1.1, 600:
        before, now, after = (swing.height_at(time + step) for step in (-h, 0, h))
        residue = (after - 2 * now + before) / h**2 + damping * (after - before) / (2 * h) + 9 * (now - 1)
        assert residue == approx(0, abs=1e-4)


def test_the_exact_spring_is_the_textbooks_and_not_a_copy_of_the_simulation():
    simulated, exact = spring_readings(5, stepper="forward", substeps=4)
    balance = 4.2 - 2 - 10 / 20
    assert exact == approx(balance + (0.8 - balance) * np.cos(math.sqrt(20) * np.arange(301) / 60))
    assert np.abs(simulated - exact).max() > 0.1


def test_the_exact_spring_follows_every_variable_and_the_hand():
    changes = {
        40: [Set("springk", 55)],
        80: [Set("springkf", 1.5), Set("drag", 0.3)],
        120: [Set("gravity", 4)],
        160: [Move(0, 1), Tug(1)],
        190: [Release()],
    }
    simulated, exact = spring_readings(5, changes)
    assert np.ptp(simulated[195:]) > 1
    assert np.abs(simulated - exact).max() < 3e-3


def test_a_swinging_spring_has_no_formula():
    simulated, exact = spring_readings(1, {20: [Move(2, 2), Tug(1)], 40: [Release()]})
    assert np.isnan(exact[25:]).all() and np.isfinite(simulated).all()
    pendulum = Game(load_level("pendulum"))
    assert Meter(pendulum, find_probes(pendulum, "bob")).series[-1].name == "height bob"


def test_a_hanging_mass_reads_as_the_formulas_say():
    game = run(Game(parse_level(HANGING)), 4)
    meter = Meter(game, find_probes(game, "top, bob") + find_probes(game, "top"))
    stretch = 20 / 3000
    spring, gravitational = 3000 * stretch**2 / 2, 20 * (2 - stretch)
    assert meter.read(game) == approx([0, spring, gravitational, spring + gravitational, 20, 3], abs=1e-3)
    assert measures.strand_pulls(game)[1] == approx([0, 20], abs=1e-3)
    assert measures.weights(game).tolist() == [[0, 0], [0, -20]]
    game.act([Cut(0, 1)])
    assert math.isnan(meter.read(game)[4])
    with pytest.raises(GooError, match="No strand joins"):
        find_probes(game, "top,bob")


@pytest.mark.parametrize("angle", [20, -20])
def test_a_slope_holds_a_marble_up_with_its_weight(angle):
    level = f"terrain: [{{box: {{at: [0, 0], size: [9, 1], angle: {angle}}}}}]\nballs: [{{at: [0, 0.7], kind: marble}}]"
    assert measures.contact_forces(run(Game(parse_level(level)), 2)).sum(axis=0) == approx([0, 10], abs=0.05)


def test_the_centre_of_mass_is_the_structures_if_there_is_one():
    things = "bodies: [{box: {at: [8, 0], size: [1, 1]}, mass: 4}]\nballs: [{id: a, at: [0, 0], mass: 3}, "
    things += "{id: b, at: [0, 8]}]\n"
    assert measures.centre_of_mass(Game(parse_level(things))) == approx([4, 1])
    assert measures.centre_of_mass(Game(parse_level(things + "strands: [[a, b]]"))) == approx([0, 2])


def test_the_logbook_keeps_the_past_of_a_rewind_and_drops_its_future():
    session = Session(load_level("spring"))
    log = Logbook(session.game, Subject.of(session.game, "ball", 1))
    for _ in range(60):
        session.tick()
        log.note()
    whole = log.rows(np.arange(61))
    session.seek(30)
    log.note_jump()
    assert log.rows(np.arange(31)) == approx(whole[:31], nan_ok=True)
    assert np.isnan(log.rows(np.arange(31, 61))).all()
    session.tick([Set("gravity", -50)])
    log.note()
    assert log.latest[COLUMNS["height"]] == approx(log.latest[EXACT]) != approx(whole[31, COLUMNS["height"]])


@pytest.mark.parametrize("low", [-3e7, -0.3, 0, 27.6, 1e12])
@pytest.mark.parametrize("span", [0, 1e-9, 0.03, 7, 4e8])
def test_an_axis_holds_its_values_and_its_labels_say_where_they_stand(low, span):
    axis = Axis.round(low, low + span, 4)
    labels, unit = axis.labelled("J")
    factor = {"J": 1, "kJ": 1e3, "MJ": 1e6, "GJ": 1e9, "TJ": 1e12}[unit]
    assert axis.low <= low <= low + span <= axis.high and 2 <= len(labels) <= 7
    for tick, words in labels.items():
        assert float(words.replace("−", "-")) * factor == approx(tick, abs=axis.step / 100)
