import json
from pathlib import Path

import pytest

from goo import __version__
from goo.cli.parser import make_parser


def test_json_is_one_line_with_the_final_state(goo):
    outcome = goo("run fall.yaml --seconds 1 --set gravity=4 --set Stepper=EULER --json")
    (state,) = outcome.states
    assert (state["time"], state["vars"]["stepper"], outcome.err) == (1, "euler", "")
    assert state["balls"][0]["at"][1] == pytest.approx(-4 / 2, rel=0.01)


@pytest.mark.parametrize(
    ("flags", "script", "ticks"),
    [
        ("", None, [0]),
        ("--seconds 0,5 --every 10", None, [10, 20, 30]),
        ("--seconds 0.5 --every 20", None, [20, 30]),
        ("--seconds 0.5", "wait 1", [60]),
        ("--seconds 1", "wait 0.5", [60]),
        ("--every 2", "pause; step 5", [2, 4, 5]),
        ("--seconds 1", "pause; wait 0.1", [60]),
    ],
)
def test_it_plays_to_the_end_of_the_script_and_on_to_the_time(goo, flags, script, ticks):
    assert [round(state["time"] * 60) for state in goo(f"run fall.yaml --json {flags}", script).states] == ticks


def test_what_a_script_prints_stays_out_of_the_json(goo):
    outcome = goo("run fall.yaml --json --set gravity=2", "gravity 3; gravity")
    assert (outcome.states[0]["vars"]["gravity"], outcome.err) == (3, "gravity = 3 m/s²\n")
    assert goo("run fall.yaml", "gravity").out == "gravity = 10 m/s²\nplaying at 0.00 s, 0 moves\n"


def test_a_solution_wins_and_its_recording_replays_to_the_same_state(goo):
    (state,) = goo("run yard.yaml --script yard.goo --seed 7 --record play.gooreplay --json").states
    assert (state["status"], state["moves"]) == ("won", 2)
    assert goo("replay play.gooreplay --json").states == [state | {"snapped": False}]


def test_the_seed_and_not_the_timescale_decides_the_outcome(goo):
    flags = ("", "--seed 0 --set timescale=4", "--seed 1")
    script = "place 1.1 0 from top; wait 4"  # gives walkers a fork to choose at
    plain, faster, seeded = (goo(f"run yard.yaml --json {each}", script).states[0] for each in flags)
    assert plain["hash"] == faster["hash"] != seeded["hash"]


def test_a_blow_up_stops_the_run_at_its_last_sane_state(goo):
    outcome = goo("run yard.yaml --seconds 9 --every 30 --json", "wait 0.5; stepper euler; springk 1e9; wait 1; vars")
    (state,) = outcome.states
    assert (state["status"], state["time"]) == ("unstable", 0.5)
    assert "springk" in outcome.err
    assert "loadstiffen" not in outcome.err


def test_a_failed_run_is_still_recorded(goo):
    assert goo("run yard.yaml --record failed", "wait 0.5; release").code == 2
    assert goo("replay failed --json").states[0]["time"] == 0.5


def test_no_move_is_made_while_paused(goo):
    outcome = goo("run yard.yaml --json", "pause\nplace 1.1 0 from top")
    assert (outcome.code, outcome.out) == (2, "")
    assert outcome.err.startswith("script.goo:2: No move is made while the game is paused")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("rnu yard.yaml", "Did you mean 'run'?"),
        ("yard.yaml", "goo play LEVEL"),
        ("--verison", "Did you mean '--version'?"),
        ("run", "required: LEVEL"),
        ("run frist-steps", "Did you mean 'first-steps'?"),
        ("run yard.yaml --sec 1", "'--sec' is not expected"),
        ("run yard.yaml --seconds nan", "--seconds: 'nan' is not a finite number"),
        ("run yard.yaml --seconds -1", "from 0 to"),
        ("run yard.yaml --every 0", "--every"),
        ("run yard.yaml --seed 1.5", "A seed is a whole number"),
        ("run yard.yaml --set springk", "NAME=VALUE"),
        ("run yard.yaml --set sprink=1", "Did you mean 'springk'?"),
        ("run yard.yaml --set bounce=2", "from 0 to 1"),
        ("run yard.yaml --script absent.goo", "Cannot read the script absent.goo"),
        ("run yard.yaml --script yard.yaml", "yard.yaml:1: "),
        ("run yard.yaml --seconds 1e6 --record no/folder", "there is no folder"),
        ("run yard.yaml --record yard.goo", "Will not write over the script"),
        ("shot yard.yaml out.jpg", "end its name in .png"),
        ("shot yard.yaml out.png --size 0x0", "WxH"),
        ("shot yard.yaml out.png --size 99999x99999", "WxH"),
        ("play absent.yaml", "no level or file"),
        ("play yard.yaml --script absent.goo", "Cannot read the script"),
        ("verify fall.yaml", "no solution"),
        ("verify --jitter --medals", "not allowed with"),
        ("replay yard.yaml --json", "replay"),
        ("replay absent", "absent"),
        ("replay play --to 3", "go with --gif"),
    ],
)
def test_bad_input_is_one_line_on_stderr_and_exit_2(goo, line, message):
    outcome = goo(line)
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert message in outcome.err


def test_help_and_version(goo):
    assert goo("--version").out == f"goo {__version__}\n"
    for name in make_parser().subcommands:
        assert name in goo("--help").out
        outcome = goo(f"{name} --help")
        assert (outcome.code, outcome.out.split()[:3]) == (0, ["usage:", "goo", name])


def test_check_reports_on_every_file(goo):
    assert goo("check yard.yaml first-steps").code == 0
    Path("bad.yaml").write_text("balls:\n  - {at: [0, high]}\n  - {at: [0, 0], knd: vine}")
    outcome = goo("check bad.yaml yard.yaml absent.yaml")
    assert (outcome.code, outcome.out) == (2, "yard.yaml: ok\n")
    assert all(place in outcome.err for place in ("bad.yaml:2:", "bad.yaml:3:", "absent.yaml"))


def test_check_warns_of_slips_at_their_places_and_still_passes(goo):
    Path("thin.yaml").write_text(
        "terrain: [{box: {at: [0, -1], size: [9, 2]}}]\n"
        "balls:\n- {id: a, at: [0, 0.15]}\n- {id: b, at: [1, 0.15]}\n- {at: [2, -1]}\n"
        "strands: [[a, b]]\ngoal: {pipe: [0, 1], collect: 5}"
    )
    outcome = goo("check thin.yaml")
    assert (outcome.code, outcome.err) == (0, "")
    assert outcome.out.splitlines() == [
        "thin.yaml: ok",
        "thin.yaml:5:8: warning: This goo is inside the terrain. Move it out, or pin it.",
        "thin.yaml:7:31: warning: This pipe wants 5, and the loose goo for it comes to 1. Add goo, or ask for less.",
    ]


def test_check_counts_the_warnings_that_it_does_not_list(goo):
    Path("far.yaml").write_text("bounds: [0, 0, 1, 1]\nballs:\n" + "".join(f"- at: [{x}, 5]\n" for x in range(130)))
    lines = goo("check far.yaml").out.splitlines()
    assert (len(lines), lines[-1]) == (102, "far.yaml: warning: There are 30 more warnings.")


def test_check_warns_of_pictures_that_cannot_be_shown(goo):
    Path("torn.png").write_bytes(b"not a picture")
    bodies = [f"{{circle: {{at: [0, 0], radius: 1}}, picture: {name}.png}}" for name in ("torn", "absent", "absent")]
    Path("art.yaml").write_text(f"bodies: [{', '.join(bodies)}]")
    outcome = goo("check art.yaml last-light")
    assert outcome.code == 0
    assert outcome.out.splitlines() == [
        "art.yaml: ok",
        "art.yaml: warning: The picture 'torn.png' is not a whole PNG or JPEG of at most 2048 pixels a side.",
        "art.yaml: warning: The picture 'absent.png' is not in the level's folder.",
        "last-light: ok",
    ]


def test_list_gives_paths_that_work_from_anywhere(goo):
    levels = json.loads(goo("list --json").out)
    assert levels[0]["name"] == "first-steps"
    for level in levels:
        assert Path(level["file"]).is_file()
        assert level["solution"] is None or Path(level["solution"]).is_file()
        assert level["name"] in goo("list").out
