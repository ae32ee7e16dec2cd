from goo.features.shredders.model import DestroyGoal
from goo.features.shredders.rules import bodies_left
from goo.game.game import Game
from goo.screens.common.goal_displays import GoalDisplay


class DemolitionDisplay(GoalDisplay):
    subject = DestroyGoal
    icon, lively = "crosshair", True

    @property
    def tip(self) -> str:
        return "Get rid of everything that is marked with a target"

    def progress(self, game: Game) -> str:
        wanted = len(set(self.goal.destroy))
        known = self.goal in game.level.goals  # the game may already be another level's
        return f"{wanted - len(bodies_left(game, self.goal)) if known else 0} / {wanted}"
