"""Go-Explore over snapshots: return to a promising state, and roll a randomised building policy out from it.

The archive keeps the best state for each place that the structure has reached. A place that has often been tried
loses its appeal, so the search backs out of dead ends.
"""

import cmath
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from goo.game.rules.aims import Aim
from goo.physics.table import NONE
from goo.solver.archive import Archive
from goo.solver.moves import Place, Step, Wait, script_of
from goo.solver.outlook import NO_STRUCTURE, Outlook
from goo.solver.policy import Policy
from goo.solver.reports import Approach, Problem, Report, Setback, Solution
from goo.solver.style import Style
from goo.solver.tree import Node, Simulator
from goo.variables import TICKS_PER_SECOND

OPENING = 300  # steps tried, over which the share of roll-outs from the start falls...
FRESH_STARTS = 0.12  # ...to this
RETRIES = 2  # of a step that went wrong, in each roll-out
PATIENCE = 6  # steps with no progress
RELAPSE = 3.0  # metres of cost above a roll-out's best, at which it is given up
BLIND_LEEWAY = 3  # a factor on both when the aim is to move a body, which may long show no progress
PROGRESS = 0.15  # metres of cost
PARTED = 2.0  # metres of cost by which another stepper fares worse, once it has gone its own way
DETOURS = 0.08  # the share of roll-outs that begin with a few steps along their bearing
DETOUR = 10.0  # metres to where they head
BEST_STRIDE = 1.5  # times the best win's metres a move: no roll-out is expected to do better


class Search:
    """One search, in this process. The same problem and seed take the same course."""

    def __init__(self, problem: Problem, seed: int | str = 0) -> None:
        self.problem = problem
        self.solution: Solution | None = None
        self.simulator = Simulator(problem)
        self._chance = Random(seed)
        self._archive = Archive(self.simulator.root)
        self._repairs = Archive(self.simulator.full_root)  # of near misses, played under every stepper at once
        self._nearest = self.simulator.root
        self._winner: Node | None = None
        self._setbacks: Counter[Setback] = Counter()
        self._finished = False

    def run(self, lead: Sequence[Step] = ()) -> Iterator[None]:
        """Yields after each step that it simulates. It ends at the first win, unless there is a mark to improve.

        It first tries the steps of `lead`, such as what is left of an earlier plan, and goes on from where they end.
        """
        root = self.simulator.full_root
        if root.outlook is None and self.simulator.game.won:
            self._keep(root)
        elif root.outlook and lead:
            yield from self._retrace(lead)
        while root.outlook and not (self.solution and self.problem.mark is None):
            yield from self._roll_out(*self._choose_start())
            yield
        self._finished = True

    def run_plain(self) -> Iterator[None]:
        """Build only the obvious zigzag truss toward the goal, once, with no second thoughts."""
        node: Node | Setback = self.simulator.full_root
        best, idle = math.inf, 0
        while isinstance(node, Node) and node.outlook and idle < 2 * PATIENCE:
            left = node.outlook.goal.distance + node.outlook.wanted + NO_STRUCTURE * len(node.outlook.goals)
            best, idle = (left, 0) if left < best - PROGRESS else (best, idle + 1)
            self._nearest = min(self._nearest, node, key=lambda each: each.cost)
            aim, step = node.outlook.goal.aim, None
            self.simulator.visit(node.snapshots[0])
            if not aim.reached and len(self.simulator.game.graph.nodes):
                step = Policy(self.simulator.surveyor, aim, Style(), self._chance).build(reuse=False)
            node = self.simulator.child(node, step or Wait(2.0))
            yield
        if isinstance(node, Node) and self.simulator.game.won and not node.outlook:
            self._keep(node)
        else:
            self._setbacks[node if isinstance(node, Setback) else Setback.STALLED] += 1
        self._finished = True

    def report(self) -> Report:
        node, nearest = self._nearest, Approach()
        if outlook := node.outlook:
            nearest = Approach(
                steps=node.steps(),
                cost=node.cost,
                gain=self.simulator.root.cost - node.cost,
                distance=outlook.goal.gap,
                collected=int(node.state.goals.collected.sum()),
                needed=self.simulator.game.needed,
                short=outlook.best.short,
                walled_off=outlook.goal.walled_off,
            )
        return Report(self.solution, nearest, self.simulator.tried, self._setbacks.copy(), self._finished)

    def _retrace(self, steps: Sequence[Step]) -> Iterator[None]:
        node = self.simulator.root
        for step in steps:
            child = self._follow(node, step)
            yield
            if isinstance(child, Setback):
                break
            node = child
            if not node.outlook:
                break
            self._archive.add(node)
            self._nearest = min(self._nearest, node, key=lambda each: each.cost)
        yield from self._roll_out(node, replace(Style.random(self._chance), pause=self.problem.least_pause))

    def _choose_start(self) -> tuple[Node, Style]:
        chance, root = self._chance, self._archive.root
        if self._winner and chance.random() < 0.8:
            lineage = self._winner.lineage()[1:-1]
            node = chance.choice(lineage).alone() if lineage and chance.random() < 0.6 else root
        elif len(self._repairs) and not self.solution and chance.random() < 0.6:
            node = self._repairs.choose(chance)
        elif chance.random() < max(FRESH_STARTS, 1 - self.simulator.tried / OPENING):
            node = root
        else:
            node = self._archive.choose(chance)
        parent = node.style or (self._winner and self._winner.style)
        style = parent.mutated(chance) if parent and chance.random() < 0.7 else Style.random(chance)
        if self.solution:
            style = style.lean(chance) if chance.random() < 0.7 else style
            if self.problem.mark == "balls":
                style = replace(style, reserve=self.solution.balls + chance.randint(1, 8) - self.simulator.game.needed)
            elif self.problem.mark == "time":
                style = replace(style, pause=chance.choice((0.0, 0.0, 0.1)))
        return node, replace(style, pause=max(style.pause, self.problem.least_pause))

    def _roll_out(self, node: Node, style: Style) -> Iterator[None]:
        archive = self._archive if len(node.snapshots) == 1 else self._repairs
        best, idle, retries, stage = math.inf, 0, RETRIES, None
        detour = self._chance.randint(2, 6) if self.simulator.tried > OPENING and self._chance.random() < DETOURS else 0
        while node.outlook and not self._is_outdone(node):
            cost, first = node.outlook.tour(style.reserve).cost, node.outlook.goals[0].aim
            if detour or stage != (first.low, len(node.outlook.goals)):
                best, stage = math.inf, (first.low, len(node.outlook.goals))
            best, idle = (cost, 0) if cost < best - PROGRESS else (best, idle + 1)
            leeway = 1 if first.body == NONE else BLIND_LEEWAY
            if idle > PATIENCE * (leeway + 2 * style.bracing + first.reached) or cost > best + leeway * RELAPSE:
                self._setbacks[_why_stuck(node.outlook, cost - best)] += 1
                return
            child = self.simulator.child(node, self._propose(node, style, detour > 0), style)
            detour = max(detour - 1, 0)
            yield
            if setback := child if isinstance(child, Setback) else child.mishap:
                if retries:
                    retries, style = retries - 1, replace(style, noise=max(style.noise, 0.15))
                    continue
                if isinstance(child, Setback) or child.cost > node.cost + 1:
                    self._setbacks[setback] += 1
                    return
            assert isinstance(child, Node)
            node = child
            if node.outlook:
                archive.add(node)
                self._nearest = min(self._nearest, node, key=lambda each: each.cost)
        if not node.outlook:
            yield from self._prove(node)

    def _propose(self, node: Node, style: Style, detour: bool) -> Step:
        assert node.outlook
        first, start = node.outlook.tour(style.reserve).first, self.simulator.root.state
        aim = first.aim
        if node.state.tick == 0 and first.gap == 0 and aim.body == NONE:
            return Wait(0.5)  # it may be there already: goals are first judged after a tick
        if (detour or aim.body != NONE) and not aim.reached and len(start.strands):
            centre = complex(start.balls.rows["position"][start.strands.ends].mean())
            place = centre + cmath.rect(DETOUR, math.radians(round(style.bearing / 15) * 15))
            aim = Aim(place, place)
        self.simulator.visit(node.snapshots[0])
        step = Policy(self.simulator.surveyor, aim, style, self._chance).propose()
        return step or Wait(self._chance.choice((1.5, 1.5, 3.0, 6.0)))

    def _is_outdone(self, node: Node) -> bool:
        """Whether it can no longer beat the best win's mark."""
        if not self.solution or not node.outlook:
            return False
        if self.problem.mark == "moves":
            start = self.simulator.root
            assert start.outlook
            share_left = max(node.outlook.goal.distance - 1, 0) / max(start.outlook.goal.distance, 1)
            to_come = share_left * (self.solution.moves - start.state.moves) / BEST_STRIDE
            return node.state.moves + to_come > self.solution.moves
        return self.problem.mark == "time" and node.state.tick >= self.solution.time * TICKS_PER_SECOND

    def _prove(self, winner: Node) -> Iterator[None]:
        """Play a win under every stepper. If one parts from it, what they share is kept to be repaired."""
        if len(winner.snapshots) == len(self.problem.steppers):
            self._keep(winner)
            return
        if self.solution and not self._improves(self._solution(winner)):
            return
        twin, parted = self.simulator.full_root, None
        for node in winner.lineage()[1:]:
            if node.twin is None:
                assert node.step
                node.twin = self._follow(twin, node.step, node.style)
                yield
            if isinstance(node.twin, Setback) or node.twin.cost > node.cost + PARTED:
                parted = parted or node
            if isinstance(node.twin, Setback):
                break
            twin = node.twin
            if not twin.outlook:
                self._keep(twin)
                return
            self._repairs.add(twin)
        if not self.solution:
            self._archive.prune(parted or winner)
        yield from self._roll_out(twin, winner.style or Style())
        if not self.solution:
            self._setbacks[Setback.FRAGILE] += 1

    def _follow(self, node: Node, step: Step, style: Style | None = None) -> Node | Setback:
        """Take a step that was proposed for a slightly different state."""
        child = self.simulator.child(node, step, style)
        if child is Setback.STALLED and isinstance(step, Place):
            return self.simulator.child(node, step.tightened(), style)
        return child

    def _solution(self, node: Node) -> Solution:
        balls, moves, time, afterward = self.simulator.marks(node, linger=self.problem.state is None)
        return Solution(node.steps(), script_of(node.steps(), afterward), balls, moves, time)

    def _improves(self, solution: Solution) -> bool:
        return not self.solution or solution.rank(self.problem.mark) < self.solution.rank(self.problem.mark)

    def _keep(self, node: Node) -> None:
        if self._improves(solution := self._solution(node)):
            self.solution, self._winner = solution, node


def _why_stuck(outlook: Outlook, relapse: float) -> Setback:
    if not outlook.builders or outlook.goo <= outlook.wanted:
        return Setback.OUT_OF_GOO
    return Setback.FELL if relapse > RELAPSE / 2 else Setback.STALLED
