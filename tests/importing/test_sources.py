"""What can be imported, what is refused, and that nothing of the player's is harmed."""

import random
import re

import pytest

from goo.cli import main
from goo.errors import GooError
from goo.importing.importer import Importer
from goo.importing.source import is_mod
from goo.level.pack import open_pack
from goo.level.reader import load_level
from tests.importing.mods import (
    ADDIN,
    everything,
    imported,
    level_files,
    png,
    run_import,
    write_folder,
    write_zip,
)

LEVEL, SCENE, RESOURCES = level_files()
CIPHER = random.Random(0).randbytes(256)


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.is_file() and file.read_bytes() for file in folder.rglob("*")}


def test_the_command_writes_a_pack_that_passes_its_check(tmp_path, capsys):
    out = tmp_path / "new" / "pack"
    assert main(["import", str(write_zip(tmp_path / "up.goomod", everything())), "--out", str(out)]) == 0
    said = capsys.readouterr().out
    assert said.startswith(f"Wrote {out}: Going Up, with 1 level.\nApproximated or left out:\n- ")
    assert "'tree_1'" in said and "'tree_1'" in (out / "README.txt").read_text(encoding="utf-8")
    assert main(["check", str(out)]) == 0
    assert "warning" not in capsys.readouterr().out
    manifest, level = open_pack(out).manifest, load_level(out / "up-we-go.yaml")
    assert (manifest.id, manifest.author, manifest.version, manifest.about) == (
        "com-example-up",
        "Ann",
        "1.2",
        "Café goo.",
    )
    assert (level.name, level.author, level.teaser, level.medals.balls) == ("Up We Go", "Ann", "mind the top", 3)
    assert (out / level.music).read_bytes()[:4] == b"OggS" and level.ambience == "rainfall"


def test_a_sloppy_mod_gives_what_a_clean_one_does(tmp_path):
    clean, sloppy, chance = everything(), {"__MACOSX/._x": "", "Wrapper/.DS_Store": ""}, random.Random(1)
    for nth, (name, content) in enumerate(clean.items()):
        if isinstance(content, str):
            content = re.sub(r"(?<=<)/?\w+|\w+(?==\")", lambda word: word[0].upper(), content)
            content = content.replace('"-200"', '" -0200."').replace('"false"', '"FALSE"').replace('"I_SKY"', '"i_sky"')
            content = f'\n<?xml version="1.0" encoding="UTF-8"?><!-- a -- b & c -->\r\n{content}'
            content = content.encode(("utf-8-sig", "utf-16", "cp1252")[nth % 3])
        sloppy[
            "Wrapper\\v1\\" + "".join(chance.choice((str.upper, str.lower))(part) for part in re.split("(/)", name))
        ] = content
    run_import(write_folder(tmp_path / "clean", clean), tmp_path / "a")
    run_import(write_zip(tmp_path / "Sloppy.GOOMOD", sloppy), tmp_path / "b")
    assert contents(tmp_path / "a") == contents(tmp_path / "b")


@pytest.mark.parametrize("given", ["Up.level", "up.SCENE.xml"])
def test_either_of_a_loose_pair_will_do(tmp_path, given):
    files = level_files(
        scene='<SceneLayer image="S" x="0" y="0"/>', resources='<Image id="S" path="res/levels/Up/Sky"/>'
    )
    loose = {"Up.level": files[LEVEL], "up.SCENE.xml": files[SCENE], "Up.resrc": files[RESOURCES], "sky.png": png()}
    write_folder(tmp_path, loose | {"Other.level": "", "Other.scene": ""})
    assert is_mod(tmp_path / given)
    (stop,) = run_import(tmp_path / given, tmp_path / "out").manifest.stops
    assert load_level(tmp_path / "out" / stop.file).scenery[0].picture == "art/sky.png"


def test_islands_are_chapters_and_a_broken_level_costs_only_itself(tmp_path):
    island = """<island name="Hills"><level id="Top" depends="left,Right,Retail" name="N" text="T" ocd="moves,9"/>
        <level id="Left" ocd="time,30"/><level id="Right" depends="Left"/>
        <level id="Retail"/><level id="Bad"/></island>"""
    buttons = "".join(
        f'<button id="lb_{name}" x="{x}" y="0"/>' for x, name in enumerate(("Left", "Right", "Bad", "Top"))
    )
    files = {
        "compile/res/islands/island2.xml.xml": island,
        "compile/res/islands/island10.xml.xml": '<island><level id="Con"/></island>',
        "merge/properties/text.xml.xsl": '<t xmlns:x="x"><x:copy><string id="N" text="Summit"/>'
        '<string id="T" text="R & R"/></x:copy></t>',
    }
    for name in ("Top", "Left", "Right", "Con", "SpareOne", "Bad"):
        files |= level_files(name)
    files |= level_files("island2", scene=buttons) | {"compile/res/levels/Bad/Bad.scene.xml": "\n<scene>"}
    importer = run_import(write_folder(tmp_path / "My Mod", files), tmp_path / "out")
    chapters = open_pack(tmp_path / "out").manifest.chapters
    assert [(each.name, [stop.id for stop in each.levels]) for each in chapters] == [
        ("Hills", ["left", "right", "summit"]),
        ("Island 10", ["con-2"]),
        ("My Mod", ["spare-one"]),
    ]
    left, right, top = chapters[0].levels
    assert top.after == ("left", "right") and left.at < right.at < top.at
    summit = load_level(tmp_path / "out" / top.file)
    assert (summit.teaser, summit.medals.moves, load_level(tmp_path / "out" / left.file).medals.time) == (
        "R & R",
        9,
        30,
    )
    notes = "\n".join(importer.notes.lines())
    assert "Bad.scene.xml:2: This is not XML" in notes and "'retail'" in notes


@pytest.mark.parametrize(
    ("files", "given", "message"),
    [
        ({"A.level.bin": CIPHER, "A.scene.bin": CIPHER}, "A.level.bin", "encrypted"),
        ({"A.level.bin": CIPHER, "A.scene.bin": CIPHER}, "", "encrypted"),
        ({"A.level": CIPHER, "A.scene": CIPHER}, "A.level", "encrypted"),
        (
            {"A.level": "<level/>", "A.scene.bin": CIPHER},
            "A.level",
            "A.scene.bin is one of the retail game's encrypted",
        ),
        ({"A.level": "<level/>"}, "A.level", "needs A.scene beside it"),
        ({"A.level": "<level/>", "A.scene": "<scene/>"}, "A.scene", "no goo"),
        ({"A.level": "<scene/>", "A.scene": "<scene/>"}, "A.scene", "no <level>"),
        ({"A.level": "", "A.scene": ""}, "A.scene", "A.level:1: This is not XML"),
        (level_files() | {LEVEL: '<!DOCTYPE a [<!ENTITY e "x">]><level a="&e;"/>'}, "", "declares XML entities"),
        ({"addin.xml": ADDIN}, "addin.xml", "has no level in it"),
        ({"a/addin.xml": ADDIN, "b/addin.xml": ADDIN}, "", "2 mods"),
        ({"a.goomod": "PK"}, "a.goomod", "not a zip"),
        ({"a.txt": ""}, "a.txt", "is not a .goomod"),
        ({"a.txt": ""}, "b.goomod", "There is no file"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_nothing(tmp_path, files, given, message):
    before = contents(write_folder(tmp_path / "mod", files).parent)
    with pytest.raises(GooError, match=re.escape(message)):
        run_import(tmp_path / "mod" / given, tmp_path / "new" / "out")
    assert contents(tmp_path) == before


def test_it_takes_an_empty_folder_and_never_one_with_files(tmp_path):
    mod, out = write_folder(tmp_path / "mod", level_files()), tmp_path / "out"
    out.mkdir()
    steps = Importer(mod, out).steps()
    next(steps)
    steps.close()
    assert not contents(out)
    run_import(mod, out)
    (out / "up.yaml").write_text("mine")
    before = contents(tmp_path)
    for taken in (out, out / "up.yaml"):
        with pytest.raises(GooError, match="there already"):
            run_import(mod, taken)
    assert contents(tmp_path) == before and not is_mod(out) and not is_mod(tmp_path)


def test_no_name_in_a_mod_reaches_a_file_outside_it(tmp_path):
    (tmp_path / "private.png").write_bytes(png())
    paths = ["../private", "../../private", str(tmp_path / "private")]
    resources = "".join(f'<Image id="I{nth}" path="{path}"/>' for nth, path in enumerate(paths))
    imported(
        tmp_path, level_files(scene="".join(f'<SceneLayer image="I{nth}"/>' for nth in range(3)), resources=resources)
    )
    assert not list((tmp_path / "out").rglob("*.png"))


ODD = [
    "",
    " ",
    "0",
    "-0",
    "-1",
    "1e-9",
    "1e9",
    "-1e30",
    "1e999",
    "nan",
    "0,0",
    "1,2,3",
    ",",
    "x",
    "true",
    "false",
    "~",
    "null",
]
ODD += [
    "mill",
    "crate",
    "a",
    "Egg",
    "3,Egg",
    "é" * 300,
    "&#7;",
    "../..",
    "rectangle,0",
    "199999,-199999",
    "199999",
    "#: {",
]


def mutated(files, chance):
    files = dict(files)
    names = [name for name, content in files.items() if isinstance(content, str)]
    for name in chance.choices(names, [len(files[name]) for name in names], k=chance.randint(1, 25)):
        text, roll = files[name], chance.random()
        pattern = r'(?<==")[^"]*(?="[ />])' if roll < 0.8 else r' \w+="[^"]*"' if roll < 0.9 else r"<\w[^<>]*/>"
        if places := list(re.finditer(pattern, text)):
            found = chance.choice(places)
            new = chance.choice(ODD) if roll < 0.8 else found[0] * 3 * (roll > 0.95)
            files[name] = text[: found.start()] + new + text[found.end() :]
    name = chance.choice([name for name in files if name not in (LEVEL, SCENE)])
    return files | {name: files[name][: chance.randrange(len(files[name]) + 1)]}


@pytest.mark.parametrize("seed", range(15))
def test_no_odd_value_or_damaged_side_file_costs_the_level(tmp_path, seed):
    level, _ = imported(tmp_path, mutated(everything(), random.Random(seed)))
    assert level.balls and level.terrain + level.bodies
