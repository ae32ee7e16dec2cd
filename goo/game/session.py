"""A game whose every action is recorded, so that it can be undone, rewound and replayed."""

from collections.abc import Iterable, Mapping
from typing import Self

from goo.game.actions import Action, Drop, FeatureAction, FeatureTool, Grab, Move, Release, Set, Whistle
from goo.game.events import Event
from goo.game.explanation import explain
from goo.game.game import Game
from goo.game.history.attempt import Attempt
from goo.game.history.packed_actions import as_stored
from goo.game.history.recording import Mark, Moment, Replay, moment_at
from goo.level.model import Level
from goo.physics.table import NONE
from goo.variables import VARIABLES, Value, Variables, variable


class Session:
    """Undo and rewind leave the variables as they are. Where play goes on, the difference is recorded as tuning."""

    def __init__(self, level: Level, overrides: Mapping[str, Value] | None = None, seed: int = 0) -> None:
        self.overrides = _parsed(overrides or {})
        self.console: dict[str, Value] = {}  # these outlast a restart and, unless they are invited, a load
        self.seed = seed
        self.paused = False
        self.scripted = False  # whether every move so far is a script file's, and so can be made again
        self.loads = 0  # grows whenever a game begins that is not a retry of the last
        self.epoch = 0  # grows whenever the state jumps
        self.revision = 0  # grows whenever there is something new to save
        self._invited: dict[str, bool] = {}  # for each of the console's values: whether the level invited it
        self._attempt = self._new_attempt(level)
        self._given_up: Attempt | None = None  # by the last restart, if no move has been made since
        self._releases: dict[int, Release] = {}  # by player: asked for while frozen
        self._pointed: dict[int, Move] = {}  # by player: the last move, if nothing else has happened since

    @classmethod
    def resumed(cls, replay: Replay) -> Self:
        """Go on from the end of a replay, paused, with all of its past to undo and rewind."""
        session = cls(replay.level, replay.overrides, replay.seed)
        session._attempt = Attempt(session.game, replay.segments)
        for name, value in replay.console.items():
            session._remember(name, value)
        session.game.variables = replay.segments[-1].variables.changed(replay.console)
        session._attempt.play_on()
        session.paused, session.assisted = True, replay.assisted
        return session

    @property
    def game(self) -> Game:
        """It is replaced by `load` and `restart`. Only read it: what bypasses the session is not recorded."""
        return self._attempt.game

    @property
    def assisted(self) -> bool:
        """Whether the solution was shown, or a suggested move made, during this attempt."""
        return self._attempt.assisted

    @assisted.setter
    def assisted(self, helped: bool) -> None:
        self._attempt.assisted = helped

    @property
    def marks(self) -> list[Mark]:
        return self._attempt.history.marks

    @property
    def now(self) -> Moment:
        return self._attempt.now

    @property
    def last_tick(self) -> int:
        return self._attempt.history.end.tick

    @property
    def rewound(self) -> bool:
        """Whether it is showing the past. The next tick or grab plays on from there."""
        return self.now < self._attempt.history.end

    @property
    def tuned(self) -> bool:
        return bool(self.game.state.tuned or self.game.is_tuned_now)

    @property
    def frozen(self) -> bool:
        """Whether hands are idle, since no move is made while a level with a goal is paused."""
        return self.paused and self.game.has_goal

    @property
    def can_undo(self) -> bool:
        return self._attempt.history.last_move(self.now) is not None

    @property
    def can_redo(self) -> bool:
        return self.rewound or self._attempt.history.has_future or self._given_up is not None

    @property
    def history_size(self) -> int:
        """Roughly the bytes of memory that the history takes."""
        return sum(attempt.history.size for attempt in (self._attempt, self._given_up) if attempt)

    def act(self, actions: Iterable[Action]) -> list[Event]:
        """Act without time passing. While frozen, nothing is picked up or carried, and a release waits for time."""
        return [event for action in _checked(actions) if self._admits(action) for event in self._take(action)]

    def tick(self, actions: Iterable[Action] = ()) -> list[Event]:
        """Act and advance one tick, even when paused: the caller decides when. A blow-up pauses."""
        due = [*self._releases.values(), *_checked(actions)]
        self._releases.clear()
        events = [event for action in due for event in self._take(action)] + self._attempt.advance()
        self.paused = self.paused or self.game.trouble is not None
        self._note_change()
        return events

    def group_moves(self, grouping: bool) -> None:
        """Begin or end a gesture, whose moves are all taken back by one undo."""
        self._attempt.grouping, self._attempt.gesture = grouping, None

    def set(self, name: str, value: Value) -> None:
        self.act([Set(name, value)])

    def reset(self, name: str | None = None) -> None:
        """Give one variable, or all, the value that it had before the console changed it."""
        base = Variables().changed(self.game.level.physics).changed(self.overrides)
        for each in VARIABLES if name is None else [variable(name).name]:
            if self.game.variables[each] != base[each]:
                self.set(each, base[each])
            self.console.pop(each, None)

    def load(self, level: Level) -> None:
        """Begin another game. Tuning that the last level invited is dropped, unless it is the same level."""
        self.loads += 1
        before = self.game.level
        self._begin(level, same=level == before or (level.path is not None and level.path == before.path))

    def restart(self, level: Level | None = None) -> None:
        """Begin again, perhaps at a newer level. Until the next move, `redo` brings back what was given up."""
        given_up, history = self._given_up, self._attempt.history
        if history.last_move(history.end) or history.has_future:
            given_up = self._attempt
            history.seeker.forget_after(NONE)
        self._begin(level or self.game.level, same=True)
        self._given_up = given_up

    def undo(self) -> bool:
        """Return to just before the ball of the last move was picked up. False if there was no move."""
        move = self._attempt.history.last_move(self.now)
        if move is None:
            return False
        self._attempt.visit(move.began)
        self._attempt.play_on()
        self._note_jump()
        return True

    def redo(self) -> bool:
        """Return to where the player was before the last undo, rewind or restart. False if a move came since."""
        if self.rewound:
            self._attempt.visit(self._attempt.history.end)
        elif self._attempt.history.has_future:
            self._attempt.visit_cut_future()
        elif self._given_up:
            variables, self._attempt, self._given_up = self.game.variables, self._given_up, None
            self._attempt.visit(self._attempt.history.end)
            self.game.variables = variables
        else:
            return False
        self._attempt.play_on()
        self._note_jump()
        return True

    def seek(self, tick: int) -> None:
        """Show exactly that tick, which can take a second's worth of simulating."""
        goal = moment_at(tick, self._attempt.history.end)
        if goal != self.now:
            self._attempt.visit(goal)
            self._note_jump()

    def scrub(self, tick: int, never_before: bool = False) -> None:
        """Show that tick or one near it, at once. Call it every frame of a drag: it comes closer each time."""
        goal, shown = moment_at(tick, self._attempt.history.end), self.now
        if goal != shown:
            self._attempt.scrub(goal, never_before)
            if self.now != shown:
                self._note_jump()

    def replay(self, with_future: bool = False) -> Replay:
        """The surviving timeline up to now or, if asked for while rewound, up to its end."""
        segments, digest = self._attempt.segments(with_future)
        return Replay(
            self.game.level,
            self.seed,
            segments,
            digest,
            dict(self.overrides),
            dict(self.console),
            self.assisted,
            explain(self.game.trouble) if self.game.trouble else None,
            self._attempt.fatal,
        )

    def _begin(self, level: Level, same: bool) -> None:
        for name, value in list(self.console.items()):
            if self._invited.get(name) and not (same and level.invites(name, value)):
                del self.console[name]
        self._attempt, self._given_up = self._new_attempt(level), None
        self.paused = self.scripted = False
        self._note_jump()

    def _remember(self, name: str, value: Value) -> None:
        self.console[name] = value
        self._invited[name] = self.game.level.invites(name, value)

    def _new_attempt(self, level: Level) -> Attempt:
        return Attempt(Game(level, self.overrides | self.console, self.seed))

    def _admits(self, action: Action) -> bool:
        if isinstance(action, Move | Whistle | Release | Drop) and self._attempt.visiting:
            return False  # merely pointing while rewound must not discard the recorded future
        if isinstance(action, Move) and action == self._pointed.get(action.player):
            return False
        if self.frozen and isinstance(action, FeatureAction) and not isinstance(action, FeatureTool):
            return False
        if not self.frozen or not isinstance(action, Move | Grab | Release):
            return True
        holding = self.game.state.hands.ball[action.player] != NONE
        if isinstance(action, Release) and holding:
            self._releases[action.player] = action
        elif isinstance(action, Grab):
            self._releases.pop(action.player, None)
        return isinstance(action, Move) and not holding

    def _take(self, action: Action) -> list[Event]:
        if isinstance(action, Set):
            self._remember(action.name, action.value)
        if isinstance(action, Set) and self._attempt.visiting:
            self.game.variables = self.game.variables.changed(self.console)
            events = []
        else:
            events = self._attempt.record(action)
        if isinstance(action, Move):
            self._pointed[action.player] = action
        else:
            self._note_change()
        if self._given_up and self.can_undo:
            self._given_up = None
        return events

    def _note_change(self) -> None:
        self.revision += 1
        self._pointed.clear()

    def _note_jump(self) -> None:
        self.epoch += 1
        self._releases.clear()
        self._note_change()


def _parsed(values: Mapping[str, Value]) -> dict[str, Value]:
    return {variable(name).name: variable(name).parse(value) for name, value in values.items()}


def _checked(actions: Iterable[Action]) -> list[Action]:
    """Refuse the whole lot before any of it is taken."""
    return [
        Set(*_parsed({action.name: action.value}).popitem()) if isinstance(action, Set) else as_stored(action)
        for action in actions
    ]
