"""What the player hears of a game, on a device that adds its channels up in memory."""

import itertools

import numpy as np
import pytest

from goo.audio import Sound, cues
from goo.audio.mixer import EFFECT_CHANNELS, LOOP_CHANNELS
from goo.audio.synth import RATE
from goo.features.pipes.rules import PipeEvent
from goo.features.wind.model import Wind
from goo.game.events import Event, EventType
from goo.game.game import Game
from goo.level.model import Ball, Level, Strand
from tests.sound.listening import FRAME, Listener, is_ready, loudness, strongest_pitch


@pytest.fixture
def listener():
    listener = Listener()
    yield listener
    listener.sound.close()


def hanging(mass=1.0, **more):
    """One ball on one strand, which it stretches by mass/300 of its length."""
    balls = (Ball((0, 1), "hook", pinned=True), Ball((0, 0), "weight", mass=mass))
    return Game(Level.of(balls=balls, strands=(Strand(("hook", "weight")),), **more), {"springkf": 600})


def hear(listener, game, event):
    listener.sound.notice([event], game)
    return listener.listen(0.6)


def test_a_whole_tower_snapping_over_the_music_does_not_clip(listener):
    game = hanging()
    for kind in game.kinds:  # or which sounds are ready in a frame would depend on another thread
        listener.sound._bank.prepare(kind.look)
    listener.sound.music("foundry")
    listener.listen(2)
    din = [Event(what, kind=kind, amount=9) for what in EventType for kind in range(len(game.kinds))] * 20
    output = listener.listen(2, game, lambda: listener.sound.notice(din, game))
    assert 0.3 < np.abs(output).max() < 0.91
    assert len(listener.device.channels) <= EFFECT_CHANNELS + LOOP_CHANNELS


def test_no_two_plops_are_alike(listener):
    game = hanging()
    plops = [hear(listener, game, Event(EventType.ATTACHED, kind=0))[:, 0] for _ in range(6)]
    assert all(abs(np.corrcoef(first, second)[0, 1]) < 0.9 for first, second in itertools.pairwise(plops))


def test_small_goo_squeaks_higher_than_big(listener):
    game = hanging()
    bomb, balloon = (
        hear(listener, game, Event(EventType.GRABBED, kind=game.kinds.index(name)))[:, 0]
        for name in ("bomb", "balloon")
    )
    assert strongest_pitch(balloon) > 1.3 * strongest_pitch(bomb)


def test_gulps_climb_a_scale_in_the_key_of_the_music(listener):
    game = hanging()
    listener.settings.music_volume = 0.0
    listener.sound.music("meadow")
    listener.listen(0.1)
    gulps = [hear(listener, game, Event(PipeEvent.COLLECTED, kind=0, amount=count)) for count in range(1, 7)]
    g_major_pentatonic = [196.0, 220.0, 246.9, 293.7, 329.6, 392.0]
    assert [strongest_pitch(gulp[RATE // 6 :, 0]) for gulp in gulps] == pytest.approx(g_major_pentatonic, rel=0.01)
    assert max(cues.gulp_semitones(count) for count in range(1000)) < 24


def test_harder_landings_are_louder_and_a_touch_is_silent(listener):
    game = hanging()
    touch, soft, hard = (
        np.abs(hear(listener, game, Event(EventType.LANDED, kind=0, amount=speed))).max() for speed in (0.5, 2, 9)
    )
    assert 0 == touch < soft < hard / 1.5


def test_a_sound_comes_from_its_side_of_the_pointer(listener):
    game = hanging()
    game.state.hands.present[0] = True
    output = hear(listener, game, Event(EventType.SNAPPED, at=(-10, 0)))
    assert loudness(output[:, 0]) > 1.5 * loudness(output[:, 1])


@pytest.mark.parametrize(("mass", "creaks"), [(10, False), (82, True)])
def test_only_a_strand_near_snapping_creaks_and_never_while_paused(listener, mass, creaks):
    game = hanging(mass)
    assert listener.listen(4, game, game.tick).any() == creaks
    assert len(game.state.strands) == 1
    listener.listen(1.2, game)
    assert not listener.listen(3, game).any()


def test_wind_is_heard_while_the_game_runs(listener):
    game = hanging(winds=(Wind((5, 0)),))
    assert loudness(listener.listen(1, game, game.tick)) > 0.005
    listener.listen(1, game)
    assert not listener.listen(0.2, game).any()


def test_music_fades_in_ducks_for_the_fanfare_and_fades_out(listener):
    listener.sound.music("lab")
    listener.listen(0.2)
    (music,) = listener.device.channels
    assert 0 < music.volume < 0.2
    listener.listen(2)
    assert music.volume == 1
    assert loudness(hear(listener, hanging(), Event(EventType.WON))) > 0.02
    assert music.volume < 0.3
    listener.listen(6)
    assert music.volume == 1
    listener.sound.music(None)
    assert listener.listen(1.6).any()
    assert not listener.listen(0.2).any()


def test_volumes_act_at_once(listener):
    listener.sound.music("lab")
    listener.listen(1)
    listener.settings.music_volume = listener.settings.sound_volume = 0.0
    assert not listener.listen(0.2, each_frame=lambda: listener.sound.play("click")).any()
    listener.settings.sound_volume = 0.5
    listener.sound.play("click")
    assert listener.listen(0.2).any()


def test_without_a_device_nothing_is_synthesised(listener, monkeypatch):
    monkeypatch.setattr("goo.audio.bank.SoundBank.takes", None)
    monkeypatch.setattr("goo.audio.bank.SoundBank.track", None)
    sound, game = Sound(listener.settings, lambda: None), hanging()
    for _ in range(200):
        sound.music("title")
        sound.play("click")
        sound.notice([Event(what) for what in EventType], game)
        sound.update(game, FRAME)
    assert not is_ready(sound)
    sound.close()
