"""How a feature takes part in a game."""

from typing import Any, ClassVar

import numpy as np

from goo.arrays import Ints
from goo.game.actions import Action
from goo.game.rules.aims import Aim
from goo.game.rules.environment import Environment
from goo.game.rules.scene import Scene
from goo.game.rules.traits import Kinds
from goo.game.state import FeatureTable
from goo.level.census import involves
from goo.level.keys import Component, Thing
from goo.level.model import Level


class System:
    """A feature's `rules` module subclasses this. A game makes one only if its level holds the `subject`.

    It keeps only what it works out from the level. All that changes belongs in the state, which is what undo copies.
    The phases of a tick are called in the order in which they stand here.
    """

    subject: ClassVar[type[Thing | Component]]
    tables: ClassVar[tuple[type[FeatureTable], ...]] = ()  # that it adds to the state

    @classmethod
    def is_needed(cls, level: Level) -> bool:
        return involves(level, cls.subject)

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        """Here it may add to the environment."""

    def start(self, scene: Scene) -> None:
        """Add to the first state."""

    def act(self, scene: Scene, action: Action) -> bool:
        """It is offered every action before the game's own rules are. Returns whether it has taken it."""
        return False

    def after_action(self, scene: Scene, action: Action) -> None:
        """After every action, whoever took it."""

    def takes_grab(self, scene: Scene, at: complex) -> bool:
        """Whether it would take a `Grab` at a place, for something there that is not goo."""
        return False

    def reserves(self, scene: Scene) -> Ints | int:
        """For each kind, how much goo it keeps out of the hand's reach that may yet reach a goal."""
        return 0

    def parts(self, scene: Scene) -> Ints:
        """The balls that only make up its own things. They are not counted, reported or saved one by one."""
        return np.zeros(0, int)

    def as_level(self, scene: Scene, level: Level) -> Level:
        """A level that starts where the game now stands, with this feature's things brought up to date."""
        return level

    def report(self, scene: Scene) -> dict[str, Any]:
        """Its fields of `--json`, which are promised for ever."""
        return {}

    def aims(self, scene: Scene) -> list[Aim]:
        """What it still asks of the player, for the solver."""
        return []

    def apply_forces(self, scene: Scene) -> None:
        """Before the engine runs. It may change nothing but forces, so that a tick that blows up leaves no trace."""

    def after_motion(self, scene: Scene) -> None:
        """Straight after the engine has run."""

    def react(self, scene: Scene) -> None:
        """After strands have snapped, goo has walked and hazards have struck, and before goals are judged."""

    def is_busy(self, scene: Scene) -> bool:
        """Whether it may yet change something with no goo to pick up, so that it is too early to call a game lost."""
        return False
