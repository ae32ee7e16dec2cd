"""Terrain, bodies, hazards, goals and backdrops."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from goo.features.decorations.model import ORNAMENTS
from goo.features.pipes.rules import PipeEvent
from goo.game.events import Event
from goo.level.extent import extent
from goo.level.reader import load_level, parse_level
from goo.level.solids import MATERIALS
from goo.level.themes import THEMES
from goo.render.png import png_bytes
from tests.render.studio import brightness

EMPTY = "bounds: [-4, -3, 4, 3]\nphysics: {gravity: 0}\nballs: [{at: [3.9, 2.9], kind: marble}]\n"
PAPER = "theme: lab\n" + EMPTY


def added(studio, more, base=PAPER, **options):
    """Shots of a level with something more, and without."""
    return studio(base + more, **options).shot(), studio(base, **options).shot()


@pytest.mark.parametrize("theme", THEMES)
def test_terrain_is_drawn_where_it_is_solid_and_nowhere_else(studio, theme):
    shot, blank = added(studio, "terrain: [{box: {at: [0, 0], size: [3, 2]}}]", f"theme: {theme}\n" + EMPTY)
    outside = np.maximum(np.abs(shot.x) - 1.5, np.abs(shot.y) - 1)
    assert shot.differs(blank, by=12)[outside < -0.05].mean() > 0.95
    assert not shot.differs(blank)[(np.abs(shot.x) > 2.2) | (np.abs(shot.y) > 2.4)].any()
    assert not shot.differs(blank)[(outside > 0.3) & (np.abs(shot.y) < 0.8)].any()


def test_grass_grows_on_top_and_not_underneath(studio):
    shot = studio(EMPTY + "terrain: [{box: {at: [0, 0], size: [3, 2]}}]").shot()
    (red, green, _), (under_red, under_green, _) = shot.at(0, 0.92), shot.at(0, -0.9)
    assert green > red and under_red > under_green


@pytest.mark.parametrize("size", [(600, 100), (100, 600)])
def test_terrain_and_water_at_the_bounds_run_on_in_any_window(studio, size):
    more = "terrain: [{polygon: [[-4, -3], [0, -3], [0, -1], [-4, -1]]}]\nwater: [{area: [0, -3, 4, -1]}]"
    shot, blank = added(studio, more, size=size)
    assert shot.differs(blank)[shot.y < -1.2].mean() > 0.99
    assert not shot.differs(blank)[shot.y > -0.8].any()


def test_deep_water_hides_the_backdrop_but_not_the_goo_in_it(studio):
    def black_to_white(water):
        """How much the picture changes, on a ball and beside it, when the ball and the sky change so."""
        level = """
            bounds: [-4, -3, 4, 30]
            kinds: {{common: {{color: "{0}", eyes: false}}}}
            balls: [{{at: [0, 0], radius: 0.5}}]
            skies: [{{height: 0, color: "{0}"}}]
            water: {1}
        """
        black, white = (studio(level.format(colour, water), at=(0, 0)).shot() for colour in ("#000000", "#ffffff"))
        return np.array([white.at(x, 0).mean() - black.at(x, 0).mean() for x in (0, 1.5)])

    goo, backdrop = black_to_white("[{area: [-4, -3, 4, 8]}]") / black_to_white("[]")
    assert goo > 0.6
    assert backdrop < 0.2


def test_a_thin_wall_and_a_far_corner_of_a_vast_level_still_show(studio):
    terrain = "terrain: [{box: {at: [900, 0], size: [0.04, 3]}}, {box: {at: [0, -500], size: [2000, 2]}}]"
    base = PAPER.replace("[-4, -3, 4, 3]", "[-1000, -600, 1000, 3]")
    shot, blank = added(studio, terrain, base, at=(900, 0))
    assert shot.differs(blank)[np.abs(shot.y) < 1.4].any(axis=None)
    assert np.abs(shot.x[shot.differs(blank)] - 900).max() < 0.15


def test_a_cave_has_a_back_wall_and_a_valley_has_none(studio):
    def hollow(*rows):
        shot, blank = added(studio, f"terrain: [{{tiles: {{at: [-4, -3], size: 2, rows: {list(rows)}}}}}]", EMPTY)
        return shot.changed_near(blank, 0, 0.2, 0.3)

    assert hollow("####", "#..#", "####") > 0.9
    assert hollow("....", "#..#", "####") == 0


def test_surfaces_and_materials_each_have_their_own_look(studio):
    box = "box: {at: [0, 0], size: [2, 2]}"
    things = [
        f"terrain: [{{{box}, {trait}}}]"
        for trait in ("surface: rock", "surface: ice", "surface: rubber", "breakable: true")
    ]
    things += [f"bodies: [{{{box}, material: {material}}}]" for material in MATERIALS]
    things += ["terrain: [{circle: {at: [0, 0], radius: 1.2}, gravity: 5}]"]
    for first, second in combinations([studio(EMPTY + thing).shot() for thing in things], 2):
        assert np.abs(first.around(0, 0, 0.8) - second.around(0, 0, 0.8)).mean() > 12


def test_what_is_broken_is_gone_and_comes_back_with_undo(studio):
    scene = studio(
        PAPER
        + "terrain: [{box: {at: [-2, 0], size: [1, 1]}, breakable: true}]\nbodies: [{box: {at: [1, 0], size: [1, 1]}}]"
    )
    whole, saved = scene.shot(), scene.game.snapshot()
    scene.game.state.pieces.standing[:] = scene.game.state.bodies.active[:] = False
    assert not scene.shot().differs(studio(PAPER).shot()).any()
    scene.game.restore(saved)
    assert not scene.shot().differs(whole).any()


def test_a_body_is_drawn_where_it_has_moved_and_turned_to(studio):
    scene, blank = studio(PAPER + "bodies: [{box: {at: [0, 0], size: [3, 0.4], angle: 30}}]"), studio(PAPER).shot()
    bodies = scene.game.state.bodies
    bodies.position[0], bodies.angle[0] = (1, 0.5), np.radians(60)
    shot = scene.shot()
    x, y = shot.x[shot.differs(blank)], shot.y[shot.differs(blank)]
    assert (x.min(), y.min(), x.max(), y.max()) == pytest.approx((0.8, -1, 1.2, 2), abs=0.05)


def with_picture(folder, data):
    (folder / "face.png").write_bytes(data)
    (folder / "level.yaml").write_text(PAPER + "bodies: [{box: {at: [0, 0], size: [2, 2]}, picture: face.png}]")
    return load_level(folder / "level.yaml")


def test_a_picture_is_upright_on_its_body_and_turns_with_it(studio, tmp_path):
    red_over_blue = np.zeros((16, 16, 3), np.uint8)
    red_over_blue[:8, :, 0] = red_over_blue[8:, :, 2] = 255
    scene = studio(with_picture(tmp_path, png_bytes(red_over_blue)))
    assert scene.shot().at(0, 0.6).tolist() == [255, 0, 0]
    scene.game.state.bodies.angle[0] = np.pi / 2
    assert scene.shot().at(0.6, 0).tolist() == [0, 0, 255]


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"not a picture" * 9,
        png_bytes(np.zeros((9, 9, 3), np.uint8))[:50],
        png_bytes(np.zeros((1, 5000, 3), np.uint8)),
    ],
    ids=["empty", "foreign", "cut off", "too wide"],
)
def test_a_bad_picture_leaves_the_body_wooden(studio, tmp_path, data):
    wooden = studio(PAPER + "bodies: [{box: {at: [0, 0], size: [2, 2]}}]").shot()
    assert not studio(with_picture(tmp_path, data)).shot().differs(wooden).any()


@pytest.mark.parametrize(
    ("hazard", "place"),
    [
        ("spikes: [{from: [-1, 0], to: [1, 0]}]", (0, 0.2)),
        ("spikes: [{from: [1, 0], to: [-1, 0]}]", (0, -0.2)),
        ("spikes: [{from: [-3.5, 0], to: [3.5, 0]}]", (0, 0.2)),
        ("saws: [{at: [0, 0], to: [0, 2.9], radius: 1}]", (0, -0.9)),
        ("saws: [{at: [0, 0], radius: 1}]", (0, 0.9)),
        ("fires: [{at: [0, 0]}]", (0, 0.3)),
    ],
)
@pytest.mark.parametrize("water", ["", "water: {area: [-3, -3, 3, 2]}\n", "water: {area: [-3, 0.05, 3, 2.9]}\n"])
def test_what_kills_is_red_wet_or_dry(studio, hazard, place, water):
    pixels = studio(PAPER + water + hazard, at=(0, 0)).shot().around(*place, 0.2)
    assert ((pixels[:, 0] > 180) & (pixels[:, 0] > 1.7 * pixels[:, 1])).mean() > 0.05


@pytest.mark.parametrize("size", [(640, 360), (160, 120)])
@pytest.mark.parametrize("bounded", [False, True])
@pytest.mark.parametrize(
    ("shape", "half"),
    [
        ("box: {at: [0, 0], size: [1400, 8]}", (700, 4)),
        ("box: {at: [0, 0], size: [6, 900]}", (3, 450)),
        ("box: {at: [0, 0], size: [3000, 2000]}, surface: ice", (1500, 1000)),
        ("circle: {at: [0, 0], radius: 350}", (350, 350)),
        ("circle: {at: [0, 0], radius: 900}, gravity: 5", (900, 900)),
    ],
)
def test_vast_terrain_leaves_the_sky_clean(studio, shape, half, bounded, size):
    level = parse_level(f"theme: lab\nterrain: [{{{shape}}}]\nballs: [{{at: [0, 0]}}]")
    bare = replace(level, terrain=(), bounds=extent(level))
    scenes = studio(replace(level, bounds=bare.bounds) if bounded else level, size), studio(bare, size)
    for scene in scenes:
        scene.camera.look_at((0, 0), 0.35 * min(size) / max(half), at_once=True)
    shot, blank = (scene.shot() for scene in scenes)
    outside = np.maximum(np.abs(shot.x) - half[0], np.abs(shot.y) - half[1]) * scenes[0].camera.scale  # in pixels
    assert (outside > 3).mean() > 0.4 and not shot.differs(blank, by=2)[outside > 3].any()
    assert shot.differs(blank, by=2)[outside < 0].sum() >= 0.7 * (outside < 0).sum()


def test_a_saw_is_drawn_where_the_rules_have_it(studio):
    scene, blank = studio(PAPER + "saws: [{at: [-2, 0], to: [2, 0], period: 2}]"), studio(PAPER).shot()
    scene.tick(count=60)
    assert scene.shot().changed_near(blank, 2, 0.58) > 0.5
    assert scene.shot().changed_near(blank, -2, 0.58) == 0


def test_wind_shows_in_its_area_alone(studio):
    shot, blank = added(studio, "wind: [{force: [8, 0], area: [-3, 0, 3, 2]}]")
    assert shot.differs(blank).sum() > 30 and np.abs(shot.y[shot.differs(blank)] - 1).max() < 1.5


@pytest.mark.parametrize(("leads", "way"), [("up", (0, 1)), ("down", (0, -1)), ("left", (-1, 0)), ("right", (1, 0))])
def test_a_pipe_runs_off_the_screen_the_way_that_it_leads(studio, leads, way):
    shot, blank = added(studio, f"goal: {{pipe: [0, 0], leads: {leads}}}", at=(0, 0), span=20, size=(400, 400))
    assert shot.changed_near(blank, 9.7 * way[0], 9.7 * way[1], 0.2) > 0.7
    assert shot.changed_near(blank, -3 * way[0], -3 * way[1], 0.2) == 0


def test_a_pipe_shows_the_kind_that_it_takes_and_bulges_as_it_gulps(studio):
    scene = studio(PAPER + "goal: {pipe: [0, -2], kinds: [vine]}")
    before = scene.shot()
    red, green, blue = before.at(0, -0.62)
    assert green > 1.4 * max(red, blue)
    scene.renderer.notice([Event(PipeEvent.COLLECTED, (0, -2.4), (0, -2), kind=1, ball=0)])
    scene.renderer.update(0.65)
    assert scene.shot().changed_near(before, 0.37, 1.7, 0.04) > 0.5


@pytest.mark.parametrize(
    ("more", "place"),
    [
        ("goal: {height: 1}", (-2, 1)),
        ("bodies: [{id: b, circle: {at: [3, 0], radius: 0.3}}]\ngoal: {body: b, to: [-2, 1]}", (-2, 1)),
    ]
    + [(f"decorations: [{{kind: {kind}, at: [0, -2], size: 2}}]", (0, -1.8)) for kind in ORNAMENTS],
)
def test_goals_and_decorations_are_where_the_level_says(studio, more, place):
    shot, blank = added(studio, more)
    assert shot.changed_near(blank, *place, 0.2) > 0.1


def test_a_sign_has_its_words_on_it(studio):
    def ink_on(text):
        shot = studio(PAPER + f"signs: [{{at: [0, -1], text: '{text}'}}]", at=(0, 0)).shot()
        return (brightness(shot.around(0, 0.08, 0.13)) < 90).mean()

    assert ink_on("MMMMM") > 0.2 and ink_on("M        M") == 0


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("view", [((0, 0), 6), ((-400, -90), 30), ((30, 500), 2.5), ((0, -4), 150)])
def test_the_backdrop_leaves_no_gap_wherever_the_camera_goes(studio, theme, view):
    level = replace(parse_level(EMPTY + "terrain: [{polygon: [[-4, -3], [4, -3], [4, 1], [-4, -2]]}]"), theme=theme)
    assert studio(level, (427, 181), *view).shot().pixels.sum(axis=2).min() > 12


@pytest.mark.parametrize("theme", THEMES[:-1])
def test_weather_and_clouds_move_unless_motion_is_reduced(studio, theme):
    scene = studio(f"theme: {theme}\n" + EMPTY, (640, 360))
    lively, calm = scene.shot(), scene.shot(reduced_motion=True)
    scene.renderer.update(2)
    assert scene.shot().differs(lively).sum() > 30
    assert not scene.shot(reduced_motion=True).differs(calm)[calm.x < 3].any()


def test_a_layer_of_nothing_but_light_is_drawn(studio):
    layer = "[{base: 0.2, height: 0.6, motifs: [{motif: glow, at: [0], heights: [0.5, 0.5], size: [0.25, 0.25]}]}]"
    lit, unlit = (
        studio(f"theme: {{like: moons, backdrop: false, layers: {layers}}}\n" + EMPTY).shot()
        for layers in (layer, "none")
    )
    assert lit.differs(unlit, by=12).mean() > 0.02
