"""What only a real process shows: signals, pipes, terminals and what gets imported."""

import contextlib
import os
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


@contextlib.contextmanager
def started(line, python=(), environment=None, **streams):
    process = subprocess.Popen(
        [sys.executable, *python, "-m", "goo", *line.split()],
        env={**os.environ, "PYTHONPATH": str(ROOT), **(environment or {})},
        text=True,
        start_new_session=True,
        # Tests that were started in the background inherit a Ctrl-C that is ignored.
        preexec_fn=(lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) if os.name == "posix" else None,
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams},
    )
    with process:
        try:
            yield process
        finally:
            process.kill()


def test_a_run_needs_no_pyglet():
    with started("run yard.yaml --seconds 0.1", ["-X", "importtime"]) as process:
        imports = process.communicate(timeout=60)[1]
    assert process.returncode == 0
    assert "numpy" in imports
    assert "pyglet" not in imports


def test_a_terminal_with_only_ascii_gets_units_without_a_traceback():
    Path("a.goo").write_text("vars")
    with started("run fall.yaml --script a.goo", environment={"PYTHONIOENCODING": "ascii"}) as process:
        out, err = process.communicate(timeout=60)
    assert (process.returncode, err) == (0, "")
    assert "gravity = 10 m/s?" in out


@posix_only
def test_a_reader_that_leaves_ends_the_run_quietly():
    with started("run fall.yaml --seconds 1e6 --every 1 --json") as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (141, "")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a device that is always full")
def test_a_full_disk_under_standard_output_is_one_message():
    with Path("/dev/full").open("w") as full, started("run fall.yaml --json", stdout=full) as process:
        assert (process.wait(60), process.stderr.read()) == (2, "Cannot write to standard output: the disk is full.\n")


@posix_only
def test_ctrl_c_ends_a_run_quietly_and_keeps_its_recording(goo):
    with started("run yard.yaml --seconds 1e6 --every 30 --record cut") as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate(timeout=60)[1], process.returncode) == ("", 130)
    assert goo("replay cut --json").states[0]["time"] >= 0.5


@posix_only
@pytest.mark.parametrize("killed", [False, True])
def test_verify_leaves_no_workers_after_ctrl_c_or_a_kill(killed):
    for name, script in (("quick", ""), ("slow", "wait 3000")):
        Path(f"{name}.yaml").write_text(Path("yard.yaml").read_text())
        Path(f"{name}.goo").write_text(script)
    with started("verify quick.yaml slow.yaml --jobs 3") as process:
        process.stdout.readline()
        if killed:
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGINT)
        # The workers share these pipes, which close only when the last has gone.
        err = process.communicate(timeout=30)[1]
    assert killed or (err, process.returncode) == ("", 130)


@posix_only
def test_a_long_run_shows_progress_on_a_terminal_and_wipes_it():
    screen, terminal = os.openpty()
    with started("run yard.yaml --seconds 1e6 --json", stderr=terminal) as process:
        shown = b""
        while shown.count(b" s of ") < 2:  # by then the first line has been drawn and its length noted
            assert select.select([screen], [], [], 60)[0]
            shown += os.read(screen, 65536)
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60)[0] == ""
        shown += os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)
    assert b"0%  " in shown
    assert b" s of 1e6 s" in shown
    assert shown.endswith(b"   \r")
