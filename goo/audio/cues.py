"""What a game sounds like: which effects its events call for, and which backgrounds its state does."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum

import numpy as np

from goo import registry
from goo.audio.feature_sounds import Effect, FeatureSounds
from goo.game.events import Event, EventType
from goo.game.game import Game
from goo.physics.table import NONE

FEATURE_SOUNDS = registry.subclasses("sounds", FeatureSounds)
EFFECTS: dict[Enum, Effect] = {
    EventType.GRABBED: Effect("squeak"),
    EventType.PLUCKED: Effect("pluck"),
    EventType.ATTACHED: Effect("plop"),
    EventType.THROWN: Effect("whee", speeds=(2.0, 7.0)),
    EventType.LANDED: Effect("splat", speeds=(1.0, 8.0)),
    EventType.SNAPPED: Effect("snap"),
    EventType.POPPED: Effect("pop"),
    EventType.FELL: Effect("fall"),
    EventType.WOKE: Effect("wake"),
    EventType.STUCK: Effect("stick"),
    EventType.WHISTLED: Effect("whistle", voiced=False),
    EventType.BLEW_UP: Effect("sproing"),
    EventType.REVEALED: Effect("whoosh", voiced=False),
    **{what: effect for sounds in FEATURE_SOUNDS for what, effect in sounds.effects.items()},
}
JINGLES: dict[Enum, str] = {EventType.WON: "won", EventType.LOST: "lost"}
# What is not soft does not splat, and a balloon goes with a bang.
BY_LOOK = {
    ("splat", "glass"): "clink",
    ("splat", "nut"): "clank",
    ("splat", "shell"): "clack",
    ("splat", "block"): "clack",
    ("pop", "balloon"): "bang",
}
PENTATONIC = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21)
CREAKING_LOAD = 0.5
WIDEST_PAN = 0.55
PAN_DISTANCE = 8.0  # metres from the pointer at which a sound is well to one side
MOST_ALIKE = 24  # events of one sort that are looked at in one go


@dataclass(frozen=True)
class Cue:
    name: str
    look: str = "round"
    pitch: float = 1.0
    gain: float = 1.0
    pan: float = 0.0


def cues_for(events: Iterable[Event], game: Game, home: int = 0) -> list[Cue]:
    """At most one cue for each effect: a crowd sounds like its loudest member. Gulps are in the key `home`."""
    alike: dict[Enum, list[Event]] = {}
    for event in events:
        if event.what in EFFECTS:
            alike.setdefault(event.what, []).append(event)
    loudest: dict[str, Cue] = {}
    for crowd in alike.values():
        for event in sorted(crowd, key=lambda event: -event.amount)[:MOST_ALIKE]:
            cue = _cue(event, game, home)
            if cue.gain > (loudest[cue.name].gain if cue.name in loudest else 0):
                loudest[cue.name] = cue
    return list(loudest.values())


def _cue(event: Event, game: Game, home: int) -> Cue:
    effect = EFFECTS[event.what]
    cue = Cue(effect.name, pan=_pan(event.at[0], game))
    if event.kind != NONE:
        kind = game.kinds[event.kind]
        name = BY_LOOK.get((cue.name, kind.look), cue.name)
        cue = replace(cue, name=name, look=kind.look, pitch=min(max(kind.voice, 0.4), 2.5) if effect.voiced else 1.0)
    if effect.speeds:
        faintest, loudest = effect.speeds
        share = (event.amount - faintest) / (loudest - faintest)
        return replace(cue, gain=0.3 + 0.7 * min(share, 1.0) if share > 0 else 0.0)
    if effect.tuned:
        return replace(cue, pitch=event.amount, pan=0.0)
    if effect.counts:
        return replace(cue, pitch=2 ** ((home + gulp_semitones(int(event.amount))) / 12))
    return cue


def gulp_semitones(count: int) -> int:
    """Gulps climb a scale. At the top they run through its upper octave again, so that a long line never shrieks."""
    step = max(count - 1, 0)
    return PENTATONIC[step if step < len(PENTATONIC) else 5 + step % 5]


def _pan(x: float, game: Game) -> float:
    """The player's ears are where the pointer is."""
    hands = game.state.hands
    if not hands.present[:1].any():
        return 0.0
    return WIDEST_PAN * float(np.tanh((x - hands.at[0, 0]) / PAN_DISTANCE))


def strain(game: Game) -> tuple[float, Cue | None]:
    """How near the worst strand is to snapping, from 0 (not worth a sound) to 1, and its creak."""
    strands = game.state.strands
    if not len(strands):
        return 0.0, None
    worst = int(np.abs(strands.load).argmax())
    load = float(strands.load[worst])
    danger = min((abs(load) - CREAKING_LOAD) / (1 - CREAKING_LOAD), 1.0)
    if danger <= 0:
        return 0.0, None
    pan = _pan(float(game.state.balls.position[strands.ends[worst, 0], 0]), game)
    return danger, Cue("creak" if load > 0 else "groan", pitch=0.85 + 0.5 * danger, gain=0.35 + 0.65 * danger, pan=pan)


def backgrounds(game: Game) -> dict[str, float]:
    """How loud each looping effect should be, from 0 to 1."""
    present = (sounds for sounds in FEATURE_SOUNDS if sounds.is_heard(game))
    return {name: loudness for sounds in present for name, loudness in sounds.loops(game).items()}


def looks(game: Game) -> set[str]:
    """The voices that this game may need."""
    return {game.kinds[int(kind)].look for kind in np.flatnonzero(np.bincount(game.state.balls.kind))}
