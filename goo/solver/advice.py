"""What to do next in a play: a move from the structure as it stands, or else how far to undo.

There is a search from the present, and one from each of several earlier states. They take turns, best first. Once one
has won, only those nearer to the present go on, with a bisection between.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, takewhile

from goo.game.game import Game
from goo.game.history.recording import Replay
from goo.game.session import Session
from goo.solver.ghost import Ghost, ghost_of
from goo.solver.moves import Ferry, Place, Step, Wait
from goo.solver.outlook import Surveyor
from goo.solver.reports import Problem, Setback
from goo.solver.search import Search

REACTION = 2.0  # seconds for which the structure is left to itself before the first move
DEPTHS = (1, 2, 3, 5, 8, 12, 18, 27, 40, 60)  # undos; the start of the level is always tried too
TURN = 5  # steps that a search takes before the next is chosen
# A search's rating is the balls that its best state lacks, plus so much for each...
A_METRE = 0.3  # ...metre of cost that is left,
AN_IDLE_STEP = 0.06  # ...step since that last fell,
AN_UNDO = 0.1  # ...and undo.
HEAD_START = 3.0  # of the present
CLEARLY_NEARER = 3.0  # metres of cost


@dataclass(frozen=True)
class Question:
    replay: Replay  # the play so far
    lead: tuple[Step, ...] = ()  # what is left of the last advice, which is tried first
    seed: int = 0


@dataclass(frozen=True)
class Advice:
    steps: tuple[Step, ...] = ()  # none if nothing was found
    wins: bool = False  # in the search's play; otherwise they only come clearly nearer
    undos: int = 0  # that come before the steps
    restarts: bool = False  # instead of undoing
    ghost: Ghost | None = None  # of `move`, if that carries a ball and nothing is to be undone
    tried: int = 0  # steps simulated
    setback: Setback | None = None  # what most often ended a line of play from the present
    finished: bool = False  # more time would change nothing

    @property
    def _waits(self) -> list[Wait]:
        return [step for step in takewhile(lambda step: isinstance(step, Wait), self.steps) if isinstance(step, Wait)]

    @property
    def delay(self) -> float:
        """Seconds to wait before `move`."""
        return sum(wait.seconds for wait in self._waits)

    @property
    def move(self) -> Step | None:
        """The first step that is not a wait."""
        return next(iter(self.steps[len(self._waits) :]), None)

    def rest(self, placed: str = "") -> tuple[Step, ...]:
        """The steps that follow `move`, once the player has made it with the ball of that id."""
        steps, name = self.steps[len(self._waits) + 1 :], self.move.name if isinstance(self.move, Place) else None
        return tuple(_renamed(step, name, placed) for step in steps) if name else steps


def _renamed(step: Step, old: str, new: str) -> Step:
    if isinstance(step, Place):
        origin, pluck = new if step.origin == old else step.origin, new if step.pluck == old else step.pluck
        return replace(step, origin=origin, pluck=pluck)
    return replace(step, ball=new) if isinstance(step, Ferry) and step.ball == old else step


class _Start:
    """A state to go on from. Its search is set up when it first gets a turn."""

    def __init__(self, undos: int, game: Game, surveyor: Surveyor, question: Question) -> None:
        self.undos, self.problem = undos, Problem.from_here(game)
        self.search: Search | None = None
        self.steps = self._search(f"{question.seed} {undos}", () if undos else question.lead)
        self.over, self._idle = game.state.lost, 0
        surveyor.game.restore(game.state)
        outlook = surveyor.outlook()
        self.cost, self._short = (outlook.best.cost, outlook.best.short) if outlook else (0.0, 0.0)

    @property
    def rating(self) -> float:
        """Less is better."""
        handicap = AN_UNDO * self.undos if self.undos else -HEAD_START
        return self._short + A_METRE * self.cost + AN_IDLE_STEP * self._idle + handicap

    @property
    def won(self) -> bool:
        return bool(self.search and self.search.solution)

    @property
    def plan(self) -> tuple[Step, ...]:
        """To a win, or else to somewhere clearly nearer by more than waiting."""
        if self.won and self.search:
            return self.search.report().plan or (Wait(REACTION),)
        steps = self.search.report().plan if self.search else ()
        return () if all(isinstance(step, Wait) for step in steps) else steps

    def _search(self, seed: str, lead: tuple[Step, ...]) -> Iterator[None]:
        game = Game(self.problem.level, seed=self.problem.game_seed)
        assert self.problem.state and self.problem.variables
        game.variables = self.problem.variables
        game.restore(self.problem.state)
        for actions in Wait(REACTION).play(game):
            game.tick(actions)
        self.search = search = Search(Problem.from_here(game), seed)
        for _ in () if game.state.lost or game.trouble else search.run(lead):
            nearest = search.report().nearest
            self._idle = 0 if nearest.cost < self.cost - 0.1 else self._idle + 1
            if not self._idle:
                self.cost, self._short = nearest.cost, nearest.short
            yield
        self.over = True

    def ghost(self, advice: Advice) -> Ghost | None:
        assert self.search
        game = self.search.simulator.visit(self.search.simulator.root.snapshots[0])
        for actions in Wait(advice.delay).play(game):
            game.tick(actions)
        return ghost_of(game, advice.move) if advice.move else None


class Consultation:
    """Answers one question, in this process. The same question takes the same course."""

    def __init__(self, question: Question) -> None:
        self._question, self._session = question, Session.resumed(question.replay)
        self._undone = 0
        self._first = Game(question.replay.level, seed=question.replay.seed)
        self._first.variables = self._session.game.variables
        self._surveyor = Surveyor(Game(question.replay.level))
        self._surveyor.game.variables = self._first.variables
        self._now = _Start(0, self._session.game, self._surveyor, question)
        self._starts = [self._now]
        self._restart: _Start | None = None
        self._ghosts: dict[tuple[float, Step | None], Ghost | None] = {}

    def run(self) -> Iterator[None]:
        """Yields after each step that it simulates. It ends when more time could change nothing."""
        # What is left of a good plan usually wins at once, and then no earlier state need be looked at.
        yield from islice(self._now.steps, len(self._question.lead) + TURN)
        if not self._now.won:
            yield from self._look_back()
        while contenders := self._contenders():
            start = min(contenders, key=lambda each: each.rating)
            yield from islice(start.steps, TURN)
            if start.won and start.undos:
                self._bisect(start.undos)

    def advice(self) -> Advice:
        """The best so far."""
        searches = [start.search for start in self._starts if start.search]
        setback = self._now.search.report().setback if self._now.search else None
        advice = Advice(tried=sum(search.simulator.tried for search in searches), setback=setback)
        if (best := self._best()) is None:
            return advice
        restarts = best is self._restart
        advice = replace(advice, steps=best.plan, wins=best.won, undos=0 if restarts else best.undos, restarts=restarts)
        if best is self._now and (key := (advice.delay, advice.move)) not in self._ghosts:
            self._ghosts[key] = best.ghost(advice)
        return replace(advice, ghost=self._ghosts[key]) if best is self._now else advice

    def _best(self) -> _Start | None:
        if winners := [start for start in self._starts if start.won]:
            return min(winners, key=lambda start: start.undos)
        if self._now.plan:
            return self._now
        hopeful = [start for start in self._starts if start.plan and start.cost < self._now.cost - CLEARLY_NEARER]
        return min(hopeful, key=lambda start: A_METRE * start.cost + AN_UNDO * start.undos, default=None)

    def _contenders(self) -> list[_Start]:
        bound = min((start.undos for start in self._starts if start.won), default=None)
        return [start for start in self._starts if not start.over and (bound is None or start.undos < bound)]

    def _look_back(self) -> Iterator[None]:
        for undos in DEPTHS:
            self._add(undos)
            yield
        if self._undone or self._session.game.state.tick:  # time alone can spoil a level
            self._restart = _Start(self._undone + 1, self._first, self._surveyor, self._question)
            self._starts.append(self._restart)

    def _bisect(self, winner: int) -> None:
        below = max(start.undos for start in self._starts if start.undos < winner)
        self._add((below + winner) // 2)
        self._add(winner - 1)

    def _add(self, undos: int) -> None:
        """The state after so many undos or, if there are fewer moves, after undoing them all."""
        while self._undone > undos and self._session.redo():
            self._undone -= 1
        while self._undone < undos and self._session.undo():
            self._undone += 1
        if all(start.undos != self._undone for start in self._starts):
            self._starts.append(_Start(self._undone, self._session.game, self._surveyor, self._question))
