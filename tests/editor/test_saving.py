import errno
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from goo.errors import GooError
from goo.level.catalog import bundled
from goo.level.model import Ball, Level
from goo.level.reader import load_level
from goo.level.shapes import Polygon
from goo.level.solids import Ground
from goo.storage import level_file
from goo.storage.drafts import Recovery
from goo.storage.level_file import ChangedOnDisk, LevelFile, file_named
from tests.level.samples import EVERYTHING

BY_HAND = b"# Mine, all mine.\r\n\r\nballs:\r\n  - at: [0, 1]  # the hero\r\n"
CROSSED = Level(terrain=(Ground(Polygon(((0, 0), (1, 1), (1, 0), (0, 1)))),))


@pytest.fixture
def path(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "level.yaml").write_bytes(BY_HAND)
    return tmp_path / "mine" / "level.yaml"


def names(path):
    return sorted(file.name for file in path.parent.iterdir())


@pytest.mark.parametrize("entry", [e for e in bundled() if e.file.stat().st_size < 50_000], ids=lambda e: e.name)
def test_a_saved_copy_of_a_bundled_level_means_the_same(entry, tmp_path):
    file = LevelFile.opened(entry.file)
    assert file.needs_a_name
    file.save(file.saved, tmp_path / "copy.yaml")
    assert load_level(tmp_path / "copy.yaml") == load_level(entry.file)


def test_saving_no_change_leaves_the_file_alone(path):
    file = LevelFile.opened(path)
    assert file.save(file.saved, path) is None
    assert path.read_bytes() == BY_HAND and names(path) == ["level.yaml"]


def test_a_hand_written_file_is_backed_up_once_and_keeps_its_heading(path):
    file = LevelFile.opened(path)
    assert file.save(replace(file.saved, name="One"), path).read_bytes() == BY_HAND
    file = LevelFile.opened(path)
    assert file.save(replace(file.saved, name="Two"), path) is None
    assert path.read_text().startswith("# Mine, all mine.\n\nformat: 1\nname: Two\n")
    assert names(path) == ["level.yaml", "level.yaml.bak"]


def test_a_change_on_disk_is_replaced_only_when_told_and_then_kept(path):
    file = LevelFile.opened(path)
    file.save(replace(file.saved, name="One"), path)
    path.write_text("name: Theirs")
    assert file.changed_on_disk
    with pytest.raises(ChangedOnDisk):
        file.save(replace(file.saved, name="Two"), path)
    assert path.read_text() == "name: Theirs"
    assert file.save(replace(file.saved, name="Two"), path, overwrite=True).read_text() == "name: Theirs"
    assert (load_level(path).name, path.with_name("level.yaml.bak").read_bytes()) == ("Two", BY_HAND)


def test_another_file_is_not_replaced_unasked(path):
    with pytest.raises(ChangedOnDisk, match="exists"):
        LevelFile().save(Level(balls=(Ball((0, 0)),)), path)


def test_a_full_disk_loses_nothing(path, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(level_file, "write_atomically", fail)
    file = LevelFile.opened(path)
    with pytest.raises(GooError, match="the disk is full"):
        file.save(replace(file.saved, name="One"), path)
    assert path.read_bytes() == BY_HAND and not file.changed_on_disk


def test_a_draft_with_faults_can_be_saved_and_opened_again(tmp_path):
    LevelFile().save(CROSSED, tmp_path / "new" / "crossed.yaml")
    assert LevelFile.opened(tmp_path / "new" / "crossed.yaml").saved == CROSSED


def test_pictures_go_along_to_another_folder(path, tmp_path):
    shutil.copy(EVERYTHING, path)
    path.with_name("crate.png").write_bytes(b"picture")
    file = LevelFile.opened(path)
    file.save(file.saved, tmp_path / "other" / "copy.yaml")
    assert (tmp_path / "other" / "crate.png").read_bytes() == b"picture"


@pytest.mark.parametrize(
    ("typed", "name"), [("Bob's Tower: 2", "bobs-tower-2"), ("a.YAML", "a"), ("..", "untitled"), ("CON", "con-level")]
)
def test_a_name_makes_a_safe_file_name(typed, name, tmp_path):
    assert file_named(typed, tmp_path) == tmp_path / f"{name}.yaml"


def test_unsaved_work_is_found_by_the_next_sitting_only(path, tmp_path):
    first, file = Recovery(tmp_path / "drafts"), LevelFile.opened(path)
    first.keep(CROSSED, file)
    assert first.found() == []
    (left,) = Recovery(tmp_path / "drafts").found()
    assert (left.level, left.path, left.seen) == (CROSSED, path, file.seen)
    first.forget()
    assert Recovery(tmp_path / "drafts").found() == []


def test_a_draft_of_format_1_opens_and_others_are_left_untouched(tmp_path):
    shutil.copy(EVERYTHING.with_name("editor-draft-format-1.json"), tmp_path)
    for nth, text in enumerate(["{", "[]", '{"format": 3}', '{"format": 1, "file": 3, "level": "a: b"}']):
        (tmp_path / f"{nth}.json").write_text(text)
    (left,) = Recovery(tmp_path).found()
    assert left.level == Level("Half done", balls=(Ball((0, 1)),))
    assert len(list(tmp_path.glob("*.json"))) == 5


@pytest.fixture
def solved(path):
    path.with_suffix(".goo").write_text("wait 1")
    return LevelFile.opened(path)


@pytest.mark.parametrize("name", ["mine/copy.yaml", "other/level.yaml", "other/v1.2.yml"])
def test_the_solution_goes_along_and_the_original_keeps_its_own(solved, path, tmp_path, name):
    solved.save(solved.saved, tmp_path / name)
    script = (tmp_path / name).with_suffix(".goo")
    assert script.read_text() == path.with_suffix(".goo").read_text() == "wait 1"
    assert solved.notes == [f"Its solution is copied to {script.name}."]
    solved.save(replace(solved.saved, name="Again"), tmp_path / name)
    assert solved.notes == []


def test_another_script_is_replaced_only_when_told_and_then_kept(solved, path):
    copy = path.with_name("copy.yaml")
    copy.with_suffix(".goo").write_text("theirs")
    with pytest.raises(ChangedOnDisk, match=r"copy\.goo exists"):
        solved.save(solved.saved, copy)
    assert not copy.exists()
    solved.save(solved.saved, copy, overwrite=True)
    assert [path.with_name(name).read_text() for name in ("copy.goo", "copy.goo.bak")] == ["wait 1", "theirs"]
    assert "kept as copy.goo.bak" in solved.notes[0]


def test_a_level_with_no_solution_is_told_of_the_script_that_it_finds(solved, path):
    file = LevelFile()
    file.save(CROSSED, path, overwrite=True)
    assert file.notes == ["level.goo was there already, and will be taken for its solution."]


def test_a_scene_that_starts_otherwise_leaves_the_solution(solved, path):
    solved.save(CROSSED, path.with_name("scene.yaml"), solution=False)
    assert names(path) == ["level.goo", "level.yaml", "scene.yaml"]


def test_a_draft_of_format_2_opens_with_the_pictures_that_it_borrowed(tmp_path):
    shutil.copy(EVERYTHING.with_name("editor-draft-format-2.json"), tmp_path)
    (left,) = Recovery(tmp_path).found()
    assert (left.level.bodies[0].picture, left.level.borrowed) == ("crate.png", {"crate.png": Path("art/box.png")})
    Recovery(tmp_path / "again").keep(left.level, LevelFile())
    assert Recovery(tmp_path / "again").found()[0].level.borrowed == left.level.borrowed
