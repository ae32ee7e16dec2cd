import json
from pathlib import Path

import pytest

from goo.console.script import LARGEST_SCRIPT
from goo.console.shell import DEEPEST_EXEC
from goo.level.catalog import bundled
from tests.console.scenes import SOLUTION, YARD

SAMPLE = Path(__file__).parent.parent / "samples" / "script-1.goo"


def write(name, text):
    Path(name).write_text(text, "utf-8")
    return name


def test_a_script_of_format_1_still_runs(console):
    console.shell.run_script(SAMPLE)
    console.finish()
    assert console.errors == []
    state = json.loads(Path("the state.json").read_text())
    assert state["moves"] == 2
    assert [state["vars"][name] for name in ("stepper", "springk", "springkf")] == ["verlet", 2500, 22.5]
    assert console.game.variables.gravity == 10


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_scripts_open_however_an_editor_saved_them(console, encoding, ending):
    Path("a.goo").write_bytes(f"format: 1{ending}# café{ending}gravity\xa0–3{ending}drag 2".encode(encoding))
    console.run("exec a.goo")
    assert (console.game.variables.gravity, console.game.variables.drag) == (-3, 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("gravity 3\r\n\r\nwiat 1", "a.goo:3: There is no command or variable 'wiat'. Did you mean 'wait'?"),
        ("gravity 3\nspringk soft", "a.goo:2: 'soft' is not a number"),
        ("format 2\nteleport 1 1", "a.goo:1: This script has format 2"),
        ("format one", "a.goo:1: A script's format is a whole number"),
        ("gravity 3\nformat 1", "a.goo:2: The format line comes before all commands"),
        ("gravity 3\n\0\1\2 binary", "a.goo is not a script"),
        ("#" * (LARGEST_SCRIPT + 1), "a.goo is too large"),
    ],
    ids=lambda text: text[:20].replace("\0", ""),
)
def test_a_faulty_script_is_refused_before_any_of_it_runs(console, text, message):
    Path("a.goo").write_bytes(text.encode())
    assert console.refusal("exec a.goo").startswith(message)
    assert console.game.variables.gravity == 10


def test_a_failure_names_the_innermost_file_and_line(console):
    write("outer.goo", "exec inner.goo\ngravity 3")
    write("inner.goo", "wait 0.1\nrelease")
    assert console.refusal("exec outer.goo").startswith("inner.goo:2: There is no ball in hand")
    write("inner.goo", "\n\nexec absent.goo")
    assert console.refusal("exec outer.goo").startswith("inner.goo:3: Cannot read the script absent.goo")
    assert console.game.variables.gravity == 10


def test_exec_nests_to_a_limit(console):
    for depth in range(1, DEEPEST_EXEC):
        write(f"{depth}.goo", f"exec {depth + 1}.goo; step")
    write(f"{DEEPEST_EXEC}.goo", "step")
    console.run("exec 1.goo")
    assert console.game.state.tick == DEEPEST_EXEC
    write("self.goo", "exec self.goo; exec self.goo")
    assert console.refusal("exec self.goo").startswith("self.goo:1: Scripts run each other more than 16 deep")


def test_paths_in_a_script_are_relative_to_the_working_directory(console):
    Path("far").mkdir()
    console.run("exec " + write("far/a.goo", "dump out.json"))
    assert Path("out.json").exists()


def test_a_script_can_pause_and_step_with_no_frames_between(console):
    console.type("exec " + write("a.goo", "pause; step 10; pause; step 5"))
    assert console.game.state.tick == 10
    console.finish()
    assert (console.game.state.tick, console.session.paused) == (15, False)


def test_a_solution_wins_and_marks_the_play_as_assisted(console):
    console.shell.play_solution(write("a.goo", "springk 4000\n" + SOLUTION))
    assert console.shell.showing_solution
    console.finish()
    assert (console.errors, console.game.won, console.game.state.tuned) == ([], True, False)
    assert console.session.assisted


@pytest.mark.parametrize(
    "line",
    [
        *("dump out.json", "record out", "exec other.goo", "load first-steps"),
        *("undo", "redo", "restart", "pause", "step", "reset", "stop", "help"),
        *("gravity 1", "stepper verlet", "timescale 2", "springk 999", "set springk 8001"),
    ],
)
def test_a_solution_holds_only_moves_waits_and_invited_tuning(console, tmp_path, line):
    console.shell.play_solution(write("a.goo", f"springk 4000\nwait 0; {line}"))
    assert console.errors[0].startswith("a.goo:2: ")
    assert (console.shell.busy, console.game.variables.springk) == (False, 3000)
    assert [file.name for file in tmp_path.iterdir()] == ["a.goo"]


@pytest.mark.parametrize(
    ("line", "assisted"),
    [
        ("exec yard.goo", True),
        ("exec yard.time.goo", True),
        ("exec copy.goo", True),
        ("exec nesting.goo", True),
        ("exec loading.goo", True),
        ("exec yard.goo; restart", False),
        ("exec mine.goo", False),
        ("place 1.1 0 from top as side; place 0.55 0.95 from top", False),
    ],
)
def test_running_the_levels_own_solution_is_being_shown_it(console, line, assisted):
    write("yard.yaml", YARD)
    write("yard.goo", SOLUTION)
    write("yard.time.goo", "place -1.1 0 from top")
    write("copy.goo", "# Mine, honestly\nwait 0.1\n" + SOLUTION.upper().replace("TOP", "top").replace("SIDE", "side"))
    write("nesting.goo", "exec yard.goo")
    write("loading.goo", "load first-steps; load yard.yaml\n" + SOLUTION)
    write("mine.goo", "place 1.12 0 from top as side; place 0.55 0.95 from top")
    console.run("load yard.yaml")
    console.run(line)
    assert console.session.assisted == assisted
    assert sum("earns no medal" in said for said in console.said) == ("exec" in line and "mine" not in line)


def test_a_bundled_solution_is_known_in_a_copy_of_its_level(console):
    first = bundled()[0]
    console.run("load " + write("copy.yaml", first.file.read_text(encoding="utf-8")))
    console.type("exec " + write("other.goo", first.solution.read_text(encoding="utf-8")))
    console.frames(180)
    assert console.session.assisted
