"""Winning, and running short. What meets each goal is up to its feature."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar

from goo.arrays import Bools
from goo.compiled import Rows, kernel
from goo.game.events import Event, EventType
from goo.game.rules.aims import Aim
from goo.game.rules.environment import Environment
from goo.game.rules.graph import Links
from goo.game.rules.hands import may_be_picked
from goo.game.rules.scene import Scene
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds
from goo.game.state import GooBalls, Mode
from goo.geometry import Point, point
from goo.level.model import Goal, Level
from goo.physics.table import NONE
from goo.physics.world import Bodies
from goo.variables import TICKS_PER_SECOND
from goo.vectors import norm

HOLD_TICKS = TICKS_PER_SECOND  # a goal that must be held counts after so long
STILL_SPEED = 0.05


class GoalSystem(System):
    subject: ClassVar[type[Goal]]

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        # By their rows in the state's table of goals.
        self.goals: dict[int, Any] = {row: goal for row, goal in enumerate(level.goals) if type(goal) is self.subject}

    def update_goals(self, scene: Scene) -> None:
        """Set `met` in its rows."""
        raise NotImplementedError

    def aim(self, scene: Scene, row: int) -> Aim:
        """What one of its goals asks for."""
        place = complex(*self.winning_place(scene, self.goals[row]))
        return Aim(place, place)

    def aims(self, scene: Scene) -> list[Aim]:
        unmet = ((row, goal) for row, goal in self.goals.items() if not scene.state.goals.met[row])
        return [replace(self.aim(scene, row), ready=scene.is_on(goal.when)) for row, goal in unmet]

    def is_hopeless(self, scene: Scene, usable: Bools) -> bool:
        """Whether one of its goals can no longer be met. `usable` marks the balls that the player can take."""
        return False

    def winning_place(self, scene: Scene, goal: Any) -> Point:
        return goal.place(0.0)


def hold(scene: Scene, row: int, there: bool) -> None:
    """Count one more tick for a goal that must be held, or start again."""
    goals = scene.state.goals
    held = goals.held[row] = (
        min(goals.held[row] + 1, HOLD_TICKS) if there and scene.is_on(scene.level.goals[row].when) else 0
    )
    if held == HOLD_TICKS:
        goals.met[row] = True


def highest_node(scene: Scene) -> Point | None:
    """A balloon on its rope does not count."""
    node = _highest_node(scene.state.balls.rows, scene.graph.links)
    return None if node == NONE else point(scene.state.balls.position[node])


@kernel
def _highest_node(balls: Rows[GooBalls], links: Links) -> int:
    highest = NONE
    for node in links.nodes:
        if highest == NONE or balls[node].position.imag > balls[highest].position.imag:
            highest = node
    return highest


def is_still(scene: Scene) -> bool:
    """Whether structures, bodies and whatever is not goo on foot have all but stopped."""
    return _is_still(scene.state.balls.rows, scene.state.bodies.rows)


@kernel
def _is_still(balls: Rows[GooBalls], bodies: Rows[Bodies]) -> bool:
    still = True
    for ball in balls:
        still &= ball.burn == 0 and not (ball.active and ball.heading == 0 and norm(ball.velocity) > STILL_SPEED)
    for body in bodies:
        still &= not (body.active and norm(body.velocity) + abs(body.spin) * math.sqrt(body.area) > STILL_SPEED)
    return still


def judge(systems: Sequence[GoalSystem], every_system: Sequence[System], scene: Scene) -> None:
    state = scene.state
    for system in systems:
        system.update_goals(scene)
    if not systems or scene.won:
        return
    if False not in state.goals.met.tolist():
        state.won_tick, state.won_moves, state.lost = state.tick, state.moves, False
        last = scene.level.goals[-1]
        at = next(system for system in systems if system.subject is type(last)).winning_place(scene, last)
        scene.events.append(Event(EventType.WON, at, at))
    elif state.tick % 10 == 0:
        # Not final: a node that comes loose may make up the number again.
        busy = any(system.is_busy(scene) for system in every_system)
        was_lost, state.lost = state.lost, _is_hopeless(systems, scene, busy)
        if state.lost and not was_lost:
            scene.events.append(Event(EventType.LOST))


def lacks_structure(scene: Scene) -> bool:
    """Whether a goal still needs a structure, and the last one is gone."""
    unmet = (goal for goal, met in zip(scene.level.goals, scene.state.goals.met, strict=True) if not met)
    return not len(scene.state.strands) and any(goal.needs_structure for goal in unmet)


def _is_hopeless(systems: Sequence[GoalSystem], scene: Scene, busy: bool) -> bool:
    state = scene.state
    usable = may_be_picked(scene) | (state.balls.mode == Mode.HELD)
    if lacks_structure(scene):
        return True
    if any(
        system.is_hopeless(scene, usable) and system.is_hopeless(scene, _or_freed(scene, usable)) for system in systems
    ):
        return True
    if busy or usable.any() or scene.level.tuning or state.goals.held[~state.goals.met].any():
        return False
    return state.lost or is_still(scene)


def _or_freed(scene: Scene, usable: Bools) -> Bools:
    """With the nodes that would come loose if all that can be plucked were."""
    balls, ends = scene.state.balls, scene.state.strands.ends
    freed = (balls.mode == Mode.ATTACHED) & (balls.gripping | ~(balls.pinned | (balls.anchor != NONE)))
    freed[ends[~usable[ends].any(axis=1)]] = False
    return usable | freed
