"""The engine's friction does the carrying."""

from dataclasses import replace

from goo.features.conveyors.model import Conveyor
from goo.game.rules.environment import Environment
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds
from goo.level.model import Level
from goo.level.solids import Ground


class ConveyorSystem(System):
    subject = Conveyor

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        for piece, _, conveyor in level.hosts_of(Conveyor, Ground):
            if conveyor.when:
                environment.idle_solids[piece] = conveyor.when, environment.solids[piece]
                environment.awaited.append(conveyor.when)
            environment.solids[piece] = replace(environment.solids[piece], surface_speed=conveyor.belt)
