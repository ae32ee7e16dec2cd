import json
import random
import re
import zlib
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from goo.errors import GooError
from goo.game.actions import AddBall, AddBody, Cut, Erase, Join, Move, Pin, Release, Resize, Tug, Whistle
from goo.game.game import Game
from goo.game.history import packed_state
from goo.game.history import replay as replay_file
from goo.game.history.packed_state import pack_state, unpack_state
from goo.game.history.recording import Mark, MarkKind, Moment
from goo.game.history.replay import read_replay, write_replay
from goo.game.history.seeker import Seeker
from goo.game.session import Session
from goo.level.reader import load_level
from tests.game.rules_kit import end_each_tick_with
from tests.history.plays import LEVEL, SCENE, SCENE_TEXT, digest, one_move_in, played_back, wait, win


@pytest.fixture(scope="module")
def replay():
    session = Session(LEVEL, {"drag": 0.5}, seed=-7)
    session.set("springk", 4000)
    return win(session).replay()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "play.gooreplay"


def refusal(path):
    with pytest.raises(GooError) as raised:
        read_replay(path)
    message = str(raised.value)
    assert str(path) in message
    assert "\n" not in message
    assert len(message) < len(str(path)) + 250
    return message


def with_segment(replay, index, **changes):
    segments = list(replay.segments)
    segments[index] = replace(segments[index], **changes)
    return replace(replay, segments=tuple(segments))


def with_state(replay, change):
    seeker = Seeker(Game(replay.level), ())
    state = seeker.unpack(replay.segments[1].state)
    change(state)
    return with_segment(replay, 1, state=seeker.pack(state))


def with_index(packed, change):
    head, _, body = zlib.decompress(packed).partition(b"\n")
    index = json.loads(head)
    change(index)
    return zlib.compress(json.dumps(index).encode() + b"\n" + body)


def test_a_replay_comes_back_whole_and_resimulates_to_the_same_hash(replay, path):
    write_replay(replay, path)
    assert read_replay(path) == replay
    playback = played_back(read_replay(path))
    assert (digest(playback), playback.snapped, playback.game.won) == (replay.hash, False, True)
    assert (playback.game.variables.springk, playback.game.variables.drag) == (4000, 0.5)


def test_every_tool_and_numpy_number_is_recorded(path):
    session = Session(SCENE)
    triangle = np.array([[3, 1], [4, 1], [3.5, 2]], np.float32)
    for action in (
        *(AddBall(2, 2, bare=True), Join(np.int64(1), 9), Pin(9, np.True_), Resize(1, 9, 2.0), AddBody(triangle, 3)),
        *(Tug(2), Move(np.float32(0.1), 2), Whistle(), Release(), Cut(0, 1), Erase(4)),
    ):
        session.tick([action])
    write_replay(session.replay(), path)
    playback = played_back(read_replay(path))
    assert (digest(playback), playback.notice, len(playback.game.state.bodies)) == (digest(session), None, 1)


def test_after_a_physics_change_it_snaps_plays_to_the_recorded_end_and_says_so(replay, monkeypatch):
    def gale(scene):
        scene.state.balls.velocity[:, 0] += 0.3

    end_each_tick_with(monkeypatch, gale)
    playback = played_back(replay)
    assert (digest(playback), playback.game.won, playback.snapped) == (replay.hash, True, True)
    assert "snapping" in playback.notice


def test_it_plays_to_the_end_even_if_the_new_physics_blows_up(replay):
    unstable = replay.segments[1].variables.changed({"stepper": "euler", "springk": 1e9})
    playback = played_back(with_segment(replay, 1, variables=unstable))
    assert (digest(playback), playback.snapped, playback.game.status) == (replay.hash, True, "won")


def test_states_outlive_columns_being_added_dropped_and_renamed(monkeypatch):
    state = one_move_in().game.state

    def age(index):
        columns = index["tables"]["balls"]["columns"]
        renamed = {"velocity": "speed", "radius": "long_gone"}
        index["tables"]["balls"]["columns"] = {renamed.get(name, name): layout for name, layout in columns.items()}
        index["tables"]["clouds"] = {"rows": 3, "columns": {}}
        index["values"] = {"tick": state.tick, "mood": "calm"}

    monkeypatch.setitem(packed_state.RENAMED, "balls.speed", "velocity")
    state.balls.radius[:] = 0.4
    opened = unpack_state(with_index(pack_state(state, ["common"]), age), ["common"], Game(LEVEL).state)
    assert (opened.balls.position == state.balls.position).all()
    assert (opened.balls.velocity == state.balls.velocity).all()
    assert (opened.balls.radius == 0.15).all()
    assert (opened.tick, opened.moves) == (state.tick, 0)


def test_every_column_that_the_first_release_stored_still_has_a_place():
    replay = read_replay(Path(__file__).parents[1] / "samples/saved-data-1/replays/every-action.gooreplay")
    index = json.loads(zlib.decompress(replay.segments[-1].state).partition(b"\n")[0])
    for table in "balls", "strands", "bodies":
        stored = {packed_state.RENAMED.get(f"{table}.{name}", name) for name in index["tables"][table]["columns"]}
        assert stored
        assert stored <= getattr(Game(LEVEL).state, table).declared.keys()


def test_kinds_are_known_by_name_so_that_a_release_may_add_some():
    state = Game(LEVEL).state
    state.balls.kind[0] = 1
    opened = unpack_state(pack_state(state, ["common", "own"]), ["common", "new", "own"], state)
    assert opened.balls.kind[:2].tolist() == [2, 0]


def test_a_replay_names_no_file(tmp_path, path, monkeypatch):
    level = tmp_path / "crate.yaml"
    level.write_text(SCENE_TEXT + "bodies: [{box: {at: [4, 1], size: [1, 1]}, picture: secret.png}]\n")
    (tmp_path / "secret.png").write_bytes(b"")
    with monkeypatch.context() as forger:
        forger.setattr(replay_file, "without_files", lambda level: level)
        write_replay(Session(load_level(level)).replay(), path)
    opened = read_replay(path).level
    assert (opened.path, opened.bodies[0].picture) == (None, None)


def test_a_replay_cut_off_anywhere_says_so(replay, path):
    write_replay(replay, path)
    whole = path.read_bytes()
    for length in (*range(1, 40), *range(40, len(whole), 97), len(whole) - 1):
        path.write_bytes(whole[:length])
        assert "cut off" in refusal(path)


def test_any_changed_byte_is_noticed(replay, path):
    write_replay(replay, path)
    whole = path.read_bytes()
    for place in (*range(40), *range(40, len(whole), 89)):
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 0x21]) + whole[place + 1 :])
        refusal(path)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n" + bytes(99), "not a Goo replay"),
        (SCENE_TEXT.encode(), "not a Goo replay"),
        (replay_file.MAGIC + b"\x03\x00whatever comes", "newer release"),
    ],
)
def test_a_foreign_file_gets_one_message(path, content, words):
    path.write_bytes(content)
    assert words in refusal(path)


def test_a_missing_or_oversized_file_or_a_folder_gets_one_message(replay, path):
    assert "Cannot read" in refusal(path)
    assert "Cannot read" in refusal(path.parent)
    with path.open("wb") as stream:
        stream.truncate(replay_file.LARGEST_FILE + 1)
    assert "larger than" in refusal(path)
    with pytest.raises(GooError, match="Cannot write"):
        write_replay(replay, path / "below")


def put(table, column, value):
    return lambda state: getattr(getattr(state, table), column).__setitem__(0, value)


@pytest.mark.parametrize(
    ("forge", "words"),
    [
        (put("balls", "position", np.nan), "not finite"),
        (put("strands", "rest", 1e300), "too large"),
        (put("strands", "ends", 99), "strands.ends"),
        (put("strands", "ends", -1), "strands.ends"),
        (put("hands", "ball", 99), "hands.ball"),
        (put("balls", "mode", 9), "balls.mode"),
        (put("balls", "mode", 2), "walker"),
        (put("balls", "kind", 99), "kind of goo"),
        (put("balls", "mass", 0), "too small"),
        (put("strands", "rest", 1e-320), "too small"),
        (lambda state: state.bodies.add(1, radius=-1), "too small"),
        (put("balls", "anchor", 0), "balls.anchor"),
        (lambda state: state.goals.add(1), "does not fit its level"),
        (lambda state: state.bodies.add(1), "no shape"),
        (lambda state: setattr(state, "names", {"x": 99}), "id"),
        (lambda state: setattr(state, "tick", 10**9), "out of place"),
        (lambda state: setattr(state, "lost", "yes"), "true or false"),
    ],
)
def test_a_forged_state_is_refused_on_reading(replay, path, forge, words):
    write_replay(with_state(replay, forge), path)
    assert words in refusal(path)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"state": zlib.compress(bytes(2 << 20))}, "too large"),
        ({"state": b"not zlib"}, "cannot be unpacked"),
        ({"steps": zlib.compress(b"[" * 100_000)}, "cannot be read"),
        ({"steps": zlib.compress(b'[[0, "exec", {}]]')}, "no action 'exec'"),
        ({"steps": zlib.compress(b'[[0, "Move", {"x": NaN, "y": 0}]]')}, "finite"),
        ({"steps": zlib.compress(b'[[0, "Move", {"x": 0}]]')}, "incomplete"),
        ({"steps": zlib.compress(b'[[0, "Release", {"player": -1}]]')}, "no player"),
        ({"steps": zlib.compress(b'[[99999, "Release", {}]]')}, "out of order"),
        ({"start": Moment(10**12)}, "out of order"),
        ({"marks": (Mark(MarkKind.MOVE, Moment(9999), Moment(0)),)}, "mark"),
    ],
)
def test_a_forged_segment_is_refused_on_reading(replay, path, monkeypatch, changes, words):
    monkeypatch.setattr(packed_state, "LARGEST_STATE", 1 << 20)
    write_replay(with_segment(replay, 1, **changes), path)
    assert words in refusal(path)


def test_a_state_whose_index_is_scrambled_is_refused_or_plays(path):
    session = Session(LEVEL)
    wait(session, 2)
    replay, chance = session.replay(), random.Random(0)
    head, _, body = zlib.decompress(replay.segments[0].state).partition(b"\n")
    tokens = list(re.finditer(rb'"[^"]*"|-?[\d.]+|true|false|\[[^\[\]]*\]', head))
    junk = [b"null", b"-1", b"0", b"3", b"1e400", b"99999999999999999999", b'"|O"', b'"<f8"', b"[]", b"{}", b"[[1]]"]
    refused = 0
    for token in chance.choices(tokens, k=150):
        forged = head[: token.start()] + chance.choice(junk) + head[token.end() :]
        write_replay(with_segment(replay, 0, state=zlib.compress(forged + b"\n" + body)), path)
        try:
            opened = read_replay(path)
        except GooError:
            refused += 1
        else:
            assert played_back(opened).game.report()["hash"] == replay.hash
    assert 50 < refused < 150
