import itertools
import re
from enum import Enum

import numpy as np
import pytest

from goo.audio import cues, synth
from goo.audio.recipes import recipes, render_effect, seeded, voices
from goo.audio.score import load_score, perform, render_jingle, render_loop
from goo.audio.synth import RATE, SynthLayer
from goo.game.events import EventType
from goo.level.kinds import LOOKS
from goo.level.problems import LevelError
from goo.level.scores import SCORE
from goo.level.side_files import parse_side_file
from goo.level.themes import THEMES
from tests.sound.listening import loudness, spectrum, strongest_pitch


def small_score(line, chords="C"):
    text = f"""
        tempo: 120
        home: G
        parts: {{tune: ocarina}}
        chords: {{C: C3 E3 G3, F: F3 A3 C4}}
        sections: {{a: {{chords: {chords}, tune: {line}}}}}
        form: [a]
    """
    return parse_side_file(text.encode(), "small", SCORE)


def test_a_layer_has_the_pitch_and_decay_that_it_states():
    tone = synth.render([SynthLayer(pitch=(500.0,), length=1.0, decay=0.25)], seeded())
    assert strongest_pitch(tone) == pytest.approx(500, abs=0.5)
    assert loudness(tone[16000:19200]) / loudness(tone[8000:11200]) == pytest.approx(np.exp(-1), rel=0.01)
    assert strongest_pitch(synth.resampled(tone, 1.5)) == pytest.approx(750, abs=0.5)


def test_noise_keeps_to_its_band():
    frequencies, power = spectrum(synth.render([SynthLayer(pitch=(3000.0,), noise=400, length=1.0)], seeded()))
    assert power[np.abs(frequencies - 3000) < 400].sum() > 0.99 * power.sum()


@pytest.mark.parametrize("name", recipes())
def test_an_effect_has_headroom_and_neither_clicks_nor_shrieks(name):
    recipe = recipes()[name]
    for take in range(recipe.takes):
        samples = render_effect(name, take=take)
        assert 0.02 < np.abs(samples).max() <= 0.71
        assert abs(samples.mean()) < 0.005
        if recipe.loop:
            assert abs(samples[0] - samples[-1]) <= np.abs(np.diff(samples)).max()
        else:
            assert max(abs(samples[0]), abs(samples[-1])) < 1e-4
        frequencies, power = spectrum(samples)
        assert power[frequencies > 7000].sum() < 0.01 * power.sum()


def test_every_happening_is_heard():
    own = [
        each
        for each in Enum.__subclasses__()
        if re.fullmatch(r"goo\.features\..*Event", f"{each.__module__}.{each.__name__}")
    ]
    assert cues.EFFECTS.keys() | cues.JINGLES.keys() == {what for events in (EventType, *own) for what in events}
    assert {*(effect.name for effect in cues.EFFECTS.values()), *cues.BY_LOOK.values()} <= recipes().keys()


def test_every_look_has_a_voice_of_its_own():
    assert set(voices()) == set(LOOKS)
    squeaks = [np.abs(np.fft.rfft(render_effect("squeak", look), 16384)) for look in LOOKS]
    for first, second in itertools.combinations(squeaks, 2):
        assert np.corrcoef(first, second)[0, 1] < 0.97


def test_notation():
    notes = small_score("A4 . - 1+3 | . 2", chords="C F").notes
    assert [note.key for note in notes] == [69, 48, 55, 57]
    assert [note.start for note in notes] == pytest.approx([0, 1.5, 1.5, 3], abs=0.02)
    assert [note.length for note in notes] == pytest.approx([1, 1.5, 1.5, 1])
    with pytest.raises(LevelError, match="2 bars do not fill"):
        small_score("A4 | A4", chords="C F C")


def test_notes_are_in_tune_and_can_be_transposed():
    score = small_score("A4")
    assert strongest_pitch(perform(score)[:, 0]) == pytest.approx(440, abs=1)
    assert strongest_pitch(perform(score, score.home)[:, 0]) == pytest.approx(440 * 2 ** (-5 / 12), abs=1)


def test_a_loop_sounds_as_if_the_piece_were_played_again():
    score = small_score("C4 E4 G4 C5")
    once, count = perform(score), synth.frames(score.seconds)
    twice = np.zeros((count + len(once), 2), np.float32)
    twice[: len(once)] += once
    twice[count:] += once
    assert loudness(once[count:]) > 0
    assert np.allclose(render_loop(score), synth.normalised(twice[count : 2 * count], score.level), atol=1e-5)


@pytest.mark.parametrize("theme", ["title", *THEMES])
def test_music_is_long_gentle_and_unbroken(theme):
    loop = render_loop(load_score(theme))
    assert len(loop) > 60 * RATE
    assert np.abs(loop).max() < 0.4
    assert 0.035 < loudness(loop) < 0.07
    assert min(loudness(loop[start : start + 2 * RATE]) for start in range(0, len(loop) - RATE, RATE)) > 0.003
    near = np.concatenate([loop[-200:], loop[:200]])
    steps = np.abs(np.diff(near, axis=0))
    assert steps[199].max() <= 1.1 * np.delete(steps, 199, axis=0).max()


@pytest.mark.parametrize("name", cues.JINGLES.values())
def test_a_jingle_dies_away(name):
    assert np.abs(render_jingle(load_score(name), 0)[-100:]).max() < 1e-3
