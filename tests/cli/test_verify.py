import itertools
from pathlib import Path

import pytest

from goo.cli.verifying import JitterProof
from goo.console.verify import Verdict
from goo.level.reader import load_level
from tests.console.scenes import SOLUTION, YARD


def test_a_loser_among_winners_is_exit_1_and_is_named(goo):
    Path("idle.yaml").write_text(YARD)
    Path("idle.goo").write_text("wait 0.1")
    outcome = goo("verify yard.yaml idle.yaml")
    *rows, last = outcome.out.splitlines()
    assert [row.split()[:3] for row in rows] == [
        ["yard.yaml", "euler", "won"],
        ["yard.yaml", "verlet", "won"],
        ["idle.yaml", "euler", "FAILED:"],
        ["idle.yaml", "verlet", "FAILED:"],
    ]
    assert "2 moves" in rows[0]
    assert (outcome.code, last, outcome.err) == (1, "1 of 2 levels verified. Failed: idle.yaml.", "")


def test_a_further_script_may_earn_a_medal_that_the_solution_misses(goo):
    Path("yard.goo").write_text("place -1.1 0 from top\n" + SOLUTION)
    outcome = goo("verify yard.yaml --medals")
    assert outcome.code == 1
    assert "no script earns the moves medal (2)" in outcome.out
    Path("yard.moves.goo").write_text(SOLUTION)
    assert goo("verify yard.yaml --medals").code == 0


@pytest.mark.parametrize(
    ("mark", "proof", "code"),
    [("moves: 2", None, 1), ("moves: 2", SOLUTION, 0), ("moves: 2, time: 0.01", SOLUTION, 1), ("moves: 3", None, 0)],
)
def test_a_masters_mark_needs_one_script_that_meets_all_of_it(goo, mark, proof, code):
    Path("yard.yaml").write_text(YARD.replace("moves: 2, time: 30", f"moves: 3, time: 30, master: {{{mark}}}"))
    Path("yard.goo").write_text("place -1.1 0 from top\n" + SOLUTION)
    if proof:
        Path("yard.master.goo").write_text(proof)
    outcome = goo("verify yard.yaml --medals --jobs 1")
    assert outcome.code == code
    assert ("no script earns the master's mark" in outcome.out) == bool(code)


def test_jitter_passes_a_forgiving_level_and_fails_one_that_needs_an_exact_hand(goo):
    Path("exact.yaml").write_text(YARD)
    Path("exact.goo").write_text("place 0 1.399 from top")
    outcome = goo("verify yard.yaml exact.yaml --jitter")
    assert outcome.code == 1
    assert "yard.yaml   won 8 of 8 seeds" in outcome.out
    assert "exact.yaml  FAILED: won 0 of 3 seeds" in outcome.out


@pytest.mark.parametrize("jobs", [1, 4])
def test_jitter_stops_exactly_when_the_result_is_certain(jobs):
    level = load_level("yard.yaml")
    for wins in itertools.product([True, False], repeat=10):
        proof = JitterProof("yard", level, Path("yard.goo"))
        while not proof.decided:
            while proof.started - len(proof.verdicts) < jobs and proof.needs_another_play:
                proof.started += 1
            trial = next(each for each in reversed(proof.plays[: proof.started]) if each not in proof.verdicts)
            proof.verdicts[trial] = Verdict(None if wins[trial.jitter_seed - 1] else "lost")
        certain = next(count for count in range(11) if sum(wins[:count]) == 8 or count - sum(wins[:count]) == 3)
        assert (proof.passed, proof.started) == (sum(wins) >= 8, certain)
