"""The real pyglet players on OpenAL. The device is opened once a process, so each test has its own."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from goo.audio.mixer import CEILING

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs OpenAL Soft as the sound driver")

NO_OPENAL = 77
PRELUDE = f"""
import sys, time
import numpy as np
import goo.graphics, pyglet
pyglet.options.audio = ("openal", "silent")
from goo.audio.mixer import Clip, Mixer
from goo.audio.sound import open_device
new_channel = open_device()
if new_channel is None:
    sys.exit({NO_OPENAL})
mixer = Mixer(new_channel, time.monotonic)
def tone(level, frames):
    return Clip.of(np.repeat(level * np.sin(np.arange(frames) * np.pi / 40), 2).reshape(-1, 2))
"""


def run(script, **environment):
    done = subprocess.run(
        [sys.executable, "-c", PRELUDE + script],
        env=os.environ | environment,
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert not done.stderr
    return done.returncode


def run_on_openal(script, **environment):
    status = run(script, **environment)
    if status == NO_OPENAL and not os.environ.get("CI"):
        pytest.skip("OpenAL Soft is not installed")
    assert status == 0


def test_no_device_is_noticed():
    assert run("", ALSOFT_DRIVERS="none-such") == NO_OPENAL


def test_more_sounds_than_openal_has_voices():
    script = """
for count in range(600):
    mixer.play(tone(0.2 + count / 1000, 8000), 1.0)
    mixer.update({}, 0.01)
"""
    run_on_openal(script, ALSOFT_DRIVERS="null")


def test_an_unplugged_device_is_silent_and_plays_again_when_it_is_back():
    script = """
from unittest import mock
driver = pyglet.media.get_audio_driver()
music = {tone(0.3, 4000): 1.0}
mixer.update(music, 0.01)
voice = type(driver.create_audio_player(pyglet.media.synthesis.Silence(1), pyglet.media.Player()))
gone = mock.Mock(side_effect=OSError("The device was removed"))
with mock.patch.multiple(voice, __init__=gone, play=gone, stop=gone, clear=gone, set_volume=gone):
    for count in range(20):
        mixer.play(tone(0.5, 8000), 1.0)
        mixer.update(music if count % 2 else {}, 0.01)
    mixer.stop()
assert gone.call_count > 20
with mock.patch.object(voice, "play") as play:
    mixer.play(tone(0.5, 8000), 1.0)
assert play.called
"""
    run_on_openal(script, ALSOFT_DRIVERS="null")


def test_xaudio2_is_never_tried():
    script = """
pyglet.options.audio = ("xaudio2", "directsound", "silent")
open_device()
assert pyglet.options.audio == ("directsound", "silent")
"""
    run_on_openal(script, ALSOFT_DRIVERS="null")


def test_what_reaches_the_speaker_loops_and_does_not_clip(tmp_path):
    recording, config = tmp_path / "heard.wav", tmp_path / "alsoft.conf"
    config.write_text(f"sample-type=int16\nchannels=stereo\noutput-limiter=false\n[wave]\nfile={recording}\n")
    script = """
music = {tone(0.3, 4000): 1.0}
for frame in range(100):
    mixer.update(music, 0.02)
    for _ in range(20 if frame == 10 else 0):
        mixer.play(tone(0.9, 6400), 1.0)
    time.sleep(0.02)
"""
    run_on_openal(script, ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(config))
    content = recording.read_bytes()
    heard = np.abs(np.frombuffer(content[content.index(b"data") + 8 :], "<i2") / 32767)
    assert 0.5 < heard.max() < (1 + CEILING) / 2
    assert np.count_nonzero(heard > 0.1) > 2 * 44100 / 2  # far more than the eighth of a second that the clip lasts
