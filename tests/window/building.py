"""Playing with the mouse, and small levels to play."""

import numpy as np

from goo.game.rules.hands import may_be_picked
from goo.game.state import Mode

# A triangle, and goo far enough from it to be still on the ground when it is wanted.
YARD = """
name: Yard
bounds: [-8, -2, 8, 7]
terrain: [{box: {at: [0, -1], size: [16, 2]}}]
balls:
  - {id: a, at: [-0.6, 0.15]}
  - {id: b, at: [0.6, 0.15]}
  - {id: c, at: [0, 1.15]}
  - {at: [-5, 0.15], count: 4}
strands: [[a, b], [a, c], [b, c]]
goal: {pipe: [0, 5], collect: 2}
"""
ABOVE_RIGHT, ABOVE_LEFT = (1.15, 1.15), (-1.15, 1.15)

# Its pipe is open from the start, and it is won in a few seconds.
EASY = YARD.replace("pipe: [0, 5]", "pipe: [0, 1.7]").replace("[-5, 0.15]", "[-1.5, 0.15]")
EASY += "medals: {balls: 4, moves: 3, time: 0.5}\n"

WIDE = YARD.replace("[-8, -2, 8, 7]", "[-60, -2, 60, 60]").replace("[16, 2]", "[120, 2]")


def free_ball(game):
    """The place of a ball that may be picked up."""
    return game.state.balls.position[np.flatnonzero(may_be_picked(game))[0]].copy()


def pick_up(driver):
    """Press on a free ball, and return its index."""
    driver.press(driver.at(free_ball(driver.game)))
    ball = int(driver.game.state.hands.ball[0])
    assert ball >= 0
    return ball


def build(driver, place):
    """Carry a free ball to a place of the world, and see that it attaches there."""
    ball = pick_up(driver)
    driver.move(driver.at(place))
    driver.release()
    assert driver.game.state.balls.mode[ball] == Mode.ATTACHED
    return ball


def write_level(folder, text, solution=None):
    path = folder / "yard.yaml"
    path.write_text(text, encoding="utf-8")
    if solution:
        path.with_suffix(".goo").write_text(solution, encoding="utf-8")
    return path
