from dataclasses import replace

import numpy as np
import pytest

from goo.features.liquids.drops import Drops, Stones
from goo.level.model import THEMES
from goo.level.reader import parse_level

TANK = """
bounds: [-3, -1, 3, 6]
terrain: [{polygon: [[-3, -1], [3, -1], [3, 2], [1.5, 2], [1.5, 0], [-1.5, 0], [-1.5, 2], [-3, 2]]}]
"""


def tank(studio, more, theme="lab", **view):
    return studio(replace(parse_level(TANK + more), theme=theme), **{"at": (0, 1.2), **view})


def with_and_without(scene, table=Drops):
    wet, kept = scene.shot(), scene.game.snapshot()
    table.of(scene.game.state).resize(0)
    dry = scene.shot()
    scene.game.restore(kept)
    return wet, dry


def test_a_body_of_liquid_is_one_surface_with_no_holes_and_a_level_top(studio):
    scene = tank(studio, "liquids: [{area: [-1.5, 0, 1.5, 1]}]")
    scene.tick(count=60)
    wet, dry = with_and_without(scene)
    shown, across = wet.differs(dry), abs(wet.x) < 1.3
    assert shown[across & (abs(wet.y - 0.5) < 0.35)].all() and not shown[wet.y > 1.15].any()
    inside = wet.pixels[(abs(wet.y[:, 0] - 0.5) < 0.3)][:, across[0]]
    assert np.percentile(abs(np.diff(inside, axis=1)), 95) <= 3, "no drop shows as a dot"


@pytest.mark.parametrize("kind", ["water", "slime", "lava"])
def test_a_thin_stream_stays_whole_as_it_falls(studio, kind):
    scene = tank(studio, f"taps: [{{at: [0, 5], kind: {kind}, rate: 0.15, speed: 1.5}}]", at=(0, 3))
    scene.tick(count=55)
    wet, dry = with_and_without(scene)
    assert np.diff(np.sort(Drops.of(scene.game.state).position[:, 1])).max() > 0.35
    assert wet.differs(dry, by=15).any(axis=1)[abs(wet.y[:, 0] - 3.1) < 1.6].all()


@pytest.mark.parametrize("theme", THEMES)
def test_each_kind_differs_from_the_others_and_from_the_backdrop(studio, theme):
    kinds, middles = ["water", "slime", "oil", "lava"], [-1.125, -0.375, 0.375, 1.125]
    areas = [f"{{area: [{x - 0.3}, 0, {x + 0.3}, 1.5], kind: {kind}}}" for kind, x in zip(kinds, middles, strict=True)]
    wet, dry = with_and_without(tank(studio, f"liquids: [{', '.join(areas)}]", theme))
    colours = np.array([wet.around(x, 0.8, 0.15).mean(axis=0) for x in middles])
    assert [wet.changed_near(dry, x, 0.8, 0.15) > 0.9 for x in middles] == [True] * 4
    assert abs(colours[:, None] - colours).max(axis=2)[~np.eye(4, dtype=bool)].min() > 45


def test_water_foams_where_it_has_landed_and_clears_again(studio):
    scene = tank(studio, "liquids: [{area: [-1.5, 0, 1.5, 0.8]}, {area: [-0.4, 3, 0.4, 4]}]", "foundry")

    def whiteness():
        shot = scene.shot()
        return (shot.pixels[(abs(shot.x) < 1.3) & (abs(shot.y - 0.35) < 0.25)].min(axis=1) > 170).mean()

    scene.tick(count=20)
    calm = whiteness()
    scene.tick(count=35)
    churned = whiteness()
    scene.tick(count=300)
    assert churned > 0.1 and max(calm, whiteness()) < 0.02


def test_burning_oil_has_one_sheet_of_flame_above_it(studio):
    scene = tank(studio, "liquids: [{area: [-1.5, 0, 1.5, 0.5], kind: oil}]")
    unlit = scene.shot()
    Drops.of(scene.game.state).burn = 0.1
    lit = scene.shot()
    flame = lit.pixels[(abs(lit.x) < 1.3) & (abs(lit.y - 0.6) < 0.04)]
    assert (flame[:, 0] > flame[:, 2] + 80).all() and unlit.at(0, 0.6)[0] < unlit.at(0, 0.6)[2] + 20


def test_new_stone_glows_and_then_cools(studio):
    scene = tank(studio, "taps: [{at: [2.5, 5], amount: 0.01, angle: 0, speed: 20}]")
    places = [(x / 10, y / 10 + 0.05) for x in range(-5, 6) for y in range(6)]
    Stones.of(scene.game.state).add(len(places), position=places)
    hot = scene.shot().around(0, 0.3, 0.2).mean(axis=0)
    scene.tick(count=160)
    cold = scene.shot().around(0, 0.3, 0.2).mean(axis=0)
    assert hot[0] > hot[2] + 80 and cold.max() < 110


def test_a_thin_crust_shows_on_lava(studio):
    scene = tank(studio, "liquids: [{area: [-1, 0, 1, 0.6], kind: lava}]")
    places = [(x / 10, 0.55) for x in range(-5, 6)]
    Stones.of(scene.game.state).add(len(places), position=places, since=-200)
    assert scene.shot().around(0, 0.55, 0.03).mean(axis=0).max() < 110


def test_a_levels_own_liquid_splashes_in_its_own_colour(studio):
    more = (
        "liquid_kinds: [{name: ink, color: '#ff00ff', wet: false}]\nliquids: [{area: [-0.3, 2, 0.3, 2.6], kind: ink}]"
    )
    scene = tank(studio, more)
    scene.tick(count=48)
    Drops.of(scene.game.state).resize(0)
    pixels = scene.shot().pixels
    assert ((pixels[..., 0] > pixels[..., 1] + 120) & (pixels[..., 2] > pixels[..., 1] + 120)).sum() > 20


def test_liquid_is_seen_in_a_hose_and_in_the_glass_of_a_pipe(studio):
    more = """
balls: [{id: a, at: [-1, 0.2], kind: hose, pinned: true}, {id: b, at: [-1, 2], kind: hose, pinned: true}]
strands: [[a, b]]
liquids: [{area: [-1.5, 0, 1.5, 0.8]}]
goal: {drinks: [-1, 2.5], leads: right, amount: 0.2}
"""
    scene = tank(studio, more)
    empty = scene.shot()
    scene.tick(count=55)
    flowing = scene.shot()
    for place in (-1, 1.2), (0.6, 2.5):
        (red, _, blue), before = flowing.around(*place, 0.06).mean(axis=0), empty.around(*place, 0.06).mean(axis=0)
        assert blue > red + 80 and before[2] < before[0] + 50, place
