import os

import pytest

from goo.level.catalog import bundled


@pytest.mark.parametrize(
    ("line", "candidates"),
    [
        ("re", ["record", "redo", "release", "reset", "restart"]),
        ("stepper=E", ["euler"]),
        ("set stepper = v", ["verlet"]),
        ("set gr", ["gravity"]),
        ("reset b", ["bounce", "breakstrain"]),
        ("help pla", ["place"]),
        ("springkf ", ["25", "20"]),
        ("springk ", ["3000", "1000", "8000"]),
        ("wait ", ["until"]),
        ("wait until ", ["won", "still"]),
        ("place 1 2 st", ["sticky", "steel"]),
        ("place 1 2 vine ", ["as", "from"]),
        ("place 1 2 from ", ["left", "right", "top"]),
        ("pluck t", ["top"]),
        ("place ", []),
        ("vars ", []),
        ("nonsense ", []),
        ("set nonsense ", []),
        ("vars # re", []),
        ("exec no/such/folder/", []),
    ],
)
def test_tab_offers_what_may_come_next(console, line, candidates):
    assert list(console.shell.complete(line).candidates) == candidates


def test_load_offers_bundled_levels_then_folders_and_level_files(console, tmp_path):
    for name in ("mine.yaml", "notes.txt", ".hidden.yaml"):
        (tmp_path / name).touch()
    (tmp_path / "more").mkdir()
    expected = (*(entry.name for entry in bundled()), "mine.yaml", f"more{os.sep}")
    assert console.shell.complete("load ").candidates == expected
