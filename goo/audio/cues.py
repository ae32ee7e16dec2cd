"""What a game sounds like: which effects its events call for, and which backgrounds its state does."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from goo.game.events import Event, EventType
from goo.game.rules.mechanisms import wind_strength
from goo.level.model import PipeGoal
from goo.physics.table import NONE

if TYPE_CHECKING:
    from goo.game.game import Game

EFFECTS = {
    EventType.GRABBED: "squeak",
    EventType.PLUCKED: "pluck",
    EventType.ATTACHED: "plop",
    EventType.THROWN: "whee",
    EventType.LANDED: "splat",
    EventType.SNAPPED: "snap",
    EventType.POPPED: "pop",
    EventType.FELL: "fall",
    EventType.WOKE: "wake",
    EventType.STUCK: "stick",
    EventType.SPLASHED: "splash",
    EventType.IGNITED: "ignite",
    EventType.EXPLODED: "boom",
    EventType.CRUMBLED: "crumble",
    EventType.WHISTLED: "whistle",
    EventType.PIPE_OPENED: "pipe-open",
    EventType.PIPE_CLOSED: "pipe-close",
    EventType.COLLECTED: "gulp",
    EventType.BLEW_UP: "sproing",
}
JINGLES = {EventType.WON: "won", EventType.LOST: "lost"}
# What is not soft does not splat, and a balloon goes with a bang.
BY_LOOK = {
    ("splat", "glass"): "clink",
    ("splat", "nut"): "clank",
    ("splat", "shell"): "clack",
    ("pop", "balloon"): "bang",
}
# The speeds, in m/s, from which these are heard and at which they are loudest.
SPEEDS = {EventType.THROWN: (2.0, 7.0), EventType.LANDED: (1.0, 8.0), EventType.SPLASHED: (0.3, 6.0)}
PENTATONIC = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21)
CREAKING_LOAD = 0.5
LOUDEST_WIND = 5.0  # newtons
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
    alike: dict[EventType, list[Event]] = {}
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
    cue = Cue(EFFECTS[event.what], pan=_pan(event.at[0], game))
    if event.kind != NONE:
        kind = game.kinds[event.kind]
        name = BY_LOOK.get((cue.name, kind.look), cue.name)
        cue = replace(cue, name=name, look=kind.look, pitch=min(max(kind.voice, 0.4), 2.5))
    if event.what in SPEEDS:
        faintest, loudest = SPEEDS[event.what]
        share = (event.amount - faintest) / (loudest - faintest)
        return replace(cue, gain=0.3 + 0.7 * min(share, 1.0) if share > 0 else 0.0)
    if event.what is EventType.COLLECTED:
        return replace(cue, pitch=2 ** ((home + gulp_semitones(int(event.amount))) / 12))
    if event.what in (EventType.EXPLODED, EventType.WHISTLED, EventType.IGNITED):
        return replace(cue, pitch=1.0)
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
    level, state = game.level, game.state
    sucking = any(
        isinstance(goal, PipeGoal) and node != NONE for goal, node in zip(level.goals, state.goals.node, strict=True)
    )
    burning = state.strands.burn.any() or (state.balls.burn[state.balls.active] > 0).any()
    gusts = (math.hypot(*wind.force) * wind_strength(wind, game.time) for wind in level.winds)
    return {
        "suction": float(sucking),
        "wind": min(max(gusts, default=0.0) / LOUDEST_WIND, 1.0),
        "crackle": 1.0 if burning else 0.3 if level.fires else 0.0,
        "whirr": float(bool(level.saws)),
    }


def looks(game: Game) -> set[str]:
    """The voices that this game may need."""
    return {game.kinds[int(kind)].look for kind in np.flatnonzero(np.bincount(game.state.balls.kind))}
