"""What a search is asked, and what it answers. All of it can be sent between processes."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Literal, Self

from goo.console.verify import BOTH_STEPPERS
from goo.game.game import Game
from goo.game.state import State
from goo.level.model import Level
from goo.solver.moves import Step
from goo.variables import Variables

Mark = Literal["balls", "moves", "time"]

HUMAN_PAUSE = 1.0  # seconds


@dataclass(frozen=True)
class Problem:
    """With only a level: from its start, under both steppers, as `goo verify` would play it."""

    level: Level
    mark: Mark | None = None  # go on after the first win, to improve this
    state: State | None = None
    variables: Variables | None = None
    game_seed: int = 0
    steppers: tuple[str, ...] = tuple(reversed(BOTH_STEPPERS))  # it searches under the first
    least_pause: float = 0.0  # after each move

    @classmethod
    def from_here(cls, game: Game) -> Self:
        """From a game as it stands, at a person's pace. Balls in hand are dropped first."""
        return cls(game.level, None, game.snapshot(), game.variables, game.seed, (game.variables.stepper,), HUMAN_PAUSE)


class Setback(Enum):
    """Why a line of play was given up."""

    OUT_OF_GOO = auto()
    COLLAPSED = auto()  # strands snapped
    BURST = auto()  # a hazard destroyed nodes
    FELL = auto()  # the structure toppled or sagged away
    STALLED = auto()  # no move came any nearer
    BLEW_UP = auto()  # the stepper did
    FRAGILE = auto()  # it won under one stepper only


@dataclass(frozen=True)
class Solution:
    """The marks are the worst under any of the steppers."""

    steps: tuple[Step, ...]
    script: str
    balls: int
    moves: int
    time: float

    def rank(self, mark: Mark | None) -> tuple[float, ...]:
        """Less is better."""
        marks = {"moves": self.moves, "time": self.time, "balls": -self.balls}
        return marks[mark or "moves"], *marks.values()


@dataclass(frozen=True)
class Approach:
    """The most promising state that is not a win."""

    steps: tuple[Step, ...] = ()
    cost: float = math.inf  # the search's estimate of what is left to do...
    gain: float = 0.0  # ...and by how much that is less than at the start; roughly in metres
    distance: float = math.inf  # metres to the goal in a straight line; infinite with no structure
    collected: int = 0
    needed: int = 0
    short: float = 0.0  # the balls that it seems to lack for a win
    walled_off: bool = False  # there is no way to the goal but through terrain


@dataclass(frozen=True)
class Report:
    solution: Solution | None = None
    nearest: Approach = Approach()
    tried: int = 0  # steps simulated
    setbacks: Counter[Setback] = field(default_factory=Counter)
    finished: bool = False  # more time would change nothing

    @property
    def setback(self) -> Setback | None:
        """The commonest."""
        return self.setbacks.most_common(1)[0][0] if self.setbacks else None

    @property
    def plan(self) -> tuple[Step, ...]:
        """The steps to the win, or else to a state that is clearly nearer to one and has the goo for it, or none."""
        if self.solution:
            return self.solution.steps
        return self.nearest.steps if self.nearest.gain > 1 and self.nearest.short < 1 else ()


def combined(reports: Sequence[Report], mark: Mark | None) -> Report:
    """The best of several searches of one problem."""
    solutions = [report.solution for report in reports if report.solution]
    return replace(
        min(reports, key=lambda report: report.nearest.cost),
        solution=min(solutions, key=lambda solution: solution.rank(mark), default=None),
        tried=sum(report.tried for report in reports),
        setbacks=sum((report.setbacks for report in reports), Counter()),
        finished=any(report.finished for report in reports),
    )
