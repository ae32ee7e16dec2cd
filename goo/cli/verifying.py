"""`goo verify`: which plays prove a level, running them in parallel, and the report."""

from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from goo.cli.packing import checked_pack, names_a_pack
from goo.cli.terminal import ProgressLine
from goo.compiled import precompile
from goo.console.solutions import medal_scripts
from goo.console.verify import BOTH_STEPPERS, Verdict, play_solution
from goo.errors import GooError
from goo.level.catalog import bundled, solution_for
from goo.level.model import MASTER, MEDALS, Level
from goo.level.pack import solution_place
from goo.level.reader import load_level
from goo.numerals import format_number
from goo.workers import processors, submit, worker_pool

FOUND_A_LOSER = 1
JITTER_SEEDS = 10
JITTER_WINS = 8


@dataclass(frozen=True)
class Playthrough:
    level_file: Path
    script: Path
    stepper: str
    jitter_seed: int | None = None

    def run(self) -> Verdict:
        return play_solution(load_level(self.level_file), self.script, self.stepper, self.jitter_seed)


class Proof:
    """A level passes when its solution wins under both steppers."""

    def __init__(self, name: str, level: Level, solution: Path | None) -> None:
        self.name = name
        self.level = level
        self.solution = solution
        self.plays = self._plan(level.path, solution) if level.path and solution else []
        self.started = 0
        self.verdicts: dict[Playthrough, Verdict] = {}

    def _plan(self, file: Path, solution: Path) -> list[Playthrough]:
        return [Playthrough(file, solution, stepper) for stepper in BOTH_STEPPERS]

    @property
    def needs_another_play(self) -> bool:
        return self.started < len(self.plays)

    @property
    def decided(self) -> bool:
        return len(self.verdicts) == self.started and not self.needs_another_play

    @property
    def passed(self) -> bool:
        return bool(self.plays) and all(verdict.won for verdict in self.verdicts.values())

    def report(self) -> Iterator[str]:
        if not self.plays:
            yield "FAILED: it has no solution"
        for play in self.plays:
            verdict = self.verdicts[play]
            medals = ", ".join(medal for medal in (*MEDALS, MASTER) if medal in verdict.medals) or "none"
            won = f"won  {verdict.balls:3} balls {verdict.moves:3} moves {verdict.time:6.1f} s  medals: {medals}"
            script = "" if play.script == self.solution else f"  ({play.script.name})"
            yield f"{play.stepper:<6}  {won if verdict.won else f'FAILED: {verdict.failure}'}{script}"


class MedalProof(Proof):
    """Besides, for each medal, and the master's mark if there is one, one script earns it under both steppers."""

    def _plan(self, file: Path, solution: Path) -> list[Playthrough]:
        scripts = [solution, *medal_scripts(solution).values()]
        return [Playthrough(file, script, stepper) for script in scripts for stepper in BOTH_STEPPERS]

    def _unearned(self) -> list[str]:
        wanted = dict.fromkeys((*MEDALS, *self.level.medals.offered))
        earned = {play.script: set(wanted) for play in self.plays}
        for play, verdict in self.verdicts.items():
            earned[play.script] &= verdict.medals
        return [medal for medal in wanted if not any(medal in medals for medals in earned.values())]

    @property
    def passed(self) -> bool:
        return super().passed and not self._unearned()

    def report(self) -> Iterator[str]:
        yield from super().report()
        for medal in self._unearned() if super().passed else ():
            if medal == MASTER:
                yield "FAILED: no script earns the master's mark under both steppers"
            elif (mark := getattr(self.level.medals, medal)) is None:
                yield f"FAILED: the level states no {medal} medal"
            else:
                yield f"FAILED: no script earns the {medal} medal ({format_number(mark)}) under both steppers"


class JitterProof(Proof):
    """A level passes when enough unsteady plays win. The steppers take the seeds in turn."""

    def _plan(self, file: Path, solution: Path) -> list[Playthrough]:
        return [Playthrough(file, solution, BOTH_STEPPERS[seed % 2], seed) for seed in range(1, JITTER_SEEDS + 1)]

    @property
    def _wins(self) -> int:
        return sum(verdict.won for verdict in self.verdicts.values())

    @property
    def needs_another_play(self) -> bool:
        # Only if the running ones cannot settle it: no play is wasted, and the report does not depend on --jobs.
        running, losses = self.started - len(self.verdicts), len(self.verdicts) - self._wins
        may_settle = self._wins + running >= JITTER_WINS or losses + running > JITTER_SEEDS - JITTER_WINS
        return super().needs_another_play and not may_settle

    @property
    def passed(self) -> bool:
        return self._wins >= JITTER_WINS

    def report(self) -> Iterator[str]:
        if not self.plays:
            yield from super().report()
            return
        yield f"{'' if self.passed else 'FAILED: '}won {self._wins} of {len(self.verdicts)} seeds played"
        for play in self.plays[: self.started]:
            if failure := self.verdicts[play].failure:
                yield f"  seed {play.jitter_seed}, {play.stepper}: {failure}"


def verify(levels: list[str], medals: bool, jitter: bool, jobs: int | None) -> int:
    prove = JitterProof if jitter else MedalProof if medals else Proof
    with ExitStack() as unpacked:
        proofs = [prove(*each) for name in levels for each in _levels_of(name, unpacked)] or [
            prove(entry.name, load_level(entry.file), entry.solution)
            for entry in bundled()
            if entry.solution or entry.in_campaign
        ]
        return _report(proofs, jobs)


def _levels_of(name: str, unpacked: ExitStack) -> list[tuple[str, Level, Path | None]]:
    if not names_a_pack(name):
        return [(name, *_solved_level(name))]
    pack = unpacked.enter_context(checked_pack(Path(name))).pack
    return [(stop.id, load_level(file := pack.file_of(stop)), solution_for(file)) for stop in pack.manifest.stops]


def _report(proofs: list[Proof], jobs: int | None) -> int:
    width = max((len(proof.name) for proof in proofs), default=0)
    unreported = list(proofs)
    precompile()
    with ProgressLine() as progress:
        for _ in _run_plays(proofs, jobs or processors()):
            while unreported and unreported[0].decided:
                proof = unreported.pop(0)
                for line in proof.report():
                    progress.emit(f"{proof.name:<{width}}  {line}")
            if unreported:
                shares = [1 if proof.decided else len(proof.verdicts) / len(proof.plays) for proof in proofs]
                progress.show(unreported[0].name, sum(shares) / len(shares))
        losers = [proof.name for proof in proofs if not proof.passed]
        failing = f" Failed: {', '.join(losers)}." if losers else ""
        progress.emit(f"{len(proofs) - len(losers)} of {len(proofs)} levels verified.{failing}")
    return FOUND_A_LOSER if losers else 0


def _solved_level(name: str) -> tuple[Level, Path]:
    level = load_level(name)
    assert level.path
    if (solution := solution_for(level.path)) is None:
        raise GooError(f"{name} has no solution to verify: that would be the script {solution_place(level.path)}.")
    return level, solution


def _run_plays(proofs: Sequence[Proof], jobs: int) -> Iterator[None]:
    """Fill in the proofs' verdicts, earlier levels first, yielding a few times a second and at the end."""
    running: dict[Future[Verdict], tuple[Proof, Playthrough]] = {}
    with worker_pool(jobs) as pool:
        while True:
            for proof in proofs:
                while len(running) < jobs and proof.needs_another_play:
                    play = proof.plays[proof.started]
                    proof.started += 1
                    running[submit(pool, play.run)] = proof, play
            yield
            if not running:
                return
            for future in wait(running, 0.25, FIRST_COMPLETED).done:
                proof, play = running.pop(future)
                proof.verdicts[play] = future.result()
