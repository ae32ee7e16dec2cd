import pytest

from goo.console import headless
from goo.console.script import parse_script
from goo.console.verify import BOTH_STEPPERS, play_solution
from goo.errors import GooError
from goo.game.session import Session
from goo.level.reader import parse_level
from goo.screens.editor.solution import find_solution
from tests.editor.hands import FLOOR, TRIANGLE


def played(text, script):
    session = Session(parse_level(text))
    for _ in headless.play(session, parse_script(script)):
        pass
    assert session.game.won
    return session


def solution_of(session):
    work = find_solution(session.replay())
    while True:
        try:
            next(work)
        except StopIteration as done:
            return done.value


def assert_wins(script, session, folder):
    (folder / "win.goo").write_text(script)
    for stepper in BOTH_STEPPERS:
        assert play_solution(session.game.level, folder / "win.goo", stepper).failure is None


def test_a_win_becomes_placings_with_no_fumble_and_no_undone_move(tmp_path):
    session = played(
        FLOOR + TRIANGLE + "tuning: {springk: [1000, 9000]}\ngoal: {height: 1.6}",
        "place -0.5 1; wait 0.3; undo; springk 5000; pluck b4; move -3 2; release; place 1.5 1; place 1 1.9;"
        "wait until won 5",
    )
    script = solution_of(session)
    deeds = [line.split()[0] for line in script.splitlines() if not line.startswith("wait")]
    assert deeds == ["format", "springk", "place", "place"]
    assert_wins(script, session, tmp_path)


def test_a_win_that_needs_a_dropped_marble_keeps_the_drop(tmp_path):
    session = played(
        FLOOR
        + "balls: [{id: m, at: [-3, 0.3], kind: marble, mass: 30, radius: 0.3}]\n"
        + "bodies: [{id: ball, circle: {at: [0, 0.5], radius: 0.5}, mass: 1, friction: 0}]\n"
        + "goal: {body: ball, to: [6, 0.5], within: 5}",
        "pluck m; move -2 2; move -0.6 2.5; wait 0.3; release; wait until won 5",
    )
    assert_wins(solution_of(session), session, tmp_path)


def test_a_win_that_no_script_can_repeat_is_refused(monkeypatch):
    monkeypatch.setattr("goo.screens.editor.solution.LAST_WAIT", 1)
    session = played(FLOOR + TRIANGLE + "goal: {height: 2}", "gravity -5; wait until won 5")
    with pytest.raises(GooError, match="do not win when a script repeats them"):
        solution_of(session)


def test_shots_are_written_as_aim_and_fire(tmp_path):
    session = played(
        FLOOR + "balls: [{at: [-4, 0.15]}]\nlaunchers: [{at: [-2, 0.8], speed: 8}]\n"
        "bodies: [{id: ball, circle: {at: [0, 0.8], radius: 0.8}, mass: 1}]\n"
        "goal: {body: ball, to: [6, 0.5], within: 5}",
        "aim -2 0.8 5; fire; wait until won 5",
    )
    script = solution_of(session)
    assert "aim -2 0.8 5 1\nfire" in script
    assert_wins(script, session, tmp_path)
