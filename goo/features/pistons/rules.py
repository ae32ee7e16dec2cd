"""A piston is a slider with a motor, whose speed is set in each tick so that it comes to rest just at an end."""

from enum import Enum, auto

from goo.arrays import Bools, Ints
from goo.features.pistons.model import Piston
from goo.game.events import Event
from goo.game.rules.joints import JointSystem, add_rail
from goo.game.rules.scene import Scene
from goo.game.state import FeatureTable
from goo.geometry import point
from goo.physics.table import column
from goo.variables import TICK

THERE = 0.002  # metres from an end


class PistonEvent(Enum):
    STARTED = auto()
    STOPPED = auto()  # amount: the speed at which it met an end


class Pistons(FeatureTable):
    """One row for each of the level's."""

    name = "pistons"
    row_count = "fixed"
    returning: Bools = column(bool)
    running: Bools = column(bool)
    wait: Ints = column(int, least=0)  # ticks


class PistonSystem(JointSystem):
    subject, impact = Piston, PistonEvent.STOPPED
    tables = (Pistons,)

    def add(self, scene: Scene, thing: Piston) -> None:
        add_rail(scene, thing, thing.force)

    def start(self, scene: Scene) -> None:
        super().start(scene)
        Pistons.of(scene.state).add(len(self.things))
        self.react(scene)

    def react(self, scene: Scene) -> None:
        state, table = scene.state, Pistons.of(scene.state)
        for row, (piston, joint) in enumerate(zip(self.things, state.joints.rows[self.rows], strict=True)):
            (returning, was_running, wait), on = table.rows[row].item(), scene.is_on(piston.when)
            if piston.mode == "once":
                returning, on = not on, True
            left = joint["low" if returning else "high"] - joint["travel"]
            if on and wait:
                on, wait = False, wait - 1
            elif on and piston.mode == "shuttle" and abs(left) < THERE:
                returning, wait = not returning, max(round(piston.pause / TICK) - 1, 0)
            joint["speed"] = min(max(left / TICK, -piston.speed), piston.speed) if on else 0.0
            running = on and abs(left) >= THERE and state.bodies.active[joint["body"]]
            table.returning[row], table.running[row], table.wait[row] = returning, running, wait
            if running and not was_running:
                at = point(state.bodies.position[joint["body"]])
                scene.events.append(Event(PistonEvent.STARTED, at, at))

    def is_busy(self, scene: Scene) -> bool:
        waiting = Pistons.of(scene.state).wait.tolist()
        return any(wait and scene.is_on(piston.when) for piston, wait in zip(self.things, waiting, strict=True))
