"""Synthesises on threads of its own, so that neither start-up nor any frame waits for a sound."""

from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np

from goo.audio.cues import JINGLES
from goo.audio.mixer import Clip
from goo.audio.recipes import recipes, render_effect
from goo.audio.score import load_score, render_jingle, render_loop
from goo.audio.synth import Samples
from goo.background import Worker

KEPT_TRACKS = 3  # each is about 10 MB

T = TypeVar("T")


@dataclass(frozen=True)
class Track:
    """A theme's music, and the jingles in its key."""

    loop: Clip
    jingles: dict[str, Clip]
    home: int


class SoundBank:
    """Each method returns at once: the sound if it is ready, or else None, having queued its synthesis."""

    def __init__(self) -> None:
        # Two, so that an effect never queues behind a piece of music.
        self._effect_worker, self._music_worker = Worker("sound effects"), Worker("music")
        self._takes: dict[tuple[str, str], Future[list[Samples]]] = {}
        self._backgrounds: dict[str, Future[Clip]] = {}
        self._tracks: dict[str, Future[Track]] = {}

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

    def track(self, theme: str) -> Track | None:
        if theme not in self._tracks:
            self._tracks[theme] = self._music_worker.submit(lambda: _render_track(theme))
        self._tracks[theme] = self._tracks.pop(theme)  # to the end, so that the first is the least recently used
        if len(self._tracks) > KEPT_TRACKS:
            self._tracks.pop(next(iter(self._tracks))).cancel()
        return _if_ready(self._tracks[theme])

    def close(self) -> None:
        for future in self.jobs():
            future.cancel()
        self._effect_worker.close()
        self._music_worker.close()

    def jobs(self) -> list[Future[Any]]:
        return [*self._takes.values(), *self._backgrounds.values(), *self._tracks.values()]


def _if_ready(future: Future[T]) -> T | None:
    return future.result() if future.done() else None


def _render_background(name: str) -> Clip:
    mono = render_effect(name)
    # One ear half a loop behind the other puts the sound all round.
    return Clip.of(np.column_stack([mono, np.roll(mono, len(mono) // 2)]))


def _render_track(theme: str) -> Track:
    score = load_score(theme)
    jingles = {name: Clip.of(render_jingle(load_score(name), score.home)) for name in JINGLES.values()}
    return Track(Clip.of(render_loop(score)), jingles, score.home)
