"""From a winning play to a solution: a console script that is proved to win under both steppers."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, field

import numpy as np

from goo.console import headless
from goo.console.script import FEATURE_COMMANDS, FORMAT, parse_script
from goo.console.verify import BOTH_STEPPERS
from goo.console.words import quoted_if_needed
from goo.errors import GooError
from goo.game.actions import Action, Drop, Grab, Move, Release, Set
from goo.game.events import EventType
from goo.game.game import Game
from goo.game.history.recording import Moment, Replay, actions_between
from goo.game.rules.naming import ball_ids
from goo.game.session import Session
from goo.geometry import Point
from goo.level.model import Level
from goo.numerals import format_number
from goo.physics.table import NONE
from goo.screens.common.tools.gestures import simplified
from goo.variables import TICK

LAST_WAIT = 60  # seconds, beyond what the player waited
GENTLE = 1.5  # m/s; a ball that is let go more slowly is put down, not thrown


@dataclass(frozen=True)
class _Step:
    pause: float  # seconds since the last step ended
    plain: list[str]  # its lines using the nearest ball, without missed placements; robust to small changes
    exact: list[str]  # its lines using the same ball as the player


@dataclass
class _Carry:
    ball: int
    pause: float
    plucked: bool
    path: list[Point] = field(default_factory=list)


def find_solution(replay: Replay) -> Generator[str, None, str]:
    """Returns the script, or raises a GooError. It is slow, so at every tick it yields what it is doing."""
    transcriber = _Transcriber(replay)
    for action in actions_between(replay.segments, Moment(0), replay.segments[-1].start):
        transcriber.apply(action)
        yield "Watching your play"
        if transcriber.game.won:
            break
    failure = ""
    for script in dict.fromkeys(_scripts(transcriber.steps, transcriber.pause)):
        for stepper in BOTH_STEPPERS:
            if failure := (yield from _failure(replay.level, script, stepper)):
                break
        else:
            return script
    raise GooError(f"Your moves do not win when a script repeats them. {failure} Try a win with more to spare.")


def _scripts(steps: list[_Step], last_pause: float) -> Iterator[str]:
    """Candidate scripts for one play, the fastest first."""
    brisk = [line for step in steps for line in (*_wait(min(step.pause, 1.0) if step.plain else 0), *step.plain)]
    timed = [line for step in steps for line in (*_wait(step.pause), *step.plain)]
    exact = [line for step in steps for line in (*_wait(step.pause), *step.exact)]
    patient = [line for step in steps if step.plain for line in ("wait until still 10", *step.plain)]
    for lines in (brisk, timed, exact, patient):
        yield "\n".join([f"format {FORMAT}", *lines, f"wait until won {round(last_pause) + LAST_WAIT}", ""])


def _wait(seconds: float) -> list[str]:
    return [f"wait {_number(seconds)}"] if seconds >= 0.1 else []


def _failure(level: Level, script: str, stepper: str) -> Generator[str, None, str]:
    session = Session(level, {"stepper": stepper})
    try:
        for _ in headless.play(session, parse_script(script, "line")):
            if session.game.status in ("lost", "unstable"):
                break
            yield f"Proving it under {stepper}"
    except GooError as error:
        return f"Under {stepper}, at {error}"
    if session.game.trouble:
        return f"Under {stepper} it blows up."
    return "" if session.game.won else f"Under {stepper} the goal is not met."


class _Transcriber:
    """Plays the recorded actions again, and turns each drag of a ball into script lines."""

    def __init__(self, replay: Replay) -> None:
        self.game = Game(replay.level, replay.overrides, replay.seed)
        self.game.variables = replay.segments[0].variables
        self.steps: list[_Step] = []
        self._ids = ball_ids(self.game)
        self._names: dict[int, str] = {}  # by ball: what the script has called the nodes that it placed
        self._carries: dict[int, _Carry] = {}  # by player
        self._idle_since = 0.0
        untuned = Game(replay.level).variables
        for name in replay.level.tuning:
            if self.game.variables[name] != untuned[name]:
                self.apply(Set(name, self.game.variables[name]))

    @property
    def pause(self) -> float:
        return max(self.game.time - self._idle_since, 0.0)

    def apply(self, action: Action | None) -> None:
        game = self.game
        if action is None:
            game.advance()
            return
        told = [lines for feature in FEATURE_COMMANDS if (lines := feature.transcript(game, action)) is not None]
        if told:
            self._carries.pop(getattr(action, "player", 0), None)
            self._note(_Step(self.pause, told[0], told[0]))
        elif isinstance(action, Release | Drop) and (carry := self._carries.pop(action.player, None)):
            self._note(self._release_step(carry, action))
        elif isinstance(action, Set) and game.level.invites(action.name, action.value):
            value = action.value if isinstance(action.value, str) else f"{action.value:.10g}"
            self._note(_Step(self.pause, *[[f"{action.name} {value}"]] * 2))
        events = game.act([action])
        if isinstance(action, Grab | Move) and (ball := int(game.state.hands.ball[action.player])) != NONE:
            plucked = any(event.what is EventType.PLUCKED for event in events)
            carry = self._carries.setdefault(action.player, _Carry(ball, self.pause, plucked))
            carry.path.append(tuple(game.state.balls.position[ball]))

    def _note(self, step: _Step) -> None:
        self.steps.append(step)
        self._idle_since = self.game.time

    def _release_step(self, carry: _Carry, action: Release | Drop) -> _Step:
        game, ball = self.game, carry.ball
        plan = game.preview(action.player) if isinstance(action, Release) else None
        at = game.state.balls.position[ball]
        fetch = f"pluck {self._name(ball)}"
        if plan and not plan.refusal:
            origin = plan.nodes[0]
            offset = _place(at - game.state.balls.position[origin])
            kind = quoted_if_needed(game.kinds[game.state.balls.kind[ball]].name)
            implied = kind == "common" and len({each.kind for each in game.level.balls}) == 1
            place = f"place {offset}{'' if implied else f' {kind}'} from {self._name(origin)}"
            if not plan.becomes_strand:
                self._names[ball] = f"p{len(self.steps) + 1}"
                while self._names[ball] in self._ids:
                    self._names[ball] += "_"
                place += f" as {self._names[ball]}"
            return _Step(carry.pause, [fetch, place] if carry.plucked else [place], [fetch, place])
        velocity = game.state.hands.velocity[action.player] * isinstance(action, Release)
        lines = [fetch, *(f"move {_place(corner)}" for corner in simplified(carry.path, 0.15)[1:-1])]
        if np.hypot(*velocity) > GENTLE:
            lines += [f"move {_place(at - velocity * 8 * TICK)}", f"move {_place(at)}", "release"]
        else:
            lines += [f"move {_place(at)}", "wait 0.2", "release"]
        return _Step(carry.pause, lines if carry.plucked else [], lines)

    def _name(self, ball: int) -> str:
        return quoted_if_needed(self._names.get(ball) or self._ids[ball])


def _number(number: float) -> str:
    return format_number(round(float(number), 2))


def _place(point: Point | np.ndarray) -> str:
    return f"{_number(point[0])} {_number(point[1])}"
