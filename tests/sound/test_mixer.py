import numpy as np
import pytest

from goo.audio.mixer import CEILING, EFFECT_CHANNELS, Clip, Mixer
from goo.audio.synth import RATE
from tests.sound.listening import FRAME, Device


def steady(level, seconds):
    """The worst case: every sample at the peak, and all of one sign."""
    return Clip.of(np.full((round(seconds * RATE), 2), level, np.float32))


def run(mixer, device, seconds, loops=None):
    for _ in range(round(seconds / FRAME)):
        mixer.update(loops or {}, FRAME)
        device.run_frame()


@pytest.mark.parametrize("latency", [0.0, 0.08])
def test_nothing_clips_however_much_is_played(latency):
    device, random = Device(latency), np.random.default_rng(1)
    mixer = Mixer(device.new_channel, device.clock)
    music = {steady(0.4, 1): 1.0}
    for _ in range(300):
        for _ in range(random.choice([0, 0, 0, 0, 1, 30])):
            mixer.play(steady(random.uniform(0.1, 1), random.uniform(0.02, 0.4)), random.uniform(0.2, 1))
        run(mixer, device, FRAME, music)
    assert 0.8 < np.abs(np.concatenate(device.output)).max() <= CEILING + 1e-6
    assert len(device.channels) == EFFECT_CHANNELS + 1


def test_the_volume_comes_back_after_a_din():
    device = Device()
    mixer = Mixer(device.new_channel, device.clock)
    music = {steady(0.3, 1): 1.0}
    for _ in range(10):
        mixer.play(steady(0.9, 0.1), 1.0)
    run(mixer, device, 1.5, music)
    assert device.output[-1] == pytest.approx(0.3, abs=1e-3)


def test_a_full_pool_gives_way_to_the_louder():
    device = Device()
    mixer = Mixer(device.new_channel, device.clock)
    for _ in range(EFFECT_CHANNELS):
        mixer.play(steady(0.02, 1), 1.0)
    mixer.play(steady(0.01, 1), 1.0)
    mixer.play(steady(0.3, 1), 1.0)
    assert device.run_frame() == pytest.approx(0.02 * (EFFECT_CHANNELS - 1) + 0.3, abs=1e-3)
