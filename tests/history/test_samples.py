"""Data in each stored format. These files are never made again: every later release must open them whole."""

import json
import shutil
import zlib
from dataclasses import replace
from pathlib import Path

import pytest

from goo.game.actions import Action
from goo.game.history.packed_state import RENAMED
from goo.game.history.replay import read_replay
from goo.level.model import Medals
from goo.storage import LevelRecord, Profile, Settings
from tests.history.plays import played_back, winning_move

SAMPLES = Path(__file__).parents[1] / "samples/saved-data-1"
MECHANISMS = sorted(SAMPLES.with_name("replays-2").glob("*.gooreplay"))


@pytest.fixture
def profile(tmp_path):
    profile = Profile(shutil.copytree(SAMPLES, tmp_path / "home"))
    yield profile
    assert profile.messages == []


def place_of(game, ball_id):
    return game.state.balls.position[game.state.names[ball_id]].tolist()


def test_settings_progress_and_console_history(profile):
    assert profile.settings == Settings(0.25, 0.5, True, True, 1.25, "euler")
    assert profile.console_history == ["springk 500", "help stepper"]
    rank = (1, 2, 10, -8, -12.5)
    assert profile.progress["first-steps"] == LevelRecord(True, frozenset({"balls", "time"}), 10, 8, 12.5, 6, rank)
    assert (profile.progress.surplus, profile.progress.height) == (6, 7.5)


def test_the_record_and_best_replay_of_a_players_own_level(profile):
    level = profile.resume().game.level
    assert profile.progress.of(level).medals == {"balls", "moves", "time"}
    playback = played_back(read_replay(profile.best_replay(level)))
    assert (playback.failure, playback.game.won, playback.game.state.tick) == (None, True, 107)
    assert place_of(playback.game, "peak") == pytest.approx([0.60821617, 2.19102335])


@pytest.mark.parametrize("format", [1, 2])
def test_an_own_levels_medals_are_found_after_its_marks_have_changed(tmp_path, format):
    profile = Profile(shutil.copytree(SAMPLES.with_name(f"saved-data-{format}"), tmp_path / "home"))
    harder = replace(read_replay(next(SAMPLES.glob("saves/*"))).level, medals=Medals(moves=1))
    assert profile.progress.of(harder).medals == {"balls", "moves", "time"}
    assert profile.messages == []


def test_settings_progress_and_console_history_with_checksums(tmp_path, profile):
    later = Profile(shutil.copytree(SAMPLES.with_name("saved-data-2"), tmp_path / "later"))
    assert later.settings == Settings(0.25, 0.75, True, True, 1.25, "euler")
    assert later.console_history == ["springk 500", "help stepper", "load limbo"]
    assert (later.progress, later.messages) == (profile.progress, [])


def test_progress_with_a_masters_mark_a_pack_the_story_and_earlier_heights(tmp_path):
    later = Profile(shutil.copytree(SAMPLES.with_name("journey-2"), tmp_path / "later"))
    progress = later.progress
    assert progress["first-steps"].medals == {"balls", "moves", "time", "master"}
    assert progress["packs/fair-1a2b3c4d5e.lanterns"].time == 30
    assert (progress.height, progress.earlier_heights) == (12.5, (4.25, 7.5))
    assert (progress.stories, later.messages) == ({"first-steps.closing"}, [])


def test_an_unfinished_game(profile):
    session = profile.resume(read_replay(next(SAMPLES.glob("saves/*"))).level)
    assert (session.last_tick, session.seed, session.overrides) == (40, 3, {"drag": 0.5})
    assert (session.game.variables.springk, session.tuned) == (4000, True)
    assert place_of(session.game, "side") == pytest.approx([1.14992587, 1.14511548])
    winning_move(session)
    assert [session.undo() for _ in range(3)] == [True, True, False]


def test_a_replay_with_every_action():
    replay = read_replay(SAMPLES / "replays/every-action.gooreplay")
    taken = {type(action) for segment in replay.segments for _, action in segment.timed_steps()}
    assert len(taken) == 14
    assert all(issubclass(kind, Action) for kind in taken)
    playback = played_back(replay)
    game = playback.game
    assert (playback.failure, game.state.tick, game.variables.stepper) == (None, 70, "euler")
    assert game.kinds[game.state.balls.kind[-1]].name == "heavy"
    assert game.state.bodies.position.ravel().tolist() == pytest.approx([-5, 2, 3.5, 1 / 3], abs=1e-6)


@pytest.mark.parametrize("path", MECHANISMS, ids=lambda path: path.stem)
def test_a_replay_of_a_mechanism_plays_to_its_end_and_all_that_it_stored_has_a_place(path):
    replay = read_replay(path)
    playback = played_back(replay)
    assert (playback.failure, playback.game.state.tick) == (None, replay.last_tick)
    tables = playback.game.state.tables()
    index = json.loads(zlib.decompress(replay.segments[-1].state).partition(b"\n")[0])
    for table, stored in index["tables"].items():
        assert {RENAMED.get(f"{table}.{name}", name) for name in stored["columns"]} <= tables[table].declared.keys()


def test_the_actions_that_format_2_added():
    steps = [step for path in MECHANISMS for segment in read_replay(path).segments for step in segment.timed_steps()]
    assert {"Aim", "Fire", "Pour"} <= {type(action).__name__ for _, action in steps}
