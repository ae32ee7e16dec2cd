"""Additive synthesis: layers of gliding partials or bands of noise, under an envelope. Needs numpy only."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

RATE = 32_000
HIGHEST_PARTIAL = 9000.0  # Hz; leaves room to play a sound faster without aliasing
FORMANT_WIDTH = 0.16  # as a share of the formant's frequency

Samples = NDArray[np.floating]  # single precision: (n,) for mono, (n, 2) for stereo
Curve = tuple[float, ...]  # values at even steps through a layer


@dataclass(frozen=True)
class SynthLayer:
    """One ingredient of a sound. Times are in seconds."""

    pitch: Curve = (1.0,)  # in Hz, or for an instrument as a multiple of the note
    length: float = 0.0  # zero: as long as the note is held, and then its release
    start: float = 0.0
    gain: float = 1.0
    attack: float = 0.004
    decay: float = 0.0  # the time in which it falls by a factor of e; zero for never
    release: float = 0.02
    partials: Curve = (1.0,)  # their strengths
    ratios: Curve = ()  # their frequencies over the pitch; 1, 2, 3... if left out
    damping: float = 0.0  # 1/s: how much sooner each higher partial dies
    formants: tuple[Curve, ...] = ()  # resonances in Hz. With these it is a vowel
    noise: float = 0.0  # above zero it is a band of noise, so many Hz wide, about the pitch
    vibrato: Curve = (0.0, 0.0)  # rate, and depth as a share of the pitch
    tremolo: Curve = (0.0, 0.0)  # rate, and depth as a share of the strength
    waver: float = 0.0  # random unsteadiness, as a share of the pitch
    grains: int = 1  # so many copies...
    spread: float = 0.0  # ...strewn over this time...
    scatter: float = 0.0  # ...each up to so many octaves off pitch...
    fade: float = 0.0  # ...and the last weaker than the first by this share

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        values = {name: _frozen(value) for name, value in data.items()}
        if isinstance(values.get("pitch"), int | float):
            values["pitch"] = (values["pitch"],)
        return cls(**values)


def _frozen(value: Any) -> Any:
    return tuple(_frozen(item) for item in value) if isinstance(value, list) else value


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def render(layers: Iterable[SynthLayer], random: np.random.Generator, pitch: float = 1.0, held: float = 0.0) -> Samples:
    """The sum of the layers, in mono, with every pitch multiplied by `pitch`."""
    placed = []
    for layer in layers:
        for index in range(layer.grains):
            share = (index + random.random()) / layer.grains if index else 0.0
            grain = _grain(layer, random, pitch * 2 ** (layer.scatter * random.uniform(-1, 1)), held)
            placed.append((frames(layer.start + share * layer.spread), grain * (layer.gain * (1 - layer.fade * share))))
    total = np.zeros(max(start + len(grain) for start, grain in placed), np.float32)
    for start, grain in placed:
        total[start : start + len(grain)] += grain
    return total


def _grain(layer: SynthLayer, random: np.random.Generator, pitch: float, held: float) -> Samples:
    count = frames(layer.length or held + layer.release)
    time = np.arange(count, dtype=np.float32) / RATE
    frequency = _glide(layer.pitch, count) * pitch
    if layer.vibrato[1]:
        frequency *= 1 + layer.vibrato[1] * np.sin(2 * np.pi * layer.vibrato[0] * time)
    if layer.waver:
        frequency *= 1 + layer.waver * _value_noise(random, count, 40.0)
    phase = (np.cumsum(frequency, dtype=np.float64) * (2 * np.pi / RATE)).astype(np.float32)
    if layer.noise:
        wave = _low_pass_noise(random, count, layer.noise) * np.sin(phase)
        wave += _low_pass_noise(random, count, layer.noise) * np.cos(phase)
    elif layer.formants:
        wave = _vowel(layer, frequency, phase)
    else:
        wave = _tone(layer, time, float(frequency.max()), phase)
    return wave * _envelope(layer, time)


def _glide(curve: Curve, count: int) -> Samples:
    """A curve of frequencies at every sample, moving evenly in pitch."""
    if len(curve) == 1:
        return np.full(count, curve[0], np.float32)
    steps = np.linspace(0, len(curve) - 1, count)
    return np.exp(np.interp(steps, np.arange(len(curve)), np.log(curve)).astype(np.float32))


def _value_noise(random: np.random.Generator, count: int, rate: float) -> Samples:
    """A line through random values, `rate` of them a second."""
    knots = random.uniform(-1, 1, int(count * rate / RATE) + 2)
    return np.interp(np.arange(count) * (rate / RATE), np.arange(len(knots)), knots).astype(np.float32)


def _low_pass_noise(random: np.random.Generator, count: int, width: float) -> Samples:
    """Multiplied by a carrier, it makes a band of that width, which follows the carrier's pitch."""
    size = 1 << count.bit_length()
    shape = np.exp(-((np.fft.rfftfreq(size, 1 / RATE) / (width / 2)) ** 2))
    noise = np.fft.irfft(np.fft.rfft(random.standard_normal(size, np.float32)) * shape.astype(np.float32))[:count]
    return noise * (0.35 / float(np.sqrt(np.mean(noise**2))))


def _tone(layer: SynthLayer, time: Samples, top: float, phase: Samples) -> Samples:
    wave = np.zeros_like(time)
    ratios = layer.ratios or range(1, len(layer.partials) + 1)
    for ratio, strength in zip(ratios, layer.partials, strict=True):
        if strength and ratio * top < HIGHEST_PARTIAL:
            dying = np.exp(-layer.damping * max(ratio - 1, 0) * time) if layer.damping else 1.0
            wave += strength * dying * np.sin(ratio * phase)
    return wave


def _vowel(layer: SynthLayer, frequency: Samples, phase: Samples) -> Samples:
    formants = [_glide(curve, len(phase)) for curve in layer.formants]
    ceiling = min(HIGHEST_PARTIAL, 1.8 * max(max(curve) for curve in layer.formants))
    wave = 0.5 * np.sin(phase)
    for harmonic in range(1, int(ceiling / frequency.max()) + 1):
        resonance = sum(1 / (1 + ((harmonic * frequency / peak - 1) / FORMANT_WIDTH) ** 2) for peak in formants)
        wave += resonance / harmonic**0.7 * np.sin(harmonic * phase)
    return wave / float(np.abs(wave).max())


def _envelope(layer: SynthLayer, time: Samples) -> Samples:
    """Starts and ends at zero, so that nothing clicks."""
    edges = np.minimum(np.minimum(time / layer.attack, (time[-1] - time) / layer.release), 1)
    envelope = edges * edges * (3 - 2 * edges)
    if layer.decay:
        envelope *= np.exp(-time / layer.decay)
    if layer.tremolo[1]:
        envelope *= 1 - layer.tremolo[1] * np.sin(np.pi * layer.tremolo[0] * time) ** 2
    return envelope


def reverberate(dry: Samples, seconds: float, wet: float, random: np.random.Generator) -> Samples:
    """Convolution reverb, by overlap-add. It decays by 60 dB in `seconds`, and the result is that much longer."""
    tail = frames(seconds)
    size = 2 << tail.bit_length()
    block = size - tail
    rooms = [np.fft.rfft(_impulse_response(tail, random) * wet, size) for _ in range(2)]
    mixed = np.zeros((len(dry) + size, 2), np.float32)
    for start in range(0, len(dry), block):
        piece = dry[start : start + block]
        mixed[start : start + len(piece)] += piece
        spectrum = np.fft.rfft((piece[:, 0] + piece[:, 1]) / 2, size)
        for side, room in enumerate(rooms):
            mixed[start : start + size, side] += np.fft.irfft(spectrum * room)
    return mixed[: len(dry) + tail]


def _impulse_response(count: int, random: np.random.Generator) -> Samples:
    """An impulse response of unit energy: noise whose treble dies first, without the bass that would boom."""
    share = np.linspace(0, 1, count, dtype=np.float32)
    response = np.zeros(count, np.float32)
    for centre, width, strength, rate in ((900, 1100, 1.0, 6.9), (2600, 3200, 0.7, 13.0)):
        carrier = np.sin(np.arange(count) * (2 * np.pi * centre / RATE))
        response += strength * _low_pass_noise(random, count, width) * carrier * np.exp(-rate * share)
    response *= np.minimum(np.arange(count) / frames(0.03), 1)
    return response / float(np.sqrt(np.sum(response**2)))


def wrapped(samples: Samples, count: int) -> Samples:
    """A loop of so many frames. What rings on past its end is heard at its start, so it has no seam."""
    loop = np.zeros((count, *samples.shape[1:]), np.float32)
    for start in range(0, len(samples), count):
        piece = samples[start : start + count]
        loop[: len(piece)] += piece
    return loop


def normalised(samples: Samples, peak: float) -> Samples:
    return samples * (peak / (float(np.abs(samples).max()) or 1.0))


def resampled(mono: Samples, speed: float) -> Samples:
    """Played so much faster, and so that much higher."""
    if speed == 1:
        return mono
    places = np.arange(int((len(mono) - 1) / speed), dtype=np.float32) * speed
    before = np.minimum(places.astype(np.intp), len(mono) - 2)
    low = mono[before]
    return low + (mono[before + 1] - low) * (places - np.floor(places))


def panned(mono: Samples, pan: float) -> Samples:
    """Stereo, from -1 (left) to 1 (right). Neither side is ever louder than the mono was."""
    stereo = np.empty((len(mono), 2), np.float32)
    stereo[:, 0] = mono * min(1.0, 1 - pan)
    stereo[:, 1] = mono * min(1.0, 1 + pan)
    return stereo
