"""The pairs that the broad phase finds, against trying every pair."""

import numpy as np
import pytest

from goo.physics.solver.constraints import SKIN, Pair
from tests.physics.scenes import Scene


def scattered(random, count, spread, radii):
    """Balls of which none overlaps another deeply, since of those only a few are paired."""
    at, radius = random.uniform(-1, 1, (count, 2)) * spread, random.choice(radii, count)
    squashed = distances(at) < 0.85 * (radius + radius[:, None])
    kept = ~np.tril(squashed, -1).any(axis=1)
    return at[kept], radius[kept]


def distances(points):
    return np.linalg.norm(points - points[:, None], axis=2)


@pytest.mark.parametrize("radii", [[0.15], [0.02, 0.15, 0.15, 0.6], [0.05] * 99 + [3]], ids=["even", "mixed", "giants"])
@pytest.mark.parametrize("spread", [(4, 4), (0.2, 60), (60, 0.01)], ids=["square", "tall", "flat"])
@pytest.mark.parametrize("height", [0, -1e6])
def test_every_two_balls_that_touch_are_paired_once_and_none_that_are_far_apart(radii, spread, height):
    at, radius = scattered(np.random.default_rng(3), 600, spread, radii)
    s = Scene(gravity=0, substeps=1)
    s.balls.add(len(at), position=at + np.array([0, height]), radius=radius, collides=True)
    s.tick()
    found = s.engine._contacts.constraints
    assert (found["pair"] == Pair.BALLS).all()
    pairs = list(zip(found["a"].tolist(), found["b"].tolist(), strict=True))
    gaps = distances(at) - radius - radius[:, None]
    touching, near = ({*map(tuple, np.argwhere(np.triu(gaps < gap, 1)).tolist())} for gap in (SKIN, 0.05))
    assert len(pairs) == len(set(pairs))
    assert touching
    assert touching <= set(pairs) <= near
