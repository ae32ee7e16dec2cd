"""The catalog of bundled levels, what lies beside a level, and changes on disk."""

import pytest

from goo.errors import GooError
from goo.level import catalog
from goo.level.named_files import files_used, find_file
from goo.level.reader import LevelError, LevelWatcher, load_level, parse_level

BALL = "balls: [{at: [0, 1]}]\n"
MANIFEST = """
id: goo
name: Goo
chapters:
  - {name: Gusty Coast, levels: [2-gusty-coast/2-sea-wall.yaml, 2-gusty-coast/10-late.yaml]}
  - {name: Last Stop, levels: [10-last-stop/1-end.yaml]}
"""


@pytest.fixture
def levels(tmp_path, monkeypatch):
    for name, text in {
        "laboratory/cloth.yaml": "",
        "10-last-stop/1-end.yaml": "",
        "2-gusty-coast/10-late.yaml": 'name: "Late" # at last\n',
        "2-gusty-coast/2-sea-wall.yaml": "format: 1\nName: Wall: Part 2\n",
        "2-gusty-coast/2-sea-wall.goo": "",
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text + BALL)
    (tmp_path / "goopack.yaml").write_text(MANIFEST)
    monkeypatch.setattr(catalog, "LEVELS", tmp_path)
    return tmp_path


def test_bundled_levels_come_in_play_order(levels):
    assert [(e.name, e.title, e.chapter, e.in_campaign, bool(e.solution)) for e in catalog.bundled()] == [
        ("sea-wall", "Wall: Part 2", "Gusty Coast", True, True),
        ("late", "Late", "Gusty Coast", True, False),
        ("end", "End", "Last Stop", True, False),
        ("cloth", "Cloth", "Laboratory", False, False),
    ]


def test_a_level_loads_by_name_title_or_path(levels, monkeypatch):
    file = levels / "2-gusty-coast/2-sea-wall.yaml"
    monkeypatch.chdir(file.parent)
    for name in ("sea-wall", "Sea-Wall", "wall: part 2", "2-sea-wall.yaml", "./2-sea-wall", file):
        assert load_level(name).path == file
    with pytest.raises(GooError, match=r"Did you mean 'sea-wall'\?"):
        load_level("seawall")


def test_the_real_bundled_levels_have_names_of_their_own():
    names = [entry.name for entry in catalog.bundled()]
    assert len(set(names)) == len(names)


def test_own_kinds_follow_the_built_in_ones_or_take_their_place():
    built_in = catalog.kinds_of(parse_level(BALL))
    kinds = catalog.kinds_of(parse_level(BALL + "kinds: {lead: {mass: 9}, common: {mass: 2}}"))
    assert [kind.name for kind in kinds] == [kind.name for kind in built_in] + ["lead"]
    assert (kinds[0].name, kinds[0].mass) == ("common", 2)


def test_a_picture_is_found_only_inside_the_levels_folder(tmp_path):
    folder = tmp_path / "mine"
    folder.mkdir()
    (folder / "level.yaml").write_text(BALL)
    (folder / "crate.png").touch()
    (tmp_path / "outside.png").touch()
    (folder / "link.png").symlink_to(tmp_path / "outside.png")
    level = load_level(folder / "level.yaml")
    assert find_file(level, "crate.png") == folder / "crate.png"
    for name in ("link.png", "../outside.png", "missing.png"):
        assert find_file(level, name) is None
    assert find_file(parse_level(BALL), "crate.png") is None


def test_the_watcher_reports_each_change_once(tmp_path):
    file = tmp_path / "level.yaml"
    file.write_text(BALL)
    watcher = LevelWatcher(file)
    assert watcher.poll() is None
    file.write_text("name: New\n" + BALL)
    level = watcher.poll()
    assert (level.name, level.path, watcher.poll()) == ("New", file, None)
    file.write_text("nmae: Broken\n" + BALL)
    assert isinstance(watcher.poll(), LevelError)
    assert watcher.poll() is None


def test_the_watcher_waits_out_the_moment_of_a_save(tmp_path):
    file = tmp_path / "level.yaml"
    file.write_text(BALL)
    watcher = LevelWatcher(file)
    file.unlink()
    assert watcher.poll() is None
    file.touch()
    assert watcher.poll() is None
    assert "empty" in str(watcher.poll())


def test_a_level_in_a_pack_finds_files_beside_it_and_then_in_the_pack_but_nowhere_else(tmp_path):
    root = tmp_path.resolve() / "pack"
    for name in ("one/a.png", "a.png", "art/b.png", "../c.png"):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()
    bodies = (f"{{circle: {{at: [0, 0], radius: 1}}, picture: {name}}}" for name in ("a.png", "art/b.png", "c.png"))
    (root / "one/level.yaml").write_text(f"bodies: [{', '.join(bodies)}]")
    level = load_level(root / "one/level.yaml")
    assert files_used(level, root) == {"a.png": root / "one/a.png", "art/b.png": root / "art/b.png", "c.png": None}
    assert files_used(level) == {"a.png": root / "one/a.png", "art/b.png": None, "c.png": None}
    for name in ("../a.png", "..\\a.png", "../../c.png", str(root / "a.png"), "C:a.png", "a\0.png"):
        assert find_file(level, name, root) is None
