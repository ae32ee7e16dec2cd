"""Synthesises on threads of its own, so that neither start-up nor any frame waits for a sound."""

from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np

from goo.audio import tunes
from goo.audio.cues import JINGLES
from goo.audio.mixer import Clip
from goo.audio.recipes import recipes, render_effect
from goo.audio.score import load_score, render_jingle, render_loop
from goo.audio.synth import Samples
from goo.audio.tunes import Tune
from goo.background import Worker

KEPT_TRACKS = 3  # each is about 10 MB, and at most 46

T = TypeVar("T")


@dataclass(frozen=True)
class Track:
    """Some music, or silence, and the jingles in its key."""

    loop: Clip | None
    jingles: dict[str, Clip]
    home: int


class SoundBank:
    """Each method returns at once: the sound if it is ready, or else None, having queued its synthesis."""

    def __init__(self) -> None:
        # Two, so that an effect never queues behind a piece of music.
        self._effect_worker, self._music_worker = Worker("sound effects"), Worker("music")
        self._takes: dict[tuple[str, str], Future[list[Samples]]] = {}
        self._backgrounds: dict[str, Future[Clip]] = {}
        self._tracks: dict[Tune, Future[Track]] = {}
        self._ambience: dict[Tune, Future[Clip | None]] = {}  # only the latest

    def takes(self, name: str, look: str) -> list[Samples] | None:
        recipe = recipes()[name]
        key = (name, look if recipe.cries else "round")
        if key not in self._takes:
            self._takes[key] = self._effect_worker.submit(
                lambda: [render_effect(*key, take) for take in range(recipe.takes)]
            )
        return _if_ready(self._takes[key])

    def prepare(self, look: str) -> None:
        """Queue every effect in one voice before it is needed."""
        for name, recipe in recipes().items():
            if not recipe.loop:
                self.takes(name, look)

    def background(self, name: str) -> Clip | None:
        if name not in self._backgrounds:
            self._backgrounds[name] = self._effect_worker.submit(lambda: _render_background(name))
        return _if_ready(self._backgrounds[name])

    def ambience(self, tune: Tune) -> Clip | None:
        if tune.built_in:
            return self.background(tune.built_in)
        if tune not in self._ambience:
            self._ambience = {tune: self._music_worker.submit(lambda: _load_ambience(tune))}
        return _if_ready(self._ambience[tune])

    def track(self, tune: Tune) -> Track | None:
        if tune not in self._tracks:
            self._tracks[tune] = self._music_worker.submit(lambda: _render_track(tune))
        self._tracks[tune] = self._tracks.pop(tune)  # to the end, so that the first is the least recently used
        if len(self._tracks) > KEPT_TRACKS:
            self._tracks.pop(next(iter(self._tracks))).cancel()
        return _if_ready(self._tracks[tune])

    def close(self) -> None:
        for future in self.jobs():
            future.cancel()
        self._effect_worker.close()
        self._music_worker.close()

    def jobs(self) -> list[Future[Any]]:
        return [*self._takes.values(), *self._backgrounds.values(), *self._tracks.values(), *self._ambience.values()]


def _if_ready(future: Future[T]) -> T | None:
    return future.result() if future.done() else None


def _render_background(name: str) -> Clip:
    mono = render_effect(name)
    # One ear half a loop behind the other puts the sound all round.
    return Clip.of(np.column_stack([mono, np.roll(mono, len(mono) // 2)]))


def _load_ambience(tune: Tune) -> Clip | None:
    loaded = tunes.load(tune)
    return Clip.of(loaded[0]) if loaded else None


def _render_track(tune: Tune) -> Track:
    loop, home = tunes.load(tune) or (None, 0)
    if loop is None and tune.built_in:
        score = load_score(tune.built_in)
        loop, home = render_loop(score), score.home
    jingles = {name: Clip.of(render_jingle(load_score(name), home)) for name in JINGLES.values()}
    return Track(None if loop is None else Clip.of(loop), jingles, home)
