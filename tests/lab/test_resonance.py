import math

import numpy as np
import pytest
from pytest import approx

from goo.game.actions import Cut, Set
from goo.game.game import Game
from goo.game.measures import analysis_of
from goo.level.reader import load_level, parse_level
from goo.physics.modes import MOST_NODES, NoModes

PIN = "{id: n0, at: [0, 0], pinned: true}"


def modes_of(game):
    return analysis_of(game)()


def game_of(balls, strands, more="", **variables):
    return Game(parse_level(f"balls: [{', '.join(balls)}]\nstrands: [{', '.join(strands)}]\n{more}"), variables)


def chain(count, step, **variables):
    balls = [f"{{id: n{n}, at: [{n * step[0]}, {n * step[1]}], mass: 2}}" for n in range(1, count + 1)]
    return game_of([PIN, *balls], [f"[n{n}, n{n + 1}]" for n in range(count)], **variables)


def omegas(game):
    return modes_of(game).frequencies * math.tau


def test_a_row_of_masses_rings_as_the_formula_says():
    order = np.arange(1, 7)
    expected = 2 * math.sqrt(500 / 2) * np.sin((2 * order - 1) * math.pi / (2 * (2 * 6 + 1)))
    modes = modes_of(chain(6, (1, 0), gravity=0, springk=500))
    assert modes.frequencies * math.tau == approx(expected) and modes.sideways.sum() == approx(1)


@pytest.mark.parametrize("start", [(0, -1), (1, 0), (-0.6, 0.8)], ids=["hanging", "level", "raised"])
def test_a_springy_pendulum_swings_and_bounces_wherever_it_is_when_asked(start):
    game = chain(1, start, springk=200)
    assert omegas(game) == approx([math.sqrt(10 / (1 + 2 * 10 / 200)), math.sqrt(200 / 2)], rel=1e-4)
    assert modes_of(game).sideways == approx([1, 0], abs=1e-6)


def test_a_stiff_double_pendulum():
    expected = np.sqrt(10 * (2 + math.sqrt(2) * np.array([-1, 1])))
    assert omegas(chain(2, (1, 0), springk=1e8))[:2] == approx(expected, rel=1e-4)


def test_a_balloon_is_a_pendulum_upside_down():
    game = game_of([PIN, "{id: up, at: [0.6, 0.8], kind: balloon}"], ["[n0, up]"])
    mass, lift = game.state.balls.mass[1], game.kinds.lift[game.state.balls.kind[1]]
    tension = lift - 10 * mass
    length = 1 + tension / (3000 * game.state.strands.stiffness[0])
    assert omegas(game)[0] == approx(math.sqrt(tension / (mass * length)), rel=1e-4)


def test_loadstiffen_counts():
    ends = ["{id: a, at: [-1, 0], pinned: true}", "{id: b, at: [1, 0], pinned: true}", "{id: c, at: [0, 0]}"]
    props = ["{id: d, at: [0, 1], pinned: true}"]
    strands = ["{ends: [a, c], length: 1.05}", "{ends: [b, c], length: 1.05}", "[d, c]"]
    game = game_of(ends + props, strands, gravity=0, springk=1000, loadstiffen=1)
    modes = modes_of(game)
    slope = 1000 * (1 + 2 * 10 * 0.05 / 1.05)
    assert modes.frequencies[modes.sideways.argmax()] * math.tau == approx(math.sqrt(2 * slope), rel=1e-4)


def test_the_marks_follow_the_stiffness_and_the_structure_but_not_the_swaying():
    game = Game(load_level("resonance"), {"gravity": 0})
    first = modes_of(game).frequencies
    game.act([Set("shakefreq", first[0])])
    for _ in range(120):
        game.tick()
    assert modes_of(game).frequencies == approx(first, rel=1e-4)
    game.act([Set("springk", 4 * game.variables.springk)])
    assert modes_of(game).frequencies == approx(2 * first, rel=1e-4)
    names = game.state.names
    game.act([Cut(names["tall0"], names["tall2"])])
    assert modes_of(game).frequencies[0] < 1.8 * first[0]


@pytest.mark.parametrize(
    ("mark", "top", "stepper"), [(0, "tall15", "verlet"), (1, "mid11", "euler"), (2, "low9", "verlet")]
)
def test_each_tower_sways_most_within_a_tenth_of_its_mark(mark, top, stepper):
    level = load_level("resonance")
    marked = modes_of(Game(level)).frequencies[mark]

    def sway(frequency):
        game = Game(level, {"shakefreq": frequency, "stepper": stepper})
        x = [(game.tick(), game.state.balls.position[game.state.names[top], 0])[1] for _ in range(420)]
        assert len(game.state.strands) == len(level.strands)
        return np.ptp(x[-120:]) / 2

    below, at, above = (sway(marked * factor) for factor in (0.9, 1, 1.1))
    assert at > 1.1 * max(below, above), "so the peak lies between the two"
    assert at > 5 * level.physics["shake"]


def test_what_has_no_marks_says_why():
    def why(game):
        with pytest.raises(NoModes) as refusal:
            modes_of(game)
        return str(refusal.value)

    assert "joined to a pin" in why(Game(load_level("sandbox")))
    assert "topple" in why(chain(1, (0, 1)))
    ground = "terrain: [{box: {at: [0, -1], size: [4, 1]}}]"
    assert "hold itself up" in why(game_of([PIN, "{id: a, at: [1, 0]}"], ["[n0, a]"], ground))
    anchored = [PIN, "{id: a, at: [1, 0], body: crate}"]
    assert "body" in why(game_of(anchored, ["[n0, a]"], "bodies: [{id: crate, box: {at: [1.5, 0], size: [1, 1]}}]"))
    long = chain(MOST_NODES + 1, (0, -0.5), springk=3e5)
    assert f"over {MOST_NODES} nodes" in why(long)
    long.act([Cut(MOST_NODES, MOST_NODES + 1)])
    stretch = 2 * 10 / 3e5 * MOST_NODES * (MOST_NODES + 1) / 2
    assert modes_of(long).rest[-1, 1] == approx(-0.5 * MOST_NODES - stretch)
