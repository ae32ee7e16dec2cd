from collections.abc import Iterator, Sequence

from goo.features.pipes.model import PipeGoal, Wanted
from goo.level.keys import Flaw
from goo.level.lint import GoalLint, buried, outside_bounds
from goo.level.model import Level
from goo.level.solids import Ground

SLACK = 1.0  # metres; a pipe opens for a node that is somewhat nearer


class PipeLint(GoalLint):
    goal = PipeGoal

    def __init__(self, level: Level, terrain: Sequence[Ground]) -> None:
        super().__init__(level, terrain)
        self._demands: list[tuple[set[str], int]] = []  # of the pipes so far: which kinds, and how many
        bombs, mouths = any(kind.blast for kind in self.goo.kinds), [pipe.pipe for pipe in level.all(PipeGoal)]
        lasting = [piece for piece in terrain if not (piece.breakable and bombs)]
        self._buried = dict(zip(mouths, buried(mouths, lasting), strict=True))

    def misplaced(self, goal: PipeGoal) -> Iterator[Flaw]:
        if self._buried[goal.pipe]:
            yield Flaw("pipe", "This pipe's mouth is inside the terrain.", "Move it out.")

    def out_of_reach(self, goal: PipeGoal) -> Iterator[Flaw]:
        yield from outside_bounds(self.level, goal, "pipe")
        goo, demands, mend = self.goo, self._demands, "Add goo, or ask for less."
        climbers = {kind.name for kind in goo.kinds if kind.climbs and not (kind.inert or kind.get(Wanted))}
        taken = climbers.intersection(goal.kinds or climbers)
        demands.append((taken, goal.collect))
        if (there := goo.count(taken)) < goal.collect:
            cause = f"This pipe wants {goal.collect:,}, and the loose goo for it comes to {there:,}."
            yield Flaw("collect", cause, mend)
        # Hall's condition, for the sets of pipes that matter in practice: those within one pipe's kinds, and all.
        for kinds in (*(kinds for kinds, _ in demands if kinds >= taken), set().union(*(own for own, _ in demands))):
            if (wanted := sum(count for own, count in demands if own <= kinds)) > (there := goo.count(kinds)):
                cause = f"The pipes want {wanted:,} in all, and the loose goo for them comes to {there:,}."
                yield Flaw("collect", cause, mend)
        if goal.pipe[1] - SLACK > goo.ceiling(kept=goal.collect):
            cause = f"There is too little goo to build up to this pipe and fill it with {goal.collect:,}."
            yield Flaw("pipe", cause, mend)
