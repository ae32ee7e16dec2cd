from goo.features.deliveries.model import BodyGoal
from goo.game.game import Game
from goo.screens.common.goal_displays import GoalDisplay


class DeliveryDisplay(GoalDisplay):
    subject = BodyGoal
    icon, text_size = "star", 20

    @property
    def tip(self) -> str:
        return f"Bring the {self.goal.body} to the ring with the star"

    def progress(self, game: Game) -> str:
        return "Delivered" if self.is_met(game) else "To the star"

    def why_lost(self, game: Game) -> tuple[str, str] | None:
        is_gone = not game.state.bodies.active[game.level.body_rows[self.goal.body]]
        return ("That cannot be won now", "What had to be delivered is gone.") if is_gone else None
