"""Small mods, made from the facts of the format."""

import io
import zipfile

import numpy as np
import soundfile
from PIL import Image

from goo.importing.importer import Importer
from goo.level.reader import load_level

GRAVITY = '<linearforcefield type="gravity" force="0,-10" dampeningfactor="0" antigrav="true"/>'
FLOOR = '<line id="floor" anchor="0,0" normal="0,3" material="rock" tag="walkable"/>'
EXIT = '<levelexit id="theExit" pos="0,260" radius="75" filter=""/>'


def ball(x, y, kind="common", id="", more=""):
    return f'<BallInstance type="{kind}" x="{x}" y="{y}" id="{id}" {more}/>'


def strands(*pairs):
    return "".join(f'<Strand gb1="{first}" gb2="{second}"/>' for first, second in pairs)


def triangle(y=15, kind="common"):
    return ball(-60, y, kind, "a") + ball(60, y, kind, "b") + ball(0, y + 100, kind, "c") + strands("ab", "bc", "ca")


def png(size=(100, 100), colour=(255, 0, 255, 255)):
    Image.new("RGBA", size, colour).save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


def ogg():
    soundfile.write(stream := io.BytesIO(), np.sin(np.arange(4000) / 5) / 2, 8000, format="OGG")
    return stream.getvalue()


def level_files(name="Up", level="", scene="", resources="", base=GRAVITY + FLOOR, start=None, attributes=""):
    stem = f"compile/res/levels/{name}/{name}"
    start = triangle() + ball(-200, 15) * 4 + EXIT if start is None else start
    return {
        f"{stem}.level.xml": f'<level ballsrequired="2" {attributes}>{start}{level}</level>',
        f"{stem}.scene.xml": f'<scene minx="-600" miny="-100" maxx="600" maxy="700">{base}{scene}</scene>',
        f"{stem}.resrc.xml": f"<ResourceManifest><Resources>{resources}</Resources></ResourceManifest>",
    }


def ball_type(name, attributes, inside=""):
    return {f"compile/res/balls/{name}/balls.xml.xml": f'<ball name="{name}" {attributes}>{inside}</ball>'}


ADDIN = """<addin spec-version="1.1"><id>com.example.Up</id><name>Going Up</name>
<type>level</type><version>1.2</version>
<description><![CDATA[<html><p>Caf&eacute; goo.</p></html>]]></description><author>Ann</author>
<levels><level><dir>Up</dir><name text="Up We Go" de="Hoch"/><subtitle text="mind the top"/><ocd>balls,3</ocd></level>
</levels></addin>"""


def everything():
    """A mod with one of nearly all that the format has."""
    level = (
        '<camera aspect="widescreen" endpos="0,0" endzoom="1"><poi pos="300,300" zoom="2" pause="1" traveltime="0"/>'
        '<poi pos="0,200" zoom="1" pause="0" traveltime="3"/></camera><music id="TUNE"/><loopsound id="rain"/>'
        '<fire x="500" y="50" radius="40"/><signpost x="-300" y="150" text="HELLO"/>'
        '<pipe><Vertex x="0" y="260"/><Vertex x="0" y="400"/><Vertex x="200" y="400"/><Vertex x="200" y="900"/></pipe>'
        + ball(300, 400, "Nut", more='discovered="false"')
        + ball(-400, 100, "Egg")
        + ball(400, 300, "AnchorSticky", "p")
        + ball(400, 420, "balloon", "q")
        + strands("pq")
    )
    scene = (
        '<SceneLayer image="I_SKY" x="0" y="300" scalex="3" scaley="-2" rotation="30" depth="-200" alpha="0.5"'
        ' colorize="255,128,0" tilex="true" anim="rot_1rps" animspeed="0.25"/><particles effect="snowStorm"/>'
        '<SceneLayer image="I_TREE" x="-500" y="100" depth="-20" anim="treeBlow"/>'
        '<compositegeom id="mill" x="400" y="300" rotation="40.5" static="false" rotspeed="0.01" image="I_SKY"'
        ' imagepos="400,300" imagerot="1" imagescale="1,1"><rectangle x="0" y="0" width="200" height="20" mass="100"/>'
        '<circle x="90" y="0" radius="20" tag="deadly"/></compositegeom><hinge body1="mill" anchor="400,300"/>'
        '<rectangle id="crate" x="-500" y="30" width="60" height="60" static="false" mass="200" tag="break=1"/>'
        '<hinge body1="crate" body2="floor" anchor="-500,5" lostop="-10" histop="10"/>'
        '<circle id="cog" x="0" y="-400" radius="80" static="true" rotspeed="-0.02" tag="geomkiller,ballbuster"/>'
        '<motor body="crate" speed="0.001" maxforce="20"/>'
        '<radialforcefield type="gravity" center="0,600" radius="90" forceatcenter="-9" forceatedge="-3"/>'
        '<linearforcefield center="300,380" width="200" height="40" force="0,20" dampeningfactor="0.5"/>'
        '<linearforcefield center="550,50" width="90" height="100" force="0,12" water="true" color="90,0,80,200"/>'
    )
    resources = (
        '<SetDefaults path="res/levels/Up/" idprefix="I_"/><Image id="SKY" path="sky"/><Image id="TREE" path="tree_1"/>'
        '<SetDefaults path="./" idprefix=""/><Sound id="TUNE" path="res/music/tune"/>'
    )
    nut = '<strand type="spring" maxlen2="160" minlen="80" springconstmax="4.5" image="B"/>'
    nut += '<part name="body" image="B" scale="0.4"/>'
    return {
        "addin.xml": ADDIN,
        "text.xml": '<strings><string id="HELLO" text="Hello|there" de="Hallo"/></strings>',
        **level_files(level=level, scene=scene, resources=resources),
        **ball_type("Nut", 'shape="circle,40,0.25" mass="40" towermass="5" strands="3" burntime="2"', nut),
        **ball_type("Egg", 'shape="circle,120" mass="200" strands="0" draggable="false" contains="5,Nut"'),
        "compile/res/balls/Nut/resources.xml.xml": '<Resources><Image id="B" path="res/balls/Nut/body"/></Resources>',
        "compile/res/islands/island1.xml.xml": '<island name="Hills"><level id="Up" depends="Down"/></island>',
        "override/res/balls/Nut/body.png": png(colour=(0, 200, 0, 255)),
        "override/res/levels/Up/sky.png": png(),
        "override/res/music/tune.ogg": ogg(),
    }


def write_folder(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def write_zip(file, files):
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file


def run_import(source, out):
    importer = Importer(source, out)
    for _ in importer.steps():
        pass
    return importer


def imported(tmp_path, files):
    """The first level, and the list."""
    importer = run_import(write_folder(tmp_path / "mod", files), tmp_path / "out")
    return load_level(importer.out / importer.manifest.stops[0].file), "\n".join(importer.notes.lines())
