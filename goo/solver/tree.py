"""The states that a search has reached, and the engine that takes one to the next."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from goo.errors import GooError
from goo.game.actions import PLAYERS, Drop, Whistle
from goo.game.events import EventType
from goo.game.game import Game
from goo.game.state import State
from goo.solver.moves import Step, Wait
from goo.solver.outlook import Outlook, Surveyor
from goo.solver.reports import Problem, Setback
from goo.solver.style import Style
from goo.variables import Variables

SNAPPED_STRAND = 0.5  # what each costs, in metres
PATIENCE = 6  # seconds without a ball collected, after which no more are expected


class Snapshot(NamedTuple):
    state: State
    variables: Variables


@dataclass(eq=False)
class Node:
    """The outcome of some steps, under one stepper or under each."""

    snapshots: tuple[Snapshot, ...]
    outlook: Outlook | None  # the worst; None once all have won
    cost: float
    parent: "Node | None" = None
    step: Step | None = None
    style: Style | None = None  # that proposed the step
    snapped: int = 0  # strands, since the root
    mishap: Setback | None = None  # in the last step
    twin: "Node | Setback | None" = None  # the outcome of the same steps under every stepper, once it is known

    @property
    def state(self) -> State:
        return self.snapshots[0].state

    def alone(self) -> "Node":
        """Under the first stepper only, which is quicker to go on from."""
        node = None
        for each in self.lineage():
            node = replace(each, snapshots=each.snapshots[:1], parent=node, twin=each)
        return node or self

    def lineage(self) -> list["Node"]:
        """From the root to this one."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def steps(self) -> tuple[Step, ...]:
        return tuple(node.step for node in self.lineage() if node.step)


class Simulator:
    def __init__(self, problem: Problem) -> None:
        self.game = game = Game(problem.level, seed=problem.game_seed)
        self.tried = 0
        game.variables = problem.variables or game.variables
        if problem.state:
            game.restore(problem.state)
            game.act([action for player in range(PLAYERS) for action in (Drop(player), Whistle(False, player))])
        self.surveyor = Surveyor(game)
        outlook = self._outlook()
        starts = tuple(Snapshot(game.snapshot(), replace(game.variables, stepper=each)) for each in problem.steppers)
        self.full_root = Node(starts, outlook, outlook.best.cost if outlook else 0.0)
        self.root = replace(self.full_root, snapshots=starts[:1], twin=self.full_root)

    def visit(self, snapshot: Snapshot) -> Game:
        self.game.variables = snapshot.variables
        self.game.restore(snapshot.state)
        return self.game

    def child(self, node: Node, step: Step, style: Style | None = None) -> Node | Setback:
        """Take a step under each of a node's steppers."""
        self.tried += 1
        snapshots, outlooks, snapped, mishap = [], [], 0, None
        for snapshot in node.snapshots:
            game = self.visit(snapshot)
            if isinstance(outcome := self._play(step), Setback):
                return outcome
            snapped, mishap = max(snapped, outcome[0]), mishap or outcome[1]
            snapshots.append(Snapshot(game.state, game.variables))
            if outlook := self._outlook():
                outlooks.append((outlook.best.cost, outlook))
        cost, worst = max(outlooks, key=lambda each: each[0], default=(0.0, None))
        snapped += node.snapped
        return Node(tuple(snapshots), worst, cost + SNAPPED_STRAND * snapped, node, step, style, snapped, mishap)

    def _outlook(self) -> Outlook | None:
        return None if self.game.won else self.surveyor.outlook()

    def _play(self, step: Step) -> tuple[int, Setback | None] | Setback:
        """The strands that snapped and why, or else why play cannot go on."""
        game, snapped, popped = self.game, 0, False
        try:
            for actions in step.play(game):
                for event in game.tick(actions):
                    snapped += event.what is EventType.SNAPPED and not game.kinds[event.kind].flammable
                    popped |= event.what is EventType.POPPED
                if game.trouble:
                    return Setback.BLEW_UP
                if game.state.lost:
                    return Setback.OUT_OF_GOO if len(game.state.strands) and not snapped else Setback.COLLAPSED
        except GooError:
            return Setback.STALLED
        return snapped, None if not snapped else Setback.BURST if popped else Setback.COLLAPSED

    def marks(self, node: Node, linger: bool) -> tuple[int, int, float, float]:
        """The worst balls, moves and time of a win, and the seconds after it for which goo keeps arriving."""
        afterward, scores = 0.0, []
        for snapshot in node.snapshots:
            game = self.visit(snapshot)
            score, last_gain = game.score, game.time
            while linger and game.needed and game.time < last_gain + PATIENCE and not game.trouble:
                self._play(Wait(1.0))
                if game.collected > score.balls:
                    score, last_gain = game.score, game.time
            afterward = max(afterward, np.ceil(last_gain - score.time) * linger)
            scores.append(score)
        balls, moves = min(each.balls for each in scores), max(each.moves for each in scores)
        return balls, moves, max(each.time for each in scores), float(afterward)
