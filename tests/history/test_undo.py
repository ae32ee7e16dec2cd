import pytest

from goo.errors import GooError
from goo.game.actions import AddBall, Cut, Grab, Move, Release, Resize, Set, Whistle
from goo.game.game import Game
from goo.game.pilot import Pilot
from goo.game.session import Session
from goo.game.state import Mode
from goo.level.reader import parse_level
from goo.physics.table import NONE
from tests.history.plays import (
    LEVEL,
    LEVEL_TEXT,
    SCENE,
    assert_resimulates,
    digest,
    drive,
    first_move,
    grab_a_ball,
    one_move_in,
    played_back,
    wait,
    win,
    winning_move,
)


def hands_are_empty(session):
    state = session.game.state
    return (state.hands.ball == NONE).all() and not (state.balls.mode == Mode.HELD).any()


def test_a_session_plays_exactly_as_a_bare_game_does():
    session, game = Session(LEVEL, seed=3), Game(LEVEL, seed=3)
    for actions in Pilot(game).place(1.15, 0.0, origin="top"):
        assert session.tick(actions) == game.tick(actions)
    assert game.state.moves == 1
    assert digest(session) == game.state.digest()


def test_undo_returns_to_the_instant_before_the_ball_was_picked_up():
    session = Session(LEVEL)
    wait(session, 33)
    before = grab_a_ball(session)
    first_move(session)
    wait(session, 70)
    assert session.undo()
    assert digest(session) == before
    assert hands_are_empty(session)
    assert not session.undo()


def test_every_move_can_be_undone_and_redone_although_time_goes_on_between():
    session = win(Session(LEVEL))
    left_at = []
    for moves in (1, 0):
        left_at.append(digest(session))
        assert session.undo()
        assert (session.game.state.moves, session.game.won) == (moves, False)
        session.tick([Move(5, 5)])
        wait(session, 5)
    while left_at:
        assert session.redo()
        assert digest(session) == left_at.pop()
    assert session.game.won
    assert not session.redo()
    assert_resimulates(session)


def test_a_new_move_ends_redo():
    session = one_move_in()
    session.undo()
    first_move(session)
    assert not session.can_redo
    assert_resimulates(session)


def test_undo_takes_back_the_collapse_and_leaves_the_variables():
    session = one_move_in()
    session.set("breakstrain", 0.0001)
    wait(session, 20)
    assert len(session.game.state.strands) < 3
    assert [mark.kind for mark in session.marks] == ["move", "tune", "break"]
    session.undo()
    assert len(session.game.state.strands) == 3
    assert session.game.variables.breakstrain == 0.0001
    assert session.game.state.tuned
    wait(session, 65)
    assert_resimulates(session)


def test_undoing_past_the_tuning_makes_a_run_fair_only_once_the_variables_are_back():
    session = one_move_in()
    session.set("springk", 5000)
    wait(session, 5)
    session.reset()
    assert session.tuned
    session.undo()
    assert not session.tuned
    assert win(session).game.score.medals


def test_a_pluck_and_its_reattachment_are_undone_together():
    session = Session(parse_level(LEVEL_TEXT.replace("count: 6", "count: 6, kind: vine")))
    first_move(session, "vine")
    drive(session, Pilot(session.game).pluck("side"))
    drive(session, Pilot(session.game).place(-1.15, 0.0, origin="top"))
    assert session.game.state.moves == 3
    session.undo()
    assert session.game.state.moves == 1
    assert hands_are_empty(session)


def test_jumps_leave_nothing_in_any_hand_and_make_no_move():
    session = Session(LEVEL)
    grab_a_ball(session, player=1)
    session.tick([Move(-1.15, 1.15, player=1), Whistle(True, 1)])
    assert session.game.preview(1).refusal is None
    first_move(session)
    for jump, moves in ((session.undo, 0), (session.redo, 1)):
        assert jump()
        assert hands_are_empty(session)
        assert not session.game.state.hands.whistling.any()
        assert session.game.state.moves == moves
        assert_resimulates(session)


def test_no_move_is_made_while_paused_and_a_release_waits_for_time():
    session = Session(LEVEL)
    session.paused = True
    grab_a_ball(session)
    assert hands_are_empty(session)
    session.paused = False
    grab_a_ball(session)
    session.tick([Move(1.15, 1.15)])
    session.paused = True
    session.act([Move(6, 6), Release()])
    assert session.game.state.moves == 0
    session.tick()
    assert session.game.state.moves == 1
    assert_resimulates(session)


def test_tools_used_while_paused_are_undone_one_by_one():
    session = Session(SCENE)
    session.paused = True
    seen = []
    for edit in ([AddBall(3, 3)], [Resize(0, 1, 1.3), Resize(0, 1, 1.4)], [Cut(0, 2)]):
        seen.append(digest(session))
        session.act(edit)
    session.act([Cut(0, 2)])  # changes nothing, so there is nothing to undo
    assert_resimulates(session)
    while seen:
        assert session.undo()
        assert digest(session) == seen.pop()
    assert not session.can_undo


def test_restart_is_a_fresh_game_with_the_console_values_and_redo_takes_it_back():
    session = one_move_in(overrides={"springk": 4000, "drag": 1})
    session.set("SpringK", "-5000")
    session.assisted = True
    tower, epoch = digest(session), session.epoch
    session.restart()
    session.restart()
    assert (session.game.variables.springk, session.game.variables.drag, session.assisted) == (5000, 1, False)
    assert digest(session) == Game(LEVEL).state.digest()
    assert session.epoch > epoch
    assert not session.undo()
    assert session.redo()
    assert (digest(session), session.assisted) == (tower, True)
    winning_move(session)
    assert_resimulates(session)
    session.reset("springk")
    assert session.game.variables.springk == 4000


@pytest.mark.parametrize("bad", [Set("springk", "soft"), Move(float("nan"), 0), Grab(0, 0, player=9)])
def test_a_bad_action_refuses_the_whole_lot(bad):
    session = Session(LEVEL)
    with pytest.raises(GooError):
        session.tick([Set("drag", 2), bad])
    assert session.now == (0, 0)
    assert not session.console


def test_a_blow_up_pauses_and_its_replay_ends_the_same_way():
    session = one_move_in()
    session.act([Set("stepper", "euler"), Set("springk", 1e9)])
    wait(session, 5)
    assert (session.paused, session.game.status) == (True, "unstable")
    assert_resimulates(session)
    assert played_back(session.replay()).game.status == "unstable"
    session.set("stepper", "verlet")
    wait(session, 5)
    assert session.game.status == "playing"
    assert_resimulates(session)
