from typing import ClassVar

from goo.console.commands import CommandContext, command
from goo.console.feature_commands import FeatureCommands
from goo.console.grammar import number_within
from goo.features.liquids.actions import Pour
from goo.features.liquids.drops import Drops
from goo.features.liquids.pouring import MOST_POURED
from goo.numerals import format_number
from goo.physics.liquid.particles import DROP_AREA


@command("pour X Y [AMOUNT] [of LIQUID]", "in a level with no goal, pour so many m² there; 0.5 of water unless given")
def _pour(shell: CommandContext, x: float, y: float, liquid: str = Pour.kind, amount: float = Pour.amount) -> None:
    before = len(Drops.of(shell.game.state))
    shell.session.act([Pour(x, y, liquid.lower(), amount)])
    poured = (len(Drops.of(shell.game.state)) - before) * DROP_AREA
    shell.confirm(f"Poured {format_number(round(poured, 2))} m²." if poured else "There is no room for it there.")


class LiquidCommands(FeatureCommands):
    slots: ClassVar = {"AMOUNT": lambda text: number_within(text, DROP_AREA, MOST_POURED, "AMOUNT")}
