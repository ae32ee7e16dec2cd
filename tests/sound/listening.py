"""A sound device that adds its channels up in memory, and ways to measure what it heard."""

import time
from types import SimpleNamespace

import numpy as np

from goo.audio import Sound
from goo.audio.synth import RATE

FRAME = 1 / 50


class Channel:
    def __init__(self, device):
        self.device, self.samples, self.place, self.volume, self.loop = device, None, 0, 0.0, False

    def start(self, pcm, volume, loop):
        self.samples = np.frombuffer(pcm, "<i2").reshape(-1, 2)
        self.place, self.volume, self.loop = 0 if loop else -self.device.delay, volume, loop
        self.device.started.append(SimpleNamespace(at=self.device.now, samples=self.samples, volume=volume, loop=loop))

    def set_volume(self, volume):
        self.volume = volume

    def stop(self):
        self.samples = None


class Device:
    def __init__(self, latency=0.0):
        self.now, self.delay = 0.0, round(latency * RATE)
        self.channels, self.started, self.output = [], [], []

    def clock(self):
        return self.now

    def new_channel(self):
        self.channels.append(Channel(self))
        return self.channels[-1]

    def run_frame(self):
        block = np.zeros((round(FRAME * RATE), 2))
        for channel in self.channels:
            if channel.samples is not None:
                places = channel.place + np.arange(len(block))
                heard = channel.loop | ((places >= 0) & (places < len(channel.samples)))
                block[heard] += channel.samples[places[heard] % len(channel.samples)] / 32767 * channel.volume
                channel.place += len(block)
        self.output.append(block)
        self.now += FRAME
        return block


class Listener:
    """A `Sound` on such a device, at full volume."""

    def __init__(self):
        self.device = Device()
        self.settings = SimpleNamespace(music_volume=1.0, sound_volume=1.0)
        self.sound = Sound(self.settings, lambda: self.device.new_channel, self.device.clock, seed=0)
        wait_until_ready(self.sound)

    def listen(self, seconds, game=None, each_frame=lambda: None):
        blocks = []
        for _ in range(round(seconds / FRAME)):
            each_frame()
            self.sound.update(game, FRAME)
            wait_until_ready(self.sound)
            blocks.append(self.device.run_frame())
        return np.concatenate(blocks)


def is_ready(sound):
    """Whether there is a device, and all that was asked for has been synthesised."""
    return sound._mixer is not None and all(job.done() for job in sound._bank.jobs())


def wait_until_ready(sound):
    deadline = time.monotonic() + 120
    while not is_ready(sound):
        assert time.monotonic() < deadline
        time.sleep(0.005)
        sound.update(None, 0.0)


def spectrum(mono):
    """Frequencies, and the power at each."""
    return np.fft.rfftfreq(RATE * 4, 1 / RATE), np.abs(np.fft.rfft(mono, RATE * 4)) ** 2


def strongest_pitch(mono):
    frequencies, power = spectrum(mono)
    return frequencies[power.argmax()]


def loudness(samples):
    return float(np.sqrt(np.mean(np.square(samples))))
