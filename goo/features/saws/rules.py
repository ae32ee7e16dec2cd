from goo.features.saws.model import Saw
from goo.game.rules.environment import Environment
from goo.game.rules.hazard_shapes import hazards_of
from goo.game.rules.oscillation import swell
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds
from goo.geometry import Point
from goo.level.model import Level


def position(saw: Saw, time: float) -> Point:
    (x, y), (to_x, to_y), share = saw.at, saw.to or saw.at, swell(time, saw.period)
    return x + share * (to_x - x), y + share * (to_y - y)


class SawSystem(System):
    subject = Saw

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        discs = [(saw.at, saw.to or saw.at, saw.radius, saw.period) for saw in level.all(Saw)]
        blades = environment.hazards["A saw will cut it"] = hazards_of(discs, ~kinds.inert, cuts=True)
        environment.switch_hazards(blades, [saw.when for saw in level.all(Saw)])
