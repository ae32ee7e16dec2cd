"""What their things become, and that it plays. Lengths are pixels over 100, masses theirs over 20."""

import math

import numpy as np
import pytest
from pytest import approx

from goo import api
from goo.features.water.model import Water
from goo.game.game import Game
from goo.game.state import Mode
from goo.level.catalog import kinds_of
from goo.level.lint import slips
from tests.game.rules_kit import run
from tests.importing.mods import (
    EXIT,
    FLOOR,
    GRAVITY,
    ball,
    ball_type,
    everything,
    imported,
    level_files,
    png,
    strands,
    triangle,
)


def kinds(level):
    return {kind.name: kind for kind in kinds_of(level)}


def has(thing, **keys):
    return {name: getattr(thing, name) for name in keys} == keys


def test_a_little_of_everything(tmp_path):
    level, _ = imported(tmp_path, everything())
    (camera,), (stop,), (pipe,) = level.camera, level.tour, level.goals
    assert camera.limits == (-6, -1, 6, 7) and camera.view == approx((-5.335, -1, 5.335, 5))
    assert stop.view == approx((0.333, 1.5, 5.667, 4.5), abs=0.01) and has(stop, pause=1, travel=3)
    assert has(pipe, pipe=(0, 2.6), collect=2, bends=((0, 4), (2, 4)), leads="up") and level.porous
    assert level.signs[0].text == "Hello\nthere" and has(level.fires[0], at=(5, 0.5), radius=0.4)
    sky, rider, _cloud, tree = level.scenery
    assert has(sky, size=(3, 2), angle=-150, mirror=True, depth=2, tint="#ff8000", alpha=0.5, tile="across", spin=90)
    assert has(rider, body="mill", at=(4, 3), angle=57.3) and tree.motif == "tree"
    assert tree.at == approx((-5, 0), abs=0.06) and level.theme.weather[0].like == "snow"
    mill, crate, cog = level.bodies
    assert mill.invisible and not crate.invisible and [part.deadly for part in mill.shape.parts] == [False, True]
    assert mill.shape.parts[1].shape.at == approx((4 + 0.9 * math.cos(40.5), 3 + 0.9 * math.sin(40.5)), abs=1e-3)
    assert has(crate, mass=10, breakable=True) and has(crate.hinges[0], to=None, limits=(-10, 10), speed=2.86)
    assert has(cog, shreds=True, grinds=True) and has(level.platforms[0], body="cog", spin=-57.3)
    planet, cloud, _ = level.force_fields
    assert has(planet, pull=9, rim=3, radius=0.9, gravity=True) and has(cloud, push=(0, 20), damping=5)
    assert has(level.all(Water)[0], density=0) and level.theme.palette.shallows == "#0050c8"
    nut, egg = kinds(level)["nut"], kinds(level)["egg"]
    assert has(
        nut, radius=0.2, mass=2, strands=3, reach=1.6, shortest=0.8, stiffness=0.5, flammable=True, pluckable=True
    )
    assert has(nut, picture="art/nut.png", color="#00c800", picture_size=1, strand_picture="art/nut-strand.png")
    assert has(egg, shape="disc", cargo=True, contains=5, filling="nut", fireproof=True)
    assert [each.body for each in level.balls if each.id == "p"] == ["mill"]


def test_an_imported_level_is_won(tmp_path):
    game = api.Game(imported(tmp_path, level_files(start=triangle(y=0) + ball(0, 30) * 6 + EXIT))[0])
    game.act("wait 1; place 1.1 0 from c as d; place 0.3 1 from c; wait until won 20")
    assert game.state()["status"] == "won"


@pytest.mark.parametrize(
    ("theirs", "keys"),
    [
        ("comun", {"name": "common"}),
        ("common_albino", {"strands": 4, "pluckable": False}),
        ("IVY", {"name": "vine"}),
        ("Drained_", {"pluckable": True, "strands": 3}),
        ("balloon", {"name": "balloon"}),
        ("water", {"name": "drip"}),
        ("XmasProduct", {"cargo": True, "climbs": True}),
        ("Beauty", {"filling": "beautyproduct", "shape": "disc"}),
        ("DrainedMom", {"filling": "drained"}),
        ("Fuse", {"flammable": True}),
        ("BombSticky", {"sticky": True, "blast": 2.2}),
        ("alt_pokey", {"name": "sticky"}),
        ("Bone", {"name": "shell"}),
        ("Goolden", {"strands": 2, "climbs": True}),
        ("Steel", {"rigid": False}),
    ],
)
def test_retail_types(tmp_path, theirs, keys):
    level, _ = imported(tmp_path, level_files(start=ball(0, 100, theirs)))
    assert has(kinds(level)[level.balls[0].kind], **keys)


def test_own_types_and_containers_without_end(tmp_path):
    types = (
        ball_type("Brick", 'shape="rectangle,120,40" strands="0" mass="100"')
        | ball_type("Peg", 'static="true"')
        | ball_type("Lift", 'strands="1" antigravfactor="3" suckable="false"', '<strand type="rope" maxlen1="200"/>')
        | ball_type(
            "Bang", 'detachable="false" climber="false" invulnerable="true" stickyattached="true" detonateradius="150"'
        )
        | ball_type("Doll", 'contains="2,Doll"')
    )
    start = "".join(ball(150 * nth, 100, name) for nth, name in enumerate(("Brick", "Peg", "Lift", "Bang", "Doll")))
    level, notes = imported(tmp_path, types | level_files(start=start))
    made = kinds(level)
    assert has(made["brick"], shape="box", aspect=3, radius=0.2, mass=5, inert=True) and level.balls[1].pinned
    assert has(made["lift"], needs=1, rope=True, reach=2, lift=30, wanted=False)
    assert has(made["bang"], pluckable=False, climbs=False, spikeproof=True, sticky=True, blast=1.5)
    assert made["doll"].contains == 0 and "inside goo" in notes


def test_a_retail_container_holds_enough_for_the_pipe(tmp_path):
    files = level_files(
        start=triangle() + ball(300, 80, "Beauty") + EXIT.replace('filter=""', 'filter="BeautyProduct,X"')
    )
    level, _ = imported(tmp_path, {name: text.replace('required="2"', 'required="40"') for name, text in files.items()})
    assert level.goals[0].kinds == ("beautyproduct",) and kinds(level)["beauty"].contains == 40


@pytest.mark.parametrize(
    ("attributes", "keys"),
    [
        ('tag=""', {"solid": "true", "deadly": False, "invisible": False}),
        ('tag="walkable, Deadly" contacts="false"', {"deadly": True, "solid": "false"}),
        ('tag="mostlydeadly,detaching" nogeomcollisions="true"', {"spiky": True, "detaches": True, "solid": "goo"}),
        ('tag="stopsign"', {"fence": True, "solid": "false", "invisible": True}),
        ('tag="break=2" material="SlipperyIce"', {"breakable": True, "surface": "ice"}),
    ],
)
def test_tags(tmp_path, attributes, keys):
    level, _ = imported(tmp_path, level_files(scene=f'<rectangle x="400" y="99" width="99" height="99" {attributes}/>'))
    assert has(level.terrain[1], **keys)


def test_only_geometry_that_the_mods_art_does_not_show_is_dressed(tmp_path):
    boxes = "".join(f'<rectangle x="{x}" y="300" width="100" height="100" static="true"/>' for x in (-300, 300))
    layers = '<SceneLayer image="A" x="-300" y="300" scalex="0.04"/><SceneLayer image="B" x="300" y="300"/>'
    resources = '<Image id="A" path="res/wide"/><Image id="B" path="res/images/factory_wall"/>'
    files = level_files(scene=boxes + layers + '<line anchor="610,0" normal="-1,0"/>', resources=resources)
    level, notes = imported(tmp_path, files | {"override/res/wide.png": png((2500, 100))})
    assert [piece.invisible for piece in level.terrain] == [False, True, False, True]
    assert level.theme == "foundry" and level.scenery[0].size == (1, 1) and "'factory_wall'" in notes


def test_goo_piled_in_a_structure_over_a_pit_all_climbs_on(tmp_path):
    hangers = ball(-60, 320, "Anchor", "l") + ball(60, 320, "Anchor", "r") + strands("la", "rb", "lc", "rc")
    level, _ = imported(
        tmp_path,
        level_files(base=GRAVITY, start=triangle(y=180) + hangers + ball(0, 220) * 20 + ball(0, 220, "Ivy") * 20),
    )
    game = Game(level)
    run(game, 3)
    assert (game.state.balls.mode == Mode.WALKING).sum() == 40 and len(game.state.strands) == 7


def test_a_heap_stays_on_its_side_of_a_wall_and_sleepers_on_their_cloud(tmp_path):
    wall = '<rectangle x="20" y="300" width="10" height="600" static="true"/>'
    cloud = (
        '<linearforcefield type="gravity" center="400,400" width="300" height="30" force="0,20" dampeningfactor="0.5"/>'
    )
    level, _ = imported(
        tmp_path,
        level_files(scene=wall + cloud, start=ball(0, 5) * 30 + ball(400, 400, more='discovered="false"') * 24),
    )
    game = Game(level)
    run(game, 0.1)
    assert np.abs(game.state.balls.velocity[:30]).max() < 1.1  # no faster than falling
    run(game, 4)
    heap, sleepers = np.split(game.state.balls.position, [30])
    assert heap[:, 0].max() < 0.15 and heap[:, 1].min() > 0.1 and sleepers[:, 1].min() > 3.8


def test_machinery_outside_the_cameras_limits_runs_on(tmp_path):
    scene = (
        '<line anchor="0,-2000" normal="0,1"/><circle id="stone" x="900" y="0" radius="50" static="false" mass="50"/>'
        '<rectangle id="" x="-1500" y="0" width="300" height="20" static="false" mass="50" rotspeed="0.02"/>'
        '<rectangle id="arm" x="3000" y="0" width="300" height="20" static="false" mass="50"/>'
        '<rectangle id="arm" x="-3000" y="0" width="300" height="20" static="false" mass="50"/>'
        '<hinge body1="Arm" anchor="-3100,0"/><hinge body1="arm" anchor="-2900,0"/>'
    )
    game = Game(imported(tmp_path, level_files(base=GRAVITY, scene=scene, start=""))[0])
    run(game, 4)
    bodies = game.state.bodies
    assert bodies.active.all() and bodies.position[:, 1] == approx([-19.5, 0, -19.9, 0], abs=0.05)
    assert bodies.spin[1] == approx(0.02 * 50, rel=0.01)


def test_a_counterweight_tips_its_beam_and_a_drum_of_many_parts_holds_together(tmp_path):
    beam = '<circle x="-100" y="0" radius="20" mass="1000"/><rectangle x="20" y="0" width="300" height="20" mass="20"/>'
    ring = "".join(
        f'<circle x="{200 * math.cos(nth / 4)}" y="{200 * math.sin(nth / 4)}" radius="30"/>' for nth in range(25)
    )
    scene = f'<compositegeom id="beam" x="0" y="500" static="false">{beam}</compositegeom>'
    scene += '<hinge body1="beam" anchor="-50,500"/>'
    scene += f'<compositegeom id="drum" x="900" y="500" static="true" rotspeed="0.01">{ring}</compositegeom>'
    game = Game(imported(tmp_path, level_files(scene=scene, start=""))[0])
    run(game, 0.3)
    assert game.state.bodies.angle[:2].min() > 0.3
    run(game, 1.7)
    assert game.state.bodies.angle[2:] == approx(2 * 0.01 * 50, abs=0.1)


@pytest.mark.parametrize(
    ("fields", "acceleration"),
    [
        ('<linearforcefield type="gravity" force="2,-15"/>', (2, -15)),
        (GRAVITY + '<linearforcefield type="force" force="60,0" center="0,500" width="900" height="900"/>', (3, -10)),
        (
            GRAVITY + '<linearforcefield force="5,0" geomonly="true"/><linearforcefield force="9,9" enabled="false"/>',
            (0, -10),
        ),
        (
            '<radialforcefield center="400,500" radius="800" forceatcenter="-12" forceatedge="-4"'
            ' dampeningfactor="-1"/>',
            (8, 0),
        ),
    ],
)
def test_fields_accelerate_goo_as_theirs_do(tmp_path, fields, acceleration):
    game = Game(imported(tmp_path, level_files(base=FLOOR + fields, start=ball(0, 500)))[0], {"drag": 0})
    run(game, 0.1)
    assert game.state.balls.velocity[0] / 0.1 == approx(acceleration, abs=0.1)


def test_sloppy_strands_and_a_buried_exit(tmp_path):
    start = (
        triangle()
        + ball(500, 15, id="a")
        + ball(0, 40) * 2
        + strands("aa", "ba", "az")
        + '<levelexit pos="100,-30" radius="75"/>'
    )
    level, notes = imported(tmp_path, level_files(start=start, attributes='strandgeom="true"'))
    assert len(level.strands) == 3 and "'a to z'" in notes and not level.porous and not list(slips(level))


@pytest.mark.parametrize(
    ("ending", "keys"),
    [
        ("<endonnogeom/>", {"destroy": ("gift-box",)}),
        ('<targetheight y="900"/>', {"height": 9}),
        ('<endoncollision id1="pad" id2="gift box"/>', {"body": "gift-box", "to": (4, 0)}),
    ],
)
def test_other_endings(tmp_path, ending, keys):
    scene = (
        '<circle id="gift box" x="200" y="50" radius="50" static="false"/><circle id="pad" x="400" y="0" radius="9"/>'
    )
    assert has(imported(tmp_path, level_files(scene=scene, start=triangle() + ending))[0].goals[0], **keys)
