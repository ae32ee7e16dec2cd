"""The one object that screens talk to about sound."""

import ctypes
import os
import random
import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

import pyglet

from goo.audio import cues, synth
from goo.audio.bank import SoundBank, Track
from goo.audio.cues import Cue
from goo.audio.mixer import Channel, Clip, Mixer
from goo.audio.recipes import recipes
from goo.audio.tunes import Tune, ambience_of, music_of
from goo.background import Worker
from goo.game.events import Event
from goo.game.game import Game
from goo.level.model import Level

STARTS_PER_FRAME = 3
LONGEST_DELAY = 0.12  # seconds for which a cue waits for its turn, or for its sound to be made
FATIGUE = 0.18  # how much quieter an effect gets for each recent playing
FATIGUE_HALF_LIFE = 1.0  # seconds
MUSIC_FADE = 1.5
BACKGROUND_FADE = 0.5
DUCKED = 0.2  # the music's share of its volume under a jingle
JINGLE_SECONDS = 2.8
STANDSTILL = 0.3  # seconds without a tick after which the game counts as paused

NewChannel = Callable[[], Channel]


class Volumes(Protocol):
    music_volume: float
    sound_volume: float


# It must outlive every call that ALSA may make to it.
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)


def open_device() -> NewChannel | None:
    """A factory of channels on the sound device, or None with no device."""
    if sys.platform == "linux":  # with no device, ALSA and OpenAL would fill the terminal with harmless errors
        os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
        with suppress(OSError, AttributeError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE)
    # pyglet's XAudio2 driver can deadlock with the engine's callbacks. DirectSound is next in line.
    pyglet.options.audio = tuple(name for name in pyglet.options.audio if name != "xaudio2")
    try:
        from goo.audio import device
    except Exception:  # pyglet probes the system's codecs as it is imported, and a broken one may raise anything
        return None
    return device.PlayerChannel if device.is_present() else None


class Sound:
    """Call `update` once a frame. `settings` is read anew each time. With no sound device it all does nothing."""

    def __init__(
        self,
        settings: Volumes,
        open_device: Callable[[], NewChannel | None] = open_device,
        clock: Callable[[], float] = time.monotonic,
        seed: int | None = None,
    ) -> None:
        self.settings = settings
        self._open_device = open_device
        self._clock = clock
        self._opening: Future[NewChannel | None] | None = None
        self._mixer: Mixer | None = None
        self._bank = SoundBank()
        self._closed = False
        self._random = random.Random(seed)
        self._waiting: dict[str, tuple[Cue, float]] = {}  # by effect, with the time at which it was asked for
        self._heard: dict[str, tuple[float, float, int]] = {}  # by effect: when, its fatigue then, which take
        self._music: Tune | None = None
        self._ambience: Tune | None = None
        self._track: Track | None = None
        self._music_fades: dict[Clip, float] = {}
        self._background_fades: dict[Clip, float] = {}
        self._ducked_until = 0.0
        self._looks: set[str] = set()
        self._tick, self._ticked_at = -1, 0.0
        self._usual_danger = 0.0

    def play(self, name: str, pitch: float = 1.0, gain: float = 1.0) -> None:
        """Play an effect by its name in `effects.yaml`: click, back, hover, refuse, undo, medal..."""
        if self._mixer:
            self._ask(Cue(name, pitch=pitch, gain=gain))

    def notice(self, events: Iterable[Event], game: Game) -> None:
        if not self._mixer:
            return
        events = list(events)
        for cue in cues.cues_for(events, game, self._track.home if self._track else 0):
            self._ask(cue)
        jingle = next((cues.JINGLES[event.what] for event in events if event.what in cues.JINGLES), None)
        if jingle and self._track and self.settings.sound_volume and self._clock() >= self._ducked_until:
            self._mixer.play(self._track.jingles[jingle], _gain(self.settings.sound_volume))
            self._ducked_until = self._clock() + JINGLE_SECONDS

    def music(self, of: Level | str | None) -> None:
        """Fade over to a level's music and ambience, to built-in music such as "title", or to none."""
        if isinstance(of, Level):
            self._music, self._ambience = music_of(of), ambience_of(of)
        else:
            self._music, self._ambience = Tune(of) if of else None, None

    def update(self, game: Game | None, dt: float) -> None:
        """`game` is the one on show, for its creaks and backgrounds."""
        if self._closed or not (mixer := self._mixer or self._connect()):
            return
        wanted = self._listen(game, dt) if game else {}
        loops = self._fade_music(dt) | self._fade_backgrounds(wanted, dt)
        mixer.update(loops, dt)
        self._start_waiting(mixer)

    def close(self) -> None:
        if self._opening:
            wait([self._opening], timeout=2)  # Python must not shut down in the middle of that import
        if self._mixer:
            self._mixer.stop()
        self._bank.close()
        self._mixer, self._closed = None, True

    def _connect(self) -> Mixer | None:
        if self._opening is None:
            if sys.platform == "win32":  # its sound objects belong to the thread that made them
                self._opening = Future()
                self._opening.set_result(self._open_device())
            else:
                opener = Worker("sound device")
                self._opening = opener.submit(self._open_device)
                opener.close()
        if self._opening.done() and (new_channel := self._opening.result()):
            self._mixer = Mixer(new_channel, self._clock)
            self._bank.prepare("round")
        return self._mixer

    def _ask(self, cue: Cue) -> None:
        rival = self._waiting.get(cue.name)
        if self.settings.sound_volume and (rival is None or cue.gain >= rival[0].gain):
            self._waiting[cue.name] = (cue, self._clock())

    def _start_waiting(self, mixer: Mixer) -> None:
        now = self._clock()
        starts = 0
        for cue, asked in sorted(self._waiting.values(), key=lambda item: -recipes()[item[0].name].level):
            recipe = recipes()[cue.name]
            last, fatigue, take = self._heard.get(cue.name, (-recipe.gap, 0.0, 0))
            takes = self._bank.takes(cue.name, cue.look)
            if takes and starts < STARTS_PER_FRAME and now - last >= recipe.gap:
                starts += 1
                fatigue *= 0.5 ** ((now - last) / FATIGUE_HALF_LIFE)
                take = (take + self._random.randint(1, max(len(takes) - 1, 1))) % len(takes)  # never the same twice
                pitch = cue.pitch * 2 ** (recipe.vary * self._random.uniform(-1, 1) / 12)
                clip = Clip.of(synth.panned(synth.resampled(takes[take], pitch), cue.pan))
                mixer.play(clip, cue.gain * _gain(self.settings.sound_volume) / (1 + FATIGUE * fatigue))
                self._heard[cue.name] = (now, fatigue + 1, take)
            elif now - asked < LONGEST_DELAY:
                continue
            del self._waiting[cue.name]

    def _listen(self, game: Game, dt: float) -> dict[str, float]:
        """Ask for a creak now and then, and return the backgrounds that are due."""
        now = self._clock()
        if game.state.tick != self._tick:
            self._tick, self._ticked_at = game.state.tick, now
        if now - self._ticked_at > STANDSTILL:
            return {}
        for look in cues.looks(game) - self._looks:
            self._looks.add(look)
            self._bank.prepare(look)
        danger, creak = cues.strain(game)
        # A growing load creaks at once. A steady one creaks seldom, or the noise would never stop.
        rising = max(danger - self._usual_danger, 0.0)
        self._usual_danger += (danger - self._usual_danger) * min(dt / 2, 1.0)
        if creak and self._random.random() < dt * (0.25 * danger + 12 * rising):
            self._ask(replace(creak, gain=creak.gain * min(0.6 + 2 * rising, 1.0)))
        return cues.backgrounds(game)

    def _fade_music(self, dt: float) -> dict[Clip, float]:
        self._track = self._bank.track(self._music) if self._music else None
        ducking = self._clock() < self._ducked_until
        targets = {self._track.loop: DUCKED if ducking else 1.0} if self._track and self._track.loop else {}
        self._music_fades = _faded(self._music_fades, targets, dt / (0.2 if ducking else MUSIC_FADE))
        return {clip: fade * _gain(self.settings.music_volume) for clip, fade in self._music_fades.items()}

    def _fade_backgrounds(self, wanted: dict[str, float], dt: float) -> dict[Clip, float]:
        targets = {clip: gain for name, gain in wanted.items() if gain and (clip := self._bank.background(name))}
        if self._ambience and (clip := self._bank.ambience(self._ambience)):
            targets[clip] = 1.0
        self._background_fades = _faded(self._background_fades, targets, dt / BACKGROUND_FADE)
        return {clip: fade * _gain(self.settings.sound_volume) for clip, fade in self._background_fades.items()}


def _gain(volume: float) -> float:
    """A slider's position as a gain. Loudness is heard logarithmically, so a linear slider would feel uneven."""
    return volume**1.5


def _faded(levels: dict[Clip, float], targets: dict[Clip, float], step: float) -> dict[Clip, float]:
    """Each level a step nearer to its target, which is silence if it has none. The silent are dropped."""
    moved = {}
    for clip in targets | levels:
        level = levels.get(clip, 0.0)
        moved[clip] = min(max(targets.get(clip, 0.0), level - step), level + step)
    return {clip: level for clip, level in moved.items() if level > 0}
