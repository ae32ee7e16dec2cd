"""The number of pairs, which time and memory follow, grows no faster than the scene."""

import numpy as np
import pytest

from goo.compiled.records import CACHE_LINE
from goo.physics.movers import new_movers
from goo.physics.terrain import Terrain
from tests.physics.scenes import Scene, box, floor, lattice, polygon


def room_for_pairs(s, ticks=2):
    for _ in range(ticks):
        s.tick()
    return len(s.engine._contacts._keys)


def test_a_fast_heap_has_the_pairs_of_a_slow_one():
    def pairs(velocity):
        s = Scene(gravity=0)
        s.balls.add(900, position=0.306 * lattice(30, 30)[0], velocity=velocity, collides=True)
        return room_for_pairs(s)

    assert pairs((700, -700)) == pairs((0, -1)) < 5 * 900


def test_a_heap_that_is_crushed_flat():
    def pairs(rows):
        s = Scene(floor())
        s.balls.add(30 * rows, position=0.306 * lattice(30, rows)[0] + (0, 0.2), velocity=(0, -1000), collides=True)
        found = room_for_pairs(s, 3)
        assert s.balls.position[:, 1].min() > 0.14
        return found

    assert pairs(160) < 5 * pairs(40)


@pytest.mark.parametrize("corners", [4, 24])
def test_bodies_in_one_spot(corners):
    turn = np.arange(corners) * 2 * np.pi / corners
    star = polygon(np.column_stack([np.cos(turn), np.sin(turn)]) * (1 + np.arange(corners) % 2)[:, None])

    def pairs(count):
        s = Scene()
        for _ in range(count):
            s.body(star)
        return room_for_pairs(s, 1)

    assert pairs(160) < 5 * pairs(40)


@pytest.mark.parametrize("step", [0, 0.001])
def test_a_thousand_pieces_of_terrain_in_one_spot_merge_into_one(step):
    terrain = Terrain([box(i * step, 0, 1 + i * step, 1) for i in range(1000)])
    assert terrain.edges["length"].sum() == pytest.approx(4 + 2 * 999 * step)
    assert terrain.edges["convex"].sum() == 4


def test_what_a_substep_reads_of_a_node_lies_in_two_cache_lines():
    movers = new_movers(3)
    assert movers.ctypes.data % CACHE_LINE == movers.itemsize % CACHE_LINE == 0
    assert [movers.dtype.fields[name][1] / CACHE_LINE for name in ("drift_velocity", "spin", "normal")] == [1, 2, 3]
