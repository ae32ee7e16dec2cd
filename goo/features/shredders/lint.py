from goo.features.shredders.model import DestroyGoal
from goo.level.lint import GoalLint


class DemolitionLint(GoalLint):
    goal = DestroyGoal
