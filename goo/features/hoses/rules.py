"""Hoses suck, pump, spray and spill. What is inside weighs nothing; what enters or leaves hands over momentum."""

from enum import Enum, auto
from functools import partial
from typing import Any

import numpy as np

from goo.arrays import Floats, Ints
from goo.features.hoses.model import Hose
from goo.features.hoses.network import Contents, Network, Plumbing, aim_of, network_of
from goo.features.hoses.pumping import BEAT, Pump
from goo.features.liquids.drops import add_drops, substances
from goo.game.events import Event
from goo.game.rules.environment import Environment
from goo.game.rules.scene import Scene
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds
from goo.game.state import FeatureTable
from goo.level.model import Level
from goo.physics.liquid.particles import DROP_AREA, SPACING
from goo.physics.table import column
from goo.variables import TICK
from goo.vectors import as_point, as_points, rotation

MOST_NOZZLES = 64  # that spray at one time
SNOUT = 0.14  # metres from a nozzle's skin to where its jet begins
GOLDEN_ANGLE = 2.39996


class HoseEvent(Enum):
    SPRAYED = auto()  # a drop left the nozzle at `at`, with the velocity from there to `to`. variant: its kind


class Recoils(FeatureTable):
    """Impulses that the next tick applies as forces."""

    name = "recoils"
    ball: Ints = column(int, refers="balls")
    impulse: Floats = column(float, width=2)


class HoseSystem(System):
    subject = Hose
    tables = (Contents, Recoils)

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        kinds.becomes_strand &= kinds.spray == 0  # or a level's only nozzle could be lost

    def report(self, scene: Scene) -> dict[str, Any]:
        held = len(Contents.of(scene.state))
        return {"in_hoses": held * DROP_AREA} if scene.kinds.hose[scene.state.balls.kind].any() else {}

    def apply_forces(self, scene: Scene) -> None:
        if len(recoils := Recoils.of(scene.state)):
            np.add.at(scene.state.balls.force, recoils.ball, recoils.impulse / TICK)

    def react(self, scene: Scene) -> None:
        state, plumbing = scene.state, scene.derived(Plumbing)
        contents, network = Contents.of(state), plumbing.network(scene)
        Recoils.of(state).resize(0)
        if len(contents):
            _flow(scene, contents, network)
        if len(network.ends) and state.tick % BEAT == 0:
            nozzles = {node: partial(_spray, node) for node in network.nozzles[:MOST_NOZZLES].tolist()}
            pump = Pump(scene, network, nozzles | plumbing.outlets)
            pump.pass_on()
            for node, momentum in pump.suck():
                _kick(scene, node, momentum)

    def is_busy(self, scene: Scene) -> bool:
        return bool(Contents.of(scene.state).left.any())


def _flow(scene: Scene, contents: Contents, network: Network) -> None:
    contents.left = np.maximum(contents.left - 1, 0)
    contents.behind = np.where(contents.left > 0, contents.behind, contents.node)
    contents.spilt |= ~network.holds(contents.behind, contents.node)
    places = contents.rows["at"]
    np.copyto(places, contents.places(scene.state.balls.rows["position"]), where=~contents.spilt)
    kept = np.ones(len(contents), bool)
    for row in contents.spilt.nonzero()[0].tolist():
        # Several may wait in one place, so each tries another spot round it in every tick.
        turn = (row + scene.state.tick) % 60
        spot = places[row] + rotation(turn * GOLDEN_ANGLE) * SPACING * (1 + turn % 4)
        kept[row] = scene.blocked(contents.at[[row]], as_points(np.array([spot])))[0] or not add_drops(
            scene, int(contents.kind[row]), np.array([spot])
        )
    if not kept.all():
        contents.keep(kept)


def _spray(nozzle: int, scene: Scene, kind: int) -> bool:
    """A nozzle whose mouth is stopped, by something solid or by liquid, holds its drop."""
    balls, mass = scene.state.balls, float(substances(scene).materials["mass"][kind])
    ball, aim = balls.rows[nozzle], aim_of(nozzle, network_of(scene), balls.rows["position"])
    skin, mouth = (ball["position"] + aim * (ball["radius"] * share + more) for share, more in ((0.8, 0), (1, SNOUT)))
    # The drop is first brought up to the nozzle's speed, as in an inelastic collision, which no mass can overshoot.
    velocity = complex(ball["velocity"] * ball["mass"] / (ball["mass"] + mass) + aim * scene.kinds.spray[ball["kind"]])
    if scene.blocked(np.array([as_point(skin)]), np.array([as_point(mouth)]))[0]:
        return False
    if not add_drops(scene, kind, np.array([mouth]), velocity):
        return False
    _kick(scene, nozzle, -mass * velocity)
    scene.events.append(
        Event(HoseEvent.SPRAYED, as_point(complex(mouth)), as_point(complex(mouth + velocity)), variant=kind)
    )
    return True


def _kick(scene: Scene, ball: int, impulse: complex) -> None:
    Recoils.of(scene.state).add(1, ball=ball, impulse=as_point(impulse))
