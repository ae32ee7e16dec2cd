from dataclasses import replace

import pytest

from goo.game.endless import endless_level
from goo.game.history.replay import read_replay
from goo.game.pilot import Pilot
from goo.game.session import Session
from goo.level import catalog
from goo.level.model import Medals
from goo.level.reader import load_level, parse_level
from goo.storage import LevelRecord, Profile
from goo.storage.identity import record_key
from tests.history.plays import LEVEL, SCENE_TEXT, digest, drive, one_move_in, wait, win

PIPE_TEXT = SCENE_TEXT + "goal: {pipe: [0, 1.7], collect: 1}\nmedals: {balls: 3}\n"


@pytest.fixture
def bundled_pipe(tmp_path, monkeypatch):
    """A bundled level that wins itself."""
    (path := tmp_path / "levels/1-chapter/1-pipe.yaml").parent.mkdir(parents=True)
    path.write_text(PIPE_TEXT)
    monkeypatch.setattr("goo.storage.identity.bundled", lambda: (catalog.Entry("pipe", "Short Stack", "", path, None),))
    monkeypatch.setattr("goo.storage.saved_games.load_level", lambda name: load_level(path))
    return load_level(path)


def collect(session, count):
    while session.game.collected < count:
        assert session.game.time < 60
        session.tick()
    return session


def test_nothing_is_recorded_before_the_win(tmp_path):
    profile = Profile(tmp_path)
    assert profile.record_result(one_move_in()) is None
    assert profile.progress.of(LEVEL) == LevelRecord()


def test_a_win_is_kept_with_its_medals_and_only_a_better_run_replaces_its_replay(tmp_path):
    def play(idle_ticks):
        wait(session := Session(LEVEL), idle_ticks)
        profile = Profile(tmp_path)
        result = profile.record_result(win(session))
        return session, result, read_replay(profile.best_replay(LEVEL)).hash

    first, result, kept = play(60)
    assert (result.new_medals, result.new_records, kept) == ({"balls", "moves", "time"}, set(), digest(first))
    _, result, kept = play(200)
    assert (result.new_medals, result.new_records, kept) == (set(), set(), digest(first))
    fastest, result, kept = play(0)
    assert (result.new_records, kept) == ({"time"}, digest(fastest))
    record = Profile(tmp_path).progress.of(LEVEL)
    assert (record.won, record.balls, record.moves, record.time) == (True, 4, 2, fastest.game.score.time)


def test_goo_collected_after_the_win_adds_to_the_record_and_the_surplus_once(tmp_path, bundled_pipe):
    profile, session = Profile(tmp_path), Session(bundled_pipe)
    profile.record_result(collect(session, 1))
    result = profile.record_result(collect(session, 6))
    assert (result.new_medals, result.new_surplus, result.before.won) == ({"balls"}, 5, False)
    assert profile.record_result(collect(Session(bundled_pipe), 6)).new_surplus == 0
    profile.close()
    later = Profile(tmp_path)
    assert (later.progress["pipe"].balls, later.progress.surplus) == (6, 5)
    assert read_replay(later.best_replay("pipe")).hash == digest(session)


@pytest.mark.parametrize("unfair", ["tuned", "assisted"])
def test_an_unfair_run_wins_but_earns_nothing(tmp_path, bundled_pipe, unfair):
    profile, session = Profile(tmp_path), Session(bundled_pipe, {"drag": 0.5} if unfair == "tuned" else {})
    session.assisted = unfair == "assisted"
    assert profile.record_result(collect(session, 4)).unfair == unfair
    assert replace(profile.progress["pipe"], rank=()) == LevelRecord(won=True)
    assert profile.progress["pipe"].only_unfairly
    profile.record_result(fair := collect(Session(bundled_pipe, {"stepper": "euler", "timescale": 2}), 1))
    assert not profile.progress["pipe"].only_unfairly
    assert read_replay(profile.best_replay("pipe")).hash == digest(fair)


def test_an_edited_copy_of_a_bundled_level_earns_its_own_records_and_no_surplus(tmp_path, bundled_pipe):
    assert record_key(parse_level("# an exact copy\n" + PIPE_TEXT)) == "pipe"
    edited = replace(parse_level(PIPE_TEXT.replace("count: 6", "count: 9")), path=bundled_pipe.path)
    profile = Profile(tmp_path)
    profile.record_result(collect(Session(edited), 3))
    assert profile.progress.of(edited).surplus >= 2
    assert (profile.progress["pipe"], profile.progress.surplus) == (LevelRecord(), 0)


def test_an_own_level_keeps_its_medals_when_its_marks_change_but_not_when_its_puzzle_does(tmp_path):
    first = Profile(tmp_path)
    first.record_result(session := win(Session(LEVEL)))
    first.close()
    profile, harder = Profile(tmp_path), replace(LEVEL, medals=Medals(balls=9, moves=1), name="Harder Stack")
    assert profile.progress.of(harder).medals == {"balls", "moves", "time"}
    assert read_replay(profile.best_replay(harder)).hash == digest(session)
    result = profile.record_result(win(Session(harder)))
    assert (result.run.medals, result.before.medals) == (set(), {"balls", "moves", "time"})
    assert Profile(tmp_path).progress.of(harder).medals == {"balls", "moves", "time"}
    assert profile.progress.of(replace(LEVEL, balls=LEVEL.balls[:3])) == LevelRecord()


def test_a_bundled_level_keeps_its_medals_when_its_marks_change(tmp_path, bundled_pipe):
    Profile(tmp_path).record_result(collect(Session(bundled_pipe), 3))
    bundled_pipe.path.write_text(PIPE_TEXT.replace("balls: 3}", "balls: 60}"))
    profile, harder = Profile(tmp_path), load_level(bundled_pipe.path)
    assert profile.record_result(collect(Session(harder), 4)).run.medals == set()
    assert Profile(tmp_path).progress.of(harder).medals == {"balls"}


def test_a_game_begun_before_a_bundled_level_changed_still_counts_for_it(tmp_path, bundled_pipe):
    Profile(tmp_path).save_game(Session(bundled_pipe))
    bundled_pipe.path.write_text(PIPE_TEXT.replace("collect: 1", "collect: 5"))
    profile = Profile(tmp_path)
    profile.record_result(collect(profile.resume(), 3))
    assert list(profile.progress.levels) == ["pipe"]
    assert profile.progress["pipe"].medals == {"balls"}


def test_the_endless_tower_keeps_its_height_record_and_its_tower_as_the_surplus_grows(tmp_path):
    def build(level, **overrides):
        session = Session(level, overrides)
        drive(session, Pilot(session.game).place(0.6, 1.04, origin="f"))
        profile.save_game(session)
        return session

    profile = Profile(tmp_path)
    build(replace(endless_level(3), physics={"gravity": 1}))
    build(endless_level(3), drag=2)
    assert profile.progress.height == 0
    session = build(endless_level(3))
    assert Profile(tmp_path).progress.height == session.game.height > 2
    assert digest(Profile(tmp_path).resume(endless_level(8))) == digest(session)
