"""Themes, scores and the files that a level names, as an author writes them."""

from pathlib import Path

import pytest

from goo.level import limits
from goo.level.cosmetics import dressed_as
from goo.level.named_files import FilesWatcher, files_used, renamed, without_files
from goo.level.own_theme import theme_of
from goo.level.reader import LevelError, load_level, parse_level
from goo.level.scores import SCORE
from goo.level.side_files import parse_side_file, read_side_file
from goo.level.weather import SORTS, built_in_weather
from goo.level.writer import level_text
from goo.storage.identity import plays_alike

PLAIN = """
terrain: [{box: {at: [0, 0], size: 1}}]
bodies: [{id: crate, box: {at: [0, 2], size: 1}}]
kinds: {mine: {mass: 2}}
"""
DRESSED = """
author: Ann
teaser: Look out.
theme: {like: own.theme, weather: [rain, {like: snow, count: 3}], layers: none, surfaces: {rock: {litter: none}}}
music: tune.ogg
ambience: hum.score
terrain: [{box: {at: [0, 0], size: 1}, texture: rock.jpg, texture_size: 2, bare: true}]
bodies: [{id: crate, box: {at: [0, 2], size: 1}, picture: crate.png}]
kinds: {mine: {mass: 2, picture: ball.png, strand_picture: strand.png, eyes: false}}
scenery: [{picture: art/sky.png, at: [0, 0], size: 3, body: crate}, {motif: oak, at: [1, 0], size: [1, 2]}]
"""
NAMES = ["art/sky.png", "ball.png", "crate.png", "hum.score", "own.theme", "rock.jpg", "strand.png", "tune.ogg"]
TUNE = "tempo: 120\nparts: {a: harp}\nchords: {C: C3 E3}\nsections:\n  one:\n    chords: C C\n    a: 1 2\nform: [one]"


def test_art_is_written_back_as_it_was_read_and_leaves_the_puzzle_the_same():
    level = parse_level(DRESSED)
    assert parse_level(level_text(level)) == level
    assert plays_alike(level, parse_level(PLAIN))
    assert not plays_alike(level, parse_level(PLAIN.replace("mass: 2", "mass: 3")))


def test_every_file_is_listed_renamed_and_dropped():
    level = parse_level(DRESSED)
    assert list(files_used(level)) == NAMES
    assert list(files_used(renamed(level, {name: f"x/{name}" for name in NAMES}))) == [f"x/{name}" for name in NAMES]
    bare = without_files(level)
    assert files_used(bare) == {} and [piece.motif for piece in bare.scenery] == ["oak"]
    assert dressed_as(bare, level) == level


def test_an_old_game_takes_no_rider_of_a_body_that_it_lacks():
    old = parse_level(PLAIN.replace("crate", "box"))
    assert [piece.motif for piece in dressed_as(old, parse_level(DRESSED)).scenery] == ["oak"]


def test_a_theme_is_the_built_in_one_then_its_file_then_the_levels_changes(tmp_path):
    (tmp_path / "a.yaml").write_text(PLAIN + "theme: {like: a.theme, palette: {leaf: '#030303'}}")
    level = load_level(tmp_path / "a.yaml")
    watcher = FilesWatcher(level)
    assert theme_of(level).like == "meadow"
    (tmp_path / "a.theme").write_text("like: coast\npalette: {zenith: '#010101', leaf: '#020202'}")
    assert watcher.has_changed() and not watcher.has_changed()
    theme = theme_of(level)
    assert (theme.palette.zenith, theme.palette.leaf, theme.palette.wood) == ("#010101", "#030303", "#a08468")
    assert (theme.later.zenith, theme.later.middle) == (None, "#b9a8bc")


def test_no_backdrop_drops_only_what_was_inherited():
    theme = theme_of(parse_level(PLAIN + "theme: {like: moons, backdrop: false, weather: snow}"))
    assert (theme.layers, theme.foreground, [sort.like for sort in theme.weather]) == ((), (), ["snow"])


def test_every_sort_of_weather_is_whole():
    assert sorted(built_in_weather()) == sorted(SORTS)
    assert all(sort.count and sort.life and sort.radius and sort.color for sort in built_in_weather().values())


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("theme: cost", "1:8", "Did you mean 'coast'"),
        ("theme: ../a.theme", "1:8", "leaves the level's folder"),
        ("theme: {palette: {lief: '#fff'}}", "1:19", "Did you mean 'leaf'"),
        ("theme: {weather: [rian]}", "1:19", "Did you mean 'rain'"),
        ("theme: {weather: {count: 1e9}}", "1:26", "too high"),
        (
            "theme: {layers: [{base: 0, height: 1, motifs: {motif: oak, size: [1, 1], count: 99}}]}",
            "1:47",
            "many times",
        ),
        ("music: /tmp/a.ogg", "1:8", "leaves the level's folder"),
        ("music: a.mp3", "1:8", "not the name of an Ogg"),
        ("scenery: [{motif: castel, at: [0, 0]}]", "1:19", "Did you mean 'castle'"),
        ("scenery: [{picture: a.png, at: [0, 0]}]", "1:11", "needs `size`"),
        ("scenery: [{motif: oak, at: [0, 0], body: cart}]", "1:42", "No body has the id"),
        ("scenery: [{motif: oak, at: [0, 0], copies: 2}]", "1:44", "does not repeat"),
    ],
)
def test_a_mistake_has_a_place_and_a_cause(text, place, words):
    with pytest.raises(LevelError) as error:
        parse_level(text + PLAIN)
    (problem,) = error.value.problems
    assert f"{problem.line}:{problem.column}" == place and words in str(problem)


def test_the_number_of_files_is_limited():
    pieces = (f"{{picture: p{n}.png, at: [0, 0], size: 1}}" for n in range(limits.NAMED_FILES + 1))
    with pytest.raises(LevelError, match="names 501 files"):
        parse_level(f"{PLAIN}scenery: [{', '.join(pieces)}]")


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("1 2", "1 H4", 7, "not a note"),
        ("1 2", "1 3", 7, "no note 3"),
        ("1 2", "x", 7, "harp cannot play"),
        ("1 2", "1 |", 7, "Bar 2 has 0 words"),
        ("1 2", "'-'", 8, "no notes"),
        ("a: 1", "b: 1", 7, "no part 'b'"),
        ("C C", "C G", 6, "no chord 'G'"),
        ("C C", "C " * 181, 6, "more than 360 s"),
        ("C C\n    a: 1 2", "C " * 100 + "\n    a: " + "1+2 " * 64, 7, "more than 10,000 notes"),
        ("[one]", "[two]", 8, "no section 'two'"),
        ("harp", "tuba2", 2, "Did you mean 'tuba'"),
        ("120", "0", 1, "too low"),
    ],
)
def test_a_mistake_in_a_score_has_a_place_and_a_cause(old, new, line, words):
    assert len(parse_side_file(TUNE.encode(), "a.score", SCORE).notes) == 4
    with pytest.raises(LevelError) as error:
        parse_side_file(TUNE.replace(old, new).encode(), "a.score", SCORE)
    (problem,) = error.value.problems
    assert problem.line == line and words in problem.cause + problem.mend


def test_the_sample_of_format_1_opens_whole():
    level = load_level(Path(__file__).parent.parent / "samples" / "art-format-1" / "level.yaml")
    theme, score = theme_of(level), read_side_file(files_used(level)["waltz.score"], SCORE)
    assert (theme.tint, theme.later.glow, len(theme.layers), theme.weather[2].count) == ("#8c8cd0", "#112233", 2, 40)
    assert score.seconds == pytest.approx(16 * 3 * 60 / 132)
    assert (level.scenery[0].size, level.scenery[1].parallax, level.emitters[0].count) == ((2, 0), 0.5, 9)
    with pytest.raises(LevelError, match="Update Goo"):
        parse_side_file(f"format: 2\n{TUNE}".encode(), "a.score", SCORE)
