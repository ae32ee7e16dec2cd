"""What drawing may cost, touch and leave behind."""

import os
import subprocess
import sys

import numpy as np
import pytest

from goo.game.game import Game
from goo.game.state import Mode
from goo.graphics.camera import Camera
from goo.level.catalog import bundled
from goo.level.extent import extent
from goo.level.reader import load_level
from goo.render.picture import capture, picture

EVERYTHING = """
bounds: [-6, -2, 6, 6]
terrain:
  - box: {at: [0, -1], size: [12, 2]}
  - {box: {at: [5, 1], size: [1, 2]}, breakable: true}
bodies: [{box: {at: [3, 3], size: [2, 0.3]}, hinge: {at: [3, 3], speed: 30}}]
balls: [{id: a, at: [-1, 0.15]}, {id: b, at: [0, 0.15], kind: fuse}, {at: [-3, 0.15], count: 3}]
strands: [[a, b]]
spikes: [{from: [1, 0], to: [2, 0]}]
saws: [{at: [-4, 4]}]
fires: [{at: [0.3, 0.3]}]
wind: [{force: [1, 0]}]
water: [{area: [2, 0, 4, 1]}]
signs: [{at: [-5, 0], text: Hello}]
decorations: [{kind: tree, at: [4, 0]}]
goal: {pipe: [0, 4], kinds: [common]}
"""


def living_objects():
    """Asked of the driver, so that it also counts what the renderer forgot to count."""
    from pyglet import gl

    exists = gl.glIsBuffer, gl.glIsTexture, gl.glIsVertexArray, gl.glIsFramebuffer, gl.glIsProgram
    return [sum(map(bool, map(test, range(1, 20_000)))) for test in exists]


def test_a_hundred_restarts_leak_nothing_and_look_like_the_first(studio):
    level = studio(EVERYTHING).game.level
    first, before = picture(Game(level), (64, 36)), living_objects()
    for _ in range(100):
        last = picture(Game(level), (64, 36))
    assert living_objects() == before
    assert (last == first).all()


def test_draw_calls_do_not_grow_with_the_balls(studio):
    from goo.graphics.gl import tally

    def draws(count):
        scene = studio(EVERYTHING.replace("count: 3", f"count: {count}"))
        scene.shot()
        before = tally["draws"]
        scene.shot()
        return tally["draws"] - before

    assert 0 < draws(3) == draws(300) == draws(3000)


def test_drawing_changes_nothing_and_raises_no_error(studio):
    from pyglet import gl

    scene = studio(EVERYTHING)
    scene.tick(count=40)
    before = scene.game.state.digest()
    gl.glGetError()
    scene.shot(blend=0.5), scene.shot(stress=True)
    assert scene.game.state.digest() == before
    assert gl.glGetError() == gl.GL_NO_ERROR


def test_a_renderer_draws_the_same_in_any_part_of_a_window_and_nothing_outside_it(studio):
    from goo.graphics import gl

    scene = studio(EVERYTHING)
    alone, window = capture(scene.renderer, scene.camera), gl.Texture((700, 400))
    with gl.drawing_into(window):
        scene.renderer.draw(Camera(scene.camera.bounds, (350, 100, 320, 240)))
        pixels = gl.read_pixels((0, 0, 700, 400)).astype(int)
    window.release()
    assert (np.abs(pixels[60:300, 350:670, :3] - alone).max(axis=2) > 8).mean() < 0.002
    pixels[60:300, 350:670] = 0
    assert not pixels.any()


@pytest.mark.parametrize("name", ["two-wells", "rock-the-boat", "the-works", "say-cheese", "cloth"])
def test_what_is_left_out_as_hidden_leaves_no_hole_in_the_picture(studio, name):
    from goo.graphics import gl

    scene, rng, target = studio(load_level(name)), np.random.default_rng(0), gl.Texture((320, 240))
    left, bottom, right, top = scene.camera.bounds
    for _ in range(8):
        centre = rng.uniform(left - 5, right + 5), rng.uniform(bottom - 5, top + 5)
        scene.camera.look_at(centre, 240 / rng.uniform(3, 60), at_once=True)
        with gl.drawing_into(target):
            scene.renderer.draw(scene.camera)
            assert gl.read_pixels((0, 0, 320, 240))[..., 3].min() >= 252
    target.release()


def test_a_strand_that_crosses_the_view_shows_although_both_its_ends_are_far_outside(studio):
    balls = "balls: [{id: a, at: [-6, 0], pinned: true}, {id: b, at: [6, 0], pinned: true}]\n"
    joined, apart = (studio(balls + more, at=(0, 0), span=2.5).shot() for more in ("strands: [[a, b]]", ""))
    assert joined.changed_near(apart, 0, 0, radius=0.02) > 0.9


@pytest.mark.parametrize("entry", [entry for entry in bundled() if entry.in_campaign], ids=lambda entry: entry.name)
def test_the_goo_of_every_campaign_level_can_be_seen(studio, entry):
    level, scale = load_level(entry.file), 16  # pixels to the metre, so that a ball is 5 across in a level of any size
    left, bottom, right, top = extent(level)
    scene = studio(level, (round(scale * (right - left)), round(scale * (top - bottom))))
    shot, balls = scene.shot(), scene.game.state.balls
    on_stage = ((balls.position > (left, bottom)) & (balls.position < (right, top))).all(axis=1)
    places = balls.position[on_stage & (balls.mode != Mode.GONE)]  # not those inside a launcher or a roller
    balls.position += 1000
    hidden = scene.shot()
    assert min(shot.changed_near(hidden, x, y, 0.17) for x, y in places[:: len(places) // 12 + 1]) > 0.2


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can lack a display")
@pytest.mark.parametrize(
    ("environment", "advice"),
    [({"DISPLAY": ""}, "install Xvfb"), ({"MESA_GL_VERSION_OVERRIDE": "2.1"}, "needs OpenGL 3.3")],
)
def test_a_machine_that_cannot_open_a_window_is_told_what_to_install(environment, advice):
    command = [sys.executable, "-m", "goo", "play", "first-steps"]
    ended = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=100)
    assert ended.returncode == 2
    assert advice in ended.stderr and "Traceback" not in ended.stderr


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "oddity",
    [
        "terrain: [{box: {at: [0, -99990], size: [100000, 1]}}, {circle: {at: [9e4, 9e4], radius: 1}}]",
        "terrain: [{circle: {at: [0, -5002], radius: 5000}, gravity: 10}]",
        "bounds: [-1, -1, 1, 1]\nterrain: [{box: {at: [500, 0], size: [1, 1]}}]",
        "bounds: [-9, -9, 9, 9]\nterrain: [{box: {at: [0, 5], size: [100, 2]}}, {box: {at: [-9, 0], size: [3, 99]}}]",
        "bounds: [-9e4, -9e4, 9e4, 9e4]\nterrain: [{box: {at: [0, -2], size: [9000, 1]}}]\ngoal: {height: 3}",
        "terrain: [{box: {at: [0, -1], size: [0.02, 0.02]}}, {circle: {at: [2, 0], radius: 0.02}, gravity: -3}]",
        "bodies: [{box: {at: [0, -2], size: [900, 0.05]}}, {circle: {at: [2, 0], radius: 0.05}, breakable: true}]",
        "bodies: [{tiles: {at: [1, 1], size: 1, rows: ['###.#', '#.#..', '###..']}, breakable: true}]",
        "spikes: [{from: [1, 0], to: [1.01, 0]}, {from: [-9e4, -3], to: [9e4, -3]}]",
        "saws: [{at: [3, 0], radius: 0.1, to: [3, 0]}]\nfires: [{at: [-30, 0], radius: 20}]",
        "wind: [{force: [0, 0]}, {force: [0, 900], area: [0, 0, 9000, 0.01]}]\nwater: [{area: [0, 0, 0.01, 0.01]}]",
        f"signs: [{{at: [0, 0], text: '{'W' * 200}'}}, {{at: [1, 0], text: '日本語 🙂'}}]",
    ],
)
def test_odd_levels_draw_from_near_and_far(studio, oddity):
    scene = studio("balls: [{at: [0, 0]}]\n" + oddity)
    assert scene.shot().pixels.sum(axis=2).min() > 0
    scene.camera.look_at((0, 0), 60, at_once=True)
    assert scene.shot().at(0, -0.1).max() < 130


def test_the_sky_is_the_right_way_up_and_stays_in_its_viewport(studio):
    from goo.graphics import gl
    from goo.render.frame import DrawOptions

    scene = studio("bounds: [-4, -3, 4, 3]\nballs: [{at: [0, 0]}]\n", size=(120, 90))
    alone = scene.shot(reduced_motion=True).pixels
    top, low = alone[2].mean(axis=0), alone[45].mean(axis=0)
    assert top[2] - top[0] > 40 > low[2] - low[0], "a meadow's sky is deep blue overhead, and pales toward the land"
    scene.camera.viewport, texture = (30, 20, 120, 90), gl.Texture((200, 150))
    with gl.drawing_into(texture):
        scene.renderer.draw(scene.camera, options=DrawOptions(reduced_motion=True))
        whole = gl.read_pixels((0, 0, 200, 150)).astype(int)
    texture.release()
    assert np.abs(whole[40:130, 30:150, :3] - alone).mean() < 0.5
    whole[40:130, 30:150] = 0
    assert not whole.any()
