"""Adding newly saved goo to an endless tower that is already under way."""

import math

from goo.game.actions import AddBall
from goo.game.game import Game
from goo.level.model import Level

CORNER = (-6.0, 0.15)  # the lowest ball on the right of the heap
APART = 0.32  # metres


def arrivals(game: Game, wanted: Level) -> list[AddBall]:
    """Actions that add, as a heap, the balls that `wanted` has beyond the game's."""
    missing = max(sum(ball.count for ball in wanted.balls) - len(game.state.balls), 0)
    base = math.ceil(math.sqrt(2 * missing))
    return [
        AddBall(CORNER[0] - (nth + row / 2) * APART, CORNER[1] + row * APART * math.sqrt(0.75))
        for row in range(base)
        for nth in range(base - row)
    ][:missing]
