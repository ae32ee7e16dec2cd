"""A level's music and ambience: which they are, and the loading of those that it has in files."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import soxr

from goo.audio.score import render_loop
from goo.audio.synth import RATE, Samples
from goo.errors import GooError
from goo.files import Stamp, stamp
from goo.level import recordings
from goo.level.field_types import SoundFile
from goo.level.model import Level
from goo.level.named_files import find_file
from goo.level.own_theme import theme_of
from goo.level.scores import SCORE, is_score
from goo.level.side_files import read_side_file

LOUDEST_PEAK, LOUDEST_MEAN = 0.5, 0.09  # of a recording, which is turned down to sit among the game's own sounds


class Tune(NamedTuple):
    """A file's sound, or where that cannot be had a built-in one's."""

    built_in: str | None
    file: Path | None = None
    version: Stamp | None = None
    is_score: bool = False


def music_of(level: Level) -> Tune:
    return _tune(level, level.music, theme_of(level).like)


def ambience_of(level: Level) -> Tune | None:
    return _tune(level, level.ambience, None) if level.ambience else None


def _tune(level: Level, name: str | None, usual: str | None) -> Tune:
    if not name or not SoundFile().is_file(name):
        return Tune(None if name == "silence" else name or usual)
    file = find_file(level, name)
    return Tune(usual, file, stamp(file), is_score(name)) if file else Tune(usual)


def load(tune: Tune) -> tuple[Samples, int] | None:
    """Its file's sound in stereo, and its key. None if there is none to be had; `goo check` says why. It is slow."""
    try:
        if tune.file and tune.is_score:
            score = read_side_file(tune.file, SCORE)
            return render_loop(score), score.home
        return (_decoded(tune.file), 0) if tune.file else None
    except GooError:
        return None


def _decoded(file: Path) -> Samples:
    with recordings.opened(file) as sound:
        # A second at a time, so that the file is never held whole at its own rate.
        resampler = soxr.ResampleStream(sound.samplerate, RATE, sound.channels)
        blocks = (sound.read(sound.samplerate, "float32", True) for _ in range(0, sound.frames, sound.samplerate))
        parts = [resampler.resample_chunk(np.nan_to_num(block).clip(-1, 1)) for block in blocks]
        samples = np.concatenate([*parts, resampler.resample_chunk(np.zeros((0, sound.channels), np.float32), True)])
    if not samples.any():
        raise GooError("It is silent.")
    mean = float(np.sqrt(np.square(samples).mean()))
    samples /= max(1.0, float(np.abs(samples).max()) / LOUDEST_PEAK, mean / LOUDEST_MEAN)
    return samples if samples.shape[1] == 2 else np.repeat(samples, 2, axis=1)
