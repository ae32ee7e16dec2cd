import math

from goo.features.liquids.actions import Pour
from goo.features.liquids.drops import substances
from goo.game.game import Game
from goo.screens.common.instruments.picking import GameCursor
from goo.screens.common.tools import Guide, ToolSpec
from goo.screens.lab.tools import FeatureTools, LabTool, Swatch

SPLASH, SPEED, TICKS = 0.03, 4.0, 2  # m² at m/s, in every so many ticks
DAUB = 0.2  # m² at rest, during a pause
WIDTH = 0.25  # metres: the pointer pours again as soon as it has moved so far


class PourTool(LabTool):
    _last = (0, (0.0, 0.0))  # when and where it poured

    def on_press(self, cursor: GameCursor) -> bool:
        self._last = self.context.session.game.state.tick, cursor.at
        amount, speed = (DAUB, 0.0) if self.context.session.paused else (SPLASH, SPEED)
        self.context.act([Pour(*cursor.at, self.context.choices["liquid"], amount, speed)])
        return True

    def on_hold(self, cursor: GameCursor, dt: float) -> None:
        tick, at = self._last
        if abs(self.context.session.game.state.tick - tick) >= TICKS or math.dist(at, cursor.at) > WIDTH:
            self.on_press(cursor)

    def guide(self, cursor: GameCursor) -> Guide:
        return Guide(label="" if self.pressed else self.context.choices["liquid"].capitalize())


class LiquidTools(FeatureTools):
    tools = (ToolSpec("Pour", "drop", "u", "Hold to pour liquid. During a pause, paint with it.", PourTool, "liquid"),)

    @staticmethod
    def options(game: Game) -> dict[str, list[Swatch]]:
        kinds = substances(game)
        return {"liquid": [Swatch(name, kinds[number].color, "drop") for name, number in kinds.numbers.items()]}
