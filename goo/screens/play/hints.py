"""The ladder of hints: the level's idea, then a next move from the structure as it stands, and then Show me."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto

from goo.errors import GooError
from goo.game.events import Event, EventType
from goo.game.game import Game
from goo.game.rules.naming import ball_ids
from goo.game.session import Session
from goo.screens.common.session_screen import SessionScreen
from goo.solver.advice import REACTION, Advice, Question
from goo.solver.adviser import Adviser
from goo.solver.ghost import Ghost, ball_for
from goo.solver.moves import Step, Tune
from goo.variables import Variables

LIMIT, LONGER_LIMIT = 5.0, 20.0  # seconds
TAKEN_WITHIN = 0.45  # metres of a ghost
MOST_REMEMBERED = 50  # ghosts


class Rung(Enum):
    CLOSED = auto()
    IDEA = auto()
    READY = auto()  # for the next question: the last advice was taken, or has gone stale
    THINKING = auto()
    ADVICE = auto()
    BROKEN = auto()


class Hints:
    def __init__(self, screen: SessionScreen) -> None:
        self._screen = screen
        self.rung = Rung.CLOSED
        self.advice = Advice()
        self.failure = ""  # while it is broken
        self.adviser: Adviser | None = None
        self._questions = 0
        self._lead: tuple[Step, ...] = ()
        self._asked_about = self._situation()
        self._asked_at, self._moves, self._last_break = 0.0, 0, 0
        # A ghost that has been put away or undone has still been seen.
        self._seen: deque[tuple[Game, Ghost]] = deque(maxlen=MOST_REMEMBERED)
        screen.resources.callback(self._dismiss_adviser)

    @property
    def available(self) -> bool:
        return self._screen.game.has_goal and not (self._screen.game.won or self._screen.shell.showing_solution)

    @property
    def is_due(self) -> bool:
        """Whether any wait will be over by the time that a hand has moved, and the ball is there to be taken."""
        game, ghost = self._screen.game, self.advice.ghost
        if ghost and ball_for(ghost, game) is None:  # it may be about to wake
            return False
        return game.time >= self._asked_at + self.advice.delay - REACTION

    @property
    def ghost(self) -> Ghost | None:
        return self.advice.ghost if self.rung is Rung.ADVICE and self.is_due else None

    def open(self) -> None:
        if self.available:
            self.rung = Rung.IDEA
            self._call_adviser()  # it starts while the player reads
        else:
            self._screen.toasts.add("There is nothing to give a hint about.")

    def close(self) -> None:
        self._drop(Rung.CLOSED)

    def forget(self) -> None:
        """Another level has begun."""
        self.close()
        self._lead = ()

    def ask(self, longer: bool = False) -> None:
        session, self._questions = self._screen.session, self._questions + 1
        question = Question(session.replay(), self._lead, self._questions)
        self._call_adviser().ask(question, LONGER_LIMIT if longer else LIMIT)
        self.rung, self._asked_about = Rung.THINKING, self._situation()
        self._asked_at, self._moves = session.game.time, session.game.state.moves

    def ask_for_another(self) -> None:
        self._lead = ()
        self.ask()

    def go_back(self) -> None:
        """Undo or retry as advised, and ask for the first move from there."""
        screen, self._lead = self._screen, self.advice.steps
        if self.advice.restarts:
            screen.session.restart()
        for _ in range(self.advice.undos):
            screen.session.undo()
        screen.sound.play("undo")
        screen.catch_up()
        self.ask()

    def notice(self, events: Sequence[Event]) -> None:
        """Mark the play as helped if a ghost's move is made. Call it before a win is recorded."""
        session, ghost = self._screen.session, self.advice.ghost if self.rung is Rung.ADVICE else None
        for event in events:
            if event.what is EventType.PLUCKED and ghost and ghost.plucks and event.ball == ghost.ball:
                session.assisted, self._moves = True, self._moves + 1
            elif event.what in (EventType.ATTACHED, EventType.THROWN):
                taken = [each for game, each in self._seen if game is session.game and _takes(event, each, game)]
                session.assisted |= bool(taken)
                if ghost in taken:
                    self._lead = self.advice.rest(ball_ids(session.game)[event.ball])
                    self._drop(Rung.READY)

    def update(self) -> None:
        if self.rung is Rung.CLOSED:
            return
        if not self.available:
            self.close()
        if self.rung is Rung.ADVICE:
            self._notice_tuning()
        if self.rung in (Rung.THINKING, Rung.ADVICE) and self._is_stale():
            self._drop(Rung.READY)
        if self.rung is Rung.THINKING:
            self._listen()
        if (ghost := self.ghost) and (seen := (self._screen.game, ghost)) not in self._seen:
            self._seen.append(seen)

    def _listen(self) -> None:
        assert self.adviser
        try:
            advice = self.adviser.poll()
        except GooError as error:
            self.rung, self.failure = Rung.BROKEN, str(error)
            return
        if advice:
            self.rung, self.advice, self._last_break = Rung.ADVICE, advice, self._screen.game.state.first_break_tick
            self._lead = () if advice.undos or advice.restarts else advice.steps
            self._screen.sound.play("plop")

    def _notice_tuning(self) -> None:
        """A slider is dragged through many values, all of which follow the advice."""
        if isinstance(tune := self.advice.move, Tune) and self._situation() != self._asked_about:
            session, epoch, variables = self._asked_about
            value = self._screen.game.variables[tune.variable]
            if self._situation() == (session, epoch, variables.changed({tune.variable: value})):
                session.assisted, self._asked_about, self._lead = True, self._situation(), self.advice.rest()

    def _situation(self) -> tuple[Session, int, Variables]:
        session = self._screen.session
        return session, session.epoch, replace(session.game.variables, timescale=1.0)

    def _is_stale(self) -> bool:
        game, advice = self._screen.game, self.advice
        if self._situation() != self._asked_about or game.state.moves != self._moves:
            return True
        if self.rung is Rung.THINKING or advice.undos or advice.restarts or not advice.steps:
            return False
        if game.state.first_break_tick > self._last_break or game.state.lost:
            return True
        is_waiting = advice.move is None or not self.is_due
        if is_waiting and game.time > self._asked_at + advice.delay + 2 * REACTION:
            return True
        return bool(advice.ghost and advice.ghost.place(game) is None)

    def _drop(self, rung: Rung) -> None:
        if self.rung is Rung.THINKING and self.adviser:
            self.adviser.cancel()
        self.rung = rung

    def _call_adviser(self) -> Adviser:
        if self.adviser is None or self.adviser.ended:
            self.adviser = Adviser()
        return self.adviser

    def _dismiss_adviser(self) -> None:
        if self.adviser:
            self.adviser.close()


def _takes(event: Event, ghost: Ghost, game: Game) -> bool:
    if (at := ghost.place(game)) is None or ghost.joins != (event.what is EventType.ATTACHED):
        return False
    return bool(event.kind == game.state.balls.kind[ghost.ball] and abs(complex(*event.at) - at) < TAKEN_WITHIN)
