from goo.features.liquid_pipes.model import LiquidGoal
from goo.features.liquid_pipes.rules import Drunk, drops_left, drops_wanted
from goo.game.game import Game
from goo.numerals import format_number
from goo.physics.liquid.particles import DROP_AREA
from goo.screens.common.goal_displays import GoalDisplay


def _area(drops: float) -> str:
    return f"{format_number(round(drops * DROP_AREA, 2))} m²"


class LiquidPipeDisplay(GoalDisplay):
    subject = LiquidGoal
    icon = "drop"

    @property
    def tip(self) -> str:
        return f"The pipe needs {_area(drops_wanted(self.goal))} of {self.goal.kind or 'liquid'}"

    def _drunk(self, game: Game) -> int:
        """The game may already be another level's."""
        return int(Drunk.of(game.state).drops[self.row : self.row + 1].sum()) if hasattr(game.state, Drunk.name) else 0

    def progress(self, game: Game) -> str:
        return f"{min(100 * self._drunk(game) // drops_wanted(self.goal), 100)}%"

    def why_lost(self, game: Game) -> tuple[str, str] | None:
        left, short = drops_left(game, self.goal), drops_wanted(self.goal) - self._drunk(game)
        if left >= short:
            return None
        return (
            f"Too little {self.goal.kind or 'liquid'} is left",
            f"The pipe needs {_area(short)} more, and there is {_area(left)}.",
        )
