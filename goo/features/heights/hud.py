from goo.features.heights.model import HeightGoal
from goo.game.game import Game
from goo.numerals import format_number
from goo.screens.common.goal_displays import GoalDisplay


class HeightDisplay(GoalDisplay):
    subject = HeightGoal
    icon = "height"

    @property
    def tip(self) -> str:
        return "Your height, and the height to reach"

    def progress(self, game: Game) -> str:
        return f"{game.height:.1f} / {format_number(self.goal.height)} m"
