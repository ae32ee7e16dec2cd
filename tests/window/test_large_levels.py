"""A level that is larger than the view, in the real window."""

import pytest

from goo.game.actions import Grab, Move
from goo.game.session import Session
from goo.level.reader import load_level, parse_level
from tests.window.building import YARD, build, free_ball, pick_up

LONG = YARD.replace("[-8, -2, 8, 7]", "[-20, -10, 200, 30]").replace("[16, 2]", "[400, 2]")
LONG = LONG.replace("pipe: [0, 5]", "pipe: [150, 5]").replace("[-5, 0.15]", "[-2, 0.15]")
LONG += "camera: {view: [-14, -3, 2, 6]}\n"
TOURED = LONG + "tour: [{view: [142, 0, 158, 9], pause: 0.5, travel: 0.5}]\n"
OPENING = pytest.approx((-14, -3, 2, 6), abs=1e-6)


def on_tour(driver):
    driver.app.play(Session(parse_level(TOURED)))
    driver.wait(0.3)
    camera = driver.screen.view.camera
    assert camera.centre == (150, 4.5)
    return camera


def test_the_game_waits_for_the_tour_which_is_not_shown_again(driver):
    camera = on_tour(driver)
    driver.wait(0.6)
    assert camera.travelling and driver.game.state.tick == 0
    driver.wait(0.3)
    assert camera.visible == OPENING and driver.game.state.tick > 0
    build(driver, (1.15, 1.15))
    for key in ("z", "r"):
        driver.key(key)
        assert not camera.travelling and camera.centre[0] < 0


@pytest.mark.parametrize("how", ["click", "Skip", "Escape", "space", "wheel"])
def test_any_input_skips_the_tour_and_does_nothing_else(driver, how):
    camera = on_tour(driver)
    if how == "wheel":
        driver.scroll((600, 300), 1)
    elif how in ("click", "Skip"):
        driver.click((600, 300) if how == "click" else how)
    else:
        driver.key(how)
    assert camera.visible == OPENING
    assert not driver.screen.session.paused and not driver.screen.halted


def test_scrolling_on_the_tour_starts_from_the_opening_view(driver):
    camera = on_tour(driver)
    driver.key_down("Right")
    assert not camera.travelling and -6 <= camera.centre[0] < -5


def test_the_camera_follows_a_move_but_stands_still_under_the_next_ball(driver):
    camera = driver.play(LONG).view.camera
    build(driver, (1.15, 1.15))
    driver.frames(5)
    pick_up(driver)
    held_at = camera.centre
    driver.wait(0.5)
    assert camera.centre == held_at and held_at[0] > -6
    driver.release()
    driver.wait(2)
    assert camera.visible[2] - 0.25 * 16 > 1.15


@pytest.mark.parametrize("looking_at", [90, 150])
def test_undo_shows_where_the_move_was_made_and_not_the_newest_strand(driver, looking_at):
    outpost = "  - {id: d, at: [90, 0.15]}\n  - {id: e, at: [91, 0.15]}\n  - {at: [88, 0.15]}\nstrands: [[d, e], "
    view = driver.play(LONG.replace("strands: [", outpost)).view
    build(driver, (1.15, 1.15))
    view.director.give_way()
    view.camera.look_at((90, 2), view.camera.scale, at_once=True)
    driver.move(driver.at((88, 1)))
    driver.frames(2)
    driver.drag(driver.at(driver.game.state.balls.position[-1]), driver.at((90.5, 1)))
    assert driver.game.state.moves == 2
    view.camera.look_at((looking_at, 2), view.camera.scale, at_once=True)
    driver.wait(3)
    driver.key("z")
    driver.wait(1)
    left, _, right, _ = view.camera.visible
    assert driver.game.state.moves == 1 and left < 90 < right


def test_the_arrow_and_the_map_lead_to_the_goal_and_home_leads_back(driver):
    camera = driver.play(LONG).view.camera
    arrow = driver.find("Goal arrow")
    assert arrow.rect.x > 1150
    driver.click(arrow)
    driver.wait(0.5)
    assert camera.centre == pytest.approx((150, 5)) and not driver.shows("Goal arrow")
    driver.click("Small map")
    driver.wait(1)
    assert camera.centre == pytest.approx((90, 10), abs=1)
    driver.key("Home")
    driver.wait(1)
    left, bottom, right, top = camera.visible
    assert left < 0 < right and top - bottom == pytest.approx(28, abs=0.01)


def test_a_replay_and_its_gif_follow_the_hand(driver, tmp_path, monkeypatch):
    from goo.screens.replay import gif

    pins = "  - {id: far, at: [90, 5], pinned: true}\n  - {id: off, at: [91, 5], pinned: true}\nstrands: [[far, off], "
    session = Session(parse_level(LONG.replace("strands: [", pins)))
    session.tick([Grab(*free_ball(session.game)), Move(40, 5)])
    for _ in range(60):
        session.tick([])
    driver.app.watch(session.replay())
    driver.wait(1)
    left, _, right, _ = driver.screen.view.camera.visible
    assert left < 40 < right

    views, capture = [], gif.capture
    monkeypatch.setattr(
        gif, "capture", lambda renderer, camera: views.append(camera.visible) or capture(renderer, camera)
    )
    gif.export_gif(session.replay(), tmp_path / "far.gif", size=(64, 36))
    assert views[0] == OPENING and views[-1][0] < 40 < views[-1][2]


def test_a_level_that_fits_has_no_map(driver):
    driver.play(YARD)
    assert not driver.shows("Small map") and not driver.shows("Goal arrow")


def test_the_editor_places_and_previews_the_views(driver):
    driver.app.open_editor(parse_level(YARD))
    driver.frames(2)
    screen, areas = driver.screen, {"Opening view": (-4, 0, 4, 4.5), "Tour stop": (0, 2, 6, 6)}
    for tool, area in (areas | {"Camera limits": (-7, -1.5, 7, 6.5)}).items():
        driver.scroll(driver.find("Select"), -30)
        driver.click(tool)
        driver.drag(driver.at(area[:2]), driver.at(area[2:]))
        driver.scroll(driver.find(tool), 30)
    level, camera = screen.draft.level, screen.view.camera
    assert (level.camera[0].view, level.tour[0].view) == tuple(areas.values())
    assert level.camera[0].limits == (-7, -1.5, 7, 6.5)
    before = camera.visible
    driver.key("F6")
    assert camera.centre == (3, 4)
    driver.wait(3.2)
    assert camera.visible == pytest.approx((-4, 0, 4, 4.5))
    driver.drag((900, 400), (20, 400))
    assert camera.visible[2] == pytest.approx(7)
    driver.key("Escape")
    assert camera.visible == pytest.approx(before) and screen.draft.level is level


def test_skipping_the_tour_clears_the_title_away(driver):
    driver.app.play(Session(load_level("all-downhill")))
    driver.wait(0.5)
    assert "All Downhill" in driver.texts()
    driver.click("Skip")
    driver.wait(0.5)
    assert "All Downhill" not in driver.texts()
