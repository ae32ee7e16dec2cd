from dataclasses import dataclass

from goo.game.actions import FeatureTool


@dataclass(frozen=True)
class Pour(FeatureTool):
    """Make a round blob of so many m² of liquid, wherever there is room for it, already falling at `speed`."""

    x: float
    y: float
    kind: str = "water"
    amount: float = 0.5
    speed: float = 0.0
