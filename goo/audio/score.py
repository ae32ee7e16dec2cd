"""Plays scores on the instruments of `instruments.yaml`."""

from functools import cache

import numpy as np

from goo.audio import synth
from goo.audio.recipes import FOLDER, layers_of, read_data, seeded
from goo.audio.synth import Samples, SynthLayer
from goo.level.scores import SCORE, MusicScore, Part
from goo.level.side_files import read_side_file

LOOSENESS = 0.008  # seconds by which a note may be late, so that it sounds played by hand


@cache
def instruments() -> dict[str, tuple[SynthLayer, ...]]:
    return {name: layers_of(layers) for name, layers in read_data("instruments").items()}


def load_score(name: str) -> MusicScore:
    return read_side_file(FOLDER / "music" / f"{name}.yaml", SCORE)


def perform(score: MusicScore, transpose: int = 0) -> Samples:
    """The score once through, in stereo, with its last notes and their echo left to ring."""
    random = seeded(len(score.notes))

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
