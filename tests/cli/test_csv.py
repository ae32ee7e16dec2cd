import csv
import math
from types import SimpleNamespace

import pytest
from pytest import approx


def rows(text):
    return list(csv.DictReader(text.splitlines()))


def test_the_energies_and_a_height_go_to_standard_output_and_nothing_else_does(goo):
    outcome = goo("run spring --seconds 1 --csv --watch bob --watch pivot,bob", script="springk")
    table = rows(outcome.out)
    assert "springk = 20" in outcome.err and len(table) == 61
    assert list(table[0])[:5] == ["time (s)", "kinetic (J)", "spring (J)", "gravitational (J)", "total (J)"]
    for row in table[1:]:
        height = 1.7 - 0.9 * math.cos(math.sqrt(20) * float(row["time (s)"]))
        assert float(row["exact height bob (m)"]) == approx(height)
        assert float(row["height bob (m)"]) == approx(height, abs=1e-4)
        assert float(row["force pivot,bob (N)"]) == approx(20 * (2.2 - height), abs=0.01)
        assert float(row["total (J)"]) == approx(10 * 0.8 + 20 * 1.4**2 / 2, abs=0.01)


def test_a_file_takes_every_so_many_ticks_beside_the_json(goo, folder):
    assert goo("run spring --seconds 1 --csv out.csv --every 30 --json").states[-1]["time"] == 1
    assert [row["time (s)"] for row in rows((folder / "out.csv").read_text())] == ["0", "0.5", "1"]


def test_a_ball_that_is_gone_leaves_its_cells_empty(goo, folder):
    (folder / "drop.yaml").write_text("bounds: [-1, 0, 1, 2]\nballs: [{id: a, at: [0, 1]}]")
    heights = [row["height a (m)"] for row in rows(goo("run drop.yaml --seconds 2 --csv --watch a").out)]
    assert (heights[0], heights[-1]) == ("1", "")


TOSS = """
physics: {drag: 0}
balls: [{id: a, at: [1, 0], velocity: [3, 4]}, {id: a.x, at: [-5, 7], pinned: true}]
bodies: [{id: crate, box: {at: [9, 2], size: [1, 1]}, velocity: [2, 0], spin: -400}]
"""


def test_a_balls_place_and_speed_and_a_bodys_place_and_angle(goo, folder):
    (folder / "toss.yaml").write_text(TOSS.replace("a.x", "b"))
    watches = "--watch a.x --watch a.y --watch a.speed --watch crate --watch crate.speed"
    last = rows(goo(f"run toss.yaml --seconds 1 --csv {watches}").out)[-1]
    assert {name: float(value) for name, value in list(last.items())[5:]} == approx(
        {
            **{"x a (m)": 1 + 3, "height a (m)": 4 - 5, "speed a (m/s)": math.hypot(3, 4 - 10)},
            **{"x crate (m)": 9 + 2, "height crate (m)": 2 - 5, "angle crate (deg)": -400},
            "speed crate (m/s)": math.hypot(2, 10),
        }
    )


def test_an_id_with_a_dot_is_still_an_id(goo, folder):
    (folder / "toss.yaml").write_text(TOSS)
    first = rows(goo("run toss.yaml --csv --watch a.x --watch a.x.x").out)[0]
    assert (first["height a.x (m)"], first["x a.x (m)"]) == ("7", "-5")


def test_a_shaken_pin_has_its_speed_and_the_frequency_a_column(goo):
    flags = "--set shake=0.02 --set shakefreq=2 --seconds 1 --csv --watch pivot.speed"
    last = rows(goo(f"run spring {flags}").out)[-1]
    assert (float(last["speed pivot (m/s)"]), last["shakefreq (Hz)"]) == (approx(0.02 * math.tau * 2), "2")


def test_a_replay_gives_the_table_of_its_run(goo, folder):
    watches = "--watch bob --watch bob.speed --watch pivot,bob"
    ran = goo(f"run spring --seconds 1.5 --record swing --csv {watches}", script="wait 0.5; springk 40").out
    assert len(rows(ran)) == 91 and goo(f"replay swing --csv {watches}").out == ran
    assert goo(f"replay swing --json --csv out.csv {watches}").states[0]["time"] == 1.5
    assert (folder / "out.csv").read_text() == ran


def test_a_replay_can_watch_what_was_built_in_it(goo):
    goo("run first-steps --seconds 4 --record built", script="place 0 2.15 as peak")
    heights = [row["height peak (m)"] for row in rows(goo("replay built --csv --watch peak").out)]
    assert float(heights[0]) < 1 and float(heights[-1]) == approx(2.15, abs=0.2)


@pytest.mark.parametrize(
    ("flags", "words"),
    [("--csv --json", "Give --csv a file"), ("--csv play", "over the replay"), ("--csv --watch bib", "bob")],
)
def test_bad_flags_for_a_replay_get_one_message(goo, folder, flags, words):
    goo("run spring --seconds 0.1 --record play")
    recorded, outcome = (folder / "play").read_bytes(), goo(f"replay play {flags}")
    assert (outcome.code, outcome.out, (folder / "play").read_bytes()) == (2, "", recorded) and words in outcome.err


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--csv --json", "Give --csv a file"),
        ("--watch bob", "--csv"),
        ("--csv --watch bobb", "bob"),
        ("--csv --watch bobb.x", "bob"),
        ("--csv --watch bob.angle", "x, y or speed"),
        ("--csv --watch bob,bob", "No strand joins"),
        ("--csv yard.yaml", "Will not write over"),
        ("--csv nowhere/out.csv", "no folder"),
    ],
)
def test_bad_flags_get_one_message(goo, flags, words):
    outcome = goo(f"run spring {flags}")
    assert (outcome.code, outcome.out) == (2, "") and words in outcome.err


def test_the_laboratory_opens_on_a_level_and_refuses_a_wrong_one_before_any_window(goo, monkeypatch):
    opened = []
    monkeypatch.setattr("goo.cli.windows.run_window", lambda start: start(SimpleNamespace(open_lab=opened.append)))
    assert [goo(line).code for line in ("lab", "lab resonance", "lab resonanse")] == [0, 0, 2]
    assert [level and level.name for level in opened] == [None, "Resonance"]
