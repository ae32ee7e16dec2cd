import itertools
import random

import pytest

from goo.game.actions import Move, Release, Set
from goo.game.clock import Clock
from goo.game.game import Game
from goo.game.history import history, seeker
from goo.game.history.packed_actions import unpack_steps
from goo.game.history.playback import Playback
from goo.game.history.rewind import LEAPING_SPEED, Rewind
from goo.game.pilot import Pilot
from goo.game.session import Session
from goo.level.reader import load_level, parse_level
from goo.physics.table import NONE
from tests.history.plays import LEVEL, assert_resimulates, digest, grab_a_ball, one_move_in, wait


def long_play(ticks=200):
    """A session with a move and live tuning in it, and its hash at every tick."""
    session = Session(LEVEL)
    digests = [digest(session)]
    script = itertools.chain(Pilot(session.game).place(1.15, 0.0, origin="top"), [[Set("gravity", 7)]])
    for actions in itertools.islice(itertools.chain(script, itertools.repeat([])), ticks):
        session.tick(actions)
        digests.append(digest(session))
    return session, digests


@pytest.fixture
def advances(monkeypatch):
    calls = []
    advance = Game.advance
    monkeypatch.setattr(Game, "advance", lambda game: calls.append(1) or advance(game))
    return calls


@pytest.mark.parametrize("source", ["session", "resumed", "playback"])
def test_seek_shows_exactly_what_was(source):
    session, digests = long_play()
    replay = session.replay()
    player = {"session": session, "resumed": Session.resumed(replay), "playback": Playback(replay)}[source]
    for tick in (199, 3, 61, 60, 0, 131, 17, 200):
        player.seek(tick)
        assert digest(player) == digests[tick]
    assert player.last_tick == 200


def test_looking_at_the_past_keeps_the_future_until_play_goes_on_and_redo_even_then():
    session, digests = long_play()
    session.seek(5)
    session.act([Move(3, 3)])
    session.set("drag", 1)
    assert (session.rewound, session.last_tick, session.game.variables.gravity) == (True, 200, 7)
    assert_resimulates(session)
    wait(session, 3)
    assert (session.rewound, session.last_tick, session.marks[0].kind) == (False, 8, "tune")
    assert_resimulates(session)
    assert session.redo()
    assert digest(session) == digests[200]
    assert session.game.variables.drag == 1


def test_playing_on_from_the_middle_of_a_carry_drops_the_ball():
    session = one_move_in()
    session.seek(session.marks[0].tick)
    assert session.game.preview().refusal is None
    session.tick()
    assert (session.game.state.hands.ball[0], session.game.state.moves) == (NONE, 0)
    assert_resimulates(session)


@pytest.mark.parametrize("kind", [Session.resumed, Playback])
def test_a_scrub_does_little_work_each_frame_and_converges(kind, advances):
    session, digests = long_play()
    player = kind(session.replay())
    for _ in range(16):
        advances.clear()
        player.scrub(110)
        assert len(advances) <= seeker.MOST_TICKS
        assert abs(player.game.state.tick - 110) <= 30
        assert digest(player) == digests[player.game.state.tick]
    assert player.game.state.tick == 110


def test_a_held_rewind_only_ever_goes_back_and_smoothly_while_it_is_slow():
    session, _ = long_play()
    rewind, shown = Rewind(session), [200]
    while shown[-1]:
        rewind.update(1 / 60)
        shown.append(session.game.state.tick)
    steps = [earlier - later for earlier, later in itertools.pairwise(shown)]
    assert 0 <= min(steps) <= max(steps) <= 4
    assert len(steps) < 200 / 1.5


MARBLES = "terrain: [{box: {at: [0, -1], size: [60, 2]}}]\nballs: [{at: [0, 0.2], count: 2000, kind: marble}]"


@pytest.fixture(scope="module", params=["cloth", "marbles"])
def heavy_play(request):
    """A replay of 10,000 nodes or of 2,000 marbles, and its hash at every tenth tick."""
    session = Session(load_level("ten-thousand") if request.param == "cloth" else parse_level(MARBLES))
    digests = {}
    for tick in range(1, 151):
        session.tick()
        if tick % 10 == 0:
            digests[tick] = digest(session)
    return session.replay(), digests


def test_a_heavy_scene_rewinds_smoothly_for_little_work_and_memory(heavy_play, advances):
    replay, digests = heavy_play
    session = Session.resumed(replay)  # with no state at hand but one a second
    stored, rewind, shown, work = session.history_size, Rewind(session), [150], []
    while shown[-1]:
        advances.clear()
        rewind.update(1 / 60)
        shown.append(session.game.state.tick)
        work.append(len(advances))
        assert shown[-1] not in digests or digest(session) == digests[shown[-1]]
        assert session.history_size - stored <= seeker.MOST_MEMORY
    steps = [earlier - later for earlier, later in itertools.pairwise(shown)]
    assert 0 <= min(steps) <= max(steps) <= 6
    assert len(set(shown)) >= 60 and len(steps) <= 150 / 1.5 + 10
    assert max(work) <= 6 and sum(work) <= 2 * 150


def test_a_drag_either_way_through_a_heavy_scene_shows_every_second_tick(heavy_play, advances):
    playback, shown = Playback(heavy_play[0]), set()
    for tick in *range(50, 100), *range(100, 50, -1):
        advances.clear()
        playback.scrub(tick)
        assert len(advances) <= 6
        shown.add(playback.game.state.tick)
        assert abs(playback.game.state.tick - tick) <= 1 or (tick < 60 and 100 not in shown)
    assert shown >= set(range(52, 101, 2))


def test_with_room_for_few_states_a_long_rewind_is_still_smooth_and_speeds_up(monkeypatch, advances):
    session = Session.resumed(long_play(2500)[0].replay())
    monkeypatch.setattr(seeker, "MOST_TICKS", seeker.FEWEST_TICKS)
    monkeypatch.setattr(seeker, "MOST_MEMORY", memory := 32 * seeker._size_of(session.game.state))
    rewind, shown = Rewind(session), [2500]
    advances.clear()
    while rewind.speed < LEAPING_SPEED:
        rewind.update(1 / 60)
        shown.append(session.game.state.tick)
        assert session._attempt.history.seeker.size <= memory
    steps = [earlier - later for earlier, later in itertools.pairwise(shown[30:-1])]
    assert max(steps) <= 8 and steps.count(0) < len(steps) / 10
    assert len(advances) <= 2 * (2500 - shown[-1])
    for _ in range(80):
        rewind.update(1 / 60)
    assert session.game.state.tick == 0


def test_history_keeps_within_its_budget_and_still_reaches_every_moment(monkeypatch):
    monkeypatch.setattr(history, "MEMORY", 20_000)
    monkeypatch.setattr(seeker, "MOST_MEMORY", 0)
    session, digests = long_play(900)
    assert session.history_size < 21_000
    assert sum(segment.state is None for segment in session.replay().segments) > 4
    session.seek(333)
    assert digest(session) == digests[333]
    assert session.undo()
    assert session.game.state.moves == 0


def test_pointing_during_a_long_pause_is_packed_away():
    session = Session(LEVEL)
    session.paused = True
    for step in range(history.MOST_STEPS + 50):
        session.act([Move(step / 1000, 5), Move(step / 1000, 5)])
    assert [len(unpack_steps(segment.steps)) for segment in session.replay().segments] == [history.MOST_STEPS, 50, 0]
    assert_resimulates(session)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_the_player_does_the_surviving_timeline_resimulates(seed):
    chance, session = random.Random(seed), Session(LEVEL, seed=seed)

    def place():
        grab_a_ball(session, player := chance.randrange(2))
        session.tick([Move(chance.uniform(-1.5, 1.5), chance.uniform(0.5, 1.5), player=player)])
        session.act([Release(player=player)] * (chance.random() < 0.8))

    deeds = {
        place: 5,
        lambda: wait(session, chance.randrange(25)): 5,
        session.undo: 3,
        session.redo: 3,
        session.restart: 0.5,
        lambda: session.seek(chance.randint(0, session.last_tick)): 2,
        lambda: session.scrub(chance.randint(0, session.last_tick)): 2,
        lambda: session.set("springk", chance.choice([1000, 3000, 9000])): 1,
        lambda: setattr(session, "paused", chance.random() < 0.3): 1,
    }
    for count, deed in enumerate(chance.choices(list(deeds), list(deeds.values()), k=90), 1):
        deed()
        assert session.game.variables.springk == session.console.get("springk", 3000)
        if count % 30 == 0:
            assert_resimulates(session)


def test_the_same_actions_give_the_same_hash_at_any_frame_rate():
    def play(frames_a_second, timescale=1.0):
        session, clock = Session(LEVEL, {"timescale": timescale}), Clock()
        script = Pilot(session.game).place(1.15, 0.0, origin="top")
        for _ in range(round(2 * frames_a_second / timescale)):
            for _ in range(clock.due(1 / frames_a_second, timescale)):
                session.tick(next(script, []))
            assert 0 <= clock.blend < 1
        assert (session.game.state.tick, session.game.state.moves) == (120, 1)
        return digest(session)

    assert len({play(30), play(60), play(144), play(60, timescale=0.25), play(30, timescale=4)}) == 1
