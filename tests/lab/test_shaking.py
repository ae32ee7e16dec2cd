import math

import numpy as np
import pytest
from pytest import approx

from goo.game.actions import Set
from goo.game.game import Game
from goo.game.history.replay import read_replay, write_replay
from goo.game.session import Session
from goo.level.reader import parse_level
from tests.history.plays import first_move, played_back, wait

TABLE = parse_level("""
physics: {shake: 0.05, shakefreq: 2}
terrain: [{box: {at: [0, -0.5], size: [16, 1]}}]
balls:
  - {id: left, at: [-0.6, 0.15], pinned: true}
  - {id: right, at: [0.6, 0.15], pinned: true}
  - {id: top, at: [0, 1.15]}
  - {at: [-1.5, 0.15], count: 3}
strands: [[left, right], [left, top], [right, top]]
""")


def track(game, ticks, ball=0):
    return np.array([(game.tick(), game.state.balls.position[ball].copy())[1] for _ in range(ticks)])


def test_pins_follow_a_sine_and_go_home_when_it_stops():
    game = Game(TABLE)
    x, y = track(game, 90).T
    time = np.arange(1, 91) / 60
    assert x[20:] == approx(-0.6 + 0.05 * np.sin(math.tau * 2 * time[20:])) and (y == 0.15).all()
    game.act([Set("shake", 0)])
    assert track(game, 30)[-1] == approx([-0.6, 0.15], abs=1e-12)
    assert (game.state.shake_amplitude, game.state.shake_phase) == (0, 0)


@pytest.mark.parametrize("change", [Set("shakefreq", 2.37), Set("shake", 0.06), Set("shake", 0)])
def test_a_slider_makes_no_jump(change):
    game = Game(TABLE)
    before = track(game, 68)  # to near the end of a swing, where a new amplitude would jump farthest
    game.act([change])
    steps = np.abs(np.diff([before[-1, 0], *track(game, 30)[:, 0]]))
    assert steps[0] < 0.01 and steps.max() < 0.06 * math.tau * 2.37 / 60


def test_goo_that_grips_the_terrain_stays_with_it():
    game = Game(TABLE)
    game.state.balls.gripping[1] = True
    assert (track(game, 20, ball=1) == (0.6, 0.15)).all()


def test_the_hash_tells_phases_apart():
    game = Game(TABLE)
    track(game, 5)
    other = game.snapshot()
    other.shake_phase += 0.5
    assert other.digest() != game.state.digest()


def test_it_survives_undo_rewind_saving_and_replay(tmp_path):
    def centre(session):
        state = session.game.state
        return state.balls.position[0, 0] - state.shake_amplitude * math.sin(math.tau * state.shake_phase)

    session = Session(TABLE)
    wait(session, 37)
    session.set("shakefreq", 3.3)
    wait(session, 40)
    passed = session.game.state.digest()
    first_move(session)
    wait(session, 11)
    write_replay(session.replay(), tmp_path / "shaken.gooreplay")
    stored = read_replay(tmp_path / "shaken.gooreplay")
    playback, resumed = played_back(stored), Session.resumed(stored)
    assert not playback.snapped and playback.game.state.digest() == session.game.state.digest()
    for each in session, resumed:
        wait(each, 9)
    assert resumed.game.state.digest() == session.game.state.digest()

    resumed.seek(77)
    assert resumed.game.state.digest() == passed
    assert session.undo()
    for each in session, resumed:
        wait(each, 9)
        assert each.game.state.shake_amplitude == 0.05 and centre(each) == approx(-0.6)
