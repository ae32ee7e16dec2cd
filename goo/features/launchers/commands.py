import math
from typing import ClassVar

from goo.console.commands import CommandContext, Task, command, refuse_while_paused
from goo.console.feature_commands import FeatureCommands
from goo.console.grammar import number_within
from goo.errors import GooError
from goo.features.launchers.actions import Aim, Fire
from goo.features.launchers.model import Launcher
from goo.features.launchers.rules import Barrels, aimed_by, launcher_at, pointer_for, refusal
from goo.game.actions import Action, Drop, Grab, Release
from goo.game.game import Game
from goo.game.pilot import Pilot
from goo.numerals import format_number
from goo.physics.table import NONE
from goo.vectors import as_point


@command("aim X Y DEGREES [POWER]", "take hold of the launcher there and point it; POWER is from 0 to 1", "move")
def _aim(shell: CommandContext, x: float, y: float, degrees: float, power: float = 1.0) -> Task:
    refuse_while_paused(shell)
    pilot, game = Pilot(shell.game), shell.game
    if (index := launcher_at(game, complex(x, y))) == NONE:
        raise GooError(f"There is no launcher at ({format_number(x)}, {format_number(y)}).")
    if aimed_by(game, 0) != index:
        if game.state.hands.ball[0] != NONE:
            raise GooError("The hand is not free: fire, release or place first.")
        yield from pilot.move(x, y)
        if why := refusal(game, index):
            raise GooError(why)
        yield [Grab(x, y)]
    yield from pilot.move(*as_point(pointer_for(game.level.all(Launcher)[index], degrees, power)))
    yield [Aim(index, degrees, power)]


@command("fire", "fire the launcher that is being aimed", "move")
def _fire(shell: CommandContext) -> Task:
    refuse_while_paused(shell)
    if not _is_aiming(shell.game, 0):
        raise GooError("No launcher is being aimed. The command aim takes hold of one.")
    yield [Fire()]


def _is_aiming(game: Game, player: int) -> bool:
    return game.level.holds(Launcher) and aimed_by(game, player) != NONE


class LauncherCommands(FeatureCommands):
    slots: ClassVar = {
        "DEGREES": lambda text: number_within(text, -360, 360, "DEGREES"),
        "POWER": lambda text: number_within(text, 0, 1, "POWER"),
    }

    @staticmethod
    def transcript(game: Game, action: Action) -> list[str] | None:
        if not (isinstance(action, Release | Drop | Fire) and _is_aiming(game, action.player)):
            return None
        index, barrels = aimed_by(game, action.player), Barrels.of(game.state)
        numbers = *game.level.all(Launcher)[index].at, math.remainder(barrels.degrees[index], 360), barrels.power[index]
        aim = " ".join(["aim", *(format_number(round(float(number), 4)) for number in numbers)])
        return [aim, "fire"] if not isinstance(action, Drop) and barrels.power[index] else []
