import pytest

from goo.game.actions import AddBall, AddBody, Cut, EraseBody, Grab, Join, Move, Pin, Release, Tug
from goo.game.game import Game
from goo.game.history.playback import Playback
from goo.game.state import Mode
from goo.game.twin_session import LEFT, RIGHT, TwinSession
from goo.level.reader import load_level

PLAY = {
    2: [AddBall(1.2, 1.2), Grab(1.2, 1.2)],
    5: [Release()],
    9: [AddBall(3, 3, bare=True), Pin(4), Join(3, 4), AddBody(((4, 1), (5, 1), (5, 2)), 3)],
    20: [Move(-1, 2), Tug(2)],
    40: [Release(), Cut(0, 1), EraseBody(0)],
}


def split(name="sandbox"):
    session = TwinSession(load_level(name))
    session.split()
    return session


def run(session, ticks, play=None):
    for tick in range(ticks):
        session.tick((play or {}).get(tick, ()))


def digests(session):
    return {game.state.digest() for game in session.games}


@pytest.mark.parametrize("own", [{"stepper": "verlet"}, {"stepper": "euler"}, {"stepper": "verlet", "gravity": 3}])
def test_each_side_is_just_the_game_that_its_variables_and_the_input_make(own):
    session = split()
    for name, value in own.items():
        session.set_on([RIGHT], name, value)
    run(session, 60, PLAY)
    for game, variables in zip(session.games, ({}, own), strict=True):
        alone = Game(load_level("sandbox"), variables)
        run(alone, 60, PLAY)
        assert game.state.digest() == alone.state.digest()
    assert len(digests(session)) == 1 + bool(session.differences)


@pytest.mark.parametrize("doomed", [LEFT, RIGHT])
def test_one_side_blows_up_the_other_goes_on_and_a_cure_brings_them_level(doomed):
    session = split("euler-tower")
    session.set_on([doomed], "stepper", "euler")
    session.set_on([1 - doomed], "stepper", "verlet")
    run(session, 60)
    assert [game.status == "unstable" for game in session.games] == [doomed == LEFT, doomed == RIGHT]
    assert session.games[1 - doomed].time == 1 and not session.paused
    session.set_on([doomed], "springk", 5000)
    assert len(digests(session)) == 1
    run(session, 30)
    assert [game.status for game in session.games] == ["playing"] * 2
    assert session.games[1 - doomed].variables.springk == 200_000


def test_time_stops_when_both_have_blown_up():
    session = split("euler-tower")
    session.set_on([LEFT], "stepper", "euler")
    run(session, 30)
    assert session.paused
    session.set_on([RIGHT], "stepper", "verlet")
    assert not session.paused


def test_the_console_turns_both_sides_except_where_they_differ():
    session = split()
    session.set_on([LEFT], "drag", 2)
    session.set("drag", 3)
    session.set("gravity", 5)
    assert [(game.variables.drag, game.variables.gravity) for game in session.games] == [(3, 5), (0.4, 5)]
    session.set_on([LEFT, RIGHT], "drag", 1)
    session.set_on([RIGHT], "timescale", 2)
    assert session.differences == {"stepper": "euler"}
    session.set_on([RIGHT], "bounce", 1)
    session.reset_all()
    assert session.twin.variables == session.game.variables.changed({"stepper": "euler"})
    assert session.game.variables == Game(load_level("sandbox")).variables


def test_a_grab_takes_the_same_ball_where_the_sides_have_parted():
    session = split()
    session.set_on([RIGHT], "gravity", 0)
    run(session, 60, {0: [AddBall(5, 5)]})
    session.act([Grab(*session.game.state.balls.position[3])])
    assert [game.state.balls.mode[3] for game in session.games] == [Mode.HELD] * 2


@pytest.mark.parametrize("jump", [TwinSession.undo, TwinSession.restart, lambda session: session.seek(30)])
def test_after_a_jump_both_go_on_from_one_state_with_empty_hands(jump):
    session = split()
    run(session, 60, PLAY)
    jump(session)
    session.set_on([RIGHT], "stepper", "verlet")
    run(session, 5)
    assert len(digests(session)) == 1 and (session.twin.state.hands.ball < 0).all()


def test_a_gesture_is_undone_as_one_and_replays():
    session = split()
    run(session, 3)
    before = session.game.state.digest()
    session.group_moves(True)
    run(session, 12, PLAY)
    session.group_moves(False)
    playback = Playback(session.replay())
    playback.play_to_end()
    assert playback.game.state.digest() == (after := session.game.state.digest()) and not playback.snapped
    session.undo()
    assert not session.can_undo and len(session.game.state.balls) == 3 and session.game.state.tick == 5
    session.redo()
    assert before != session.game.state.digest() == after


def test_any_level_becomes_a_sandbox():
    session = split()
    session.load(load_level("first-steps"))
    session.act([AddBall(0, 5)])
    assert not session.game.has_goal and len(digests(session)) == 1
