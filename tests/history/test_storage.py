"""Settings, progress and the console's history, on disks that behave and disks that do not."""

import errno
import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import platformdirs
import pytest
from filelock import FileLock
from platformdirs import macos, unix, windows

from goo import files
from goo.storage import LevelRecord, Profile, Progress, Settings, kept_file
from goo.storage.profile import player_folders
from tests.history.plays import LEVEL, digest, one_move_in, wait


def saved_profile(folder):
    profile = Profile(folder)
    profile.settings.music_volume = 0.25
    profile.progress.absorb(Progress({"one": LevelRecord(True, frozenset({"time"}), 5, 4, 30.0, 2)}, 7.5))
    profile.console_history.append("springk 500 # ё")
    assert profile.save()
    return profile


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"}


@pytest.mark.parametrize(
    ("system", "folders", "usual", "with_xdg"),
    [
        ("linux", unix.Unix, ".local/share/goo", "xdg/goo"),
        ("darwin", macos.MacOS, "Library/Application Support/Goo", "Library/Application Support/Goo"),
        ("win32", windows.Windows, "AppData/Roaming/Goo", "AppData/Roaming/Goo"),
    ],
)
def test_the_folder_is_goo_home_or_else_the_platforms(monkeypatch, tmp_path, system, folders, usual, with_xdg):
    home = Path.home()
    known = {"CSIDL_APPDATA": home / "AppData/Roaming", "CSIDL_LOCAL_APPDATA": home / "AppData/Local"}
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(platformdirs, "PlatformDirs", folders)
    monkeypatch.setattr(windows, "get_win_folder", known.get)
    monkeypatch.setenv("GOO_HOME", str(tmp_path))
    assert player_folders() == (tmp_path, tmp_path / "cache")
    for name in ("GOO_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    assert player_folders()[0] == home / usual
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "xdg"))
    assert player_folders()[0] == home / with_xdg


def test_all_is_there_at_the_next_start_and_looking_writes_nothing(tmp_path):
    Profile(tmp_path).close()
    assert contents(tmp_path) == {}
    first, second = saved_profile(tmp_path), Profile(tmp_path)
    assert (second.settings, second.progress) == (first.settings, first.progress)
    assert (second.console_history, second.messages) == (["springk 500 # ё"], [])


def test_settings_out_of_range_are_mended_and_unknown_ones_are_kept(tmp_path):
    (tmp_path / "settings.json").write_text('{"format": 1, "text_size": 90, "stepper": "forward", "hat": "tall"}')
    profile = Profile(tmp_path)
    assert profile.settings == Settings(text_size=2.0)
    profile.settings.fullscreen = True
    profile.save()
    assert json.loads((tmp_path / "settings.json").read_text())["hat"] == "tall"


@pytest.mark.parametrize(
    "damage", [b"", b"\0" * 500, b'{"format": 1, "lev', b"[]", b'{"format": 1, "levels": {"one": {"moves": "few"}}}']
)
def test_a_damaged_file_is_set_aside_and_the_last_good_copy_is_used(tmp_path, damage):
    progress = saved_profile(tmp_path).progress
    for number in (1, 2):
        (tmp_path / "progress.json").write_bytes(damage)
        profile = Profile(tmp_path)
        assert profile.progress == progress
        (message,) = profile.messages.take()
        assert f"progress.json.damaged-{number}" in message
        assert "last good copy" in message
    profile.progress.height = 9.0
    profile.save()
    assert [path.read_bytes() for path in tmp_path.glob("*.damaged-*")] == [damage, damage]
    assert Profile(tmp_path).progress.levels == progress.levels


@pytest.mark.parametrize(
    ("name", "was", "now"),
    [
        ("progress.json", '"surplus": 2', '"surplus": 3'),
        ("progress.json", '"one"', '"ooe"'),
        ("progress.json", '"levels"', '"levelr"'),
        ("progress.json", '"checksum"', '"checksun"'),
        ("progress.json", '"format": 2', '"format": 3'),
        ("progress.json", '"format": 2', '"format": 1'),
        ("settings.json", "0.25", "0.35"),
        ("console.json", "500", "501"),
    ],
)
def test_damage_that_leaves_valid_json_is_noticed(tmp_path, name, was, now):
    good, text = saved_profile(tmp_path), (tmp_path / name).read_text()
    (tmp_path / name).write_text(text.replace(was, now))
    later = Profile(tmp_path)
    assert (later.settings, later.progress) == (good.settings, good.progress)
    assert later.console_history == good.console_history
    (message,) = later.messages
    assert f"{name}.damaged-1" in message


def test_a_file_that_is_only_laid_out_anew_is_not_damaged(tmp_path):
    good, path = saved_profile(tmp_path), tmp_path / "progress.json"
    text = json.dumps(json.loads(path.read_text()), indent=4, sort_keys=True).replace("30.0", "30")
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    later = Profile(tmp_path)
    assert (later.progress, later.messages) == (good.progress, [])


def test_a_file_with_no_checksum_gets_one_when_it_is_next_written(tmp_path):
    (path := tmp_path / "settings.json").write_text('{"format": 1, "music_volume": 0.25}')
    profile = Profile(tmp_path)
    profile.settings.fullscreen = True
    profile.save()
    path.write_text(path.read_text().replace("0.25", "0.75"))
    assert Profile(tmp_path).settings == Settings(music_volume=0.25, fullscreen=True)


def test_a_file_from_a_newer_release_is_left_untouched_and_progress_is_still_kept(tmp_path):
    newer = b'{"format": 3, "levels": "of another shape"}'
    (tmp_path / "progress.json").write_bytes(newer)
    first = saved_profile(tmp_path)
    assert "newer release" in first.messages[0]
    assert (tmp_path / "progress.json").read_bytes() == newer
    assert Profile(tmp_path).progress == first.progress


@pytest.mark.parametrize(
    ("broken", "number", "words"),
    [
        ((os, "fsync"), errno.ENOSPC, "the disk is full"),
        ((Path, "mkdir"), errno.EROFS, "read-only"),
        ((Path, "replace"), errno.EACCES, "permission denied"),
    ],
)
def test_a_disk_that_refuses_loses_nothing_says_so_once_and_is_tried_again(
    tmp_path, monkeypatch, broken, number, words
):
    def refuse(*_, **__):
        raise OSError(number, os.strerror(number))

    profile, session = saved_profile(tmp_path), one_move_in()
    before = contents(tmp_path)
    profile.progress.height = 12.0
    with monkeypatch.context() as disk:
        disk.setattr(*broken, refuse)
        for _ in range(3):
            assert not profile.save()
            assert not profile.save_game(session)
    assert [words in message for message in profile.messages] == [True, True]
    assert contents(tmp_path) == before
    assert profile.save_game(session)
    later = Profile(tmp_path)
    assert (later.progress.height, digest(later.resume())) == (12.0, digest(session))


def test_a_home_that_cannot_be_a_folder_crashes_nothing(tmp_path):
    (tmp_path / "file").write_text("mine")
    profile = Profile(tmp_path / "file")
    profile.settings.fullscreen = True
    assert not profile.save_game(one_move_in())
    assert (profile.resume(), profile.resume(LEVEL), profile.best_replay("one")) == (None, None, None)
    profile.close()
    assert profile.messages
    assert (tmp_path / "file").read_text() == "mine"


def test_two_copies_of_the_game_keep_each_others_changes(tmp_path):
    second = Profile(tmp_path)
    saved_profile(tmp_path)
    second.settings.fullscreen = True
    second.progress.absorb(
        Progress({"one": LevelRecord(True, frozenset({"moves"}), 4, 3, 40.0, 1), "two": LevelRecord(True)})
    )
    second.console_history.append("vars")
    second.save()
    both = Profile(tmp_path)
    assert both.settings == Settings(music_volume=0.25, fullscreen=True)
    assert both.progress == Progress(
        {"one": LevelRecord(True, frozenset({"moves", "time"}), 5, 3, 30.0, 2), "two": LevelRecord(True)}, 7.5
    )
    assert both.console_history == ["springk 500 # ё", "vars"]


def test_a_copy_of_the_game_that_hangs_with_the_lock_only_delays_saving(tmp_path, monkeypatch):
    monkeypatch.setattr(kept_file, "LOCK_TIMEOUT", 0.01)
    profile = saved_profile(tmp_path)
    profile.progress.height = 20.0
    with FileLock(tmp_path / ".progress.json.lock"):
        assert not profile.save()
        assert Profile(tmp_path).progress.height == 7.5
    assert "another copy" in profile.messages[0]
    assert profile.save()


@pytest.mark.parametrize("number", [errno.ENOLCK, errno.ENOTSUP])
def test_a_drive_with_no_locks_is_saved_to_all_the_same(tmp_path, monkeypatch, number):
    def refuse(*_, **__):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(FileLock, "acquire", refuse)
    assert saved_profile(tmp_path).progress == Profile(tmp_path).progress


RACER = """
import sys
from goo.storage import Profile, Progress, LevelRecord
profile = Profile()
for number in range(40):
    profile.progress.absorb(Progress({f"{sys.argv[1]}{number}": LevelRecord(True)}))
    assert profile.save()
"""


def test_two_processes_saving_at_once_lose_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("GOO_HOME", str(tmp_path))
    racers = [
        subprocess.Popen([sys.executable, "-c", RACER, name], cwd=Path(files.__file__).parents[1]) for name in "ab"
    ]
    assert [racer.wait(120) for racer in racers] == [0, 0]
    assert len(Profile().progress.levels) == 80


@pytest.mark.skipif(not hasattr(os, "fork"), reason="starting 200 interpreters would take minutes")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_killed_during_200_saves_the_old_or_the_new_is_always_there_whole(tmp_path):
    chance, session = random.Random(0), one_move_in()
    first_tick = session.last_tick

    def save_until_killed(pipe):
        profile = Profile(tmp_path)
        profile.progress.absorb(Progress({f"level {number}": LevelRecord(True) for number in range(20)}))
        os.write(pipe, b"!")
        while True:
            profile.progress.height += 1
            profile.save_game(session)
            os.write(pipe, b".")
            session.tick()

    # What the saved game must be at each tick, and how long one save takes here.
    twin, digests = one_move_in(), {}
    for _ in range(100):
        digests[twin.last_tick] = digest(twin)
        wait(twin, 1)
    started = time.monotonic()
    saved_profile(tmp_path).save_game(session)
    one_save = time.monotonic() - started

    height, outcomes = 7.5, set()
    for _ in range(200):
        reader, writer = os.pipe()
        if (child := os.fork()) == 0:
            try:
                save_until_killed(writer)
            finally:
                os._exit(1)
        os.close(writer)
        with os.fdopen(reader, "rb", buffering=0) as reports:
            reports.read(1)
            finished = len(reports.read(chance.randrange(2)))  # half the kills fall among appends, half in a rewrite
            time.sleep(chance.uniform(0, min(one_save, 0.02)))
            os.kill(child, 9)
            assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -9
            finished += len(reports.read())

        profile = Profile(tmp_path)
        resumed = profile.resume()
        assert profile.messages == []
        assert profile.progress.height - height in (finished, finished + 1)
        assert digest(resumed) == digests[resumed.last_tick]
        assert not finished or resumed.last_tick - first_tick in (finished - 1, finished)
        outcomes.add(profile.progress.height - height - finished)
        height = profile.progress.height
        for older in list(profile.other_games(resumed)):  # each child begins a game, and would read all those before
            profile.throw_away(older)
    assert outcomes == {0, 1}, "kills must land both before and after a file is replaced"
