"""The camera that a level asks for, with no window."""

import math

import pytest

from goo.game.actions import Grab, Move
from goo.game.events import Event, EventType
from goo.game.game import Game
from goo.graphics.camera import Camera
from goo.level.extent import extent
from goo.level.reader import load_level, parse_level
from goo.level.writer import level_text
from goo.screens.common.director import PATIENCE, Director, confine, is_large
from goo.storage.identity import plays_alike

LONG = "bounds: [-20, -20, 200, 40]\nphysics: {gravity: 0}\nballs: [{at: [0, 0]}]\ngoal: {pipe: [150, 0]}\n"
OPEN = "camera: {view: [-8, -4.5, 8, 4.5]}\n"


def directed(text, size=(1280, 720), travel=False):
    level = parse_level(text)
    director = Director(Camera(extent(level), (0, 0, *size)), Game(level))
    confine(director.camera, level)
    director.introduce(travel)
    return director, director.camera


def run(director, seconds, held_still=False):
    for _ in range(round(seconds * 20)):
        director.camera.update(1 / 20)
        director.update(1 / 20, held_still)


def move(to, fetched=None):
    return [Event(EventType.GRABBED, fetched or to), Event(EventType.ATTACHED, to)]


def test_the_keys_are_written_back_and_change_nothing_in_play():
    level = parse_level(LONG + OPEN + "tour: [{view: [0, 0, 9, 9], pause: 0, travel: 4}]")
    assert parse_level(level_text(level)) == level != parse_level(LONG)
    assert plays_alike(level, parse_level(LONG))


@pytest.mark.parametrize(("more", "height"), [("", 28), ("camera: {widest: 12}", 12)])
def test_zooming_out_stops_while_goo_is_readable(more, height):
    for size, span in (((1280, 720), height), ((720, 720), height * 16 / 9)):
        director, camera = directed(LONG + more, size)
        camera.zoom_at(0, 0, 1e-3)
        run(director, 2)
        assert camera.scale == pytest.approx(720 / span)


def test_limits_are_never_seen_past_and_are_not_the_bounds():
    director, camera = directed(LONG + "camera: {limits: [-5, -3, 60, 9]}")
    for way in (1, -1):
        camera.zoom_at(0, 0, 1e-3)
        run(director, 2)
        camera.pan(way * 1e5, way * 1e5)
        left, bottom, right, top = camera.visible
        assert (left if way > 0 else right, bottom, top) == pytest.approx((-5 if way > 0 else 60, -3, 9))
    assert director.game.level.bounds == (-20, -20, 200, 40)


def test_a_tour_keeps_its_timetable_and_may_be_wider_than_the_player_can_zoom():
    stops = "tour: [{view: [100, -10, 180, 35], pause: 1, travel: 2}, {view: [40, 0, 56, 9], pause: 1, travel: 0}]"
    director, camera = directed(LONG + OPEN + stops, travel=True)
    for seconds, x, span in ((0.95, 140, 45), (1.05, (140 + 48) / 2, 27), (1.9, 48, 9)):
        run(director, seconds)
        assert director.touring and (camera.centre[0], camera.scale) == pytest.approx((x, 720 / span))
    run(director, 0.15)
    assert not director.touring and camera.visible == pytest.approx((-8, -4.5, 8, 4.5))


def test_following_leaves_a_dead_zone_and_keeps_the_heap_in_view():
    for events, left in ((move((3, 1)), -8), (move((7, 0)), 7 - 0.73 * 16), (move((5, 0), (-6.5, 0)), -6.5 - 0.96)):
        director, camera = directed(LONG + OPEN)
        director.notice(events)
        run(director, 4)
        assert camera.visible[:2] == pytest.approx((left, -4.5), abs=0.02)


def test_following_gives_way_to_a_player_who_has_just_scrolled():
    director, camera = directed(LONG + OPEN)
    director.notice(move((7, 0)))
    director.give_way()
    director.notice(move((7, 0)))
    run(director, PATIENCE + 1)
    assert camera.centre == (0, 0)
    director.notice(move((7, 0)))
    run(director, 1)
    assert camera.centre[0] > 2


def test_a_shown_hand_is_followed():
    director, camera = directed(LONG + OPEN)
    director.game.tick([Grab(0, 0), Move(30, 10)])
    run(director, 3)
    assert math.dist(camera.centre, (30, 10)) < 4.5


def test_a_triggers_view_waits_until_the_ball_is_let_go():
    director, camera = directed(LONG + OPEN)
    director.notice([Event(EventType.REVEALED, (40, 0), (56, 9))])
    run(director, 3, held_still=True)
    assert camera.centre == (0, 0)
    run(director, 3)
    assert camera.visible == pytest.approx((40, 0, 56, 9))


def test_a_level_that_fits_the_window_zooms_out_as_far_as_with_no_limit():
    level = load_level("say-cheese")
    limited, free = (Camera(extent(level), (0, 0, 1280, 720)) for _ in range(2))
    confine(limited, level)
    for camera in (limited, free):
        camera.look_at((0, 0), 1, at_once=True)
    assert not is_large(level) and limited.visible == free.visible


@pytest.mark.parametrize(("hand", "shown"), [((101, 0), 100), ((60, 20), 0)])
def test_a_rewind_shows_where_the_hand_was_only_if_it_was_by_goo(hand, shown):
    director, camera = directed(LONG.replace("balls: [", "balls: [{at: [0, 1]}, {at: [100, 0]}, ") + OPEN)
    director.game.tick([Move(*hand)])
    camera.look_at((150, 0), camera.scale, at_once=True)
    director.jumped()
    run(director, 3)
    assert camera.visible[0] < shown < camera.visible[2]
