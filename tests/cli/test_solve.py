import os
import signal
import sys
import time
from pathlib import Path

import pytest

from tests.cli.test_process import started


@pytest.fixture(autouse=True)
def one_worker(monkeypatch):
    monkeypatch.setattr("goo.solver.pool.processors", lambda: 1)


def test_it_writes_a_solution_that_verifies(goo):
    Path("yard.goo").unlink()
    outcome = goo("solve yard.yaml --out yard.goo --seed 3")
    assert (outcome.code, outcome.err) == (0, "")
    assert outcome.out.startswith("Solved in ")
    assert goo("verify yard.yaml --jobs 1").code == 0


def test_a_limit_that_is_too_short_is_a_failure_that_writes_nothing(goo):
    outcome = goo("solve yard.yaml --limit 0 --out found.goo")
    assert (outcome.code, outcome.out) == (1, "")
    assert outcome.err.startswith("No solution found in 0 s.")
    assert not Path("found.goo").exists()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve fall.yaml", "has no goal"),
        ("solve yard.yaml --out yard.goo", "Will not write over the script"),
        ("solve yard.yaml --out nowhere/found.goo", "there is no folder"),
        ("solve yard.yaml --for speed", "--for"),
        ("solve yard.yaml --limit -1", "--limit"),
    ],
)
def test_bad_input_is_refused_before_any_search(goo, line, cause):
    outcome = goo(line)
    assert outcome.code == 2
    assert cause in outcome.err


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers through /proc")
@pytest.mark.parametrize("killed", [False, True])
def test_no_worker_outlives_ctrl_c_or_a_kill(killed):
    with started("solve yard.yaml --for time --limit 1000") as process:
        tasks = Path(f"/proc/{process.pid}/task")
        while process.poll() is None and sum(len(f.read_text().split()) for f in tasks.glob("*/children")) < 2:
            time.sleep(0.05)  # until there is a worker beside the resource tracker
        if killed:
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGINT)
        # The workers share these pipes, which close only when the last has gone.
        err = process.communicate(timeout=60)[1]
    assert killed or (err, process.returncode) == ("", 130)
