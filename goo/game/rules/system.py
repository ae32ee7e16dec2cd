"""How a feature takes part in a game."""

from typing import ClassVar

from goo.game.rules.environment import Environment
from goo.game.rules.scene import Scene
from goo.game.rules.traits import Kinds
from goo.level.keys import Component, Thing
from goo.level.model import Level


class System:
    """A feature's `rules` module subclasses this. A game makes one only if its level holds the `subject`.

    It keeps only what it works out from the level. All that changes belongs in the state, which is what undo copies.
    The phases of a tick are called in the order in which they stand here.
    """

    subject: ClassVar[type[Thing | Component]]

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        """Here it may add to the environment."""

    def apply_forces(self, scene: Scene) -> None:
        """Before the engine runs. It may change nothing but forces, so that a tick that blows up leaves no trace."""

    def after_motion(self, scene: Scene) -> None:
        """Straight after the engine has run."""

    def react(self, scene: Scene) -> None:
        """After strands have snapped, goo has walked and hazards have struck, and before goals are judged."""
