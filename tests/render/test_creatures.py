"""Goo, its strands, and what a hand shows."""

from itertools import combinations

import numpy as np
import pytest

from goo.features.fire.rules import FireEvent
from goo.features.pipes.rules import PipeEvent
from goo.features.water.rules import WaterEvent
from goo.game.actions import Grab, Move, Release, Whistle
from goo.game.events import Event, EventType
from goo.level.kinds import LOOKS
from goo.level.themes import THEMES
from tests.render.studio import brightness, contrast

SPACE = "theme: lab\nbounds: [-4, -3, 4, 3]\nphysics: {gravity: 0}\n"
NOBODY = "balls: [{at: [3.9, 2.9], kind: marble}]\n"
ONE = SPACE + "balls: [{at: [0, 0]}]\n"
PAIR = "balls: [{id: a, at: [-0.6, 0], pinned: true}, {id: b, at: [0.6, 0], pinned: true}, {at: [-1.5, -1.5]}]\n"
JOINED = SPACE + PAIR + "strands: [[a, b]]\n"
CLOSE = {"at": (0, 0), "span": 2.5, "size": (500, 500)}


def dark(shot):
    return brightness(shot.pixels) < 110


def whites(shot):
    return (
        (shot.pixels.min(axis=2) > 215) & (np.hypot(shot.x, shot.y - 0.02) < 0.14) & (shot.y < 0.06)
    )  # below the gloss


def width_over_height(shot):
    return np.ptp(shot.x[dark(shot)]) / np.ptp(shot.y[dark(shot)])


def thickness(shot, x):
    return dark(shot)[:, np.abs(shot.x[0] - x).argmin()].sum()


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("height", [-1.5, 0, 1.6])
def test_a_common_strand_stands_out_against_every_sky(studio, theme, height):
    scene = studio(JOINED.replace("lab", theme), at=(0, -height))
    shot = scene.shot()
    across = shot.around(0, 0, 0.09)
    assert contrast(shot.at(0, -0.01), across[brightness(across).argmax()]) > 3


def test_looks_differ_in_shape_and_not_only_in_colour(studio):
    def outline(look):
        level = ONE + f"kinds: {{common: {{look: {look}, color: '#303030'}}}}"
        return studio(level, **CLOSE).shot().pixels

    pictures = {look: brightness(outline(look)) for look in LOOKS}
    for first, second in combinations(LOOKS, 2):
        assert (np.abs(pictures[first] - pictures[second]) > 60).sum() > 250, (first, second)


def test_pupils_turn_to_the_pointer(studio):
    def pupils(x, y):
        scene = studio(ONE, **CLOSE)
        scene.game.act([Move(x, y)])
        shot = scene.shot()
        ink = (shot.pixels.max(axis=2) < 32) & (np.hypot(shot.x, shot.y) < 0.16)
        return np.array([shot.x[ink].mean(), shot.y[ink].mean()])

    assert (pupils(2, 0) - pupils(-2, 0))[0] > 0.03
    assert (pupils(0, 2) - pupils(0, -2))[1] > 0.03


def test_eyes_close_in_sleep_blink_now_and_then_and_widen_in_a_fall(studio):
    scene = studio(ONE, **CLOSE)
    awake, areas = whites(scene.shot()).sum(), []
    assert whites(studio(ONE.replace("0]}", "0], asleep: true}"), **CLOSE).shot()).sum() < awake / 10
    assert whites(studio(ONE.replace("0]}", "0], velocity: [0, -4]}"), **CLOSE).shot()).sum() > 1.15 * awake
    for _ in range(80):
        scene.renderer.update(0.06)
        areas.append(whites(scene.shot()).sum())
    assert 0 < np.mean(np.array(areas) < awake / 3) < 0.1


def test_goo_stretches_when_flung_and_squashes_on_landing(studio):
    assert width_over_height(studio(ONE, **CLOSE).shot()) == pytest.approx(1, abs=0.08)
    assert width_over_height(studio(ONE.replace("0]}", "0], velocity: [0, 7]}"), **CLOSE).shot()) < 0.75
    scene = studio(ONE, **CLOSE)
    scene.renderer.notice([Event(EventType.LANDED, kind=0, ball=0, amount=2.4)])
    assert width_over_height(scene.shot()) > 1.3


def test_motion_is_drawn_between_ticks(studio):
    scene = studio(ONE.replace("0]}", "0], velocity: [6, 0]}"), **CLOSE)
    scene.tick()
    step = scene.game.state.balls.position[0, 0]
    middles = [(lambda shot: shot.x[dark(shot)].mean())(scene.shot(blend)) for blend in (0, 0.5, 1)]
    assert np.diff(middles) == pytest.approx([step / 2] * 2, abs=0.005)


def test_a_strand_is_pinched_in_the_middle_and_thins_as_it_stretches(studio):
    scene = studio(JOINED.replace(", pinned: true", ""), **CLOSE)
    relaxed = scene.shot()
    assert thickness(relaxed, -0.4) > 2 * thickness(relaxed, 0)
    scene.game.state.strands.rest[:] = 0.95
    assert 0 < thickness(scene.shot(), 0) < 0.75 * thickness(relaxed, 0)


def test_an_overloaded_strand_reddens_and_trembles_unless_motion_is_reduced(studio):
    scene = studio(JOINED, **CLOSE)
    scene.game.state.strands.load[:] = 0.95
    before, calm = scene.shot(), scene.shot(reduced_motion=True)
    red, green, _ = calm.at(0, 0)
    assert red > 1.8 * green
    scene.renderer.update(0.045)
    assert scene.shot().changed_near(before, 0, 0) > 0.05
    assert scene.shot(reduced_motion=True).changed_near(calm, 0, 0) == 0


def test_the_stress_view_tells_tension_from_compression_by_hue_and_by_bands(studio):
    scene, along = studio(JOINED, **CLOSE), {}
    for force in (100, -100):
        scene.game.state.strands.force[:] = force
        shot = scene.shot(stress=True)
        along[force] = np.array([shot.at(x, 0) for x in np.linspace(-0.15, 0.15, 20)])
    assert (along[100][:, 0] > 2 * along[100][:, 2]).all() and (along[-100][:, 2] > 2 * along[-100][:, 0]).all()
    assert np.ptp(along[-100][:, 2]) > 60 > 3 * np.ptp(along[100][:, 0])


def test_the_first_break_is_marked_for_a_while_and_in_the_stress_view(studio):
    scene = studio(SPACE + NOBODY, at=(0, 0))
    blank, state = scene.shot(), scene.game.state
    state.first_break_tick, state.first_break_x, state.first_break_y = 0, 1.0, 0.5
    assert scene.shot().changed_near(blank, 1, 0.5) > 0.5
    state.tick = 600
    assert scene.shot().changed_near(blank, 1, 0.5) == 0
    assert scene.shot(stress=True).changed_near(blank, 1, 0.5) > 0.5


def test_the_ball_that_would_be_taken_is_ringed(studio):
    scene = studio(ONE, **CLOSE)
    plain = scene.shot()
    scene.game.act([Move(0.1, 0)])
    assert scene.shot().differs(plain)[np.hypot(plain.x, plain.y) > 0.3].sum() > 500


def test_the_preview_shows_the_strands_that_are_then_made(studio):
    scene = studio(JOINED.replace("lab", "moons"), at=(0, 0))
    blank = scene.shot()
    scene.tick(Grab(-1.5, -1.5))
    scene.tick(Move(0, 1), count=30)
    preview = scene.shot()
    scene.tick(Release(), count=60)
    for x in (-0.3, 0.3):
        assert brightness(preview.at(x, 0.5)) > brightness(blank.at(x, 0.5)) + 60
        assert brightness(scene.shot().at(x, 0.49)) < brightness(blank.at(x, 0.5))


def test_a_refusal_is_shown_in_red_and_in_words(studio):
    scene = studio(JOINED, at=(0, 1))
    scene.tick(Grab(-1.5, -1.5))
    scene.tick(Move(0, 1.7), count=30)
    shot = scene.shot()
    on_the_way = shot.around(0.3, 0.85, 0.15)
    assert (on_the_way[:, 0] > 2 * on_the_way[:, 1]).any()
    assert shot.differs(scene.shot(words=False))[shot.y > 2].sum() > 1500


def test_the_whistle_shows_at_the_pointer(studio):
    scene = studio(SPACE + NOBODY, at=(0, 0))
    scene.game.act([Move(1, 0)])
    quiet = scene.shot()
    scene.game.act([Whistle()])
    changed = scene.shot().differs(quiet)
    assert changed.sum() > 300 and np.hypot(quiet.x - 1, quiet.y)[changed].max() < 2


UNSEEN = ("THROWN", "FELL", "WHISTLED", "CLOSED", "LOST", "BLEW_UP", "REVEALED")
# A feature's events show only in a level that holds it.
FEATURES_OUT_OF_SIGHT = """
theme: moons
bounds: [-20, -3, 20, 3]
physics: {gravity: 0}
goal: {pipe: [18, 0], collect: 1}
fires: [{at: [-18, 0]}]
water: [{area: [10, -3, 12, 0]}]
"""


@pytest.mark.parametrize(
    "what", [what for what in (*EventType, *FireEvent, *PipeEvent, *WaterEvent) if what.name not in UNSEEN], ids=str
)
def test_an_event_has_an_effect_that_passes_and_that_a_reset_drops(studio, what):
    scene = studio(FEATURES_OUT_OF_SIGHT + NOBODY, at=(0, 0))
    blank, event = scene.shot(reduced_motion=True), Event(what, (-0.3, 0), (0.3, 0.3), kind=1, ball=0, amount=3)

    def showing():
        return scene.shot(reduced_motion=True).differs(blank).sum()

    scene.renderer.notice([event])
    scene.renderer.update(0.12)
    assert showing() > 20
    scene.renderer.update(5)
    assert showing() == 0
    scene.renderer.notice([event])
    scene.renderer.reset()
    scene.renderer.update(0.12)
    assert showing() == 0


def bunch(count):
    balloons = "".join(f", {{id: b{n}, at: [0, 1], kind: balloon}}" for n in range(count))
    ropes = ", ".join(f"[pin, b{n}]" for n in range(count))
    return SPACE + f"balls: [{{id: pin, at: [0, -0.5], pinned: true}}{balloons}]\nstrands: [{ropes}]\n"


@pytest.mark.parametrize("count", [2, 3, 4, 5])
def test_balloons_on_one_node_are_each_seen_and_can_be_grabbed_where_they_are_seen(studio, count):
    from goo.render.frame import Frame

    def pink(scene):
        pixels = scene.shot().pixels
        return (pixels[..., 0] > 1.4 * pixels[..., 1]).sum()

    scene = studio(bunch(count), at=(0, 0.5))
    assert pink(scene) > 0.7 * count * pink(studio(bunch(1), at=(0, 0.5)))
    assert (scene.game.state.balls.position[1:] == (0, 1)).all(), "only the picture parts them"
    for x, y in Frame(scene.game, 1.0).balls[1:].tolist():
        scene.game.act([Move(x, y)])
        assert scene.game.state.hands.hover[0] > 0


def test_balloons_part_smoothly_as_they_meet_and_not_while_they_are_apart(studio):
    from goo.render.frame import Frame

    game, drawn = studio(bunch(2)).game, []
    for angle in np.linspace(-1, 1, 1001):
        game.state.balls.position[2] = 1.5 * np.sin(angle), 1.5 * np.cos(angle) - 0.5
        drawn.append(Frame(game, 1.0).balls[1:].copy())
    first, second = np.transpose(drawn, (1, 0, 2))
    assert (first[0] == (0, 1)).all() and np.abs(np.diff(first, axis=0)).max() < 0.02
    assert (np.hypot(*(first - second).T) < 0.3).mean() < 0.03, "they overlap only for a moment, as they pass"
