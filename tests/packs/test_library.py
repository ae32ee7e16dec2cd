"""Installing, updating and removing packs, and whose records are whose."""

import shutil
from pathlib import Path

import pytest

from goo.console import headless
from goo.console.script import parse_script
from goo.errors import GooError
from goo.game.session import Session
from goo.level import limits
from goo.level.catalog import bundled, campaign, solution_for
from goo.level.manifest import Page
from goo.level.named_files import files_used
from goo.level.own_theme import theme_of
from goo.level.pack import open_pack
from goo.level.reader import load_level
from goo.packs.inventory import Inventory
from goo.resources import ASSETS
from goo.storage import LevelRecord, Profile
from goo.storage.identity import record_key
from goo.storage.level_file import LevelFile, write_solution
from goo.storage.pictures import borrow
from tests.packs.making import GREEN, SOLUTION, everything_in, install, make_folder, picture, zip_by_hand

UP, DOWN = "hills/1-first-steps.yaml", "hills/2-down.yaml"


@pytest.fixture
def profile():
    return Profile()


@pytest.fixture
def folder(tmp_path):
    return make_folder(tmp_path / "walks")


def played(file, script=SOLUTION):
    session = Session(load_level(file))
    list(headless.play(session, parse_script(script)))
    return session


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def test_the_sample_of_format_1_opens_whole(profile):
    pack = install(profile.packs, Path(__file__).parents[1] / "samples/pack-format-1.goopack")
    manifest, (chapter,) = pack.manifest, pack.manifest.chapters
    assert (manifest.id, manifest.name, manifest.author, manifest.version) == ("walks", "Two Walks", "Ann", "1.0")
    assert (chapter.name, chapter.map, chapter.closing) == ("Hills", "art/map.png", (Page("And that was that."),))
    assert chapter.opening == (Page("Once there was a hill."), Page("It had a crate on it.", "art/crate.png"))
    levels = [load_level(pack.file_of(stop)) for stop in chapter.levels]
    assert [stop.at for stop in chapter.levels] == [(25, 40), (75, 60)]
    assert [level.theme for level in levels] == ["coast", "meadow"]
    assert files_used(levels[0]) == {"art/crate.png": pack.folder / "art/crate.png"}
    assert solution_for(levels[1].path) == pack.folder / "answers/down.goo"
    # Players' records are kept under these.
    assert [record_key(level) for level in levels] == ["packs/walks-161a77.first-steps", "packs/walks-161a77.down"]


def test_the_campaign_passes_the_checks_of_any_pack():
    inventory = Inventory(campaign())
    inventory.take()
    assert {entry.solution for entry in bundled() if entry.in_campaign} < set(inventory.files.values())


def test_packs_keep_their_records_and_games_apart(profile, tmp_path):
    claims = ("walks", "Ann"), ("walks", "Bob"), ("walks", "Ann"), (campaign().manifest.id, "")
    packs = [install(profile.packs, zip_by_hand(make_folder(tmp_path / "w", *claim))) for claim in claims]
    for index, pack in enumerate(packs):
        assert not profile.progress.in_pack(pack, pack.manifest.stops[0]).won
        assert profile.resume(load_level(pack.folder / DOWN)) is None
        assert profile.record_result(played(pack.folder / UP)).run.surplus > 0
        profile.save_game(played(pack.folder / DOWN, "grab 3 0.15; move 0.55 1.1; release; step 2"))
        assert len(Profile().progress.levels) == index + 1
        resumed = profile.resume(load_level(pack.folder / DOWN)).game.level
        assert files_used(resumed) == {"art/crate.png": pack.folder / "art/crate.png"}
    assert (profile.progress["first-steps"], profile.progress.surplus) == (LevelRecord(), 0)


def test_a_copy_of_a_bundled_level_in_a_pack_is_the_packs(profile, tmp_path):
    (folder := tmp_path / "copies").mkdir()
    shutil.copy(bundled()[0].file, folder)
    pack = install(profile.packs, zip_by_hand(folder))
    assert record_key(load_level(pack.file_of(pack.manifest.stops[0]))).startswith("packs/copies-")


def test_progress_outlasts_an_update_and_a_removal(profile, folder):
    old = install(profile.packs, zip_by_hand(folder))
    profile.record_result(played(old.folder / UP))
    edit(folder / UP, "count: 2", "count: 3")
    edit(folder / "goopack.yaml", "    map: art/map.png\n", "")
    new = install(profile.packs, zip_by_hand(folder), old)
    assert profile.packs.installed() == [old.folder]
    assert not (new.folder / "art/map.png").exists()
    assert profile.progress.of(load_level(new.folder / UP)).medals == {"moves"}
    profile.packs.remove(new.folder)
    assert not any(map(Path.is_dir, profile.packs.folder.iterdir()))
    again = install(profile.packs, zip_by_hand(folder))
    assert profile.best_replay(load_level(again.folder / UP))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        (UP, b"balls: 3", "walks.goopack.hills.1-first-steps.yaml:1:8"),
        (DOWN, None, "'hills/2-down.yaml' is not in the pack"),
        ("art/crate.png", None, "'art/crate.png' is not in the pack"),
        ("art/crate.png", picture(GREEN)[:-20], "not a whole PNG"),
        ("art/map.png", picture(GREEN, (9000, 1)), "pixels a side"),
        ("answers/down.goo", b"dump state.json", "cannot use dump"),
        ("hills/1-first-steps.time.goo", b"exec other.goo", "cannot use exec"),
        ("goopack.yaml", b"format: 99", "Update Goo"),
        ("hills/goopack.yaml", b"", "holds 2 packs"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_a_faulty_update_changes_nothing(profile, folder, name, content, cause):
    old = install(profile.packs, zip_by_hand(folder))
    before = everything_in(profile.folder)
    (folder / name).unlink() if content is None else (folder / name).write_bytes(content)
    with pytest.raises(GooError, match=cause):
        install(profile.packs, zip_by_hand(folder), old)
    assert everything_in(profile.folder) == before


@pytest.mark.parametrize("fails", ["write_atomically", "rename"])
def test_an_update_that_the_disk_refuses_changes_nothing(profile, folder, monkeypatch, fails):
    old = install(profile.packs, zip_by_hand(folder))
    before, rename = everything_in(profile.folder), Path.rename

    def refuse(path, other):
        if fails == "rename" and path.name != "pack":
            return rename(path, other)
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("pathlib.Path.rename" if fails == "rename" else "goo.packs.library.write_atomically", refuse)
    with pytest.raises(GooError, match="disk is full"):
        install(profile.packs, zip_by_hand(make_folder(folder, version="2")), old)
    assert everything_in(profile.folder) == before


def test_a_pack_is_put_back_if_the_game_was_killed_between_the_renamings(profile, folder):
    home = install(profile.packs, zip_by_hand(folder)).folder
    home.rename(home.with_name(f".replaced-{home.name}"))
    assert Profile().packs.installed() == [home]


def test_only_what_a_pack_uses_is_installed(profile, folder):
    wanted = {*everything_in(folder), "LICENSE.txt"}
    for name in ("LICENSE.txt", "setup.exe", "hills/stray.goo"):
        (folder / name).write_text("words")
    assert everything_in(install(profile.packs, zip_by_hand(folder, "Outer/Inner/")).folder).keys() == wanted


@pytest.mark.parametrize("name", [UP, "art/crate.png", "art/map.png", "answers/down.goo", "goopack.yaml"])
def test_no_link_leads_out_of_a_packs_folder(folder, name):
    (folder / name).symlink_to((folder / name).rename(folder.parent / Path(name).name))
    with pytest.raises(GooError, match=r"not in the pack|leads out|not a file of the pack's own"):
        Inventory(folder).take()
    if name.endswith(".goo"):
        assert solution_for(folder / DOWN) is None
        with pytest.raises(GooError, match="leads out"):
            write_solution(folder / DOWN, b"", "")


@pytest.mark.parametrize(("limit", "value"), [("PACK_BYTES", 1000), ("PACK_FILES", 6)])
def test_a_folder_meets_the_same_limits_as_a_file(folder, monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(GooError, match="too much"):
        Inventory(folder).take()


def test_with_no_manifest_each_folder_is_a_chapter(tmp_path):
    for name in ("10-last.yaml", "2-first.yaml", "2-deep-caves/first.yml", ".hidden/x.yaml", "art/x.png"):
        (file := tmp_path / "bobs-levels" / name).parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    manifest = open_pack(tmp_path / "bobs-levels").manifest
    assert [(chapter.name, [stop.file for stop in chapter.levels]) for chapter in manifest.chapters] == [
        ("Bobs Levels", ["2-first.yaml", "10-last.yaml"]),
        ("Deep Caves", ["2-deep-caves/first.yml"]),
    ]
    assert len({stop.id for stop in manifest.stops}) == 3


def test_the_editor_states_only_what_differs_from_the_chapter(profile, folder):
    for name, theme, stated in ((UP, "coast", False), (DOWN, "meadow", True)):
        file = LevelFile.opened(folder / name)
        file.save(file.saved.changed(name="New"), file.path)
        assert (load_level(folder / name).theme, "theme" in (folder / name).read_text()) == (theme, stated)
    assert not (folder / "hills/art").exists()
    file = LevelFile.opened(install(profile.packs, zip_by_hand(folder)).folder / UP)
    assert file.needs_a_name
    file.save(file.saved, profile.levels_folder / "copy.yaml")
    copy = load_level(profile.levels_folder / "copy.yaml")
    assert (copy.theme, files_used(copy)) == ("coast", {"art/crate.png": profile.levels_folder / "art/crate.png"})


def test_a_borrowed_picture_does_not_hide_the_packs_own(folder, tmp_path):
    (other := tmp_path / "crate.png").write_bytes(picture(GREEN))
    assert borrow(load_level(folder / UP), {"art/crate.png": other})[1] == {"art/crate.png": "art/crate-2.png"}


def test_a_packs_own_theme_and_music_reach_its_levels_and_its_file(profile, folder):
    (folder / "dusk.theme").write_text("like: moons\ntint: '#ff0000'\n")
    shutil.copy(ASSETS / "sounds/music/lab.yaml", folder / "art/tune.score")
    edit(folder / "goopack.yaml", "    theme: coast\n", "    theme: dusk.theme\n")
    edit(folder / "goopack.yaml", "chapters:", "music: art/tune.score\ntheme: lab\nchapters:")
    edit(folder / DOWN, "theme: meadow", "music: silence")
    pack = install(profile.packs, zip_by_hand(folder))
    up, down = (load_level(pack.folder / name) for name in (UP, DOWN))
    assert (theme_of(up).like, theme_of(down).tint, down.music) == ("moons", "#ff0000", "silence")
    assert files_used(up)[up.music] == pack.folder / "art/tune.score"
