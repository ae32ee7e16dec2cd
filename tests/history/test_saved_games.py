import errno
from dataclasses import replace

import pytest

from goo.app.crash import handle_crash
from goo.game.actions import Move, Whistle
from goo.game.history.replay import MAGIC, read_replay
from goo.game.session import Session
from goo.level.reader import load_level
from goo.physics.table import NONE
from goo.storage import Profile, saved_games
from goo.storage import profile as profiles
from tests.game.rules_kit import end_each_tick_with
from tests.history.plays import (
    LEVEL,
    LEVEL_TEXT,
    assert_resimulates,
    digest,
    first_move,
    grab_a_ball,
    one_move_in,
    played_back,
    wait,
    win,
    winning_move,
)


def the_save(folder):
    (path,) = (folder / "saves").glob("*.gooreplay")
    return path


def test_a_resumed_game_is_the_same_game_with_all_its_past(tmp_path):
    session = one_move_in(overrides={"drag": 0.5}, seed=4)
    session.set("springk", 4000)
    session.assisted = True
    Profile(tmp_path).save_game(session)
    profile = Profile(tmp_path)
    assert profile.unfinished() == "Short Stack"
    resumed = profile.resume(LEVEL)
    assert (resumed.paused, resumed.assisted, resumed.tuned) == (True, True, True)
    for each in (session, resumed):
        winning_move(each)
    assert digest(resumed) == digest(session)
    assert_resimulates(resumed)
    assert [resumed.undo() for _ in range(3)] == [True, True, False]
    resumed.restart()
    assert resumed.game.variables == session.game.variables


def test_autosave_is_never_more_than_its_interval_behind(tmp_path, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(profiles.time, "monotonic", lambda: now[0])
    profile, session = Profile(tmp_path), Session(LEVEL)
    for frame in range(1, 301):
        now[0] = frame / 60
        session.tick()
        profile.autosave(session)
        profile.wait()
    assert 3 <= Profile(tmp_path).resume().game.time < 5


def test_saving_again_appends_only_what_is_new_also_after_undo_and_restart(tmp_path):
    profile, session = Profile(tmp_path), one_move_in()
    wait(session, 400)
    profile.save_game(session)
    for change in (session.tick, session.undo, session.redo, session.restart):
        before = the_save(tmp_path).read_bytes()
        change()
        profile.save_game(session)
        after = the_save(tmp_path).read_bytes()
        assert after.startswith(before)
        assert change == session.redo or len(after) < 1.4 * len(before)
        assert read_replay(the_save(tmp_path)) == session.replay()


def test_superseded_records_are_cleared_out(tmp_path, monkeypatch):
    monkeypatch.setattr(saved_games, "_SLACK", 0)
    profile, session, sizes = Profile(tmp_path), one_move_in(), []
    for _ in range(12):
        session.tick()
        profile.save_game(session)
        sizes.append(the_save(tmp_path).stat().st_size)
    assert max(sizes) < 3 * sizes[0]


def test_an_append_that_stops_anywhere_leaves_the_save_before_it(tmp_path):
    profile, session = Profile(tmp_path), one_move_in()
    profile.save_game(session)
    old, before = digest(session), the_save(tmp_path).stat().st_size
    session.undo()
    wait(session, 70)
    profile.save_game(session)
    whole = the_save(tmp_path).read_bytes()
    the_save(tmp_path).with_suffix(".gooreplay.spare").write_bytes(whole[:before])
    for length in range(before, len(whole), 211):
        the_save(tmp_path).write_bytes(whole[:length])
        later = Profile(tmp_path)
        assert (digest(later.resume()), later.messages) == (old, [])


def test_a_disk_that_fills_during_an_append_spoils_no_later_save(tmp_path, monkeypatch):
    def half(path, content, append=saved_games._append):
        append(path, content[: len(content) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    profile, session = Profile(tmp_path), one_move_in()
    profile.save_game(session)
    session.tick()
    with monkeypatch.context() as disk:
        disk.setattr(saved_games, "_append", half)
        assert not profile.save_game(session)
    assert profile.save_game(session)
    assert read_replay(the_save(tmp_path)).hash == digest(session)


@pytest.mark.parametrize("ending", [b"spoilt it", b""])
def test_a_damaged_save_is_set_aside_and_a_newer_one_is_left_alone(tmp_path, ending):
    profile, session = Profile(tmp_path), one_move_in()
    for _ in range(2):
        session.tick()
        profile.save_game(session)
    path = the_save(tmp_path)
    path.write_bytes(path.read_bytes()[:-9] + ending)
    profile = Profile(tmp_path)
    assert digest(profile.resume()) == digest(session)
    assert "last good copy" in profile.messages[0]
    assert len(list(path.parent.glob("*.damaged-1"))) == 1

    path.write_bytes(newer := MAGIC + b"\x09\x00")
    session.tick()
    assert Profile(tmp_path).save_game(session)
    assert path.read_bytes() == newer
    assert digest(Profile(tmp_path).resume()) == digest(session)


def test_each_level_keeps_its_tower_and_a_look_at_it_does_not_cost_it(tmp_path):
    profile, other = Profile(tmp_path), replace(LEVEL, name="../Other: level?")
    tower = one_move_in()
    for session in (tower, one_move_in(other), Session(LEVEL)):
        profile.save_game(session)
    assert profile.unfinished() == other.name
    assert digest(profile.resume(LEVEL)) == digest(tower)
    profile.save_game(win(Session(LEVEL)))
    assert (profile.resume(LEVEL), profile.resume()) == (None, None)
    assert profile.resume(other)


def test_a_game_outlives_changes_to_its_level_that_do_not_affect_play_and_else_keeps_the_old_level(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(LEVEL_TEXT)
    Profile(tmp_path).save_game(one_move_in(load_level(path)))
    assert Profile(tmp_path).resume().game.level.path == path
    path.write_text(LEVEL_TEXT.replace("moves: 2", "moves: 3") + "signs: [{at: [4, 0], text: New}]")
    assert Profile(tmp_path).resume(load_level(path)).game.level == load_level(path)
    path.write_text(LEVEL_TEXT.replace("count: 6", "count: 7"))
    profile = Profile(tmp_path)
    assert profile.resume(load_level(path)) is None
    earlier = profile.go_on_with(profile.left_at(load_level(path)))
    assert (earlier.game.level, earlier.game.state.moves) == (LEVEL, 1)
    assert profile.newer_level(earlier) == load_level(path)


def test_a_game_in_an_earlier_level_has_the_pictures_of_the_bodies_that_have_not_changed(tmp_path):
    bodies = "".join(f"\n  - {{circle: {{at: [{x}, 1], radius: 1}}, picture: {x}.png}}" for x in (4, 7))
    (path := tmp_path / "mine.yaml").write_text(f"{LEVEL_TEXT}bodies:{bodies}")
    Profile(tmp_path).save_game(one_move_in(load_level(path)))
    path.write_text(path.read_text().replace("[7, 1]", "[7, 2]"))
    assert [body.picture for body in Profile(tmp_path).resume().game.level.bodies] == ["4.png", None]


def saved_bytes(folder):
    return {path.name: path.read_bytes() for path in (folder / "saves").glob("[!.]*")}


@pytest.mark.parametrize(
    "play",
    [
        lambda: one_move_in(overrides={"drag": 1}, seed=2),
        lambda: one_move_in(replace(LEVEL, balls=LEVEL.balls + LEVEL.balls[-1:])),
        lambda: win(Session(LEVEL)),
    ],
    ids=["tuned", "changed level", "won"],
)
def test_no_other_game_at_a_level_is_saved_over_an_unfinished_one(tmp_path, play):
    profile, tower = Profile(tmp_path), one_move_in()
    profile.save_game(tower)
    before = saved_bytes(tmp_path)
    assert Profile(tmp_path).save_game(other := play())
    assert len(before) == 2
    assert before.items() < saved_bytes(tmp_path).items()
    kept = {game.replay.hash for game in profile.other_games(Session(LEVEL))}
    assert kept == {digest(each) for each in (tower, other) if not each.game.won}


def test_a_load_begins_another_game_and_a_retry_does_not(tmp_path):
    profile, session = Profile(tmp_path), one_move_in()
    counts = []
    for again in (lambda: session.restart(replace(LEVEL, physics={"drag": 1})), lambda: session.load(LEVEL)):
        profile.save_game(session)
        again()
        first_move(session)
        profile.save_game(session)
        assert profile.left_at(LEVEL).replay.level == session.game.level
        counts.append(len(list(profile.other_games(session))))
    assert counts == [0, 1]


def test_finished_games_leave_their_files_to_later_ones(tmp_path):
    profile = Profile(tmp_path)
    profile.save_game(one_move_in())
    for _ in range(2):
        profile.save_game(win(Session(LEVEL)))
        profile.save_game(profile.go_on_with(next(profile.other_games(Session(LEVEL)))))
    assert len(saved_bytes(tmp_path)) == 4


def test_quitting_with_a_ball_in_hand_or_while_rewound_loses_nothing(tmp_path):
    session = one_move_in()
    grab_a_ball(session)
    wait(session, 3)
    session.seek(2)
    Profile(tmp_path).save_game(session)
    state = Profile(tmp_path).resume().game.state
    assert (state.tick, state.moves, state.hands.ball[0]) == (session.last_tick, 1, NONE)


def test_two_copies_of_the_game_at_one_level_get_a_file_each(tmp_path):
    players = [(Profile(tmp_path), one_move_in(overrides={"drag": drag})) for drag in (1, 2)]
    for _ in range(3):
        for profile, session in players:
            session.tick()
            assert profile.save_game(session)
    saved = {read_replay(path).hash for path in (tmp_path / "saves").glob("*.gooreplay")}
    assert saved == {digest(session) for _, session in players}
    assert len(saved) == 2


def test_a_crash_in_mid_tick_saves_a_sound_game_and_a_replay_that_reproduces_it(tmp_path, monkeypatch):
    def bug(scene):
        if scene.state.hands.whistling[0]:
            scene.state.balls.position[:] = float("nan")
            raise ZeroDivisionError("whistled")

    end_each_tick_with(monkeypatch, bug)
    session = Session(LEVEL)
    first_move(session)
    with pytest.raises(ZeroDivisionError) as raised:
        session.tick([Move(2, 2), Whistle()])
    told = handle_crash(raised.value, Profile(tmp_path), session)

    (report,), (replay,) = tmp_path.glob("crashes/*/report.txt"), tmp_path.glob("crashes/*/*.gooreplay")
    assert all(str(place) in told for place in (report, replay, tmp_path / "saves"))
    assert "in bug" in report.read_text()
    playback = played_back(read_replay(replay))
    assert isinstance(playback.failure, ZeroDivisionError)
    assert "whistled" in playback.notice
    assert digest(playback) == digest(session)
    resumed = Profile(tmp_path).resume()
    wait(resumed, 3)
    assert resumed.game.state.moves == 1


def test_when_every_tick_has_begun_to_fail_the_last_known_state_is_saved(tmp_path, monkeypatch):
    session = one_move_in()
    wait(session, 1 - session.last_tick % 2)
    tick = session.last_tick
    end_each_tick_with(monkeypatch, lambda scene: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        session.tick()
    assert Profile(tmp_path).save_game(session)
    state = Profile(tmp_path).resume().game.state
    assert (state.tick, state.moves) == (tick - 1, 1)


def test_a_crash_with_nowhere_to_save_leaves_its_evidence_in_the_temporary_folder(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    told = handle_crash(KeyError("x"), Profile(tmp_path / "file"), session := one_move_in())
    (replay,) = tmp_path.glob("goo-crash-*/*.gooreplay")
    assert "could not be saved" in told
    assert str(replay) in told
    assert read_replay(replay).hash == digest(session)
