"""A small level, and ways to play it."""

import numpy as np

from goo.game.actions import Grab, Move
from goo.game.history.playback import Playback
from goo.game.pilot import Pilot
from goo.game.session import Session
from goo.game.state import Mode
from goo.level.reader import parse_level

SCENE_TEXT = """
name: Short Stack
bounds: [-8, -2, 8, 9]
terrain:
  - polygon: [[-8, -2], [8, -2], [8, 0], [-8, 0]]
balls:
  - {id: left, at: [-0.6, 0.15]}
  - {id: right, at: [0.6, 0.15]}
  - {id: top, at: [0, 1.15]}
  - {at: [-1.5, 0.15], count: 6}
strands: [[left, right], [left, top], [right, top]]
"""
LEVEL_TEXT = SCENE_TEXT + "goal: {height: 1.9}\nmedals: {balls: 4, moves: 2, time: 30}\n"
LEVEL = parse_level(LEVEL_TEXT)
SCENE = parse_level(SCENE_TEXT)


def wait(session, ticks):
    for _ in range(ticks):
        session.tick()


def drive(session, steps):
    for actions in steps:
        session.tick(actions)


def first_move(session, kind=None):
    drive(session, Pilot(session.game).place(1.15, 0.0, kind, origin="top", name="side"))


def winning_move(session):
    drive(session, Pilot(session.game).place(0.6, 1.05, origin="top", name="peak"))


def win(session):
    first_move(session)
    winning_move(session)
    while not session.game.won:
        assert session.game.time < 20
        session.tick()
    return session


def one_move_in(level=LEVEL, **settings):
    session = Session(level, **settings)
    wait(session, 7)
    first_move(session)
    wait(session, 10)
    return session


def grab_a_ball(session, player=0):
    balls = session.game.state.balls
    x, y = balls.position[np.flatnonzero(np.isin(balls.mode, (Mode.LOOSE, Mode.WALKING)))[0]]
    session.act([Move(x, y, player=player)])
    before = session.game.state.digest()
    session.act([Grab(x, y, player=player)])
    return before


def digest(player):
    return player.game.state.digest()


def played_back(replay):
    playback = Playback(replay)
    playback.play_to_end()
    return playback


def assert_resimulates(session):
    playback = played_back(session.replay())
    assert playback.notice is None
    assert digest(playback) == digest(session) == playback.replay.hash
