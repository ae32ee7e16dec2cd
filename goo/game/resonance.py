"""The frequencies at which a game's structure resonates."""

from collections.abc import Callable

from goo.game.game import Game
from goo.game.measures import weights
from goo.game.rules.forces import gravity_at
from goo.physics.modes import Modes, NoModes, natural_modes
from goo.vectors import as_points, unit


def modes_of(game: Game) -> Modes:
    """Under its weight and its balloons' lift. Raises NoModes, with the reason, where the theory does not apply."""
    return analysis_of(game)()


def analysis_of(game: Game) -> Callable[[], Modes]:
    """The slow part of `modes_of`, on copies, so that another thread can do it while the game goes on."""
    state, variables, terrain = game.snapshot(), game.variables, game.terrain
    lift = -unit(gravity_at(game, state.balls.position)) * game.kinds.lift[state.balls.kind]
    loads = weights(game)[: len(state.balls)] + as_points(lift)

    def analyse() -> Modes:
        modes = natural_modes(state, variables, loads)
        if terrain.contains(modes.rest).any():
            raise NoModes("The structure cannot hold itself up")
        return modes

    return analyse
