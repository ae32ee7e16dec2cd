"""The mixer's channels as pyglet players. Importing this opens the sound device."""

import math
from contextlib import suppress

from pyglet.media import Player, Source, get_audio_driver
from pyglet.media.codecs.base import AudioData, AudioFormat
from pyglet.media.drivers.silent.adaptation import SilentDriver

from goo.audio.synth import RATE

# pyglet gives DirectSound 10 dB less for half the volume, where half the amplitude is 6.02 dB less.
VOLUME_EXPONENTS = {"DirectSoundDriver": 2 * math.log10(2)}


def _driver() -> object:
    return get_audio_driver()  # type: ignore[no-untyped-call]


def is_present() -> bool:
    return _driver() is not None and not isinstance(_driver(), SilentDriver)


class _SwappableSource(Source):
    """A source whose content can be swapped, so that one player serves for every sound. It loops without a gap."""

    def __init__(self) -> None:
        self.audio_format = AudioFormat(channels=2, sample_size=16, sample_rate=RATE)  # type: ignore[assignment]
        self.load(memoryview(b""), loop=False)

    def load(self, pcm: memoryview, loop: bool) -> None:
        self._pcm, self._loop, self._place = pcm, loop, 0

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        self._place = 0

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        data = bytes(self._pcm[self._place : self._place + num_bytes])
        self._place += len(data)
        while self._loop and len(data) < num_bytes:
            more = self._pcm[: num_bytes - len(data)]
            data, self._place = data + more, len(more)
        return AudioData(data, len(data)) if data else None


class _PooledPlayer(Player):
    def on_eos(self) -> None:
        """pyglet would give the device's voice back here; the pool keeps it."""


class PlayerChannel:
    """Silent while the device is unplugged. Each driver then raises its own exception, so all are suppressed."""

    def __init__(self) -> None:
        self._source = _SwappableSource()
        self._player = _PooledPlayer()
        self._player.queue(self._source)
        self._exponent = VOLUME_EXPONENTS.get(type(_driver()).__name__, 1.0)

    def start(self, pcm: memoryview, volume: float, loop: bool) -> None:
        self._source.load(pcm, loop)
        with suppress(Exception):
            self._player.seek(0.0)
            self.set_volume(volume)
            self._player.play()

    def set_volume(self, volume: float) -> None:
        with suppress(Exception):
            self._player.volume = volume**self._exponent

    def stop(self) -> None:
        with suppress(Exception):
            self._player.pause()
        self._source.load(memoryview(b""), loop=False)
