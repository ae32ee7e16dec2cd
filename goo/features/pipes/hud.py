from goo.features.pipes.model import PipeGoal
from goo.features.pipes.rules import takes
from goo.game.game import Game
from goo.game.rules.hands import may_be_picked
from goo.screens.common.goal_displays import GoalDisplay


class PipeDisplay(GoalDisplay):
    subject = PipeGoal
    icon, lively = "balls", True

    @property
    def tip(self) -> str:
        which = f"{' or '.join(self.goal.kinds)} goo" if self.goal.kinds else "goo"
        return f"How much {which} the pipe has, and needs"

    def progress(self, game: Game) -> str:
        return f"{sum(game.state.goals.collected.tolist()[self.row : self.row + 1])} / {self.goal.collect}"

    def why_lost(self, game: Game) -> tuple[str, str] | None:
        taken = takes(game.kinds, self.goal)
        left = int((may_be_picked(game) & taken[game.state.balls.kind]).sum() + game.reserves()[taken].sum())
        short = self.goal.collect - int(game.state.goals.collected[self.row])
        return "Too little goo is left", f"The pipe needs {short} more, and you have {left} to give it."
