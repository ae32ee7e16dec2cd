"""How well a level has been played."""

from dataclasses import dataclass

import numpy as np

from goo.game.rules.scene import Scene
from goo.game.state import Mode
from goo.variables import TICKS_PER_SECOND, VARIABLES, Variables

FAIR_STEPPERS = ("euler", "verlet")


@dataclass(frozen=True)
class Score:
    balls: int  # collected so far; in a level with no pipe, left unused
    moves: int  # up to the win
    time: float  # up to the win
    medals: frozenset[str]
    surplus: int  # collected beyond the need


def is_tuned(scene: Scene) -> bool:
    """Whether the variables differ from the level's in a way that it did not invite."""
    own = Variables().changed(scene.level.physics)
    for name in VARIABLES.keys() - {"timescale"}:
        value = scene.variables[name]
        if value != own[name] and value not in FAIR_STEPPERS and not scene.level.invites(name, value):
            return True
    return False


def score(scene: Scene) -> Score:
    state, targets, won, collected = scene.state, scene.level.medals, scene.won, scene.collected
    free = np.isin(state.balls.mode, (Mode.LOOSE, Mode.WALKING, Mode.HELD)) & ~scene.kinds.inert[state.balls.kind]
    balls = collected if scene.needed else int(free.sum())
    moves = state.won_moves if won else state.moves
    time = (state.won_tick if won else state.tick) / TICKS_PER_SECOND
    if not won or state.tuned:
        return Score(balls, moves, time, frozenset(), 0)
    return Score(balls, moves, time, targets.earned_by(balls, moves, time), collected - scene.needed)
