"""One sitting at a level: a game whose every action is recorded, so that it can be undone, rewound and replayed."""

import contextlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Self

import numpy as np

from goo.errors import GooError
from goo.game.actions import Action, Drop, Grab, Move, Release, Resize, Set, Tool, Tug, Whistle
from goo.game.events import Event, Happening
from goo.game.game import Game
from goo.game.history import History
from goo.game.packed_actions import as_stored
from goo.game.recording import Mark, MarkKind, Moment, Replay, Segment
from goo.level.model import Level
from goo.physics.table import NONE
from goo.variables import VARIABLES, Value, Variables, variable

_BREAKS_APART = 20  # ticks; a collapse is one mark on the timeline, not a hundred
_BREAKS = (Happening.SNAPPED, Happening.EXPLODED, Happening.CRUMBLED)


class Session:
    """Undo and rewind leave the variables as they are. Where play goes on, the difference is recorded as tuning."""

    def __init__(self, level: Level, overrides: Mapping[str, Value] | None = None, seed: int = 0) -> None:
        self.overrides = _parsed(overrides or {})
        self.console: dict[str, Value] = {}  # these outlast a restart and a load
        self.seed = seed
        self.epoch = 0  # grows whenever the state jumps
        self.revision = 0  # grows whenever there is something new to save
        self.paused = False
        self.assisted = False  # the solution was shown during this attempt
        self._before_restart: tuple[Game, History, bool] | None = None
        self._begin(level)

    @classmethod
    def resumed(cls, replay: Replay) -> Self:
        """Go on from the end of a replay, paused, with all of its past to undo and rewind."""
        session = cls(replay.level, replay.overrides, replay.seed)
        session.console = dict(replay.console)
        session.assisted = replay.assisted
        session.paused = True
        session._history = History(session.game, replay.segments)
        session._history.seeker.go(session._history.end)
        session._play_on_from(session._history.end, session._wanted_variables())
        return session

    @property
    def marks(self) -> list[Mark]:
        return self._history.marks

    @property
    def last_tick(self) -> int:
        return self._history.end.tick

    @property
    def rewound(self) -> bool:
        """Whether it is showing the past. The next tick or grab plays on from there."""
        return self.now < self._history.end

    @property
    def now(self) -> Moment:
        return self._visiting[0] if self._visiting else self._history.end

    @property
    def tuned(self) -> bool:
        return bool(self.game.state.tuned or self.game.is_tuned_now)

    @property
    def frozen(self) -> bool:
        """Whether hands are idle, since no move is made while a level with a goal is paused."""
        return self.paused and self.game.has_goal

    @property
    def can_undo(self) -> bool:
        return self._history.last_move(self.now) is not None

    @property
    def can_redo(self) -> bool:
        return self.rewound or self._history.has_future or self._before_restart is not None

    @property
    def history_size(self) -> int:
        """Roughly the bytes of memory that the history takes."""
        return self._history.size + (self._before_restart[1].size if self._before_restart else 0)

    def act(self, actions: Iterable[Action]) -> list[Event]:
        """Act without time passing. While frozen, nothing is picked up or carried, and a release waits for time."""
        return [event for action in _checked(actions) if self._admits(action) for event in self._take(action)]

    def tick(self, actions: Iterable[Action] = ()) -> list[Event]:
        """Act and advance one tick, even when paused: the caller decides when. A blow-up pauses."""
        checked = _checked(actions)
        self._leave_past()
        waiting, self._releases = self._releases, {}
        events = [event for action in (*waiting.values(), *checked) for event in self._take(action)]
        return events + self._advance()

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
        self._begin(level)
        self._before_restart = None

    def restart(self) -> None:
        """Begin again. Until the next move, `redo` brings back the attempt that was given up."""
        if self._history.last_move(self._history.end):
            self._enter_past()
            self._history.seeker.forget_after(NONE)
            self._before_restart = (self.game, self._history, self.assisted)
        self._begin(self.game.level)

    def undo(self) -> bool:
        """Return to just before the ball of the last move was picked up. False if there was no move."""
        move = self._history.last_move(self.now)
        if move is not None:
            self._jump(move.began)
        return move is not None

    def redo(self) -> bool:
        """Return to where the player was before the last undo, rewind or restart. False if a move came since."""
        if not self.can_redo:
            return False
        if self.rewound:
            pass
        elif self._history.has_future:
            self._history.mend()
        elif self._before_restart is not None:
            variables = self.game.variables
            (self.game, self._history, self.assisted), self._before_restart = self._before_restart, None
            self.game.variables = variables
        # The record's end has a stored state already, and the game's state is not it.
        self._visiting = (self._history.end, self.game.variables)
        self._jump(self._history.end)
        return True

    def seek(self, tick: int) -> None:
        """Show exactly that tick, which can take a second's worth of simulating."""
        if self._visiting or tick < self.last_tick:
            with self._travelling():
                self._arrive(self._history.seeker.go(self._moment_at(tick)))

    def scrub(self, tick: int, never_before: bool = False) -> None:
        """Show that tick or one near it, at once. Call it every frame of a drag: it comes closer each time."""
        if self._visiting or tick < self.last_tick:
            with self._travelling():
                goal = self._moment_at(tick)
                self._history.seeker.work_toward(goal.tick)
                self._arrive(self._history.seeker.show_nearest(goal, never_before))

    def replay(self, with_future: bool = False) -> Replay:
        """The surviving timeline up to now or, if asked for while rewound, up to its end."""
        segments: tuple[Segment, ...]
        if self._visiting and with_future:
            segments = tuple(self._history.segments)
            final = self._history.seeker.unpack(segments[-1].state or b"")
        else:
            segments, final = self._history.until(self.now), self.game.state
        if self._visiting and not with_future:
            segments = (*segments[:-1], replace(segments[-1], variables=self._visiting[1]))
        return Replay(
            self.game.level,
            self.seed,
            segments,
            final.digest(),
            dict(self.overrides),
            dict(self.console),
            self.assisted,
            self.game.trouble,
            self._fatal,
        )

    def _begin(self, level: Level) -> None:
        game = Game(level, self.overrides | self.console, self.seed)
        self._history = History(game)
        self.game = game
        self.paused = self.assisted = False
        self._visiting: tuple[Moment, Variables] | None = None  # the past that is shown, and its variables
        self._releases: dict[int, Release] = {}  # by player: asked for while frozen
        self._pickups: dict[int, Moment] = {}  # by player
        self._latest: Action | None = None  # the last action that was taken
        self._fatal: tuple[Action, ...] | None = None
        self.epoch += 1
        self.revision += 1

    def _wanted_variables(self) -> Variables:
        return self.game.variables.changed(self.console)

    def _admits(self, action: Action) -> bool:
        if isinstance(action, Move | Whistle | Release) and self._visiting:
            return False  # idle pointing must not cut off the future that the player is looking through
        if isinstance(action, Move) and action == self._latest:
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
            self.console[action.name] = action.value
            self.revision += 1
            if self._visiting:
                self.game.variables = self._wanted_variables()
                return []
        self._leave_past()
        return self._record(action)

    def _record(self, action: Action) -> list[Event]:
        history, state = self._history, self.game.state
        # Dragging a strand's length sends a stream of these, and is undone as one.
        continues = isinstance(action, Resize) and _resizes_again(self._latest, action)
        before = self.game.snapshot() if isinstance(action, Grab | Tool) and not continues else None
        moves, held = state.moves, state.hands.ball.copy()
        with self._surviving((action,)):
            events = self.game.act([action])
        state = self.game.state

        edited = before is not None and isinstance(action, Tool) and before.digest() != state.digest()
        picked_up = isinstance(action, Grab | Tug) and state.hands.ball[action.player] not in (NONE, *held)
        if before is not None and (edited or picked_up):
            history.store(before)
        if picked_up and isinstance(action, Grab | Tug):
            self._pickups[action.player] = history.end
        # In a scene with no goal, throwing things about is the play, so that too can be undone.
        if state.moves > moves or edited or (picked_up and not self.game.has_goal):
            self._mark_move(self._pickups.get(action.player) if isinstance(action, Move | Release) else None)
        elif isinstance(action, Set) and action.name != "timescale":
            self._mark_unless_recent(MarkKind.TUNE)
        history.note_action(action)
        self._latest = action
        if not isinstance(action, Move):
            self.revision += 1
        return events

    def _advance(self) -> list[Event]:
        with self._surviving(()):
            events = self.game.advance()
        happenings = {event.what for event in events}
        if trouble := self.game.trouble:
            if Happening.BLEW_UP in happenings:
                self._return_to_record()  # the tick that failed has left its forces in the state
            self.game.trouble, self.paused = trouble, True
            return events
        if happenings.intersection(_BREAKS):
            self._mark_unless_recent(MarkKind.BREAK)
        if Happening.WON in happenings:
            self._history.mark(MarkKind.WIN)
        self._history.note_tick()
        if isinstance(self._latest, Move):
            self._latest = None
        self.revision += 1
        return events

    def _mark_move(self, began: Moment | None) -> None:
        self._history.mark(MarkKind.MOVE, began)
        self._before_restart = None

    def _mark_unless_recent(self, kind: MarkKind) -> None:
        last = self.marks[-1] if self.marks else None
        if last is None or last.kind is not kind or self.last_tick - last.tick > _BREAKS_APART:
            self._history.mark(kind)

    @contextlib.contextmanager
    def _surviving(self, actions: tuple[Action, ...]) -> Iterator[None]:
        """A bug or Ctrl+C can leave the state half changed. Put it back as recorded, so that it can be saved."""
        self._fatal = None
        try:
            yield
        except GooError:
            raise
        except BaseException as error:
            self._fatal = actions if isinstance(error, Exception) else None
            self._return_to_record()
            raise

    def _return_to_record(self) -> None:
        self._history.flush()
        self._history.seeker.go(self._history.end)

    def _moment_at(self, tick: int) -> Moment:
        return self._history.end if tick >= self.last_tick else Moment(max(int(tick), 0))

    def _enter_past(self) -> None:
        if not self._visiting:
            self._history.store(self.game.state)
            self._visiting = (self._history.end, self.game.variables)

    @contextlib.contextmanager
    def _travelling(self) -> Iterator[None]:
        self._enter_past()
        variables = self.game.variables
        try:
            yield
        finally:
            self.game.variables = variables

    def _arrive(self, moment: Moment) -> None:
        if self._visiting is None or moment != self._visiting[0]:
            self.epoch += 1
        self._visiting = (moment, self.game.variables)

    def _jump(self, moment: Moment) -> None:
        with self._travelling():
            self._visiting = (self._history.seeker.go(moment), self.game.variables)
        self.epoch += 1
        self._leave_past()

    def _leave_past(self) -> None:
        if self._visiting:
            (moment, recorded), self._visiting = self._visiting, None
            wanted, self.game.variables = self.game.variables, recorded
            self._play_on_from(moment, wanted)

    def _play_on_from(self, moment: Moment, wanted: Variables) -> None:
        """Make a past moment the present: with today's variables, and with the empty hands that the players have."""
        self._history.cut(moment)
        self._releases, self._pickups, self._latest = {}, {}, None
        self.revision += 1
        hands = self.game.state.hands
        amends: list[Action] = [
            Set(name, wanted[name]) for name in VARIABLES if wanted[name] != self.game.variables[name]
        ]
        amends += [Drop(player) for player in np.flatnonzero(hands.ball != NONE).tolist()]
        amends += [Whistle(False, player) for player in np.flatnonzero(hands.whistling).tolist()]
        for action in amends:
            self._record(action)


def _parsed(values: Mapping[str, Value]) -> dict[str, Value]:
    return {variable(name).name: variable(name).parse(value) for name, value in values.items()}


def _checked(actions: Iterable[Action]) -> list[Action]:
    """Refuse the whole lot before any of it is taken."""
    return [
        Set(*_parsed({action.name: action.value}).popitem()) if isinstance(action, Set) else as_stored(action)
        for action in actions
    ]


def _resizes_again(earlier: Action | None, resize: Resize) -> bool:
    return isinstance(earlier, Resize) and (earlier.first, earlier.second) == (resize.first, resize.second)
