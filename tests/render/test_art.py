"""A level's own scenery and pictures, as they are drawn. Each picture is red on its left and blue on its right."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from goo.game.session import Session
from goo.graphics import gl
from goo.level.motifs import MOTIFS
from goo.level.named_files import without_files
from goo.level.reader import load_level
from goo.storage.profile import library_in
from goo.storage.replay_art import with_art

RED, BLUE, SKY = (255, 0, 0), (0, 0, 255), (0, 255, 0)
STAGE = """
bounds: [-4, -3, 4, 3]
physics: {gravity: 0}
theme: {backdrop: false, palette: {zenith: '#0f0', middle: '#0f0', horizon: '#0f0', dusk: '#fff'}}
"""
FAR_BALL = "\nballs: [{at: [3.9, 2.9]}]"


@pytest.fixture
def stage(studio, tmp_path):
    flag = Image.new("RGB", (64, 32), RED)
    flag.paste(BLUE, (32, 0, 64, 32))
    flag.save(tmp_path / "a.png")
    flag.save(tmp_path / "a.jpg", quality=98)

    def make(text, span=6.0):
        (tmp_path / "a.yaml").write_text(STAGE + text + FAR_BALL * ("balls" not in text))
        return studio(load_level(tmp_path / "a.yaml"), size=(240, 180), at=(0, 0), span=span)

    return make


def piece(keys):
    return f"scenery: [{{picture: a.png, at: [0, 0], size: 2, {keys}}}]"


def shows(shot, expected):
    for place, colour in expected.items():
        assert shot.at(*place) == pytest.approx(colour, abs=12), place
    return True


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("", {(-0.9, 0.4): RED, (0.9, -0.4): BLUE, (1.1, 0): SKY, (0.5, 0.6): SKY}),
        ("mirror: true", {(-0.5, 0): BLUE}),
        ("angle: 90", {(0, 0.8): BLUE, (0.8, 0): SKY}),
        ("tint: '#800000', alpha: 0.5", {(-0.5, 0): (64, 127, 0)}),
        ("glows: true", {(-0.5, 0): (255, 255, 0)}),
        ("tile: across", {(-3.5, 0): BLUE, (3.5, 0): RED, (3.5, 1): SKY}),
        ("tile: up, copies: 2, spacing: 2", {(0.5, 2): BLUE, (0.5, 1): SKY, (0.5, -2): SKY}),
    ],
)
def test_a_picture_is_placed_as_its_keys_say(stage, keys, expected):
    assert shows(stage(piece(keys)).shot(), expected)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("spin: 90", {(0, 0.8): BLUE}),
        ("sway: 90", {(0, 0.8): BLUE}),
        ("bob: [0, 2]", {(0.5, 2): BLUE, (0.5, 0): SKY}),
        ("drift: [2, 0]", {(2.5, 0): BLUE, (0.5, 0): SKY}),
    ],
)
def test_after_a_second_it_has_moved_unless_motion_is_reduced(stage, keys, expected):
    scene = stage(piece(keys))
    scene.renderer.update(1.0)
    assert shows(scene.shot(), expected) and shows(scene.shot(reduced_motion=True), {(0.8, 0): BLUE})


def test_what_drifts_away_comes_back(stage):
    scene, seen = stage(piece("drift: [3, 0]")), ""
    for _ in range(8):
        seen += "+" if (np.abs(scene.shot().pixels - RED).max(axis=2) < 12).any() else "-"
        scene.renderer.update(1.0)
    assert "+--" in seen and "-+" in seen


@pytest.mark.parametrize(("depth", "x"), [(10, 1.0), (0, 0.0), (-2, -0.5)])
def test_it_slides_by_its_depth_except_in_the_editor(stage, depth, x):
    scene = stage(piece(f"depth: {depth}"))
    scene.camera.look_at((2, 0), scene.camera.scale, at_once=True)
    assert shows(scene.shot(), {(x - 0.1, 0): RED, (x + 0.1, 0): BLUE})
    assert shows(scene.shot(as_placed=True), {(-0.1, 0): RED, (0.1, 0): BLUE})


@pytest.mark.parametrize(("layer", "hidden"), [("back", 0), ("terrain", 1), ("bodies", 2), ("front", 3)])
def test_each_layer_hides_one_more_part_of_the_level(stage, layer, hidden):
    things = """
terrain: [{box: {at: [-3, 0], size: 0.8}}]
bodies: [{box: {at: [-2, 0], size: 0.8}}]
balls: [{at: [-1, 0]}]
"""
    shot = stage(things + piece(f"layer: {layer}").replace("size: 2", "size: 8")).shot()
    assert [tuple(shot.at(x, -0.05)) == RED for x in (-3, -2, -1)] == [place < hidden for place in range(3)]


def test_a_rider_turns_and_goes_with_its_body(stage):
    body = "bodies: [{id: b, circle: {at: [-1, 0], radius: 0.1}, invisible: true}]\n"
    scene = stage(body + piece("body: b"))
    bodies = scene.game.state.bodies
    bodies.position[0], bodies.angle[0] = (2, 0), np.pi / 2
    assert shows(scene.shot(), {(2, 0.5): RED, (2, 1.5): BLUE})
    bodies.active[0] = False
    assert shows(scene.shot(), {(2, 0.5): SKY})


def test_terrain_wears_a_picture_or_tiles_a_texture(stage):
    shot = stage("""terrain:
  - {box: {at: [-3, 2], size: 1, angle: 90}, picture: a.jpg}
  - {box: {at: [0, -1], size: [6, 3]}, texture: a.png, texture_size: 2, bare: true}""").shot()
    assert shows(shot, {(-3, 1.7): RED, (-3, 2.3): BLUE})
    assert [shot.at(x, -1).argmax() for x in (-1.5, -0.5, 0.5, 1.5)] == [0, 2, 0, 2]


@pytest.mark.parametrize("eyes", [True, False])
def test_goo_wears_pictures_with_or_without_eyes(stage, eyes):
    kinds = f"kinds: {{common: {{picture: a.png, picture_size: 1.6, strand_picture: a.png, eyes: {eyes}}}}}\n"
    balls = "balls: [{at: [0, 0.4]}, {id: a, at: [-0.7, -0.3]}, {id: b, at: [0.7, -0.3]}]\nstrands: [[a, b]]"
    shot = stage(kinds + balls, span=1.6).shot(reduced_motion=True)
    assert shows(shot, {(-0.22, 0.38): RED, (0.22, 0.38): BLUE, (-0.2, -0.3): RED, (0.2, -0.3): BLUE})
    assert (shot.around(0, 0.4, 0.2).min(axis=1) > 200).any() == eyes


@pytest.mark.parametrize("eyes", [True, False])
@pytest.mark.parametrize("like", ["block", "roller"])
def test_blocks_and_rollers_wear_pictures_too(stage, like, eyes):
    kinds = f"kinds: {{own: {{like: {like}, radius: 0.5, picture: a.png, eyes: {eyes}}}}}"
    shot = stage(kinds + "\nballs: [{at: [0, 0], kind: own}]", span=1.6).shot(reduced_motion=True)
    assert shows(shot, {(-0.42, 0): RED, (0.42, 0): BLUE})
    assert (shot.around(0, 0, 0.3).min(axis=1) > 200).any() == eyes


def test_a_missing_picture_leaves_the_usual_look(stage):
    plain = "terrain: [{box: {at: [0, 0], size: 2}}]\n"
    missing = plain.replace("}}", "}, picture: b.png}") + piece("").replace("a.png", "b.png")
    assert not stage(missing).shot().differs(stage(plain).shot(), by=0).any()


def test_many_pieces_are_one_draw_call_and_endless_tiny_tiles_end(stage):
    def draws(text):
        scene = stage(text)
        scene.shot()
        before = gl.tally["draws"]
        scene.shot()
        return gl.tally["draws"] - before

    many = ", ".join(f"{{motif: {name}, at: [{n / 50}, 0], size: 0.2}}" for n, name in enumerate(["rock", "gear"] * 99))
    assert draws(f"scenery: [{many}]") == draws("") + 1
    assert draws("scenery: [{picture: a.png, at: [0, 0], size: 0.001, tile: both}]") == draws("") + 1


def test_every_motif_has_a_name_and_shows(stage):
    from goo.render import motifs

    assert sorted(motifs.MOTIFS) == sorted(MOTIFS)
    places = {name: (n % 12 * 0.6 - 3.3, n // 12 * 0.6 - 2.5) for n, name in enumerate(MOTIFS)}
    pieces = (
        f"{{motif: {name}, at: {list(at)}, size: {max(0.2 / MOTIFS[name], 0.01)}}}" for name, at in places.items()
    )
    shot = stage(f"scenery: [{', '.join(pieces)}]").shot()
    assert [name for name, at in places.items() if np.abs(shot.around(*at, 0.25) - SKY).max() < 4] == []


def test_the_themes_tint_falls_on_terrain_and_not_on_goo(studio):
    text = "terrain: [{box: {at: [0, -2], size: 3}}]\nballs: [{at: [0, 1], kind: vine}]\ntheme: {backdrop: false, %s}"
    day, night = (studio(text % tint, at=(0, 0), span=6).shot() for tint in ("", "tint: '#808080'"))
    assert night.at(0, -1.5) == pytest.approx(day.at(0, -1.5) / 2, abs=3)
    assert (night.at(0, 0.92) == day.at(0, 0.92)).all()


def test_a_replay_borrows_art_only_from_the_same_level(tmp_path):
    level = load_level("lantern-fair")
    stranger = replace(Session(level).replay(), level=without_files(level))
    assert with_art(stranger, library_in(tmp_path)).level == level
    other = replace(stranger, level=stranger.level.changed(porous=True))
    assert with_art(other, library_in(tmp_path)) is other


def test_skies_blend_by_height_and_the_last_goes_on(stage):
    shot = stage("skies: [{height: 1, color: '#00f'}, {height: -1, color: '#00f', opacity: 0}]").shot()
    for height, colour in (-1.8, SKY), (0, np.mean([SKY, BLUE], axis=0)), (1.8, BLUE):
        assert shot.at(-2, height) == pytest.approx(colour, abs=8)


def test_an_emitter_keeps_its_weather_near_its_area(stage):
    shot = stage("emitters: [{weather: pollen, area: [-3, -1, -2, 0], count: 200, color: '#f00'}]").shot()
    red = shot.pixels[..., 0] > 100
    assert red[shot.x < 0].sum() > 50 and not red[(shot.x > 2) & (shot.y < 2)].any()


def test_a_theme_at_the_ends_of_its_ranges_is_drawn(studio):
    ridge = "{height: 1.2, relief: 0.5, waves: 1, lit: '#f00', shaded: '#f00'}"
    layers = f"[{{base: 2, height: 0.05, sharpness: 0.1}}, {{base: -0.5, height: 1.2, parallax: 1, ridge: {ridge}}}]"
    weather = "[{count: 0}, {count: 1000, radius: 0.25, tail: 0.5, opacity: 0}]"
    shot = studio(f"balls: [{{at: [0, 1]}}]\ntheme: {{layers: {layers}, weather: {weather}}}").shot()
    assert shot.pixels[-5, 160].argmax() == 0
