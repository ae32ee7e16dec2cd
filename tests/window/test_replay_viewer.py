import numpy as np
import pytest
from PIL import Image

from goo.errors import GooError
from goo.game.history.playback import Playback
from goo.game.history.replay import write_replay
from goo.game.session import Session
from tests.game.rules_kit import end_each_tick_with
from tests.history.plays import LEVEL, digest, wait, win


@pytest.fixture(scope="module")
def replay():
    session = win(Session(LEVEL))
    wait(session, 30)
    session.set("breakstrain", 0.0001)
    wait(session, 100)
    return session.replay()


@pytest.fixture
def viewer(driver, replay, tmp_path):
    write_replay(replay, tmp_path / "won.gooreplay")
    driver.drop(tmp_path / "won.gooreplay")
    driver.key("space", "r", "space")
    return driver.screen


def on_timeline(viewer, tick, lane=0):
    return viewer.timeline.x_of(tick), viewer.timeline.track.y + lane


def test_it_pauses_changes_speed_and_plays_to_the_recorded_end(driver, viewer, replay):
    tick = driver.game.state.tick
    driver.frames(10)
    driver.key("period", "period", "comma")
    assert driver.game.state.tick == tick + 1
    driver.click("Faster")
    driver.key("f")
    driver.click("Pause")
    tick = driver.game.state.tick
    driver.frames(10)
    assert driver.game.state.tick == tick + 40
    driver.until(lambda: viewer.playback.finished)
    assert digest(viewer) == replay.hash
    assert driver.shows("Tuned")
    assert driver.shows("breakstrain 0.0001")
    assert not driver.shows("snapping")


def test_dragging_the_timeline_and_holding_rewind_go_back_and_forth(driver, viewer):
    driver.drag(on_timeline(viewer, 20), on_timeline(viewer, 220), on_timeline(viewer, 170))
    driver.until(lambda: not viewer.timeline.dragging)
    assert (driver.game.state.tick, driver.game.won) == (pytest.approx(170, abs=2), True)
    driver.key_down("BackSpace")
    driver.until(lambda: driver.game.state.moves == 0, seconds=3)
    driver.key_up("BackSpace")


def test_marks_show_and_a_click_on_a_break_goes_to_just_before_it(driver, viewer):
    move, snap = (next(mark for mark in viewer.playback.marks if mark.kind == kind) for kind in ("move", "break"))
    driver.wait(0.5)
    pixels = driver.pixels().astype(int)
    x, y = map(round, on_timeline(viewer, move.began.tick // 2 * 2, -15))
    assert pixels[y, x].min() > 200
    x, y = on_timeline(viewer, snap.tick // 2 * 2, 15)
    driver.drag((x + 6, y), (x + 12, y))
    driver.until(lambda: not viewer.timeline.dragging)
    strands = len(driver.game.state.strands)
    assert strands == 7
    driver.key("period", "period")
    assert len(driver.game.state.strands) < strands


def test_the_controls_get_out_of_the_way_until_the_mouse_moves(driver, viewer):
    driver.move((600, 300))
    driver.key("s", "space")
    driver.until(lambda: not driver.shows("Timeline"), seconds=3)
    driver.move((610, 300))
    assert driver.shows("Timeline")


def test_it_says_so_when_it_had_to_snap(driver, viewer, monkeypatch):
    end_each_tick_with(monkeypatch, lambda scene: scene.state.balls.velocity.fill(0))
    driver.key("space")
    driver.until(lambda: driver.shows("snapping to its stored states"), seconds=2)


def test_a_chosen_part_becomes_a_gif_and_a_cancelled_one_leaves_nothing(driver, viewer, goo_home):
    driver.key("g")
    assert driver.shows("Making a GIF")
    driver.click("Cancel")
    assert list((goo_home / "gifs").iterdir()) == []
    for tick, button in ((60, "From here"), (72, "To here")):
        viewer.playback.seek(tick)
        driver.click(button)
    driver.click("GIF")
    driver.until(lambda: driver.shows("Your GIF is ready"))
    (path,) = (goo_home / "gifs").iterdir()
    assert driver.shows(str(path))
    with Image.open(path) as gif:
        assert (gif.n_frames, gif.size, gif.info["duration"], gif.info["loop"]) == (5, (640, 360), 50, 0)


def test_the_last_frame_of_a_gif_is_the_picture_of_the_end(window, replay, tmp_path):
    from goo.render.picture import picture
    from goo.screens.replay.gif import export_gif

    shares = []
    export_gif(replay, tmp_path / "fall.gif", 2.0, 99.0, (160, 90), shares.append)
    assert (shares[0], shares[-1], sorted(shares)) == (0, 1, shares)
    with Image.open(tmp_path / "fall.gif") as gif:
        gif.seek(gif.n_frames - 1)
        last = np.asarray(gif.convert("RGB"), float)
    playback, errors = Playback(replay), []
    for tick in (120, replay.last_tick):
        playback.seek(tick)
        errors.append(np.abs(last - picture(playback.game, (160, 90)))[45:75, 60:100].mean())
    assert errors[1] < min(errors[0], 12)


def test_a_gif_that_cannot_be_made_gets_one_message(window, replay, tmp_path):
    from goo.screens.replay.gif import export_gif

    with pytest.raises(GooError, match="part of the replay is empty"):
        export_gif(replay, tmp_path / "a.gif", start=60)
    with pytest.raises(GooError, match="Cannot write"):
        export_gif(replay, tmp_path / "nowhere/a.gif", size=(16, 16))
