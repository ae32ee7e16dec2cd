"""Blow-ups: caught in time, explained, foretold, and never mistaken."""

import math
import re

import numpy as np
import pytest

from goo.game.explanation import explain
from goo.physics.engine import Unstable
from goo.physics.stability import limits
from tests.physics.scenes import Scene, contents, floor


def tower(**variables):
    s = Scene(floor(), **{"stepper": "euler", "drag": 0.4, "breakstrain": 0.3, **variables})
    s.truss(3, 6)
    return s


def cantilever(**variables):
    s = Scene(**{"stepper": "euler", "drag": 0.4, "breakstrain": 0.3, "springk": 20_000, **variables})
    s.cantilever(5)
    return s


def light_and_heavy(**variables):
    s = Scene(**{"stepper": "euler", "breakstrain": 0.3, **variables})
    s.balls.add(
        4, position=[(0, 0), (0, -1), (0, -2), (0, -3)], mass=[1, 4, 0.3, 2], pinned=[True, False, False, False]
    )
    s.join((0, 1), (1, 2), (2, 3), stiffness=[1, 0.3, 2])
    return s


def blow_up(s, seconds=4):
    """The message, or None if it lasts. The rules must never have seen a strand strained enough to snap."""
    try:
        assert s.trace(seconds, s.strain).max() < 0.3
    except Unstable as trouble:
        assert s.strain() < 0.3
        return explain(trouble.diagnosis)
    return None


@pytest.mark.parametrize("make", [tower, cantilever, light_and_heavy])
@pytest.mark.parametrize("setting", [{"springk": 1e9}, {"springk": 4e5}, {"springkf": 1000}, {"substeps": 1}])
def test_euler_is_caught_and_verlet_stays_sane(make, setting):
    assert "verlet" in blow_up(make(**setting))
    s = make(stepper="verlet", **setting)
    assert blow_up(s, 2) is None
    assert np.abs(s.balls.velocity).max() < 3


def test_a_blow_up_leaves_the_world_untouched():
    s = tower()
    s.crate(5, 3)
    s.run(1)
    s.set(springk=1e9)
    before = contents(s.world)
    with pytest.raises(Unstable):
        s.tick()
    assert contents(s.world) == before


@pytest.mark.parametrize("make", [tower, cantilever, light_and_heavy])
@pytest.mark.parametrize(
    ("name", "others"), [("springk", {}), ("springk", {"springkf": 0, "substeps": 3}), ("springkf", {})]
)
def test_limits_are_safe_and_within_a_quarter(make, name, others):
    s = make(**others)
    limit = getattr(limits(s.world, s.variables), name)
    assert blow_up(make(**{**others, name: limit})) is None
    assert blow_up(make(**{**others, name: limit * 1.25}))


def test_the_limit_of_one_spring_is_the_formula():
    s = Scene(stepper="euler", springkf=100)
    s.join((s.node(0, 0, pinned=True), s.node(1, 0, mass=2)))
    edge = 2 * (4 - 2 * 100 / 2 / 480) * 480**2
    assert 0.9 * edge < limits(s.world, s.variables).springk < edge
    s.set(stepper="forward")
    assert 0.9 * 100 * 480 < limits(s.world, s.variables).springk < 100 * 480
    s.set(stepper="verlet")
    assert limits(s.world, s.variables) == (math.inf, math.inf, 1)


@pytest.mark.parametrize(
    ("setting", "cause", "cures"),
    [
        ({"springk": 1e6}, "stiffness (springk 1e6) is too high", {"springk", "substeps"}),
        ({"springk": 1e9}, "stiffness (springk 1e9) is too high", {"springk"}),
        ({"springkf": 500}, "damping (springkf 500) is too high", {"springkf", "substeps"}),
        ({"springk": 1e9, "springkf": 1000}, "damping (springkf 1000) is too high", {"springk"}),
        ({"stepper": "forward", "springk": 30_000}, "gains energy", {"springk", "springkf", "substeps"}),
    ],
)
def test_every_cure_in_the_message_works(setting, cause, cures):
    message = blow_up(tower(**setting))
    assert cause in message
    offers = [
        dict(re.findall(r"(springkf?|substeps) ([\d.e]+)", offer)) for offer in message.split("needs")[1].split(", or ")
    ]
    assert {next(iter(offer)) for offer in offers if offer} == cures
    for offer in filter(None, offers):
        assert blow_up(tower(**{**setting, **offer}), 2) is None


def test_loadstiffen_can_blow_euler_up_and_is_caught():
    assert blow_up(tower(springk=100_000, loadstiffen=100, gravity=60))
    assert blow_up(tower(springk=100_000, loadstiffen=100, gravity=60, stepper="verlet")) is None


@pytest.mark.parametrize("springk", [5, 3000, 100_000])
@pytest.mark.parametrize("violence", ["explosion", "fall", "marble", "strained"])
def test_honest_violence_is_no_blow_up(springk, violence):
    s = tower(springk=springk)
    if violence == "explosion":
        s.balls.velocity[:] = np.random.default_rng(0).normal(0, 25, (18, 2))
    elif violence == "fall":
        s.balls.velocity[:] = 5, -40
    elif violence == "marble":
        s.balls.collides[:] = True
        s.marble(-20, 1.9, velocity=(500, 0))
    else:
        s.strands.rest[::3] *= 0.6
    assert s.trace(1.5, s.strain).max() > 0.02


def test_ordinary_structures_need_no_relaxation():
    """With nothing relaxed, the number of passes cannot matter."""

    def outcome(iterations):
        s = Scene(iterations=iterations)
        hubs = s.node(0, 0), s.node(1, 0)
        s.join(hubs)
        for i in range(7):
            spoke = s.node(0.5, 0.8 + i / 10, mass=0.5)
            s.join((hubs[0], spoke), (hubs[1], spoke), stiffness=0.3 if i % 2 else 1)
        s.balls.pinned[-1] = True
        s.run(0.5)
        assert not s.strands.lagged_friction.any()
        return contents(s.world)

    assert outcome(1) == outcome(50)
