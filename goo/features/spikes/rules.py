from goo.features.spikes.model import HEIGHT, Spikes
from goo.game.rules.environment import Environment
from goo.game.rules.hazard_shapes import hazards_of
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds
from goo.level.model import Level


class SpikeSystem(System):
    subject = Spikes

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        strips = [(row.start, row.end, HEIGHT, 0.0) for row in level.all(Spikes)]
        environment.hazards["The spikes will burst it"] = hazards_of(strips, ~kinds.inert & ~kinds.spikeproof)
