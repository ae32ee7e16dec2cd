"""A fixed pool of channels whose sum cannot clip.

The device does the mixing, so this is a look-ahead limiter. Every clip knows its highest peak still to come, and the
sum of those bounds the output. When it would pass the ceiling, all channels are turned down first.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from goo.audio.synth import RATE, Samples

CEILING = 0.9  # the rest is for the overshoot of the device's resampler
EFFECT_CHANNELS = 14
LOOP_CHANNELS = 7
BLOCK = 640  # frames for which one peak is kept
LATENCY = 0.1  # seconds by which the device may be behind the clock
RECOVERY = 1.2  # gain a second, after being turned down
FULL_SCALE = 32767


@dataclass(frozen=True, eq=False)
class Clip:
    pcm: memoryview  # 16-bit stereo
    peaks: Samples  # for each block, the greatest sample from there to the end

    @classmethod
    def of(cls, stereo: Samples) -> "Clip":
        flat = stereo.ravel()
        peaks = np.maximum.reduceat(np.abs(flat), np.arange(0, len(flat), 2 * BLOCK))
        pcm = (flat * FULL_SCALE).astype("<i2").data.cast("B")  # `tobytes` would hold up every thread for a long one
        return cls(pcm, np.maximum.accumulate(peaks[::-1])[::-1])

    def peak_after(self, seconds: float) -> float:
        block = int(max(seconds, 0) * RATE / BLOCK)
        return float(self.peaks[block]) if block < len(self.peaks) else 0.0


class Channel(Protocol):
    """One of the device's voices."""

    def start(self, pcm: memoryview, volume: float, loop: bool) -> None: ...
    def set_volume(self, volume: float) -> None: ...
    def stop(self) -> None: ...


@dataclass(eq=False)
class _Playing:
    channel: Channel
    clip: Clip
    gain: float
    started: float
    loop: bool
    volume: float = 0.0  # what the channel was last told

    def reach(self, now: float) -> float:
        return self.gain * self.clip.peak_after(0 if self.loop else now - self.started - LATENCY)


class Mixer:
    def __init__(self, new_channel: Callable[[], Channel], clock: Callable[[], float]) -> None:
        self._clock = clock
        self._new_channel = new_channel
        self._idle: list[Channel] = []
        self._playing: list[_Playing] = []
        self._master = 1.0

    def play(self, clip: Clip, gain: float) -> None:
        """Play a clip once. With every channel busy it takes the place of the faintest, if it is louder."""
        now, effects = self._clock(), [playing for playing in self._playing if not playing.loop]
        if len(effects) == EFFECT_CHANNELS:
            faintest = min(effects, key=lambda playing: playing.reach(now))
            if faintest.reach(now) > gain * clip.peak_after(0):
                return
            self._retire(faintest)
        self._start(clip, gain, loop=False)

    def update(self, loops: dict[Clip, float], dt: float) -> None:
        """Keep just these loops going, at these gains, and free the channels of effects that have ended."""
        for playing in list(self._playing):
            if playing.loop:
                playing.gain = loops.get(playing.clip, 0.0)
            if not playing.reach(self._clock()):
                self._retire(playing)
        going = {playing.clip for playing in self._playing if playing.loop}
        due = [clip for clip, gain in loops.items() if gain and clip not in going]
        for clip in due[: LOOP_CHANNELS - len(going)]:
            self._start(clip, loops[clip], loop=True)
        self._master = min(1.0, self._master + RECOVERY * dt)
        self._limit()

    def stop(self) -> None:
        for playing in list(self._playing):
            self._retire(playing)

    def _start(self, clip: Clip, gain: float, loop: bool) -> None:
        channel = self._idle.pop() if self._idle else self._new_channel()
        self._playing.append(playing := _Playing(channel, clip, gain, self._clock(), loop))
        self._limit()
        channel.start(clip.pcm, playing.volume, loop)

    def _retire(self, playing: _Playing) -> None:
        playing.channel.stop()
        self._playing.remove(playing)
        self._idle.append(playing.channel)

    def _limit(self) -> None:
        now = self._clock()
        reach = sum(playing.reach(now) for playing in self._playing)
        if reach * self._master > CEILING:
            self._master = CEILING / reach
        for playing in self._playing:
            if playing.volume != (volume := playing.gain * self._master):
                playing.volume = volume
                playing.channel.set_volume(volume)
