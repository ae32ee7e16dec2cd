"""Warnings of what a level may hold but hardly means to."""

import subprocess
import sys
import tracemalloc

import numpy as np
import pytest

from goo.game.game import Game
from goo.level import winding
from goo.level.catalog import bundled
from goo.level.lint import slips
from goo.level.reader import load_level, parse_level
from goo.level.shapes import Box, Circle, Polygon, Tiles, outlines

FLOOR = "terrain:\n- box: {at: [0, -1], size: [20, 2]}\n"


def level_with(balls, rest="", terrain=""):
    base = "{id: a, at: [0, 0.15]}, {id: b, at: [1, 0.15]}"
    return parse_level(f"{FLOOR}{terrain}\nballs: [{base}, {balls}]\nstrands: [[a, b]]\n{rest}")


def causes(level):
    return [slip.cause for slip in slips(level)]


@pytest.mark.parametrize("entry", bundled(), ids=lambda entry: entry.name)
def test_no_bundled_level_is_warned_of(entry):
    assert causes(load_level(entry.file)) == []


@pytest.mark.parametrize(
    ("ball", "terrain", "buried"),
    [
        ("at: [3, -0.02]", "", True),
        ("at: [3, 0]", "", False),
        ("at: [3, -1], pinned: true", "", False),
        ("at: [10, -1]", "- box: {at: [11, -1], size: 2}", True),  # on the seam between two pieces
        ("at: [5, -0.5]", "- circle: {at: [5, 0], radius: 1}", True),  # in both
        ("at: [5.9, 3.9]", "- circle: {at: [5, 3], radius: 1}", False),
        ("at: [5.5, 2.5]", "- tiles: {at: [4, 1], rows: ['###', '#.#', '###']}", False),
        ("at: [5.5, 1.5]", "- tiles: {at: [4, 1], rows: ['###', '#.#', '###']}", True),
        ("at: [5, 3]", "- polygon: [[4, 1], [4, 4], [5, 2], [6, 4], [6, 1]]", False),
        ("at: [5, 1.5]", "- polygon: [[4, 1], [4, 4], [5, 2], [6, 4], [6, 1]]", True),
    ],
)
def test_goo_inside_rock(ball, terrain, buried):
    assert causes(level_with(f"{{{ball}}}", terrain=terrain)) == ["This goo is inside the terrain."] * buried


@pytest.mark.parametrize(
    ("balls", "goals", "enough"),
    [
        ("{at: [3, 0.15], count: 4}", "collect: 4", True),
        ("{at: [3, 0.15], count: 3}", "collect: 4", False),
        ("{at: [3, 0.15], count: 4, asleep: true}, {at: [2, 0.15]}", "collect: 5", True),
        ("{at: [3, 0.15]}, {at: [4, 2], pinned: true}", "collect: 2", False),
        ("{at: [3, 0.15]}, {at: [5, 0.3], kind: marble}", "collect: 2", False),
        ("{at: [3, 0.15], count: 4}, {at: [6, 0.15], kind: vine}", "collect: 2, kinds: vine", False),
        ("{at: [3, 0.15], count: 4}", "collect: 2}, {pipe: [6, 1], collect: 2", True),
        ("{at: [3, 0.15], count: 4}", "collect: 2}, {pipe: [6, 1], collect: 3", False),
    ],
)
def test_too_little_goo_is_warned_of_just_when_the_game_is_lost_from_the_start(balls, goals, enough):
    level = level_with(balls, f"goal: [{{pipe: [-6, 1], {goals}}}]")
    game = Game(level)
    for _ in range(11):
        game.tick()
    assert (game.status != "lost") == enough
    assert ["loose goo" in cause for cause in causes(level)] == [True] * (not enough)


def test_pipes_that_share_a_kind_are_counted_together():
    pipes = "{pipe: [-6, 1], collect: 2, kinds: vine}, {pipe: [6, 1], collect: 2, kinds: vine}"
    level = level_with("{at: [3, 0.15], count: 9}, {at: [-3, 0.15], count: 3, kind: vine}", f"goal: [{pipes}]")
    assert causes(level) == ["The pipes want 4 in all, and the loose goo for them comes to 3."]


WHEEL = "bodies: [{id: w, circle: {at: [5, 3], radius: 1}, hinge: [5, 5]}]\n"


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ("goal: {height: 6.5}", ""),  # the strand on end, and four of 1.4 m
        ("goal: {height: 8}", "build this high"),
        ("goal: {height: 8}\nwind: {force: [0, 20]}", ""),
        ("goal: {height: 8}\nkinds: {common: {lift: 20}}", ""),
        ("goal: {pipe: [0, 4], collect: 1}", ""),
        ("goal: {pipe: [0, 4], collect: 4}", "build up to this pipe"),
        ("goal: {height: 4}\nbounds: [-9, -2, 9, 3]", "above the bounds"),
        ("goal: {pipe: [12, 1]}\nbounds: [-9, -2, 9, 3]", "outside the bounds"),
        ("goal: {pipe: [0, -1]}", "mouth is inside"),
        (WHEEL + "goal: {body: w, to: [7.5, 5]}", ""),
        (WHEEL + "goal: {body: w, to: [8.5, 5]}", "no nearer than 1.5 m"),
    ],
)
def test_a_goal_out_of_reach(rest, words):
    assert [words in cause for cause in causes(level_with("{at: [3, 0.15], count: 4}", rest))] == [True] * bool(words)


@pytest.mark.parametrize(("kind", "warnings"), [("bomb", 0), ("common", 1)])
def test_a_pipe_may_wait_in_rock_that_a_bomb_can_break(kind, warnings):
    rock = "- {box: {at: [-4, 1], size: 2}, breakable: true}"
    level = level_with(f"{{at: [3, 0.15], count: 4}}, {{at: [6, 1], kind: {kind}}}", "goal: {pipe: [-4, 1]}", rock)
    assert len(causes(level)) == warnings


def test_only_free_goo_is_warned_of_outside_the_bounds():
    level = level_with("{at: [12, 1]}, {at: [13, 1], pinned: true}", "bounds: [-9, -2, 9, 3]")
    assert [(slip.index, slip.cause) for slip in slips(level)] == [(2, "This goo is outside the bounds.")]


def test_many_points_are_inside_just_the_shapes_that_geometry_says():
    points = np.random.default_rng(1).uniform(-6, 6, (40_000, 2))
    x, y = points.T
    ring = Tiles((-6, -6), (1, 1), ("###", "#.#", "###"))
    loops = [*outlines(Circle((2, 2), 3)), *outlines(Box((0, 0), (8**0.5, 8**0.5), 45)), *outlines(ring)]
    square = np.maximum(abs(x + 4.5), abs(y + 4.5))
    expected = (np.hypot(x - 2, y - 2) < 3) | (abs(x) + abs(y) < 2) | ((square > 0.5) & (square < 1.5))
    off_the_arc = abs(np.hypot(x - 2, y - 2) - 3) > 0.003
    assert (winding.inside(points, loops) == expected)[off_the_arc].all()


SCENES = {
    "coincident": lambda n: [Box((0, 0), (150, 150), 30)] * n,
    "shelves": lambda n: [Box((0, 100 * k / n - 50), (100, 50 / n)) for k in range(n)],
    "comb": lambda n: [Polygon((*((100 * k / n - 50, 50 - k % 2 * 100) for k in range(n)), (50, -60), (-50, -60)))],
}


@pytest.mark.parametrize("scene", SCENES)
def test_work_and_memory_do_not_grow_as_points_times_edges(scene, monkeypatch):
    def cost(size):
        handled = []
        points = np.random.default_rng(2).uniform(-50, 50, (4 * size, 2))
        loops = [loop for shape in SCENES[scene](size) for loop in outlines(shape)]
        with monkeypatch.context() as patch:
            real = winding._winding
            patch.setattr(winding, "_winding", lambda p, e: handled.append(len(p) + e.shape[1]) or real(p, e))
            tracemalloc.start()
            winding.inside(points, loops)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
        return sum(handled), peak

    (work, memory), (more_work, more_memory) = cost(1000), cost(4000)
    assert more_work < 10 * work and more_memory < 5 * memory, "all pairs would take 16 times as much"


def test_checking_a_level_loads_no_engine():
    code = "import sys; from goo.cli import main; main(['check', 'say-cheese']); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "goo.level.lint" in modules
    assert not [name for name in modules if name.startswith(("goo.physics", "goo.game", "numba"))]
