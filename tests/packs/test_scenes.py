import zipfile

import pytest

from goo.cli import main
from goo.console.shell import Shell
from goo.errors import GooError
from goo.features.faces.model import Line
from goo.game.session import Session
from goo.level.catalog import campaign
from goo.level.manifest import parse_manifest
from goo.level.reader import load_level
from goo.packs.inventory import Inventory
from goo.packs.scenes import load_scene
from tests.packs.making import SCENE, with_scene

SCENES = [f"story/{file.name}" for file in sorted(campaign().folder.glob("story/*.yaml"))]


def test_a_scene_is_packed_with_its_script(tmp_path):
    assert main(["pack", str(with_scene(tmp_path / "walks")), "--out", str(file := tmp_path / "walks.goopack")]) == 0
    assert {"story/waking.yaml", "story/waking.goo"} <= set(zipfile.ZipFile(file).namelist())


@pytest.mark.parametrize(
    ("scene", "script", "cause"),
    [
        (SCENE, "dump here.json", r"waking\.goo:1: .* cannot use dump"),
        (SCENE, "gravity 3", "does not invite"),
        (SCENE.replace("pause: 1,", "pause: 40,"), "", r"lasts 41\.5 s, and the limit is 30"),
        (SCENE.partition("tour:")[0], "", "as long as its `tour`"),
        (SCENE + "speech: [{ball: nobody, text: Hi}]", "", r"waking\.yaml:\d+:\d+: No ball"),
        (SCENE + "scenery: [{picture: lost.png, at: [0, 0], size: 1}]", "", "'lost.png' is not in the pack"),
    ],
)
def test_a_scene_is_checked_like_the_rest_of_a_pack(tmp_path, scene, script, cause):
    with pytest.raises(GooError, match=cause):
        Inventory(with_scene(tmp_path / "walks", scene, script)).take()


@pytest.mark.parametrize(
    ("page", "cause"), [("{scene: a.yaml, text: Hi}", "fills its page"), ("{scene: ../a.yaml}", "'../a.yaml'")]
)
def test_a_page_with_a_scene_is_checked(page, cause):
    with pytest.raises(GooError, match=cause):
        parse_manifest(f"{{id: a, name: A, chapters: [{{name: B, levels: [{{file: b.yaml, opening: [{page}]}}]}}]}}")


def test_every_chapter_of_the_campaign_opens_and_closes_with_a_scene_and_all_are_told():
    chapters = campaign().manifest.chapters
    assert all(chapter.opening[0].scene and chapter.closing[0].scene for chapter in chapters)
    assert sorted(page.scene for chapter in chapters for page in chapter.pages) == SCENES


def test_the_campaigns_map_gives_no_idea_away():
    for stop in campaign().manifest.stops:
        level = load_level(campaign().file_of(stop))
        assert level.teaser not in ("", level.idea), stop.id


@pytest.mark.parametrize("name", SCENES)
def test_the_campaigns_lines_are_said_one_at_a_time_by_speakers_who_are_in_shot(name):
    scene = load_scene(campaign(), name)
    shell = Shell(session := Session(scene.level), lambda *_: None, headless=True)
    shell.start(scene.script)
    game, free_from = session.game, 0.0
    for line in scene.level.all(Line):
        assert line.after >= free_from - 0.1, line.text
        free_from, middle = line.after + line.seconds, line.after + line.seconds / 2
        while game.time < middle:
            game.tick(shell.resume())
        face = next(face for face in scene.level.faces if face.id == line.face)
        x, y = face.at or game.state.balls.position[game.state.names[face.ball]]
        assert any(a < x < c and b < y < d for a, b, c, d in views_at(scene.level.tour, middle)), line.text
    assert free_from <= scene.seconds and game.trouble is None


def views_at(tour, time):
    """The view at which the camera rests, or the two between which it travels."""
    for stop, following in zip(tour, [*tour[1:], tour[-1]], strict=True):
        if time < stop.pause + stop.travel:
            return [stop.view] if time < stop.pause else [stop.view, following.view]
        time -= stop.pause + stop.travel
    return []
