"""Go-Explore over snapshots: return to a promising state, and roll a randomised building policy out from it.

The archive keeps the best state for each place that the structure has reached. A place that has often been tried
loses its appeal, so the search backs out of dead ends.
"""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from goo.game.rules.aims import Aim
from goo.physics.table import NONE
from goo.solver.moves import Place, Step, Wait, script_of
from goo.solver.outlook import Outlook
from goo.solver.policy import Policy
from goo.solver.reports import Approach, Problem, Report, Setback, Solution
from goo.solver.style import Style
from goo.solver.tree import Node, Simulator
from goo.variables import TICKS_PER_SECOND

CELL = 1.0  # metres
MOST_CELLS = 600
BOREDOM = 0.8  # metres of cost for the square root of the roll-outs from a cell
RETRIES = 2  # of a step that went wrong, in each roll-out
PATIENCE = 6  # steps with no progress
RELAPSE = 3.0  # metres of cost above a roll-out's best, at which it is given up
PROGRESS = 0.15


class Archive:
    def __init__(self, root: Node) -> None:
        self.root = root
        self._best: dict[object, Node] = {}
        self._visits: Counter[object] = Counter()

    def __len__(self) -> int:
        return len(self._best)

    def add(self, node: Node) -> None:
        assert node.outlook
        tip = node.outlook.best.first.tip / CELL
        cell = round(tip.real), round(tip.imag), len(node.outlook.camps), len(node.outlook.goals), node.state.moves // 6
        if cell not in self._best or node.cost < self._best[cell].cost:
            if cell in self._best and node.cost < self._best[cell].cost - 0.5:
                self._visits[cell] //= 2
            self._best[cell] = node
        if len(self._best) > MOST_CELLS:
            del self._best[max(self._best, key=self._rating)]

    def _rating(self, cell: object) -> float:
        return self._best[cell].cost + BOREDOM * math.sqrt(self._visits[cell])

    def choose(self, chance: Random) -> Node:
        """A good state, or one a few steps before it, since what dooms a structure often shows only later."""
        if not self._best:
            return self.root
        cell = min(self._best, key=lambda cell: self._rating(cell) + chance.random())
        self._visits[cell] += 1
        lineage = self._best[cell].lineage()
        back = int(chance.expovariate(1 / chance.choice((1, 3, 8))))
        return lineage[max(len(lineage) - 1 - back, 0)]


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

    def run(self) -> Iterator[None]:
        """Yields after each step that it simulates. It ends at the first win, unless there is a mark to improve."""
        root = self.simulator.full_root
        if root.outlook is None and self.simulator.game.won:
            self._keep(root)
        while root.outlook and not (self.solution and self.problem.mark is None):
            yield from self._roll_out(*self._choose_start())
            yield
        self._finished = True

    def run_plain(self) -> Iterator[None]:
        """Build only the obvious zigzag truss toward the goal, once, with no second thoughts."""
        node: Node | Setback = self.simulator.root
        best, idle = math.inf, 0
        while isinstance(node, Node) and node.outlook and idle < 2 * PATIENCE:
            distance = node.outlook.distance + 0.2 * node.outlook.wanted + 100 * len(node.outlook.goals)
            best, idle = (distance, 0) if distance < best - PROGRESS else (best, idle + 1)
            self._nearest = min(self._nearest, node, key=lambda each: each.cost)
            aim, step = node.outlook.goals[0].aim, None
            self.simulator.visit(node.snapshots[0])
            if not aim.reached and len(self.simulator.game.graph.nodes):
                step = Policy(self.simulator.surveyor, aim, Style(), self._chance).build(reuse=False)
            node = self.simulator.child(node, step or Wait(2.0))
            yield
        if isinstance(node, Node) and self.simulator.game.won:
            yield from self._prove(node)
        else:
            self._setbacks[node if isinstance(node, Setback) else Setback.STALLED] += 1
        self._finished = True

    def report(self) -> Report:
        node, game = self._nearest, self.simulator.game
        distance, collected = node.outlook.distance if node.outlook else 0.0, int(node.state.goals.collected.sum())
        gain = self.simulator.root.cost - node.cost
        short = node.outlook.best.short if node.outlook else 0.0
        nearest = Approach(node.steps(), node.cost, gain, distance, collected, game.needed, short)
        return Report(self.solution, nearest, self.simulator.tried, self._setbacks.copy(), self._finished)

    def _choose_start(self) -> tuple[Node, Style]:
        chance = self._chance
        if self._winner and chance.random() < 0.5:
            node = chance.choice(self._winner.lineage()[:-1])
        elif len(self._repairs) and not self.solution and chance.random() < 0.5:
            node = self._repairs.choose(chance)
        elif chance.random() < max(0.12, 1 - self.simulator.tried / 300):
            node = self._archive.root
        else:
            node = self._archive.choose(chance)
        style = node.style.mutated(chance) if node.style and chance.random() < 0.7 else Style.random(chance)
        if self.solution and self.problem.mark == "balls":
            style = replace(style, reserve=style.reserve + self.solution.balls - self.simulator.game.needed)
        elif self.solution and self.problem.mark == "time" and chance.random() < 0.7:
            style = replace(style, pause=0.0, waiting=0.0)
        return node, replace(style, pause=max(style.pause, self.problem.least_pause))

    def _roll_out(self, node: Node, style: Style) -> Iterator[None]:
        archive = self._archive if len(node.snapshots) == 1 else self._repairs
        best, idle, retries = math.inf, 0, RETRIES
        whim = self._whim(node)
        while node.outlook and not self._is_outdone(node):
            cost = node.outlook.tour(style.reserve).cost
            best, idle = (cost, 0) if cost < best - PROGRESS else (best, idle + 1)
            if idle > PATIENCE * (2 if whim else 1) or cost > best + RELAPSE:
                self._setbacks[_why_stuck(node.outlook, cost - best)] += 1
                return
            child = self.simulator.child(node, self._propose(node, style, whim), style)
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

    def _whim(self, node: Node) -> Aim | None:
        """Somewhere to build toward at random: always if the goal is to move a body, which no distance guides."""
        assert node.outlook
        game, first = self.simulator.visit(node.snapshots[0]), node.outlook.best.first
        if first.aim.body == NONE or first.aim.reached or not len(game.graph.nodes):
            return None
        centre = self.simulator.root.state.balls.rows["position"][self.simulator.root.state.strands.ends].mean()
        place = complex(centre + 8 * 1j ** (self._chance.randrange(12) / 3))
        return Aim(place, place)

    def _propose(self, node: Node, style: Style, whim: Aim | None) -> Step:
        assert node.outlook
        aim = node.outlook.tour(style.reserve).first.aim
        self.simulator.visit(node.snapshots[0])
        return Policy(self.simulator.surveyor, whim or aim, style, self._chance).propose() or Wait(1.5)

    def _is_outdone(self, node: Node) -> bool:
        """Whether it can no longer beat the best win's mark."""
        if not self.solution or not node.outlook:
            return False
        if self.problem.mark == "moves":
            return node.state.moves + node.outlook.distance / 1.4 > self.solution.moves
        return self.problem.mark == "time" and node.state.tick >= self.solution.time * TICKS_PER_SECOND

    def _prove(self, winner: Node) -> Iterator[None]:
        """Play a win under every stepper. If one parts from it, what they share is kept to be repaired."""
        node = winner
        if len(winner.snapshots) < len(self.problem.steppers):
            if self.solution and not self._improves(self._solution(winner)):
                return
            node = self.simulator.full_root
            script = [(each.step, each.style) for each in winner.lineage() if each.step]
            for step, style in [*script, *[(Wait(2.0), winner.style)] * PATIENCE]:
                child = self.simulator.child(node, step, style)
                if child is Setback.STALLED and isinstance(step, Place):
                    child = self.simulator.child(node, step.tightened(), style)
                yield
                if isinstance(child, Setback):
                    break
                node = child
                if node.outlook:
                    self._repairs.add(node)
                else:
                    break
        if node.outlook:
            self._setbacks[Setback.FRAGILE] += 1
        else:
            self._keep(node)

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
