"""One attempt at a level: a game and its history, kept in step whichever way time goes."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from goo.errors import GooError
from goo.game.actions import Action, Drop, FeatureAction, Grab, Release, Resize, Set, Tool, Tug, Whistle
from goo.game.events import Event, EventType
from goo.game.game import Game
from goo.game.history.history import History
from goo.game.history.recording import MarkKind, Moment, Segment
from goo.physics.table import NONE
from goo.variables import VARIABLES, Variables

_ONE_GESTURE = 20  # ticks; a collapse or the drag of a slider is one mark, not a hundred


class Attempt:
    """It is either recording, or visiting: showing a past moment, but with the current variables."""

    def __init__(self, game: Game, segments: tuple[Segment, ...] = ()) -> None:
        self.game = game
        self.history = History(game, segments)
        self.assisted = False
        self.fatal: tuple[Action, ...] | None = None  # after a crash: the actions that reproduce it in one more tick
        self.grouping = False  # while it is set, moves are undone as one...
        self.gesture: Moment | None = None  # ...back to this moment, just before the first of them
        self._visit: tuple[Moment, Variables] | None = None  # with the variables of that time
        self._pickups: dict[int, Moment] = {}  # by player
        self._resized: tuple[int, int, int] | None = None  # the ends of a strand, and the tick
        if segments:
            self._visit = self.history.end, segments[-1].variables
            self.visit(self.history.end)

    @property
    def visiting(self) -> bool:
        return self._visit is not None

    @property
    def now(self) -> Moment:
        return self._visit[0] if self._visit else self.history.end

    def record(self, action: Action) -> list[Event]:
        self.play_on()
        history, game = self.history, self.game
        begins = isinstance(action, Grab | Tool) and self.gesture is None and not self._resizes_on(action)
        before = game.snapshot() if begins else None
        moves = game.state.moves
        events = self._apply_safely(action)

        edited = before is not None and isinstance(action, Tool) and before.digest() != game.state.digest()
        picked_up = False
        if before is not None and isinstance(action, Grab | Tug):
            picked_up = game.state.hands.ball[action.player] not in (NONE, before.hands.ball[action.player])
            if picked_up:
                self._pickups[action.player] = history.end
        if before is not None and (edited or picked_up):
            history.store(before)
        # In a scene with no goal, throwing things about is the play, so that too can be undone.
        if game.state.moves > moves or edited or (picked_up and not game.has_goal):
            pickup = (
                self._pickups.get(getattr(action, "player", 0)) if isinstance(action, Release | FeatureAction) else None
            )
            history.mark(MarkKind.MOVE, self.gesture or pickup)
            self.gesture = history.marks[-1].began if self.grouping else None
        elif isinstance(action, Set) and action.name != "timescale":
            self._mark_unless_recent(MarkKind.TUNE)
        history.note_action(action)
        return events

    def advance(self) -> list[Event]:
        self.play_on()
        events = self._apply_safely(None)
        types = {event.what for event in events}
        if trouble := self.game.trouble:
            if EventType.BLEW_UP in types:
                self._return_to_record()  # the tick that failed has left its forces in the state
            self.game.trouble = trouble
            return events
        if any(event.destructive or event.what is EventType.SNAPPED for event in events):
            self._mark_unless_recent(MarkKind.BREAK)
        if EventType.WON in types:
            self.history.mark(MarkKind.WIN)
        self.history.note_tick()
        return events

    def visit(self, goal: Moment) -> None:
        with self._keeping_variables():
            self._visit = self.history.seeker.go(goal), self.game.variables

    def scrub(self, goal: Moment, never_before: bool) -> None:
        with self._keeping_variables():
            self.history.seeker.work_toward(goal.tick)
            self._visit = self.history.seeker.show_nearest(goal, never_before), self.game.variables

    def visit_cut_future(self) -> None:
        """Take back the latest cut, and visit the moment at which it was made."""
        self.history.restore_future()
        self._visit = self.history.end, self.history.segments[-1].variables
        self.visit(self.history.end)

    def play_on(self) -> None:
        """Make the visited moment the present. The current variables are recorded, and held balls dropped."""
        if self._visit is None:
            return
        (moment, recorded), wanted, hands = self._visit, self.game.variables, self.game.state.hands
        self._visit, self._pickups, self._resized, self.gesture = None, {}, None, None
        self.game.variables = recorded
        self.history.cut(moment)
        adjustments: list[Action] = [
            *(Set(name, wanted[name]) for name in VARIABLES if wanted[name] != recorded[name]),
            *(Drop(player) for player in np.flatnonzero((hands.ball != NONE) | (hands.body != NONE)).tolist()),
            *(Whistle(False, player) for player in np.flatnonzero(hands.whistling).tolist()),
        ]
        for action in adjustments:
            self.record(action)

    def segments(self, with_future: bool) -> tuple[tuple[Segment, ...], str]:
        """The record up to now, or up to its end, closed by a state; and the hash of that state."""
        if self._visit and with_future:
            segments = tuple(self.history.segments)
            return segments, self.history.seeker.unpack(segments[-1].state or b"").digest()
        if self.game.state.tick != self.now.tick:  # Ctrl+C fell between a tick and the noting of it
            self._return_to_record()
        *segments_before, closing = self.history.until(self.now)
        if self._visit:
            closing = replace(closing, variables=self._visit[1])
        return (*segments_before, closing), self.game.state.digest()

    def _resizes_on(self, action: Action) -> bool:
        """Dragging a strand's length sends a stream of actions, which are undone as one."""
        earlier, tick = self._resized, self.now.tick
        self._resized = (action.first, action.second, tick) if isinstance(action, Resize) else None
        return bool(
            earlier and self._resized and earlier[:2] == self._resized[:2] and tick - earlier[2] <= _ONE_GESTURE
        )

    def _mark_unless_recent(self, kind: MarkKind) -> None:
        marks = self.history.marks
        if not marks or marks[-1].kind is not kind or self.now.tick - marks[-1].tick > _ONE_GESTURE:
            self.history.mark(kind)

    @contextlib.contextmanager
    def _keeping_variables(self) -> Iterator[None]:
        if self._visit is None:
            self.history.store(self.game.state)
            self._visit = self.history.end, self.game.variables
        variables = self.game.variables
        try:
            yield
        finally:
            self.game.variables = variables

    def _apply_safely(self, action: Action | None) -> list[Event]:
        """Take an action or, with None, let a tick pass.

        A bug or Ctrl+C can leave the state half changed. Then put it back as recorded, so that it can be saved.
        """
        actions, self.fatal = (action,) if action else (), None
        try:
            return self.game.act(actions) if actions else self.game.advance()
        except GooError:
            raise
        except BaseException as error:
            self.fatal = actions if isinstance(error, Exception) else None
            self._return_to_record()
            raise

    def _return_to_record(self) -> None:
        history = self.history
        history.flush()
        try:
            history.seeker.go(history.end)
        except Exception:
            # Even what worked a moment ago fails now. The last known state needs no simulating.
            history.drop_after(history.seeker.go(history.seeker.known_before(history.end)))
