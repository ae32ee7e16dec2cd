"""A level's own music and ambience."""

import numpy as np
import pytest
import soundfile

from goo.audio import tunes
from goo.audio.recipes import recipes
from goo.audio.score import instruments
from goo.audio.synth import RATE
from goo.level.model import AmbienceName
from goo.level.reader import load_level
from goo.level.scores import DRUMS, INSTRUMENTS
from goo.render.file_problems import file_problems
from tests.sound.listening import strongest_pitch


def level_with(folder, keys):
    (folder / "a.yaml").write_text(f"balls: [{{at: [0, 1]}}]\ntheme: coast\n{keys}")
    return load_level(folder / "a.yaml")


def tone(rate, seconds=1.5):
    return np.sin(np.arange(int(rate * seconds)) * 2 * np.pi * 440 / rate)


@pytest.mark.parametrize(("name", "rate", "channels"), [("a.ogg", 44_100, 2), ("a.WAV", 8000, 1)])
def test_a_recording_keeps_its_pitch_and_length_and_is_turned_down(tmp_path, name, rate, channels):
    soundfile.write(tmp_path / name, np.column_stack([0.9 * tone(rate)] * channels), rate)
    samples, _ = tunes.load(tunes.music_of(level_with(tmp_path, f"music: {name}")))
    assert samples.shape == (1.5 * RATE, 2)
    assert strongest_pitch(samples[:, 1]) == pytest.approx(440, abs=1)
    assert np.sqrt(np.mean(samples**2)) == pytest.approx(tunes.LOUDEST_MEAN, rel=0.01)


@pytest.mark.parametrize(
    ("write", "words"),
    [
        (lambda file: None, "not in the level's folder"),
        (lambda file: file.write_bytes(b"RIFF and no more"), "not an Ogg or WAV"),
        (lambda file: soundfile.write(file, tone(8000), 8000, format="FLAC"), "not an Ogg or WAV"),
        (lambda file: soundfile.write(file, np.zeros((9, 6)), 8000), "mono or stereo"),
        (lambda file: soundfile.write(file, np.zeros(361 * 8000, np.int16), 8000), "at most 360 s"),
    ],
)
def test_a_recording_that_cannot_be_had_is_explained_and_the_themes_music_plays(tmp_path, write, words):
    write(tmp_path / "a.wav")
    level = level_with(tmp_path, "music: a.wav")
    (problem,) = file_problems(level)
    assert words in problem.cause
    assert tunes.load(tune := tunes.music_of(level)) is None and tune.built_in == "coast"


def test_a_score_is_played_and_a_broken_one_is_located(tmp_path):
    text = "tempo: 240\nhome: D\nparts: {a: ocarina}\nchords: {C: C3}\nsections: {s: {chords: C, a: A4}}\nform: s"
    (tmp_path / "a.score").write_text(text)
    level = level_with(tmp_path, "ambience: a.score\nmusic: silence")
    samples, home = tunes.load(tunes.ambience_of(level))
    assert (len(samples), home, tunes.music_of(level).built_in) == (RATE, 2, None)
    assert strongest_pitch(samples[:, 0]) == pytest.approx(440, abs=2)
    (tmp_path / "a.score").write_text(text.replace("A4", "A"))
    assert next(file_problems(level)).cause.startswith("a.score:5:30: 'A' is not a note.")


def test_all_that_the_format_offers_can_be_played():
    assert list(instruments()) == [*INSTRUMENTS, *DRUMS]
    assert all(recipes()[name].loop for name in AmbienceName.built_in)
