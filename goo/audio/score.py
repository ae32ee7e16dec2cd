"""Reads the scores in `assets/sounds/music/` and plays them on the instruments of `instruments.yaml`.

A line of music is bars between `|`, and a bar's time is shared evenly among its words. A word is a note (`F#4`), a
place in the bar's chord (`1` is its lowest note), a drum beat (`x`, or a softer `o`), several of those joined by `+`,
a `.` that holds what came before, or a `-` for silence. A line shorter than its section repeats.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np

from goo.audio import synth
from goo.audio.recipes import layers_of, read_data, seeded
from goo.audio.synth import Samples, SynthLayer

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
DRUM_BEATS = {"x": 1.0, "o": 0.5}
LOOSENESS = 0.008  # seconds by which a note may be late, so that it sounds played by hand
STRUM = 0.012  # seconds between the notes of a chord


@dataclass(frozen=True)
class Part:
    instrument: str
    gain: float = 1.0
    pan: float = 0.0
    octave: int = 0


@dataclass(frozen=True)
class Note:
    part: Part
    key: int | None  # as MIDI numbers them; None for a drum
    start: float  # seconds
    length: float
    strength: float


@dataclass(frozen=True)
class MusicScore:
    name: str
    notes: tuple[Note, ...]
    seconds: float
    home: int  # semitones from C to the major key that fits it, for the sounds that play along
    level: float  # its peak, as a share of full scale
    room: float  # seconds of echo
    wet: float  # how much of it is heard


@cache
def instruments() -> dict[str, tuple[SynthLayer, ...]]:
    return {name: layers_of(layers) for name, layers in read_data("instruments").items()}


def key_number(note: str) -> int:
    """
    >>> key_number("A4"), key_number("Bb3")
    (69, 58)
    """
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", note)
    if not match:
        raise ValueError(f"{note!r} is not a note")
    return SEMITONES[match[1]] + ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


@cache
def load_score(name: str) -> MusicScore:
    return parse_score(name, read_data(f"music/{name}"))


def parse_score(name: str, data: Mapping[str, Any]) -> MusicScore:
    bar = data["beats"] * 60 / data["tempo"]
    parts = {title: Part(**part) for title, part in data["parts"].items()}
    voicings = {chord: [key_number(note) for note in notes.split()] for chord, notes in data["chords"].items()}
    notes: list[Note] = []
    start = 0.0
    for title in data["form"]:
        lines = dict(data["sections"][title])
        chords = [voicings[chord] for chord in lines.pop("chords").split()]
        for part, line in lines.items():
            notes += _read_line(line, parts[part], chords, start, bar)
        start += bar * len(chords)
    home = (key_number(data["home"] + "4") + 5) % 12 - 5
    return MusicScore(name, tuple(notes), start, home, data["level"], data["room"], data["wet"])


def _read_line(line: str, part: Part, chords: Sequence[Sequence[int]], start: float, bar: float) -> Iterator[Note]:
    bars = [text.split() for text in line.split("|")]
    if len(chords) % len(bars):
        raise ValueError(f"{len(bars)} bars do not fill a section of {len(chords)}: {line}")
    sounding: list[Note] = []
    for number, chord in enumerate(chords):
        words = bars[number % len(bars)]
        step = bar / len(words)
        for place, word in enumerate(words):
            if word == ".":
                sounding = [replace(note, length=note.length + step) for note in sounding]
                continue
            yield from sounding
            when = start + number * bar + place * step
            stress = 1.0 if place == 0 else 0.9 if 2 * place == len(words) else 0.8
            sounding = [
                Note(part, _key(name, chord, part), when + order * STRUM, step, stress * DRUM_BEATS.get(name, 1.0))
                for order, name in enumerate([] if word == "-" else word.split("+"))
            ]
    yield from sounding


def _key(word: str, chord: Sequence[int], part: Part) -> int | None:
    if word in DRUM_BEATS:
        return None
    return (chord[int(word) - 1] if word.isdigit() else key_number(word)) + 12 * part.octave


def perform(score: MusicScore, transpose: int = 0) -> Samples:
    """The score once through, in stereo, with its last notes and their echo left to ring."""
    random = seeded(score.name)

    @cache
    def sound(part: Part, key: int | None, held: float) -> Samples:
        pitch = 1.0 if key is None else 440 * 2 ** ((key + transpose - 69) / 12)
        return synth.panned(synth.render(instruments()[part.instrument], random, pitch, held) * part.gain, part.pan)

    played = []
    for note in score.notes:
        sustains = any(not layer.length for layer in instruments()[note.part.instrument])
        samples = sound(note.part, note.key, round(note.length, 3) if sustains else 0.0)
        start = synth.frames(note.start + random.uniform(0, LOOSENESS))
        played.append((start, samples, note.strength * random.uniform(0.85, 1)))
    dry = np.zeros((max(start + len(samples) for start, samples, _ in played), 2), np.float32)
    for start, samples, strength in played:
        dry[start : start + len(samples)] += samples * strength
    return synth.reverberate(dry, score.room, score.wet, random)


def render_loop(score: MusicScore) -> Samples:
    return synth.normalised(synth.wrapped(perform(score), synth.frames(score.seconds)), score.level)


def render_jingle(score: MusicScore, transpose: int) -> Samples:
    return synth.normalised(perform(score, transpose), score.level)
