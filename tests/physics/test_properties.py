"""Random scenes, settings and meddling, from seeds."""

import contextlib

import numpy as np
import pytest

from goo.physics.bodies import add_hinge, to_local
from goo.physics.engine import Engine, Unstable
from goo.physics.terrain import Solid
from tests.physics.scenes import Scene, box, contents, polygon, turned

SEEDS = range(14)
SETTINGS = {
    "springk": [0, 10, 3000, 50_000, 1e6, 1e9],
    "springkf": [0, 20, 200, 1000],
    "gravity": [-10, 0, 10, 100],
    "drag": [0, 0.4, 100],
    "friction": [0, 0.9, 10],
    "bounce": [0, 0.5, 1],
    "substeps": [1, 3, 8, 16],
    "iterations": [1, 4, 10],
    "loadstiffen": [0, 0, 100],
}


def random_solid(random, x, y, size):
    if random.random() < 0.25:
        return Solid(circle=(x, y, size * random.uniform(0.4, 1)))
    if random.random() < 0.5:
        thickness = size * random.choice([0.02, 0.3, 0.7])
        return turned(box(x - size * 0.7, y - thickness, x + size * 0.7, y + thickness), random.uniform(0, 180), (x, y))
    angles = (np.arange(7) + random.uniform(0, 0.7, 7)) * 2 * np.pi / 7
    return polygon(np.column_stack([np.cos(angles), np.sin(angles)]) * size * random.uniform(0.3, 1, (7, 1)) + (x, y))


def random_scene(random, **variables):
    """A closed room with rocks on its floor, and above them, each in a place of its own, things that move."""
    walls = [box(-6.01, -1, 6.01, 0), box(-6.01, 12, 6.01, 12.01), box(-6.01, 0, -6, 12), box(6, 0, 6.01, 12)]
    rocks = [random_solid(random, random.uniform(-6, 6), random.uniform(0, 1), 1.5) for _ in range(4)]
    s = Scene(*walls, *rocks, **variables)
    for x, y in random.permutation([(x, y) for x in (-4, 0, 4) for y in (4.5, 7.5, 10.3)])[:5]:
        velocity, what = random.normal(0, 3, 2), random.integers(4)
        if what == 0:
            nodes = s.truss(2, 3, (x - 0.7, y - 0.9), rigid=random.random(9) < 0.2, rope=random.random(9) < 0.1)
            s.balls.mass[nodes], s.balls.velocity[nodes] = random.choice([0.5, 1, 4], 6), velocity
        elif what == 1:
            for i in range(6):
                size = {"radius": random.uniform(0.05, 0.24), "mass": random.choice([0.2, 1, 10])}
                s.marble(x + i % 3 / 2, y + i // 3 / 2, velocity=velocity, **size)
        else:
            body = s.body(random_solid(random, x, y, 1.0), random.choice([1, 5, 50]), velocity, random.normal(0, 2))
            if random.random() < 0.3:
                add_hinge(s.world, body, (x + 0.3, y))
            if random.random() < 0.3:
                at = to_local(s.bodies, np.array([body]), (x, y + 0.5))
                s.join((s.node(x, y + 0.5, anchor=body, anchor_at=at), s.node(x + 0.2, y + 1.3)))
    s.marble(0, 3)
    return s


def meddle(s, random):
    """One of the things that a player or the rules may do between ticks."""
    ball, what = random.integers(len(s.balls)), random.integers(8)
    if what < 3:
        name = random.choice(list(SETTINGS))
        s.set(**{name: random.choice(SETTINGS[name])})
    elif what == 3:
        s.balls.velocity[ball] = random.normal(0, random.choice([8, 300]), 2)
    elif what == 4:
        s.balls.pinned[ball] ^= True
    elif what == 5 and len(s.strands):
        s.strands.rest[random.integers(len(s.strands))] *= random.uniform(0.7, 1.3)
        s.strands.keep(random.random(len(s.strands)) > 0.1)
    elif what == 6:
        s.join((ball, s.marble(random.uniform(-5, 5), random.uniform(3, 11))))
    else:
        s.body(random_solid(random, random.uniform(-4, 4), random.uniform(4, 10), 0.6))


@pytest.mark.parametrize("stepper", ["euler", "verlet"])
@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_turns_to_nan_or_ends_in_terrain(stepper, seed):
    random = np.random.default_rng(seed)
    s = random_scene(random, stepper=stepper)
    for _ in range(15):
        meddle(s, random)
        with contextlib.suppress(*[Unstable] * (stepper == "euler")):
            s.run(0.1)
        assert all(
            np.isfinite(column).all() for table in s.world.tables().values() for column in table.columns().values()
        )
        assert (s.terrain.nearest(s.balls.position, 1)[0] > s.balls.radius - 0.01).all()
        assert (np.abs(s.balls.position - (0, 6)) < 6).all()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_passive_verlet_scene_gains_no_energy(seed):
    random = np.random.default_rng(seed)
    names = ["springk", "springkf", "friction", "bounce", "loadstiffen"]
    s = random_scene(random, **{name: random.choice(SETTINGS[name]) for name in names})
    start = s.energy()
    assert s.trace(3, s.energy).max() < start * 1.01


@pytest.mark.parametrize("seed", SEEDS[:6])
def test_the_engines_history_changes_nothing(seed):
    def outcome(forgetful):
        random = np.random.default_rng(seed)
        s = random_scene(random)
        for tick in range(90):
            if tick % 30 == 29:
                meddle(s, random)
            if forgetful:
                s.engine = Engine(s.terrain)
            s.tick()
        return contents(s.world)

    assert outcome(forgetful=True) == outcome(forgetful=False)
