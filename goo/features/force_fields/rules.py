"""The engine applies them in each substep, since they depend on where a thing is."""

import math

from goo.compiled import Array
from goo.features.force_fields.model import Field, LinearField, RadialField
from goo.game.rules.environment import Environment
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds
from goo.level.model import Level
from goo.physics.fields import ForceField

EVERYWHERE = -math.inf, -math.inf, math.inf, math.inf


def _record(field: Field) -> Array[ForceField]:
    record = ForceField.array(
        1, damping=field.damping, weightless=field.weightless, goo_only=field.moves == "goo", is_gravity=field.gravity
    )
    if isinstance(field, LinearField):
        left, bottom, right, top = field.area or EVERYWHERE
        record["low"], record["high"], record["push"] = complex(left, bottom), complex(right, top), complex(*field.push)
    elif isinstance(field, RadialField):
        centre, corner = complex(*field.at), complex(field.radius, field.radius)
        record["low"], record["high"], record["centre"] = centre - corner, centre + corner, centre
        record["radius"], record["pull"], record["rim_pull"] = field.radius, field.pull, field.rim_pull
    return record


class FieldSystem(System):
    subject = Field

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        environment.force_fields += [(_record(field), field.when) for field in level.all(Field)]
        environment.awaited += [field.when for field in level.all(Field) if field.when]
