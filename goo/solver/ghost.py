"""A move as it can be shown to a player: fixed to the structure, so that it follows the sway."""

from dataclasses import dataclass

import numpy as np

from goo.arrays import Bools
from goo.errors import GooError
from goo.game.actions import Release
from goo.game.game import Game
from goo.game.rules.hands import may_be_picked
from goo.game.state import Mode
from goo.physics.table import NONE
from goo.solver.moves import Step
from goo.vectors import limited, unit

SLACK = 0.06  # metres that it keeps within its goo's reach, since no hand is exact


@dataclass(frozen=True)
class Ghost:
    ball: int  # the one that the search took; any other free ball of its kind would serve in a join
    plucks: bool
    nodes: tuple[int, ...]  # those that it joins or, for a ball that is only dropped, the nearest
    offset: complex  # in the nodes' frame
    joins: bool
    becomes_strand: bool

    def place(self, game: Game) -> complex | None:
        """Where the ball should be let go now. None if one of the nodes is no node any more."""
        balls, nodes = game.state.balls, list(self.nodes)
        if max(self.ball, *nodes) >= len(balls) or (balls.mode[nodes] != Mode.ATTACHED).any():
            return None
        origin, axis = _frame(game, self.nodes)
        at, reach = origin + self.offset * axis, game.kinds[balls.kind[self.ball]].reach - SLACK
        if self.joins and not self.becomes_strand:
            for node in 3 * balls.rows["position"][nodes].tolist():  # alternating projections onto their reaches
                at = node + limited(at - node, reach)
        return complex(at)


def ball_for(ghost: Ghost, game: Game, favourite: int = NONE) -> int | None:
    """The ball to take: the favourite or the search's own while that can be taken, or else the nearest like it."""
    balls, at = game.state.balls, ghost.place(game)
    if at is None:
        return None
    fit = may_be_picked(game) | (balls.mode == Mode.HELD)
    if ghost.plucks or not ghost.joins:
        return ghost.ball if fit[ghost.ball] else None
    free = np.flatnonzero(fit & (balls.kind == balls.kind[ghost.ball]) & (balls.mode != Mode.ATTACHED))
    held = free[balls.mode[free] == Mode.HELD].tolist()
    nearest = free[np.argsort(np.abs(balls.rows["position"][free] - at))[:1]].tolist()
    return next((ball for ball in (*held, favourite, ghost.ball, *nearest) if ball in free), None)


def ghost_of(game: Game, step: Step) -> Ghost | None:
    """Play a step up to where it lets a ball go. None if it never does."""
    attached = game.state.balls.mode == Mode.ATTACHED
    try:
        for actions in step.play(game):
            if any(isinstance(action, Release) for action in actions):
                return _letting_go(game, attached)
            game.tick(actions)
    except GooError:
        pass
    return None


def _letting_go(game: Game, was_attached: Bools) -> Ghost | None:
    ball, planned, position = int(game.state.hands.ball[0]), game.preview(), game.state.balls.rows["position"]
    if planned is None or ball >= len(was_attached) or not len(standing := game.graph.nodes):
        return None
    nodes = planned.nodes or (int(standing[np.abs(position[standing] - position[ball]).argmin()]),)
    origin, axis = _frame(game, nodes)
    offset = 0j if planned.becomes_strand else complex(position[ball] - origin) / axis
    return Ghost(ball, bool(was_attached[ball]), nodes, offset, not planned.refusal, planned.becomes_strand)


def _frame(game: Game, nodes: tuple[int, ...]) -> tuple[complex, complex]:
    """The origin and the first axis: midway between the first two nodes, and along them."""
    first, last = game.state.balls.rows["position"][list(nodes[:2])][[0, -1]].tolist()
    return (first + last) / 2, complex(unit(last - first)) or 1
