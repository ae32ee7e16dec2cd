"""Small packs for the tests."""

import zipfile

import numpy as np

from goo.packs.inventory import Inventory
from goo.render.png import png_bytes

# One ball at the top wins it.
LEVEL = """\
name: {name}
bounds: [-5, -1, 5, 5]
terrain: [{{box: {{at: [0, -1], size: [10, 2]}}}}]
bodies: [{{box: {{at: [-3, 1], size: [2, 2]}}, picture: art/crate.png}}]
balls:
  - {{id: a, at: [0, 0.15], pinned: true}}
  - {{id: b, at: [1.1, 0.15], pinned: true}}
  - {{at: [0.5, 0.3], count: 2}}
  - {{at: [3, 0.15]}}
strands: [[a, b]]
goal: {{pipe: [0.55, 1.7], collect: 1}}
medals: {{moves: 1}}
"""
SOLUTION = "place 0.55 1.1\nwait until won 20\n"
MANIFEST = """\
format: 1
id: {id}
name: Two Walks
author: {author}
version: {version}
chapters:
  - name: Hills
    theme: coast
    map: art/map.png
    opening:
      - Once there was a hill.
      - {{text: It had a crate on it., picture: art/crate.png}}
    closing: [And that was that.]
    levels:
      - {{file: hills/1-first-steps.yaml, at: [25, 40]}}
      - {{file: hills/2-down.yaml, at: [75, 60], solution: answers/down.goo}}
"""
SCENE = (
    LEVEL.format(name="Waking")
    + "tour: [{view: [-4, 0, 4, 4], pause: 1, travel: 1}, {view: [0, 0, 8, 4], pause: 0.5, travel: 0}]\n"
)
MAGENTA, GREEN = (255, 0, 255), (0, 140, 60)


def picture(color, size=(16, 9)):
    return png_bytes(np.full((size[1], size[0], 3), color, np.uint8))


def with_scene(folder, scene=SCENE, script="place 0.55 1.1"):
    """The usual pack, with a scene between the two pages of its opening."""
    manifest = make_folder(folder) / "goopack.yaml"
    manifest.write_text(manifest.read_text().replace("a hill.\n", "a hill.\n      - {scene: story/waking.yaml}\n"))
    (folder / "story").mkdir()
    (folder / "story/waking.yaml").write_text(scene)
    (folder / "story/waking.goo").write_text(script)
    return folder


def make_folder(folder, id="walks", author="Ann", version="1.0"):
    files = {
        "goopack.yaml": MANIFEST.format(id=id, author=author, version=version).encode(),
        "hills/1-first-steps.yaml": LEVEL.format(name="Up").encode(),
        "hills/1-first-steps.goo": SOLUTION.encode(),
        "hills/2-down.yaml": LEVEL.format(name="Down").encode() + b"theme: meadow\n",
        "answers/down.goo": SOLUTION.encode(),
        "art/crate.png": picture(MAGENTA),
        "art/map.png": picture(GREEN),
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def zip_by_hand(folder, wrapper=""):
    """With no checks."""
    with zipfile.ZipFile(file := folder.with_suffix(".goopack"), "w") as archive:
        for each in folder.rglob("*"):
            archive.write(each, wrapper + each.relative_to(folder).as_posix())
    return file


def install(library, file, replacing=None):
    inventory = Inventory(file)
    try:
        inventory.take()
        steps = library.installing(inventory, replacing)
        while True:
            next(steps)
    except StopIteration as end:
        return end.value
    finally:
        inventory.close()


def everything_in(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}
