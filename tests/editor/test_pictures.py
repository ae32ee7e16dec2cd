"""A body keeps its art, wherever its level is saved."""

from pathlib import Path

import pytest

from goo.errors import GooError
from goo.level.named_files import find_file
from goo.level.reader import load_level
from goo.screens.editor.items import Ref
from goo.storage.level_file import LevelFile
from tests.editor.hands import editor_of, paint

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def gallery(folder, *names):
    bodies = ", ".join(f"{{box: {{at: [{x}, 0], size: 1}}, picture: {name}}}" for x, name in enumerate(names))
    return editor_of(f"bodies: [{bodies}]", folder and folder / "level.yaml")


def art(level):
    return [find_file(level, body.picture).read_bytes() for body in level.bodies]


def shown(editor):
    return art(editor.draft.located(editor.draft.level))


def save(editor, path):
    draft, file = editor.draft, LevelFile(editor.draft.path)
    file.save(draft.located(draft.settled), path, overwrite=True)
    draft.move_to(path, file.renamed)
    assert load_level(path) == draft.level
    return file


def test_a_picture_whose_name_is_taken_is_saved_under_another(tmp_path):
    mine, theirs = tmp_path / "mine", tmp_path / "theirs"
    for name, color in {"a.png": RED, "a-2.png": GREEN, "same.png": BLUE, "sub/b.png": GREEN}.items():
        paint(mine / name, color)
    others = {file: file.read_bytes() for file in (paint(theirs / name, BLUE) for name in ("a.png", "same.png"))}
    editor = gallery(mine, "a.png", "a-2.png", "same.png", "sub/b.png", "a.png")
    before = shown(editor)
    file = save(editor, theirs / "copy.yaml")
    assert file.notes == ["Another a.png was there, so this level's is saved as a-3.png."]
    assert art(load_level(theirs / "copy.yaml")) == shown(editor) == before
    assert all(other.read_bytes() == content for other, content in others.items())
    assert save(gallery(mine, "a.png", "a-2.png"), theirs / "again.yaml").renamed == {"a.png": "a-3.png"}


def test_undo_after_saving_elsewhere_shows_the_same_art(tmp_path):
    for name, color in {"mine/a.png": RED, "mine/b.png": GREEN, "theirs/a.png": BLUE, "theirs/b.png": BLUE}.items():
        paint(tmp_path / name, color)
    editor = gallery(tmp_path / "mine", "a.png", "b.png")
    before = shown(editor)
    editor.draft.select([Ref("bodies", 1)])
    editor.delete()
    save(editor, tmp_path / "theirs" / "copy.yaml")
    editor.undo()
    assert shown(editor) == before
    save(editor, tmp_path / "theirs" / "copy.yaml")
    assert art(load_level(tmp_path / "theirs" / "copy.yaml")) == before


@pytest.mark.parametrize("obstacle", ["link", "file"])
def test_a_picture_is_not_written_through_a_link_or_into_a_file(tmp_path, obstacle):
    red = paint(tmp_path / "mine" / "art" / "a.png", RED)
    for folder in ("theirs", "outside"):
        (tmp_path / folder).mkdir()
    in_the_way = tmp_path / "theirs" / "art"
    in_the_way.symlink_to(tmp_path / "outside") if obstacle == "link" else in_the_way.touch()
    save(gallery(tmp_path / "mine", "art/a.png"), tmp_path / "theirs" / "copy.yaml")
    assert art(load_level(tmp_path / "theirs" / "copy.yaml")) == [red.read_bytes()]
    assert not list((tmp_path / "outside").iterdir())


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("mine/art/a.png", "art/a.png"),
        ("far/a.png", "a.png"),
        ("far/old.png", "old-2.png"),
        ("far/e\u0301.PNG", "é.PNG"),
        ("far/sketch", "picture.png"),
    ],
)
def test_a_chosen_picture_is_beside_the_level_once_that_is_saved(tmp_path, file, name):
    paint(tmp_path / "mine" / "old.png", BLUE)
    editor, chosen = gallery(tmp_path / "mine", "old.png"), paint(tmp_path / file, RED)
    editor.select_all()
    editor.set_picture(chosen)
    assert (editor.draft.level.bodies[0].picture, editor.remarks) == (name, [])
    save(editor, tmp_path / "mine" / "level.yaml")
    assert (tmp_path / "mine" / name).read_bytes() == chosen.read_bytes()
    assert editor.draft.borrowed == {}


def test_a_level_with_no_file_yet_takes_pictures_and_refuses_what_is_none(tmp_path):
    editor = gallery(None, "a.png", "~")
    editor.draft.select([Ref("bodies", 1)])
    editor.set_picture(paint(tmp_path / "a.png", RED))
    assert editor.remarks == [], "it is the one that the other body missed, too"
    (tmp_path / "torn.png").write_text("no")
    with pytest.raises(GooError, match="not a whole PNG"):
        editor.set_picture(tmp_path / "torn.png")
    editor.set_picture(None)
    assert [body.picture for body in editor.draft.level.bodies] == ["a.png", None]


def test_a_warning_follows_the_pictures_file(tmp_path):
    editor = gallery(tmp_path, "a.png")
    for change, words in [
        (lambda file: None, ["not in the level's folder"]),
        (lambda file: file.write_text("no"), ["not a whole PNG"]),
        (lambda file: paint(file, RED), []),
        (Path.unlink, ["not in the level's folder"]),
    ]:
        change(tmp_path / "a.png")
        editor.draft.poll_pictures()
        assert all(each in remark.text for each, remark in zip(words, editor.remarks, strict=True))


def test_a_review_reads_no_picture_again(tmp_path, monkeypatch):
    editor = gallery(tmp_path, *(paint(tmp_path / f"{shade}.png", shade).name for shade in range(20)))
    assert editor.remarks == []
    monkeypatch.setattr(Path, "read_bytes", lambda file: pytest.fail(f"{file} was read"))
    editor.select_all()
    editor.nudge("up")
    assert editor.remarks == []
