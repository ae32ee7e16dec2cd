import csv
import math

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


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--csv --json", "Give --csv a file"),
        ("--watch bob", "--csv"),
        ("--csv --watch bobb", "bob"),
        ("--csv --watch bob,bob", "No strand joins"),
        ("--csv yard.yaml", "Will not write over"),
        ("--csv nowhere/out.csv", "no folder"),
    ],
)
def test_bad_flags_get_one_message(goo, flags, words):
    outcome = goo(f"run spring {flags}")
    assert (outcome.code, outcome.out) == (2, "") and words in outcome.err
